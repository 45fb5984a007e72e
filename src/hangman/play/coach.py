"""Puts questions to the solver, which is loaded with its lexicon only when first asked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from hangman.engine.view import View

if TYPE_CHECKING:
    from hangman.solver.coach import Advice, Step
    from hangman.solver.solver import Solver

T = TypeVar("T")


class Coach:
    def advise(self, view: View, *, exact_accents: bool = True) -> Advice:
        """Accents are not exact in a position that a person typed."""
        return self.run(_advise, view, exact_accents)

    def fitting_words(self, view: View) -> list[str]:
        return self.run(_fitting_words, view)

    def recap(self, guesses: Sequence[tuple[View, str, View]]) -> list[Step]:
        return self.run(_recap, guesses) if guesses else []

    def run(self, question: Callable[..., T], *about: object) -> T:
        """Thinks in this thread. A server overrides this, so that nobody else has to wait."""
        return question(*about)


def _advise(view: View, exact_accents: bool) -> Advice:
    from hangman.solver.coach import advise

    return advise(_solver(view.lang), view, exact_accents=exact_accents)


def _fitting_words(view: View) -> list[str]:
    from hangman.solver.coach import fitting_words

    return fitting_words(_solver(view.lang), view, exact_accents=False)


def _recap(guesses: Sequence[tuple[View, str, View]]) -> list[Step]:
    from hangman.solver.coach import recap

    return recap(_solver(guesses[0][0].lang), guesses)


@cache
def _solver(lang: str) -> Solver:
    from hangman.solver.solver import Solver
    from hangman.words.lexicon import lexicon

    return Solver(lexicon(lang), lang)
