"""A player's settings, and erasing all that is theirs."""

import json
from sqlite3 import Connection
from typing import Any

from hangman.store import classes
from hangman.store.schema import TABLES


def settings(db: Connection, player: str) -> dict[str, Any]:
    row = db.execute("SELECT json FROM settings WHERE player = ?", (player,)).fetchone()
    return json.loads(row[0]) if row else {}


def put_settings(db: Connection, player: str, values: dict[str, Any]) -> None:
    db.execute("REPLACE INTO settings (player, json) VALUES (?, ?)", (player, json.dumps(values)))


def erase(db: Connection, player: str) -> None:
    for class_set in classes.of_player(db, player):
        classes.delete(db, class_set.code)
    for table in TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
