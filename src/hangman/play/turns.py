"""Teams that take turns at one word, whether it is from a list or somebody typed it.

A hit scores and keeps the turn, a miss passes it, and the team that finishes the word earns a
bonus.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status, View
from hangman.play.activity import POLICIES
from hangman.play.live_round import LiveRound, outcome_of
from hangman.play.scene import Board, Guessed
from hangman.words.entry import LONGEST_NICKNAME, Entry, clean, fold

MOST_TEAMS = 6
LETTER_POINTS = 10
"""For each blank that a guess fills, so naming the word early loses nothing."""
BONUS = 50


class TeamRound(NamedTuple):
    """A word on a shared board, and how the teams stand."""

    live: LiveRound
    team: int
    """Whose turn it is. Once the word is won, who solved it."""
    scores: tuple[int, ...]
    """With the points of earlier words. It is empty where nobody keeps score."""
    guessed: Guessed | None = None
    """What the last guess did."""

    @classmethod
    def opening(cls, live: LiveRound, words_before: int, scores: tuple[int, ...]) -> "TeamRound":
        """The teams open the words in turn. Any moves that the round has are played."""
        played = cls(live, words_before % (len(scores) or 1), scores)
        for before, move, after in live.moves_played():
            played = played._after(outcome_of(move, before, after), after)
        return played

    @property
    def entry(self) -> Entry:
        return self.live.round.entry

    @property
    def board(self) -> Board:
        return self.live.board(POLICIES["shown"])

    @property
    def view(self) -> View:
        return self.board.view

    def guess(self, text: str) -> "TeamRound":
        live, guessed = self.live.guess(text, now=0)
        return self._replace(live=live)._after(guessed, live.game.view)

    def _after(self, guessed: Guessed, view: View) -> "TeamRound":
        points = LETTER_POINTS * len(guessed.positions) + BONUS * (view.status is Status.WON)
        team = self.team if points else (self.team + 1) % (len(self.scores) or 1)
        return TeamRound(self.live, team, scored(self.scores, self.team, points), guessed)


def scored(scores: tuple[int, ...], team: int, points: int) -> tuple[int, ...]:
    return tuple(score + points * (each == team) for each, score in enumerate(scores))


def places(scores: Sequence[int]) -> list[int]:
    """Equal scores share a place, and the next is left out: 1, 1, 3."""
    return [1 + sum(other > score for other in scores) for score in scores]


def check_teams(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MOST_TEAMS:
        raise HangmanError(Message("A game has 1 to {most} teams.", most=MOST_TEAMS))
    if not all(1 <= len(clean(name)) <= len(name) <= LONGEST_NICKNAME for name in names):
        raise HangmanError(
            Message("A team's name has 1 to {most} characters.", most=LONGEST_NICKNAME)
        )
    if len(set(map(fold, names))) < len(names):
        raise HangmanError(Message("Two teams have the same name. Give each its own."))
