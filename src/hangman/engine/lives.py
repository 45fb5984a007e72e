"""How many mistakes a round allows."""

from typing import Literal

from hangman.engine.errors import HangmanError, Message

Lives = int | Literal["auto"]

MOST_LIVES = 12


def check_lives(lives: object) -> Lives:
    if lives == "auto":
        return "auto"
    if type(lives) is int and 1 <= lives <= MOST_LIVES:
        return lives
    raise HangmanError(
        Message(
            "Lives must be a number from 1 to {most}, or “auto”, not “{lives}”.",
            most=MOST_LIVES,
            lives=lives,
        )
    )


def count_lives(lives: Lives, letters: int) -> int:
    """The number of lives for a word of so many letters."""
    lives = check_lives(lives)
    if lives == "auto":
        return 4 if letters <= 4 else 8 if letters >= 8 else 6
    return lives
