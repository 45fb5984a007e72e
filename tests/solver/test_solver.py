import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError
from hangman.engine.game import Game, reveal_letter
from hangman.engine.view import Status
from hangman.solver.solver import Solver
from hangman.words.entry import Entry
from hangman.words.packs import languages_with_words, lexicon


def play(solver, game):
    """The last view. A key that was already tried would raise."""
    while game.view.status is Status.PLAYING:
        game = game.guess(solver.suggest(game.view))
    return game.view


def test_suggest_is_the_only_public_name():
    assert [name for name in dir(Solver([])) if not name.startswith("_")] == ["suggest"]


def test_it_takes_entries_and_any_iterable():
    solver = Solver(iter([Entry("Ally"), "COOL"]))
    assert solver.suggest(Game.new("cool").view) == "L"


@settings(max_examples=50)
@given(
    st.lists(st.text(max_size=6), max_size=8), st.text(max_size=12), st.sampled_from(["en", "es"])
)
def test_any_list_plays_any_answer_to_the_end(words, answer, lang):
    view = play(Solver(words, lang), Game.new(answer + "é", lang))
    assert view.status in (Status.WON, Status.LOST)


@pytest.mark.parametrize(("lang", "first"), [("en", "E"), ("es", "A")])
def test_an_empty_list_goes_by_the_language(lang, first):
    assert Solver([], lang).suggest(Game.new("xxxxx", lang).view) == first


@pytest.mark.parametrize("answer", ["Ñandú", "pingüino", "¡Buenos días!", "R2-D2", "Straße"])
def test_a_listed_answer_of_its_own_shape_is_won_without_a_miss(answer):
    view = play(Solver([answer, "sol"], "es"), Game.new(answer, "es", lives=1))
    assert view.status is Status.WON


def test_an_unlisted_phrase_is_solved_word_by_word():
    solver = Solver(["don't", "fix", "jumpy", "zigzag"])
    assert play(solver, Game.new("Don't fix, jumpy-zigzag!", lives=1)).status is Status.WON


def test_a_phrase_favours_the_words_of_listed_phrases():
    words = ["tie", "the", "end"]
    view = Game.new("the end").guess("t").guess("e").guess("n").guess("d").view
    assert Solver(words).suggest(view) == "I"
    assert Solver([*words, "over the moon"]).suggest(view) == "H"


def test_a_wrong_whole_word_is_not_pursued():
    game = Game.new("cab").guess("c").guess("a").guess("cat")
    assert Solver(["cat", "cab"]).suggest(game.view) == "B"


def test_a_wrong_phrase_rules_out_its_one_open_word():
    solver = Solver(["a", "cat", "cab"])
    game = Game.new("a cab").guess("c").guess("a")
    assert solver.suggest(game.view) == "T"
    assert solver.suggest(game.guess("a cat").view) == "B"


def test_a_bought_letter_is_not_suggested():
    assert Solver(["noon"]).suggest(reveal_letter(Game.new("noon")).view) == "O"


def test_an_unlisted_word_is_spelled_like_the_listed_ones():
    solver = Solver(["quick", "quiet", "quilt", "squid", "walking", "talking"])
    game = Game.new("quiz").guess("q").guess("i").guess("z")
    assert solver.suggest(game.view) == "U"


def test_a_very_long_unlisted_word_is_played():
    assert play(Solver(["banana"]), Game.new("ban" * 400)).status is Status.WON


@pytest.mark.parametrize("lang", languages_with_words())
def test_most_words_that_it_was_not_given_are_won(lang):
    words = lexicon(lang)
    answers = random.Random(1).sample([word for word in words if len(word) > 8], 20)
    solver = Solver(sorted(set(words) - set(answers)), lang)
    views = [play(solver, Game.new(answer, lang)) for answer in answers]
    assert sum(view.status is Status.WON for view in views) >= 15


def test_answers_depend_on_neither_order_nor_history_nor_threads():
    words = [word for word in lexicon("en") if len(word) == 4][::12]
    views = [
        Game.new(word, lives=lives).guess(key).view
        for word in [*words[:10], "zzyx"]
        for lives, key in [(2, "e"), (3, "e"), (3, alphabet_of("en").keys_of(word)[0])]
    ]
    alone = {view: Solver(words).suggest(view) for view in views}
    shared = Solver(reversed(words))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shared.suggest, views * 2)) == [alone[view] for view in views * 2]


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (Game.new("a").guess("a").view, "over"),
        (Game.new("a", lives=1).guess("b").view, "over"),
        (Game.new("sol", "es").view, "“en” and the game’s is “es”"),
        (Game.new("cat").view._replace(available=""), "no letter left"),
    ],
)
def test_a_view_that_cannot_be_played_is_an_error(view, cause):
    with pytest.raises(HangmanError, match=cause):
        Solver(["cat"]).suggest(view)


@pytest.mark.parametrize(
    ("words", "lang", "cause"),
    [
        ("cat", "en", "list of words"),
        (None, "en", "None"),
        (["cat", 7], "en", "7"),
        (["chat"], "xx", "Unknown language"),
    ],
)
def test_a_bad_list_is_an_error(words, lang, cause):
    with pytest.raises(HangmanError, match=cause):
        Solver(words, lang)


@pytest.mark.parametrize("accents", ["loose", "strict"])
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("es", ["papá", "papa", "pingüino"]),
        ("fr", ["cœur", "sœur", "élève", "élevé", "à bientôt"]),
        ("de", ["Straße", "Bär", "Bar"]),
        ("tr", ["ılık", "ilik", "İzmir"]),
        ("el", ["σεισμός", "ταΐζω"]),
        ("uk", ["мʼяч", "їжак"]),
    ],
)
def test_it_plays_any_language_under_the_rule_of_the_view(lang, words, accents):
    solver = Solver(words, lang)
    for word in words:
        game = Game.new(word, lang, lives=2, accents=accents)
        while game.view.status is Status.PLAYING:
            game = game.guess(solver.suggest(game.view))
        assert game.view.status is Status.WON, word
    unlisted = Game.new(" ".join(words), lang, accents=accents).view
    assert solver.suggest(unlisted) in unlisted.available


def test_one_solver_serves_both_accent_rules():
    solver = Solver(["té"], "es")
    views = [Game.new("té", "es", accents=rule).guess("t").view for rule in ("loose", "strict")]
    assert [solver.suggest(view) for view in views] == ["E", "É"]
