"""Transactions on SQLite, and what happens when the disk lets us down.

When the file cannot be written, a terminal game goes on with a copy in memory. A server must not,
since it would then acknowledge other people's moves and lose them: it raises StorageUnavailable
until the disk is back. A damaged file is repaired at the start, and at no other time.
"""

import errno
import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from hangman.engine.errors import HangmanError, Message, StorageUnavailable
from hangman.store import files
from hangman.store.fields import CountingConnection
from hangman.store.quota import Quota

_P = ParamSpec("_P")
_T = TypeVar("_T")

# How long to wait for another program. While a server waits, all its players do.
_TERMINAL_PATIENCE_SECONDS = 15
_SERVER_PATIENCE_SECONDS = 0.05
_USUAL_CACHE_KB, _LONG_WRITE_CACHE_KB = 2000, 100_000
_FILES_OF_A_DATABASE = 4
"""Its own, the log, the log's index, and their folder."""

_NEWER = Message(
    "Your saved games come from a newer version of the game and were left untouched. "
    "Update it to use them; until then nothing is saved."
)
_UNREADABLE = Message("Part of your saved games could not be read, and is left out.")
_DAMAGED = Message("The saved games are damaged. Restart the game to repair them.")
_REPLACED = Message(
    "The file of saved games was replaced or removed. Nothing is saved until the game is restarted."
)


