"""Giving an assignment, playing it on shared devices, and what the teacher then holds."""

import json

import pytest

from hangman.classroom import assignments, keeping, participants, pupils, sharing
from hangman.classroom.assignments import NotTheTeacher
from hangman.classroom.code_attempts import (
    MOST_PER_ADDRESS,
    MOST_PER_VISITOR,
    WINDOW_SECONDS,
    CodeAttempts,
)
from hangman.classroom.participants import NotInSet
from hangman.classroom.results import accept, checksum, results_of
from hangman.classroom.short_codes import WrongCode
from hangman.engine.errors import HangmanError, InvalidGuess
from hangman.play.activity import Activity, Hint
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.backup import backup_of
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.store import cards
from hangman.values import Rules, WordFile
from hangman.words.entry import Entry
from tests.support import (
    collect,
    give,
    hand_in_of,
    handed_in,
    join,
    lose,
    play_out,
    pupil_id,
    restore,
    start_link,
    stored_answer,
    win,
    write_rightly,
)

ZOO = [Entry("otter", "Floats"), Entry("lion", "Roars"), Entry("seal", "Barks")]
MANY = [Entry(f"tra{letter}", f"Clue {n}") for n, letter in enumerate("acdeilmnoprs")]


@pytest.fixture
def device(services):
    return lambda name: Player(services, name, "UTC")


def grid(teacher, assignment):
    found = results_of(teacher, assignments.require_taught(teacher, id_=assignment.id))
    return {p.name: {word: a.mark for word, a in p.answers.items()} for p in found.pupils}


def scores(teacher, assignment):
    found = results_of(teacher, assignments.require_taught(teacher, id_=assignment.id))
    return {pupil.name: pupil.good for pupil in found.pupils}


def in_review(device):
    return sorted(card.entry.text for card in device.db.read(cards.of_player, device.id))


def words_in_order(session):
    order = []
    while session.scene.board:
        order.append(win(session))
        session.next_round()
    return order


@pytest.fixture(params=["code", "link"])
def way_in(request, player):
    """Gives an assignment in one way, and a function that lets a pupil into it that way."""

    def assign(entries=ZOO, **rules):
        given = give(player, entries, by=request.param, **rules)
        if given.code:
            return lambda device, name: join(device, given, name)
        return lambda device, name: start_link(device, sharing.for_pupils(given), name)

    return assign


def test_pupils_on_one_device_each_play_every_word_once_in_an_order_of_their_own(way_in, player):
    enter = way_in(MANY)
    orders = [words_in_order(enter(player, name)) for name in ("Ana", "Ben", "Cy")]
    assert all(sorted(order) == [entry.text for entry in MANY] for order in orders)
    assert len(set(map(tuple, orders))) == 3


def test_every_pupils_missed_words_join_the_devices_review(way_in, device):
    enter, tablet = way_in(), device("tablet")
    missed = []
    for name in ("Ana", "Ben", "Cy", "Di"):
        session = enter(tablet, name)
        with pytest.raises(InvalidGuess, match="cannot be skipped"):
            session.skip()
        while missed and len(missed) < 3 and stored_answer(session) in missed:
            win(session)
            session.next_round()
        missed.append(lose(session))
    assert in_review(tablet) == ["lion", "otter", "seal"]


def test_nobody_lands_in_a_classmates_result_by_typing_their_name(way_in, device):
    enter, tablet = way_in(), device("tablet")
    first = enter(tablet, "Ána")
    assert pupil_id(enter(tablet, "Ána")) == pupil_id(first)  # a second tap on Start
    win(first)
    with pytest.raises(HangmanError, match="Ána has already played here"):
        enter(tablet, " ANA ")


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 25])
def test_a_name_must_be_short_and_visible(way_in, device, name):
    with pytest.raises(HangmanError, match="up to 24 characters"):
        way_in()(device("tablet"), name)


def test_pupils_and_words_are_limited(way_in, device, player, monkeypatch):
    enter = way_in()
    enter(device("tablet"), "Ana")
    for limit, said in [("MOST_ON_A_DEVICE", "share one device"), ("MOST_PUPILS", "is full")]:
        with monkeypatch.context() as patch, pytest.raises(HangmanError, match=said):
            patch.setattr(participants, limit, 1)
            enter(device("tablet"), "Ben")
    with pytest.raises(HangmanError, match="up to 200 words, and this has 201"):
        way_in([Entry(f"otter {n}") for n in range(201)])


