"""What a front end is given to draw. Nothing here gives the answer away before the end."""

from __future__ import annotations

from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from hangman.engine.errors import Message
from hangman.engine.view import Status, View
from hangman.words.entry import Entry

if TYPE_CHECKING:
    from hangman.solver.coach import Advice


class Hint(StrEnum):
    CLUE = "clue"
    COACH = "coach"
    REVEAL = "reveal"


class Board(NamedTuple):
    round_id: int
    view: View
    category: str | None
    clue: str | None
    """None until it is asked for or the round is over."""
    hints_offered: tuple[Hint, ...]
    hints_used: tuple[Hint, ...]
    trail: tuple[bool | None, ...]
    """Each move: True for a hit, False for a miss, None for a letter that was bought."""

    @property
    def letters_bought(self) -> int:
        return self.hints_used.count(Hint.REVEAL)

    @property
    def is_over(self) -> bool:
        return self.view.status is not Status.PLAYING


class Daily(NamedTuple):
    day: date
    streak: int


class Review(NamedTuple):
    due: int
    wait_seconds: float | None
    """Until the next word is due; None when there is nothing to review at all."""
    due_in: str | None = None
    """Another language, in which words are due."""


class Duel(NamedTuple):
    scores: tuple[int, int]
    setter: int
    """Player 1 or 2: who chose this round's word or, between rounds, chooses the next."""


class Lesson(NamedTuple):
    """A pupil's way through a class set."""

    name: str
    nickname: str | None
    """None until the pupil has joined."""
    played: int
    won: int
    total: int
    to_study: tuple[Entry, ...]
    theme: str


Progress = Daily | Review | Duel | Lesson | None


class Scene(NamedTuple):
    mode: str
    """One of `options.MODES`, "challenge" or "class"."""
    board: Board | None
    """None when there is no word to play; `progress` says why."""
    progress: Progress
    has_next: bool
    """Whether there is anything to go on to after this round."""
    can_abandon: bool
    notices: tuple[Message, ...]

    @property
    def awaits_word(self) -> bool:
        return self.board is None and isinstance(self.progress, Duel)

    @property
    def awaits_nickname(self) -> bool:
        return isinstance(self.progress, Lesson) and self.progress.nickname is None


class Guessed(NamedTuple):
    guess: str
    positions: tuple[int, ...]
    """The letters that it uncovered, counted from 1; none for a miss."""
    was_bought: bool = False


class Clued(NamedTuple):
    clue: str


class Advised(NamedTuple):
    advice: Advice


Outcome = Guessed | Clued | Advised
