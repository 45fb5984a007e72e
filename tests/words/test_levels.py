from collections import Counter
from statistics import mean

import pytest

from benchmarks.levels import win_rates
from hangman.engine.alphabet import alphabet_of
from hangman.words.levels import LEVELS, difficulty, level_of
from hangman.words.packs import languages_with_words, pack, pack_level, pack_names

each_language = pytest.mark.parametrize("lang", languages_with_words())


def test_fewer_distinct_letters_are_harder():
    # The letters of both words are, on average, equally common.
    assert difficulty("toot", "en", 2) > difficulty("torn", "en", 2)


def test_rarer_letters_are_harder():
    assert difficulty("jump", "en", 2) > difficulty("rain", "en", 2)


def test_a_less_familiar_word_is_harder():
    assert difficulty("otter", "en", 3) > difficulty("otter", "en", 1)


def test_only_the_keys_to_press_count():
    assert difficulty("¡Árbol, 2 árbol!", "es", 2) == difficulty("arbol", "es", 2)
    assert difficulty("caña", "es", 2) > difficulty("cana", "es", 2)
    assert difficulty("piñata", "en", 2) == difficulty("pinata", "en", 2)


@pytest.mark.parametrize(
    ("text", "lang", "level"),
    [
        ("restaurant", "en", "easy"),
        ("pumpkin", "en", "hard"),
        ("jazz", "en", "hard"),
        ("kitchen", "en", "medium"),
        ("carretera", "es", "easy"),
        ("búho", "es", "hard"),
    ],
)
def test_a_word_with_no_label_has_a_level(text, lang, level):
    assert level_of(text, lang) == level


@each_language
def test_every_key_can_be_rated(lang):
    assert {level_of(key, lang) for key in alphabet_of(lang).keys} <= {"medium", "hard"}


@each_language
def test_each_level_holds_at_least_a_fifth_of_the_words(lang):
    counts = Counter(
        pack_level(lang, name, entry.text)
        for name in pack_names(lang)
        for entry in pack(lang, name)
    )
    assert min(counts[level] for level in LEVELS) >= counts.total() / 5


@each_language
def test_the_levels_split_every_category_and_none_is_empty(lang):
    for name in pack_names(lang):
        parts = [pack(lang, name, level) for level in LEVELS]
        assert all(parts), name
        assert sorted(entry for part in parts for entry in part) == sorted(pack(lang, name))


@each_language
def test_a_casual_player_wins_clearly_less_at_each_level(lang):
    rates = win_rates(lang, rounds=1)
    easy, medium, hard = (mean(rates[level]) for level in LEVELS)
    assert easy - medium > 0.1
    assert medium - hard > 0.1
