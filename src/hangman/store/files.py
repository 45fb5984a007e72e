"""The database's file: opening it, making a new one, and setting a damaged one aside."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from hangman.store import schema

_SIDE_FILES = ("-wal", "-shm")
_REPAIR_SECONDS = 60


class Damaged(sqlite3.DatabaseError):
    """The file is empty, or tables are missing."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class FromNewerVersion(Exception):
    pass


def default_path() -> Path:
    home = os.environ.get("HANGMAN_HOME")
    if not home:
        from platformdirs import user_data_dir

        home = user_data_dir("hangman", appauthor=False)
    return Path(home).expanduser().absolute() / "hangman.db"


def connect(target: Path | str, patience: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(
        target,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
        uri=isinstance(target, str),
    )
    # One damaged byte then spoils one character, rather than every query that meets it.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def open_file(path: Path, patience: float) -> sqlite3.Connection:
    """The database, migrated. `patience` is how many seconds to wait for another program."""
    if not path.exists():
        install(in_memory(), path)
    if not path.stat().st_size:
        raise Damaged
    db = connect(path, patience)
    try:
        if schema.version(db) > schema.VERSION:
            raise FromNewerVersion
        _use_write_ahead_log(db, patience)
        try:
            schema.migrate(db)
        except sqlite3.Error as fault:
            # A table or value that the migration needs is not as any release left it.
            is_unsound = error_code(fault) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
            raise Damaged if is_unsound else fault from None
        if not schema.is_whole(db):
            raise Damaged
    except UnicodeDecodeError as fault:  # SQLite's complaint quotes the damaged layout
        db.close()
        raise Damaged from fault
    except BaseException:
        db.close()
        raise
    return db


def in_memory() -> sqlite3.Connection:
    """An empty database that lasts until the program ends."""
    memory = connect(":memory:")
    schema.migrate(memory)
    return memory


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """A copy of the file if it can be read, and otherwise an empty database."""
    # The second way needs no side files, so it works in a read-only folder.
    for way in ("mode=ro", "mode=ro&immutable=1"):
        memory = connect(":memory:")
        with suppress(sqlite3.Error), closing(connect(f"{path.as_uri()}?{way}")) as disk:
            disk.backup(memory)
            schema.migrate(memory)
            if schema.version(memory) == schema.VERSION and schema.is_whole(memory):
                return memory
    return in_memory()


def install(memory: sqlite3.Connection, path: Path) -> None:
    """Write a database to a path where there is none, and close it.

    It appears whole or not at all. So an empty file is always a damaged one, and never one that
    another process is just starting.
    """
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with _draft(memory, path) as draft:
        try:
            os.link(draft, path)
        except (OSError, AttributeError):  # another process won, or the system has no hard links
            if not path.exists():
                draft.rename(path)


def replace_damaged(memory: sqlite3.Connection, path: Path) -> Path:
    """Put a database in the place of a damaged file, and give that file's new name.

    The path is never vacant, or a process that starts meanwhile would begin an empty record there.
    """
    moment = time.strftime("%Y%m%d-%H%M%S")
    aside = path.with_name(f"{path.name}.damaged-{moment}-{os.urandom(3).hex()}")
    with _draft(memory, path) as draft:
        for suffix in _SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        try:
            os.link(path, aside)
        except (OSError, AttributeError):  # the system has no hard links
            path.rename(aside)
        draft.replace(path)
    return aside


@contextmanager
def repairing(path: Path) -> Iterator[None]:
    """Keeps other processes from repairing the same file. SQLite's lock works on every system."""
    with closing(connect(path.with_name(f"{path.name}.lock"), _REPAIR_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def error_code(fault: Exception) -> int:
    return int(getattr(fault, "sqlite_errorcode", 0)) & 0xFF


@contextmanager
def _draft(memory: sqlite3.Connection, path: Path) -> Iterator[Path]:
    draft = path.with_name(f"{path.name}.new-{os.urandom(4).hex()}")
    try:
        _write(memory, draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _write(memory: sqlite3.Connection, path: Path) -> None:
    with closing(memory), closing(connect(path)) as disk:
        disk.execute("PRAGMA journal_mode = OFF")
        memory.backup(disk)


def _use_write_ahead_log(db: sqlite3.Connection, patience: float) -> None:
    # SQLite's own waiting does not cover this switch, which matters when terminals start together.
    deadline = time.monotonic() + patience
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as fault:
            if error_code(fault) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # A commit then survives a killed process without waiting for the disk on every guess.
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA secure_delete = ON")
