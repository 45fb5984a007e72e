"""Teams that take turns at one word, whether it is from a list or somebody typed it.

A hit scores and keeps the turn, a miss passes it, and the team that finishes the word earns a
bonus.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.engine.game import misses_only_accents
from hangman.engine.view import Status, View
from hangman.play.activity import POLICIES
from hangman.play.answers import without_shown_article
from hangman.play.live_round import LiveRound, outcome_of
from hangman.play.scene import Board, Guessed
from hangman.words.entry import LONGEST_NICKNAME, Entry, clean, fold

MOST_TEAMS = 6
LETTER_POINTS = 10
"""For each blank that a guess fills, so naming the word early loses nothing."""
BONUS = 50


class Turn(NamedTuple):
    team: int
    guessed: Guessed
    points: int


class TeamRound(NamedTuple):
    """One word."""

    live: LiveRound
    team: int
    """Whose turn it is. Once the word is won, who solved it."""
    turns: tuple[Turn, ...] = ()

    @classmethod
    def replay(cls, live: LiveRound, first: int, teams: int) -> "TeamRound":
        """The turns that a stored round's moves made."""
        played = cls(live, first)
        for before, move, after in live.moves_played():
            played = played._after(outcome_of(move, before, after), after, teams)
        return played

    @property
    def entry(self) -> Entry:
        return self.live.round.entry

    @property
    def board(self) -> Board:
        return self.live.board(POLICIES["shown"], tells_category=True)

    @property
    def view(self) -> View:
        return self.board.view

    @property
    def needs_revising(self) -> bool:
        """Not solved, or solved only after half the lives had gone."""
        view = self.view
        return view.status is not Status.WON or 2 * view.lives_left <= view.lives

    def points_of(self, team: int) -> int:
        return sum(turn.points for turn in self.turns if turn.team == team)

    def guess(self, text: str, teams: int) -> "TeamRound":
        before = self.live.game
        text = without_shown_article(text, self.entry, before.view.alphabet)
        live = self.live.after_move(before.guess(text), now=0)
        slipped = len(live.round.moves[-1]) > 1 and misses_only_accents(before, text)
        guessed = live.outcome(before=before.view)._replace(missed_accents=slipped)
        return self._replace(live=live)._after(guessed, live.game.view, teams)

    def skip(self) -> "TeamRound":
        return self._replace(live=self.live.after_skip(now=0))

    def _after(self, guessed: Guessed, view: View, teams: int) -> "TeamRound":
        bonus = BONUS if view.status is Status.WON else 0
        turn = Turn(self.team, guessed, LETTER_POINTS * len(guessed.positions) + bonus)
        team = self.team if guessed.positions else (self.team + 1) % teams
        return self._replace(team=team, turns=(*self.turns, turn))


def check_teams(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MOST_TEAMS:
        raise HangmanError(Message("A game has 1 to {most} teams.", most=MOST_TEAMS))
    if not all(1 <= len(clean(name)) <= len(name) <= LONGEST_NICKNAME for name in names):
        raise HangmanError(
            Message("A team's name has 1 to {most} characters.", most=LONGEST_NICKNAME)
        )
    if len(set(map(fold, names))) < len(names):
        raise HangmanError(Message("Two teams have the same name. Give each its own."))
