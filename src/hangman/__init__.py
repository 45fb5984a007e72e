"""Hangman in English and Spanish. These names are the whole public interface."""

from hangman.engine.errors import HangmanError, InvalidGuess, RepeatedGuess
from hangman.engine.game import Game
from hangman.engine.view import Status

__all__ = ["Game", "HangmanError", "InvalidGuess", "RepeatedGuess", "Status"]
