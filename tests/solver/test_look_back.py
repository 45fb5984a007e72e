"""The look back at a round: its figures, and its wording."""

import itertools
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.engine.game import Game, reveal_letter, saved_form
from hangman.engine.view import Status
from hangman.play import coach
from hangman.solver.solver import Advice, Step
from hangman.text import coaching
from hangman.text.translator import Translator
from tests.solver.test_coach import knowing

WORDS = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]
SOLVER = knowing(WORDS)
EN = Translator("en")


def history(game, guesses):
    """Plays the guesses, with "+" to buy a letter."""
    played = []
    for guess in guesses:
        before = game.view
        if before.status is not Status.PLAYING:
            break
        if guess == "+" and before.lives_left > 1:
            game = reveal_letter(game)
        elif len(guess) > 1 or guess in before.available:
            game = game.guess(guess)
        else:
            continue
        played.append((before, saved_form(game)[1][-1], game.view))
    return played


def lines(answer, guesses, solver=SOLVER):
    return coaching.look_back(EN, solver.look_back(history(Game.new(answer), guesses)))


def test_it_follows_the_words_down_to_one():
    assert SOLVER.look_back(history(Game.new("cool"), ["E", "O", "GOOD", "COOL"])) == [
        Step("E", False, False, ((9, 3),), None),
        Step("O", True, False, ((3, 2),), None),
        Step("GOOD", False, False, ((2, 1),), None),
        Step("COOL", True, False, ((1, 1),), None),
    ]


def test_a_bought_letter_has_its_line_so_the_counts_never_jump():
    assert lines("cool", "E+C") == [
        "E was wrong. That left 3 possible answers.",
        "You paid a life to see O. That left 2 possible answers.",
        "C was right. That left just one possible answer.",
    ]


def test_a_round_won_by_bought_letters_is_not_an_empty_sheet():
    assert lines("good", "+++") == [
        "You paid a life to see O. That left 2 possible answers.",
        "You paid a life to see G. That left just one possible answer.",
        "You paid a life to see D.",
    ]


def test_a_known_phrase_is_counted_as_the_coach_counts_it():
    played = history(Game.new("once upon a time"), ["Z", "once upon a dime", "once upon a time"])
    assert coach.advise(played[0][0]).fitting == 1
    assert coaching.look_back(EN, coach.look_back(played)) == [
        "Z was wrong.",
        "ONCE UPON A DIME was wrong.",
        "ONCE UPON A TIME was right.",
    ]


def test_an_unknown_phrase_has_a_count_and_a_true_share_for_each_word():
    solver = knowing([*WORDS, "be", "we", "he", "so"])
    assert lines("good be", ["Z", "O", "good be"], solver)[:2] == [
        "Z was wrong. The letter E was a better bet: 75% of the choices for word 2 had it.",
        "O was right. That left 2 choices for word 1.",
    ]
    said = coaching.advice(EN, solver.advise(Game.new("good be").view))
    assert said == "Try E. E is in 75% of the 4 words that fit word 2."


def test_an_unknown_word_is_said_to_be_unknown():
    assert lines("wool", "OWL")[1:] == [
        "W was right. From here on, it was a word that the coach does not know.",
        "L was right.",
    ]


@pytest.mark.parametrize(
    ("answer", "guess", "better"),
    [
        ("hope", "Z", Advice("E", 9, 6)),
        ("ibex", "X", Advice("E", 9, 6)),  # a lucky hit
        ("hope", "L", None),  # nearly as good
        ("hope", "O", None),  # fair, and it hit
        ("cool", "Z", Advice("L", 9, 5)),  # E would have missed too
    ],
)
def test_only_a_much_better_letter_is_pointed_out(answer, guess, better):
    steps = SOLVER.look_back(history(Game.new(answer), [guess, answer]))
    assert steps[0].better == better


def test_a_better_letter_is_named_once():
    assert lines("hope", ["Z", "Q", "hope"])[:2] == [
        "Z was wrong. The letter E was a better bet: 67% of the possible answers had it.",
        "Q was wrong.",
    ]


def test_it_follows_the_accent_rule():
    solver = knowing(["papa", "papá", "pápa"], "es", "strict")
    [step] = solver.look_back(history(Game.new("papá", "es", accents="strict"), "Á"))
    assert step.counts == ((3, 1),)


def test_no_move_is_no_step():
    assert coach.look_back([]) == SOLVER.look_back([]) == []


@settings(derandomize=True)
@given(
    st.sampled_from([*WORDS, "wool", "good deal", "a zoo, él!", "xyz", "cool!"]).map(Game.new)
    | st.just(Game.evil(WORDS)),
    st.permutations("ABCDEFGHILOSWXYZ++"),
)
def test_it_agrees_with_the_coach_whatever_was_played(game, keys):
    played = history(game, keys)
    steps = SOLVER.look_back(played)
    for step, following in itertools.pairwise(steps):
        assert [after for _, after in step.counts] == [before for before, _ in following.counts]
    for step, (before, move, after) in zip(steps, played, strict=True):
        assert all(count.before >= count.after for count in step.counts)
        assert step.hit == (move not in after.misses)
        if (advice := SOLVER.advise(before)).fitting:
            assert step.counts[(advice.word_number or 1) - 1].before == advice.fitting
        assert not step.better or step.better.key in before.available.replace(move, "")
    assert len(coaching.look_back(EN, steps)) == len(played)
    assert pickle.loads(pickle.dumps(steps)) == steps
