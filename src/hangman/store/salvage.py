"""Copies every row that can still be read out of a damaged database. No value is guessed."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from hangman.engine.errors import Message
from hangman.store import files, schema
from hangman.store.cards import CARDS
from hangman.store.fields import CountingConnection
from hangman.store.files import past_damage
from hangman.store.rounds import ROUNDS

_PARTLY_READ = Message("Part of your saved games could not be read. The rest has been kept.")
_NOT_OPENED = Message("Your saved games could not be opened.")

_MOST_FAILURES = 5000
"""How many row numbers in a row may be unreadable before the rest of a table is given up."""
_LAST_ROW_NUMBER = 2**53
_HEADER = {0: b"SQLite format 3\0", 18: bytes([2, 2, 0, 64, 32, 32]), 44: bytes([0, 0, 0, 4])}
"""By offset, the bytes that are the same in every file of ours, and that SQLite insists on."""


def repair(path: Path, patience: float) -> Message | None:
    """Set the file aside, and put what can be read in its place. None if another program did.

    Every program checks the file before it uses it, so one that starts meanwhile waits here.
    """
    lock = Path(f"{path}.lock")
    try:
        with closing(files.connect(lock, patience)) as holder:
            holder.execute("PRAGMA journal_mode = OFF")  # so that it locks even once it is unlinked
            holder.execute("BEGIN EXCLUSIVE")
            if files.make_ready(path, patience):
                return None
            _require_alone(path, min(patience, 1))
            return _rebuild(path)
    finally:
        with suppress(OSError):
            lock.unlink()


def copy_in_memory(path: Path) -> tuple[CountingConnection, Message | None]:
    """For a file that cannot be written: a sound copy of it, and what that lacks."""
    # The second way needs no side files, so it works in a read-only folder.
    for way in ("mode=ro", "mode=ro&immutable=1"):
        with suppress(sqlite3.Error, OSError), past_damage():
            memory = files.connect(":memory:")
            with past_damage(), closing(files.connect(f"{path.as_uri()}?{way}")) as disk:
                disk.backup(memory)
                if schema.version(memory) > schema.VERSION:
                    break
                if files.is_sound(memory):
                    schema.migrate(memory)
                    return memory, None
            return _salvage(path), _PARTLY_READ
    return files.in_memory(), _NOT_OPENED if os.access(path, os.F_OK) else None


def _require_alone(path: Path, patience: float) -> None:
    """SQLite gives this lock only while no other connection has the file open."""
    if not path.stat().st_size:
        return
    try:
        with past_damage(), closing(files.connect(path, patience)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as fault:
        if files.code_of(fault) == sqlite3.SQLITE_BUSY:
            raise files.DamagedAndInUse from fault
        raise


def _rebuild(path: Path) -> Message:
    aside = Path(f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}")
    with closing(_salvage(path)) as sound, files.draft_of(sound, path) as draft:
        # The path is never vacant, or a program that starts now would begin an empty record.
        _copy_with_log(path, aside)
        for suffix in files.SIDE_FILES:
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        draft.replace(path)
        tables = schema.player_tables(sound)
        if any(sound.execute(f"SELECT 1 FROM {table}").fetchone() for table in tables):
            return Message(
                "Your saved games were damaged. What could still be read has been kept, and the "
                "damaged file was set aside as {name} in the data folder.",
                name=aside.name,
            )
    return Message(
        "Your saved games were damaged. They were set aside as {name} in the data "
        "folder, and a new record has begun.",
        name=aside.name,
    )


def _copy_with_log(path: Path, copy: Path) -> None:
    try:
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
    except BaseException:
        files.delete_with_side_files(copy)
        raise


def _salvage(damaged: Path) -> CountingConnection:
    """A sound database in memory. SQLite works on a copy, so the file stays as it was found."""
    with tempfile.TemporaryDirectory() as folder:
        _copy_with_log(damaged, copy := Path(folder, "copy"))
        with copy.open("r+b") as file:
            for offset, fixed in _HEADER.items():
                file.seek(offset)
                file.write(fixed)
        with closing(files.connect(copy)) as source:
            sound = _copy_rows(source)
    schema.migrate(sound)
    for table in (ROUNDS, CARDS):  # statistics count these without reading them whole
        table.delete_unreadable(sound)
    return sound


def _copy_rows(damaged: sqlite3.Connection) -> CountingConnection:
    version = None
    with past_damage():
        damaged.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that is cut short
        version = min(max(1, schema.version(damaged)), schema.VERSION)
        version = schema.version_by_layout(damaged)
    sound = files.in_memory(version)
    _redefine_tables(damaged, sound)
    with sound:
        sound.execute("BEGIN")
        for table in schema.tables(sound):
            _copy_table(damaged, sound, table)
    return sound


def _redefine_tables(damaged: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """One bad byte in a table's name or definition would otherwise hide all its rows."""
    definitions = sound.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    with past_damage():
        damaged.executemany(
            """UPDATE sqlite_master SET type = 'table', name = :name, tbl_name = :name, sql = :sql
               WHERE name = :name OR (type = 'table' AND tbl_name = :name)""",
            ({"name": name, "sql": sql} for name, sql in definitions),
        )
        damaged.execute("DELETE FROM sqlite_master WHERE type != 'table'")
        damaged.execute("PRAGMA writable_schema = RESET")
        damaged.execute("PRAGMA writable_schema = ON")


def _copy_table(damaged: sqlite3.Connection, sound: sqlite3.Connection, table: str) -> None:
    """A row with a value that its column may not hold is left out."""
    columns = schema.columns(sound, table)
    rows = dict.fromkeys(_readable_rows(damaged, table))
    if rows:
        sound.execute(f"DELETE FROM {table}")  # the secret that a new database starts with
    for _, *row in rows:
        with past_damage():
            sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", row)
    for name, kind in columns.items():
        if kind in ("text", "integer", "real"):
            sound.execute(f"DELETE FROM {table} WHERE typeof({name}) NOT IN (?, 'null')", (kind,))


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """In one pass, which a wrong row number does not mislead. If that breaks off, one by one."""
    with past_damage():
        yield from db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid")
        return
    if not _has_table(db, table):
        return
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted, failures = 1, 0
    while failures < _MOST_FAILURES and wanted < _LAST_ROW_NUMBER:
        with past_damage():
            row = db.execute(query, (wanted,)).fetchone()
            if row is None:
                return
            if row[0] >= wanted:
                wanted, failures = row[0] + 1, 0
                yield row
                continue
        wanted, failures = wanted + 1, failures + 1


def _has_table(db: sqlite3.Connection, table: str) -> bool:
    with past_damage():
        return bool(schema.columns(db, table))
    return False
