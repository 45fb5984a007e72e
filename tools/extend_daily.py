"""Lengthen the daily schedules with pack words that have not had their day.

    python -m tools.extend_daily DAYS [LANG ...]

Each language's schedule grows to DAYS rows. The rows that are there never change.
"""

import argparse
import sys
from pathlib import Path
from random import Random

from hangman.engine.alphabet import LANGUAGES_FOLDER
from hangman.words.entry import Entry
from hangman.words.packs import familiarities, languages_with_words, pack, pack_names, read_schedule

FEWEST_LETTERS = 5

# Everyone gets the same word and one try, so it must not take a hobby or an atlas to know it.
# These packs give none of their least familiar words.
HOBBY_PACKS = {
    *("art", "countries", "fantasy", "food", "fruit", "games", "music"),
    *("programming", "science", "sea", "space", "sport", "tools", "transport"),
    *("cartoons", "football", "superheroes", "videogames"),
}


class TooFewWords(Exception):
    pass


def fair_words(lang: str) -> list[Entry]:
    """The entries that may be a word of the day."""
    return [
        entry
        for name in pack_names(lang)
        for entry in pack(lang, name)
        if entry.text.isalpha() and len(entry.text) >= FEWEST_LETTERS
        if name not in HOBBY_PACKS or familiarities(lang, name)[entry.text] < 3
    ]


def extended(schedule: list[Entry], words: list[Entry], days: int, rng: Random) -> list[Entry]:
    """The schedule with unused words added, never from the category of the day before."""
    used = {entry.text for entry in schedule}
    unused = [entry for entry in words if entry.text not in used]
    rng.shuffle(unused)
    rows = list(schedule)
    while len(rows) < days:
        neighbours = rows[-1:]
        if len(rows) == days - 1:
            neighbours += rows[:1]  # the schedule starts over after its last row
        taken = {entry.category for entry in neighbours}
        entry = next((entry for entry in unused if entry.category not in taken), None)
        if entry is None:
            raise TooFewWords(f"the packs fill only {len(rows)} of {days} days")
        unused.remove(entry)
        rows.append(entry)
    return rows


def extend(path: Path, lang: str, days: int) -> int:
    """Append to a schedule's file until it has so many days. Returns how many were added."""
    old = read_schedule(path, lang) if path.exists() else []
    new = extended(old, fair_words(lang), days, Random(f"{lang} {len(old)}"))[len(old) :]
    if not new:
        return 0
    lines = [f"{entry.text}\t{entry.clue}\t{entry.category}\n" for entry in new]
    if not old:
        lines.insert(0, "word\tclue\tcategory\n")
    elif not path.read_bytes().endswith(b"\n"):
        lines.insert(0, "\n")
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(lines)
    return len(new)


def main() -> None:
    parser = argparse.ArgumentParser(description="Lengthen the daily schedules.")
    parser.add_argument("days", type=int, help="how many days each schedule should hold in all")
    parser.add_argument("langs", nargs="*", metavar="LANG", help="by default, all that have packs")
    args = parser.parse_args()
    for lang in args.langs or languages_with_words():
        try:
            added = extend(LANGUAGES_FOLDER / lang / "daily.tsv", lang, args.days)
            print(f"{lang}: days added: {added}")
        except TooFewWords as error:
            sys.exit(f"{lang}: {error}")


if __name__ == "__main__":
    main()
