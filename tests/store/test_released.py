"""What each release stored still opens, whole. The files in released/ never change."""

import hashlib
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from hangman.classroom import assignments, pupils, sharing, teams
from hangman.classroom.results import results_of
from hangman.importing.options import ListOptions
from hangman.lists import own_lists
from hangman.play import card_box, reverse
from hangman.play.activity import Activity
from hangman.play.modes import friends
from hangman.play.modes.friends import from_code, read_code
from hangman.play.session import Session
from hangman.players import devices, own_data
from hangman.players.backup import backup_of, record_of, seal, unseal
from hangman.players.restoring import read, restore
from hangman.players.settings import Defaults, Settings
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import cards, players, rounds, schema
from hangman.store.database import Database
from hangman.values import Language, Packs, Rules, SavedWords, Starter, WordFile
from hangman.words.entry import Entry, Origin
from hangman.words.packs import word_of
from tests.support import class_rules, win, with_rules

RELEASED = Path(__file__).parent / "released"
RHEA = "H1VIGNEUY5OJBEEL5HIOHXG7TCXSOAYTPTXD7QR3EZ6WHWKRS7RRB46MA"
COFFEE = "H2BY2CXHAFBEOJZT5SIC2JGG7ED6XDF4MYGGRU4K4YEMBTJE6BAE"
STRICT = Activity(Packs("es", category="animals", seed=1), Rules(lives=8, accents="strict"))


def opened(name, folder, clock):
    clock.now += 60
    with closing(Database(shutil.copy(RELEASED / name, folder / name))) as db:
        yield Services(db, clock)
        assert db.notices == []


@pytest.fixture
def v1(tmp_path, clock):
    yield from opened("v1.db", tmp_path, clock)


@pytest.fixture
def v2(tmp_path, clock):
    yield from opened("v2.db", tmp_path, clock)


@pytest.fixture
def v3(tmp_path, clock):
    yield from opened("v3.db", tmp_path, clock)


def pupils_session(device, assignment):
    [pupil] = pupils.here(device, assignment)
    return pupils.session(device, assignment, pupil.id)


@pytest.mark.parametrize(
    ("code", "lang", "word", "clue"),
    [
        (RHEA, "es", "ñandú", "Corre, pero no vuela"),
        ("H16QSDJVHL6HNVPP7QHPWOTZDW", "en", "sea otter", None),
    ],
)
def test_version_1_codes(code, lang, word, clue):
    assert read_code(code)[:4] == (lang, word, clue, "loose")


@pytest.mark.parametrize(
    ("activity", "pattern", "lives_left"),
    [
        (Activity(Packs("es", category="animals"), Rules(lives=8)), "M______A__", 6),
        (Activity(Language("es"), mode="daily"), "TORMENTA", 6),
        (Activity(mode="evil"), "_______", 4),
        (Activity(mode="duel"), "L___", 6),
        (from_code(RHEA, Rules()), "Ñ____", 6),
        (
            Activity(WordFile("en", "week.csv", ListOptions("2"), seed=3), Rules(lives="auto")),
            "_TT__",
            6,
        ),
    ],
)
def test_version_1_rounds_resume(v1, activity, pattern, lives_left):
    view = Session(Player(v1), activity, launching=True).scene.board.view
    assert (view.pattern, view.lives_left) == (pattern, lives_left)


