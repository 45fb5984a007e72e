"""How well a word went."""

from enum import StrEnum
from typing import NamedTuple

from hangman.words.entry import Entry


class Mark(StrEnum):
    KNOWN = "known"
    """Written rightly at the first try, with no help but the clue or hearing the word."""
    SOLVED = "solved"
    """Won as hangman, with no hint and at most one miss. That says nothing of its spelling."""
    HELPED = "helped"
    """Any other win."""
    LOST = "lost"

    @property
    def is_good(self) -> bool:
        """The best that the way of asking allows, so that the word needs no practice."""
        return self in (Mark.KNOWN, Mark.SOLVED)


class Cue(StrEnum):
    """How a word that was to be written was given, other than by its clue."""

    HEARD = "heard"
    COVERED = "covered"
    """It was shown and then covered."""


class MarkedWord(NamedTuple):
    entry: Entry
    mark: Mark
    attempt: str | None = None
    """The first written answer, where there was one."""
    cue: Cue | None = None
