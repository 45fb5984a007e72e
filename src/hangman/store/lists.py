"""The word lists that visitors bring. Every query names the player, so a list stays private."""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from hangman.words.entry import Entry


class SavedList(NamedTuple):
    id: int
    name: str
    lang: str
    size: int


def entries_to_json(entries: Sequence[Entry]) -> str:
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))


def entries_from_json(text: str) -> list[Entry]:
    return [Entry(*fields) for fields in json.loads(text)]


def add(db: Connection, player: str, name: str, lang: str, size: int, text: str) -> int:
    cursor = db.execute(
        "INSERT INTO lists (player, name, lang, size, bytes, entries) VALUES (?, ?, ?, ?, ?, ?)",
        (player, name, lang, size, len(text.encode()), text),
    )
    return cursor.lastrowid or 0


def of_player(db: Connection, player: str) -> list[SavedList]:
    query = "SELECT id, name, lang, size FROM lists WHERE player = ? ORDER BY id DESC"
    return list(map(SavedList._make, db.execute(query, (player,))))


def entries_json(db: Connection, player: str, list_id: int) -> str:
    """Unparsed, so that a long list does not hold up the database."""
    query = "SELECT entries FROM lists WHERE player = ? AND id = ?"
    row = db.execute(query, (player, list_id)).fetchone()
    return str(row[0]) if row else "[]"


def rename(db: Connection, player: str, list_id: int, name: str) -> None:
    db.execute("UPDATE lists SET name = ? WHERE player = ? AND id = ?", (name, player, list_id))


def delete(db: Connection, player: str, list_id: int) -> None:
    db.execute("DELETE FROM lists WHERE player = ? AND id = ?", (player, list_id))


def total_bytes(db: Connection) -> int:
    return int(db.execute("SELECT total(bytes) FROM lists").fetchone()[0])
