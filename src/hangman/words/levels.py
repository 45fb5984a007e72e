"""How hard a word is for a person. docs/built-in-words.md explains and checks the model."""

from bisect import bisect
from math import log2

from hangman.engine.alphabet import keyboard, keys_of

LEVELS = ("easy", "medium", "hard")

# The keys from most to least common, by the number of built-in words that hold them.
COMMONEST_FIRST = {
    "en": "EARTOINLSCPUHDMGBYWKFVXZJQ",
    "es": "AOERILNTCSMUPDBGVFHJZÑQYXKW",
}

# The difficulties that cut the built-in words into thirds. They are fixed, so that adding a word
# never changes another's level.
_CUTS = {"en": (0.0, 1.0), "es": (0.0, 1.0)}


def difficulty(text: str, lang: str, familiarity: int) -> float:
    """Higher for fewer distinct letters, rarer letters and a less familiar word."""
    keys = set(keys_of(text, lang))
    rarity = sum(map(COMMONEST_FIRST[lang].index, keys)) / len(keys) / len(keyboard(lang))
    return 5 * rarity - log2(len(keys)) + 0.25 * familiarity


def level_of(text: str, lang: str, familiarity: int = 2) -> str:
    return LEVELS[bisect(_CUTS[lang], difficulty(text, lang, familiarity))]
