"""What a player's rounds add up to: albums, statistics and the words that are due."""

import re
from bisect import bisect
from collections import Counter
from contextlib import closing, suppress
from datetime import date, timedelta
from itertools import count, takewhile
from math import ceil
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman import values
from hangman.engine.errors import HangmanError
from hangman.engine.game import MOST_LIVES
from hangman.learning import schedule
from hangman.play import card_box, runs
from hangman.play.modes import daily, listed_modes
from hangman.play.modes.normal import NormalMode
from hangman.services import Player
from hangman.store import players, rounds
from hangman.store.rounds import RESTORED
from hangman.words.entry import Entry
from hangman.words.packs import languages_with_words, pack, pack_names

MOST_STARS = 3
_WORDS_FOR_FIRST_STAR = 3
_MOST_MISSED = 10
_DAYS_AHEAD = 7

_COUNTS = f"player = ? AND counts AND misses BETWEEN 0 AND {MOST_LIVES}"
# Each repeats the condition of its index word for word, or SQLite would refuse that index.
_DECIDED = f"{_COUNTS} AND status IN ('won', 'lost')"
_IS_A_GAME = "ask = 'letters' AND mode != 'learn'"
_COUNTED = f"FROM rounds INDEXED BY rounds_counted WHERE {_DECIDED}"
_WRITTEN = f"FROM rounds INDEXED BY rounds_written WHERE {_DECIDED} AND ask != 'letters'"
_ENDED_GAMES = f"""FROM rounds INDEXED BY rounds_of_games WHERE {_COUNTS} AND {_IS_A_GAME}
    AND status != 'playing' AND (status != 'abandoned' OR moves != '' OR hints != '')"""
_ENDED_AT = "coalesce(finished_at, started_at)"
_BUILT_IN_WON = f"{_COUNTED} AND origin = 'pack' AND lang = ? AND status = 'won'"

_LOST, _GIVEN_UP = "x", "-"
_FAULTLESS = "A"
"""A win with no miss. Each miss makes it the next character."""


def _rows(player: Player, query: str, *values: object) -> list[Any]:
    """The query's first value is the player."""
    return player.db.read(lambda db: db.execute(query, (player.id, *values)).fetchall())


# Albums


class Album(NamedTuple):
    lang: str
    category: str
    solved: tuple[Entry, ...]
    """In the order in which they were first won."""
    missing: tuple[Entry, ...]

    @property
    def total(self) -> int:
        return len(self.solved) + len(self.missing)

    @property
    def stars(self) -> int:
        return sum(len(self.solved) >= needed for needed in self.needed_for_stars)

    @property
    def to_next_star(self) -> int:
        """In words; 0 once the album is full."""
        still_needed = (needed - len(self.solved) for needed in self.needed_for_stars)
        return next((words for words in still_needed if words > 0), 0)

    @property
    def needed_for_stars(self) -> list[int]:
        return sorted([min(_WORDS_FOR_FIRST_STAR, self.total), ceil(self.total / 2), self.total])


def albums(player: Player, lang: str) -> list[Album]:
    """Those that are not begun too."""
    return [album(player, lang, category) for category in pack_names(lang)]


def album(player: Player, lang: str, category: str) -> Album:
    query = f"SELECT answer {_BUILT_IN_WON} AND category = ? GROUP BY 1 ORDER BY min(finished_at)"
    left = {entry.text: entry for entry in pack(lang, category)}
    won = [left.pop(word) for (word,) in _rows(player, query, lang, category) if word in left]
    return Album(lang, category, tuple(won), tuple(left.values()))


def languages_begun(player: Player) -> list[str]:
    query = f"SELECT 1 {_BUILT_IN_WON} LIMIT 1"
    return [lang for lang in languages_with_words() if _rows(player, query, lang)]


# Statistics


class CategoryTally(NamedTuple):
    category: str
    is_built_in: bool
    played: int
    won: int


class WordRecord(NamedTuple):
    """Of the words that were written, in Learn or anywhere else."""

    written: int
    known: int
    """How many of those answers were right at the first try."""
    learned: int
    being_learned: int
    days_in_a_row: int
    """On which a word was written. Today does not break it until it is over."""
    due: list[int]
    """On each day of a week from today, which also has the words that are overdue."""


class Statistics(NamedTuple):
    """All but `words` and `albums` is about games: hangman outside Learn."""

    played: int
    won: int
    streak: int
    best_streak: int
    daily_streaks: dict[str, int]
    """By language."""
    wins_by_misses: dict[int, int]
    categories: list[CategoryTally]
    """Most played first."""
    most_missed: list[tuple[str, int]]
    best_run: int
    albums: list[Album]
    """Those that are begun, in any language. The fullest comes first."""
    words: WordRecord


def count_played(db: Connection, player: str) -> int:
    return int(db.execute(f"SELECT count(*) {_COUNTED}", (player,)).fetchone()[0])