@pytest.mark.parametrize(
    ("hints", "offered", "shown"),
    [
        ("all", (Hint.CLUE, Hint.COACH, Hint.REVEAL), False),
        ("clue", (Hint.CLUE,), False),
        ("none", (), False),
        ("shown", (), True),
    ],
)
def test_the_teachers_rules_apply(way_in, device, hints, offered, shown):
    board = way_in(hints=hints, lives=3)(device("ana"), "Ana").scene.board
    assert (board.hints_offered, bool(board.clue), board.view.lives) == (offered, shown, 3)


def test_a_pupil_is_told_nothing_of_classmates_coming_words_or_the_key(player, device):
    given = give(player, ZOO)
    join(device("ben"), given, "Benedict")
    told = repr(join(device("ana"), given, "Ana").scene).lower()
    secrets = ["benedict", given.teacher_key, *(entry.text for entry in ZOO)]
    assert [secret for secret in secrets if secret in told] == []


def test_results_keep_namesakes_apart_and_rank_pupils_and_words(player, device):
    given = give(player, ZOO, hints="all")
    ana, other, _ = (
        join(device(str(n)), given, name) for n, name in enumerate(["Ana", "ána", "Cy"])
    )
    while ana.scene.board:
        lose(ana) if stored_answer(ana) == "seal" else win(ana, 2 * (stored_answer(ana) == "lion"))
        ana.next_round()
    other.hint(Hint.CLUE)
    helped = win(other)
    found = results_of(player, given)
    assert grid(player, given) == {
        "Ana": {"otter": "solved", "lion": "helped", "seal": "lost"},
        "ána (2)": {helped: "helped"},
        "Cy": {},
    }
    assert other.scene.progress.nickname == "ána (2)"
    assert [[pupil.name for pupil in group] for group in found.namesakes()] == [["Ana", "ána (2)"]]
    assert ([p.name for p in found.by_need()], found.finished) == (["Ana", "ána (2)", "Cy"], 1)
    assert {word.entry.text for word in found.missed()} == {"lion", "seal", helped}


def test_practice_goes_on_until_each_word_is_known_and_changes_no_result(player, device):
    given = give(player, ZOO, ask="write")
    session = play_out(join(device("ana"), given, "Ana"), {"seal": "seel"})
    before = checksum(player, given)
    session.practise()
    session.write("sele")
    session.guess("seal")
    session.next_round()
    assert write_rightly(session) == "seal"
    session.next_round()
    assert (session.scene.board, session.scene.progress.is_complete) == (None, True)
    assert checksum(player, given) == before
    [seal] = results_of(player, given).missed()
    assert (seal.helped, seal.wrong_attempts) == (1, [("seel", 1)])


def test_the_same_words_given_twice_share_nothing(player, device):
    first, second = (give(player, ZOO, by="both") for _ in range(2))
    collect(player, handed_in(device("ana"), sharing.for_pupils(first), "Ana"))
    play_out(join(device("ben"), first, "Ben"))
    assert (scores(player, first), scores(player, second)) == ({"Ana": 3, "Ben": 3}, {})
    keeping.delete(player, second)
    assert scores(player, first) == {"Ana": 3, "Ben": 3}


def test_a_form_that_is_sent_twice_gives_one_assignment(player):
    first = give(player, ZOO)
    made = [sharing.give_again(player, first, once).id for once in ("a", "a", "b")]
    assert (made[0] == made[1], len(assignments.all_taught(player))) == (True, 3)


def test_an_accepted_answer_marks_everyone_who_wrote_it_again_and_can_be_taken_back(player, device):
    test = give(player, ZOO, by="both", ask="test")
    play_out(join(device("ana"), test, "Ana"), {"seal": "sea lion"})
    play_out(join(device("ben"), test, "Ben"), {"seal": "seel"})
    collect(player, handed_in(device("cy"), sharing.for_pupils(test), "Cy", {"seal": "Sea lion"}))
    accept(player, test, "seal", "sea lion")
    assert scores(player, test) == {"Ana": 3, "Ben": 2, "Cy": 3}
    *_, seal = results_of(player, assignments.require_taught(player, id_=test.id)).words
    assert seal.accepted_attempts == [("sea lion", 2)]
    participants.close_test(player, test)
    pupils.take_marks(device("ana"))
    assert in_review(device("ana")) == []
    accept(player, test, "seal", "sea lion", is_accepted=False)
    assert scores(player, test) == {"Ana": 2, "Ben": 2, "Cy": 2}


