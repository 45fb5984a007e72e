"""Read a vocabulary list just as a teacher saved it.

A reader makes a table of the file; its header and columns are found; and each row becomes an entry
or is listed as skipped. Every step adds what it guessed to the notes.
"""

import os
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.words.columns import Columns, choose_columns, column_names, picks_a_column
from hangman.words.entry import Entry, clean
from hangman.words.header import split_header
from hangman.words.limits import (
    FILE_TOO_LARGE,
    LARGEST_FILE,
    MOST_ENTRIES,
    TOO_MANY_ENTRIES,
    ListError,
)
from hangman.words.readers import read_table
from hangman.words.rows import Skipped, make_entries
from hangman.words.sections import find_sections
from hangman.words.stacking import is_all_words, stack
from hangman.words.table import ListOptions, Notes, Row, Table

__all__ = [
    "Columns",
    "ListError",
    "ListOptions",
    "Skipped",
    "WordList",
    "load_words",
    "read_file",
    "read_list",
]

_GUESS_ALL = ListOptions()
# "perro (dog)" and "perro-dog" look just like "bank (river)" and "well-known", so they stay whole.
_POSSIBLE_SEPARATORS = (" - ", "=", " / ", "(", "-")


class WordList(NamedTuple):
    """The entries of a list, and all that a teacher needs to check how it was read."""

    entries: list[Entry]
    skipped: list[Skipped]
    notes: list[Message]
    headings: list[str | None]
    rows: list[list[str]]
    columns: Columns
    sheets: list[str]


def load_words(
    path: str | os.PathLike[str],
    lang: str = "en",
    *,
    word_column: str | int | None = None,
    clue_column: str | int | None = None,
    category_column: str | int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    header: bool | None = None,
    row_separator: str | None = None,
    keep_numbering: bool | None = None,
) -> list[Entry]:
    """The entries of a text file, workbook or flashcard export. An option replaces a guess."""
    options = ListOptions(
        word_column=word_column,
        clue_column=clue_column,
        category_column=category_column,
        separator=separator,
        encoding=encoding,
        sheet=sheet,
        header=header,
        row_separator=row_separator,
        keep_numbering=keep_numbering,
    )
    return read_file(path, lang, options).entries


def read_file(
    path: str | os.PathLike[str], lang: str, options: ListOptions = _GUESS_ALL
) -> WordList:
    """Read a list from a file. An error names the file."""
    try:
        return read_list(_contents(path), lang, options)
    except ListError as error:
        name = clean(os.fspath(path))
        raise ListError(
            Message("Cannot use “{file}”. {cause}", file=name, cause=error.message)
        ) from error


def _contents(path: str | os.PathLike[str]) -> bytes:
    # Not pathlib: importing it takes longer than reading a list.
    if os.path.isdir(path):  # noqa: PTH112
        raise ListError(Message("It is a folder, not a file."))
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            return file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise ListError(Message("The file does not exist.")) from error
    except PermissionError as error:
        raise ListError(
            Message("You have no permission to read the file, or another program has locked it.")
        ) from error
    except OSError as error:
        raise ListError(
            Message("The system could not read the file: {cause}.", cause=error.strerror)
        ) from error


def read_list(data: bytes, lang: str, options: ListOptions = _GUESS_ALL) -> WordList:
    """Read a list from the bytes of an upload or of pasted text."""
    alphabet_of(lang)
    if len(data) > LARGEST_FILE:
        raise ListError(FILE_TOO_LARGE)
    notes: Notes = []
    table = read_table(data, lang, options, notes)
    if not table.rows:
        raise ListError(Message("The file holds no words."))
    headings, rows = split_header(table, options, notes)
    if not rows:
        raise ListError(Message("The file holds no words, only a header."))
    if len(rows) > MOST_ENTRIES:
        raise ListError(TOO_MANY_ENTRIES)
    all_words = is_all_words(headings, rows, is_sheet=bool(table.sheets))
    if all_words and not picks_a_column(headings, options):
        columns = Columns(word=1, clue=None, category=None)
        entries, skipped = _read_cells(headings, rows, lang, options, notes)
    else:
        if all_words:
            options = options._replace(clue_column=options.clue_column or 0)
        columns = choose_columns(headings, rows, lang, options, notes)
        entries, skipped = _read_rows(table, headings, rows, columns, lang, options, notes)
    return WordList(
        entries=entries,
        skipped=skipped,
        notes=notes,
        headings=[heading or None for heading in headings],
        rows=[cells for _, cells in rows],
        columns=columns,
        sheets=list(table.sheets),
    )


def _read_rows(
    table: Table,
    headings: list[str],
    rows: list[Row],
    columns: Columns,
    lang: str,
    options: ListOptions,
    notes: Notes,
) -> tuple[list[Entry], list[Skipped]]:
    """An entry from each row."""
    clues = [columns.clue] if columns.clue else []
    if table.clue_columns and options.clue_column is None:
        clues = [n for n in table.clue_columns if n != columns.word and n <= table.width]
    _note_unused(rows, headings, {*columns, *clues}, notes)
    titles = table.rows[: table.rows.index(rows[0])]
    sections = {} if options.header is False else find_sections(titles, rows, columns.word)
    entries, skipped = make_entries(rows, columns, clues, sections, lang, options, notes)
    if table.width == 1 and not options.separator:
        _note_possible_separator(entries, notes)
    return entries, skipped


def _read_cells(
    headings: list[str], rows: list[Row], lang: str, options: ListOptions, notes: Notes
) -> tuple[list[Entry], list[Skipped]]:
    """An entry from each cell, with the column's heading as its category."""
    notes.append(
        Message("Every column was read as words. To play only one, choose it (--word-column).")
    )
    columns = Columns(
        word=1, clue=None, category=2 if options.category_column in (None, "") else None
    )
    return make_entries(stack(headings, rows), columns, [], {}, lang, options, notes)


def _note_unused(rows: list[Row], headings: list[str], used: set[int | None], notes: Notes) -> None:
    others = (number for number in range(1, len(headings) + 1) if number not in used)
    if unused := [number for number in others if any(cells[number - 1] for _, cells in rows)]:
        notes.append(
            Message("Columns not used: {columns}.", columns=column_names(unused, headings))
        )


def _note_possible_separator(entries: list[Entry], notes: Notes) -> None:
    insides = [entry.text[1:-1] for entry in entries[:200]]
    for mark in _POSSIBLE_SEPARATORS:
        if sum(mark in text for text in insides) * 4 >= max(len(insides) * 3, 8):
            notes.append(
                Message(
                    "Most entries have “{mark}”. If a clue follows it, make it the separator "
                    '(--separator "{mark}").',
                    mark=mark,
                )
            )
            return
