"""The lists that visitors are editing and have not saved. Every query names the player."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman.store import bundles


class StoredDraft(NamedTuple):
    id: int
    list_id: int | None
    """The saved list that it will replace."""
    source: int | None
    """The bundle of the file that it was read from."""
    pages: int
    """The bundle of its rows."""
    revision: int
    facts: str
    """JSON."""


_SELECT = f"SELECT {', '.join(StoredDraft._fields)} FROM drafts WHERE player = ? AND expires_at > ?"


def of_player(db: Connection, player: str, now: float) -> list[StoredDraft]:
    """The one that was changed last comes first."""
    rows = db.execute(f"{_SELECT} ORDER BY expires_at DESC, id DESC", (player, now))
    return list(map(StoredDraft._make, rows))


def find(db: Connection, player: str, draft_id: int, now: float) -> StoredDraft | None:
    rows = db.execute(f"{_SELECT} AND id = ?", (player, now, draft_id))
    return next(map(StoredDraft._make, rows), None)


def put(db: Connection, player: str, draft: StoredDraft, expires_at: float) -> int:
    """A draft whose id is 0 is new, and gets one."""
    cursor = db.execute(
        f"""REPLACE INTO drafts (player, expires_at, {", ".join(StoredDraft._fields)})
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (player, expires_at, draft.id or None, *draft[1:]),
    )
    for bundle in (draft.source, draft.pages):
        bundles.keep_until(db, bundle, expires_at)
    return cursor.lastrowid or 0


def delete(db: Connection, player: str, draft_id: int) -> None:
    mine = "FROM drafts WHERE player = ? AND id = ?"
    for bundle in db.execute(f"SELECT source, pages {mine}", (player, draft_id)).fetchone() or ():
        bundles.expire(db, bundle)
    db.execute(f"DELETE {mine}", (player, draft_id))


def delete_of_list(db: Connection, player: str, list_id: int) -> None:
    query = "SELECT id FROM drafts WHERE player = ? AND list_id = ?"
    for (draft_id,) in db.execute(query, (player, list_id)).fetchall():
        delete(db, player, draft_id)


def delete_expired(db: Connection, now: float) -> None:
    db.execute("DELETE FROM drafts WHERE expires_at <= ?", (now,))
