"""The keys on screen. A used key keeps its letter, and its shape and mark say what it did."""

from math import ceil
from typing import NamedTuple

from textual.content import Content

from hangman.engine.view import View, key_state
from hangman.ui.fullscreen.widgets import Fitted, side_by_side, tappable


class _Cap(NamedTuple):
    large: tuple[str, ...]
    small: tuple[str, ...]
    edge: str
    letter: str


_CAPS = {
    "unused": _Cap(("╭───╮", "│ @ │", "╰───╯"), (" @ ",), "$border-blurred", "bold"),
    "hit": _Cap(("┏━━━┓", "┃ @ ┃", "┗━✓━┛"), (" @✓",), "$success", "bold $success"),
    "miss": _Cap(("     ", "  @  ", "  ✗  "), (" @✗",), "$error", "$error"),
}


class Keyboard(Fitted):
    """Takes the height that is left over, and draws small keys if that is little."""

    _view: View | None = None

    def show(self, view: View) -> None:
        if view != self._view:
            self._view = view
            self.refresh(layout=True)

    def lay_out(self, width: int) -> list[Content]:
        if self._view is None:
            return []
        keys = self._view.alphabet.keys
        is_large = self.size.height >= 6 and width >= ceil(len(keys) / 2) * 5
        rows = ceil(len(keys) / max(1, width // (5 if is_large else 3)))
        per_row = ceil(len(keys) / max(2, rows))
        caps = [_draw(key, self._view, is_large) for key in keys]
        return [
            line
            for start in range(0, len(caps), per_row)
            for line in side_by_side(caps[start : start + per_row], "", width)
        ]


def _draw(key: str, view: View, is_large: bool) -> list[Content]:
    cap = _CAPS[key_state(key, view)]
    lines = []
    for line in cap.large if is_large else cap.small:
        left, letter, right = line.replace("@", key).partition(key)
        drawn = Content.assemble((left, cap.edge), (letter, cap.letter), (right, cap.edge))
        lines.append(tappable(drawn, key))
    return lines
