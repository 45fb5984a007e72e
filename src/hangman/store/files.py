"""The database's file: opening and checking it, watching it, and the copies that are set aside."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from hangman.store import schema
from hangman.store.fields import CountingConnection

SIDE_FILES = ("-wal", "-shm")
MALFORMED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_OF_THE_SYSTEM = {
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
}
_SETTLING_SECONDS = 0.1


class FromNewerVersion(Exception):
    pass


class Damaged(sqlite3.DatabaseError):
    """The file that is open was changed into something that cannot be read."""


class DamagedAndInUse(OSError):
    """The file cannot be repaired until every other program has closed it."""


def default_path() -> Path:
    home = os.environ.get("HANGMAN_HOME")
    if not home:
        from platformdirs import user_data_dir

        home = user_data_dir("hangman", appauthor=False)
    return Path(home).expanduser().absolute() / "hangman.db"


def code_of(fault: BaseException) -> int:
    return int(getattr(fault, "sqlite_errorcode", 0)) & 0xFF


def is_of_the_system(fault: BaseException) -> bool:
    """Whether the disk or another program caused it. That says nothing about the file's content."""
    return isinstance(fault, OSError) or code_of(fault) in _OF_THE_SYSTEM


@contextmanager
def past_damage() -> Iterator[None]:
    """Goes on after what cannot be read. A busy or full disk is no damage, and still raises."""
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError) as fault:
        if is_of_the_system(fault):
            raise


def connect(target: Path | str, patience: float = 0) -> CountingConnection:
    """Open a path or a URI. `patience` is how many seconds to wait for another program."""
    db = sqlite3.connect(
        target,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
        factory=CountingConnection,
        uri=isinstance(target, str),
    )
    # One bad byte then spoils one character, rather than every query that meets it.
    db.text_factory = partial(bytes.decode, errors="replace")
    db.execute("PRAGMA secure_delete = ON")
    return db


def in_memory(version: int | None = None) -> CountingConnection:
    """An empty database that lasts until it is closed."""
    memory = connect(":memory:")
    schema.migrate(memory, version)
    return memory


def is_sound(db: sqlite3.Connection) -> bool:
    """Whether the file is undamaged. It takes as long as reading all of it does."""
    with past_damage(), db:
        db.execute("BEGIN")
        is_whole = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        return is_whole and schema.has_its_layout(db)
    return False


def make_ready(path: Path, patience: float) -> bool:
    """Check the file and migrate it. False if it is damaged, and then it has not changed."""
    if not path.stat().st_size:  # SQLite would take it for a new one, and delete its log
        return False
    with past_damage(), closing(connect(path, patience)) as db:
        if schema.version(db) > schema.VERSION:
            raise FromNewerVersion
        if is_sound(db):
            db.execute("PRAGMA journal_mode = WAL")  # a copy that a host put back may lack it
            schema.migrate(db)
            return True
    return False


def create(path: Path) -> None:
    """Make a new database, whole or not at all. So an empty file is always a damaged one."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with closing(in_memory()) as empty, draft_of(empty, path) as draft:
        try:
            os.link(draft, path)
        except (OSError, AttributeError):  # another process won, or the system has no hard links
            if not path.exists():
                draft.rename(path)


@contextmanager
def draft_of(source: sqlite3.Connection, path: Path) -> Iterator[Path]:
    """A database written beside a path, ready to take its place."""
    draft = path.with_name(f"{path.name}.new-{os.urandom(4).hex()}")
    try:
        with closing(connect(draft)) as disk:
            disk.execute("PRAGMA journal_mode = OFF")
            source.backup(disk)
            # Programs that start together could not all make this switch, which waits for nobody.
            disk.execute("PRAGMA journal_mode = WAL")
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def copies(path: Path, reason: str) -> list[Path]:
    """The files that were set aside as "damaged" or "replaced", oldest first."""
    found = path.parent.glob(f"{path.name}.{reason}-*")
    return sorted(copy for copy in found if not copy.name.endswith(SIDE_FILES))


def delete_with_side_files(path: Path) -> None:
    for suffix in (*SIDE_FILES, ""):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


class Watch:
    """Notices when the file is no longer the one that was opened, which SQLite does not."""

    def __init__(self, path: Path) -> None:
        self.is_replaced = False
        self._path, self._seen = path, path.stat()
        self._file_id: str | None
        self._rounds: float
        self._file_id, self._rounds = self._identity() or (None, 0)

    def look(self, db: sqlite3.Connection) -> None:
        """Set `is_replaced` if it is. The log then goes, or SQLite would lay it on the new file."""
        if self.is_replaced:
            return
        try:
            now = self._path.stat()
        except FileNotFoundError:
            now = None
        if now is None or now.st_ino != self._seen.st_ino:
            self._give_up_log()
            with suppress(sqlite3.Error):  # a file that was moved away gets its last moves
                db.execute("PRAGMA wal_checkpoint")
        elif now.st_mtime_ns != self._seen.st_mtime_ns and self._is_written_over(now):
            with suppress(OSError):  # or closing would copy it into the file
                os.truncate(f"{self._path}-wal", 0)
            self._give_up_log()

    def _is_written_over(self, now: os.stat_result) -> bool:
        """SQLite's own writing keeps the file's id, and never lowers its count of rounds."""
        found = self._identity()
        if found and self._file_id in (None, found[0]) and found[1] >= self._rounds:
            self._seen, (self._file_id, self._rounds) = now, found
            return False
        # A file that is still being written says nothing yet.
        time.sleep(max(0, _SETTLING_SECONDS - abs(time.time() - now.st_mtime)))
        if self._path.stat().st_mtime_ns != now.st_mtime_ns:
            return False
        if found is None:
            raise Damaged
        return True

    def _give_up_log(self) -> None:
        self.is_replaced = True
        for suffix in SIDE_FILES:
            with suppress(OSError):
                Path(f"{self._path}{suffix}").unlink()

    def _identity(self) -> tuple[str | None, float] | None:
        """The file's id and how many rounds it has ever held, as it is without its log."""
        with past_damage(), closing(connect(f"{self._path.absolute().as_uri()}?immutable=1")) as db:
            db.execute("PRAGMA writable_schema = ON")  # so that it opens while it is growing
            has_id = "file_id" in schema.columns(db, "dice")
            file_id, rounds = db.execute(
                f"""SELECT {"(SELECT file_id FROM dice)" if has_id else "NULL"}, total(seq)
                    FROM sqlite_sequence WHERE name = 'rounds'"""
            ).fetchone()
            return file_id, rounds
        return None
