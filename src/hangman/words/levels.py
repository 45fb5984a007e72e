"""How hard a word is for a person. docs/built-in-words.md explains and checks the model."""

from bisect import bisect
from math import log2

from hangman.engine.alphabet import keys_of

LEVELS = ("easy", "medium", "hard")

# These numbers are fixed, not worked out from the packs, so that adding a word never changes
# another's level and a teacher's list is rated without opening a pack.

# The keys from most to least common, by the number of built-in words that hold them.
_COMMONEST_FIRST = {
    "en": "EAROITNLSCUHPDMGBYKWFVZJXQ",
    "es": "AOREINLCTSUMDPBGVHFJZÑQYXKW",
}

# The difficulties that cut the built-in words into thirds.
_CUTS = {"en": (0.455, 1.215), "es": (0.075, 0.675)}

# Halving the number of distinct letters adds 1 to the difficulty; the weights are on that scale.
_RARITY_WEIGHT = 0.4
_FAMILIARITY_WEIGHT = 0.25


def difficulty(text: str, lang: str, familiarity: int) -> float:
    """Higher for fewer distinct letters, rarer letters and a less familiar word."""
    keys = set(keys_of(text, lang))
    rarity = sum(map(_COMMONEST_FIRST[lang].index, keys)) / len(keys)
    return _RARITY_WEIGHT * rarity + _FAMILIARITY_WEIGHT * familiarity - log2(len(keys))


def level_of(text: str, lang: str, familiarity: int = 2) -> str:
    """A word from somebody's own list has no familiarity label, so it gets the middle one."""
    return LEVELS[bisect(_CUTS[lang], difficulty(text, lang, familiarity))]
