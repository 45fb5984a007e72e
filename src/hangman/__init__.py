"""Hangman. These names are the whole public interface."""

from typing import TYPE_CHECKING

from hangman.engine.errors import HangmanError, InvalidGuess, RepeatedGuess
from hangman.engine.game import Game
from hangman.engine.view import Status

__all__ = [
    "Game",
    "HangmanError",
    "InvalidGuess",
    "RepeatedGuess",
    "Solver",
    "Status",
    "load_words",
]

if TYPE_CHECKING:
    from hangman.importing.lists import load_words
    from hangman.solver.solver import Solver
else:

    def __getattr__(name: str) -> object:
        # Imported on first use, so that starting a game does not pay for them.
        if name == "load_words":
            from hangman.importing.lists import load_words

            return load_words
        if name == "Solver":
            from hangman.solver.solver import Solver

            return Solver
        raise AttributeError(f"module 'hangman' has no attribute {name!r}")
