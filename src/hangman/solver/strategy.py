"""Decides what to go on: the listed answers that fit, the words of a phrase, or spelling alone."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import prod

from hangman.engine.alphabet import keyboard
from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status, View
from hangman.solver.board import Board
from hangman.solver.index import Fit, Index
from hangman.solver.lookahead import best_key
from hangman.solver.spelling import SpellingModel

REMEMBERED_CHOICES = 1024


class Strategy:
    def __init__(self, texts: Iterable[str], lang: str) -> None:
        keyboard(lang)
        self.lang = lang
        self.index = Index(texts, lang)
        # Openings are both the slowest positions and the ones that every player meets.
        self._best_key = lru_cache(maxsize=REMEMBERED_CHOICES)(best_key)

    def board(self, view: View, exact_accents: bool = True) -> Board:
        if view.lang != self.lang:
            raise HangmanError(
                Message(
                    "The solver’s language is “{solver}” and the game’s is “{game}”.",
                    solver=self.lang,
                    game=view.lang,
                )
            )
        return Board.of(view, exact_accents)

    def fits(self, view: View, exact_accents: bool = True) -> list[Fit]:
        """What fits a game in play: the whole answer if any does, else each unfinished word."""
        board = self.board(view, exact_accents)
        if view.status is not Status.PLAYING or all(view.cells):
            raise HangmanError(Message("This round is over."))
        if not board.untried:
            raise HangmanError(Message("There is no letter left to try."))
        whole = self.index.fit(board)
        if whole.members:
            return [whole]
        return [self.index.fit(board.part(span)) for span in board.open_spans()]

    def choose(self, fits: Sequence[Fit], lives: int) -> str:
        """The key to try next."""
        if len(fits) == 1 and fits[0].members:
            return self._best_key(fits[0], lives)
        chances = [self._chances(fit, len(fits)) for fit in fits]
        return min(fits[0].board.untried, key=lambda key: prod(1 - word[key] for word in chances))

    def _chances(self, fit: Fit, words: int) -> dict[str, float]:
        """How likely one of so many open words is to hold each untried key."""
        if not fit.members:
            return self._spelling.chances(fit.board, words)
        # One more than fit, since the word may be none of them.
        return {key: count / (fit.size + 1) for key, count in fit.counts().items()}

    @cached_property
    def _spelling(self) -> SpellingModel:
        return SpellingModel(self.index.texts(), self.lang)
