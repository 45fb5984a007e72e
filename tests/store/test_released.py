"""What each release stored still opens, whole. The files in released/ never change."""

import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hangman.importing.options import ListOptions
from hangman.play import class_sets, own_data, settings
from hangman.play.class_results import results
from hangman.play.host import Coach, Host, Player
from hangman.play.modes.challenge import read_code
from hangman.play.options import Options
from hangman.play.session import Session
from hangman.play.statistics import statistics
from hangman.store import rounds
from hangman.store.database import Database
from hangman.ui.web.site import Launch, Site

RELEASED = Path(__file__).parent / "released"
RHEA = "H1VIGNEUY5OJBEEL5HIOHXG7TCXSOAYTPTXD7QR3EZ6WHWKRS7RRB46MA"


@pytest.fixture
def v1(tmp_path, clock):
    clock.now += 60
    with closing(Database(shutil.copy(RELEASED / "v1.db", tmp_path / "v1.db"))) as db:
        yield Host(db, clock, Random(1), Coach())
        assert db.notices == []


@pytest.mark.parametrize(
    ("code", "lang", "word", "clue"),
    [
        (RHEA, "es", "ñandú", "Corre, pero no vuela"),
        ("H16QSDJVHL6HNVPP7QHPWOTZDW", "en", "sea otter", None),
    ],
)
def test_version_1_codes(code, lang, word, clue):
    assert read_code(code) == (lang, (word, clue, None))


@pytest.mark.parametrize(
    ("options", "pattern", "lives_left"),
    [
        (Options("es", category="animals", lives=8), "M______A__", 6),
        (Options("es", mode="daily", timezone="UTC"), "TORMENTA", 6),
        (Options(mode="evil"), "_______", 4),
        (Options(mode="duel"), "L___", 6),
        (Options(challenge=RHEA), "Ñ____", 6),
        (
            Options(words="week.csv", list_options=ListOptions("2"), seed=3, lives="auto"),
            "_TT__",
            6,
        ),
    ],
)
def test_version_1_rounds_resume(v1, options, pattern, lives_left):
    view = Session(Player(v1), options, launching=True).scene.board.view
    assert (view.pattern, view.lives_left) == (pattern, lives_left)


def test_version_1_record(v1):
    player = Player(v1)
    record = statistics(player, "UTC")
    assert (record[:4], record.daily_streaks["es"]) == ((2, 1, 1, 1), 1)
    board = Session(player, Options("es", category="animals", lives=8)).scene.board
    assert board.hints_used == ("clue", "coach", "reveal")
    assert board.clue == "Mamífero volador que duerme cabeza abajo"
    assert Session(player, Options(mode="duel")).scene.progress.scores == (0, 1)
    assert v1.db.read(rounds.current_lap, "local", "en built-in food *") == (0, ["hamburger"])
    review = Session(player, Options(mode="review"))
    review.guess("hamburger")
    assert (review.scene.board.view.answer, review.scene.progress.due) == ("HAMBURGER", 0)


def test_version_1_visitor_and_class(v1):
    launch = Launch(Options(), None, None, "gallows", False, "127.0.0.1", 1, None)
    visitor = Site(v1, launch, "").visitor({"hangman_player": "0" * 32}, "en")
    assert visitor.settings == settings.Settings("es", "en", "snowman", source=1)
    assert own_data.saved_lists(visitor.player) == [(1, "Semana 1", "es", 2)]
    assert Session(visitor.player, visitor.options).scene.board.view.pattern == "___O_"

    class_set = class_sets.find_by_teacher_key(v1, "c0ea764243845e7aa5f24b68d71395fd")
    assert class_sets.created_by(visitor.player) == [class_set]
    assert class_set[3:8] == ("Semana 1", "es", "auto", "clue", "snowman")
    assert results(v1, class_set).most_missed() == [("niño", "child", "Gente")]
    pupil = Session(Player(v1, "pupil"), Options(class_code="MQXW44")).scene
    assert (pupil.progress.nickname, pupil.board.view.pattern) == ("Iñaki", "___O_")
