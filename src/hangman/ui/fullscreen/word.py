"""The word, as large as its room allows, with phrases wrapped between their words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from hangman.engine.view import BLANK, Status, View, is_letter
from hangman.ui.fullscreen.widgets import Fitted, side_by_side, tappable

POSITION_MARK = "#"
"""A click on the third letter is the tap "#3"."""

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


def slots_of(view: View, fresh: Sequence[int] = ()) -> list[Slot]:
    """`fresh` are the positions just uncovered. A loss fills in the rest, over dotted rules."""
    slots, position = [], 0
    for cell, true in zip(view.cells, view.answer or view.cells, strict=True):
        if not is_letter(cell, view.alphabet):
            slots.append(Slot(cell, None))
            continue
        position += 1
        if view.status is Status.WON or position in fresh:
            slots.append(Slot(cell, position, "bold $success", rule_style="$success"))
        elif true and not cell:
            slots.append(Slot(true, position, "italic $error", "┄", "$error"))
        else:
            slots.append(Slot(cell, position))
    return slots


def wrap(shape: str, most: int) -> list[slice]:
    """Lines of at most so many characters. Only a word longer than a line is broken."""
    line = re.compile(rf"\S.{{0,{most - 1}}}(?!\S)|\S{{{most}}}")
    return [slice(*found.span()) for found in line.finditer(shape)]


class Word(Fitted):
    _slots: Sequence[Slot] = ()
    _is_numbered = False

    def show(self, slots: Sequence[Slot], *, numbered: bool) -> None:
        if (slots, numbered) != (self._slots, self._is_numbered):
            self._slots, self._is_numbered = slots, numbered
            self.refresh(layout=True)

    def lay_out(self, width: int) -> list[Content]:
        if not self._slots:
            return []
        shape = "".join(" " if slot.char == " " else BLANK for slot in self._slots)
        widest = max(cell_len(slot.char or BLANK) for slot in self._slots)
        for least, height in _SIZES if self._is_numbered else _SIZES[1:]:
            slot_width = max(least, widest)
            most = max(1, (width + 1) // (slot_width + 1))
            lines = wrap(shape, most)
            if len(lines) * height <= _ROWS and max(map(len, shape.split())) <= most:
                break
        blocks = [_draw(slot, slot_width, height) for slot in self._slots]
        return [row for line in lines for row in side_by_side(blocks[line], " ", width)]


def _draw(slot: Slot, width: int, height: int) -> list[Content]:
    face = slot.char or (BLANK if height == 1 else " ")
    spare = width - cell_len(face)
    rows = [Content.styled(" " * (spare // 2) + face + " " * (spare - spare // 2), slot.style)]
    if slot.position is None:
        return rows + [Content(" " * width)] * (height - 1)
    rows.append(Content.styled(slot.rule * width, slot.rule_style))
    rows.append(Content.styled(f"{slot.position:^{width}}", "$secondary"))
    return [tappable(row, f"{POSITION_MARK}{slot.position}") for row in rows[:height]]
