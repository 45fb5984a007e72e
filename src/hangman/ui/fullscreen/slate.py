"""The parts of a round on screen: the word, a written answer, the panel and the keys."""

import re
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content

from hangman.engine.alphabet import BLANK
from hangman.engine.view import Status, View, is_letter, key_state
from hangman.play.answers import LONGEST_ATTEMPT, SIGN_KEYS, letter_keys
from hangman.play.scene import Board
from hangman.text import board as wording
from hangman.ui.fullscreen.page import Fitted, PlainText, clickable, side_by_side
from hangman.ui.fullscreen.state import AppState
from hangman.words.entry import clean

POSITION_MARK = "#"
"""A click on the third letter has the target "#3"."""

_ROWS = 6
_SIZES = ((3, 3), (3, 2), (1, 2), (1, 1))
"""A slot's width and height, roomiest first. Its rows are the letter, a rule and a number."""


class Slot(NamedTuple):
    char: str | None
    position: int | None
    """Letters are counted from 1. What shows from the start has no position, and no rule."""
    style: str = "bold"
    rule: str = "━"
    rule_style: str = "$secondary"


def slots_of(view: View, just_uncovered: Sequence[int] = ()) -> list[Slot]:
    """After a loss, the missing letters are filled in over dotted rules."""
    slots, position = [], 0
    for cell, true in zip(view.cells, view.answer or view.cells, strict=True):
        if not is_letter(cell, view.alphabet):
            slots.append(Slot(cell, None))
            continue
        position += 1
        if view.status is Status.WON or position in just_uncovered:
            slots.append(Slot(cell, position, "bold $success", rule_style="$success"))
        elif true and not cell:
            slots.append(Slot(true, position, "italic $error", "┄", "$error"))
        else:
            slots.append(Slot(cell, position))
    return slots


def in_lower_case(view: View) -> View:
    lower = view.alphabet.lower
    cells = zip(view.cells, lower(view.pattern), strict=True)
    return view._replace(
        cells=tuple(cell and small for cell, small in cells),
        misses=tuple(map(lower, view.misses)),
        answer=view.answer and lower(view.answer),
    )


def wrap(shape: str, most: int) -> list[slice]:
    """Lines of at most so many characters. Only a word longer than a line is broken."""
    line = re.compile(rf"\S.{{0,{most - 1}}}(?!\S)|\S{{{most}}}")
    return [slice(*found.span()) for found in line.finditer(shape)]


