"""The solver's public face."""

from collections.abc import Iterable
from typing import Protocol

from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import View
from hangman.solver.strategy import Strategy


class HasText(Protocol):
    @property
    def text(self) -> str: ...


class Solver:
    """Plays to win with the lives that are left, knowing a list of words and only the view.

    The same list and view always give the same key. Threads may share one solver.
    """

    def __init__(self, words: Iterable[str | HasText], lang: str = "en") -> None:
        if isinstance(words, str) or not isinstance(words, Iterable):
            raise _not_a_list(words)
        self._strategy = Strategy(map(_text, words), lang)

    def suggest(self, view: View) -> str:
        """An untried key. The answer need not be in the list."""
        return self._strategy.choose(view, self._strategy.fits(view))


def strategy_of(solver: Solver) -> Strategy:
    """For the coach. It stays off the class, whose names are public."""
    return solver._strategy


def _text(word: str | HasText) -> str:
    text = word if isinstance(word, str) else getattr(word, "text", None)
    if not isinstance(text, str):
        raise _not_a_list(word)
    return text


def _not_a_list(found: object) -> HangmanError:
    return HangmanError(
        Message("The solver needs a list of words, and found {found}.", found=repr(found))
    )
