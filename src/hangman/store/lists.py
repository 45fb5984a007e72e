"""The word lists that visitors bring. Every query names the player, so a list stays private.

Entries go in and out as JSON text, so that parsing a long list does not hold up the database.
"""

from sqlite3 import Connection
from typing import NamedTuple


class SavedList(NamedTuple):
    id: int
    name: str
    lang: str
    size: int
    revision: int
    """How many times its words were changed."""


_SELECT = f"SELECT {', '.join(SavedList._fields)} FROM lists WHERE player = ?"


def add(db: Connection, player: str, name: str, lang: str, size: int, text: str) -> int:
    cursor = db.execute(
        "INSERT INTO lists (player, name, lang, size, bytes, entries) VALUES (?, ?, ?, ?, ?, ?)",
        (player, name, lang, size, len(text.encode()), text),
    )
    return cursor.lastrowid or 0


def of_player(db: Connection, player: str) -> list[SavedList]:
    return list(map(SavedList._make, db.execute(f"{_SELECT} ORDER BY id DESC", (player,))))


def find(db: Connection, player: str, list_id: int) -> SavedList | None:
    rows = db.execute(f"{_SELECT} AND id = ?", (player, list_id))
    return next(map(SavedList._make, rows), None)


def entries_json(db: Connection, player: str, list_id: int) -> str:
    query = "SELECT entries FROM lists WHERE player = ? AND id = ?"
    row = db.execute(query, (player, list_id)).fetchone()
    return str(row[0]) if row else "[]"


def rename(db: Connection, player: str, list_id: int, name: str) -> None:
    db.execute("UPDATE lists SET name = ? WHERE player = ? AND id = ?", (name, player, list_id))


def delete(db: Connection, player: str, list_id: int) -> None:
    db.execute("DELETE FROM lists WHERE player = ? AND id = ?", (player, list_id))


def total_bytes(db: Connection) -> int:
    return int(db.execute("SELECT total(bytes) FROM lists").fetchone()[0])
