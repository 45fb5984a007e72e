"""Questions for the solver, which is loaded with its lexicon only when first asked.

These are plain functions of plain values, so a server can run them in another process.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from hangman.engine.alphabet import Alphabet
from hangman.engine.view import Advice, View
from hangman.words.packs import lexicon

if TYPE_CHECKING:
    from hangman.solver.solver import Step, Strategy


def advise(view: View, exact_accents: bool = True) -> Advice:
    """The key to try. Accents are not exact in a position that a person typed."""
    return _strategy(view.alphabet).advise(view, exact_accents)


def fitting_words(view: View) -> list[str]:
    """The known words that fit a position that a person typed."""
    return _strategy(view.alphabet).fitting_words(view, exact_accents=False)


def look_back(moves: Sequence[tuple[View, str, View]]) -> list[Step]:
    """What each move did. A move comes between the views before and after it."""
    return _strategy(moves[0][0].alphabet).look_back(moves) if moves else []


@cache
def _strategy(alphabet: Alphabet) -> Strategy:
    from hangman.solver.solver import Strategy

    return Strategy(lexicon(alphabet.lang), alphabet)
