"""A class over a term."""

import pytest

from hangman.classroom import assignments, keeping, markbook, participants, sharing
from hangman.engine.errors import HangmanError
from hangman.services import Player
from hangman.words.entry import Entry
from tests.support import collect, give, handed_in, join, play_out, pupil_id

WEEK_1 = [Entry("friend", "Pal"), Entry("said", "Spoke"), Entry("because", "Why")]
WEEK_2 = [Entry("friend", "Pal"), Entry("people", "Folk")]


@pytest.fixture
def sit(services):
    """A pupil plays an assignment by its code, on a device of their own."""
    devices = (Player(services, f"device {number}") for number in range(100))
    return lambda given, name, **wrong: play_out(join(next(devices), given, name), wrong)


def row(teacher, name):
    return next(row for row in markbook.of_class(teacher, "5B").rows if row.name == name)


def missed(teacher, *names):
    book = markbook.of_class(teacher, "5B")
    words = book.missed([row(teacher, name) for name in names] or book.rows)
    return [(word.entry.text, word.missed, len(word.answers)) for word in words]


def table(teacher, name="5B"):
    rows = markbook.of_class(teacher, name).rows
    return {row.name: [[result.good for result in cell] for cell in row.cells] for row in rows}


def test_the_roster_grows_from_the_names_that_arrive_by_code_and_link(player, services, sit):
    first = give(player, WEEK_1, class_name="5B", ask="write")
    second = give(player, WEEK_2, class_name=" 5b", by="link", ask="test")
    sit(give(player, WEEK_1, class_name="6A", ask="write"), "Zoe")
    sit(first, "Álvaro", said="sed")
    sit(first, "Ben")
    for name in ("ALVARO", "Pupil 10", "Pupil 2"):
        collect(player, handed_in(Player(services, name), sharing.for_pupils(second), name))
    assert list(table(player).items()) == [
        ("Álvaro", [[2], [2]]),
        ("Ben", [[3], []]),
        ("Pupil 2", [[], [2]]),
        ("Pupil 10", [[], [2]]),
    ]
    assert assignments.class_names(player) == ["6A", "5B"]
    with pytest.raises(HangmanError, match="no assignments for that class"):
        markbook.of_class(Player(services, "Ben"), "5B")


def test_a_second_try_shows_beside_the_first_which_is_the_one_that_counts(player, sit):
    given = give(player, WEEK_1, class_name="5B", ask="test")
    sit(given, "Ana", said="sed", friend="frend")
    sit(given, "ana")
    assert table(player) == {"Ana": [[1, 3]]}
    assert row(player, "Ana").score == (1, 3)
    assert missed(player) == [("friend", 1, 1), ("said", 1, 1)]


def test_late_goes_by_the_teachers_own_date(player, clock, sit):
    given = give(player, WEEK_2, class_name="5B", due="2026-12-25", ask="write")
    sit(given, "Ana")
    clock.now += 13 * 3600
    sit(given, "Ben")
    for zone, late in [("UTC", [False, True]), ("America/Lima", [False, False])]:
        rows = markbook.of_class(player._replace(timezone=zone), "5B").rows
        assert [row.cells[0][0].is_late for row in rows] == late
    with pytest.raises(HangmanError, match="not a date"):
        assignments.file_under(player, given, "5B", "Friday")
    assignments.file_under(player, given, "6A", "")
    assert [row.cells[0][0].is_late for row in markbook.of_class(player, "6a").rows] == [False] * 2


def test_a_merged_name_stays_merged_when_it_comes_again_and_can_be_separated(player, sit):
    weeks = [give(player, WEEK_2, class_name="5B", ask="write") for _ in range(3)]
    sit(weeks[0], "Benjamin")
    sit(weeks[1], "Ben", people="peeple")
    markbook.merge(player, row(player, "Ben"), row(player, "Benjamin"))
    sit(weeks[2], "ben")
    assert table(player) == {"Benjamin": [[2], [1], [2]]}
    markbook.separate(player, row(player, "Benjamin"))
    assert table(player) == {"Ben": [[], [1], [2]], "Benjamin": [[2], [], []]}
    keeping.remove(player, row(player, "Ben").participants)
    assert table(player) == {"Benjamin": [[2], [], []]}


def test_a_merged_pupil_who_takes_anothers_name_does_not_pull_that_pupil_along(player, sit):
    given = give(player, WEEK_2, class_name="5B", ask="write")
    ben, *_ = (sit(given, name) for name in ("Ben", "Benjamin", "Cy"))
    markbook.merge(player, row(player, "Ben"), row(player, "Benjamin"))
    participants.correct_name(ben.player, given, pupil_id(ben), "Cy")
    assert table(player) == {"Benjamin": [[2]], "Cy": [[2, 2]]}


def test_revision_has_the_words_missed_most_but_none_of_an_open_test(player, sit):
    first = give(player, WEEK_1, class_name="5B", ask="write")
    sit(first, "Ana", friend="frend", said="sed")
    sit(first, "Ben", friend="freind")
    test = give(player, WEEK_2, class_name="5B", due="2027-01-08", ask="test")
    sit(test, "Ana", friend="frend", people="peeple")
    assert missed(player, "Ana")[0] == ("friend", 2, 2)
    words, _ = markbook.of_class(player, "5B").revision()
    assert [(word.entry.text, word.wrong_attempts) for word in words] == [("said", [("sed", 1)])]

    participants.close_test(player, test)
    words, like = markbook.of_class(player, "5B").revision()
    assert [word.entry.text for word in words] == ["friend", "people", "said"]
    made = sharing.give_again(player, like)
    assert (made.class_name, made.rules.ask, made.due) == ("5B", "write", None)
    assert (made.closed_at, made.is_sealed, made.code in (None, test.code)) == (None, False, False)


def test_a_word_is_not_taken_for_hard_because_it_was_asked_in_more_weeks(player, sit):
    for _ in range(3):
        given = give(player, WEEK_2, class_name="5B", ask="write")
        for name in ("Ana", "Ben", "Cy"):
            sit(given, name, **{"people": "peeple"} if name == "Ana" else {})
    given = give(player, WEEK_1, class_name="5B", ask="write")
    for name in ("Ana", "Ben"):
        sit(given, name, because="becos")
    assert missed(player) == [("because", 2, 2), ("people", 3, 9)]
