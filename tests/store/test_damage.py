"""A damaged file is repaired at the start, and no move goes to a file that was left behind."""

import errno
import json
import os
import shutil
import signal
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

import pytest

from hangman import HangmanError
from hangman.classroom import keeping
from hangman.engine.errors import StorageUnavailable
from hangman.play import card_box
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.backup import backup_of
from hangman.players.restoring import read, restore
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import files, players, rounds, salvage, schema
from hangman.store.database import Database
from hangman.store.migrations import step_2
from hangman.values import Packs
from tests.support import hangman, win

RELEASED = Path(__file__).parent / "released"
ROUNDS = 12
"""Of the terminal's user, in version 2's sample."""

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX renaming")


@pytest.fixture
def path(home):
    home.mkdir()
    path = Path(shutil.copy(RELEASED / "v2.db", home / "hangman.db"))
    Database(path).close()
    return path


@pytest.fixture
def server(path):
    """Its host's console is `server.console`."""
    with closing(Database(path, is_server=True)) as db:
        db.console = []
        db.on_trouble = lambda message: db.console.append(str(message))
        yield db


def flip_a_bit_in_an_index(path):
    """Without closing the file, which would end this process's locks on it."""
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'rounds_by_deck'"
        [page] = db.execute(query).fetchone()
    file = path.open("r+b", buffering=0)
    file.seek(file.read().index(b"local", (page - 1) * 4096))
    file.write(b"m")
    return file


