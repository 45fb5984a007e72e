"""Real processes and real files, on their worst days."""

import json
import os
import sqlite3
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from hangman import HangmanError
from hangman.engine.errors import StorageUnavailable
from hangman.lists import own_lists
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import files, players, rounds, schema
from hangman.store.database import Database
from hangman.values import Packs, WordFile
from hangman.words.entry import Entry
from tests.support import hangman, read_until, start_classic, win

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def played():
    with closing(Database(files.default_path())) as db:
        return statistics(Player(Services(db, time.time))).played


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


def test_the_database_is_versioned_and_uses_a_write_ahead_log(services, home):
    with closing(sqlite3.connect(home / "hangman.db")) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert schema.version(db) == schema.VERSION


def test_a_later_migration_runs_whole_or_not_at_all(services, home, tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", tmp_path)
    later = schema.VERSION + 1
    with closing(sqlite3.connect(home / "hangman.db", isolation_level=None)) as db:
        (tmp_path / f"{later}.sql").write_text("CREATE TABLE a (b);\nNONSENSE;\n")
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db, later)
        (tmp_path / f"{later}.sql").write_text("CREATE TABLE a (b);\n")
        schema.migrate(db, later)
        assert schema.version(db) == later


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: b"",
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["foreign", "cut short", "emptied", "scribbled on"],
)
def test_a_damaged_database_is_set_aside_and_never_overwritten(player, home, damage):
    path = home / "hangman.db"
    win(Session(player, Activity()))
    for times in (1, 2):
        player.db.close()
        path.write_bytes(damaged := damage(path.read_bytes()))
        win(Session(player, Activity(), launching=True))
        notices = list(map(str, player.db.notices))
        assert ["set aside" in notice for notice in notices] == [True] * times
        kept = [file for file in home.glob("*.damaged-*") if file.name in notices[-1]]
        assert [file.read_bytes() for file in kept] == [damaged]
        assert len(player.db.copies()) == times
    assert len(player.db.read(rounds.of_player, player.id)) == 1


def test_a_newer_database_is_left_untouched(services, home, word_file):
    services.db.close()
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
def test_play_goes_on_when_the_disk_fills_in_mid_game(services, word_file):
    import resource

    words = word_file("otter")
    services.db.close()
    done = hangman(
        *("classic", "--words", words),
        typed=[*"zoter", "y"] * 20,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000)),
    )
    assert (done.stdout.count("You won"), done.stderr.count("cannot be saved")) == (20, 1)
    assert 0 < played() < 20


@posix_only
def test_a_read_only_folder_is_still_read(services, word_file):
    activity = Activity(WordFile("en", word_file("otter")))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hangman.db"
        with closing(Database(path)) as db:
            win(Session(Player(services._replace(db=db)), activity))
        path.chmod(0o444)
        path.parent.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            db = Database(path)
            db.write(players.mark_seen, "nobody", 1)
        finally:
            os.seteuid(user)
        win(Session(Player(services._replace(db=db)), activity, launching=True))
        assert len(db.read(rounds.of_player, "local")) == 2
        assert ["read-only" in str(notice) for notice in db.notices] == [True]


