"""How hard a word is for a person. docs/built-in-words.md explains the rules."""

from bisect import bisect
from math import log2

from hangman.engine.alphabet import alphabet_of
from hangman.engine.languages import facts_of

LEVELS = ("easy", "medium", "hard")

# Halving the number of distinct letters adds 1 to the difficulty; the weight is on that scale.
_RARITY_WEIGHT = 0.4


def level_of(text: str, lang: str, familiarity: int = 2) -> str:
    """The level of a word from somebody's own list, by its letters alone."""
    alphabet = alphabet_of(lang)
    cuts = [float(cut) for cut in facts_of(lang)["level cuts"].split()]
    score = difficulty(alphabet.keys_of(text), alphabet.commonest) + 0.25 * (familiarity - 2)
    return LEVELS[bisect(cuts, score)]


def difficulty(keys: str, commonest: str) -> float:
    """Higher for a word with fewer distinct keys, and with rarer ones."""
    distinct = set(keys)
    rarity = sum(map(commonest.index, distinct)) / len(distinct)
    return _RARITY_WEIGHT * rarity - log2(len(distinct))
