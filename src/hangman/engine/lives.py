"""How many mistakes a round allows."""

from typing import Literal

from hangman.engine.errors import HangmanError, Message

Lives = int | Literal["auto"]

MOST_LIVES = 12


def count_lives(lives: Lives, letters: int) -> int:
    """The number of lives for a word of so many letters."""
    if lives == "auto":
        return 4 if letters <= 4 else 8 if letters >= 8 else 6
    if type(lives) is not int or not 1 <= lives <= MOST_LIVES:
        raise HangmanError(
            Message(
                "Lives must be a number from 1 to {most}, or “auto”, not “{lives}”.",
                most=MOST_LIVES,
                lives=lives,
            )
        )
    return lives
