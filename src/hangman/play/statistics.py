"""A player's record, derived from their stored rounds."""

from collections import Counter
from typing import NamedTuple

from hangman.play.host import Player
from hangman.play.modes.daily import DailyMode
from hangman.play.options import Options
from hangman.store import tallies
from hangman.words.packs import languages_with_words

_MOST_MISSED = 10


class Tally(NamedTuple):
    played: int
    won: int


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    daily_streaks: dict[str, int]
    """By language."""
    wins_by_misses: dict[int, int]
    categories: dict[str, Tally]
    """Most played first."""
    most_missed: list[tuple[str, int]]


def statistics(player: Player, timezone: str | None = None) -> Statistics:
    results = player.host.db.read(tallies.results, player.id)
    runs = bytes(won for won, _, _ in results).split(b"\0")
    spread = Counter(misses for won, misses, _ in results if won)
    played = Counter(category for _, _, category in results if category)
    won_in = Counter(category for won, _, category in results if won)
    return Statistics(
        played=len(results),
        won=spread.total(),
        streak=len(runs[-1]),
        best_streak=max(map(len, runs)),
        daily_streaks={
            lang: DailyMode(player, Options(lang, timezone=timezone)).streak()
            for lang in languages_with_words()
        },
        wins_by_misses={misses: spread[misses] for misses in range(max(spread, default=-1) + 1)},
        categories={name: Tally(count, won_in[name]) for name, count in played.most_common()},
        most_missed=player.host.db.read(tallies.most_missed, player.id, _MOST_MISSED),
    )
