"""The solver: the key to try, the figures behind it, and the look back at a round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.game import REVEAL, WordsOrEntries, texts_of
from hangman.engine.view import Advice, Status, View, as_written
from hangman.solver.index import Fit, Index, Position
from hangman.solver.lookahead import best_key
from hangman.solver.spelling import SpellingModel

REMEMBERED_CHOICES = 1024
WEIGHT_OF_A_USE = 10
"""How much more a word weighs for each listed phrase that uses it, so that THE beats TIE."""
# How much more of the words a key must be in to count as much better than the guess.
MARGIN_AFTER_A_MISS = 0.25
MARGIN_AFTER_A_HIT = 0.5


class Solver:
    """Plays to win with the lives that are left, knowing a list of words and only the view.

    The same list and view always give the same key. Threads may share one solver.
    """

    def __init__(self, words: WordsOrEntries, lang: str = "en") -> None:
        self._texts = texts_of(words)
        self._lang = alphabet_of(lang).lang
        self._strategies: dict[Alphabet, Strategy] = {}

    def suggest(self, view: View) -> str:
        """An untried key, under the view's accent rule. The answer need not be in the list."""
        if view.lang != self._lang:
            raise HangmanError(
                Message(
                    "The solver’s language is “{solver}” and the game’s is “{game}”.",
                    solver=self._lang,
                    game=view.lang,
                )
            )
        if view.alphabet not in self._strategies:
            self._strategies[view.alphabet] = Strategy(self._texts, view.alphabet)
        return self._strategies[view.alphabet].advise(view).key


class Count(NamedTuple):
    """How many listed words fit before a move, and after it."""

    before: int
    after: int


class Step(NamedTuple):
    guess: str
    """A key, or a whole word with the board's spaces."""
    hit: bool
    was_bought: bool
    counts: tuple[Count, ...]
    """One for the whole answer, or one for each word of a phrase that the list lacks."""
    better: Advice | None
    """A letter of the answer that far more of the words held."""


class Strategy:
    """One list under one accent rule. It gives figures, for a front end to put into words."""

    def __init__(self, texts: Iterable[str], alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._index = Index(texts, alphabet)
        # Openings take the longest and every player meets them, so choices are remembered.
        self._best_key = lru_cache(maxsize=REMEMBERED_CHOICES)(best_key)

    def advise(self, view: View, exact_accents: bool = True) -> Advice:
        """The key to try, and why."""
        fits = self._fits(view, exact_accents)
        key = self._choose(view, fits)
        best = max(_backing(key, fits), key=lambda advice: advice.share)
        return best if best.containing else Advice(key, 0, 0)

    def fitting_words(self, view: View, exact_accents: bool = True) -> list[str]:
        """The listed words and phrases that fit the whole board, as the list wrote them."""
        return self._index.as_written(self._index.fit(Position.of(view, exact_accents)))

    def look_back(self, moves: Sequence[tuple[View, str, View]]) -> list[Step]:
        """What each move did, counted just as `advise` counted at the time."""
        return [self._step(*move, answer=moves[-1][2].answer) for move in moves]

    def _fits(self, view: View, exact_accents: bool = True) -> list[Fit]:
        """What fits a game in play: the whole answer if any does, else each of its words."""
        position = Position.of(view, exact_accents)
        if view.status is not Status.PLAYING or all(view.cells):
            raise HangmanError(Message("This round is over."))
        if not position.untried:
            raise HangmanError(Message("There is no letter left to try."))
        whole = self._index.fit(position)
        if whole.members:
            return [whole]
        return [self._index.fit(word) for word in position.words()]

    def _choose(self, view: View, fits: Sequence[Fit]) -> str:
        """The key to try next, given the view's `fits`."""
        first = fits[0]
        if first.members and first.position.cells == view.cells:
            return self._best_key(first, view.lives_left)
        unfinished = [fit for fit in fits if not all(fit.position.cells)]
        chances = [self._chances(fit, len(unfinished)) for fit in unfinished]
        # The key that is least likely to miss in every word.
        return min(first.position.untried, key=lambda key: prod(1 - word[key] for word in chances))

    def _chances(self, fit: Fit, open_words: int) -> dict[str, float]:
        """How likely one word of the answer is to hold each untried key."""
        if not fit.members:
            return self._spelling.chances(fit.position, open_words)
        # The total has one extra, since the word may be none of those that fit.
        counts, total = Counter(fit.counts()), fit.size + 1
        uses, index = self._words_of_phrases
        for word in index.fit(fit.position).words():
            weight = WEIGHT_OF_A_USE * uses[word]
            counts.update(dict.fromkeys(self._alphabet.keys_of(word), weight))
            total += weight
        return {key: counts[key] / total for key in fit.position.untried}

    @cached_property
    def _words_of_phrases(self) -> tuple[Counter[str], Index]:
        phrases = (self._alphabet.spelling(text) for text in self._index.texts() if " " in text)
        uses = Counter(word for phrase in phrases for word in phrase.split())
        return uses, Index(uses, self._alphabet)

    @cached_property
    def _spelling(self) -> SpellingModel:
        return SpellingModel(self._index.texts(), self._alphabet)

    def _step(self, before: View, move: str, after: View, answer: str | None) -> Step:
        fits = self._fits(before)
        now = Position.of(after)
        parts = [now] if fits[0].position.cells == before.cells else now.words()
        counts = tuple(
            Count(fit.size, self._index.fit(part).size)
            for fit, part in zip(fits, parts, strict=True)
        )
        guess, was_bought = move.removeprefix(REVEAL), move.startswith(REVEAL)
        hit = after.cells != before.cells
        better = None
        # Once no listed word fits, their odds are known to have been beside the point.
        if len(guess) == 1 and not was_bought and any(count.after for count in counts):
            # A letter that would have missed too is no lesson, however good its odds were.
            hits = before.alphabet.keys_of(answer) if answer else before.available
            better = _better(fits, guess, hits, MARGIN_AFTER_A_HIT if hit else MARGIN_AFTER_A_MISS)
        return Step(as_written(before, guess), hit, was_bought, counts, better)


def _backing(key: str, fits: Sequence[Fit]) -> list[Advice]:
    """The figures for a key: for the whole answer, or for each word of a phrase."""
    return [
        Advice(key, fit.size, fit.holding(key), number if len(fits) > 1 else None)
        for number, fit in enumerate(fits, 1)
    ]


def _better(fits: Sequence[Fit], guess: str, hits: str, margin: float) -> Advice | None:
    # With one word left, every letter of it is in "100%", which teaches nothing.
    options = [
        advice
        for key in fits[0].position.untried
        if key in hits
        for advice in _backing(key, fits)
        if advice.fitting > 1
    ]
    best = max(options, key=lambda advice: advice.share, default=None)
    share_of_guess = max(advice.share for advice in _backing(guess, fits))
    return best if best and best.share - share_of_guess >= margin else None
