"""Counts over those of a player's finished rounds that are part of their statistics."""

from contextlib import closing
from itertools import takewhile
from sqlite3 import Connection

# Word for word the condition of the index rounds_counted, or SQLite would not use it.
_COUNTED = "FROM rounds WHERE player = ? AND status IN ('won', 'lost') AND counts"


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
