import pytest

from hangman import HangmanError, InvalidGuess
from hangman.play import attempts, class_sets, own_data
from hangman.play.attempts import CodeAttempts
from hangman.play.class_results import results
from hangman.play.class_sets import UnknownSet
from hangman.play.host import Player
from hangman.play.options import Options
from hangman.play.scene import Hint
from hangman.play.session import Session
from hangman.words.entry import Entry
from tests.support import lose, stored_answer, win

WORDS = [Entry(word, f"Clue {n}") for n, word in enumerate(["otter", "seal", "lion", "moose"])]


def create(teacher, entries=WORDS, hints="all"):
    return class_sets.create(
        teacher, entries, name="Zoo", lang="en", lives=4, hints=hints, theme="snowman"
    )


def enrol(host, class_set, player_id, nickname="Ana"):
    session = Session(Player(host, player_id), Options(class_code=class_set.code.lower()))
    assert (session.scene.awaits_nickname, session.scene.board) == (True, None)
    session.join(nickname)
    return session


def play_through(session, losing=()):
    order = []
    while session.scene.board:
        order.append(lose(session) if stored_answer(session) in losing else win(session))
        session.next_round()
    return order


def test_each_pupil_plays_every_word_once_in_their_own_order(host, player):
    class_set = create(player)
    orders = [play_through(enrol(host, class_set, f"pupil {n}")) for n in range(8)]
    assert {tuple(sorted(order)) for order in orders} == {("lion", "moose", "otter", "seal")}
    assert len(set(map(tuple, orders))) > 1


def test_a_pupil_cannot_skip_and_ends_on_words_that_join_their_review(host, player):
    session = enrol(host, create(player), "pupil")
    session.guess("z")
    again = Session(session.player, session.options, new=True)
    assert (again.scene.board.view.lives, again.scene.board.view.misses) == (4, ("Z",))
    play_through(enrol(host, create(player), "other"))
    again.guess(stored_answer(again))
    again.next_round()
    missed = stored_answer(again)
    play_through(again, losing=[missed])
    lesson = again.scene.progress
    assert (lesson.played, lesson.won, [word for word, *_ in lesson.to_study]) == (4, 3, [missed])
    assert stored_answer(Session(session.player, Options(mode="review"))) == missed


def test_a_pupil_is_told_nothing_of_classmates_coming_words_or_the_teachers_key(host, player):
    class_set = create(player)
    play_through(enrol(host, class_set, "first", "Beatriz"))
    session = enrol(host, class_set, "second")
    told = (repr(session.scene) + own_data.export_history(session.player)).lower()
    for secret in ["beatriz", class_set.teacher_key, *(entry.text for entry in WORDS)]:
        assert secret not in told


@pytest.mark.parametrize(
    ("hints", "offered"), [("none", ()), ("clue", (Hint.CLUE,)), ("all", tuple(Hint))]
)
def test_the_teacher_chooses_the_hints(host, player, hints, offered):
    session = enrol(host, create(player, hints=hints), "pupil")
    assert session.scene.board.hints_offered == offered
    for hint in set(Hint) - set(offered):
        with pytest.raises(InvalidGuess):
            session.hint(hint)


def test_results_keep_equal_nicknames_apart_and_rank_the_words(host, player):
    class_set = create(player)
    play_through(enrol(host, class_set, "first", "Ana"), losing=["seal", "lion"])
    play_through(enrol(host, class_set, "second", "ana"), losing=["lion"])
    enrol(host, class_set, "third", "Ana")
    found = results(host, class_set)
    assert [(pupil.nickname, len(pupil.attempts), pupil.won) for pupil in found.pupils] == [
        ("Ana", 4, 2),
        ("ana (2)", 4, 3),
        ("Ana (3)", 0, 0),
    ]
    assert [entry.text for entry in found.most_missed()] == ["lion", "seal"]


def test_only_the_key_or_the_creator_finds_a_set_as_its_teacher(host, player):
    class_set = create(player)
    assert class_sets.find_by_teacher_key(host, class_set.teacher_key) == class_set
    assert class_sets.created_by(player) == [class_set]
    assert class_sets.created_by(enrol(host, class_set, "pupil").player) == []
    for key in (class_set.code, "", "%", class_set.teacher_key[:-1]):
        with pytest.raises(HangmanError):
            class_sets.find_by_teacher_key(host, key)


def test_deleting_a_set_takes_its_results_and_tells_a_pupil_in_mid_round(host, player):
    class_set = create(player)
    session = enrol(host, class_set, "pupil")
    win(session)
    session.next_round()
    class_sets.delete(host, class_set)
    assert results(host, class_set).pupils == []
    assert '"rounds": []' in own_data.export_history(session.player)
    with pytest.raises(UnknownSet):
        session.guess("e")


@pytest.mark.parametrize("nickname", ["", " \u200b ", "x" * 25])
def test_a_nickname_must_be_short_and_visible(host, player, nickname):
    with pytest.raises(HangmanError, match="nickname"):
        enrol(host, create(player), "pupil", nickname)


def test_words_pupils_and_sets_are_limited(host, player, monkeypatch):
    with pytest.raises(HangmanError, match="200 words"):
        create(player, [Entry(f"word {n}") for n in range(201)])
    class_set, *_ = [create(player) for _ in range(class_sets.MOST_SETS_EACH)]
    with pytest.raises(HangmanError, match="100 class sets"):
        create(player)
    monkeypatch.setattr(class_sets, "MOST_SETS", 100)
    with pytest.raises(HangmanError, match="no room"):
        create(Player(host, "another teacher"))
    for n in range(class_sets.MOST_PUPILS):
        class_sets.join(Player(host, str(n)), class_set.code, "Ana")
    with pytest.raises(HangmanError, match="full"):
        enrol(host, class_set, "late")


def test_wrong_codes_stop_a_visitor_and_then_an_address_for_a_while(host, player, clock):
    class_set, limit = create(player), CodeAttempts()
    joined = enrol(host, class_set, "joined").player

    def try_wrong_codes(visitor):
        # Each twice: a tab that asks again about its one mistyped code is not guessing.
        for n in sorted(2 * list(range(attempts.MOST_PER_VISITOR)))[:-1]:
            with pytest.raises(UnknownSet):
                limit.admit(Player(host, visitor), "school", f"{visitor}.{n}")

    try_wrong_codes("0")
    with pytest.raises(HangmanError, match="Too many"):
        limit.admit(Player(host, "0"), "school", class_set.code)
    limit.admit(Player(host, "classmate"), "school", class_set.code)
    for n in range(1, attempts.MOST_PER_ADDRESS // attempts.MOST_PER_VISITOR):
        try_wrong_codes(str(n))
    with pytest.raises(HangmanError, match="Too many"):
        limit.admit(Player(host, "classmate"), "school", class_set.code)
    limit.admit(joined, "school", class_set.code)
    limit.admit(Player(host, "classmate"), "home", class_set.code)
    clock.now += attempts.WINDOW_SECONDS
    limit.admit(Player(host, "0"), "school", class_set.code)
