"""Counts over a player's rounds, for their statistics, albums and runs."""

from collections.abc import Sequence
from contextlib import closing
from itertools import takewhile
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.game import MOST_LIVES
from hangman.store.rounds import Round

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

LOST, GIVEN_UP = "x-"
FAULTLESS = "A"
"""A win with no miss. Each miss makes it the next character."""


class Scored(NamedTuple):
    """The columns that a round's score rests on. They are far quicker to read than a Round."""

    id: int
    token: str
    lang: str
    answer: str
    origin: str
    category: str
    lives: int
    misses: int
    moves: str
    hints: str
    status: str
    deck: str
    bookmark: int


_RENAMED = {"bookmark": "lap"}
_SCORED_COLUMNS = ", ".join(
    f"CAST(coalesce({_RENAMED.get(name, name)}, '') AS {'INTEGER' if kind is int else 'TEXT'})"
    for name, kind in Scored.__annotations__.items()
)


def results(db: Connection, player: str) -> str:
    """A character for each game that was begun and has ended, in the order they ended."""
    query = f"""SELECT group_concat(result, '') FROM (
                    SELECT CASE status WHEN 'won' THEN char({ord(FAULTLESS)} + misses)
                        WHEN 'lost' THEN '{LOST}' ELSE '{GIVEN_UP}' END AS result
                    {_ENDED_GAMES} ORDER BY {_ENDED_AT}, id)"""
    return db.execute(query, (player,)).fetchone()[0] or ""


def count_played(db: Connection, player: str) -> int:
    return int(db.execute(f"SELECT count(*) {_COUNTED}", (player,)).fetchone()[0])


def wins_in_a_row(db: Connection, player: str) -> int:
    """Since a game was last lost or given up. It reads no further back than that."""
    query = f"SELECT status = 'won' {_ENDED_GAMES} ORDER BY {_ENDED_AT} DESC, id DESC"
    with closing(db.execute(query, (player,))) as newest_first:
        return sum(1 for _ in takewhile(lambda row: row[0], newest_first))


def by_category(db: Connection, player: str) -> list[tuple[str, bool, int, int]]:
    """Each category's name, whether it is built in, games played and won. Most played first."""
    query = f"""SELECT category, origin != 'own' AS is_built_in, sum(played), sum(won) FROM (
                    SELECT origin, category, count(*) AS played, sum(status = 'won') AS won,
                        min(finished_at) AS first_at
                    {_COUNTED} AND {_IS_A_GAME} GROUP BY origin, lang, category)
                WHERE category != '' GROUP BY category, is_built_in
                ORDER BY sum(played) DESC, min(first_at)"""
    return db.execute(query, (player,)).fetchall()


def most_missed(db: Connection, player: str, limit: int) -> list[tuple[str, int]]:
    """The words lost most often in games, with how often. Evil rounds are lost by design."""
    query = f"""SELECT answer, count(*) {_COUNTED} AND status = 'lost' AND {_IS_A_GAME}
                AND mode != 'evil'
                GROUP BY answer ORDER BY count(*) DESC, max(finished_at) DESC LIMIT ?"""
    return db.execute(query, (player, limit)).fetchall()


def count_written(db: Connection, player: str) -> tuple[int, int]:
    """How many words were asked in writing, and how many of them were known."""
    is_known = "status = 'won' AND misses = 0 AND attempt != ''"
    query = f"SELECT count(*), count(nullif({is_known}, 0)) {_WRITTEN}"
    written, known = db.execute(query, (player,)).fetchone()
    return written, known


def wrote_between(db: Connection, player: str, start: float, end: float) -> bool:
    query = f"SELECT 1 {_WRITTEN} AND finished_at >= ? AND finished_at < ? LIMIT 1"
    return db.execute(query, (player, start, end)).fetchone() is not None


def words_won(
    db: Connection, player: str, lang: str, category: str | None
) -> list[tuple[str, str]]:
    """Each built-in word once, after its category, in the order in which they were first won."""
    in_category, values = ("AND category = ?", [category]) if category else ("", [])
    query = f"""SELECT category, answer {_BUILT_IN_WON} {in_category}
                GROUP BY category, answer ORDER BY min(finished_at)"""
    return db.execute(query, (player, lang, *values)).fetchall()


def has_won_built_in(db: Connection, player: str, lang: str) -> bool:
    return db.execute(f"SELECT 1 {_BUILT_IN_WON} LIMIT 1", (player, lang)).fetchone() is not None


def series_of_mode(db: Connection, player: str, mode: str) -> list[str]:
    """A sitting has the mode's name too, but a series named otherwise."""
    query = "SELECT min(track) FROM rounds WHERE player = ? AND track > ? AND track < ?"
    found = [f"{mode} "]
    while following := db.execute(query, (player, found[-1], f"{mode}!")).fetchone()[0]:
        found.append(following)
    return found[1:]


def scored(db: Connection, player: str, series: str, since: int, until: int) -> list[Scored]:
    """A series' rounds from one id on, and before another unless that is 0. Oldest first."""
    query = f"""SELECT {_SCORED_COLUMNS} FROM rounds
                WHERE track = ? AND player = ? AND id >= ? AND id < ? ORDER BY id"""
    return list(map(Scored._make, db.execute(query, (series, player, since, until or inf))))


def up_to_each_loss(
    db: Connection, player: str, series: str, until: int
) -> list[tuple[int, int, int]]:
    """A series' stretches that end in a loss before an id, unless that is 0. Oldest first.

    Each is how many rounds it has before the loss, an id that it starts from, and the loss's id.
    """
    in_series = "track = :series AND player = :player"
    query = f"""SELECT (SELECT count(*) FROM rounds
                    WHERE {in_series} AND id >= since AND id < loss), since, loss
                FROM (SELECT lag(id, 1, 0) OVER (ORDER BY id) + 1 AS since, id AS loss
                    FROM rounds INDEXED BY rounds_lost
                    WHERE {in_series} AND status = 'lost' AND id < :until)"""
    return db.execute(query, {"series": series, "player": player, "until": until or inf}).fetchall()


def as_scored(round_: Round) -> Scored:
    entry, moves, hints = round_.entry, " ".join(round_.moves), " ".join(round_.hints)
    word = (round_.lang, entry.text, entry.origin, entry.category or "")
    played = (round_.lives, round_.misses, moves, hints, round_.status)
    drawn = (round_.deck or "", round_.bookmark)
    return Scored._make((round_.id, round_.token, *word, *played, *drawn))


def has_played_any(db: Connection, player: str, series: Sequence[str]) -> bool:
    query = f"""SELECT 1 FROM rounds INDEXED BY rounds_by_track
                WHERE player = ? AND track IN ({", ".join("?" * len(series))}) LIMIT 1"""
    return db.execute(query, (player, *series)).fetchone() is not None
