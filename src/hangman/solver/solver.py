"""The solver's public face."""

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import View
from hangman.engine.word_input import WordsOrEntries, texts_of
from hangman.solver.strategy import Strategy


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
        strategy = strategy_for(self, view)
        return strategy.choose(view, strategy.fits(view))


def strategy_for(solver: Solver, view: View) -> Strategy:
    """The strategy for a view's accent rule. It stays off the class, whose names are public."""
    if view.lang != solver._lang:
        raise HangmanError(
            Message(
                "The solver’s language is “{solver}” and the game’s is “{game}”.",
                solver=solver._lang,
                game=view.lang,
            )
        )
    if view.alphabet not in solver._strategies:
        solver._strategies[view.alphabet] = Strategy(solver._texts, view.alphabet)
    return solver._strategies[view.alphabet]