def test_the_rounds_that_can_still_be_read_are_kept(services, home, word_file):
    session = Session(
        Player(services), Activity(WordFile("en", word_file("otter\t" + "A long clue. " * 20)))
    )
    for _ in range(60):
        win(session)
        session.next_round()
    services.db.close()
    data = bytearray((home / "hangman.db").read_bytes())
    pages = [
        start for start in range(0, len(data), 4096) if b"A long" in data[start : start + 4096]
    ]
    middle = pages[len(pages) // 2]
    lost = data[middle : middle + 4096].count(b"OTTER")
    data[middle : middle + 4096] = b"\xff" * 4096
    (home / "hangman.db").write_bytes(data)
    done = hangman("data", "export")
    assert "has been kept" in done.stderr
    assert played() == len(json.loads(done.stdout)["rounds"]) == 60 - lost


@pytest.mark.parametrize("damage", ["moves = 'T ? Z'", "answer = CAST(x'6F74FF6572' AS TEXT)"])
def test_an_unreadable_round_is_reported_once_and_the_next_is_played(home, word_file, damage):
    words = word_file("otter")
    hangman("classic", "--words", words, typed="tz")
    with closing(sqlite3.connect(home / "hangman.db")) as db, db:
        db.execute(f"UPDATE rounds SET {damage}")
    done = hangman("classic", "--words", words, typed=["otter"])
    assert ("_ _ _ _ _\nLives: 8" in done.stdout, "You won" in done.stdout) == (True, True)
    assert done.stderr.count("could not be read") == 1
    assert (hangman("classic", "--words", words).stderr, played()) == ("", 1)


@pytest.fixture
def visitor(services, home):
    """A player on a server, whose host's console is `visitor.db.console`."""
    with closing(Database(home / "hangman.db", is_server=True)) as db:
        db.console = []
        db.on_trouble = lambda message: db.console.append(str(message))
        yield Player(services._replace(db=db), "visitor")


@posix_only
def test_a_server_refuses_what_it_cannot_store_and_carries_on_afterwards(visitor, word_file):
    import resource

    session = Session(visitor, Activity(WordFile("en", word_file("otter"))))
    session.guess("t")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        for _ in range(2):
            with pytest.raises(StorageUnavailable):
                session.guess("z")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert session.scene.board.view.lives_left == 6
    session.guess("z")
    assert [line[:7] for line in visitor.db.console] == ["Nothing", "Saving "]
    with closing(Database(visitor.db._path)) as reopened:
        assert reopened.read(rounds.of_player, "visitor")[0].moves == ("T", "Z")


def test_a_server_that_starts_without_its_folder_waits_for_it(home):
    home.write_text("a file is in the way")
    with closing(Database(home / "hangman.db", is_server=True)) as db:
        with pytest.raises(StorageUnavailable, match="out of reach"):
            db.write(players.mark_seen, "visitor", 1)
        home.unlink()
        db.write(players.mark_seen, "visitor", 1)
        assert (db.is_saving, db.trouble) == (True, None)


def test_a_server_does_not_wait_for_a_busy_database(visitor, home):
    session, statements = Session(visitor, Activity()), []
    with closing(sqlite3.connect(home / "hangman.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        visitor.db.read(lambda db: db.set_trace_callback(statements.append))
        for _ in range(2):
            with pytest.raises(StorageUnavailable, match="another program"):
                session.guess("e")
        assert statements[-3:-1] == ["PRAGMA busy_timeout = 0", "BEGIN IMMEDIATE"]
    session.guess("e")
    assert len(session.scene.board.trail) == 1


def test_erasing_beside_a_reader_waits_for_nobody_and_wipes_the_log_later(player, home):
    def on_disk():
        return b"".join(path.read_bytes() for path in home.iterdir() if "shm" not in path.name)

    own_lists.save(player, "List", "en", [Entry("moonstone")])
    statements = []
    player.db.read(lambda db: db.set_trace_callback(statements.append))
    with closing(sqlite3.connect(home / "hangman.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM lists").fetchall()
        own_data.erase(player)
        wiping = statements.index("PRAGMA wal_checkpoint(TRUNCATE)")
        assert statements[wiping - 1] == "PRAGMA busy_timeout = 0"
        assert b"moonstone" in on_disk()
    Session(player, Activity(Packs(category="art"))).guess("e")
    assert b"moonstone" not in on_disk()


@contextmanager
def held_open(transaction, job, *arguments):
    """A transaction in another thread, which has done its job and not yet ended."""
    has_begun, may_end = threading.Event(), threading.Event()

    def slowly(db):
        job(db, *arguments)
        has_begun.set()
        assert may_end.wait(30)

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(transaction, slowly)
        assert has_begun.wait(30)
        yield
        may_end.set()
        running.result()


def test_a_read_neither_holds_up_another_thread_nor_waits_for_one(visitor):
    db = visitor.db
    with held_open(db.read, players.seen_at, "a"):
        db.write(players.mark_seen, "a", 1)
    with held_open(db.write, players.mark_seen, "a", 2):
        assert db.read(players.seen_at, "a") == 1
    assert (db.read(players.seen_at, "a"), db.console) == (2, [])


def test_threads_take_turns_to_write(visitor):
    def count_up(db):
        players.mark_seen(db, "a", (players.seen_at(db, "a") or 0) + 1)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(visitor.db.write, [count_up] * 40))
    assert (visitor.db.read(players.seen_at, "a"), visitor.db.console) == (40, [])


def test_an_old_sqlite_is_named(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(HangmanError, match=r"needs SQLite 3\.25 or newer"):
        Database(home / "hangman.db")


@contextmanager
def no_more_open_files(spare=0):
    import resource

    limits, held = resource.getrlimit(resource.RLIMIT_NOFILE), []
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        with pytest.raises(OSError, match="Too many"):
            while True:
                held.append(os.open(os.devnull, os.O_RDONLY))
        for _ in range(spare):
            os.close(held.pop())
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
        for number in held:
            os.close(number)


@posix_only
@pytest.mark.parametrize("spare", [0, 1, 2])
def test_running_out_of_open_files_is_named(home, spare):
    Database(home / "hangman.db").close()
    with no_more_open_files(spare):
        db = Database(home / "hangman.db", is_server=True)
    with closing(db):
        assert "too many files and connections" in str(db.trouble)
        db.write(players.mark_seen, "a", 1)
        assert (db.trouble, db.notices) == (None, [])
