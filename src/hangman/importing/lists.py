"""Read a vocabulary list just as a teacher saved it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.importing import remarks
from hangman.importing.blocks import read_block, with_categories
from hangman.importing.classify import classify
from hangman.importing.classify.sheets import sheets_with_words, with_shared_headers
from hangman.importing.columns.asked import asked_for
from hangman.importing.columns.evidence import candidates
from hangman.importing.columns.roles import propose_language
from hangman.importing.entries import typed_entry
from hangman.importing.files import contents_of
from hangman.importing.formats import open_file
from hangman.importing.judging import judge
from hangman.importing.layouts import split_text
from hangman.importing.layouts.alternating import paired
from hangman.importing.limits import (
    FILE_TOO_LARGE,
    LARGEST_FILE,
    MOST_ENTRIES,
    TOO_MANY_ENTRIES,
    ListError,
)
from hangman.importing.markup import unwrap_columns
from hangman.importing.options import ListOptions
from hangman.importing.repeats import leave_out_reversed, merge_repeats
from hangman.importing.result import Choice, Column, Fate, ListRow, Roles, WordList
from hangman.importing.table import Block, Contents, Report, Text, check_length
from hangman.words.entry import clean

__all__ = [
    "Column",
    "Fate",
    "ListRow",
    "Roles",
    "WordList",
    "choices_for",
    "load_words",
    "read_file",
    "read_list",
    "typed_entry",
]

_GUESS_ALL = ListOptions()
_OTHER_TABLE = Message("Its sheet or table does not seem to hold the words.")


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


def read_list(
    data: bytes, lang: str | None, options: ListOptions = _GUESS_ALL, *, ui_lang: str = "en"
) -> WordList:
    """Read an upload or pasted text. With no language, one is proposed: `ui_lang`, if in doubt."""
    likeliest = alphabet_of(ui_lang if lang is None else lang).lang
    if len(data) > LARGEST_FILE:
        raise ListError(FILE_TOO_LARGE)
    report = Report()
    contents = open_file(data, likeliest, options, report)
    blocks = _classified(contents, likeliest, options, report)
    used, aside = _choose_blocks(blocks, contents.sheets, options, report)
    remarks.on_rows(used, report)
    if lang is None:
        longest = max(used, key=lambda block: len(block.entry_rows))
        lang = propose_language(
            candidates(longest), asked_for(options, longest.headings), likeliest
        )
    read = [
        read_block(block, lang, options, report) for block in with_categories(used, options, report)
    ]
    rows = [row for block in read for row in block.rows]
    rows += [row for block in aside for row in _left_out(block, lang)]
    if any(block.table.has_cards for block in used):
        leave_out_reversed(rows)
    merge_repeats(rows, report)
    entries = [row.entry for row in rows if row.fate is Fate.ENTRY]
    if not entries:
        raise ListError(_nothing_to_play(rows))
    main = max(read, key=lambda block: (bool(block.columns), len(block.rows)))
    found = WordList(lang, entries, rows, [], [], main.columns, main.roles, list(contents.sheets))
    judge(found, options, report)
    return found._replace(
        doubts=list(dict.fromkeys(report.doubts)),
        notes=list(dict.fromkeys(report.notes)),
        rivals=list(dict.fromkeys(options._replace(**rival) for rival in report.rivals)),
    )


def _classified(contents: Contents, lang: str, options: ListOptions, report: Report) -> list[Block]:
    tables = [
        split_text(part, lang, options, report) if isinstance(part, Text) else part
        for part in contents.parts
    ]
    check_length(sum(len(table.rows) for table in tables))
    blocks = []
    for table in with_shared_headers(tables):
        if rows := unwrap_columns(table.rows, report):
            table = paired(table._replace(rows=rows), lang, options, report)
            blocks.extend(classify(table, options))
    if not blocks:
        raise ListError(Message("The file holds no words."))
    count = sum(len(block.entry_rows) for block in blocks)
    if not count:
        raise ListError(Message("The file holds no words, only a header."))
    if count > MOST_ENTRIES:
        raise ListError(TOO_MANY_ENTRIES)
    return blocks


def _choose_blocks(
    blocks: list[Block], sheets: Sequence[str], options: ListOptions, report: Report
) -> tuple[list[Block], list[Block]]:
    """The blocks to read, and those that hold no list or lack a column that the options name."""
    suited = [block for block in blocks if _suits(block, options)]
    names = sheets_with_words(suited or blocks)
    if sheets:
        remarks.on_sheets(names, sheets, report)
    used: list[Block] = []
    aside: list[Block] = []
    for block in blocks:
        lacks_column = suited and block.entry_rows and not _suits(block, options)
        is_used = block.table.sheet in names and not lacks_column
        (used if is_used else aside).append(block)
    return used, aside


def _suits(block: Block, options: ListOptions) -> bool:
    try:
        asked_for(options, block.headings)
    except ListError:
        return False
    return bool(block.entry_rows)


def _left_out(block: Block, lang: str) -> list[ListRow]:
    rows = read_block(block, lang, _GUESS_ALL, Report()).rows
    return [
        row._replace(fate=Fate.SKIPPED, reason=_OTHER_TABLE) if row.fate is Fate.ENTRY else row
        for row in rows
    ]


def _nothing_to_play(rows: list[ListRow]) -> Message:
    first = next(row for row in rows if row.fate is Fate.SKIPPED)
    return Message(
        "The file holds no words that can be played. Line {line}, “{text}”: {reason}",
        line=first.line,
        text=first.text,
        reason=first.reason,
    )


_MOST_CHOICES = 3
_MOST_TRIED = 5
_WORDS_SHOWN = 4
_LONGEST_SHOWN = 60
_LARGEST_TRIED = 256 * 1024
"""Of a larger file only the start is read again, so the other readings have no count."""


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
                if not any(_look_alike(choice, other) for other in choices):
                    choices.append(choice)
    return choices if len(choices) > 1 else []


def _choice(options: ListOptions, read: WordList, is_whole: bool) -> Choice:
    shown = [
        (entry.text[:_LONGEST_SHOWN], (entry.clue or "")[:_LONGEST_SHOWN])
        for entry in read.entries[:_WORDS_SHOWN]
    ]
    return Choice(options, len(read.entries) if is_whole else None, shown)


def _look_alike(choice: Choice, other: Choice) -> bool:
    return choice.first == other.first and choice.size in (None, other.size)
