from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman import Game, HangmanError, Status
from hangman.play import reverse
from hangman.play.reverse import ReverseGame, read_position
from hangman.text.board import spaced


def test_answers_fill_the_pattern_and_can_be_undone():
    game = ReverseGame.of_lengths("3, 2", "en", 6).answer("E", [3, 5]).answer("Z", [])
    assert (game.view.pattern, game.view.lives_left) == ("__E _E", 5)
    assert game.undo().undo().view.pattern == "___ __"


@pytest.mark.parametrize(("positions", "cause"), [([2], "position 2 is E"), ([4], "from 1 to 3")])
def test_an_impossible_answer_says_why(positions, cause):
    with pytest.raises(HangmanError, match=cause):
        ReverseGame.of_lengths("3", "en", 6).answer("E", [2]).answer("A", positions)


def test_the_computer_wins_or_runs_out_of_lives():
    game = ReverseGame.of_lengths("2", "en", 1).answer("A", [1])
    assert game.answer("T", [2]).view.answer == "AT"
    assert game.answer("T", []).view.status is Status.LOST


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [("_e.é?*", "_E_É__"), ("_ E _ É", "_E_É"), ("___ _a_", "___ _A_"), ("_ _   A _", "__ A_")],
)
def test_patterns_are_read_as_people_type_them(typed, pattern):
    assert read_position(typed, "z, x", "es", 6).pattern == pattern


@pytest.mark.parametrize(("typed", "missed"), [("", ""), ("12", ""), ("_a_", "á"), ("__", "7")])
def test_a_position_that_makes_no_sense_is_refused(typed, missed):
    with pytest.raises(HangmanError):
        read_position(typed, missed, "es", 6)


@given(
    st.from_regex(r"[abcñé]{2,6}( [abcñé]{2,6})?", fullmatch=True), st.sets(st.sampled_from("aezx"))
)
def test_a_printed_position_reads_back_as_the_same_view(word, guesses):
    game = Game.new(word + "o", lang="es")
    for guess in guesses:
        game = game.guess(guess)
    view = game.view
    assert read_position(spaced(view), "".join(view.misses), "es", 6) == view


@given(st.text(), st.text())
def test_any_text_is_read_or_refused_on_purpose(typed, missed):
    with suppress(HangmanError):
        assert 0 < len(read_position(typed, missed, "es", "auto").cells) <= 80
    with suppress(HangmanError):
        assert 0 < len(ReverseGame.of_lengths(typed, "es", "auto").letters) <= 80


def test_the_game_is_stored_and_an_answer_counts_once(player):
    begun = ReverseGame.of_lengths("3 2", "es", 6)
    reverse.start(player, begun)
    answered = reverse.advance(player, begun, begun.answer("Ñ", [2]))
    assert reverse.advance(player, begun, begun.answer("Ñ", [])) == answered
    assert reverse.stored(player).view.pattern == "_Ñ_ __"
    with pytest.raises(HangmanError, match="already answered"):
        answered.answer("Ñ", [])