class Word(Fitted):
    _slots: Sequence[Slot] = ()
    _article: str | None = None
    _is_numbered = False

    def show(self, slots: Sequence[Slot], article: str | None, *, numbered: bool) -> None:
        if (slots, article, numbered) != (self._slots, self._article, self._is_numbered):
            self._slots, self._article, self._is_numbered = slots, article, numbered
            self.refresh(layout=True)

    def lay_out(self, width: int) -> list[Content]:
        if not self._slots:
            return []
        article = f"{self._article} " if self._article else ""
        room = width - (cell_len(article) + 1 if article else 0)
        shape = "".join(" " if slot.char == " " else BLANK for slot in self._slots)
        widest = max(cell_len(slot.char or BLANK) for slot in self._slots)
        has_blanks = any(slot.position for slot in self._slots)
        sizes = _SIZES if self._is_numbered else _SIZES[1:] if has_blanks else _SIZES[-1:]
        for least, height in sizes:
            slot_width = max(least, widest)
            most = max(1, (room + 1) // (slot_width + 1))
            lines = wrap(shape, most)
            if len(lines) * height <= _ROWS and max(map(len, shape.split()), default=0) <= most:
                break
        blocks = [_draw_slot(slot, slot_width, height) for slot in self._slots]
        rows = [blocks[line] for line in lines]
        if article:
            below = [Content(" " * cell_len(article))] * (height - 1)
            rows[0].insert(0, [Content.styled(article, "italic $accent"), *below])
        return [line for row in rows for line in side_by_side(row, " ", width)]


def _draw_slot(slot: Slot, width: int, height: int) -> list[Content]:
    face = slot.char or (BLANK if height == 1 else " ")
    spare = width - cell_len(face)
    rows = [Content.styled(" " * (spare // 2) + face + " " * (spare - spare // 2), slot.style)]
    if slot.position is None:
        return rows + [Content(" " * width)] * (height - 1)
    rows.append(Content.styled(slot.rule * width, slot.rule_style))
    rows.append(Content.styled(f"{slot.position:^{width}}", "$secondary"))
    return [clickable(row, f"{POSITION_MARK}{slot.position}") for row in rows[:height]]


class AnswerLine:
    """What the player has written so far. It stands in the word's place."""

    def __init__(self) -> None:
        self.text = ""
        self.is_shifted = False
        """The next key that is clicked gives a capital."""

    def add(self, typed: str) -> None:
        self.text = (self.text + (typed if typed.isprintable() else clean(typed)))[:LONGEST_ATTEMPT]
        self.is_shifted = False

    def shift(self) -> None:
        self.is_shifted = not self.is_shifted

    def erase(self) -> None:
        self.text = self.text[:-1]

    def slots(self, board: Board) -> list[Slot]:
        """A card's word shows, and so does a dictated one while nothing is written."""
        asked = board.writing
        if board.card or (asked and asked.is_dictated and not (asked.articles or self.text)):
            return [Slot(char, None, "bold $accent") for char in board.word_to_speak or ""]
        return [*(Slot(char, None) for char in self.text), Slot("▏", None, "$primary")]


class RoundPanel(Horizontal):
    """The framed part of a round: the drawing and lives beside the word and its misses."""

    def compose(self) -> ComposeResult:
        with Vertical(id="drawing-column"):
            yield PlainText(id="drawing")
            yield PlainText(id="hearts")
        with Vertical(id="word-column"):
            yield PlainText(id="category")
            yield Container(Word(), id="word")
            yield PlainText(id="lives")

    def show(
        self,
        state: AppState,
        view: View,
        slots: Sequence[Slot],
        article: str | None = None,
    ) -> None:
        tr = state.tr
        tally = wording.lives(tr, view)
        if misses := wording.misses(tr, view):
            tally += " · " + misses
        shown = {
            "#drawing": wording.drawing(state.session.scene.theme, view.lives, view.lives_left),
            "#hearts": "♥" * view.lives_left + "·" * (view.lives - view.lives_left),
            "#lives": tally,
        }
        for selector, text in shown.items():
            self.query_one(selector, PlainText).show(text)
        self.query_one(Word).show(slots, article, numbered=self.has_class("numbered"))
        has_blanks = any(slot.position for slot in slots)
        self.border_subtitle = Content(wording.length(tr, view) if has_blanks else "")


# The keys on screen. A used key keeps its letter, and its shape and mark say what it did.

SHIFT = "⇧"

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


_Key = tuple[str, str]
"""Its label and its state."""


class Keyboard(Fitted):
    """Takes the height that is left over, and draws the largest keys that fit it."""

    _keys: Mapping[str, _Key] = {}
    _rows: Sequence[str] = ()
    """Empty where the keys are to fill even rows."""

    def show(self, view: View, layout: str, lower_case: bool) -> None:
        alphabet = view.alphabet
        label = alphabet.lower if lower_case else str
        keys = {key: (label(key), key_state(key, view)) for key in alphabet.keys}
        self._show(keys, alphabet.typing_rows if layout == "typing" else ())

    def show_for_writing(self, lang: str, *, is_shifted: bool) -> None:
        rows = ["".join(row.values() if is_shifted else row) for row in letter_keys(lang)]
        rows.append(SHIFT + SIGN_KEYS)
        self._show({key: (key.replace(" ", "␣"), "unused") for key in "".join(rows)}, rows)

    def _show(self, keys: dict[str, _Key], rows: Sequence[str]) -> None:
        if (keys, rows) != (self._keys, self._rows):
            self._keys, self._rows = keys, rows
            self.refresh(layout=True)

    def lay_out(self, width: int) -> list[Content]:
        if not self._keys:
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
            keys = [_draw_key(key, self._keys[key], shapes) for key in row]
            lines += side_by_side(keys, "", width)
        return lines


def _even_rows(keys: str, most: int) -> list[str]:
    """Two rows or more, of at most so many keys."""
    length = ceil(len(keys) / max(2, ceil(len(keys) / most)))
    return [keys[start : start + length] for start in range(0, len(keys), length)]


def _draw_key(key: str, shown: _Key, shapes: _KeyShapes) -> list[Content]:
    letter, state = shown
    edge, letter_style = _EDGE_AND_LETTER_STYLES[state]
    lines = []
    for line in shapes[state]:
        left, has_letter, right = line.partition("@")
        middle = (letter if has_letter else "", letter_style)
        lines.append(clickable(Content.assemble((left, edge), middle, (right, edge)), key))
    return lines
