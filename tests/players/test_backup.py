"""A backup moves a whole record, and restoring it is all or nothing."""

import hashlib
import json
import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from hangman import HangmanError
from hangman.classroom import assignments, pupils, sharing
from hangman.classroom.results import results_of
from hangman.engine.errors import StorageUnavailable
from hangman.lists import own_lists
from hangman.play import reverse
from hangman.play.activity import Activity
from hangman.play.modes import listed_modes
from hangman.play.modes.friends import name_players
from hangman.play.session import Session
from hangman.players import own_data, restoring
from hangman.players.backup import backup_of, record_in, seal, unseal
from hangman.players.restoring import read, restore
from hangman.players.settings import Defaults, Settings
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import cards, players, rounds
from hangman.store.database import Database
from hangman.text.player_record import outcome
from hangman.text.translator import Translator
from hangman.values import Packs, Rules, SavedWords
from hangman.words.entry import Entry
from tests.support import Clock, give, hangman, join, lose, set_word, start_link, win

WORDS = [Entry("ñandú", "rhea", "Aves", written="ñandú (m)"), Entry("pingüino", "penguin")]
ENGLISH = Translator("en")
RELEASED = Path(__file__).parents[1] / "store" / "released"
reusing_fixtures = hypothesis_settings(
    max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


def chosen_session(player):
    return Session(player, Settings(player, Defaults()).activity("normal"))


def fill(player):
    """A little of everything."""
    list_id = own_lists.save(player, "Aves", "es", WORDS)
    Settings(player, Defaults()).choose("normal", source=list_id, lives=4)
    session = chosen_session(player)
    lose(session)
    session.next_round()
    session.guess("z")
    Session(player, Activity(SavedWords("es", list_id), Rules(ask="write"))).write("nyandu")
    win(Session(player, Activity(mode="daily")))
    duel = Session(player, Activity(mode="duel"))
    name_players(player, ("Ana", "Bo"))
    set_word(duel, "otter", None)
    win(duel)
    duel.next_round()
    set_word(duel, "moonstone", None)
    reverse.start(player, reverse.ReverseGame.of_lengths("3", "en", 6).answer("A", [2]))
    give(player, WORDS, "4B", "es")
    homework = give(Player(player.services, "teacher"), WORDS, "Aves", "es", by="link")
    win(start_link(player, sharing.for_pupils(homework), "Ana"))
    return player


def all_that_shows(player):
    return (
        statistics(player),
        own_data.export_history(player),
        chosen_session(player).scene.board,
        [
            card._replace(player="", if_typo=None)
            for card in player.db.read(cards.of_player, player.id)
        ],
        [saved._replace(player="") for saved in own_lists.saved_lists(player)],
        Session(player, Activity(mode="duel")).scene.progress,
        reverse.stored(player),
        [found.as_pupils_get_it() for found in assignments.all_taught(player)],
        pupils.started(player),
    )


def record(player):
    return record_in(*unseal(backup_of(player))[:2])


def dump(player):
    return player.db.read(lambda db: list(db.iterdump()))


@pytest.fixture
def original(player):
    return fill(player)


@pytest.fixture
def elsewhere(services, tmp_path):
    """A visitor of another server."""
    with closing(Database(tmp_path / "other.db", is_server=True)) as db:
        fill(Player(services._replace(db=db), "someone else"))
        yield Player(services._replace(db=db), "visitor", address="10.0.0.1")


def test_everything_moves_and_restoring_twice_changes_nothing(original, elsewhere):
    backup = read(backup_of(original))
    assert restore(elsewhere, backup)[:5] == (7, 1, 1, 2, 1)
    assert all_that_shows(elsewhere) == all_that_shows(original)
    for player in (elsewhere, original):
        before = record(player)
        assert not restore(player, backup).has_changes
        assert record(player) == before


def test_what_was_played_since_is_kept_and_comes_back_in_a_later_backup(original, elsewhere):
    win(chosen_session(original))
    first = read(backup_of(original))
    restore(elsewhere, first)
    win(Session(elsewhere, Activity()))
    assert not restore(elsewhere, first).has_changes
    assert restore(original, read(backup_of(elsewhere))).rounds == 1
    assert statistics(original) == statistics(elsewhere)


def test_a_day_played_in_both_places_counts_once_and_today_stays_on_top(original, elsewhere, clock):
    daily = Activity(mode="daily")
    lose(Session(elsewhere, daily))
    clock.now += 24 * 3600
    win(Session(original, daily))
    clock.now += 24 * 3600
    today = win(Session(elsewhere, daily))
    restore(elsewhere, read(backup_of(original)))
    scene = Session(elsewhere, daily, launching=True).scene
    assert (scene.board.view.answer, scene.progress.streak) == (today.upper(), 2)


def test_a_list_or_a_setting_that_was_changed_here_stays(original):
    backup, [saved] = read(backup_of(original)), own_lists.saved_lists(original)
    own_lists.rename(original, saved.id, "Birds")
    Settings(original, Defaults()).choose("normal", lives=9)
    assert not restore(original, backup).has_changes
    assert [each.name for each in own_lists.saved_lists(original)] == ["Birds"]
    assert Settings(original, Defaults()).get("lives") == 9


@pytest.mark.parametrize(("later", "lapses_after"), [(-1, 0), (0, 0), (1, 5)])
def test_the_newer_card_stands(original, later, lapses_after):
    data, hidden, _ = unseal(backup_of(original))
    data["cards"][0]["reviewed_at"] += later
    data["cards"][0]["lapses"] = 5
    restore(original, read(seal(data, hidden)))
    assert [card.lapses for card in record(original).cards] == [lapses_after]


def test_a_glance_at_the_file_spoils_no_answer(original):
    content = backup_of(original)
    assert (b"otter" in content, b"moonstone" in content) == (True, False)


@pytest.mark.parametrize("ask", ["letters", "test"])
def test_a_pupils_backup_has_no_open_word_of_a_teachers_and_no_unmarked_one(player, services, ask):
    session = join(player, give(Player(services, "teacher"), WORDS, lang="es", ask=ask), "Ana")
    session.write("wrong") if ask == "test" else session.guess("z")
    assert player.db.read(rounds.of_player, player.id)
    assert (record(player).rounds, record(player).papers.assignments) == ([], ())
    assert json.loads(own_data.export_history(player))["rounds"] == []


def test_a_pupils_file_does_not_write_a_teachers_results(player, services):
    class_set = give(player, WORDS, lang="es")
    good, cheat = (join(Player(services, name), class_set, name) for name in ("good", "cheat"))
    win(good)
    cheat.guess("z")
    data, hidden, _ = unseal(backup_of(good.player))
    [own] = services.db.read(rounds.of_player, "cheat")
    data["rounds"][0].update(series=own.series, token=own.token, started_at=own.started_at)
    restore(cheat.player, read(seal(data, hidden)))
    assert services.db.read(rounds.of_player, "cheat") == [own]
    data["rounds"][0].update(token="another", mode="daily", status="playing", moves=[])
    restore(cheat.player, read(seal(data, hidden)))
    assert services.db.read(rounds.of_player, "cheat") == [own]
    assert [len(pupil.answers) for pupil in results_of(player, class_set).pupils] == [1, 0]


def test_a_set_keeps_its_code_only_for_the_host(original, elsewhere, services):
    [class_set], backup = assignments.all_taught(original), read(backup_of(original))
    same_server = Player(services, "new browser")
    restore(same_server, backup)
    assert assignments.all_taught(same_server) == [class_set]
    restore(elsewhere, backup)
    assert assignments.all_taught(elsewhere)[0].code != class_set.code
    own_data.erase(original)
    restore(original, backup)
    assert assignments.all_taught(original)[0].code == class_set.code


def test_a_game_that_could_not_be_added_is_named(original, elsewhere):
    reverse.start(elsewhere, own := reverse.ReverseGame.of_lengths("5", "en", 6))
    for _ in range(2):
        assert "was not restored" in outcome(ENGLISH, restore(elsewhere, read(backup_of(original))))
    assert reverse.stored(elsewhere) == own


def test_an_interrupt_at_the_last_step_changes_nothing(original, elsewhere, monkeypatch):
    backup, before = read(backup_of(original)), dump(elsewhere)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(players, "put_settings", lambda *_: signal.raise_signal(signal.SIGINT))
        restore(elsewhere, backup)
    assert dump(elsewhere) == before
    assert restore(elsewhere, backup).rounds == 7


def test_a_kill_at_the_last_step_changes_nothing(original, home, tmp_path):
    program = """
import os, sys
from hangman.players import restoring
from hangman.services import Player, open_services
restoring._add_settings = lambda *_: os.kill(os.getpid(), 9)
restoring.restore(Player(open_services(), "new"), restoring.read(sys.stdin.buffer.read()))
"""
    before, scratch = dump(original), {**os.environ, "TMPDIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], input=backup_of(original), env=scratch)
    assert (abs(done.returncode), dump(original)) == (9, before)


def test_a_disk_that_fills_changes_nothing_and_a_second_try_works(player, elsewhere):
    own_lists.save(player, "Long", "en", [Entry(f"otter{n}", "Clue " * 50) for n in range(1000)])
    backup, before = read(backup_of(fill(player))), dump(elsewhere)
    elsewhere.db.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    with pytest.raises(StorageUnavailable, match="disk is full"):
        restore(elsewhere, backup)
    assert dump(elsewhere) == before
    elsewhere.db.close()
    assert restore(elsewhere, backup).lists == 2


def test_a_temporary_folder_that_is_out_of_reach_is_named(original, tmp_path, monkeypatch):
    monkeypatch.setattr(restoring.tempfile, "tempdir", str(tmp_path / "missing"))
    with pytest.raises(StorageUnavailable, match="temporary folder"):
        read(backup_of(original))


def test_the_checksum_is_that_of_the_plain_json():
    data = {"rounds": [{"b": n, "a": "ñ"} for n in range(450)], "cards": [[], {}, 1.5]}
    sealed = json.loads(seal(data, {}))
    text = json.dumps(sealed["data"], sort_keys=True)
    assert sealed["checksum"] == hashlib.sha256(text.encode()).hexdigest()
    assert sealed["data"].items() > data.items()


def test_a_round_names_the_edition_of_its_keys(original):
    assert all("alphabet_edition" in row for row in unseal(backup_of(original))[0]["rounds"])


@pytest.mark.parametrize(
    ("kind", "wrong"),
    [
        ("cards", {"state": 2, "step": 0}),
        ("cards", {"stability": None}),
        ("rounds", {"lives": 0}),
        ("rounds", {"status": "drawn"}),
        ("rounds", {"finished_at": None}),
        ("rounds", {"moves": ["\x1b"]}),
        ("lists", {"id": -1}),
    ],
)
def test_a_value_that_the_game_cannot_have_written_is_refused(kind, wrong):
    data, hidden, _ = unseal(sample(3))
    data[kind][0].update(wrong)
    with pytest.raises(HangmanError, match="damaged"):
        read(seal(data, hidden))


@pytest.mark.parametrize(
    ("version", "wrong"), [(1, {"lang": "xx"}), (3, {"entry": {"text": "a" * 81}})]
)
def test_a_round_that_cannot_be_played_is_left_out_and_counted(player, version, wrong):
    data, hidden, _ = unseal(sample(version))
    data["rounds"][0].update(wrong)
    said = outcome(ENGLISH, restore(player, read(seal(data, hidden, version))))
    assert ("Rounds: 5" in said, "unreadable: 1" in said) == (True, True)


def test_a_name_in_which_nothing_shows_does_not_spoil_an_older_backup(player):
    data, hidden, version = unseal(sample(1))
    data["lists"][0]["name"] = data["homework"][0]["nickname"] = "\u3164"
    restore(player, read(seal(data, hidden, version)))
    assert own_lists.saved_lists(player)[0].name == pupils.started(player)[0].pupils[0] == "?"


@cache
def sample(version):
    """The same small record, as version 1 and as this version."""
    old = (RELEASED / "backup-v1.json").read_bytes()
    if version == 1:
        return old
    with restoring._temporary_path() as path, closing(Database(path)) as db:
        restore(player := Player(Services(db, Clock())), read(old))
        return backup_of(player)


@given(st.data())
def test_any_damage_is_refused(data):
    content = sample(3).rstrip()
    place = data.draw(st.integers(0, len(content) - 1))
    flipped = content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]
    with suppress(HangmanError):
        # The last digit of a long decimal can change without changing the number.
        assert read(flipped) and unseal(flipped) == unseal(content)
    with pytest.raises(HangmanError, match="nothing was restored"):
        read(content[:place])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a backup"),
        (b'{"version": 1, "rounds": []}', "not a backup"),
        (b"[" * 100_000, "not a backup"),
        (b'{"format": "hangman-backup", "version": 4}', "newer version"),
        (b'{"format": "hangman-backup", "version": 1}', "damaged"),
    ],
    ids=range(5),
)
def test_a_refusal_says_why(content, cause):
    with pytest.raises(HangmanError, match=cause):
        read(content)


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


