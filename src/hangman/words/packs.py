"""The built-in words: one file per language and category, read like any teacher's list."""

from functools import cache
from pathlib import Path

from hangman.words.entry import Entry
from hangman.words.levels import level_of
from hangman.words.lists import WordList, read_file

DATA = Path(__file__).parent.parent / "data" / "languages"

PACK_MARK = "@"
"""Starts a built-in entry's category, which is translated for display; a teacher's never is."""


@cache
def pack_names(lang: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (DATA / lang / "packs").glob("*.tsv")))


@cache
def pack(lang: str, name: str, level: str | None = None) -> tuple[Entry, ...]:
    """One category's words, or those of them that have this level."""
    return tuple(
        entry._replace(category=PACK_MARK + name)
        for entry in _read(lang, name).entries
        if level is None or pack_level(lang, name, entry.text) == level
    )


def pack_level(lang: str, name: str, text: str) -> str:
    return level_of(text, lang, familiarities(lang, name)[text])


@cache
def familiarities(lang: str, name: str) -> dict[str, int]:
    """From 1 (a small child uses it) to 3 (a twelve-year-old knows it), by word."""
    return {word: int(familiarity) for word, _clue, familiarity in _read(lang, name).rows}


@cache
def _read(lang: str, name: str) -> WordList:
    return read_file(DATA / lang / "packs" / f"{name}.tsv", lang)