def test_a_pupil_who_finishes_at_home_brings_back_only_their_own_result(player, device):
    link, tablet, home = sharing.for_pupils(give(player, ZOO, by="link")), *map(device, "th")
    win(start_link(tablet, link, "Ana"))
    ben = start_link(tablet, link, "Ben")
    ben.guess("z")
    restore(home, backup_of(tablet))
    homework = pupils.homework(home, sharing.read(link).id)
    play_out(pupils.session(home, homework, pupil_id(ben)))
    play_out(start_link(home, link, "Cy"))
    restore(tablet, backup_of(home))
    here = pupils.here(tablet, pupils.homework(tablet, homework.id))
    assert {pupil.name: len(pupil.answers) for pupil in here} == {"Ana": 1, "Ben": 3, "Cy": 3}
    ben.leave_result()
    assert ben.scene.progress.is_complete


def test_a_teachers_backup_brings_her_results_and_opens_a_tests_hand_ins(player, device):
    test, laptop = give(player, ZOO, by="both", class_name="5B", ask="test"), device("laptop")
    play_out(join(device("ana"), test, "Ana"))
    packed = handed_in(device("ben"), sharing.for_pupils(test), "Ben")
    backup = backup_of(player)
    assert b"otter" not in backup
    keeping.delete(player, test)
    for _ in range(2):
        restore(laptop, backup)
    collect(laptop, packed)
    assert scores(laptop, test) == {"Ana": 3, "Ben": 3}
    assert assignments.require_taught(laptop, id_=test.id).code not in (None, test.code)


def test_a_tablet_keeps_a_whole_class_through_many_assignments(player, device):
    tablet, links = device("tablet"), []
    for week in range(8):
        links.append(sharing.for_pupils(give(player, ZOO[:1], f"Week {week}", by="link")))
        sessions = [start_link(tablet, links[-1], f"Pupil {n}") for n in range(30)]
        win(sessions[0])
    first = pupils.homework(tablet, sharing.read(links[0]).id)
    played = {pupil.name: len(pupil.answers) for pupil in pupils.here(tablet, first)}
    assert played == {f"Pupil {n}": int(n == 0) for n in range(30)}
    assert start_link(tablet, links[0], "Newcomer").scene.progress.played == 0
    assert [each.name for each in pupils.started(tablet)[:2]] == ["Week 0", "Week 7"]
    assert pupils.names_on(tablet)[0] == "Newcomer"


def test_erasing_a_device_leaves_its_results_with_the_teacher_and_a_retake_shows(player, device):
    given, tablet = give(player, ZOO, ask="test"), device("tablet")
    ana = play_out(join(tablet, given, "Ana"), {"seal": "seel"})
    play_out(join(tablet, given, "Ben"))
    assert tablet.db.read(keeping.count_held_by_teachers, tablet.id) == 2
    own_data.erase(tablet)
    with pytest.raises(NotInSet):
        pupils.session(tablet, given, pupil_id(ana))
    play_out(join(tablet, given, "Ana"))
    assert scores(player, given) == {"Ana": 2, "Ben": 3, "Ana (2)": 3}


def test_pupils_who_swap_their_names_leave_a_trace(player, device):
    given, tablet = give(player, ZOO), device("tablet")
    ana, ben = (pupil_id(join(tablet, given, name)) for name in ("Ana", "Ben"))
    with pytest.raises(HangmanError, match="Ben has already played"):
        participants.correct_name(tablet, given, ana, "ben")
    for pupil, name in [(ana, "X"), (ben, "Ana"), (ana, "Ben")]:
        participants.correct_name(tablet, given, pupil, name)
    shown = [(p.name, p.earlier_names) for p in results_of(player, given).pupils]
    assert shown == [("Ben", ["Ana", "X"]), ("Ana", ["Ben"])]
    with pytest.raises(NotInSet):
        participants.correct_name(device("stranger"), given, ana, "Y")
    with pytest.raises(HangmanError, match="too often"):
        for number in range(participants.MOST_CORRECTIONS):
            participants.correct_name(tablet, given, ana, f"X{number}")


