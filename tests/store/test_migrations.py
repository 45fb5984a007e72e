"""A released migration gives the same result for ever, and runs whole or not at all."""

import hashlib
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hangman.classroom import keeping
from hangman.classroom.assignments import ASSIGNMENTS, all_taught
from hangman.services import Player, Services
from hangman.store import schema
from hangman.store.database import Database

RELEASED = Path(__file__).parent / "released"

MIGRATE_ALONE = """
import sqlite3
from migrations import step_2

db = sqlite3.connect("v1.db")
for function in step_2.FUNCTIONS:
    db.create_function(function.__name__, -1, function)
db.executescript(open("migrations/2.sql", encoding="utf-8").read())
"""


def version_1_with_a_list(path, size):
    """The sample, with one more list and one more set, whose words are of every sort."""
    dice = Random(1)
    words = [
        ["".join(dice.choices("aeiosnrtzxñÁüß -", k=8)), None, dice.choice([None, f"c{n % 900}"])]
        for n in range(size)
    ]
    bat = "Mamífero volador que duerme cabeza abajo"
    words += [["murciélago", clue, mark] for clue in (bat, f"{bat}!") for mark in ("@animals", "@")]
    shutil.copy(RELEASED / "v1.db", path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE class_sets SET entries = ?", (json.dumps(words[-50:]),))
        db.executemany(
            "INSERT INTO lists VALUES (NULL, 'local', 'Long', ?, ?, 1, ?)",
            [(lang, len(words), json.dumps(words)) for lang in ("en", "es")],
        )
    return path


def checksum_of_rows(path):
    """Without what a migration takes from the clock or the dice."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("UPDATE class_sets SET used_at = 0")
        tables = sorted(schema.tables(db) - {"dice", "players"})
        rows = [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
    return hashlib.sha256(ascii(rows).encode()).hexdigest()[:16]


def test_step_2_gives_its_released_result_with_nothing_else_of_the_package_in_reach(tmp_path):
    path = version_1_with_a_list(tmp_path / "v1.db", 1600)
    shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    subprocess.run([sys.executable, "-E", "-S", "-c", MIGRATE_ALONE], cwd=tmp_path, check=True)
    assert checksum_of_rows(path) == "8cc8d49766b2aaac"


@pytest.mark.parametrize(
    ("name", "checksum"),
    [
        ("1.sql", "bd9ea94b327bb86a"),
        ("2.sql", "2c29d7d2d4f1bf64"),
        ("3.sql", "4f8e89fc35a24c10"),
        ("step_2_packs.txt", "8fd8953ac224caa0"),
    ],
)
def test_a_released_step_does_not_change(name, checksum):
    assert hashlib.sha256((schema.MIGRATIONS / name).read_bytes()).hexdigest()[:16] == checksum


def test_a_set_with_damaged_words_keeps_its_pupils_and_is_reported(tmp_path):
    path = tmp_path / "hangman.db"
    shutil.copy(RELEASED / "v3.db", path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE class_sets SET entries = substr(entries, 2)")
        [[pupils]] = db.execute("SELECT count(*) FROM pupils")
    with closing(Database(path)) as migrated:
        assert migrated.read(ASSIGNMENTS.select, "code NOT NULL") == []
        assert "could not be read" in migrated.notices[0].template
        kept = "SELECT count(*) FROM participants WHERE by_code"
        assert migrated.read(lambda db: db.execute(kept).fetchone()[0]) == pupils > 0


@pytest.mark.parametrize(
    ("table", "column", "player"),
    [
        ("homework", "link", "eve"),
        ("given_links", "link", "local"),
        ("hand_ins", "packed", "local"),
    ],
)
def test_a_damaged_link_is_kept_as_it_was_found_and_reported(tmp_path, table, column, player):
    path = shutil.copy(RELEASED / "v3.db", tmp_path / "hangman.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"UPDATE {table} SET {column} = 'L2 past reading'")
        if table == "given_links":  # or they would tell of it
            db.execute("DELETE FROM hand_ins")
    with closing(Database(path)) as migrated:
        migrated.read(keeping.for_backup, player)
        assert "could not be read" in migrated.notices[0].template
        assert "L2 past reading" in migrated.read(lambda db: "".join(db.iterdump()))


def test_a_link_that_two_teachers_gave_with_one_set_stays_one_assignment(tmp_path, clock):
    path = shutil.copy(RELEASED / "v3.db", tmp_path / "hangman.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            """INSERT INTO given_links SELECT 'helper', code, name, size, given_at, 0, set_key, link
               FROM given_links WHERE set_key NOT NULL"""
        )
        db.execute(
            """INSERT INTO teacher_keys
               SELECT player, set_key FROM given_links WHERE player = 'helper'"""
        )
    with closing(Database(path)) as migrated:
        taught = all_taught(Player(Services(migrated, clock), "helper"))
    assert [(each.name, each.player, each.has_link) for each in taught] == [
        ("Week 1", "local", True)
    ]
