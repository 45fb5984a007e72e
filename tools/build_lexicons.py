"""Rebuild the solver's lexicons from Debian's word lists and the packs.

Install the packages scowl and wspanish, then run `python -m tools.build_lexicons` after changing
a pack or a block list.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from hangman.engine.alphabet import alphabet_of
from hangman.words.lists import read_file
from hangman.words.packs import languages_with_words
from tools.blocklist import is_blocked

DATA = Path(__file__).parent.parent / "src" / "hangman" / "data" / "languages"
WORD_LEVELS = (10, 20, 35, 40, 50)
CONTRACTION_LEVELS = (10, 35, 40, 50)
SINGLE_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
ONE_LETTER_WORDS = {"en": "AI", "es": "AEOUY"}


def scowl(dictionaries: Path) -> list[str]:
    """American spellings and contractions, without names, abbreviations or possessives."""

    def read(kind: str, levels: Iterable[int]) -> list[str]:
        paths = [dictionaries / "scowl" / f"{kind}.{level}" for level in levels]
        return [word for path in paths for word in path.read_text("utf-8").split()]

    words = read("english-words", WORD_LEVELS) + read("american-words", WORD_LEVELS)
    contractions = read("english-contractions", CONTRACTION_LEVELS)
    return [word for word in words if "'" not in word] + contractions


def wspanish(dictionaries: Path) -> list[str]:
    return (dictionaries / "spanish").read_text("utf-8").split()


def pack_entries(lang: str) -> list[str]:
    packs = sorted((DATA / lang / "packs").glob("*.tsv"))
    return [entry.text for pack in packs for entry in read_file(pack, lang).entries]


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
    # SCOWL lists every letter of the alphabet.
    keys = alphabet_of(lang).keys_of(text)
    return bool(keys) and (len(text) > 1 or keys in ONE_LETTER_WORDS[lang])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dictionaries", type=Path, default=Path("/usr/share/dict"))
    folder = parser.parse_args().dictionaries
    try:
        sources = {"en": scowl(folder), "es": wspanish(folder)}
        lexicons = {
            lang: merge(sources[lang], pack_entries(lang), lang) for lang in languages_with_words()
        }
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Are scowl and wspanish installed?")
    for lang, words in lexicons.items():
        (DATA / lang / "lexicon.txt").write_text("\n".join(words) + "\n", "utf-8", newline="\n")
        print(f"{lang}: {len(words):,} entries")


if __name__ == "__main__":
    main()
