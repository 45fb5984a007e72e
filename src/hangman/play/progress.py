"""Where a player stands in each mode, beyond the round in play."""

from datetime import date
from typing import NamedTuple

from hangman.values.marks import MarkedWord
from hangman.words.entry import Entry


class Daily(NamedTuple):
    day: date
    streak: int


class Review(NamedTuple):
    due: int
    wait_seconds: float | None
    """Until the next word is due; None when there is nothing to review at all."""
    due_in: str | None = None
    """Another language, in which words are due."""


class Learn(NamedTuple):
    review: Review
    new_today: int
    """The new words still to come today."""
    unseen: int
    learned: int
    total: int
    keeps_lapsing: bool = False
    """Whether the word whose result is showing has been missed on many days."""

    @property
    def to_go_today(self) -> int:
        return self.review.due + self.new_today


PlayerNames = tuple[str | None, str | None]
"""None for a duel's player who gave no name."""


class DuelMatch(NamedTuple):
    names: PlayerNames
    points: tuple[tuple[str, int], ...] = ()
    """Each finished word, with who scored for it: player 1 or 2."""

    @property
    def scores(self) -> tuple[int, int]:
        scorers = [scorer for _, scorer in self.points]
        return scorers.count(1), scorers.count(2)


class Duel(NamedTuple):
    match: DuelMatch
    setter: int
    """Player 1 or 2: who chose this round's word or, between rounds, chooses the next."""
    earlier: tuple[DuelMatch, ...] = ()
    """Newest first."""


class Sitting(NamedTuple):
    """A player's way through some words that each come once, or through the practice after it."""

    ask: str
    total: int
    played: int
    results: tuple[MarkedWord, ...]
    """The words played so far. A test has none until its end."""
    number: int = 0
    """Tells it from the sittings before it."""
    nickname: str | None = None
    """That of a pupil in an assignment."""
    score: int | None = None
    """It stands in for the results of a finished test whose answers are still secret."""
    is_practice: bool = False
    is_practised: bool = False
    """Whether every word to study has since gone well in practice."""

    @property
    def good(self) -> int:
        """How many words were known or, where they were asked by letters, solved."""
        return self.score or len(self.results) - len(self.to_study)

    @property
    def to_study(self) -> tuple[Entry, ...]:
        return tuple(word.entry for word in self.results if not word.mark.is_good)

    @property
    def is_complete(self) -> bool:
        return (self.good if self.is_practice else self.played) >= self.total


Progress = Daily | Review | Learn | Duel | Sitting | None
