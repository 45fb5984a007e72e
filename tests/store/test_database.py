"""Real processes and real files, on their worst days."""

import json
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from hangman.play.host import Player
from hangman.play.options import Options
from hangman.play.session import Session
from hangman.store import rounds, schema
from hangman.store.database import Database
from tests.support import hangman, read_until, start_classic, win

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def played():
    return json.loads(hangman("stats", "--json").stdout)["played"]


def test_a_guess_that_was_shown_survives_a_kill(word_file):
    words = word_file("otter")
    for guess, shown in [("t", "_ T T _ _"), ("z", "Lives: 7"), ("otter", "You won")]:
        with start_classic("--words", words) as game:
            print(guess, file=game.stdin, flush=True)
            read_until(game, shown)
            game.kill()
        if guess == "z":
            assert "_ T T _ _\nLives: 7\nMisses: Z" in hangman("classic", "--words", words).stdout
    assert played() == 1


def test_eight_terminals_write_at_once(word_file):
    games = [start_classic("--words", word_file("otter", name=f"{n}.txt")) for n in range(8)]
    for game in games:
        game.stdin.write("z\no\nt\ne\nr\ny\n" * 10)
        game.stdin.flush()
    for game in games:
        output, errors = game.communicate()
        assert (output.count("You won"), errors, game.returncode) == (10, "", 0)
    assert played() == 80


def test_terminals_that_race_on_one_round_count_it_once(word_file):
    games = [start_classic("--words", word_file("otter")) for _ in range(4)]
    for game in games:
        read_until(game, "Your guess")
    for game in games:
        print("o\nt\ne\nr", file=game.stdin, flush=True)
    assert all("You won" in game.communicate()[0] for game in games)
    assert played() == 1


def test_the_database_is_versioned_and_uses_a_write_ahead_log(host, home):
    with closing(sqlite3.connect(home / "hangman.db")) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert schema.version(db) == len(schema.MIGRATIONS)


def test_a_later_migration_runs_whole_or_not_at_all(host, home, monkeypatch):
    released = schema.MIGRATIONS
    with closing(sqlite3.connect(home / "hangman.db", isolation_level=None)) as db:
        monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE a (b); NONSENSE"))
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db)
        monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE a (b)"))
        schema.migrate(db)
        assert schema.version(db) == len(released) + 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["foreign", "cut short", "scribbled on"],
)
def test_a_damaged_database_is_set_aside_and_never_overwritten(home, word_file, damage):
    words, path = word_file("otter"), home / "hangman.db"
    hangman("classic", "--words", words, typed=["otter"])
    for times in (1, 2):
        damaged = damage(path.read_bytes())
        path.write_bytes(damaged)
        done = hangman("classic", "--words", words, typed=["otter"])
        assert "You won" in done.stdout
        assert done.stderr.count("set aside") == 1
        kept = [file for file in home.glob("*.damaged-*") if file.name in done.stderr]
        assert [file.read_bytes() for file in kept] == [damaged]
        assert len(list(home.glob("*.damaged-*[!lm]"))) == times
    assert played() == 1


def test_a_newer_database_is_left_untouched(home, word_file):
    hangman("stats")
    with closing(sqlite3.connect(home / "hangman.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = (home / "hangman.db").read_bytes()
    done = hangman("classic", "--words", word_file("otter"), typed=["otter"])
    assert ("You won" in done.stdout, done.stderr.count("newer version")) == (True, 1)
    assert "newer version" in hangman("data", "erase", "--yes", status=2).stderr
    assert hangman("class", "create", "--category", "art", status=2).stdout == ""
    assert [file.read_bytes() for file in home.iterdir()] == [before]


def test_play_goes_on_without_a_data_folder(home, word_file):
    home.write_text("a file is in the way")
    done = hangman("classic", "--words", word_file("otter"), typed=["otter", "y", "otter"])
    assert (done.stdout.count("You won"), done.stderr.count("cannot be saved")) == (2, 1)


@posix_only
def test_play_goes_on_when_the_disk_fills_in_mid_game(word_file):
    import resource

    words = word_file("otter")
    hangman("stats")
    done = hangman(
        *("classic", "--words", words),
        typed=[*"zoter", "y"] * 20,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000)),
    )
    assert (done.stdout.count("You won"), done.stderr.count("cannot be saved")) == (20, 1)
    assert 0 < played() < 20


@posix_only
def test_a_read_only_folder_is_still_read(host, word_file):
    options = Options(words=word_file("otter"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hangman.db"
        with closing(Database(path)) as db:
            win(Session(Player(host._replace(db=db)), options))
        path.chmod(0o444)
        path.parent.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            db = Database(path)
            db.write(rounds.clear_track, "local", "any")
        finally:
            os.seteuid(user)
        win(Session(Player(host._replace(db=db)), options))
        assert len(db.read(rounds.of_player, "local")) == 2
        assert ["read-only" in str(notice) for notice in db.notices] == [True]
