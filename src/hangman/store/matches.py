"""Games that are more than one round: a duel, a team game, "I'll guess your word".

Each kind keeps its own facts as one JSON object, and replays the rest from them.
"""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Annotated, Any, NamedTuple

from hangman.store.fields import Count, Table, any_json
from hangman.store.rounds import Round, by_id

DUEL = "duel"
"""A player has any number of these, and one match of each other kind."""


class Match(NamedTuple):
    id: Count
    """The microsecond at which it began, so that it is the same in every database."""
    revision: Count
    """How many times it was changed."""
    facts: dict[str, Any]
    kind: Annotated[str, str.isalpha] = DUEL
    player: str = ""

    def answering(self, request: str, **facts: Any) -> "Match":
        """With these facts changed by a window's request, which may yet be sent again."""
        return self._replace(facts=self.facts | facts | {"request": request})

    def has_answered(self, request: str) -> bool:
        return self.facts.get("request") == request


MATCHES = Table("matches", Match, facts=any_json("facts"))

_ONE = "player = ? AND id = ?"


def add(db: Connection, player: str, kind: str, facts: dict[str, Any], now: float) -> Match:
    """It is the last of its kind, even if the clock was put back."""
    query = """SELECT coalesce(max(id), 0), coalesce(max(changed_at), 0) FROM matches
               WHERE player = ?"""
    last_id, last_change = db.execute(query, (player,)).fetchone()
    new = Match(max(round(now * 10**6), last_id + 1), 0, facts, kind, player)
    rowid = MATCHES.add(db, new)
    db.execute("UPDATE matches SET changed_at = ? WHERE rowid = ?", (max(now, last_change), rowid))
    return new


def of_kind(db: Connection, player: str, kind: str) -> list[Match]:
    """The one in play comes last."""
    return MATCHES.select(db, "player = ? AND kind = ? ORDER BY changed_at, id", player, kind)


def latest(db: Connection, player: str, kind: str, match_id: int | None = None) -> Match | None:
    """The one in play, or the one with this id."""
    if match_id is not None:
        return MATCHES.find(db, f"{_ONE} AND kind = ?", player, match_id, kind)
    return MATCHES.find(
        db, "player = ? AND kind = ? ORDER BY changed_at DESC, id DESC", player, kind
    )


def rounds_of(db: Connection, match: Match) -> Iterator[Round]:
    """Newest first. Each is read only when it is asked for."""
    query = """SELECT id FROM rounds WHERE track = ? AND player = ? AND lap = ? AND deck IS NULL
               ORDER BY id DESC"""
    ids = db.execute(query, (match.kind, match.player, match.id))
    return filter(None, (by_id(db, match.player, id_) for (id_,) in ids))


def of_player(db: Connection, player: str) -> list[Match]:
    return MATCHES.select(db, "player = ? ORDER BY changed_at, id", player)


def advance(db: Connection, player: str, changed: Match, now: float) -> bool:
    """Store a match's next facts. False if another window changed it first."""
    changes = {"facts": changed.facts, "revision": changed.revision + 1}
    key = (player, changed.id)
    if not MATCHES.update(db, changes, f"{_ONE} AND revision = ?", *key, changed.revision):
        return False
    db.execute(f"UPDATE matches SET changed_at = max(changed_at, ?) WHERE {_ONE}", (now, *key))
    return True


def delete_kind(db: Connection, player: str, kind: str) -> None:
    MATCHES.delete(db, "player = ? AND kind = ?", player, kind)
