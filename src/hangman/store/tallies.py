"""Counts over a player's rounds, for their statistics, albums and runs."""

from collections.abc import Sequence
from contextlib import closing
from itertools import takewhile
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.game import MOST_LIVES
from hangman.store.rounds import Round

# It repeats the condition of the index rounds_counted word for word, or SQLite would not use that.
_COUNTED = f"""FROM rounds WHERE player = ? AND status IN ('won', 'lost') AND counts
               AND misses BETWEEN 0 AND {MOST_LIVES}"""
_BUILT_IN_WON = f"{_COUNTED} AND status = 'won' AND origin = 'pack'"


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


def results(db: Connection, player: str) -> list[tuple[bool, int]]:
    """Whether each round was won, and its misses, in the order they ended."""
    query = f"SELECT status = 'won', misses {_COUNTED} ORDER BY finished_at, id"
    return db.execute(query, (player,)).fetchall()


def count_played(db: Connection, player: str) -> int:
    return int(db.execute(f"SELECT count(*) {_COUNTED}", (player,)).fetchone()[0])


def wins_in_a_row(db: Connection, player: str) -> int:
    """Since the last loss. It reads no further back than that."""
    query = f"SELECT status = 'won' {_COUNTED} ORDER BY finished_at DESC, id DESC"
    with closing(db.execute(query, (player,))) as newest_first:
        return sum(1 for _ in takewhile(lambda row: row[0], newest_first))


def by_category(db: Connection, player: str) -> list[tuple[str, bool, int, int]]:
    """Each category's name, whether it is built in, rounds played and won. Most played first."""
    query = f"""SELECT category, origin != 'own' AS is_built_in, count(*), sum(status = 'won')
                {_COUNTED} AND category != ''
                GROUP BY category, is_built_in ORDER BY count(*) DESC, min(finished_at)"""
    return db.execute(query, (player,)).fetchall()


def most_missed(db: Connection, player: str, limit: int) -> list[tuple[str, int]]:
    """The words lost most often, with how often. Evil rounds are lost by design."""
    query = f"""SELECT answer, count(*) {_COUNTED} AND status = 'lost' AND mode != 'evil'
                GROUP BY answer ORDER BY count(*) DESC, max(finished_at) DESC LIMIT ?"""
    return db.execute(query, (player, limit)).fetchall()


def words_won(
    db: Connection, player: str, lang: str, category: str | None
) -> list[tuple[str, str]]:
    """Each built-in word once, after its category, in the order in which they were first won."""
    query = f"""SELECT category, answer {_BUILT_IN_WON} AND category = coalesce(?, category)
                AND lang = ? GROUP BY category, answer ORDER BY min(finished_at)"""
    return db.execute(query, (player, category, lang)).fetchall()


def languages_won(db: Connection, player: str) -> set[str]:
    """Those in which a built-in word was won."""
    return {lang for (lang,) in db.execute(f"SELECT DISTINCT lang {_BUILT_IN_WON}", (player,))}


def series_of_mode(db: Connection, player: str, mode: str) -> list[str]:
    """Those with a win. A sitting has the mode's name too, but a series named otherwise."""
    query = f"SELECT DISTINCT track {_COUNTED} AND status = 'won' AND mode = ? AND track GLOB ?"
    return [series for (series,) in db.execute(query, (player, mode, f"{mode} *"))]


def scored(db: Connection, player: str, series: str, since: int, until: int) -> list[Scored]:
    """A series' rounds from one id on, and before another unless that is 0. Oldest first."""
    query = f"""SELECT {_SCORED_COLUMNS} FROM rounds
                WHERE track = ? AND player = ? AND id >= ? AND id < ? ORDER BY id"""
    return list(map(Scored._make, db.execute(query, (series, player, since, until or inf))))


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
