"""A player's settings, when they were last here, and erasing all that is theirs."""

from sqlite3 import Connection
from typing import Any

from hangman.store import class_sets, devices, pupils, schema, seats
from hangman.store.entries import read_object, write_object


def settings(db: Connection, player: str) -> dict[str, Any]:
    row = db.execute("SELECT json FROM settings WHERE player = ?", (player,)).fetchone()
    return read_object(row[0] if row else None)


def chosen_value(db: Connection, player: str, key: str) -> object:
    """The value of one stored choice, unchecked. None if there is none."""
    choice = settings(db, player).get(key)
    return choice.get("value") if isinstance(choice, dict) else None


def put_settings(db: Connection, player: str, values: dict[str, Any]) -> None:
    db.execute("REPLACE INTO settings (player, json) VALUES (?, ?)", (player, write_object(values)))


def seen_at(db: Connection, player: str) -> float | None:
    row = db.execute("SELECT seen_at FROM players WHERE player = ?", (player,)).fetchone()
    return row[0] if row else None


def mark_seen(db: Connection, player: str, now: float) -> None:
    """For changes that have no time of their own, as rounds do. Pruning goes by it."""
    db.execute("REPLACE INTO players (player, seen_at) VALUES (?, ?)", (player, now))


def erase(db: Connection, player: str) -> None:
    for guest in seats.guests_of(db, player):
        erase(db, guest)
    for code in class_sets.codes_of(db, player):
        class_sets.delete(db, code)
    pupils.count_as_gone(db, player)
    devices.forget(db, player)
    for table in schema.player_tables(db):
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
