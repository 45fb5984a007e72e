"""The application: it takes what the player does, strictly in order, to the page on top.

Textual hands each key to whichever widget has the focus when the key arrives, while earlier keys
may still be on their way. A quick "3tiger" would then guess five letters before the box for the
whole word had opened. So here all input waits in one queue until what came before it is done.
"""

import asyncio
import os
import signal
from functools import partial
from typing import cast

from textual import events
from textual.app import App
from textual.theme import Theme

from hangman.engine.errors import HangmanError
from hangman.text import terminal
from hangman.ui.fullscreen.game_page import GamePage
from hangman.ui.fullscreen.page import Clicked, Page
from hangman.ui.fullscreen.state import AppState, Step

_CLOCK_CHECK_SECONDS = 5
_IDLE_SECONDS = 60
"""The clock does not replace a word that the player may still be thinking about."""

_SLATE = Theme(
    name="slate",
    background="#161b26",
    surface="#1e2533",
    panel="#2a3345",
    foreground="#e6eaf2",
    primary="#7fb8ff",
    secondary="#98a4ba",
    accent="#ffcb6b",
    warning="#ffcb6b",
    success="#6fdc8c",
    error="#ff7b7b",
    variables={"border-blurred": "#55627c"},
)


def run(state: AppState) -> None:
    """Play until the player quits. After Ctrl-C or a signal, it exits with the status for that."""
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]  # empty means unset, but not to Textual
    app = HangmanApp(state)

    def leave(number: int, _frame: object) -> None:
        """Left to itself, a signal would end the process with the terminal still in raw mode."""
        loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        before = {each: signal.signal(each, leave) for each in (signal.SIGINT, signal.SIGTERM)}
        runner.run(app.run_async())
        for each, handler in before.items():
            signal.signal(each, handler)
    for text in dict.fromkeys(state.copied):
        print(text)
    if app.return_code:
        raise SystemExit(app.return_code)


class HangmanApp(App[None], inherit_bindings=False):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, state: AppState) -> None:
        # With the terminal's own palette NO_COLOR gives no colour at all, rather than greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.state = state
        self._game = GamePage(state)
        self._last_input_at = state.player.now()
        self.register_theme(_SLATE)
        self.theme = _SLATE.name

    @property
    def page(self) -> Page:
        return cast(Page, self.screen)

    async def on_mount(self) -> None:
        await self.push_screen(self._game)
        await self.page.redraw()
        self.run_worker(self._serve())
        # Polled, because a timer does not count the hours that a laptop sleeps.
        self.set_interval(_CLOCK_CHECK_SECONDS, self.check_clock)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit(return_code=128 + signal.SIGINT)  # the one key that never waits
        elif isinstance(event, events.Key):
            self.app_focus = True
            self._queue(partial(self._press, event), is_move=event.is_printable)
        elif isinstance(event, events.Paste):
            self._queue(lambda: self.page.write(event.text), is_move=True)
        else:
            await super().on_event(event)

    def on_clicked(self, click: Clicked) -> None:
        self._queue(partial(self._click, click), is_move=len(click.target) == 1)

    def check_clock(self) -> None:
        if self.page is self._game:
            self.state.input_queue.put_nowait(self._follow_clock)

    def _queue(self, step: Step, *, is_move: bool) -> None:
        """A move is dropped if, by its turn, another word has replaced the one it was made on."""
        seen = self._game.board_id
        self._last_input_at = self.state.player.now()

        async def unless_stale() -> None:
            if not (is_move and self.page is self._game and self._game.board_id != seen):
                await step()

        self.state.input_queue.put_nowait(unless_stale)

    async def _follow_clock(self) -> None:
        """Catch up with midnight, or with a word that fell due."""
        session, scene = self.state.session, self.state.session.scene
        is_idle = self.state.player.now() - self._last_input_at > _IDLE_SECONDS
        is_counting_down = scene.board is None and scene.changes_in is not None
        has_changed = scene.changes_in == 0 and (is_idle or not scene.is_playing)
        if self.page is self._game and (has_changed or is_counting_down):
            session.refresh()

    async def _press(self, key: events.Key) -> None:
        if key.key == "ctrl+q":
            self.exit()
        else:
            await self.page.press(key.key, key.character if key.is_printable else None)

    async def _click(self, click: Clicked) -> None:
        if click.screen is self.screen:  # the second half of a double click may come too late
            await self.page.click(click.target)

    async def _serve(self) -> None:
        while True:
            step = await self.state.input_queue.get()
            try:
                await step()
                await self.page.redraw()
            except HangmanError as refusal:
                await self.page.redraw()
                self.page.say(terminal.explain(self.state.tr, refusal), "warning")
            self.state.input_queue.task_done()