def test_a_removed_pupil_is_stopped_and_starts_afresh_while_classmates_go_on(player, device):
    given = give(player, ZOO)
    ana, ben = (join(device(name), given, name) for name in ("Ana", "Ben"))
    for session in (ana, ben):
        win(session)
        session.next_round()
    keeping.remove(player, pupils.here(ana.player, given))
    with pytest.raises(NotInSet):
        ana.guess("z")
    assert statistics(device("Ana")).played == 0
    assert join(device("Ana"), given, "Ana").scene.progress.played == 0
    assert scores(player, given) == {"Ben": 1, "Ana": 0}


def test_deleting_takes_the_results_and_tells_a_pupil_in_mid_word(player, device):
    given = give(player, ZOO)
    session = join(device("ana"), given, "Ana")
    lost = lose(session)
    session.next_round()
    session.guess("z")
    keeping.delete(player, given)
    with pytest.raises(NotInSet):
        session.guess("q")
    with pytest.raises(WrongCode, match="has been deleted"):
        player.db.read(assignments.by_code, given.code)
    assert (in_review(device("ana")), pupils.started(device("ana"))) == ([lost], [])


def test_a_pupil_who_joined_twice_gets_their_place_back(player, device):
    given = give(player, ZOO)
    old = join(device("old"), given, "Ana")
    lost = lose(old)
    new = play_out(join(device("new"), given, "Anna"))
    with pytest.raises(HangmanError, match="no longer on offer"):
        participants.give_place_back(player, given, pupil_id(old), pupil_id(old))
    assert participants.give_place_back(player, given, pupil_id(new), pupil_id(old)) == "Ana"
    marks = {entry.text: "solved" for entry in ZOO} | {lost: "lost"}
    assert grid(player, given) == {"Ana": marks}
    assert pupils.session(device("new"), given, pupil_id(new)).scene.progress.good == 2
    with pytest.raises(NotInSet):
        pupils.session(device("old"), given, pupil_id(old))


def test_a_word_in_play_is_dropped_if_the_other_device_had_finished_it(player, device):
    given = give(player, ZOO[:1])
    old = play_out(join(device("old"), given, "Ana"))
    new = join(device("new"), given, "Ana")
    new.guess("z")
    participants.give_place_back(player, given, pupil_id(old), pupil_id(new))
    new.refresh()
    assert (new.scene.board, new.scene.progress.good) == (None, 1)


def test_only_the_maker_and_whoever_has_the_key_are_its_teachers(player, device):
    given, colleague = give(player, ZOO, by="both"), device("colleague")
    join(colleague, given, "Me")
    start_link(colleague, sharing.for_pupils(given), "Me")
    for wanted in ({"code": given.code}, {"id_": given.id}):
        with pytest.raises(NotTheTeacher):
            assignments.require_taught(colleague, **wanted)
    with pytest.raises(HangmanError, match="teacher link is incomplete"):
        assignments.use_key(colleague, given.teacher_key[:-1])
    assignments.use_key(colleague, given.teacher_key)
    assert assignments.require_taught(colleague, id_=given.id) == given
    again = sharing.give_again(colleague, given, class_name="5B")
    assert assignments.all_taught(player) == assignments.all_taught(colleague) == [again, given]
    assignments.forget_key(colleague, given)
    assert assignments.all_taught(colleague) == [again]


def test_a_pupil_is_reminded_of_the_latest_set_that_is_unfinished(player, device):
    ana, (first, second, third) = device("ana"), (give(player, ZOO, name) for name in "123")
    win(join(ana, first, "Ana"))
    join(ana, second, "Ana")
    play_out(join(ana, third, "Ana"))
    assert pupils.to_resume(ana).name == "2"
    pupils.stop_reminding(ana, second.code.lower())
    assert pupils.to_resume(ana)[-2:] == (1, 3)


