"""The words that Hangman never ships, as listed in tools/wordlists/LANG/.

blocked.txt has one lower-case entry a line, and `#` starts a comment. An entry matches a whole
word, accents and all; with a trailing `*` it matches any word that begins so. allowed.txt has the
exact words that are fine nonetheless.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

WORDLISTS = Path(__file__).parent / "wordlists"
_WORD = re.compile(r"[^\W\d_]+")


class BlockList(NamedTuple):
    words: frozenset[str]
    beginnings: tuple[str, ...]
    phrases: tuple[str, ...]
    """Entries of several words, between spaces; one that ended in `*` has no space after it."""
    allowed: frozenset[str]

    @classmethod
    def read(cls, folder: Path) -> "BlockList":
        words, beginnings, phrases = set(), [], []
        for entry in _entries(folder / "blocked.txt"):
            plain, open_ended = _plain(entry), entry.endswith("*")
            if " " in plain:
                phrases.append(f" {plain}" if open_ended else f" {plain} ")
            elif open_ended:
                beginnings.append(plain)
            else:
                words.add(plain)
        allowed = frozenset(map(_plain, _entries(folder / "allowed.txt")))
        return cls(frozenset(words), tuple(beginnings), tuple(phrases), allowed)

    def blocks(self, text: str) -> bool:
        plain = _plain(text)
        if plain in self.allowed:
            return False
        return any(phrase in f" {plain} " for phrase in self.phrases) or any(
            word in self.words or word.startswith(self.beginnings)
            for word in plain.split()
            if word not in self.allowed
        )


def is_blocked(word: str, lang: str) -> bool:
    """Whether a word, or any word of a phrase or clue, is blocked. Case does not matter."""
    return _block_list(lang).blocks(word)


@cache
def regional_words(lang: str) -> frozenset[str]:
    """Words that are everyday in one country and vulgar in another. Not every language has any."""
    path = WORDLISTS / lang / "regional.txt"
    return frozenset(_entries(path) if path.exists() else ())


@cache
def _block_list(lang: str) -> BlockList:
    return BlockList.read(WORDLISTS / lang)


def _entries(path: Path) -> list[str]:
    lines = path.read_text("utf-8").splitlines()
    return [entry for line in lines if (entry := line.partition("#")[0].strip())]


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(unicodedata.normalize("NFC", text).lower()))
