"""The application: it takes what the player does, strictly in order, to the page on top.

Textual hands each key to whichever widget has the focus when the key arrives, while earlier keys
may still be on their way. A quick "3tiger" would then guess five letters before the box for the
whole word had opened. So here all input waits in one queue until what came before it is done.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from textual import events
from textual.app import App
from textual.theme import Theme

from hangman.engine.errors import HangmanError
from hangman.ui.fullscreen.game import GamePage
from hangman.ui.fullscreen.page import Page
from hangman.ui.fullscreen.seat import Seat
from hangman.ui.fullscreen.widgets import Tapped

INTERRUPTED = 130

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


class HangmanApp(App[None], inherit_bindings=False):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, seat: Seat) -> None:
        # With the terminal's own palette NO_COLOR gives no colour at all, rather than greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.seat = seat
        self.inbox: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self.register_theme(_SLATE)
        self.theme = _SLATE.name

    @property
    def page(self) -> Page:
        return cast(Page, self.screen)

    async def on_mount(self) -> None:
        await self.push_screen(GamePage(self.seat))
        await self.page.settle()
        self.run_worker(self._serve())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit(return_code=INTERRUPTED)  # the one key that never waits
        elif isinstance(event, events.Key):
            self.app_focus = True
            self.inbox.put_nowait(partial(self._press, event))
        elif isinstance(event, events.Paste):
            self.inbox.put_nowait(lambda: self.page.write(event.text))
        else:
            await super().on_event(event)

    def on_tapped(self, tap: Tapped) -> None:
        self.inbox.put_nowait(partial(self._tap, tap))

    async def _press(self, key: events.Key) -> None:
        if key.key == "ctrl+q":
            self.exit()
        else:
            await self.page.press(key.key, key.character if key.is_printable else None)

    async def _tap(self, tap: Tapped) -> None:
        if tap.screen is self.screen:  # the second half of a double click may come too late
            await self.page.tap(tap.target)

    async def _serve(self) -> None:
        while True:
            step = await self.inbox.get()
            try:
                await step()
                await self.page.settle()
            except HangmanError as refusal:
                await self.page.settle()
                self.page.say(self.seat.tr.message(refusal.message), "warning")
            self.inbox.task_done()
