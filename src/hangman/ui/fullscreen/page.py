"""What all screens have in common: small widgets, a list of commands, a heading and a footer."""

import asyncio
import textwrap
from collections.abc import Callable, Iterable, Sequence
from inspect import isawaitable
from typing import NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.message import Message as Event
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from hangman.text import names
from hangman.text.translator import Translator
from hangman.ui.fullscreen.state import AppState


class Clicked(Event):
    def __init__(self, screen: Screen[object], target: str) -> None:
        super().__init__()
        self.screen = screen
        self.target = target


class PlainText(Static):
    """Plain text that takes no room when there is none. Its mood is a class in the style sheet."""

    def __init__(self, text: str | None = None, *, id: str | None = None, mood: str = "") -> None:
        super().__init__(text or "", markup=False, id=id, classes=mood)
        self.display = bool(text)

    def show(self, text: str | None, mood: str = "") -> None:
        if self.content != (text or ""):
            self.update(text or "")
            self.display = bool(text)
        if self.classes != set(mood.split()):
            self.set_classes(mood)


class Fitted(Widget):
    """Lays its own lines out for the width it is given. Parts made `clickable` take the mouse."""

    def lay_out(self, width: int) -> list[Content]:
        raise NotImplementedError

    def render(self) -> Content:
        return Content("\n").join(self.lay_out(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lay_out(width))

    def on_click(self, event: events.Click) -> None:
        if target := event.style.meta.get("click"):
            self.post_message(Clicked(self.screen, target))


class BulletList(Fitted):
    """Sentences, each given as (mark, style of the mark, text), wrapped clear of the marks."""

    def __init__(self, items: Iterable[tuple[str, str, str]]) -> None:
        super().__init__()
        self._items = list(items)

    def lay_out(self, width: int) -> list[Content]:
        return [
            Content.assemble((" " if number else mark, style), " ", line)
            for mark, style, text in self._items
            for number, line in enumerate(textwrap.wrap(text, max(1, width - 2)))
        ]


def clickable(content: Content, target: str) -> Content:
    return content.stylize(Style.from_meta({"click": target}))


def side_by_side(blocks: Iterable[list[Content]], gap: str, width: int) -> list[Content]:
    """Blocks of equal height in a centred row."""
    lines = [Content(gap).join(parts) for parts in zip(*blocks, strict=True)]
    return [line.pad_left(max(0, width - line.cell_length) // 2) for line in lines]


# A page lists its commands once, for the keys, the footer and the mouse alike.

Action = Callable[[], object]
"""It may be a coroutine. If it gives a page, that page is opened."""


class Command(NamedTuple):
    key: str
    """The character that the key types or, if it types none, Textual's name for it."""
    label: str
    action: Action
    is_offered: bool = True
    """One that is not keeps its place, dimmed, and its action says why not."""
    is_listed: bool = True
    """One that is not stays out of the footer, but its key still answers."""


class Footer(Fitted):
    """On a narrow screen it takes more lines rather than hide a command."""

    _items: Sequence[Content] = ()

    def show(self, tr: Translator, commands: Sequence[Command]) -> None:
        self._items = [_draw(tr, command) for command in commands if command.is_listed]
        self.refresh(layout=True)

    def lay_out(self, width: int) -> list[Content]:
        lines: list[Content] = []
        for item in self._items:
            if lines and (longer := lines[-1] + "  " + item).cell_length <= width:
                lines[-1] = longer
            else:
                lines.append(item)
        return lines


def _draw(tr: Translator, command: Command) -> Content:
    caps = {"escape": "Esc", " ": tr("Spacebar"), "backspace": tr("Backspace")}
    cap = caps.get(command.key, command.key.title())
    if not command.is_offered:
        return clickable(Content.styled(f"{cap} {command.label}", "dim"), command.key)
    return clickable(Content.assemble((cap, "bold $accent"), " ", command.label), command.key)


# What all screens have in common: a heading, a line of feedback, and commands in a footer.

_T = TypeVar("_T")


class Page(Screen[None]):
    """A subclass lists its `commands`, and composes a `body` with a PlainText named "feedback"."""

    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (56, "wide")]  # noqa: RUF012 (Textual's own type)
    VERTICAL_BREAKPOINTS = [(0, "short"), (17, "snug"), (24, "tall")]  # noqa: RUF012

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state = state

    @property
    def tr(self) -> Translator:
        return self.state.tr

    def compose(self) -> ComposeResult:
        with Horizontal(id="heading"):
            yield PlainText(id="title")
            yield PlainText(id="overview")
        yield from self.body()
        yield Footer()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        raise NotImplementedError

    async def redraw(self) -> None:
        """Bring the screen up to date. Called after everything that the player does."""
        self.app.title = names.title(self.tr, self.state.session.scene.theme)
        self.put("title", self.app.title.upper())
        self.query_one(Footer).show(self.tr, self.commands())

    async def press(self, key: str, character: str | None = None) -> None:
        """A key is a command, or text, or else for the focused widget, such as an arrow."""
        actions = {command.key: command.action for command in self.commands()}
        if action := actions.get(character or key):
            await self.perform(action)
        elif character:
            await self.write(character)
        elif active := self.active_bindings.get(key):
            await self.app.run_action(active.binding.action, active.node)

    async def perform(self, action: Action) -> None:
        if isawaitable(result := action()):
            result = await result
        if isinstance(result, Page):
            await self.open(result)

    async def write(self, text: str) -> None:
        """Take a typed character, or pasted text."""

    async def click(self, target: str) -> None:
        """Take a click. Most things to click stand for a key."""
        await self.press(target, target if len(target) == 1 else None)

    def put(self, widget_id: str, text: str | None, mood: str = "") -> None:
        self.query_one(f"#{widget_id}", PlainText).show(text, mood)

    def say(self, text: str | None, mood: str = "") -> None:
        self.put("feedback", text, mood)

    async def wait_for(self, work: Callable[[], _T]) -> _T:
        """Run slow work in a thread, so that the screen still draws. Keys wait in the queue."""
        self.say(self.tr("Thinking…"), "quiet")
        answer = await asyncio.to_thread(work)
        self.say(None)
        return answer

    def copy(self, text: str) -> None:
        self.app.copy_to_clipboard(text)
        self.state.copied.append(text)
        self.say(self.tr("Copied, if your terminal allows it. It is also printed when you quit."))

    async def open(self, page: "Page") -> None:
        await self.app.push_screen(page)

    async def close(self) -> None:
        await self.app.pop_screen()

    async def back_to_game(self) -> None:
        # Under the game lies only the blank screen that every Textual app starts with.
        while len(self.app.screen_stack) > 2:
            await self.app.pop_screen()
