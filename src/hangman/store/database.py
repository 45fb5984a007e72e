"""The connection to SQLite, and what happens when the disk lets us down.

Play never stops for the database. A damaged file is set aside; one that cannot be written, or
that a newer version made, is left alone while play goes on in memory. `notices` says which.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from hangman.engine.errors import HangmanError, Message
from hangman.store import schema

_P = ParamSpec("_P")
_T = TypeVar("_T")

_PATIENCE_SECONDS = 15
_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_UNWRITABLE = {
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}

NEWER = Message(
    "Your saved games come from a newer version of the game and were left untouched. "
    "Update it to use them; until then nothing is saved."
)


class _Incomplete(Exception):
    """The file is a database, but tables are missing."""


def default_path() -> Path:
    home = os.environ.get("HANGMAN_HOME")
    if not home:
        from platformdirs import user_data_dir

        home = user_data_dir("hangman", appauthor=False)
    return Path(home).expanduser().absolute() / "hangman.db"


class Database:
    """Runs queries in transactions, one at a time. Safe to share between threads."""

    def __init__(self, path: Path) -> None:
        self.notices: list[Message] = []
        self.is_saving = True
        self._path = path
        self._lock = threading.Lock()
        self._inode: int | None = None
        try:
            self._db = self._open()
        except (sqlite3.Error, OSError, _Incomplete) as fault:
            self._db = self._recover(fault)

    def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        return self._run("BEGIN", lambda db: query(db, *args, **kwargs))

    def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        """All of the change or none, with other writers kept out from its first read."""
        return self._run("BEGIN IMMEDIATE", lambda db: change(db, *args, **kwargs))

    def require_saving(self) -> None:
        """For changes that would mislead if they were made only in memory."""
        if not self.is_saving:
            raise HangmanError(self.notices[-1])

    def wipe_log(self) -> None:
        """After a deletion: the write-ahead log still holds old copies of what was deleted."""
        with self._lock, suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _run(self, begin: str, work: Callable[[sqlite3.Connection], _T]) -> _T:
        with self._lock:
            while True:
                try:
                    with self._db:
                        self._db.execute(begin)
                        return work(self._db)
                except sqlite3.Error as fault:
                    if _code(fault) == sqlite3.SQLITE_BUSY:
                        busy = Message("Another program is holding the saved games. Try again.")
                        raise HangmanError(busy) from fault
                    if _code(fault) not in _DAMAGED | _UNWRITABLE or not self.is_saving:
                        raise
                    self._db.close()
                    self._db = self._recover(fault)

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        db = _connect(self._path)
        try:
            self._inode = self._path.stat().st_ino
            if schema.version(db) > len(schema.MIGRATIONS):
                db.close()
                return self._go_on_unsaved(NEWER, _connect(":memory:"))
            _use_write_ahead_log(db)
            schema.migrate(db)
            if not schema.is_whole(db):
                raise _Incomplete
        except BaseException:
            db.close()
            raise
        return db

    def _recover(self, fault: Exception) -> sqlite3.Connection:
        if isinstance(fault, _Incomplete) or _code(fault) in _DAMAGED:
            try:
                self._set_aside()
                return self._open()
            except (sqlite3.Error, OSError, _Incomplete) as another:
                fault = another
        notice = Message(
            "Your games cannot be saved right now: {cause}. You can keep playing.",
            cause=_cause(fault),
        )
        return self._go_on_unsaved(notice, self._copy_in_memory())

    def _set_aside(self) -> None:
        name = f"{self._path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
        with suppress(FileNotFoundError):
            if self._path.stat().st_ino != self._inode:
                return  # another process got here first, and this file is its fresh one
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{suffix}").rename(self._path.with_name(name + suffix))
            self.notices.append(
                Message(
                    "Your saved games were damaged. They were set aside as {name} in the data "
                    "folder, and a new record has begun.",
                    name=name,
                )
            )

    def _copy_in_memory(self) -> sqlite3.Connection:
        # The second way needs no side files, so it works in a read-only folder.
        for way in ("mode=ro", "mode=ro&immutable=1"):
            memory = _connect(":memory:")
            with suppress(sqlite3.Error):
                with closing(sqlite3.connect(f"{self._path.as_uri()}?{way}", uri=True)) as disk:
                    if schema.version(disk) <= len(schema.MIGRATIONS) and schema.is_whole(disk):
                        disk.backup(memory)
                return memory
        return _connect(":memory:")

    def _go_on_unsaved(self, notice: Message, memory: sqlite3.Connection) -> sqlite3.Connection:
        self.notices.append(notice)
        self.is_saving = False
        schema.migrate(memory)
        return memory


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # SQLite's own waiting does not cover this switch, which matters when terminals start together.
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as fault:
            if _code(fault) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # A commit then survives a killed process without waiting for the disk on every guess.
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA secure_delete = ON")


def _code(fault: Exception) -> int:
    return int(getattr(fault, "sqlite_errorcode", 0)) & 0xFF


def _cause(fault: Exception) -> Message:
    if _code(fault) == sqlite3.SQLITE_FULL:
        return Message("the disk is full")
    if _code(fault) == sqlite3.SQLITE_BUSY:
        return Message("another program is holding them")
    return Message("the data folder is read-only, full or out of reach")
