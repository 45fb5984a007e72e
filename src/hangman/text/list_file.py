"""A saved list as CSV, which the list reader takes back just as it was."""

from collections.abc import Sequence

from hangman.text.spreadsheet import as_csv
from hangman.text.translator import Translator
from hangman.words.entry import Entry


def list_csv(entries: Sequence[Entry], tr: Translator, separator: str) -> bytes:
    rows = [(_cell(entry), entry.clue or "", entry.category or "") for entry in entries]
    return as_csv([(tr("Word"), tr("Clue"), tr("Category")), *rows], separator)


def _cell(entry: Entry) -> str:
    """Added answers become alternatives, so that they are read back too."""
    return "; ".join((entry.written or entry.text, *entry.accepted))
