"""Read a vocabulary list just as a teacher saved it."""

import os
from typing import Any, NamedTuple

from hangman.importing.limits import ListError
from hangman.importing.options import ListOptions
from hangman.words import limits, lists, table
from hangman.words.lists import WordList

__all__ = ["WordList", "load_words", "read_file", "read_list"]

_GUESS_ALL = ListOptions()


class ListedWord(NamedTuple):
    text: str
    clue: str | None
    category: str | None


def load_words(path: str | os.PathLike[str], lang: str = "en", **options: Any) -> list[ListedWord]:
    entries = read_file(path, lang, ListOptions(**options)).entries
    return [ListedWord(entry.text, entry.clue, entry.category) for entry in entries]


def read_file(
    path: str | os.PathLike[str], lang: str, options: ListOptions = _GUESS_ALL
) -> WordList:
    try:
        return lists.read_file(path, lang, table.ListOptions(*options))
    except limits.ListError as error:
        raise ListError(error.message) from error


def read_list(data: bytes, lang: str, options: ListOptions = _GUESS_ALL) -> WordList:
    try:
        return lists.read_list(data, lang, table.ListOptions(*options))
    except limits.ListError as error:
        raise ListError(error.message) from error