def change(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def seen_in(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return {name for (name,) in db.execute("SELECT player FROM players WHERE seen_at = 1")}


def rows_in(path):
    with closing(sqlite3.connect(path)) as db:
        return {table: set(db.execute(f"SELECT * FROM {table}")) for table in schema.tables(db)}


def spoil(path, table, column, at=None):
    """Puts a bad byte in every row's column: in the middle, or where `at` starts."""

    def spoilt(value):
        place = value.find(at.encode()) if at else len(value) // 2
        return value if place < 0 else value[:place] + b"\xff" + value[place + 1 :]

    with closing(sqlite3.connect(path)) as db, db:
        db.create_function("spoilt", 1, spoilt)
        db.executescript("PRAGMA ignore_check_constraints = ON; PRAGMA writable_schema = ON")
        db.execute(
            f"""UPDATE OR IGNORE {table} SET {column} = CAST(spoilt(CAST({column} AS BLOB)) AS TEXT)
                WHERE length({column})"""
        )


# At the start


def test_salvage_keeps_every_row_of_every_table_and_the_file_as_it_was(home):
    home.mkdir()
    Database(path := Path(shutil.copy(RELEASED / "v3.db", home / "hangman.db"))).close()
    before = rows_in(path)
    flip_a_bit_in_an_index(path).close()
    damaged = path.read_bytes()
    with closing(Database(path)) as db:
        [copy], [notice] = db.copies(), db.notices
    assert (copy.name in str(notice), copy.read_bytes() == damaged) == (True, True)
    assert rows_in(path) == before


@pytest.mark.parametrize("sample", ["v1.db", "v2.db", "v3.db"])
@pytest.mark.parametrize("at", ["hints", "TABLE"])
def test_a_damaged_definition_of_a_table_loses_no_round(tmp_path, clock, sample, at):
    whole, damaged = (shutil.copy(RELEASED / sample, tmp_path / name) for name in "ab")
    spoil(damaged, "sqlite_master", "sql", at)
    with closing(Database(whole)) as one, closing(Database(damaged)) as other:
        assert other.read(rounds.of_player, "local") == one.read(rounds.of_player, "local") != []
        assert ["has been kept" in str(notice) for notice in other.notices] == [True]


@pytest.mark.parametrize("version", [-1, 0, 1, 3])
def test_a_wrong_version_number_loses_no_round(path, version):
    change(path, f"PRAGMA user_version = {version}")
    with closing(Database(path)) as db:
        assert (len(db.read(rounds.of_player, "local")), db.is_saving) == (ROUNDS, True)


def test_a_table_or_index_that_a_host_added_is_no_damage(path):
    change(path, "CREATE TABLE notes (text)")
    change(path, "CREATE INDEX mine ON rounds (answer)")
    with closing(Database(path)) as db:
        assert (db.check(), db.notices) == ([], [])


def test_a_failure_on_a_sound_file_is_not_called_damage(path, tmp_path, monkeypatch):
    before = path.read_bytes()
    with closing(Database(path)) as db, pytest.raises(sqlite3.OperationalError):
        db.read(lambda db: db.execute("SELECT nonsense FROM rounds"))
    steps = shutil.copytree(schema.MIGRATIONS, tmp_path / "steps")
    (steps / f"{schema.VERSION + 1}.sql").write_text("NONSENSE;\n")
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    with closing(Database(path, is_server=True)) as db:
        assert "cannot be opened" in str(db.trouble)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_an_interrupt_in_a_migration_changes_nothing(home, monkeypatch, is_damaged):
    home.mkdir()
    before = (RELEASED / "v1.db").read_bytes()
    if is_damaged:
        before = before.replace(b"TABLE lists", b"TABLE lasts")
    (home / "hangman.db").write_bytes(before)
    with monkeypatch.context() as patch:
        patch.setattr(step_2, "_packs", lambda: signal.raise_signal(signal.SIGINT))
        with pytest.raises(KeyboardInterrupt):
            Database(home / "hangman.db")
    assert [file.read_bytes() for file in home.iterdir() if file.stat().st_size] == [before]


def test_a_program_that_starts_during_a_repair_finds_the_same_record(path, monkeypatch):
    played = []
    flip_a_bit_in_an_index(path).close()

    def count_rounds():
        with closing(Database(path)) as db:
            played.append(db.is_saving and len(db.read(rounds.of_player, "local")))

    def salvage_slowly(damaged, salvage=salvage._salvage):
        other.start()
        other.join(0.3)
        return salvage(damaged)

    other = threading.Thread(target=count_rounds)
    monkeypatch.setattr(salvage, "_salvage", salvage_slowly)
    count_rounds()
    other.join()
    assert (played, len(files.copies(path, "damaged"))) == ([ROUNDS, ROUNDS], 1)


def test_a_damaged_file_that_cannot_be_replaced_is_still_played_from(path, monkeypatch):
    def disk_is_full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    flip_a_bit_in_an_index(path).close()
    with monkeypatch.context() as patch:
        patch.setattr(files, "draft_of", disk_is_full)
        with closing(Database(path)) as db:
            assert (len(db.read(rounds.of_player, "local")), db.is_saving) == (ROUNDS, False)
    with closing(Database(path)) as db:
        assert (len(db.read(rounds.of_player, "local")), db.is_saving) == (ROUNDS, True)


# While another program has the file


def test_nothing_is_set_aside_while_a_server_has_the_file(server, path):
    server.write(players.mark_seen, "before", 1)
    with flip_a_bit_in_an_index(path):
        done = hangman("data", "backup")
        assert "repaired once no program has them open" in done.stderr
        assert json.loads(done.stdout)["data"]["lacks"]
        assert server.check() == server.check() != []
        assert "Restart the game to repair them" in server.console[0]
        server.write(players.mark_seen, "after", 1)
        assert server.copies() == []
        server.close()
    done = hangman("data", "backup")
    [copy] = server.copies()
    assert copy.name in json.loads(done.stdout)["data"]["lacks"][0]
    assert seen_in(path) == {"before", "after"}
    assert copy.name in hangman("data", "erase", "--yes").stderr
    assert [file.name for file in path.parent.iterdir()] == ["hangman.db"]


def test_a_page_that_is_damaged_during_play_asks_for_a_restart(server, path):
    [page] = server.read(
        lambda db: db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'cards'").fetchone()
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(StorageUnavailable, match="Restart the game"):
        server.read(lambda db: db.execute("SELECT * FROM cards").fetchall())
    assert (len(server.console), server.copies()) == (1, [])


def test_a_visitor_who_erases_leaves_the_copies_which_hold_everyone(server, path, clock):
    (copy := Path(f"{path}.damaged-1")).touch()
    own_data.erase(Player(Services(server, clock), "teacher"))
    assert server.copies() == [copy]


# Rows that cannot be read


@pytest.mark.parametrize(
    ("player", "damage", "lack"),
    [
        ("local", "UPDATE rounds SET lang = 'xx' WHERE id < 3", "Rounds left out as unreadable: 2"),
        ("local", "UPDATE cards SET word = '?' WHERE word = 'cane'", "Review left out as unr"),
        ("teacher", "UPDATE lists SET rows = replace(rows, ':\"dog', '')", "items left out as"),
        ("teacher", "UPDATE assignments SET entries = '[{'", "items left out as unreadable: 1"),
        ("teacher", "UPDATE settings SET json = '{'", "items left out as unreadable: 1"),
    ],
)
def test_a_backup_says_what_it_leaves_out(server, path, clock, player, damage, lack):
    told, owner = [], Player(Services(server, clock), player)
    assert "lacks" not in json.loads(backup_of(owner))["data"]
    change(path, damage)
    content = backup_of(owner, told.append)
    [written] = json.loads(content)["data"]["lacks"]
    assert (lack in written, list(map(str, told))) == (True, [written])
    assert (len(server.console), server.notices) == (1, [])
    assert restore(owner._replace(id="new"), read(content)).has_changes


def test_an_export_says_what_it_leaves_out(server, path, clock):
    change(path, "UPDATE rounds SET misses = 'many' WHERE id = 1")
    exported = json.loads(own_data.export_history(Player(Services(server, clock))))
    assert exported["lacks"] == ["Rounds left out as unreadable: 1"]


@pytest.mark.parametrize(
    "wrong",
    [
        "cards SET due_at = 'x'",
        "players SET seen_at = 'x'",
        "rounds SET lap = 'x'",
        "rounds SET misses = 'x'",
    ],
)
def test_a_query_that_reads_no_whole_row_passes_over_a_wrong_value(server, path, clock, wrong):
    player = Player(Services(server, clock))
    win(Session(player, Activity()))
    server.write(players.mark_seen, player.id, clock.now)
    change(path, f"UPDATE {wrong}")
    own_data.note_visit(player)
    assert "x" not in card_box.box_of(player).next_due().values()
    assert sum(statistics(player).wins_by_misses.values()) == statistics(player).won
    assert Session(player, Activity(), launching=True).scene.is_playing
    assert own_data.find_unused(player.services, 10**5).visitors == []


def in_sample(sample, query):
    with closing(sqlite3.connect(f"{(RELEASED / sample).as_uri()}?immutable=1", uri=True)) as db:
        return db.execute(query).fetchall()


def text_columns(sample):
    query = """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND c.type IN ('TEXT', 'BLOB')"""
    return in_sample(sample, query)


def owners_in(sample, table):
    """The players among them are those whose backups a table's damage can reach."""
    return {value for row in in_sample(sample, f"SELECT * FROM {table}") for value in row}


@pytest.mark.parametrize("sample", ["v1.db", "v2.db"])
def test_a_bad_byte_in_any_text_of_an_older_file_stops_no_migration_and_no_backup(
    tmp_path, clock, sample
):
    for number, (table, column) in enumerate(text_columns(sample)[::2]):
        spoil(path := shutil.copy(RELEASED / sample, tmp_path / str(number)), table, column)
        with closing(Database(path)) as db:
            assert db.is_saving, (table, column)
            services = Services(db, clock)
            db.read(keeping.summaries)
            for name in ("local", "teacher", "pupil"):
                statistics(owner := Player(services, name))
                content = backup_of(owner)
                if name in owners_in(sample, table):
                    restore(Player(services, f"new {name}"), read(content))
            with suppress(HangmanError):
                Session(Player(services), Activity(mode="learn")).next_round()


# A file that is replaced


@posix_only
@pytest.mark.parametrize("then", ["plays on", "backs up", "stops"])
def test_a_file_that_is_moved_away_keeps_its_moves_and_the_new_one_gets_none(
    server, path, tmp_path, then
):
    server.write(players.mark_seen, "before", 1)
    old = path.rename(tmp_path / "old.db")
    shutil.copy(RELEASED / "v2.db", path)
    for _ in range(2 * (then != "stops")):
        with pytest.raises(StorageUnavailable, match="until the game is restarted"):
            server.check() if then == "backs up" else server.write(players.mark_seen, "after", 1)
        assert len(server.console) == 1
    server.close()
    assert (seen_in(old), seen_in(path)) == ({"before"}, set())
    with closing(Database(path)) as restarted:
        assert (len(restarted.read(rounds.of_player, "local")), restarted.notices) == (ROUNDS, [])


@posix_only
def test_a_terminal_acknowledges_no_move_once_its_file_is_deleted(player, home):
    session = Session(player, Activity())
    shutil.rmtree(home)
    with pytest.raises(StorageUnavailable, match="replaced or removed"):
        session.guess("e")


@pytest.mark.parametrize("copy", ["of another file", "from earlier"])
def test_a_copy_that_is_written_over_the_file_stays_as_it_is(server, path, clock, copy):
    content = path.read_bytes() if copy == "from earlier" else (RELEASED / "v1.db").read_bytes()
    Session(Player(Services(server, clock)), Activity(Packs("de"))).guess("e")
    server.wipe_log()
    server.write(players.mark_seen, "before", 1)
    path.write_bytes(content)
    os.utime(path, (1, 1))  # a clock may be too coarse to tell the two writes apart
    with pytest.raises(StorageUnavailable, match="restarted"):
        server.write(players.mark_seen, "after", 1)
    server.close()
    assert [file.read_bytes() for file in path.parent.iterdir()] == [content]


def test_another_program_that_saves_is_no_replacement(server, path):
    server.write(players.mark_seen, "before", 1)
    hangman("data", "erase", "--yes")
    os.utime(path, (1, 1))
    server.write(players.mark_seen, "after", 1)
    hangman("stats")  # which would delete the log, had looking at the file ended the server's lock
    server.write(players.mark_seen, "later", 1)
    assert json.loads(hangman("stats", "--json").stdout)["played"] == 0
    assert Path(f"{path}-wal").exists()
    assert (seen_in(path), server.console) == ({"before", "after", "later"}, [])


def test_a_file_that_is_emptied_keeps_its_log_for_the_repair(server, path):
    server.write(players.mark_seen, "before", 1)
    log = Path(f"{path}-wal").read_bytes()
    os.truncate(path, 0)
    os.utime(path, (1, 1))
    with pytest.raises(StorageUnavailable, match="Restart the game"):
        server.write(players.mark_seen, "after", 1)
    assert Path(f"{path}-wal").read_bytes() == log
