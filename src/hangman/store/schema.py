"""The database's layout, as the steps in migrations/. docs/formats.md describes it.

A released step has run on people's disks and must never change. To change the layout, add the
next file and raise VERSION. A database's `user_version` is the last step it has been through.
"""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hangman.engine.errors import HangmanError, Message

VERSION = 4
MIGRATIONS = Path(__file__).parent / "migrations"

PLAYER_TABLES = (
    *("homework", "devices", "pairing_codes"),
    *("rounds", "cards", "settings", "lists", "class_sets", "pupils"),
    *("matches", "players", "teacher_keys", "removed_pupils"),
    *("bundles", "parts", "drafts", "given_links", "hand_ins", "seats"),
)
"""Those that have a `player` column."""
OTHER_TABLES = ("browsers", "dice", "deleted_sets")

_OLDEST_SQLITE = (3, 25)
"""The first that can rename a column."""


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables(db: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in db.execute(query)}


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
            if number == 4:
                step_4.migrate(db)
            else:
                for statement in (MIGRATIONS / f"{number}.sql").read_text("utf-8").split(";\n"):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {number}")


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
