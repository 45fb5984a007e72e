"""A released migration gives the same result for ever, and runs whole or not at all."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hangman.classroom import keeping
from hangman.classroom.assignments import ASSIGNMENTS, all_taught
from hangman.lists import own_lists
from hangman.play.activity import Activity
from hangman.play.modes.sitting import WritingMode
from hangman.players.backup import record_of
from hangman.services import Player, Services
from hangman.store import schema
from hangman.store.database import Database
from hangman.values import Rules, SavedWords

RELEASED = Path(__file__).parent / "released"


def test_version_1_keeps_every_word_and_knows_the_built_in_ones_of_a_set(tmp_path):
    dice = Random(1)
    words = [
        [f"{n}" + "".join(dice.choices("aeñÁüß -", k=8)), None, dice.choice([None, f"c{n % 900}"])]
        for n in range(1600)
    ]
    bat = "Mamífero volador que duerme cabeza abajo"
    bats = [["murciélago", clue, mark] for clue in (bat, f"{bat}!") for mark in ("@animals", "@")]
    path = shutil.copy(RELEASED / "v1.db", tmp_path / "v1.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE class_sets SET entries = ?", (json.dumps(bats),))
        row = (len(words), json.dumps(words))
        db.execute("INSERT INTO lists VALUES (NULL, 'local', 'Long', 'es', ?, 1, ?)", row)
    with closing(Database(path)) as migrated:
        [long] = migrated.read(record_of, "local").lists
        [class_set] = migrated.read(ASSIGNMENTS.select, "code NOT NULL")
    assert [list(entry[:3]) for entry in long.entries] == words
    assert [(entry.category, entry.origin) for entry in class_set.entries] == [
        ("animals", "pack"),
        ("@", "own"),
        ("@animals", "own"),
        ("@", "own"),
    ]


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


@pytest.mark.parametrize(("written", "scores"), [(2, []), (3, [(3, 3)])])
def test_a_test_of_a_list_has_a_score_only_if_it_was_finished(tmp_path, clock, written, scores):
    path = shutil.copy(RELEASED / "v3.db", tmp_path / "hangman.db")
    with closing(sqlite3.connect(path)) as db, db:
        query = "SELECT content FROM parts JOIN lists USING (player, bundle) WHERE name = 'Aves'"
        db.executemany(
            """INSERT INTO rounds (player, track, mode, ask, lang, lives, answer, attempt, token,
                                   started_at, finished_at, lap, moves, hints, status, misses)
               VALUES ('local', 'test es list:1 * *', 'normal', 'test', 'es', 6, ?1, ?1, hex(?1),
                       1, 1, 0, upper(?1), '', 'won', 0)""",
            [[entry["text"]] for entry in json.loads(db.execute(query).fetchone()[0])[:written]],
        )
    with closing(Database(path)) as migrated:
        player = Player(Services(migrated, clock))
        [birds] = [saved for saved in own_lists.saved_lists(player) if saved.name == "Aves"]
        test = WritingMode(player, Activity(SavedWords("es", birds.id), Rules(ask="test")))
        assert (test.progress(None).played, test.progress(None).total) == (written, 3)
        assert [(score.known, score.total) for score in test.scores()] == scores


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
