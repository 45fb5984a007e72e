"""The words that a player is reviewing, each with its place in the schedule."""

from sqlite3 import Connection
from typing import NamedTuple


class Card(NamedTuple):
    player: str
    lang: str
    word: str
    clue: str | None
    category: str | None
    state: int
    step: int | None
    stability: float | None
    difficulty: float | None
    reviewed_at: float
    due_at: float


_COLUMNS = ", ".join(Card._fields)
_OF_PLAYER = "FROM cards WHERE player = ? AND lang = ?"


def find(db: Connection, player: str, lang: str, word: str) -> Card | None:
    row = db.execute(f"SELECT {_COLUMNS} {_OF_PLAYER} AND word = ?", (player, lang, word))
    return next(map(Card._make, row), None)


def soonest(db: Connection, player: str, lang: str) -> Card | None:
    row = db.execute(f"SELECT {_COLUMNS} {_OF_PLAYER} ORDER BY due_at LIMIT 1", (player, lang))
    return next(map(Card._make, row), None)


def count_due(db: Connection, player: str, lang: str, now: float) -> int:
    row = db.execute(f"SELECT count(*) {_OF_PLAYER} AND due_at <= ?", (player, lang, now))
    return int(row.fetchone()[0])


def put(db: Connection, card: Card) -> None:
    db.execute(f"REPLACE INTO cards ({_COLUMNS}) VALUES ({', '.join('?' * len(card))})", card)
