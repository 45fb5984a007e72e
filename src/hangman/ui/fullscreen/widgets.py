"""Small parts that every page uses. None reads markup, so a player's text stays text."""

import textwrap
from collections.abc import Iterable

from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message as Event
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static


class Clicked(Event):
    def __init__(self, screen: Screen[object], target: str) -> None:
        super().__init__()
        self.screen = screen
        self.target = target


class PlainText(Static):
    """Plain text that takes no room when there is none. Its mood is a class in the style sheet."""

    def __init__(self, text: str = "", *, id: str | None = None, mood: str = "") -> None:
        super().__init__(text, markup=False, id=id, classes=mood)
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
