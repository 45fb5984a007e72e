"""Counts over a player's finished rounds. Duels are left out: two people played them."""

from sqlite3 import Connection

# Word for word the condition of the index rounds_counted, or SQLite would not use it.
_COUNTED = "FROM rounds WHERE player = ? AND status IN ('won', 'lost') AND mode != 'duel'"


def results(db: Connection, player: str) -> list[tuple[bool, int, str | None]]:
    """Whether it was won, the misses and the category of each round, in the order they ended."""
    query = f"SELECT status = 'won', misses, category {_COUNTED} ORDER BY finished_at, id"
    return db.execute(query, (player,)).fetchall()


def most_missed(db: Connection, player: str, limit: int) -> list[tuple[str, int]]:
    """The words lost most often, with how often. Evil rounds are lost by design."""
    query = f"""SELECT answer, count(*) {_COUNTED} AND status = 'lost' AND mode != 'evil'
                GROUP BY answer ORDER BY count(*) DESC, max(finished_at) DESC LIMIT ?"""
    return db.execute(query, (player, limit)).fetchall()
