"""A run, from the stored rounds. Each choice of words is a series, and has runs of its own.

So other words never take a word in play out of its run: both wait until the player is back.
"""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from hangman.engine.errors import HangmanError
from hangman.engine.game import REVEAL
from hangman.play.score import Run, Word
from hangman.services import Player
from hangman.store import tallies
from hangman.store.database import Database
from hangman.store.rounds import PLAYING, Round
from hangman.store.tallies import Scored
from hangman.words.entry import Origin
from hangman.words.levels import level_of
from hangman.words.packs import familiarities, pack_level, pack_names


class _Counted(NamedTuple):
    """The run as it stood after one round, which its id and token name."""

    run: Run = Run()
    id: int = 0
    token: str = ""


def before(player: Player, series: str, current: Round | None = None) -> Run:
    """The run that this round belongs to, or else the next round will, without that round."""
    memory, until = _memory(player.db, player.id, series), current.id if current else 0
    counted = memory[0]
    rows = player.db.read(tallies.scored, player.id, series, counted.id, until)
    if rows and (rows[0].id, rows[0].token) == (counted.id, counted.token):
        del rows[0]
    elif counted.id:  # the rounds were erased, or an earlier one is on screen
        counted = _Counted()
        rows = player.db.read(tallies.scored, player.id, series, 0, until)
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


@lru_cache(maxsize=1024)
def _memory(db: Database, player: str, series: str) -> list[_Counted]:
    """One slot. A finished round never changes, so a long history is counted only once."""
    return [_Counted()]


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
