"""What a word scores, and the runs that a player's stored rounds make.

So other words never take a word in play out of its run: both wait until the player is back.
"""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from hangman.engine.errors import HangmanError
from hangman.engine.game import REVEAL
from hangman.services import Player
from hangman.store import tallies
from hangman.store.database import Database
from hangman.store.rounds import PLAYING, Round
from hangman.store.tallies import Scored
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


# A run, from the stored rounds. Each choice of words is a series, and has runs of its own.


class _Counted(NamedTuple):
    """The run as it stood after one round, which its id and token name."""

    run: Run = Run()
    id: int = 0
    token: str = ""


def before(player: Player, series: str, current: Round | None = None) -> Run:
    """The run that this round belongs to, or else the next round will, without that round."""
    memory, until = _memory(player.db, player.id, series), current.id if current else 0
    counted = memory[0]
    rows = (
        player.db.read(tallies.scored, player.id, series, counted.id, until) if counted.id else []
    )
    if rows and (rows[0].id, rows[0].token) == (counted.id, counted.token):
        del rows[0]
    else:  # nothing was counted yet, the rounds were erased, or an earlier one is on screen
        best, last_loss = _best_of_the_lost(player, series, until)
        counted = _Counted(Run(best=best))
        rows = player.db.read(tallies.scored, player.id, series, last_loss, until)
    run, is_settled = counted.run, True
    for row in rows:
        run = _reaching(run, row).after(_word(row))
        if is_settled := is_settled and row.status != PLAYING:
            memory[0] = _Counted(run, row.id, row.token)
    return _reaching(run, tallies.as_scored(current)) if current else run


def best_score(player: Player, mode: str) -> int:
    """Of any run, with any words."""
    best = 0
    for series in player.db.read(tallies.series_of_mode, player.id, mode):
        with suppress(HangmanError):  # offline, a language's words may not be at hand
            best = max(best, before(player, series).best_so_far)
    return best


def word_of(round_: Round) -> Word:
    return _word(tallies.as_scored(round_))


@lru_cache(maxsize=8192)
def _memory(db: Database, player: str, series: str) -> list[_Counted]:
    """One slot. A finished round never changes, so a long history is counted only once."""
    return [_Counted()]


def _best_of_the_lost(player: Player, series: str, until: int) -> tuple[int, int]:
    """The best score up to the last loss, and that loss's id. Only the long runs are replayed."""
    stretches = player.db.read(tallies.up_to_each_loss, player.id, series, until)
    best = 0
    for size, since, loss in sorted(stretches, reverse=True):
        if size * _MOST_POINTS <= best:
            break
        run = Run(best=best)
        for row in player.db.read(tallies.scored, player.id, series, since, loss):
            run = _reaching(run, row).after(_word(row))
        best = run.best_so_far
    return best, stretches[-1][2] if stretches else 0


def _reaching(run: Run, row: Scored) -> Run:
    """When a seeded order starts again from its top so does the run, as its words are known."""
    return run.started_again() if not row.deck and row.bookmark == 0 else run


def _word(row: Scored) -> Word:
    bought, lives = row.moves.count(REVEAL), max(1, row.lives)
    return Word(
        _level(row.lang, row.answer, row.origin, row.category),
        lives,
        lives - row.misses - bought,
        len(row.hints.split()) + bought,
        is_begun=bool(row.moves or row.hints),
        is_won=row.status == "won",
        is_built_in=row.origin == Origin.PACK,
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