class Database:
    """Runs queries in transactions. Each thread has its own connection, so no read waits."""

    def __init__(self, path: Path, *, is_server: bool = False) -> None:
        self.notices: list[Message] = []
        """What every player should be told, such as that the file was damaged."""
        self.trouble: Message | None = None
        """Why the last write failed, until one succeeds."""
        self.on_trouble: Callable[[Message], None] = lambda message: None
        """Told when saving stops, when it starts again, and of each new notice."""
        self.write_refusal: Message | None = None
        """While this is set, every write fails with it. For a host that stores the file itself."""
        self.quota = Quota()
        self._path = path
        self._is_server = is_server
        self._patience = _SERVER_PATIENCE_SECONDS if is_server else _TERMINAL_PATIENCE_SECONDS
        self._writing = threading.RLock()
        self._connections: dict[int, CountingConnection] = {}
        """By thread."""
        self._watch: files.Watch | None = None
        """None while the file is not open."""
        self._memory: CountingConnection | None = None
        self._memory_lacks: Message | None = None
        self._has_met_unreadable_rows = False
        self._log_needs_wiping = False
        with suppress(StorageUnavailable):
            self._connection()

    @property
    def is_saving(self) -> bool:
        """False once play has gone on in memory."""
        return self._memory is None

    def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        return self._run(lambda db: query(db, *args, **kwargs), writes=False)

    def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        """Make all of a change or none. Other writes wait for it, so prepare it beforehand."""
        if self.write_refusal:
            raise StorageUnavailable(self.write_refusal)
        return self._run(lambda db: change(db, *args, **kwargs), writes=True)

    def delete(
        self,
        change: Callable[Concatenate[sqlite3.Connection, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        """A write that removes something for good. It raises if the file still has it."""
        result = self.write(change, *args, **kwargs)
        self.wipe_log()
        self.require_saving()
        return result

    def check(self) -> list[Message]:
        """Why a record may not be whole. It takes as long as reading the file does.

        A damaged index gives too few rows and no error, so ask before reading a whole record.
        """

        def is_sound(_: sqlite3.Connection) -> bool:
            with closing(files.connect(self._path, self._patience)) as uncached:
                return files.is_sound(uncached)

        self._require_same_file()
        lacks = [self._memory_lacks] if self._memory_lacks else []
        if self.is_saving and not self.read(is_sound):
            self.on_trouble(_DAMAGED)
            lacks.append(_DAMAGED)
        if repairs := files.copies(self._path, "damaged"):
            lacks.append(
                Message(
                    "The saved games were once damaged, and whatever could not be read then is "
                    "missing. The damaged file is {name} in the data folder.",
                    name=repairs[-1].name,
                )
            )
        return lacks

    def require_saving(self) -> None:
        """Raise if play has gone on in memory, where a change such as a new set would mislead."""
        if not self.is_saving:
            raise HangmanError(self.notices[-1])

    def copies(self) -> list[Path]:
        """The files that were set aside. They hold everyone's old rows."""
        return files.copies(self._path, "damaged") + files.copies(self._path, "replaced")

    def wipe_log(self) -> None:
        """Empty the write-ahead log, which still holds old copies of what was deleted.

        Wiping would wait for every reader, and keep every writer out meanwhile. So if anyone is
        reading, it is put off until a later write.
        """
        with self._writing:
            self._log_needs_wiping = True
            if self._watch:
                self._try_wiping(self._connection())

    def close(self) -> None:
        """Close every connection. The next query opens the file again."""
        with self._writing:
            for db in self._connections.values():
                if self._watch:
                    with suppress(sqlite3.Error, OSError):
                        self._watch.look(db)
                db.close()
            self._connections, self._watch = {}, None

    def _run(self, work: Callable[[sqlite3.Connection], _T], *, writes: bool) -> _T:
        while True:  # goes round again after moving into memory
            db = self._connection()
            try:
                if not writes and not self._memory:
                    return self._transact(db, work, writes)
                is_aside = threading.current_thread() is not threading.main_thread()
                with _as_a_long_write(db) if is_aside else nullcontext(), self._writing:
                    return self._transact(db, work, writes)
            except (sqlite3.Error, OSError) as fault:
                if files.code_of(fault) in files.MALFORMED:
                    raise self._unavailable(_DAMAGED) from fault
                if self._memory or not files.is_of_the_system(fault):
                    raise
                self._do_without_file(fault)

    def _transact(
        self, db: CountingConnection, work: Callable[[sqlite3.Connection], _T], writes: bool
    ) -> _T:
        if writes or (self._watch and self._watch.is_replaced):
            self._require_same_file()
        changes_before, db.unreadable = db.total_changes, Counter()
        begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
        with db:
            if self.trouble and self._is_server:
                with self._impatient(db):  # or each waiting player would hold up all the others
                    db.execute(begin)
            else:
                db.execute(begin)
            result = work(db)
        if any(db.unreadable.values()):
            self._report_unreadable_rows()
        if db.total_changes != changes_before:
            if self.trouble:
                self.trouble = None
                self.on_trouble(Message("Saving works again."))
            if self._log_needs_wiping:
                self._try_wiping(db)
        return result

    def _connection(self) -> CountingConnection:
        thread = threading.get_ident()
        while not (db := self._memory or self._connections.get(thread)):
            with self._writing:
                try:
                    self._connections[thread] = self._connect()
                except HangmanError:
                    raise
                except files.FromNewerVersion:
                    self._go_on_unsaved(_NEWER, files.in_memory(), lacks=_NEWER)
                except Exception as fault:
                    self._do_without_file(fault)
        return db

    def _connect(self) -> CountingConnection:
        if self._watch is None:
            if not self._path.exists():
                files.create(self._path)
            if not files.make_ready(self._path, self._patience):
                from hangman.store import salvage  # slow to load, and seldom needed

                if notice := salvage.repair(self._path, self._patience):
                    self._add_notice(notice)
                files.make_ready(self._path, self._patience)
            self._watch = files.Watch(self._path)
        self._require_same_file()
        db = files.connect(self._path, self._patience)
        # A commit then survives a killed process without waiting for the disk on every guess.
        db.execute("PRAGMA synchronous = NORMAL")
        return db

    def _require_same_file(self) -> None:
        """Raise if the file was replaced. A write or a new connection would mix the two files."""
        with self._writing:
            if self._watch and (any_other := next(iter(self._connections.values()), None)):
                try:
                    self._watch.look(self._connections.get(threading.get_ident(), any_other))
                except files.Damaged as fault:
                    raise self._unavailable(_DAMAGED) from fault
                if self._watch.is_replaced:
                    raise self._unavailable(_REPLACED)

    def _do_without_file(self, fault: Exception) -> None:
        """Go on in memory, or raise."""
        code, cause = files.code_of(fault), _cause(fault)
        trouble = Message("Nothing can be saved right now: {cause}.", cause=cause)
        if self._is_server or (code == sqlite3.SQLITE_BUSY and self._watch):
            if code == sqlite3.SQLITE_READONLY:  # a connection that was opened so would stay so
                self._connections.pop(threading.get_ident(), None)
            raise self._unavailable(trouble) from fault
        try:
            from hangman.store import salvage

            self.close()
            memory, lacks = salvage.copy_in_memory(self._path)
        except (sqlite3.Error, OSError):
            raise self._unavailable(trouble) from fault
        notice = Message(
            "Your games cannot be saved right now: {cause}. You can keep playing.", cause=cause
        )
        self._go_on_unsaved(notice, memory, lacks)

    def _go_on_unsaved(
        self, notice: Message, memory: CountingConnection, lacks: Message | None
    ) -> None:
        if lacks and lacks != notice:
            self._add_notice(lacks)
        self._add_notice(notice)
        self._memory, self._memory_lacks = memory, lacks

    def _unavailable(self, trouble: Message) -> StorageUnavailable:
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble(trouble)
        return StorageUnavailable(trouble)

    def _report_unreadable_rows(self) -> None:
        """Only once. A server tells its host and not its players, as the rows are one visitor's."""
        if not self._has_met_unreadable_rows:
            self._has_met_unreadable_rows = True
            if not self._is_server:
                self.notices.insert(0, _UNREADABLE)
            self.on_trouble(_UNREADABLE)

    def _add_notice(self, notice: Message) -> None:
        self.notices.append(notice)
        self.on_trouble(notice)

    def _try_wiping(self, db: sqlite3.Connection) -> None:
        with self._impatient(db), suppress(sqlite3.Error):
            was_blocked, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._log_needs_wiping = bool(was_blocked)

    @contextmanager
    def _impatient(self, db: sqlite3.Connection) -> Iterator[None]:
        db.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            db.execute(f"PRAGMA busy_timeout = {round(self._patience * 1000)}")


@contextmanager
def _as_a_long_write(db: sqlite3.Connection) -> Iterator[None]:
    """Shortens the time for which a write in a thread keeps other writers waiting.

    Its pages stay in memory until it commits, and go from the log to the file only afterwards.
    """
    db.execute(f"PRAGMA cache_size = -{_LONG_WRITE_CACHE_KB}")
    db.execute("PRAGMA wal_autocheckpoint = 0")
    try:
        yield
        with suppress(sqlite3.Error):  # the change is stored by now, whatever becomes of this
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    finally:
        db.execute(f"PRAGMA cache_size = -{_USUAL_CACHE_KB}")


def _cause(fault: Exception) -> Message:
    code, number = files.code_of(fault), getattr(fault, "errno", None)
    if isinstance(fault, files.DamagedAndInUse):
        return Message(
            "the saved games are damaged, and are repaired once no program has them open"
        )
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return Message("the disk is full")
    if code == sqlite3.SQLITE_BUSY:
        return Message("another program is holding the saved games")
    if number in (errno.EMFILE, errno.ENFILE) or _is_out_of_files():
        return Message("too many files and connections are open")
    if files.is_of_the_system(fault):
        return Message("the data folder is read-only, full or out of reach")
    return Message("the saved games cannot be opened ({error})", error=ascii(fault))


def _is_out_of_files() -> bool:
    """SQLite says only that it cannot open a file, and not why."""
    try:
        with ExitStack() as opened:
            for _ in range(_FILES_OF_A_DATABASE):
                opened.enter_context(Path(os.devnull).open("rb"))
    except OSError as fault:
        return fault.errno in (errno.EMFILE, errno.ENFILE)
    return False
