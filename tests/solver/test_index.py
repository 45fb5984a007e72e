"""The words that fit, checked against replaying the game on every word."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import Game, restore
from hangman.engine.view import Status
from hangman.solver.index import Index, Position, keys_by_use
from hangman.words.packs import languages_with_words
from tests.solver.test_coach import knowing


@st.composite
def rounds(draw):
    """A list, a language and some moves against an answer that the list may lack."""
    lang = draw(st.sampled_from(sorted(languages_with_words())))
    texts = st.text("aAeéÉnñ _ß", min_size=1, max_size=4).filter(
        lambda text: alphabet_of(lang).keys_of(text)
    )
    words = draw(st.lists(texts, max_size=40))
    answer = draw(st.sampled_from([*words, draw(texts)]))
    whole = [
        alphabet_of(lang).keys_of(w)
        for w in words
        if len(alphabet_of(lang).keys_of(w)) == len(alphabet_of(lang).keys_of(answer))
    ]
    wrong = [keys for keys in whole if keys != alphabet_of(lang).keys_of(answer)]
    moves = draw(st.lists(st.sampled_from([*"AENZ", *wrong]), unique=True, max_size=5))
    return words, lang, answer, moves


def shown(word, moves, lang):
    view = restore(word, moves, alphabet_of(lang), 12).view
    return view.cells, view.misses


def by_key(cells, lang):
    return tuple(cell and (alphabet_of(lang).key_of(cell) or cell) for cell in cells)


@given(rounds())
def test_the_words_that_fit_are_those_that_would_have_shown_the_same(round_):
    words, lang, answer, moves = round_
    view = restore(answer, moves, alphabet_of(lang), 12).view
    expected = {
        alphabet_of(lang).spelling(w)
        for w in words
        if shown(w, moves, lang) == shown(answer, moves, lang)
    }

    fit = Index(words, view.alphabet).fit(Position.of(view))

    assert fit.words() == sorted(expected)
    assert fit.size == len(expected)
    assert fit.counts() == {
        key: sum(key in alphabet_of(lang).keys_of(word) for word in expected)
        for key in view.available
    }


@given(rounds())
def test_without_exact_accents_words_fit_by_key(round_):
    words, lang, answer, moves = round_
    view = restore(answer, moves, alphabet_of(lang), 12).view
    expected = {
        alphabet_of(lang).spelling(word)
        for word in words
        for cells, misses in [shown(word, moves, lang)]
        if (by_key(cells, lang), misses) == (by_key(view.cells, lang), view.misses)
    }
    found = knowing(words, lang).fitting_words(view, exact_accents=False)
    assert sorted(map(alphabet_of(lang).spelling, found)) == sorted(expected)


def test_a_shown_accent_tells_words_apart_unless_the_pattern_was_typed():
    solver = knowing(["papa", "papá", "pipa"], "es")
    view = Game.new("papa", "es").guess("a").view
    assert solver.fitting_words(view) == ["papa"]
    assert solver.fitting_words(view, exact_accents=False) == ["papa", "papá"]


def test_words_come_back_once_in_their_own_case_and_composed():
    solver = knowing(["  Peru\u0301 ", "PERÚ", "pera"], "es")
    assert solver.fitting_words(Game.new("pero", "es").view) == ["pera", "Perú"]


def test_a_finished_game_still_has_words_that_fit():
    view = Game.new("cat", lives=1).guess("o").view
    assert view.status is Status.LOST
    assert knowing(["cat", "cot", "cut"]).fitting_words(view) == ["cat", "cut"]


@pytest.mark.parametrize("lang", languages_with_words())
def test_every_key_has_a_rank(lang):
    assert sorted(keys_by_use(alphabet_of(lang))) == sorted(alphabet_of(lang).keys)
