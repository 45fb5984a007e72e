"""What each move of a round did, counted just as the coach counted at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.game import REVEAL
from hangman.engine.view import View, as_written
from hangman.solver.coach import Advice, backing
from hangman.solver.index import Fit, Position
from hangman.solver.solver import Solver, strategy_for

# How much more of the words a key must be in to count as much better than the guess.
MARGIN_AFTER_A_MISS = 0.25
MARGIN_AFTER_A_HIT = 0.5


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


def look_back(solver: Solver, moves: Sequence[tuple[View, str, View]]) -> list[Step]:
    """One step for each move, which comes between the views before and after it."""
    answer = moves[-1][2].answer if moves else None
    return [_step(solver, before, move, after, answer) for before, move, after in moves]


def _step(solver: Solver, before: View, move: str, after: View, answer: str | None) -> Step:
    strategy = strategy_for(solver, before)
    fits = strategy.fits(before)
    now = Position.of(after)
    parts = [now] if fits[0].position.cells == before.cells else now.words()
    counts = tuple(
        Count(fit.size, strategy.index.fit(part).size)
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


def _better(fits: Sequence[Fit], guess: str, hits: str, margin: float) -> Advice | None:
    # With one word left, every letter of it is in "100%", which teaches nothing.
    options = [
        advice
        for key in fits[0].position.untried
        if key in hits
        for advice in backing(key, fits)
        if advice.fitting > 1
    ]
    best = max(options, key=lambda advice: advice.share, default=None)
    share_of_guess = max(advice.share for advice in backing(guess, fits))
    return best if best and best.share - share_of_guess >= margin else None
