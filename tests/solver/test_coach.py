from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import Game
from hangman.solver.solver import Advice, Solver, Strategy


def knowing(words, lang="en", accents="loose"):
    return Strategy(words, alphabet_of(lang, accents))


WORDS = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]
SOLVER = knowing(WORDS)


def test_advice_is_the_solvers_key_with_the_words_behind_it():
    view = Game.new("cool").view
    assert SOLVER.advise(view) == Advice(Solver(WORDS).suggest(view), 9, 6)


def test_advice_from_spelling_alone_counts_no_words():
    assert SOLVER.advise(Game.new("elephant").view).fitting == 0


def test_advice_on_a_phrase_counts_the_word_that_best_backs_the_key():
    view = Game.new("cool be").view
    solver = knowing([*WORDS, "be", "we"])
    assert solver.advise(view) == Advice("E", 2, 2, word_number=2)
    assert solver.fitting_words(view) == []


def test_advice_on_a_pattern_typed_without_accents():
    solver = knowing(["teléfono"], "es")
    view = Game.new("telefono", "es").guess("e").view
    assert solver.advise(view, exact_accents=False) == Advice("O", 1, 1)
    assert solver.advise(view).fitting == 0


def test_words_that_differ_only_by_accents_are_searched_as_one():
    solver = knowing(["papa", "papá", "pápa", "pepe"], "es")
    view = Game.new("papa", "es", lives=1).guess("p").view
    assert solver.advise(view, exact_accents=False) == Advice("A", 4, 3)
