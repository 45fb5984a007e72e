"""A list as it was read: its entries, and all that a teacher needs to check and correct them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.importing.options import ListOptions
from hangman.words.entry import Entry

REPEATS = Message("It repeats the word on line {line}.", line=0)


class Fate(StrEnum):
    ENTRY = "entry"
    PART = "part"
    """More of the clue of a row above."""
    TITLE = "title"
    """A title or a header, which nobody expects to play."""
    SKIPPED = "skipped"


class ListRow(NamedTuple):
    """What became of a row. Where a row holds several words, each has one of these."""

    line: int
    text: str
    fate: Fate
    entry: Entry
    """For a row that was left out, the best guess at its word and clue. It may be unplayable."""
    reason: Message | None = None
    """Why the row was left out."""
    sheet: str = ""
    is_around: bool = False
    """A heading or prose, which was left out for what it is and not for a fault."""


class Column(NamedTuple):
    number: int
    """From 1, as `ListOptions` takes it."""
    heading: str | None
    sample: str


class Roles(NamedTuple):
    """The number of the column that each part of an entry came from."""

    word: int
    clue: int | None = None
    category: int | None = None


class WordList(NamedTuple):
    lang: str
    entries: list[Entry]
    rows: list[ListRow]
    """Every row that is not blank."""
    doubts: list[Message]
    """Guesses that the teacher should check."""
    notes: list[Message]
    """Routine facts, such as the encoding."""
    columns: list[Column]
    """Those that hold anything. With several tables, these and the roles are the longest one's."""
    roles: Roles
    sheets: list[str]
    rivals: Sequence[ListOptions] = ()
    """Options that give the other likely readings, the likeliest first."""

    @property
    def skipped(self) -> list[ListRow]:
        return [row for row in self.rows if row.fate is Fate.SKIPPED]


class Choice(NamedTuple):
    """A reading, as it is shown to somebody who picks one."""

    options: ListOptions
    size: int | None
    """How many words it has, if that is known."""
    first: Sequence[tuple[str, str]]
    """Its first few words and their clues."""
