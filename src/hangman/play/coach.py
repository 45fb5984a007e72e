"""Questions for the solver, which is loaded with its lexicon only when first asked.

These are plain functions of plain values, so a server can run them in another process.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from hangman.engine.view import Advice, View

if TYPE_CHECKING:
    from hangman.solver.solver import Solver, Step


def advise(view: View, exact_accents: bool = True) -> Advice:
    """The key to try. Accents are not exact in a position that a person typed."""
    from hangman.solver import solver

    return solver.advise(_solver(view.lang), view, exact_accents=exact_accents)


def fitting_words(view: View) -> list[str]:
    """The known words that fit a position that a person typed."""
    from hangman.solver import solver

    return solver.fitting_words(_solver(view.lang), view, exact_accents=False)


def look_back(moves: Sequence[tuple[View, str, View]]) -> list[Step]:
    """What each move did. A move comes between the views before and after it."""
    from hangman.solver.solver import look_back

    return look_back(_solver(moves[0][0].lang), moves) if moves else []


@cache
def _solver(lang: str) -> Solver:
    from hangman.solver.solver import Solver
    from hangman.words.packs import lexicon

    return Solver(lexicon(lang), lang)
