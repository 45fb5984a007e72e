"""The sets, links, homework and hand-ins of database 3 open whole."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from hangman.classroom import assignments, participants, pupils, sharing
from hangman.classroom.results import results_of
from hangman.services import Player, Services
from hangman.store import cards
from hangman.store.database import Database
from tests.support import collect, hand_in_of, handed_in, play_out, stored_answer

RELEASED = Path(__file__).parents[1] / "store" / "released"
SEA, WEEK_1, COLLEAGUES = "KT7KRX", "KQ7RK9", "6TKR4M"


@pytest.fixture
def who(home, clock):
    home.mkdir()
    with closing(Database(Path(shutil.copy(RELEASED / "v3.db", home / "hangman.db")))) as db:
        yield lambda name: Player(Services(db, clock), name, "UTC")


def taught(teacher):
    return {each.name: each for each in assignments.all_taught(teacher)}


def marks(teacher, name):
    found = results_of(teacher, taught(teacher)[name])
    return {p.name: {word: a.mark for word, a in p.answers.items()} for p in found.pupils}


def test_a_teacher_has_each_assignment_once_with_the_ways_that_it_went_out(who):
    assert {
        name: (a.code, a.has_link, a.has_clues) for name, a in taught(who("local")).items()
    } == {
        "Sea": (SEA, False, True),
        "Week 1": (WEEK_1, True, True),
        "Colleague's": (COLLEAGUES, False, True),
        "Fruta": (None, True, True),
        "Week 2": (None, True, False),
    }
    assert set(taught(who("colleague"))) == {"Sea", "Colleague's"}
    assert taught(who("tablet")) == {}


def test_every_result_keeps_its_pupil_marks_and_attempts(who):
    teacher = who("local")
    assert marks(teacher, "Sea") == {
        "Ana": {"seal": "solved", "otter": "solved"},
        "Ben": {"seal": "lost"},
    }
    assert marks(teacher, "Week 1") == {
        "Cy": {"friend": "known", "because": "known", "said": "lost"},
        "Di": {"friend": "known"},
        "Eve": {"friend": "lost", "because": "known", "said": "known"},
    }
    [cyrus] = results_of(teacher, taught(teacher)["Fruta"]).pupils
    assert (cyrus.name, cyrus.earlier_names) == ("Cyrus", ["Cy"])
    assert cyrus.answers["plátano"][:4] == ("helped", 1, 0, "el platano")


def test_a_result_counts_once_whether_it_comes_as_r1_or_again_as_r2(who):
    teacher, eve = who("local"), who("eve")
    test = pupils.homework(eve, taught(teacher)["Week 1"].id)
    [paper] = pupils.here(eve, test)
    again = hand_in_of(pupils.session(eve, test, paper.id))
    collected = collect(teacher, (RELEASED / "hand-in-1.txt").read_text().strip(), again)
    assert (collected.added, collected.repeated, collected.refusals) == (0, 2, [])


def test_a_released_link_still_leads_to_its_teachers_grid_and_its_hand_in_opens_anywhere(who):
    teacher = who("local")
    packed = handed_in(who("new"), sharing.for_pupils(taught(teacher)["Week 1"]), "Gus")
    for reader in (teacher, who("anyone")):
        collect(reader, packed)
        assert set(marks(reader, "Week 1")["Gus"].values()) == {"known"}


def test_the_pupils_of_a_shared_device_go_on_where_they_stood(who):
    teacher, tablet = who("local"), who("tablet")
    sea, fruta = taught(teacher)["Sea"], pupils.homework(tablet, taught(teacher)["Fruta"].id)
    for assignment in (sea, fruta):
        played = {pupil.name: len(pupil.answers) for pupil in pupils.here(tablet, assignment)}
        assert played == {"Ana": 2, "Ben": 1}
    ids = {pupil.name: pupil.id for pupil in pupils.here(tablet, sea)}
    ben = pupils.session(tablet, sea, ids["Ben"])
    assert (ben.scene.progress.nickname, ben.scene.board.view.misses) == ("Ben", ("Z",))
    [card] = tablet.db.read(cards.of_player, tablet.id)
    assert card.entry.text != stored_answer(ben)
    play_out(ben)
    assert len(marks(teacher, "Sea")["Ben"]) == 2


def test_an_unfinished_test_stays_secret_until_it_is_closed(who):
    teacher, di = who("local"), who("slow")
    test = taught(teacher)["Week 1"]
    [paper] = di.db.read(participants.on_device, test, di.id)
    session = play_out(pupils.session(di, test, paper.id))
    assert (session.scene.progress.good, session.scene.progress.results) == (3, ())
    participants.close_test(teacher, test)
    session.refresh()
    assert len(session.scene.progress.results) == 3
