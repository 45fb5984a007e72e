"""The solver's reasons, as figures for a front end to put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.view import View, is_letter
from hangman.solver.index import Fit
from hangman.solver.position import Position
from hangman.solver.solver import Solver, strategy_for
from hangman.solver.strategy import Strategy

# How much more of the words a key must be in to count as much better than the guess.
MARGIN_AFTER_A_MISS = 0.25
MARGIN_AFTER_A_HIT = 0.5


class Advice(NamedTuple):
    """A key and the words that back it: 0 of 0 when only spelling patterns do."""

    key: str
    fitting: int
    """The words that fit; in a phrase not known whole, its word that best backs the key."""
    containing: int


class Step(NamedTuple):
    """What one guess did."""

    guess: str
    hit: bool
    before: int
    after: int
    share: float
    """The part of the `before` words that held the guess, from 0 to 1."""
    better: Advice | None
    """A letter of the answer that far more of the words held."""


def advise(solver: Solver, view: View, *, exact_accents: bool = True) -> Advice:
    """The key that the solver would try, and why."""
    strategy = strategy_for(solver, view)
    fits = strategy.fits(view, exact_accents)
    key = strategy.choose(view, fits)
    return _best_backed([Advice(key, fit.size, fit.holding(key)) for fit in fits])


def fitting_words(solver: Solver, view: View, *, exact_accents: bool = True) -> list[str]:
    """The listed words and phrases that fit the whole board, as the list wrote them."""
    strategy = strategy_for(solver, view)
    return strategy.index.as_written(strategy.index.fit(Position.of(view, exact_accents)))


def look_back(solver: Solver, guesses: Sequence[tuple[View, str, View]]) -> list[Step]:
    """How each guess, given between the views before and after it, narrowed the words.

    The answer counts as a word that fits, listed or not, so counts fall to 1 and never to 0. For
    a phrase they add up the words that fit each of its unfinished words.
    """
    if not guesses:
        return []
    review = _Review(
        strategy_for(solver, guesses[0][0]), first=guesses[0][0], answer=guesses[-1][2].answer
    )
    return [review.step(*guess) for guess in guesses]


class _Slot(NamedTuple):
    """What may stand in one stretch of the board."""

    span: slice
    listed: Fit
    unlisted: str
    """The keys of what did stand there, if the list lacks it."""

    @property
    def size(self) -> int:
        return self.listed.size + bool(self.unlisted)

    def holding(self, key: str) -> int:
        return self.listed.holding(key) + (key in self.unlisted)


class _Review:
    def __init__(self, strategy: Strategy, first: View, answer: str | None) -> None:
        self._strategy = strategy
        self._answer = answer or ""
        # One way of counting serves the whole round, so that counts only fall. A lexicon has few
        # phrases of any one shape, and "1 fits" from the first guess on would teach nothing.
        position = Position.of(first)
        by_word = sum(
            strategy.index.fit(position.part(span)).size for span in position.open_spans()
        )
        self._word_by_word = by_word > strategy.index.fit(position).size

    def step(self, before: View, guess: str, after: View) -> Step:
        slots = self._slots(before)
        keys = before.alphabet.keys_of(guess)
        hit = after.cells != before.cells
        size = _total(slots)
        if len(keys) == 1:
            share = sum(slot.holding(keys) for slot in slots) / size
            better = self._better(slots, keys, hit)
        else:
            share, better = self._naming(slots, keys, before) / size, None
        return Step(guess, hit, size, _total(self._slots(after)), share, better)

    def _slots(self, view: View) -> list[_Slot]:
        position = Position.of(view)
        spans = position.open_spans() if self._word_by_word else [slice(0, len(position.cells))]
        return [self._slot(position, span) for span in spans]

    def _slot(self, position: Position, span: slice) -> _Slot:
        fit = self._strategy.index.fit(position.part(span))
        truth = self._answer[span]
        return _Slot(
            span, fit, "" if truth in fit.shelf.words else position.alphabet.keys_of(truth)
        )

    def _naming(self, slots: list[_Slot], keys: str, view: View) -> int:
        """How many of the counted words a whole-word guess named."""
        named = 0
        for slot in slots:
            start = _letters(view, slice(0, slot.span.start))
            word = keys[start : start + _letters(view, slot.span)]
            position, shelf, members = slot.listed
            named += (members & shelf.spelled_by(word, position)).bit_count()
            named += word == slot.unlisted
        return named

    def _better(self, slots: list[_Slot], guess: str, hit: bool) -> Advice | None:
        slots = [slot for slot in slots if slot.listed.members]
        if not slots:
            return None

        def backing(key: str) -> Advice:
            return _best_backed([Advice(key, slot.size, slot.holding(key)) for slot in slots])

        position = slots[0].listed.position
        # A letter that would have missed too is no lesson, however good its odds were.
        hits = position.alphabet.keys_of(self._answer) or position.untried
        best = max((backing(key) for key in position.untried if key in hits), key=_share)
        margin = MARGIN_AFTER_A_HIT if hit else MARGIN_AFTER_A_MISS
        return best if _share(best) - _share(backing(guess)) >= margin else None


def _letters(view: View, span: slice) -> int:
    return sum(is_letter(cell, view.alphabet) for cell in view.cells[span])


def _total(slots: list[_Slot]) -> int:
    return max(1, sum(slot.size for slot in slots))


def _share(advice: Advice) -> float:
    return advice.containing / max(1, advice.fitting)


def _best_backed(options: list[Advice]) -> Advice:
    best = max(options, key=_share)
    return best if best.containing else Advice(best.key, 0, 0)
