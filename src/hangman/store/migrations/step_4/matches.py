"""Gives each match an id that is the same in every database."""

import zlib
from sqlite3 import Connection


def migrate(db: Connection) -> None:
    duels: dict[tuple[str, int], list[tuple[float, int]]] = {}
    for player, old_id, *begun in db.execute(
        "SELECT player, lap, started_at, id FROM rounds WHERE track = 'duel'"
    ):
        duels.setdefault((player, old_id), []).append(tuple(begun))
    latest: dict[str, float] = {}
    for old_id, player, kind, facts, revision, changed_at in db.execute(
        "SELECT id, player, kind, facts, revision, changed_at FROM released_matches ORDER BY id"
    ):
        played = duels.get((player, old_id), [])
        # A duel is known by the microsecond of its first word, also in a backup.
        new_id = round(min(played)[0] * 10**6) if played else zlib.crc32(f"{old_id}{kind}".encode())
        # The last of a kind was the one with the highest id, and is now the one changed last.
        latest[player] = max(changed_at, latest.get(player, 0) + 0.001)
        row = (player, new_id, kind, facts, revision, latest[player])
        db.execute("INSERT OR IGNORE INTO matches VALUES (?, ?, ?, ?, ?, ?)", row)
        db.executemany("UPDATE rounds SET lap = ? WHERE id = ?", [(new_id, n) for _, n in played])
