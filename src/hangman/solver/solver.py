"""The solver's public face."""

from hangman.engine.texts import Words, texts_of
from hangman.engine.view import View
from hangman.solver.strategy import Strategy


class Solver:
    """Plays to win with the lives that are left, knowing a list of words and only the view.

    The same list and view always give the same key. Threads may share one solver.
    """

    def __init__(self, words: Words, lang: str = "en") -> None:
        self._strategy = Strategy(texts_of(words), lang)

    def suggest(self, view: View) -> str:
        """An untried key. The answer need not be in the list."""
        return self._strategy.choose(view, self._strategy.fits(view))


def strategy_of(solver: Solver) -> Strategy:
    """For the coach. It stays off the class, whose names are public."""
    return solver._strategy
