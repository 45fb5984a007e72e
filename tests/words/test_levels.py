from collections import Counter
from statistics import mean

import pytest

from benchmarks.levels import win_rates
from hangman.engine.alphabet import alphabet_of, languages
from hangman.words.packs import (
    LEVELS,
    built_in_level,
    languages_with_words,
    level_of,
    pack,
    pack_names,
)

each_language = pytest.mark.parametrize("lang", languages_with_words())


def words_at(lang, level):
    return [entry.text for name in pack_names(lang) for entry in pack(lang, name, level)]


def test_what_a_young_child_knows_is_easy_whatever_its_letters():
    assert {"dog", "sun", "egg", "zebra"} <= set(words_at("en", "easy"))
    assert {"archaeologist", "compiler"} <= set(words_at("en", "hard"))


def test_a_rare_letter_makes_a_middling_word_hard():
    assert [built_in_level(word, "en", 2) for word in ("otter", "jaguar")] == ["medium", "hard"]


@each_language
def test_each_level_holds_at_least_a_fifth_of_the_words(lang):
    counts = Counter({level: len(words_at(lang, level)) for level in LEVELS})
    assert min(counts.values()) >= counts.total() / 5


@each_language
def test_the_levels_split_every_category(lang):
    for name in pack_names(lang):
        parts = [entry.text for level in LEVELS for entry in pack(lang, name, level)]
        assert sorted(parts) == sorted(entry.text for entry in pack(lang, name))


@pytest.mark.parametrize(
    ("text", "lang", "level"),
    [
        ("restaurant", "en", "easy"),
        ("pumpkin", "en", "hard"),
        ("jazz", "en", "hard"),
        ("kitchen", "en", "medium"),
        ("carretera", "es", "easy"),
        ("¡Carretera, 2 carretéra!", "es", "easy"),
        ("búho", "es", "hard"),
        ("ресторан", "ru", "easy"),
        ("ёж", "ru", "hard"),
    ],
)
def test_a_word_from_an_own_list_is_rated_by_its_letters(text, lang, level):
    assert level_of(text, lang) == level


def test_every_language_has_easy_and_hard_letters():
    for lang in languages():
        commonest = alphabet_of(lang).commonest
        assert level_of(commonest[:7], lang) == "easy", lang
        assert level_of(commonest[-3:], lang) == "hard", lang
        assert {level_of(key, lang) for key in alphabet_of(lang, "strict").keys} <= set(LEVELS)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_by_letters_a_casual_player_wins_clearly_less_at_each_level(lang):
    rates = win_rates(lang, rounds=1)
    easy, medium, hard = (mean(rates[level]) for level in LEVELS)
    assert easy - medium > 0.1
    assert medium - hard > 0.1
