"""What a word scores, and the runs that a player's stored rounds make.

Each choice of words is a series with runs of its own, so a run and its word in play wait while the
player is at other words.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.errors import HangmanError
from hangman.engine.game import REVEAL
from hangman.services import Player
from hangman.store.database import Database
from hangman.store.rounds import PLAYING, Round, series_of_mode
from hangman.words.entry import Origin
from hangman.words.packs import familiarities, level_of, pack_level, pack_names

_POINTS_PER_SHARE = {"easy": 10, "medium": 20, "hard": 30}
_SHARES_FOR_WINNING = 4
_SHARES_FOR_LIVES = 6
"""However many lives a round has, so that more of them are not worth more points."""
_SHARES_PER_HINT = 2
_FEWEST_POINTS = 10
_MOST_POINTS = (_SHARES_FOR_WINNING + _SHARES_FOR_LIVES) * max(_POINTS_PER_SHARE.values())

_FIRST_MEDIUM_WORD = 4
_FIRST_HARD_WORD = 8

_HINTS_AT_THE_START = 3
_WINS_FOR_A_HINT = 5


class Word(NamedTuple):
    """All that the score needs to know of a round."""

    level: str
    lives: int
    lives_left: int
    hints: int = 0
    """A letter that was bought is a hint, and has cost a life too."""
    is_begun: bool = False
    is_won: bool = False
    is_built_in: bool = False
    """Only these words use up a run's hints."""

    @property
    def points(self) -> int:
        """What it scores if it is won as it stands."""
        for_lives = -(-_SHARES_FOR_LIVES * self.lives_left // self.lives)  # rounded up
        shares = _SHARES_FOR_WINNING + for_lives - _SHARES_PER_HINT * self.hints
        return max(_FEWEST_POINTS, shares * _POINTS_PER_SHARE[self.level])

    def cost_of_hint(self, *, takes_life: bool = False) -> int:
        helped = self._replace(hints=self.hints + 1, lives_left=self.lives_left - takes_life)
        return self.points - helped.points

    @property
    def ends_run(self) -> bool:
        """Leaving a word once it is begun is as good as losing it, so no skip dodges a loss."""
        return self.is_begun and not self.is_won


class Run(NamedTuple):
    """The words won since the last one was lost."""

    score: int = 0
    words: int = 0
    best: int = 0
    """The highest score of the runs before this one."""
    hints: int = _HINTS_AT_THE_START

    def after(self, word: Word) -> "Run":
        """Once the player has gone on from this word."""
        if word.is_won:
            hints = self.hints_left(word) + self.next_win_earns_a_hint
            return Run(self.score + word.points, self.words + 1, self.best, hints)
        return self.started_again() if word.ends_run else self

    def hints_left(self, word: Word) -> int:
        """Stored rounds may hold more hints than a run has, and leave no debt."""
        return max(0, self.hints - word.hints) if word.is_built_in else self.hints

    @property
    def next_win_earns_a_hint(self) -> bool:
        return (self.words + 1) % _WINS_FOR_A_HINT == 0

    def started_again(self) -> "Run":
        return Run(best=self.best_so_far)

    @property
    def best_so_far(self) -> int:
        return max(self.best, self.score)

    @property
    def next_level(self) -> str:
        """For a player who has chosen none."""
        number = self.words + 1
        if number < _FIRST_MEDIUM_WORD:
            return "easy"
        return "medium" if number < _FIRST_HARD_WORD else "hard"


class RunRound(NamedTuple):
    """A run as the round on screen leaves it."""

    before: Run
    word: Word
    is_over: bool

    @property
    def run(self) -> Run:
        """A run that has just ended still shows its score."""
        return self.before.after(self.word) if self.word.is_won else self.before

    @property
    def has_ended(self) -> bool:
        return self.is_over and self.word.ends_run and self.before.words > 0

    @property
    def has_earned_a_hint(self) -> bool:
        return self.word.is_won and self.word.is_built_in and self.before.next_win_earns_a_hint

    @property
    def skip_ends_run(self) -> bool:
        return not self.is_over and self.word.ends_run and self.before.words > 0

    @property
    def is_new_best(self) -> bool:
        """Said at the word that passes an earlier run, and again at the end."""
        best = self.before.best
        has_just_passed = self.before.score <= best < self.run.score
        return best > 0 and (self.run.score > best if self.has_ended else has_just_passed)


# A run, from the stored rounds


class _Scored(NamedTuple):
    """As much of a round as its run needs. It is far quicker to read."""

    id: int
    token: str
    starts_again: bool
    """When a seeded order starts again from its top so does the run, as its words are known."""
    is_playing: bool
    word: Word

    def added_to(self, run: Run) -> Run:
        return (run.started_again() if self.starts_again else run).after(self.word)


def before(player: Player, series: str, current: Round | None = None) -> Run:
    """The run that this round belongs to, or else the next round will, without that round."""
    memory, until = _memory(player.db, player.id, series), (current and current.id) or inf
    run, last = memory[0]
    rounds = player.db.read(_scored, player.id, series, last.id, until) if last else []
    if rounds[:1] == [last]:
        del rounds[0]
    else:  # nothing was counted yet, the rounds were erased, or an earlier one is on screen
        best, last_loss = player.db.read(_best_of_the_lost, player.id, series, until)
        run, rounds = Run(best=best), player.db.read(_scored, player.id, series, last_loss, until)
    is_settled = True
    for round_ in rounds:
        run = round_.added_to(run)
        if is_settled := is_settled and not round_.is_playing:
            memory[0] = run, round_
    starts_again = current and not current.deck and current.bookmark == 0
    return run.started_again() if starts_again else run


def best_score(player: Player, mode: str) -> int:
    """Of any run, with any words."""
    best = 0
    for series in player.db.read(series_of_mode, player.id, mode):
        with suppress(HangmanError):  # offline, a language's words may not be at hand
            best = max(best, before(player, series).best_so_far)
    return best


def word_of(round_: Round) -> Word:
    entry = round_.entry
    level = _level(round_.lang, entry.text, entry.origin, entry.category or "")
    played = (round_.lives, round_.misses, " ".join(round_.moves), round_.hints, round_.status)
    return _word(level, entry.origin, *played)


@lru_cache(maxsize=8192)
def _memory(db: Database, player: str, series: str) -> list[tuple[Run, _Scored | None]]:
    """One slot for the run after some finished round, so that a history is counted only once."""
    return [(Run(), None)]


def _scored(db: Connection, player: str, series: str, since: int, until: float) -> list[_Scored]:
    """A series' rounds from one id on and before another, oldest first. A row may be damaged."""
    query = """SELECT id, token, deck IS NULL AND lap = 0, lang, CAST(answer AS TEXT), origin,
                   category, CAST(lives AS INTEGER), CAST(misses AS INTEGER), CAST(moves AS TEXT),
                   CAST(hints AS TEXT), status
               FROM rounds WHERE track = ? AND player = ? AND id >= ? AND id < ? ORDER BY id"""
    found = []
    for row in db.execute(query, (series, player, since, until)).fetchall():
        id_, token, is_top, lang, text, origin, category, lives, misses, moves, hints, status = row
        level = _level(lang, text, origin, category)
        word = _word(level, origin, max(1, lives), misses, moves, hints.split(), status)
        found.append(_Scored(id_, token, is_top, status == PLAYING, word))
    return found


def _best_of_the_lost(db: Connection, player: str, series: str, until: float) -> tuple[int, int]:
    """The best score up to the last loss, and that loss's id. Only the long runs are replayed."""
    in_series = "track = :series AND player = :player"
    query = f"""SELECT (SELECT count(*) FROM rounds
                    WHERE {in_series} AND id >= since AND id < loss), since, loss
                FROM (SELECT lag(id, 1, 0) OVER (ORDER BY id) + 1 AS since, id AS loss
                    FROM rounds INDEXED BY rounds_lost
                    WHERE {in_series} AND status = 'lost' AND id < :until)"""
    stretches = db.execute(query, {"series": series, "player": player, "until": until}).fetchall()
    best = 0
    for size, since, loss in sorted(stretches, reverse=True):
        if size * _MOST_POINTS <= best:
            break
        run = Run(best=best)
        for round_ in _scored(db, player, series, since, loss):
            run = round_.added_to(run)
        best = run.best_so_far
    return best, stretches[-1][2] if stretches else 0


def _word(
    level: str, origin: str, lives: int, misses: int, moves: str, hints: Sequence[str], status: str
) -> Word:
    bought = moves.count(REVEAL)
    return Word(
        level,
        lives,
        lives - misses - bought,
        len(hints) + bought,
        is_begun=bool(moves or hints),
        is_won=status == "won",
        is_built_in=origin == Origin.PACK,
    )


@lru_cache(maxsize=4096)
def _level(lang: str, text: str, origin: str, category: str) -> str:
    if origin == Origin.STARTER:
        return "easy"
    is_in_pack = origin == Origin.PACK and category in pack_names(lang)
    if is_in_pack and text in familiarities(lang, category):
        return pack_level(lang, category, text)
    try:
        return level_of(text, lang)
    except HangmanError:  # its language is unknown to this version
        return "easy"
