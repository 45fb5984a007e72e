"""The queries behind a player's runs."""

from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from hangman.store.rounds import Round


class Scored(NamedTuple):
    """The columns that a round's score rests on. They are far quicker to read than a Round."""

    id: int
    token: str
    lang: str
    answer: str
    origin: str
    category: str
    lives: int
    misses: int
    moves: str
    hints: str
    status: str
    deck: str
    bookmark: int


_RENAMED = {"bookmark": "lap"}
_SCORED_COLUMNS = ", ".join(
    f"CAST(coalesce({_RENAMED.get(name, name)}, '') AS {'INTEGER' if kind is int else 'TEXT'})"
    for name, kind in Scored.__annotations__.items()
)


def series_of_mode(db: Connection, player: str, mode: str) -> list[str]:
    """A sitting has the mode's name too, but a series named otherwise."""
    query = "SELECT min(track) FROM rounds WHERE player = ? AND track > ? AND track < ?"
    found = [f"{mode} "]
    while following := db.execute(query, (player, found[-1], f"{mode}!")).fetchone()[0]:
        found.append(following)
    return found[1:]


def scored(db: Connection, player: str, series: str, since: int, until: int) -> list[Scored]:
    """A series' rounds from one id on, and before another unless that is 0. Oldest first."""
    query = f"""SELECT {_SCORED_COLUMNS} FROM rounds
                WHERE track = ? AND player = ? AND id >= ? AND id < ? ORDER BY id"""
    return list(map(Scored._make, db.execute(query, (series, player, since, until or inf))))


def up_to_each_loss(
    db: Connection, player: str, series: str, until: int
) -> list[tuple[int, int, int]]:
    """A series' stretches that end in a loss before an id, unless that is 0. Oldest first.

    Each is how many rounds it has before the loss, an id that it starts from, and the loss's id.
    """
    in_series = "track = :series AND player = :player"
    query = f"""SELECT (SELECT count(*) FROM rounds
                    WHERE {in_series} AND id >= since AND id < loss), since, loss
                FROM (SELECT lag(id, 1, 0) OVER (ORDER BY id) + 1 AS since, id AS loss
                    FROM rounds INDEXED BY rounds_lost
                    WHERE {in_series} AND status = 'lost' AND id < :until)"""
    return db.execute(query, {"series": series, "player": player, "until": until or inf}).fetchall()


def as_scored(round_: Round) -> Scored:
    entry, moves, hints = round_.entry, " ".join(round_.moves), " ".join(round_.hints)
    word = (round_.lang, entry.text, entry.origin, entry.category or "")
    played = (round_.lives, round_.misses, moves, hints, round_.status)
    drawn = (round_.deck or "", round_.bookmark)
    return Scored._make((round_.id, round_.token, *word, *played, *drawn))
