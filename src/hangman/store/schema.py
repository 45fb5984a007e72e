"""The database's layout. docs/formats.md describes it."""

import sqlite3

# Append only: a released step has run on people's disks and must never change.
# A database's `user_version` is the number of steps that it has been through.
MIGRATIONS = (
    """
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player TEXT NOT NULL,
        track TEXT NOT NULL,
        mode TEXT NOT NULL,
        lang TEXT NOT NULL,
        lives INTEGER NOT NULL,
        answer TEXT NOT NULL,
        clue TEXT,
        category TEXT,
        started_at REAL NOT NULL,
        deck TEXT,
        lap INTEGER NOT NULL,
        moves TEXT NOT NULL,
        hints TEXT NOT NULL,
        status TEXT NOT NULL CHECK (status IN ('playing', 'won', 'lost', 'abandoned')),
        misses INTEGER NOT NULL,
        finished_at REAL
    );
    CREATE INDEX rounds_by_track ON rounds (track, player, id);
    CREATE INDEX rounds_by_deck ON rounds (player, deck, lap);
    CREATE INDEX rounds_counted ON rounds (player, finished_at, status, misses, category, mode)
        WHERE status IN ('won', 'lost') AND mode != 'duel';
    CREATE TABLE cards (
        player TEXT NOT NULL,
        lang TEXT NOT NULL,
        word TEXT NOT NULL,
        clue TEXT,
        category TEXT,
        state INTEGER NOT NULL,
        step INTEGER,
        stability REAL,
        difficulty REAL,
        reviewed_at REAL NOT NULL,
        due_at REAL NOT NULL,
        PRIMARY KEY (player, lang, word)
    );
    CREATE TABLE settings (
        player TEXT PRIMARY KEY,
        json TEXT NOT NULL
    );
    CREATE TABLE lists (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        lang TEXT NOT NULL,
        size INTEGER NOT NULL,
        bytes INTEGER NOT NULL,
        entries TEXT NOT NULL
    );
    CREATE INDEX lists_by_player ON lists (player);
    CREATE TABLE class_sets (
        code TEXT PRIMARY KEY,
        teacher_key TEXT NOT NULL UNIQUE,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        lang TEXT NOT NULL,
        lives TEXT NOT NULL,
        hints TEXT NOT NULL,
        theme TEXT NOT NULL,
        entries TEXT NOT NULL
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL,
        player TEXT NOT NULL,
        nickname TEXT NOT NULL,
        UNIQUE (code, player)
    )
    """,
)

TABLES = ("rounds", "cards", "settings", "lists", "class_sets", "pupils")
"""Each has a `player` column."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_whole(db: sqlite3.Connection) -> bool:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")} >= set(TABLES)


def migrate(db: sqlite3.Connection) -> None:
    """Run the missing steps, all or none, even while other processes try the same."""
    if version(db) >= len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for number in range(version(db), len(MIGRATIONS)):
            for statement in MIGRATIONS[number].split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {number + 1}")
