"""A player's settings, and when they were last here."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.store.fields import Table, Time, any_json


class _Settings(NamedTuple):
    player: str
    choices: dict[str, Any]


class _Visit(NamedTuple):
    player: str
    seen_at: Time


_VISITS = Table("players", _Visit)
_SETTINGS = Table("settings", _Settings, choices=any_json("json"))


def settings(db: Connection, player: str) -> dict[str, Any]:
    found = _SETTINGS.find(db, "player = ?", player)
    return found.choices if found else {}


def chosen_value(db: Connection, player: str, key: str) -> object:
    """The value of one stored choice, unchecked. None if there is none."""
    choice = settings(db, player).get(key)
    return choice.get("value") if isinstance(choice, dict) else None


def put_settings(db: Connection, player: str, values: dict[str, Any]) -> None:
    _SETTINGS.add(db, _Settings(player, values), replacing=True)


def seen_at(db: Connection, player: str) -> float | None:
    found = _VISITS.find(db, "player = ?", player)
    return found.seen_at if found else None


def mark_seen(db: Connection, player: str, now: float) -> None:
    """For changes that have no time of their own, as rounds do. Pruning goes by it."""
    _VISITS.add(db, _Visit(player, now), replacing=True)


def last_seen(db: Connection) -> dict[str, float]:
    """When each player last did anything."""
    query = """SELECT player, max(CAST(moment AS REAL)) FROM (
                   SELECT player, seen_at AS moment FROM players
                   UNION ALL SELECT player, coalesce(finished_at, started_at) FROM rounds
                   UNION ALL SELECT player, reviewed_at FROM cards
                   UNION ALL SELECT player, changed_at FROM matches)
               GROUP BY player"""
    return dict(db.execute(query))
