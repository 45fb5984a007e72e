"""A list as it was read: its entries, and all that a teacher needs to check and correct them."""

from enum import StrEnum
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.words.entry import Entry


class Fate(StrEnum):
    ENTRY = "entry"
    PART = "part"
    """More of the clue of the row above."""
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

    @property
    def skipped(self) -> list[ListRow]:
        return [row for row in self.rows if row.fate is Fate.SKIPPED]
