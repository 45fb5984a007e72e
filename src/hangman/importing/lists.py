"""Read a vocabulary list just as a teacher saved it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.importing.columns import asked_for, choose_columns, propose_language
from hangman.importing.doubts import check
from hangman.importing.entries import list_rows
from hangman.importing.formats import open_file
from hangman.importing.headings import find_headings, heading_notes, is_cover
from hangman.importing.limits import FILE_TOO_LARGE, LARGEST_FILE, ListError
from hangman.importing.options import ListOptions
from hangman.importing.result import Choice, Fate, ListRow, WordList
from hangman.importing.split import split
from hangman.importing.table import Kind, Report, Table, check_length, some_of
from hangman.words.entry import clean

__all__ = ["WordList", "choices_for", "contents_of", "load_words", "read_file", "read_list"]

_GUESS_ALL = ListOptions()
_MOST_CHOICES = 3
_MOST_TRIED = 5
_WORDS_SHOWN = 4
_LONGEST_SHOWN = 60
_LARGEST_TRIED = 256 * 1024
"""Of a larger file only the start is read again, so the other readings have no count."""


class ListedWord(NamedTuple):
    text: str
    clue: str | None
    category: str | None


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
) -> list[ListedWord]:
    """The entries of a text file, document, workbook or deck. An option replaces a guess."""
    columns = word_column, clue_column, category_column
    options = ListOptions(
        *columns, separator, encoding, sheet, header, row_separator, keep_numbering
    )
    entries = read_file(path, lang, options).entries
    return [ListedWord(entry.text, entry.clue, entry.category) for entry in entries]


def read_file(
    path: str | os.PathLike[str], lang: str, options: ListOptions = _GUESS_ALL
) -> WordList:
    """Read a list from a file. An error names the file."""
    try:
        return read_list(contents_of(path), lang, options)
    except ListError as error:
        name = clean(os.fspath(path))
        raise ListError(
            Message("Cannot use “{file}”. {cause}", file=name, cause=error.message)
        ) from error


def contents_of(path: str | os.PathLike[str]) -> bytes:
    """One byte more than the limit at most, which is enough to refuse the file."""
    try:
        if Path(path).is_dir():
            raise ListError(Message("It is a folder, not a file."))
        with Path(path).open("rb") as file:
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


def read_list(
    data: bytes, lang: str | None, options: ListOptions = _GUESS_ALL, *, ui_lang: str = "en"
) -> WordList:
    """Read an upload or pasted text. With no language, one is proposed: `ui_lang`, if in doubt."""
    likeliest = alphabet_of(ui_lang if lang is None else lang).lang
    if len(data) > LARGEST_FILE:
        raise ListError(FILE_TOO_LARGE)
    report = Report()

    tables, sheets = open_file(data, likeliest, options, report)
    tables = [split(table, likeliest, options, report) for table in tables]
    check_length(sum(len(table.rows) for table in tables))
    tables = find_headings([table for table in tables if table.rows], options, report)
    tables = _choose_tables(tables, sheets, options, report)
    longest = max(tables, key=lambda table: len(table.entry_rows))
    lang = lang or propose_language(longest, options, likeliest)
    layouts = [choose_columns(table, lang, options, report) for table in tables]
    rows = list_rows(layouts, lang, options, report)

    entries = [row.entry for row in rows if row.fate is Fate.ENTRY]
    if not entries:
        raise ListError(_nothing_to_play(rows))
    main = layouts[tables.index(longest)]
    found = WordList(lang, entries, rows, [], [], main.columns, main.roles, sheets)
    check(found, options, report)
    doubts = dict.fromkeys(report.doubts)
    return found._replace(
        doubts=list(doubts),
        notes=[note for note in dict.fromkeys(report.notes) if note not in doubts],
        rivals=list(dict.fromkeys(options._replace(**rival) for rival in report.rivals)),
    )


def _choose_tables(
    tables: list[Table], sheets: Sequence[str], options: ListOptions, report: Report
) -> list[Table]:
    """Put last, and leave out, those that hold no list or lack a column that the options name."""
    if not tables:
        raise ListError(Message("The file holds no words."))
    if not (filled := [table for table in tables if table.entry_rows]):
        raise ListError(Message("The file holds no words, only a header."))
    check_length(sum(len(table.entry_rows) for table in filled), spare=0)
    suited = [table for table in filled if _has_columns(table, options)] or filled
    has_grid = any(not table.entry_rows[0].is_lone or any(table.headings) for table in suited)
    lists = [table for table in suited if not is_cover(table, has_grid)] or suited
    names = list(dict.fromkeys(table.sheet for table in lists))
    for table in filled:
        if table.sheet not in names or table not in suited:
            for row in table.entry_rows:
                row.kind = Kind.ELSEWHERE
    if sheets:
        report.notes.append(
            Message("Sheets read, as categories: {sheets}.", sheets=some_of(names))
            if len(names) > 1
            else Message("The sheet “{sheet}” was read.", sheet=names[0])
        )
    if others := some_of([name for name in sheets if name not in names]):
        report.notes.append(Message("Sheets not used: {sheets}.", sheets=others))
    report.notes.extend(heading_notes([table for table in tables if table.sheet in names]))
    return sorted(tables, key=lambda table: table.sheet not in names)


def _has_columns(table: Table, options: ListOptions) -> bool:
    try:
        asked_for(options, table.headings)
    except ListError:
        return False
    return True


def _nothing_to_play(rows: list[ListRow]) -> Message:
    first = next(row for row in rows if row.fate is Fate.SKIPPED)
    return Message(
        "The file holds no words that can be played. Line {line}, “{text}”: {reason}",
        line=first.line,
        text=first.text,
        reason=first.reason,
    )


def choices_for(
    data: bytes, lang: str | None, options: ListOptions, read: WordList, ui_lang: str = "en"
) -> list[Choice]:
    """The reading that was made, and then its rivals. Nothing if it has no rival."""
    is_whole = len(data) <= _LARGEST_TRIED
    start = data if is_whole else data[: data.rfind(b"\n", 0, _LARGEST_TRIED) + 1]
    choices = [_choice(options, read, is_whole=True)]
    for rival in read.rivals[:_MOST_TRIED]:
        if len(choices) < _MOST_CHOICES:
            with suppress(HangmanError):
                choice = _choice(rival, read_list(start, lang, rival, ui_lang=ui_lang), is_whole)
                if not any(
                    c.first == choice.first and choice.size in (None, c.size) for c in choices
                ):
                    choices.append(choice)
    return choices if len(choices) > 1 else []


def _choice(options: ListOptions, read: WordList, is_whole: bool) -> Choice:
    shown = [
        (entry.text[:_LONGEST_SHOWN], (entry.clue or "")[:_LONGEST_SHOWN])
        for entry in read.entries[:_WORDS_SHOWN]
    ]
    return Choice(options, len(read.entries) if is_whole else None, shown)
