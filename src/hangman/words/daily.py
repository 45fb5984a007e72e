"""The word of each day. The schedule has its own copy of the words, and only ever grows."""

from datetime import date
from functools import cache

from hangman.words.entry import Entry
from hangman.words.lists import read_file
from hangman.words.packs import DATA, PACK_MARK

FIRST_DAY = date(2026, 12, 1)


def word_of(day: date, lang: str) -> Entry:
    """After its last row the schedule starts over, so it never runs out."""
    words = schedule(lang)
    entry = words[(day - FIRST_DAY).days % len(words)]
    return entry._replace(category=f"{PACK_MARK}{entry.category}")


@cache
def schedule(lang: str) -> list[Entry]:
    return read_file(DATA / lang / "daily.tsv", lang).entries
