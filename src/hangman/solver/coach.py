"""The solver's reasons, as figures for a front end to put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.view import View
from hangman.solver.index import Fit, Position
from hangman.solver.solver import Solver, strategy_for


class Advice(NamedTuple):
    """A key and the words that back it: 0 of 0 when only spelling patterns do."""

    key: str
    fitting: int
    containing: int
    word_number: int | None = None
    """For a phrase that is judged word by word, the word that the figures are about, from 1."""

    @property
    def share(self) -> float:
        return self.containing / max(1, self.fitting)


def advise(solver: Solver, view: View, *, exact_accents: bool = True) -> Advice:
    """The key that the solver would try, and why."""
    strategy = strategy_for(solver, view)
    fits = strategy.fits(view, exact_accents)
    key = strategy.choose(view, fits)
    best = max(backing(key, fits), key=lambda advice: advice.share)
    return best if best.containing else Advice(key, 0, 0)


def backing(key: str, fits: Sequence[Fit]) -> list[Advice]:
    """The figures for a key: for the whole answer, or for each word of a phrase."""
    return [
        Advice(key, fit.size, fit.holding(key), number if len(fits) > 1 else None)
        for number, fit in enumerate(fits, 1)
    ]


def fitting_words(solver: Solver, view: View, *, exact_accents: bool = True) -> list[str]:
    """The listed words and phrases that fit the whole board, as the list wrote them."""
    index = strategy_for(solver, view).index
    return index.as_written(index.fit(Position.of(view, exact_accents)))