@pytest.mark.parametrize("activity", [Activity(mode="duel"), from_code(RHEA, Rules())])
def test_version_1_rounds_with_other_lives_each_resume(tmp_path, clock, activity):
    path = shutil.copy(RELEASED / "v1.db", tmp_path / "v1.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            """INSERT INTO rounds (player, track, mode, lang, lives, answer, started_at, lap,
                                   moves, hints, status, misses)
               SELECT player, replace(track, ' 6 ', ' 9 '), mode, lang, 9, answer, started_at, lap,
                      'Z', '', status, 1
               FROM rounds WHERE mode IN ('duel', 'challenge') AND status = 'playing'"""
        )
    with closing(Database(path)) as db:
        for lives, lives_left in ((6, 6), (9, 8)):
            session = Session(Player(Services(db, clock)), with_rules(activity, lives=lives))
            assert session.scene.board.view.lives_left == lives_left


@pytest.mark.parametrize("days_later", [0, 9])
def test_a_version_1_daily_word_that_was_only_seen_does_not_outlast_its_day(
    tmp_path, clock, days_later
):
    path = shutil.copy(RELEASED / "v1.db", tmp_path / "v1.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            """UPDATE rounds SET moves = '', hints = '', status = 'playing', finished_at = NULL
               WHERE mode = 'daily'"""
        )
    clock.now += days_later * 24 * 3600
    with closing(Database(path)) as db:
        session = Session(Player(Services(db, clock)), Activity(Language("es"), mode="daily"))
        day = session.scene.progress.day
        assert day == date(2026, 12, 25) + timedelta(days_later)
        assert (win(session), session.scene.progress.streak) == (word_of(day, "es").text, 1)


def test_version_1_record(v1):
    player = Player(v1)
    record = statistics(player)
    assert (record[:4], record.daily_streaks["es"]) == ((2, 1, 1, 1), 1)
    board = Session(player, Activity(Packs("es", category="animals"), Rules(lives=8))).scene.board
    assert board.hints_used == ("clue", "coach", "reveal")
    assert board.clue == "Mamífero volador que duerme cabeza abajo"
    assert Session(player, Activity(mode="duel")).scene.progress.match.scores == (0, 1)
    drawn = v1.db.read(rounds.select, "player = 'local' AND deck = 'en built-in food *'")
    assert [(round_.bookmark, round_.entry.text) for round_ in drawn] == [(0, "hamburger")]
    review = Session(player, Activity(mode="review"))
    review.write("hamburger")
    assert (review.scene.board.view.answer, review.scene.progress.due) == ("HAMBURGER", 0)


def test_version_1_visitor_and_class(v1):
    visitor = Player(v1, hashlib.sha256(b"0" * 32).hexdigest()[:32])
    chosen = Settings(visitor, Defaults()).activity("normal")
    [saved] = own_lists.saved_lists(visitor)
    assert (chosen.source, chosen.rules.theme) == (SavedWords("es", saved.id), "snowman")
    assert (saved.name, saved.lang, saved.size, saved.saved_at) == ("Semana 1", "es", 2, None)
    assert own_lists.entries(visitor, own_lists.require(visitor, 1)) == [
        Entry("niño", "child", "Gente"),
        Entry("árbol", None, None),
    ]
    assert Session(visitor, chosen).scene.board.view.pattern == "___O_"

    class_set = assignments.use_key(visitor, "c0ea764243845e7aa5f24b68d71395fd")
    assert assignments.all_taught(visitor) == [class_set]
    assert (class_set.name, class_set.rules) == (
        "Semana 1",
        class_rules(lives="auto", hints="clue"),
    )
    assert [word.entry for word in results_of(visitor, class_set).missed()] == [
        Entry("niño", "child", "Gente")
    ]
    pupil = pupils_session(Player(v1, "pupil"), class_set).scene
    assert (pupil.progress.nickname, pupil.board.view.pattern) == ("Iñaki", "___O_")


@pytest.mark.parametrize("name", ["v1.db", "v2.db", "v3.db"])
def test_no_row_is_lost_or_unreadable(tmp_path, name):
    kept = [
        """SELECT id, mode, lang, lives, answer, clue, started_at, moves, hints, status, misses,
               finished_at FROM rounds""",
        "SELECT word, clue, state, step, stability, difficulty, due_at FROM cards",
        "SELECT player FROM settings",
    ]
    moved = {
        "SELECT player, name, lang, size FROM lists": "{} WHERE NOT is_draft",
        "SELECT code, teacher_key, player, name, lang FROM class_sets": """
            SELECT code, teacher_key, player, name, lang FROM assignments WHERE code NOT NULL""",
        "SELECT nickname FROM pupils": "SELECT name FROM participants WHERE by_code",
    }
    if name != "v1.db":
        kept += ["SELECT * FROM devices", "SELECT secret FROM dice", "SELECT facts FROM matches"]
    with (
        closing(sqlite3.connect(f"{(RELEASED / name).as_uri()}?immutable=1", uri=True)) as before,
        closing(Database(shutil.copy(RELEASED / name, tmp_path / name))) as after,
    ):
        for old, new in (dict.fromkeys(kept, "{}") | moved).items():
            rows = after.read(lambda db, query: db.execute(query).fetchall(), new.format(old))
            assert Counter(rows) == Counter(before.execute(old)) != {}, old
        for player in after.read(players.last_seen):
            after.read(record_of, player)
        assert after.notices == []


def test_version_1_told_built_in_categories_by_a_mark_that_teachers_may_use_too(tmp_path):
    path = shutil.copy(RELEASED / "v1.db", tmp_path / "v1.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE rounds SET category = '@home' WHERE answer = 'otter'")
    with closing(Database(path)) as db:
        stored = [*db.read(rounds.of_player, "local"), *db.read(cards.of_player, "local")]
    origins = {(item.entry.text, item.entry.category, item.entry.origin) for item in stored}
    assert {found for found in origins if found[0] in ("otter", "hamburger")} == {
        ("otter", "@home", Origin.OWN),
        ("hamburger", "food", Origin.PACK),
    }


def test_version_2_codes():
    assert read_code("H2D7VRG7OMPSIUXZO3CO37XZ3NAKRK4ESG5ZEB6Y6I7JMOZKJQ3W4AA")[:4] == (
        "fr",
        "été",
        "Il fait chaud",
        "strict",
    )


def test_a_list_link_from_version_1():
    linked = sharing.read((RELEASED / "list-link-1.txt").read_text().strip())
    assert linked.name == "Semana 3: ¡animales!"
    assert (linked.lang, linked.rules) == ("es", Rules("auto", "strict", "clue", hear_word=True))
    assert linked.entries == (
        Entry("ñandú", "Corre, pero no vuela", "Aves", written="ñandú (m)", clue_lang="es"),
        Entry("ballena", "whale", "animals", Origin.STARTER, None, "la", "🐋", "en"),
        Entry("oso polar"),
    )
    assert linked.id == "22e25d7e4f54fe80"  # stored homework is found by it


def test_a_list_link_from_version_2():
    linked = sharing.read((RELEASED / "list-link-2.txt").read_text().strip())
    assert linked.rules == class_rules(ask="test")
    assert linked.entries == (Entry("whale", "Sings at sea"), Entry("crab"))


@pytest.mark.parametrize(
    ("activity", "pattern", "lives_left"),
    [
        (STRICT, "F_A_____", 6),
        (Activity(Language("fr"), mode="daily"), "_______", 4),
        (Activity(Packs(seed=2), mode="evil"), "_____", 4),
        (Activity(Starter("it", category="animals"), mode="learn"), "_A___", 6),
        (Activity(mode="review"), "________", 5),
        (Activity(Language("tr"), mode="duel"), "İ_İ", 6),
        (from_code(COFFEE, Rules()), "____Σ", 5),
    ],
)
def test_version_2_rounds_resume(v2, activity, pattern, lives_left):
    board = Session(Player(v2), activity, launching=True).scene.board
    assert (board.view.pattern, board.view.lives_left) == (pattern, lives_left)
    assert board.trail


def test_version_2_pupil(v2):
    pupil = Player(v2, "pupil")
    both = v2.db.read(assignments.by_code, "MC6J46"), pupils.homework(pupil, "d06aed1c7877cf7c")
    views = [pupils_session(pupil, each).scene.board.view for each in both]
    assert [(view.pattern, view.lives_left) for view in views] == [("____К_", 5), ("___К", 6)]


def test_version_2_record(v2):
    player = Player(v2)
    record = statistics(player)
    assert (record[:4], record.daily_streaks["de"]) == ((3, 2, 0, 2), 1)  # and one in Learn
    match = Session(player, Activity(Language("tr"), mode="duel")).scene.progress.match
    assert (match.names, match.scores) == (("Player A", "Player B"), (0, 1))
    assert reverse.stored(player).view.pattern == "_A_"
    [card] = [card for card in v2.db.read(cards.of_player, "local") if card.lang == "it"]
    assert (card.entry.text, card.is_learned, card.status) == ("cane", True, "active")
    assert v2.db.read(cards.find, "local", "it", card.entry) == card


def test_version_2_teacher(v2):
    teacher = devices.player_on(v2, "phone")
    assert teacher == devices.owner_of(v2, "TJ96RXKRL") == Player(v2, "teacher")
    assert devices.others(teacher, "teacher") == [("phone", "", None)]
    chosen = Settings(teacher, Defaults())
    activity = chosen.activity("normal")
    assert activity == Activity(
        SavedWords("ru", own_lists.require(teacher, 1).id), Rules(accents="strict")
    )
    assert Session(teacher, activity).scene.board.view.pattern == "____К_"
    assert (chosen.get("ui_lang"), chosen.source("daily")) == ("de", Language("en"))
    words = [
        Entry("ёжик", "hedgehog", "Звери", written="ёжик (м)", clue_lang="en"),
        Entry("собака", "dog", "Звери", picture="🐕"),
    ]
    assert own_lists.entries(teacher, own_lists.require(teacher, 1)) == words
    assert teams.stored(teacher).game.round.scores == (10, 0)

    [class_set] = assignments.all_taught(Player(v2, "colleague"))
    assert (class_set.lang, class_set.rules) == (
        "ru",
        class_rules(lives=5, accents="strict", hear_word=True),
    )
    assert list(class_set.entries) == words
    assert [(p.name, p.good) for p in results_of(teacher, class_set).pupils] == [("Pupil", 1)]


def test_homework_that_a_restore_counted_twice_gets_one_result_a_word(tmp_path):
    with closing(sqlite3.connect(shutil.copy(RELEASED / "v2.db", tmp_path / "db"))) as db:
        db.isolation_level = None
        db.executemany(
            """INSERT INTO rounds (player, track, mode, lang, lives, answer, started_at, lap, moves,
               hints, status, misses)
               VALUES ('a', 'homework 1', '', '', 6, ?, 0, 0, '', '', ?, 0)""",
            [("otter", "won"), ("lion", "won"), ("otter", "lost")],
        )
        schema.migrate(db, 3)
        tracks = db.execute("SELECT track FROM rounds WHERE player = 'a' ORDER BY id").fetchall()
    assert tracks == [("homework 1",), ("homework 1",), ("restored homework 1",)]


def test_a_version_2_card_keeps_its_schedule_and_follows_the_list_that_has_its_word(
    tmp_path, clock
):
    path = shutil.copy(RELEASED / "v2.db", tmp_path / "v2.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            """INSERT INTO cards
               (player, lang, word, state, stability, difficulty, reviewed_at, due_at)
               VALUES ('teacher', 'ru', 'собака', 2, 81, 3, 1000, 2000)"""
        )
    with closing(Database(path)) as db:
        teacher = Player(Services(db, clock), "teacher")
        card = db.read(cards.find, "teacher", "ru", Entry("собака"))
        assert (card.stability, card.due_at, card_box.count_due(teacher)) == (81, 2000, {"ru": 1})
        own_lists.delete(teacher, own_lists.require(teacher, 1).id)
        assert card_box.count_due(teacher) == {}


@pytest.fixture(params=["database", "backup", "backup made after migrating"])
def owner_of_3(request, v3, player):
    if request.param == "database":
        return Player(v3, timezone="UTC")
    old = (RELEASED / "backup-v2.json").read_bytes()
    restored = restore(player, read(old if request.param == "backup" else backup_of(Player(v3))))
    assert not restored.unreadable
    return player


def test_version_3_record(owner_of_3, v3):
    owner = owner_of_3
    counted = [r for r in owner.db.read(rounds.of_player, owner.id) if r.counts and r.is_decided]
    assert (len(counted), sum(round_.status == "won" for round_ in counted)) == (24, 20)
    assert (statistics(owner)[:4], statistics(owner).words[:2]) == ((10, 7, 2, 4), (7, 6))
    assert own_data.export_history(owner) == own_data.export_history(Player(v3))
    assert len(owner.db.read(cards.of_player, owner.id)) == 7
    assert [(s.name, s.size) for s in own_lists.saved_lists(owner)] == [("Long", 1200), ("Aves", 3)]
    view = Session(owner, Settings(owner, Defaults()).activity("normal")).scene.board.view
    assert (view.lives, view.misses) == (4, ("Z",))
    duel = Session(owner, Activity(mode="duel")).scene
    assert (duel.board.view.pattern, duel.progress.match.names) == ("_OO___O__", ("Ana", "Bo"))
    assert [match.scores for match in friends.history(owner)] == [
        (1, 0),
        (0, 1),
    ]
    assert teams.stored(owner).game.round.scores == (30, 20)
    assert reverse.stored(owner).view.pattern == "_A_"
    taught = {found.name for found in assignments.all_taught(owner)}
    assert taught >= {"Sea", "Week 1", "Week 2", "Fruta"}


@pytest.mark.parametrize(
    ("player", "name"), [("local", "backup-v2"), ("tablet", "tablet-backup-v2")]
)
def test_an_old_backup_adds_nothing_to_its_own_migrated_database(v3, player, name):
    owner = Player(v3, player)
    for saved in own_lists.saved_lists(owner):
        own_lists.rename(owner, saved.id, "Renamed")
    before = v3.db.read(record_of, player)
    assert not any(restore(owner, read((RELEASED / f"{name}.json").read_bytes())))
    assert v3.db.read(record_of, player) == before


@pytest.mark.parametrize(("words_changed", "lists_added"), [(1, 0), (3, 1)])
def test_a_list_that_was_corrected_after_an_old_backup_is_no_other_list(
    v3, words_changed, lists_added
):
    data, hidden, version = unseal((RELEASED / "backup-v2.json").read_bytes())
    [birds] = [saved for saved in data["lists"] if saved["name"] == "Aves"]
    for entry in birds["entries"][:words_changed]:
        entry.update(text=entry["text"] + "s", written=None)
    assert restore(Player(v3), read(seal(data, hidden, version))).lists == lists_added
