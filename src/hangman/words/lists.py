"""Read a vocabulary list just as a teacher saved it."""

import os
from pathlib import Path
from typing import NamedTuple

from hangman.engine.alphabet import keys_of
from hangman.engine.errors import HangmanError, Message
from hangman.words.entry import Entry, clean


class ListError(HangmanError):
    """A list cannot be read, or holds nothing to play."""


class ListOptions(NamedTuple):
    word_column: str | int | None = None
    clue_column: str | int | None = None
    category_column: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    header: bool | None = None


class Skipped(NamedTuple):
    line: int
    text: str
    reason: Message


class Columns(NamedTuple):
    word: int
    clue: int | None
    category: int | None


class WordList(NamedTuple):
    entries: list[Entry]
    skipped: list[Skipped]
    notes: list[Message]
    headings: list[str | None]
    rows: list[list[str]]
    columns: Columns
    sheets: list[str]


_GUESS = ListOptions()


def read_list(data: bytes, lang: str, options: ListOptions = _GUESS) -> WordList:
    lines = data.decode("utf-8-sig", "replace").splitlines()
    rows = [[clean(cell) for cell in line.split("\t")] for line in lines if line.strip()]
    width = max(map(len, rows), default=1)
    rows = [row + [""] * (width - len(row)) for row in rows]
    headings: list[str | None] = [None] * width
    if rows and rows[0][:2] == ["word", "clue"]:
        headings = list(rows.pop(0))
    clue = 2 if width > 1 else None
    entries = [Entry(r[0], r[1] or None if clue else None) for r in rows if keys_of(r[0], lang)]
    if not entries:
        raise ListError(Message("The list holds no words."))
    return WordList(entries, [], [], headings, rows, Columns(1, clue, None), [])


def read_file(path: str | os.PathLike[str], lang: str, options: ListOptions = _GUESS) -> WordList:
    return read_list(Path(path).read_bytes(), lang, options)


def load_words(path: str | os.PathLike[str], lang: str = "en") -> list[Entry]:
    return read_file(path, lang).entries