def test_wrong_codes_stop_a_visitor_and_then_an_address_for_a_while(player, device, clock):
    given, attempts = give(player, ZOO), CodeAttempts()
    join(device("ana"), given, "Ana")
    clock.now += WINDOW_SECONDS - clock.now % WINDOW_SECONDS
    for number in range(MOST_PER_ADDRESS):
        with pytest.raises(WrongCode, match="no class set with that code"):
            attempts.admit(device(str(number // MOST_PER_VISITOR)), "school", f"wrong{number}")
    for visitor, address in [("0", "home"), ("newcomer", "school")]:
        with pytest.raises(HangmanError, match="Too many wrong codes"):
            attempts.admit(device(visitor), address, given.code)
    assert attempts.admit(device("ana"), "school", given.code) == given
    clock.now += WINDOW_SECONDS
    assert attempts.admit(device("0"), "school", given.code) == given


# A test keeps its secret


def all_that_is_told(session):
    device = session.player
    session.refresh()
    pupils.take_marks(device)
    told = [session.scene, statistics(device), in_review(device)]
    session.practise()
    return repr([*told, session.scene, json.loads(own_data.export_history(device))]).lower()


def test_a_test_ends_on_the_score_and_shows_nothing_else(way_in, device):
    session = play_out(way_in(ask="test")(device("ana"), "Ana"), {"seal": "seel"})
    assert (session.scene.progress.good, session.scene.progress.total) == (2, 3)
    told = all_that_is_told(session)
    assert [word for word in ("otter", "lion", "seal", "seel") if word in told] == []
    assert statistics(device("ana")).words.written == 0


def test_closing_shows_the_marks_and_stops_new_starts(player, device):
    given = give(player, ZOO, ask="test")
    ana = play_out(join(device("ana"), given, "Ana"), {"seal": "seel"})
    participants.close_test(player, given)
    with pytest.raises(HangmanError, match="closed this test"):
        join(device("cy"), given, "Cy")
    pupils.take_marks(device("ana"))
    assert (in_review(device("ana")), statistics(device("ana")).words.written) == (["seal"], 3)
    ana.refresh()
    assert [entry.text for entry in ana.scene.progress.to_study] == ["seal"]


def test_nobody_can_read_the_answers_of_a_closed_test_and_then_finish(player, device):
    given, tablet = give(player, ZOO, ask="test"), device("tablet")
    ben, cy = (join(tablet, given, name) for name in ("Ben", "Cy"))
    write_rightly(ben)
    participants.close_test(player, given)
    write_rightly(ben)  # on a board that has not heard of it
    cy.refresh()
    assert [(s.scene.board, s.scene.progress.good) for s in (ben, cy)] == [(None, 1), (None, 0)]
    found = results_of(player, assignments.require_taught(player, code=given.code))
    assert [(p.good, p.is_finished, p.is_late) for p in found.pupils] == [
        (1, True, False),
        (0, True, False),
    ]
    assert pupils.to_resume(tablet) is None


def test_only_a_test_with_a_code_can_be_closed(player):
    for given in (give(player, ZOO, ask="write"), give(player, ZOO, by="link", ask="test")):
        with pytest.raises(HangmanError, match="Only a test that has a code"):
            participants.close_test(player, given)


def test_a_link_to_a_closed_test_still_shows_only_the_score(player, device, clock):
    given = give(player, ZOO, by="both", ask="test")
    session = play_out(start_link(device("ana"), sharing.for_pupils(given), "Ana"))
    collect(player, hand_in_of(session))
    participants.close_test(player, given)
    assert "otter" not in all_that_is_told(session)
    clock.now += 60
    collect(player, handed_in(device("ben"), sharing.for_pupils(given), "Ben"))
    found = results_of(player, assignments.require_taught(player, id_=given.id))
    assert {pupil.name: pupil.is_late for pupil in found.pupils} == {"Ana": False, "Ben": True}
    with pytest.raises(HangmanError, match="cannot be copied"):
        sharing.keep_copy(device("ana"), sharing.read(sharing.for_pupils(given)))


def test_ones_own_test_counts_only_at_its_end_and_can_be_started_again(player, word_file):
    words = WordFile("en", word_file(*(f"{entry.text}\t{entry.clue}" for entry in ZOO)))
    session = Session(player, Activity(words, Rules(ask="test")))
    session.write("wrong")
    write_rightly(session)
    assert (statistics(player).words.written, in_review(player)) == (0, [])
    assert json.loads(own_data.export_history(player))["rounds"] == []
    session.start_over()
    assert session.scene.progress.played == 0
    play_out(session, {"lion": "lyon"})
    assert (statistics(player).words[:2], in_review(player)) == ((3, 2), ["lion"])
