"""The keys on screen. A used key keeps its letter, and its shape and mark say what it did."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from textual.content import Content

from hangman.engine.view import View, key_state
from hangman.play.answers import SIGN_KEYS, letter_keys
from hangman.ui.fullscreen.widgets import Fitted, clickable, side_by_side

SHIFT = "⇧"
_LABELS = {" ": "␣"}

_KeyShapes = dict[str, tuple[str, ...]]
"""A key's lines in each of its states, with @ for its letter."""

_SHAPES_LARGEST_FIRST: tuple[_KeyShapes, ...] = (
    {
        "unused": ("╭───╮", "│ @ │", "╰───╯"),
        "hit": ("┏━━━┓", "┃ @ ┃", "┗━✓━┛"),
        "miss": ("     ", "  @  ", "  ✗  "),
    },
    {"unused": ("╭─╮", "│@│", "╰─╯"), "hit": ("┏━┓", "┃@┃", "┗✓┛"), "miss": ("   ", " @ ", " ✗ ")},
    {"unused": (" [@] ",), "hit": ("  @✓ ",), "miss": ("  @✗ ",)},
    {"unused": (" @ ",), "hit": (" @✓",), "miss": (" @✗",)},
)
_EDGE_AND_LETTER_STYLES = {
    "unused": ("$border-blurred", "bold"),
    "hit": ("$success", "bold $success"),
    "miss": ("$error", "$error"),
}


class _Key(NamedTuple):
    label: str
    state: str


class Keyboard(Fitted):
    """Takes the height that is left over, and draws the largest keys that fit it."""

    _keys: dict[str, _Key] | None = None
    _rows: Sequence[str] = ()
    """Empty where the keys are to fill even rows."""

    def show(self, view: View, layout: str, lower_case: bool) -> None:
        alphabet = view.alphabet
        label = alphabet.lower if lower_case else str
        keys = {key: _Key(label(key), key_state(key, view)) for key in alphabet.keys}
        self._show(keys, alphabet.typing_rows if layout == "typing" else ())

    def show_for_writing(self, lang: str, *, is_shifted: bool) -> None:
        rows = ["".join(row.values() if is_shifted else row) for row in letter_keys(lang)]
        rows.append(SHIFT + SIGN_KEYS)
        self._show({key: _Key(_LABELS.get(key, key), "unused") for key in "".join(rows)}, rows)

    def _show(self, keys: dict[str, _Key], rows: Sequence[str]) -> None:
        if (keys, rows) != (self._keys, self._rows):
            self._keys, self._rows = keys, rows
            self.refresh(layout=True)

    def lay_out(self, width: int) -> list[Content]:
        if self._keys is None:
            return []
        for shapes in _SHAPES_LARGEST_FIRST:
            most = max(1, width // len(shapes["unused"][0]))
            rows = self._rows or _even_rows("".join(self._keys), most)
            height = len(rows) * len(shapes["unused"])
            if height <= self.size.height and max(map(len, rows)) <= most:
                break
        if max(map(len, rows)) > most:
            rows = _even_rows("".join(rows), most)
        lines = []
        for row in rows:
            keys = [_draw(key, self._keys[key], shapes) for key in row]
            lines += side_by_side(keys, "", width)
        return lines


def _even_rows(keys: str, most: int) -> list[str]:
    """Two rows or more, of at most so many keys."""
    length = ceil(len(keys) / max(2, ceil(len(keys) / most)))
    return [keys[start : start + length] for start in range(0, len(keys), length)]


def _draw(key: str, shown: _Key, shapes: _KeyShapes) -> list[Content]:
    letter, state = shown
    edge, letter_style = _EDGE_AND_LETTER_STYLES[state]
    lines = []
    for line in shapes[state]:
        left, has_letter, right = line.partition("@")
        middle = (letter if has_letter else "", letter_style)
        lines.append(clickable(Content.assemble((left, edge), middle, (right, edge)), key))
    return lines
