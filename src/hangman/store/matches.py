"""Games that are more than one round: a duel, a team game, "I'll guess your word".

Each kind keeps its own facts as one JSON object, and replays the rest from them.
"""

from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.store.entries import read_object, write_object


class Match(NamedTuple):
    id: int
    revision: int
    """How many times it was changed."""
    facts: dict[str, Any]


def add(db: Connection, player: str, kind: str, facts: dict[str, Any], now: float) -> Match:
    cursor = db.execute(
        "INSERT INTO matches (player, kind, facts, changed_at) VALUES (?, ?, ?, ?)",
        (player, kind, write_object(facts), now),
    )
    return Match(cursor.lastrowid or 0, 0, facts)


def of_kind(db: Connection, player: str, kind: str) -> list[Match]:
    """Oldest first."""
    query = "SELECT id, revision, facts FROM matches WHERE player = ? AND kind = ? ORDER BY id"
    rows = db.execute(query, (player, kind))
    return [Match(match_id, revision, read_object(facts)) for match_id, revision, facts in rows]


def of_player(db: Connection, player: str) -> list[tuple[str, Match]]:
    """Each match beside its kind."""
    kinds = db.execute("SELECT DISTINCT kind FROM matches WHERE player = ?", (player,)).fetchall()
    return [(kind, match) for (kind,) in kinds for match in of_kind(db, player, kind)]


def advance(db: Connection, player: str, changed: Match, now: float) -> bool:
    """Store a match's next facts. False if another window changed it first."""
    cursor = db.execute(
        """UPDATE matches SET facts = ?, changed_at = ?, revision = revision + 1
           WHERE player = ? AND id = ? AND revision = ?""",
        (write_object(changed.facts), now, player, changed.id, changed.revision),
    )
    return cursor.rowcount == 1


def delete_kind(db: Connection, player: str, kind: str) -> None:
    db.execute("DELETE FROM matches WHERE player = ? AND kind = ?", (player, kind))