def current_streak(player: Player) -> int:
    """The wins since a game was last lost or given up. It reads no further back than that."""
    query = f"SELECT status = 'won' {_ENDED_GAMES} ORDER BY {_ENDED_AT} DESC, id DESC"

    def count_back(db: Connection) -> int:
        with closing(db.execute(query, (player.id,))) as newest_first:
            return sum(takewhile(bool, (is_won for (is_won,) in newest_first)))

    return player.db.read(count_back)


def statistics(player: Player) -> Statistics:
    endings = _endings(player)
    streaks = list(map(len, re.split(f"[{_GIVEN_UP}{_LOST}]", endings)))
    wins = {ord(end) - ord(_FAULTLESS): n for end, n in Counter(endings).items() if end.isupper()}
    today = values.today(player.now(), player.timezone)
    return Statistics(
        played=sum(streaks) + endings.count(_LOST),
        won=sum(streaks),
        streak=streaks[-1],
        best_streak=max(streaks),
        daily_streaks={lang: daily.streak(player, lang, today) for lang in languages_with_words()},
        wins_by_misses={n: wins.get(n, 0) for n in range(max(wins, default=-1) + 1)},
        categories=_categories(player),
        most_missed=_most_missed(player),
        best_run=max(runs.best_score(player, place + NormalMode.name) for place in ("", RESTORED)),
        albums=_albums_begun(player),
        words=_word_record(player),
    )


def _endings(player: Player) -> str:
    """A character for each game, in the order they ended. One row is far quicker to fetch."""
    query = f"""SELECT group_concat(ending, '') FROM (
                    SELECT CASE status WHEN 'won' THEN char({ord(_FAULTLESS)} + misses)
                        WHEN 'lost' THEN '{_LOST}' ELSE '{_GIVEN_UP}' END AS ending
                    {_ENDED_GAMES} ORDER BY {_ENDED_AT}, id)"""
    [(endings,)] = _rows(player, query)
    return endings or ""


def _categories(player: Player) -> list[CategoryTally]:
    # The inner query groups in the order of the index, which needs no sorting.
    query = f"""SELECT category, origin != 'own' AS is_built_in, sum(played), sum(won) FROM (
                    SELECT origin, category, count(*) AS played, sum(status = 'won') AS won,
                        min(finished_at) AS first_at
                    {_COUNTED} AND {_IS_A_GAME} GROUP BY origin, lang, category)
                WHERE category != '' GROUP BY category, is_built_in
                ORDER BY sum(played) DESC, min(first_at)"""
    return list(map(CategoryTally._make, _rows(player, query)))


def _most_missed(player: Player) -> list[tuple[str, int]]:
    """The words lost most often, with how often. Evil rounds are lost by design."""
    query = f"""SELECT answer, count(*) {_COUNTED} AND status = 'lost' AND {_IS_A_GAME}
                AND mode != 'evil'
                GROUP BY answer ORDER BY count(*) DESC, max(finished_at) DESC LIMIT ?"""
    return _rows(player, query, _MOST_MISSED)


def _word_record(player: Player) -> WordRecord:
    box, today = card_box.box_of(player), schedule.day_of(player, player.now())
    kept = [card for card in box.standings() if not card.is_dropped]
    learned = sum(card.is_learned for card in kept)
    ends = [schedule.start_of(player, today + timedelta(n + 1)) for n in range(_DAYS_AHEAD)]
    due_on = Counter(bisect(ends, card.due_at) for card in kept)
    is_known = "status = 'won' AND misses = 0 AND attempt != ''"
    [(written, known)] = _rows(player, f"SELECT count(*), count(nullif({is_known}, 0)) {_WRITTEN}")
    return WordRecord(
        written=written,
        known=known,
        learned=learned,
        being_learned=len(kept) - learned,
        days_in_a_row=_days_in_a_row(player, today),
        due=[due_on[day] for day in range(_DAYS_AHEAD)],
    )


def _days_in_a_row(player: Player, today: date) -> int:
    query = f"SELECT 1 {_WRITTEN} AND finished_at >= ? AND finished_at < ? LIMIT 1"

    def wrote(days_ago: int) -> bool:
        day = today - timedelta(days_ago)
        span = (schedule.start_of(player, each) for each in (day, day + timedelta(1)))
        return bool(_rows(player, query, *span))

    return wrote(0) + sum(takewhile(bool, map(wrote, count(1))))


def _albums_begun(player: Player) -> list[Album]:
    begun: list[Album] = []
    for lang in languages_begun(player):
        with suppress(HangmanError):  # offline, a language's words may not be at hand
            begun += (album for album in albums(player, lang) if album.solved)
    return sorted(begun, key=lambda album: -len(album.solved) / album.total)


# What a player is reminded of outside Learn.


def words_due(player: Player) -> int:
    """0 for a player who has never studied, to whom a lost word is just a lost game."""
    return sum(card_box.count_due(player).values()) if _has_studied(player) else 0


def _has_studied(player: Player) -> bool:
    """Looking at Learn stores nothing, so it is a choice or a round there that tells."""
    modes = [name for name, traits in listed_modes().items() if traits.is_study]
    if any(key.partition(".")[0] in modes for key in player.db.read(players.settings, player.id)):
        return True
    return any(player.db.read(rounds.series_of_mode, player.id, mode) for mode in modes)
