"""How hard a word is for a person. docs/built-in-words.md explains the rules."""

from bisect import bisect
from functools import cache
from math import log2

from hangman.engine.alphabet import alphabet_of
from hangman.engine.languages import facts_of

LEVELS = ("easy", "medium", "hard")

# Halving the number of distinct letters adds 1 to the difficulty; the weight is on that scale.
_RARITY_WEIGHT = 0.4


def built_in_level(text: str, lang: str, familiarity: int) -> str:
    """Easy if a young child knows the word. Hard if it is less familiar or has a rare letter."""
    if familiarity == 2 and not rare_keys(lang).isdisjoint(alphabet_of(lang).keys_of(text)):
        return "hard"
    return LEVELS[familiarity - 1]


@cache
def rare_keys(lang: str) -> frozenset[str]:
    """The rarest third of the keyboard."""
    commonest = alphabet_of(lang).commonest
    return frozenset(commonest[-(len(commonest) // 3) :])


def level_of(text: str, lang: str) -> str:
    """The level of a word from somebody's own list, which only its letters can tell."""
    alphabet = alphabet_of(lang)
    cuts = [float(cut) for cut in facts_of(lang)["level cuts"].split()]
    return LEVELS[bisect(cuts, difficulty(alphabet.keys_of(text), alphabet.commonest))]


def difficulty(keys: str, commonest: str) -> float:
    """Higher for a word with fewer distinct keys, and with rarer ones."""
    distinct = set(keys)
    if not distinct:  # a damaged entry
        return 0
    rarity = sum(map(commonest.index, distinct)) / len(distinct)
    return _RARITY_WEIGHT * rarity - log2(len(distinct))
