from hangman.engine.game import Game
from hangman.solver.solver import Advice, Solver, advise, fitting_words

WORDS = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]
SOLVER = Solver(WORDS)


def test_advice_is_the_solvers_key_with_the_words_behind_it():
    view = Game.new("cool").view
    assert advise(SOLVER, view) == Advice(SOLVER.suggest(view), 9, 6)


def test_advice_from_spelling_alone_counts_no_words():
    assert advise(SOLVER, Game.new("elephant").view).fitting == 0


def test_advice_on_a_phrase_counts_the_word_that_best_backs_the_key():
    view = Game.new("cool be").view
    solver = Solver([*WORDS, "be", "we"])
    assert advise(solver, view) == Advice("E", 2, 2, word_number=2)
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
