"""What a release stored before Kyrgyz had keys for В, Ф, Ц, Щ and Ь keeps its board and result."""

import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hangman import Status
from hangman.classroom import assignments, pupils, sharing, teams
from hangman.classroom.results import results_of
from hangman.lists import own_lists
from hangman.play.activity import Activity
from hangman.play.modes.friends import from_code
from hangman.play.session import Session
from hangman.players import restoring
from hangman.players.backup import backup_of
from hangman.services import Player, Services
from hangman.store.database import Database
from hangman.values import Rules, SavedWords
from tests.support import start_link

RELEASED = Path(__file__).parent / "released"
FEBRUARY = "H1HZRDCLOD7JIIVULXHENUZSOC22S5JPOX"
JANUARY = "H1LL5WTMKNFF7YLNIGU5SKYLLBU5PLS"
LINK = (
    "L10053ATkAxv_QkNC50LvQsNGACWt5CTYJc2hvd24Jc25vd21hbglsb29zZQkwCnRleHQJ0YTQtdCy0YDQsNC70Yw"
    "004c21d6"
)


@pytest.fixture
def migrated(tmp_path, clock):
    clock.now += 60
    with closing(Database(shutil.copy(RELEASED / "kyrgyz-v2.db", tmp_path / "ky.db"))) as db:
        yield Player(Services(db, clock))


@pytest.fixture(params=["database", "backup", "backup made after migrating"])
def owner(request, migrated, player):
    if request.param == "database":
        return migrated
    old = (RELEASED / "kyrgyz-backup-v1.json").read_bytes()
    backup = old if request.param == "backup" else backup_of(migrated)
    restoring.restore(player, restoring.read(backup))
    return player


@pytest.mark.parametrize(
    ("code", "word", "misses"), [(FEBRUARY, "ФЕВРАЛЬ", ()), (JANUARY, "ЯНВАРЬ", ("К",))]
)
def test_a_code_that_was_won_is_still_won(owner, code, word, misses):
    scene = Session(owner, from_code(code, Rules())).scene
    view = scene.board.view
    assert (view.pattern, view.status, view.misses) == (word, Status.WON, misses)
    assert not scene.notices


def test_an_unfinished_round_goes_on_as_it_stood_and_the_next_has_every_key(owner):
    [saved] = own_lists.saved_lists(owner)
    session = Session(owner, Activity(SavedWords("ky", saved.id), Rules(lives="auto")))
    view = session.scene.board.view
    assert (view.pattern, view.lives_left, view.misses) == ("ФЕВ___Ь", 3, ("АРАЛ",))
    session.guess("ерал")
    assert session.scene.board.view.status is Status.WON
    session.next_round()
    assert session.scene.board.view.pattern == "_______"


def test_homework_from_a_link_keeps_its_code_and_its_mark(owner):
    linked = pupils.homework(owner, sharing.read(LINK).id)
    [pupil] = pupils.here(owner, linked)
    assert (linked.id, len(pupil.answers)) == ("13605acfe4398028", 1)
    assert pupils.session(owner, linked, pupil.id).scene.progress.good == 1


def test_a_class_set_keeps_its_results(migrated):
    [class_set] = assignments.all_taught(migrated)
    [pupil] = results_of(migrated, class_set).pupils
    assert (pupil.good, pupil.answers["февраль"].misses) == (1, 1)


def test_a_team_game_keeps_its_scores_and_playing_again_has_every_key(owner):
    game = teams.stored(owner).game
    assert game.round.scores == (10, 90)
    assert (game.round.view.pattern, game.undo().round.view.pattern) == ("ЦИ__", "Ц___")
    teams.start(owner, game.again(Random(0)), replacing=str(teams.stored(owner).row.id))
    assert set(teams.stored(owner).game.round.view.pattern) == {"_"}


def test_someone_new_to_an_old_code_or_link_gets_every_key(player):
    challenge = Session(player, from_code(FEBRUARY, Rules()))
    for session in (challenge, start_link(player, LINK, "Бакыт")):
        session.guess("ф")
        assert session.scene.board.view.pattern == "Ф______"
