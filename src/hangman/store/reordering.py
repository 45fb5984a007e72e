"""Moving stored rounds and matches, for when two records are joined.

The round or duel with the highest id is the current one, so to stay current is to get a new id.
"""

from sqlite3 import Connection

from hangman.store import matches, rounds
from hangman.store.rounds import Round


def put_round_last(db: Connection, round_: Round) -> None:
    db.execute("DELETE FROM rounds WHERE id = ?", (round_.id,))
    rounds.add(db, round_)


def put_duel_last(db: Connection, player: str, match_id: int, now: float) -> None:
    for match in matches.of_kind(db, player, "duel"):
        if match.id == match_id:
            db.execute("DELETE FROM matches WHERE id = ? AND player = ?", (match_id, player))
            db.execute(
                "UPDATE rounds SET lap = ? WHERE track = 'duel' AND player = ? AND lap = ?",
                (matches.add(db, player, "duel", match.facts, now).id, player, match_id),
            )


def move_round(db: Connection, round_: Round) -> None:
    """To the series that it now names. It is no longer in play."""
    query = "UPDATE rounds SET track = ?, counts = ? WHERE id = ?"
    db.execute(query, (round_.series, round_.counts, round_.id))
    rounds.dismiss(db, round_)


def last_round_id(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()[0])


def series_begun_after(db: Connection, player: str, round_id: int) -> set[str]:
    query = "SELECT track FROM rounds NOT INDEXED WHERE id > ? AND player = ?"
    return {series for (series,) in db.execute(query, (round_id, player))}