@reusing_fixtures
@given(
    st.data(),
    st.sampled_from([1, 3]),
    st.sampled_from([None, -1, 10**30, 1e308, True, "", "\ud800", "x", [], {}, [[]]]),
)
def test_a_file_with_a_right_checksum_and_a_wrong_value_breaks_nothing(player, data, version, junk):
    *parts, _ = unseal(sample(version))
    *path, last = data.draw(st.sampled_from([p for p in places_in(parts) if len(p) > 1]))
    holder = parts
    for key in path:
        holder = holder[key]
    holder[last] = junk
    own_data.erase(player)
    with suppress(HangmanError):
        restore(player, read(seal(*parts, version)))
        all_that_shows(player)
        for mode in listed_modes():
            assert Session(player, Activity(Packs("es"), mode=mode)).scene.mode == mode


def test_the_commands_move_a_record_and_version_1_stays_readable(tmp_path, monkeypatch):
    first = hangman("data", "restore", RELEASED / "backup-v1.json")
    assert "Rounds: 6. Words to review: 1" in first.stdout
    moved = tmp_path / "moved.json"
    moved.write_text(hangman("data", "backup").stdout, "utf-16")  # as PowerShell writes it
    history = hangman("data", "export").stdout
    monkeypatch.setenv("HANGMAN_HOME", str(tmp_path / "new laptop"))
    hangman("data", "restore", moved)
    assert "already here" in hangman("data", "restore", moved).stdout
    assert hangman("data", "export").stdout == history
    assert len(json.loads(history)["rounds"]) == 4
    assert "missing.json" in hangman("data", "restore", "missing.json", status=2).stderr
    with moved.open("wb") as film:
        film.truncate(2**32)
    assert "larger than 256 MB" in hangman("data", "restore", moved, status=2).stderr
