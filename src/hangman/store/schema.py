"""The database's layout, as the steps in migrations/. docs/formats.md describes it.

A released step has run on people's disks and must never change. To change the layout, add the
next file and raise VERSION. A database's `user_version` is the last step it has been through.
"""

import re
import sqlite3
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from hangman.engine.errors import HangmanError, Message

VERSION = 4
MIGRATIONS = Path(__file__).parent / "migrations"

_OLDEST_SQLITE = (3, 25)
"""The first that can rename a column."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables(db: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in db.execute(query)}


def columns(db: sqlite3.Connection, table: str) -> dict[str, str]:
    """Each column's type in lower case, by its name."""
    return dict(db.execute("SELECT name, lower(type) FROM pragma_table_info(?)", (table,)))


def player_tables(db: sqlite3.Connection) -> list[str]:
    """Those whose rows belong to the player in their `player` column."""
    return sorted(table for table in tables(db) if "player" in columns(db, table))


def secret(db: sqlite3.Connection) -> str:
    """Random, and this database's own. The order of words follows from it."""
    return str(db.execute("SELECT max(secret) FROM dice").fetchone()[0])


def migrate(db: sqlite3.Connection, up_to: int | None = None) -> None:
    """Run the missing steps, all or none, even while other processes try the same."""
    up_to = up_to or VERSION
    if version(db) >= up_to:
        return
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise HangmanError(
            Message(
                "The game needs SQLite {needed} or newer, and this Python has {found}. "
                "Install a newer Python or SQLite. Your saved games were left untouched.",
                needed=".".join(map(str, _OLDEST_SQLITE)),
                found=sqlite3.sqlite_version,
            )
        )
    from hangman.store.migrations import step_2, step_4  # slow to load, and a migration runs once

    for function in step_2.FUNCTIONS:
        db.create_function(function.__name__, -1, function)
    with _errors_of_functions(), db:
        db.execute("BEGIN IMMEDIATE")
        for number in range(version(db) + 1, up_to + 1):
            for statement in (MIGRATIONS / f"{number}.sql").read_text("utf-8").split(";\n"):
                db.execute(statement)
            if number == 4:
                step_4.move_rows(db)
            db.execute(f"PRAGMA user_version = {number}")
        db.execute(f"PRAGMA application_id = {_checksum(db)}")


def has_its_layout(db: sqlite3.Connection) -> bool:
    """Whether the tables are those of the file's version. A host may have added others."""
    if db.execute("PRAGMA application_id").fetchone() == (_checksum(db),):
        return True  # as the last migration left it, which is far quicker to tell
    number = version(db)
    return number == version_by_layout(db) and _tokens(db) >= _tokens_of_version(number)


def version_by_layout(db: sqlite3.Connection) -> int:
    """The version that the tables are nearest to, since the number itself may be what is wrong."""
    found = _tokens(db)

    def distance(number: int) -> int:
        expected = _tokens_of_version(number)
        return (found - expected).total() + (expected - found).total()

    return min(range(1, VERSION + 1), key=distance)


def _definitions(db: sqlite3.Connection) -> list[tuple[str, str]]:
    query = """SELECT CAST(name AS TEXT), CAST(sql AS TEXT) FROM sqlite_master
               WHERE sql NOT NULL ORDER BY name"""
    return db.execute(query).fetchall()


def _checksum(db: sqlite3.Connection) -> int:
    return zlib.crc32(ascii((version(db), _definitions(db))).encode()) // 2


def _tokens(db: sqlite3.Connection) -> Counter[tuple[str, str]]:
    """The SQL tokens of each definition. SQLite's versions space and quote them differently."""
    return Counter(
        (name, token) for name, sql in _definitions(db) for token in re.findall(r'\w+|[^\s"]', sql)
    )


@cache
def _tokens_of_version(number: int) -> Counter[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db, number)
        return _tokens(db)


@contextmanager
def _errors_of_functions() -> Iterator[None]:
    """Raises what a function raised under SQLite, which would report even Ctrl-C as bad SQL."""
    raised: list[sys.UnraisableHookArgs] = []
    usual_hook, sys.unraisablehook = sys.unraisablehook, raised.append
    try:
        sqlite3.enable_callback_tracebacks(True)
        yield
    except sqlite3.Error as fault:
        raise (raised and raised[-1].exc_value) or fault from None
    finally:
        sys.unraisablehook = usual_hook
        sqlite3.enable_callback_tracebacks(False)
