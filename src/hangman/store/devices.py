"""Browsers that play as another browser's player, and the one-time codes that pair them."""

from sqlite3 import Connection


def paired_player(db: Connection, browser: str) -> str | None:
    row = db.execute("SELECT player FROM devices WHERE browser = ?", (browser,)).fetchone()
    return row[0] if row else None


def pair(db: Connection, browser: str, player: str) -> None:
    db.execute("REPLACE INTO devices (browser, player) VALUES (?, ?)", (browser, player))


def unpair(db: Connection, browser: str) -> None:
    db.execute("DELETE FROM devices WHERE browser = ?", (browser,))


def put_code(db: Connection, player: str, code: str, expires_at: float) -> None:
    """It replaces the player's earlier code."""
    query = "REPLACE INTO pairing_codes (player, code, expires_at) VALUES (?, ?, ?)"
    db.execute(query, (player, code, expires_at))


def code_of(db: Connection, player: str, now: float) -> tuple[str, float] | None:
    """The code, and when it expires."""
    query = "SELECT code, expires_at FROM pairing_codes WHERE player = ? AND expires_at > ?"
    row: tuple[str, float] | None = db.execute(query, (player, now)).fetchone()
    return row


def player_with_code(db: Connection, code: str, now: float) -> str | None:
    query = "SELECT player FROM pairing_codes WHERE code = ? AND expires_at > ?"
    row = db.execute(query, (code, now)).fetchone()
    return row[0] if row else None


def delete_codes(db: Connection, player: str, now: float) -> None:
    """This player's code, and everyone's that have expired."""
    db.execute("DELETE FROM pairing_codes WHERE player = ? OR expires_at <= ?", (player, now))
