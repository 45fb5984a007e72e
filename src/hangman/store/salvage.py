"""Copies every row that can still be read out of a damaged database."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from hangman.store import files, schema

_MOST_FAILURES = 5000
"""How many row numbers in a row may be unreadable before the rest of a table is given up."""

_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)
"""Python raises the second where SQLite's answer names a table or column that is damaged."""


def salvage(damaged: Path) -> tuple[sqlite3.Connection, int]:
    """A sound database in memory, and how many of the players' rows it holds."""
    sound = files.connect(":memory:")
    # SQLite works on a copy, so that the damaged file stays just as it was found.
    with tempfile.TemporaryDirectory() as folder, suppress(*_UNREADABLE):
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{damaged}{suffix}", Path(folder, f"copy{suffix}"))
        with closing(files.connect(Path(folder, "copy"))) as copy:
            copy.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that is cut short
            schema.migrate(sound, up_to=min(max(1, schema.version(copy)), schema.VERSION))
            _mend_layout(copy, sound)
            for table in schema.tables(sound) & schema.tables(copy) & set(schema.PLAYER_TABLES):
                _copy_table(copy, sound, table)
        schema.migrate(sound)
        counts = (sound.execute(f"SELECT count(*) FROM {name}") for name in schema.PLAYER_TABLES)
        return sound, sum(count.fetchone()[0] for count in counts)
    return files.in_memory(), 0


def _mend_layout(damaged: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """One bad byte in a table's definition would otherwise hide all its rows."""
    definitions = sound.execute("SELECT sql, name FROM sqlite_master WHERE type = 'table'")
    with suppress(*_UNREADABLE):
        damaged.executemany("UPDATE sqlite_master SET sql = ? WHERE name = ?", definitions)
        damaged.execute("PRAGMA writable_schema = RESET")
        damaged.execute("PRAGMA writable_schema = ON")


def _copy_table(damaged: sqlite3.Connection, sound: sqlite3.Connection, table: str) -> None:
    for row in _readable_rows(damaged, table):
        with suppress(sqlite3.Error):  # the row itself is damaged
            sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
    """Reads row by row, and steps over the row numbers that lie on a damaged page."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted, failures = 1, 0
    while failures < _MOST_FAILURES:
        try:
            found = db.execute(query, (wanted,)).fetchone()
        except (*_UNREADABLE, OverflowError):
            wanted, failures = wanted + 1, failures + 1
            continue
        if found is None or found[0] < wanted:
            return
        number, *row = found
        wanted, failures = number + 1, 0
        yield row
