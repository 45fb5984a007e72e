"""Rebuild the solver's lexicons from outside word lists and the packs.

    python -m tools.build_lexicons [--cldr FOLDER] [LANG ...]

Run it after changing a pack or a block list. docs/solver.md says what to install first.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from hangman.engine.alphabet import LANGUAGES_FOLDER, alphabet_of, facts_of
from hangman.words import starter
from hangman.words.packs import languages_with_words
from tools import word_sources
from tools.blocklist import is_blocked
from tools.check_words import packed
from tools.grammar import grammar_of, words_in

SINGLE_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
WORD_LISTS = {"en": word_sources.scowl, "es": word_sources.wspanish}
"""The languages that have a ready list which may be shipped. The others' lists are gathered."""


def gather(lang: str, cldr: Path) -> list[str]:
    """Words from subtitles, emoji names and the game's own data, less names and misspellings."""
    grammar = grammar_of(lang)
    found = [
        *word_sources.subtitle_words(lang),
        *word_sources.emoji_words(cldr, lang),
        *(word for entry in packed(lang) for word in words_in(entry.clue or "")),
    ]
    if lang in starter.languages():
        found += [word for entry in starter.entries(lang, "en") for word in words_in(entry.text)]
    strict = alphabet_of(lang, "strict")
    small = {word.lower() for word in found if set(strict.spelling(word)) <= set(strict.keys)}
    # Hunspell refuses a name in small letters, which is how names are left out.
    kept = word_sources.well_spelled(small, grammar.dictionary)
    if grammar.nouns_have_capitals:
        kept |= word_sources.well_spelled(map(str.capitalize, small - kept), grammar.dictionary)
    # A word with no vowel is an abbreviation.
    vowels = set(facts_of(lang)["vowels"] + "Y")
    return sorted(word for word in kept if vowels.intersection(strict.spelling(word)))


def pack_entries(lang: str) -> list[str]:
    return [entry.text for entry in packed(lang)]


def merge(dictionary: Iterable[str], entries: list[str], lang: str) -> list[str]:
    """The sorted lexicon. Of spellings that differ only in case, it keeps the most trusted."""
    # A word that opens a saying has a capital that is not its own, so these come last.
    parts = sorted({word for entry in entries for word in SINGLE_WORD.findall(entry)}, reverse=True)
    kept: dict[str, str] = {}
    for text in [*entries, *dictionary, *parts]:
        text = unicodedata.normalize("NFC", text)
        if _is_word(text, lang) and not is_blocked(text, lang):
            kept.setdefault(alphabet_of(lang).spelling(text), text)
    return sorted(kept.values())


def _is_word(text: str, lang: str) -> bool:
    # Word lists hold every letter of the alphabet.
    if len(text) == 1:
        return text.lower() in grammar_of(lang).one_letter_words
    return bool(alphabet_of(lang).keys_of(text))


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the solver's lexicons.")
    parser.add_argument("langs", nargs="*", metavar="LANG", help="by default, all that have packs")
    parser.add_argument(
        "--cldr", type=Path, default=Path("node_modules"), help="holds cldr-annotations-full"
    )
    args = parser.parse_args()
    for lang in args.langs or languages_with_words():
        try:
            dictionary = WORD_LISTS[lang]() if lang in WORD_LISTS else gather(lang, args.cldr)
        except FileNotFoundError as error:
            sys.exit(f"{error.filename} is missing. docs/solver.md says what to install.")
        words = merge(dictionary, pack_entries(lang), lang)
        path = LANGUAGES_FOLDER / lang / "lexicon.txt"
        path.write_text("\n".join(words) + "\n", "utf-8", newline="\n")
        print(f"{lang}: {len(words):,} entries")


if __name__ == "__main__":
    main()
