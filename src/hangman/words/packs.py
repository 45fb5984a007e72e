"""The built-in words: one tab-separated file per language and category."""

from functools import cache
from pathlib import Path

from hangman.engine.languages import LANGUAGES_FOLDER, languages
from hangman.words.entry import Entry, Origin
from hangman.words.levels import built_in_level
from hangman.words.pictures import picture_of

SPECIALIST_PACKS = frozenset({"programming", "science"})
"""These are on offer, but left out of the default mix."""


@cache
def languages_with_words() -> tuple[str, ...]:
    return tuple(lang for lang in languages() if pack_names(lang))


@cache
def pack_names(lang: str) -> tuple[str, ...]:
    """Empty for a language with no built-in words."""
    return tuple(sorted(path.stem for path in (LANGUAGES_FOLDER / lang / "packs").glob("*.tsv")))


def mixed_packs(lang: str) -> tuple[str, ...]:
    """The packs that are played when no category is chosen."""
    return tuple(name for name in pack_names(lang) if name not in SPECIALIST_PACKS)


@cache
def pack(lang: str, name: str, level: str | None = None) -> tuple[Entry, ...]:
    """One category's words, or those of them that have this level."""
    if level:
        whole = pack(lang, name, None)
        return tuple(entry for entry in whole if pack_level(lang, name, entry.text) == level)
    return tuple(built_in_entry(lang, word, clue, name) for word, clue, _ in _pack_rows(lang, name))


def pack_level(lang: str, name: str, text: str) -> str:
    return built_in_level(text, lang, familiarities(lang, name)[text])


@cache
def familiarities(lang: str, name: str) -> dict[str, int]:
    """From 1 (a small child uses it) to 3 (a twelve-year-old knows it), by word."""
    return {word: int(familiarity) for word, _clue, familiarity in _pack_rows(lang, name)}


def built_in_entry(lang: str, word: str, clue: str, category: str) -> Entry:
    return Entry(word, clue, category, Origin.PACK, picture=picture_of(lang, word), clue_lang=lang)


def read_rows(path: Path) -> list[list[str]]:
    """The rows under a shipped file's header. No cell holds a tab, so none is quoted."""
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


@cache
def _pack_rows(lang: str, name: str) -> list[list[str]]:
    return read_rows(LANGUAGES_FOLDER / lang / "packs" / f"{name}.tsv")
