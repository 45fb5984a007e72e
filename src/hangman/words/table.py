"""What a reader is asked, and the table that it makes of a file, whatever the format."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.words.entry import clean
from hangman.words.limits import (
    MOST_CELLS,
    MOST_ENTRIES,
    TOO_MANY_CELLS,
    TOO_MANY_ENTRIES,
    ListError,
)

TOP_ROWS = 20
"""Titles and the header are looked for in this many rows."""

LONGEST_CELL = 1000

Row = tuple[int, list[str]]
"""The line on which a row starts, counted from 1, and its cells."""

Notes = list[Message]
"""Each step of reading adds what it guessed to one such list."""


class ListOptions(NamedTuple):
    """What to use in place of a guess. None leaves the guess to the reader."""

    word_column: str | int | None = None
    clue_column: str | int | None = None
    category_column: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    header: bool | None = None
    row_separator: str | None = None
    keep_numbering: bool | None = None


class Table:
    """Clean rows of one width, none of them blank.

    `headings` is given by formats that name their columns outside the rows. `clue_columns`, from
    1, is given by a format that says where the clue is: in the first of them that is not empty.
    """

    def __init__(
        self,
        rows: Iterable[Row],
        *,
        headings: Sequence[str] | None = None,
        clue_columns: Sequence[int] = (),
        sheets: Sequence[str] = (),
    ) -> None:
        self.rows = _filled_rows(rows)
        self.width = max((len(cells) for _, cells in self.rows), default=0)
        if self.width * len(self.rows) > MOST_CELLS:
            raise ListError(TOO_MANY_CELLS)
        for _, cells in self.rows:
            cells.extend([""] * (self.width - len(cells)))
        self.headings = headings
        self.clue_columns = clue_columns
        self.sheets = sheets


def _filled_rows(rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    for line, raw in rows:
        cells = [tidy(cell) if cell else "" for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append((line, cells))
            check_length(len(kept))
    return kept


def check_length(rows: int) -> None:
    """Stop a reader as soon as titles and a header can no longer account for the excess."""
    if rows > MOST_ENTRIES + TOP_ROWS:
        raise ListError(TOO_MANY_ENTRIES)


def tidy(cell: str) -> str:
    """A clean cell. A huge one is cut first, because normalising is quadratic at worst."""
    return clean(cell.strip()[:LONGEST_CELL])


def filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def row_text(cells: Iterable[str]) -> str:
    """A row as it is quoted to the teacher."""
    text = " | ".join(filter(None, cells))
    return text if len(text) <= 200 else text[:199] + "…"


def some_of(items: Sequence[object]) -> str:
    """The first few lines, columns or sheets, for a note."""
    return ", ".join(map(str, items[:20])) + (", …" if len(items) > 20 else "")


def whole_number(choice: str | int) -> int | None:
    """The number in an option that takes a name or a number."""
    if isinstance(choice, int):
        return choice
    digits = choice.strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None
