"""The word of each day. The schedule has its own copy of the words, and only ever grows."""

from datetime import date
from functools import cache
from pathlib import Path

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.languages import LANGUAGES_FOLDER
from hangman.words.entry import Entry
from hangman.words.packs import built_in_entry, read_rows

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
    return [built_in_entry(lang, word, clue, category) for word, clue, category in read_rows(path)]
