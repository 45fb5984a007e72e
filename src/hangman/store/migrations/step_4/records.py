"""Gives the file an id, and each match one that is the same in every database."""

import zlib
from sqlite3 import Connection

_STATEMENTS = """
ALTER TABLE dice ADD COLUMN file_id TEXT;
UPDATE dice SET file_id = hex(randomblob(8));
ALTER TABLE matches RENAME TO released_matches;
CREATE TABLE matches (
    player TEXT NOT NULL,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,
    revision INTEGER NOT NULL,
    changed_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (player, id)
);
CREATE INDEX matches_in_order ON matches (player, kind, changed_at, id)
"""


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS.split(";\n"):
        db.execute(statement)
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
    db.execute("DROP TABLE released_matches")
