import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.engine.game import Game
from hangman.engine.view import Status
from hangman.solver.coach import Advice, Step, advise, fitting_words, look_back
from hangman.solver.solver import Solver

WORDS = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]
SOLVER = Solver(WORDS)


def history(game, guesses):
    played = []
    for guess in guesses:
        if game.view.status is Status.PLAYING:
            before, game = game.view, game.guess(guess)
            played.append((before, guess, game.view))
    return played


def counts(steps):
    return [(step.before, step.after) for step in steps]


def test_advice_is_the_solvers_key_with_the_words_behind_it():
    view = Game.new("cool").view
    assert advise(SOLVER, view) == Advice(SOLVER.suggest(view), 9, 6) == ("E", 9, 6)


def test_advice_from_spelling_alone_counts_no_words():
    assert advise(SOLVER, Game.new("elephant").view)[1:] == (0, 0)


def test_advice_on_a_phrase_counts_the_word_that_best_backs_the_key():
    view = Game.new("cool be").view
    solver = Solver([*WORDS, "be", "we"])
    assert advise(solver, view) == Advice("E", 2, 2)
    assert fitting_words(solver, view) == []


def test_advice_on_a_pattern_typed_without_accents():
    solver = Solver(["teléfono"], "es")
    view = Game.new("telefono", "es").guess("e").view
    assert advise(solver, view, exact_accents=False) == Advice("O", 1, 1)
    assert advise(solver, view).fitting == 0


def test_words_that_differ_only_by_accents_are_searched_as_one():
    solver = Solver(["papa", "papá", "pápa", "pepe"], "es")
    view = Game.new("papa", "es", lives=1).guess("p").view
    assert advise(solver, view, exact_accents=False) == Advice("A", 4, 3)


def test_a_recap_follows_the_words_down_to_one():
    assert look_back(SOLVER, history(Game.new("cool"), ["E", "O", "GOOD", "COOL"])) == [
        Step("E", False, 9, 3, 6 / 9, None),
        Step("O", True, 3, 2, 2 / 3, None),
        Step("GOOD", False, 2, 1, 1 / 2, None),
        Step("COOL", True, 1, 1, 1.0, None),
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
    steps = look_back(SOLVER, history(Game.new(answer), [guess, answer]))
    assert steps[0].better == better


def test_an_unlisted_answer_counts_as_a_word_that_fits():
    steps = look_back(SOLVER, history(Game.new("wool"), "OWZL"))
    assert counts(steps) == [(10, 3), (3, 1), (1, 1), (1, 1)]
    assert [step.share for step in steps] == [4 / 10, 1 / 3, 0, 1]
    assert steps[2].better is None


@pytest.mark.parametrize("listed", [[], ["good deal"]])
def test_a_phrase_adds_up_its_unfinished_words(listed):
    steps = look_back(Solver(WORDS + listed), history(Game.new("good deal"), ["O", "GOODDEAL"]))
    assert counts(steps) == [(18, 8), (8, 1)]
    assert steps[1].share == 2 / 8


def test_in_a_list_of_phrases_whole_phrases_are_counted():
    solver = Solver(["good deal", "cool beta", "ibex flew"])
    steps = look_back(solver, history(Game.new("good deal"), ["O", "GOODDEAL"]))
    assert counts(steps) == [(3, 2), (2, 1)]


def test_nothing_guessed_is_nothing_to_recap():
    assert look_back(SOLVER, []) == []


@given(
    st.sampled_from([*WORDS, "wool", "good deal", "a zoo, él!", "xyz"]).map(Game.new)
    | st.just(Game.evil(WORDS)),
    st.permutations("ABCDEFGHILOSWXYZ"),
)
def test_a_recap_is_coherent_whatever_was_played(game, keys):
    played = history(game, keys)
    steps = look_back(SOLVER, played)
    assert [step.after for step in steps[:-1]] == [step.before for step in steps[1:]]
    for step, (before, guess, after) in zip(steps, played, strict=True):
        assert step.before >= step.after >= 1
        assert step.hit == (guess not in after.misses)
        assert (0 < step.share <= 1) if step.hit else (0 <= step.share < 1)
        assert not step.better or step.better.key in before.available.replace(guess, "")
    assert pickle.loads(pickle.dumps(steps)) == steps
