from pathlib import Path

import pytest

from hangman import HangmanError, InvalidGuess, RepeatedGuess, Status
from hangman.play.host import Player
from hangman.play.options import Options
from hangman.play.scene import Clued, Guessed, Hint
from hangman.play.session import Session
from hangman.play.statistics import statistics
from hangman.words.packs import pack
from tests.support import lose, stored_answer, win

ANIMALS = ["otter", "seal", "lion", "moose", "crane"]


@pytest.fixture
def otter(word_file):
    return Options(words=word_file("word\tclue\tcategory", "otter\tSwims on its back\tRivers"))


def words_dealt(session, count):
    dealt = []
    for _ in range(count):
        dealt.append(win(session))
        session.next_round()
    return dealt


def test_the_same_options_resume_and_others_do_not(player, otter):
    assert Session(player, otter).guess("t") == Guessed("T", (2, 3))
    assert Session(player, otter).scene.board.view.pattern == "_TT__"
    assert Session(player, otter._replace(lives=8)).scene.board.view.pattern == "_____"
    assert Session(Player(player.host, "other"), otter).scene.board.view.pattern == "_____"


def test_new_abandons_without_counting(player, otter):
    Session(player, otter).guess("t")
    assert Session(player, otter, new=True).scene.board.view.pattern == "_____"
    assert statistics(player).played == 0


def test_a_scene_holds_neither_answer_nor_clue_until_it_may(player, otter):
    session = Session(player, otter)
    assert "otter" not in repr(session.scene).lower()
    assert (session.scene.board.category, session.scene.board.clue) == ("Rivers", None)
    lose(session)
    board = session.scene.board
    assert (board.view.answer, board.clue) == ("OTTER", "Swims on its back")


def test_two_windows_share_a_round_that_counts_once(player, otter):
    first, second = Session(player, otter), Session(player, otter)
    first.guess("o")
    with pytest.raises(RepeatedGuess):
        second.guess("o")
    second.guess("otter")
    with pytest.raises(InvalidGuess):
        first.guess("otter")
    assert first.scene.board.view.status is Status.WON
    first.next_round()
    second.next_round()
    assert first.scene.board.round_id == second.scene.board.round_id
    assert statistics(player).played == 1


def test_a_round_abandoned_elsewhere_takes_no_guess(player, otter):
    first = Session(player, otter)
    first.guess("t")
    Session(player, otter, new=True)
    with pytest.raises(InvalidGuess, match="gone"):
        first.guess("z")
    assert first.scene.board.view[1:4] == ((None,) * 5, 6, 6)


def test_every_word_comes_before_any_repeats_across_runs(player, word_file):
    options = Options(words=word_file(*ANIMALS))
    dealt = [win(Session(player, options, launching=True)) for _ in range(20)]
    assert [sorted(dealt[n : n + 5]) for n in range(0, 20, 5)] == [sorted(ANIMALS)] * 4
    assert all(dealt[n] != dealt[n + 1] for n in range(19))


def test_a_built_in_category_and_level_is_played_through(player):
    words = [entry.text for entry in pack("es", "music", "hard")]
    session = Session(player, Options("es", category="music", level="hard"))
    assert sorted(words_dealt(session, len(words))) == sorted(words)


def test_a_seed_gives_the_same_words_whatever_was_played_before(player, word_file):
    options = Options(words=word_file(*ANIMALS), seed=7)
    first = words_dealt(Session(player, options, launching=True), 3)
    assert words_dealt(Session(player, options, launching=True), 3) == first
    assert words_dealt(Session(player, options._replace(seed=8), launching=True), 3) != first


def test_a_seeded_run_resumes_where_it_stopped(player, word_file):
    options = Options(words=word_file(*ANIMALS), seed=7)
    order = words_dealt(Session(Player(player.host, "other"), options), 3)
    session = Session(player, options, launching=True)
    words_dealt(session, 1)
    session.guess("z")
    assert words_dealt(Session(player, options, launching=True), 2) == order[1:]


def test_edits_apply_from_the_next_round(player, word_file):
    session = Session(player, Options(words=word_file("otter")))
    session.guess("o")
    word_file("moose", "")
    assert words_dealt(session, 2) == ["otter", "moose"]
    word_file("lion")
    assert stored_answer(Session(player, session.options)) == "lion"


def test_a_vanished_list_gives_way_to_built_in_words_until_it_is_back(player, word_file):
    session = Session(player, Options(words=word_file("otter")))
    win(session)
    Path(session.options.words).unlink()
    session.next_round()
    assert str(session.scene.notices[0]).endswith("built-in words. The file does not exist.")
    assert session.scene.board.category.startswith("@")
    win(session)
    word_file("otter")
    session.next_round()
    assert (stored_answer(session), session.scene.notices) == ("otter", ())


def test_an_own_list_is_filtered_by_its_own_categories(player, word_file):
    path = word_file("word,category", "otter,Ríos", "lion,Plains")
    assert stored_answer(Session(player, Options(words=path, category="rios"))) == "otter"
    with pytest.raises(HangmanError, match="Plains, Ríos"):
        Session(player, Options(words=path, category="sea"))


def test_hints_are_saved_with_the_round(player, otter):
    session = Session(player, otter._replace(lives=2))
    assert session.hint(Hint.CLUE) == session.hint(Hint.CLUE) == Clued("Swims on its back")
    assert session.hint(Hint.COACH).advice.fitting > 1000
    session.hint(Hint.COACH)
    assert session.hint(Hint.REVEAL) == Guessed("T", (2, 3), was_bought=True)
    board = Session(player, session.options).scene.board
    assert board.hints_used == (Hint.CLUE, Hint.COACH, Hint.REVEAL)
    assert (board.view.lives_left, board.hints_offered) == (1, (Hint.COACH,))
    with pytest.raises(InvalidGuess, match="your last"):
        session.hint(Hint.REVEAL)


def test_the_recap_waits_for_the_end_and_follows_the_guesses(player, otter):
    session = Session(player, otter)
    session.guess("e")
    with pytest.raises(HangmanError):
        session.recap()
    session.hint(Hint.REVEAL)
    win(session, misses=1)
    steps = session.recap()
    assert [(step.guess, step.hit) for step in steps] == [
        ("E", True),
        ("Z", False),
        ("OTTER", True),
    ]
    assert steps[0].before > steps[0].after > steps[-1].after == 1
