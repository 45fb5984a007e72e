"""Hold a language's packs and daily words to the rules for built-in words.

    python -m tools.check_words LANG

It prints each fault, and exits with 1 if there is any. The tests apply the same rules.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hangman.engine.alphabet import ACCENTS, LANGUAGES_FOLDER, alphabet_of
from hangman.engine.game import Game
from hangman.engine.view import Status
from hangman.words.entry import Entry, clean
from hangman.words.packs import LEVELS, languages_with_words, pack, pack_names, schedule
from tools.blocklist import is_blocked, regional_words
from tools.grammar import leaks, words_in

LONGEST_CLUE = 89
SMALLEST_PACK = 30


def packed(lang: str) -> list[Entry]:
    return [entry for name in pack_names(lang) for entry in pack(lang, name)]


def file_faults(path: Path) -> Iterator[str]:
    text = path.read_text("utf-8")
    header, *rows = [line.split("\t") for line in text.splitlines()]
    last_column = "category" if path.stem == "daily" else "familiarity"
    if header != ["word", "clue", last_column]:
        yield f"{path.name}: the header must be word, clue and {last_column}"
    for line, row in enumerate(rows, 2):
        if len(row) != 3 or not all(row):
            yield f"{path.name}:{line}: needs three cells"
        elif any(cell != clean(cell) for cell in row):
            yield f"{path.name}:{line}: not NFC, or has a stray space or invisible character"
        elif last_column == "familiarity" and row[2] not in ("1", "2", "3"):
            yield f"{path.name}:{line}: familiarity must be 1, 2 or 3"


def entry_faults(entry: Entry, lang: str) -> Iterator[str]:
    text, clue = entry.text, entry.clue or ""
    if not all(_is_won_from_hidden(text, lang, accents) for accents in ACCENTS):
        yield f"{text}: has a letter with no key"
    if len(clue) > LONGEST_CLUE:
        yield f"{text}: the clue has over {LONGEST_CLUE} characters"
    if found := leaks(text, clue, lang):
        yield f"{text}: the clue gives it away with {', '.join(found)}: {clue}"
    if is_blocked(text, lang) or is_blocked(clue, lang):
        yield f"{text}: blocked word: {clue}"
    if found := sorted(regional_words(lang).intersection(words_in(f"{text} {clue}".lower()))):
        yield f"{text}: vulgar in some country: {', '.join(found)}"


def repeats(entries: list[Entry], lang: str) -> Iterator[str]:
    keys_of = alphabet_of(lang).keys_of
    for texts in ([entry.text for entry in entries], [entry.clue or "" for entry in entries]):
        counts = Counter(map(keys_of, texts))
        yield from (f"{text}: comes twice" for text in texts if counts[keys_of(text)] > 1)


def pack_faults(lang: str, name: str) -> Iterator[str]:
    if len(pack(lang, name)) < SMALLEST_PACK:
        yield f"{name}: has under {SMALLEST_PACK} words"
    yield from (f"{name}: has no {level} word" for level in LEVELS if not pack(lang, name, level))


def faults(lang: str) -> list[str]:
    folder = LANGUAGES_FOLDER / lang
    daily_file = list(folder.glob("daily.tsv"))
    files = [*sorted(folder.glob("packs/*.tsv")), *daily_file]
    if unreadable := [fault for path in files for fault in file_faults(path)]:
        return unreadable
    days = schedule(lang) if daily_file else []
    entries = dict.fromkeys(packed(lang) + days)
    return [
        *(fault for entry in entries for fault in entry_faults(entry, lang)),
        *repeats(packed(lang), lang),
        *repeats(days, lang),
        *(fault for name in pack_names(lang) for fault in pack_faults(lang, name)),
    ]


def _is_won_from_hidden(text: str, lang: str, accents: str) -> bool:
    keys = alphabet_of(lang, accents).keys_of(text)
    if not keys:
        return False
    game = Game.new(text, lang, lives=1, accents=accents)
    starts_hidden = not words_in(game.view.pattern)
    for key in dict.fromkeys(keys):
        game = game.guess(key)
    return starts_hidden and game.view.status is Status.WON


def main() -> None:
    parser = argparse.ArgumentParser(description="Check a language's built-in words.")
    parser.add_argument("lang", choices=languages_with_words())
    found = faults(parser.parse_args().lang)
    print(*found, f"{len(found)} faults", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
