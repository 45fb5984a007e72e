"""Guesses at a word that is not in the list, from how the listed words are spelled."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest

from hangman.engine.alphabet import key_of
from hangman.solver.board import Board

CONTEXT = 4
BEAM = 150
DISCOUNT = 0.85
STEM_DISCOUNT = 0.85
GAP = " "

# Commonest first. They are all that an empty list has to go on.
LETTERS_BY_USE = {"en": "ESIARNTOLCDUGPMHBYFVKWZXJQ", "es": "AEORINCTLSDUMPBGHFVZJQÑYXKW"}

Odds = dict[str, float]


class SpellingModel:
    def __init__(self, texts: Iterable[str], lang: str) -> None:
        self._lang = lang
        text = GAP.join(texts).upper()
        text = text.translate({ord(char): key_of(char, lang) or GAP for char in set(text)})
        self._words = sorted(dict.fromkeys(text.split()))
        text = (GAP * CONTEXT).join(["", *self._words, ""])
        self._followers: dict[str, dict[str, int]] = defaultdict(dict)
        grams = Counter(text[start : start + CONTEXT + 1] for start in range(len(text) - CONTEXT))
        for _ in range(CONTEXT + 1):
            for gram, count in grams.items():
                self._followers[gram[:-1]][gram[-1]] = count
            grams = Counter(gram[1:] for gram in grams)
        weights = {key: 0.87**rank for rank, key in enumerate(GAP + LETTERS_BY_USE[lang])}
        self._prior = {key: weight / sum(weights.values()) for key, weight in weights.items()}
        self._after = lru_cache(maxsize=8192)(self._odds_after)

    def chances(self, board: Board) -> Odds:
        shown = [
            board.untried if cell is None else key_of(cell, self._lang) for cell in board.cells
        ]
        beam = [(1.0, GAP * CONTEXT)]
        for keys in [*filter(None, shown), GAP]:
            grown = []
            for weight, start in beam:
                odds = self._after(start[-CONTEXT:])
                grown += [(weight * odds[key], start + key) for key in keys]
            beam = nlargest(BEAM, grown)
        total = sum(weight for weight, _ in beam)
        return {key: sum(w for w, word in beam if key in word) / total for key in board.untried}

    def _odds_after(self, context: str) -> Odds:
        shorter = self._after(context[1:]) if context else self._prior
        seen = self._followers.get(context)
        if not seen:
            return shorter
        total = sum(seen.values())
        spare = DISCOUNT * len(seen) / total
        odds = {key: spare * chance for key, chance in shorter.items()}
        for key, count in seen.items():
            odds[key] += (count - DISCOUNT) / total
        return odds
