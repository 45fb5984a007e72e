"""The built-in words: their levels, the packs, the daily word and the solver's lexicons."""

from bisect import bisect
from datetime import date
from functools import cache
from math import log2
from pathlib import Path

from hangman.engine.alphabet import LANGUAGES_FOLDER, alphabet_of, facts_of, languages
from hangman.engine.errors import HangmanError, Message
from hangman.words.entry import Entry, Origin

LEVELS = ("easy", "medium", "hard")

# Halving the number of distinct letters adds 1 to the difficulty; the weight is on that scale.
_RARITY_WEIGHT = 0.4


def built_in_level(text: str, lang: str, familiarity: int) -> str:
    """Easy if a young child knows the word. Hard if it is less familiar or has a rare letter."""
    if familiarity == 2 and not rare_keys(lang).isdisjoint(alphabet_of(lang).keys_of(text)):
        return "hard"
    return LEVELS[familiarity - 1]


@cache
def rare_keys(lang: str) -> frozenset[str]:
    """The rarest third of the keyboard."""
    commonest = alphabet_of(lang).commonest
    return frozenset(commonest[-(len(commonest) // 3) :])


def level_of(text: str, lang: str) -> str:
    """The level of a word from somebody's own list, which only its letters can tell."""
    alphabet = alphabet_of(lang)
    cuts = [float(cut) for cut in facts_of(lang)["level cuts"].split()]
    return LEVELS[bisect(cuts, difficulty(alphabet.keys_of(text), alphabet.commonest))]


def difficulty(keys: str, commonest: str) -> float:
    """Higher for a word with fewer distinct keys, and with rarer ones."""
    distinct = set(keys)
    if not distinct:  # a damaged entry
        return 0
    rarity = sum(map(commonest.index, distinct)) / len(distinct)
    return _RARITY_WEIGHT * rarity - log2(len(distinct))


# The built-in words: one tab-separated file per language and category.

SPECIALIST_PACKS = frozenset({"programming", "science"})
"""These are on offer, but left out of the default mix."""


@cache
def languages_with_words() -> tuple[str, ...]:
    return tuple(lang for lang in languages() if pack_names(lang))


@cache
def pack_names(lang: str) -> tuple[str, ...]:
    """Empty for a language with no built-in words."""
    folder = LANGUAGES_FOLDER / lang / "packs"
    files = folder.iterdir() if folder.exists() else ()
    return tuple(sorted(file.stem for file in files if file.suffix == ".tsv"))


def mixed_packs(lang: str) -> tuple[str, ...]:
    """The packs that are played when no category is chosen."""
    return tuple(name for name in pack_names(lang) if name not in SPECIALIST_PACKS)


@cache
def pack(lang: str, name: str, level: str | None = None) -> tuple[Entry, ...]:
    """One category's words, or those of them that have this level."""
    return tuple(
        _built_in_entry(lang, word, clue, name)
        for word, clue, familiarity in _pack_rows(lang, name)
        if not level or built_in_level(word, lang, int(familiarity)) == level
    )


def pack_level(lang: str, name: str, text: str) -> str:
    return built_in_level(text, lang, familiarities(lang, name)[text])


@cache
def familiarities(lang: str, name: str) -> dict[str, int]:
    """From 1 (a small child uses it) to 3 (a twelve-year-old knows it), by word."""
    return {word: int(familiarity) for word, _clue, familiarity in _pack_rows(lang, name)}


def _built_in_entry(lang: str, word: str, clue: str, category: str) -> Entry:
    picture = pack_pictures(lang).get(word)
    return Entry(word, clue, category, Origin.PACK, picture=picture, clue_lang=lang)


@cache
def pack_pictures(lang: str) -> dict[str, str]:
    """The emoji of each word that has one, spelled as its pack spells it."""
    table = LANGUAGES_FOLDER / lang / "pictures.tsv"
    return {row[0]: row[1] for row in read_rows(table)} if table.exists() else {}


def read_rows(path: Path) -> list[list[str]]:
    """The rows under a shipped file's header. No cell holds a tab, so none is quoted."""
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


@cache
def _pack_rows(lang: str, name: str) -> list[list[str]]:
    return read_rows(LANGUAGES_FOLDER / lang / "packs" / f"{name}.tsv")


# The word of each day. The schedule has its own copy of the words, and only ever grows.

FIRST_DAY = date(2026, 12, 1)


def word_of(day: date, lang: str) -> Entry:
    """After its last row the schedule starts over, so it never runs out."""
    words = schedule(lang)
    return words[(day - FIRST_DAY).days % len(words)]


@cache
def schedule(lang: str) -> list[Entry]:
    name = alphabet_of(lang).translated_name
    path = LANGUAGES_FOLDER / lang / "daily.tsv"
    if not path.exists():
        raise HangmanError(Message("There is no daily word in {language}.", language=name))
    return read_schedule(path, lang)


def read_schedule(path: Path, lang: str) -> list[Entry]:
    return [_built_in_entry(lang, word, clue, category) for word, clue, category in read_rows(path)]


# The large list of each language that the solver knows. tools/build_lexicons.py writes it.


@cache
def has_lexicon(lang: str) -> bool:
    return _lexicon_file(lang).exists()


def require_lexicon(lang: str) -> None:
    if not has_lexicon(lang):
        name = alphabet_of(lang).translated_name
        raise HangmanError(Message("The coach knows no words in {language}.", language=name))


def lexicon(lang: str) -> list[str]:
    """Every word and phrase, in its true spelling. Each call reads the file."""
    require_lexicon(lang)
    return _lexicon_file(lang).read_text("utf-8").splitlines()


def _lexicon_file(lang: str) -> Path:
    return LANGUAGES_FOLDER / alphabet_of(lang).lang / "lexicon.txt"
