"""What the steps of reading hand on: tables of rows, and a report of their guesses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from hangman.engine.errors import Message
from hangman.importing import limits
from hangman.words.entry import clean

T = TypeVar("T")

SAMPLE = 200
"""Evidence is taken from this many rows, however long the list."""
TOP_ROWS = 20
"""Titles and the first header are looked for in this many rows."""
LINE_BREAK = "\v"
"""Stands between the lines of one cell."""

_LONGEST_CELL = 1000


@dataclass
class Report:
    """Each step adds what it decided to the notes, or to the doubts if it cannot tell."""

    notes: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    rivals: list[dict[str, Any]] = field(default_factory=list)
    """Options that would give another likely reading."""

    def doubt(self, said: Message, *rivals: dict[str, Any]) -> None:
        self.doubts.append(said)
        self.rivals.extend(rivals)

    def tell(self, said: Message, is_sure: bool, *rivals: dict[str, Any]) -> None:
        if is_sure:
            self.notes.append(said)
        else:
            self.doubt(said, *rivals)


class Kind(Enum):
    ENTRY = auto()
    CLUE = auto()
    """The clue of the entry above, or more of it."""
    TITLE = auto()
    HEADER = auto()
    SECTION = auto()
    PROSE = auto()
    REVERSED_CARD = auto()
    CLOZE_CARD = auto()
    ELSEWHERE = auto()
    """A row of a sheet or table that holds no list."""


@dataclass(slots=True, eq=False)
class Row:
    line: int
    """Where the row starts, counted from 1."""
    cells: list[str]
    typed: str = ""
    """A typed line before it was split, without its number or bullet."""
    bullet: str = ""
    indent: int = 0
    """In steps of two spaces, since one may be a slip. A quotation is a step further in."""
    after_gap: bool = False
    """Whether it has more blank lines above it than the list's rows usually have."""
    kind: Kind = Kind.ENTRY
    section: str = ""
    """The heading that it is, or that it stands under."""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_lone(self) -> bool:
        return len(self.cells) - self.cells.count("") == 1

    @property
    def first(self) -> str:
        return next(filter(None, self.cells))

    @property
    def text(self) -> str:
        """The row read as one sentence."""
        return self.typed or " ".join(filter(None, self.cells))

    @property
    def quoted(self) -> str:
        """The row as it is shown to the teacher."""
        text = " | ".join(filter(None, self.cells)).replace(LINE_BREAK, " ")
        return text if len(text) <= 200 else text[:199] + "…"


class Table(NamedTuple):
    """Rows from `tidy_rows`, or text that has yet to be split, and what its format says of it."""

    rows: Sequence[Row] = ()
    headings: Sequence[str] = ()
    """One for each column. Only some formats give them before the headings step does."""
    sheet: str = ""
    text: str = ""
    separator: str | None = None
    kinds: Mapping[int, Kind] = {}
    """Those lines of the text that the format shows to be a header or prose."""

    @property
    def entry_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind is Kind.ENTRY]


def tidy_rows(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not blank, cleaned in place, padded to one width and with their gaps."""
    kept: list[Row] = []
    for row in rows:
        cells = row.cells = [tidy_cell(cell) if cell else "" for cell in row.cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            row.typed = row.typed and tidy(row.typed)
            kept.append(row)
            check_length(len(kept))
    width = max((len(row.cells) for row in kept), default=0)
    check_cells(width * len(kept))
    steps = sorted(row.line - above.line for above, row in pairwise(kept[:SAMPLE]))
    usual_step = max(steps[len(steps) // 4], 1) if len(steps) > 1 else 1
    for above, row in pairwise(kept[:1] + kept):
        row.cells.extend([""] * (width - len(row.cells)))
        row.after_gap = row.line > above.line + usual_step
    return kept


def check_length(rows: int, spare: int = TOP_ROWS) -> None:
    """Stop a reader as soon as the spare rows, for titles and a header, cannot hold the excess."""
    if rows > limits.MOST_ENTRIES + spare:
        raise limits.ListError(limits.TOO_MANY_ENTRIES)


def check_cells(cells: int) -> None:
    if cells > limits.MOST_CELLS:
        raise limits.ListError(limits.TOO_MANY_CELLS)


def tidy(text: str) -> str:
    """Clean text on one line. A huge one is cut first, because normalising is slow."""
    return clean(text.strip()[:_LONGEST_CELL])


def tidy_cell(cell: str) -> str:
    """Clean text that keeps its lines, since each may be a form of the word."""
    if cell.isprintable():
        return tidy(cell)
    return LINE_BREAK.join(filter(None, map(tidy, cell.strip()[:_LONGEST_CELL].splitlines())))


def share(facts: Iterable[object]) -> float:
    """How many of the facts are true, from 0 to 1."""
    truths = [bool(fact) for fact in facts]
    return sum(truths) / len(truths) if truths else 0


def most(facts: Iterable[object]) -> bool:
    return share(facts) > 1 / 2


def spread(items: Sequence[T], count: int = SAMPLE) -> list[T]:
    """A few items from all the way down, since the top of a sorted list is not typical."""
    if len(items) <= count:
        return list(items)
    return [items[n * len(items) // count] for n in range(count)]


def some_of(items: Sequence[object]) -> str:
    """The first few lines, columns or sheets, for a note."""
    return ", ".join(map(str, items[:20])) + (", …" if len(items) > 20 else "")


def whole_number(choice: str | int) -> int | None:
    """The number in an option that takes a name or a number."""
    if isinstance(choice, int):
        return choice
    digits = choice.strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else None
