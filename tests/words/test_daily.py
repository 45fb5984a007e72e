"""The daily schedule and the tool that lengthens it. test_packs.py checks each row's wording."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from hangman.engine.alphabet import LANGUAGES_FOLDER
from hangman.engine.errors import HangmanError
from hangman.words.entry import Entry
from hangman.words.packs import (
    FIRST_DAY,
    languages_with_words,
    pack_names,
    read_schedule,
    schedule,
    word_of,
)
from tools.extend_daily import TooFewWords, extend, extended, fair_words

# How many days were released, and the digest of their words. Add a pin with each release that
# appends days; never change one.
RELEASED = [
    ("en", 1096, "9d269548cd2ea05cef329ed11546700d6df13ad8b1d4b375e19c28b68bff98e2"),
    ("es", 1096, "50b679cbc64fd55ac9abe5569aa165f62ecf2e407401d8d059fb06e9ce9ff7ca"),
    ("de", 731, "4a1fa825f97a5e7ff976b4a8918c4fa194cbea8f4b94a7414e149f6269753c70"),
    ("fr", 731, "a538ef4440406c238b6b2545a025dc799422a68a024c0a0a35a3256c7b0ac242"),
    ("it", 731, "cb79aaf3d62294e799dacdd6b85a8f19918cc39a63b2bceff5a0430f888cd133"),
    ("pt", 731, "0a9fb333603df0595621a59c56bc4f80d380dc0e0a007d6f28ca88527aad3952"),
]

each_language = pytest.mark.parametrize("lang", languages_with_words())


@pytest.mark.parametrize(("lang", "days", "digest"), RELEASED)
def test_a_released_day_keeps_its_word(lang, days, digest):
    words = [word_of(date(2026, 12, 1) + timedelta(n), lang).text for n in range(days)]
    assert sha256("\n".join(words).encode()).hexdigest() == digest


@each_language
def test_two_years_or_more_of_distinct_single_words(lang):
    words = [entry.text for entry in schedule(lang)]
    assert len(set(words)) == len(words) >= 731
    assert [word for word in words if not word.isalpha() or len(word) < 5] == []


@each_language
def test_no_category_comes_two_days_running_even_when_starting_over(lang):
    days = range(len(schedule(lang)) + 1)
    categories = [word_of(FIRST_DAY + timedelta(n), lang).category for n in days]
    assert all(today != tomorrow for today, tomorrow in pairwise(categories))
    assert set(categories) <= set(pack_names(lang))


@each_language
def test_every_date_has_a_word(lang):
    lap = timedelta(len(schedule(lang)))
    assert word_of(FIRST_DAY + lap, lang) == word_of(FIRST_DAY, lang)
    assert word_of(FIRST_DAY - timedelta(1), lang).text == schedule(lang)[-1].text
    assert word_of(date.min, lang).clue
    assert word_of(date.max, lang).clue


def test_every_schedule_is_pinned_to_its_last_day():
    pinned = {lang: days for lang, days, _ in RELEASED}
    assert pinned == {lang: len(schedule(lang)) for lang in languages_with_words()}


def test_a_language_with_no_words_says_that_it_has_no_daily_word():
    with pytest.raises(HangmanError, match="no daily word in Polish"):
        word_of(FIRST_DAY, "pl")


def test_short_words_phrases_and_jargon_get_no_day():
    words = {entry.text for entry in fair_words("en")}
    assert {"elephant", "France", "keyboard"} <= words
    assert not words & {"frog", "guinea pig", "Bhutan", "recursion", "trowel"}


@pytest.mark.parametrize("last_line_end", [b"\n", b""])
def test_extending_only_appends(tmp_path, last_line_end):
    path = tmp_path / "daily.tsv"
    before = b"\n".join((LANGUAGES_FOLDER / "es" / "daily.tsv").read_bytes().splitlines()[:101])
    path.write_bytes(before + last_line_end)
    assert extend(path, "es", 400) == 300
    assert path.read_bytes().startswith(before + b"\n")
    rows = read_schedule(path, "es")
    assert len({entry.text for entry in rows}) == 400
    assert all(today.category != tomorrow.category for today, tomorrow in pairwise(rows))


def test_the_same_packs_give_the_same_schedule(tmp_path):
    paths = [tmp_path / "one.tsv", tmp_path / "other.tsv"]
    assert [extend(path, "en", 50) for path in paths] == [50, 50]
    assert paths[0].read_bytes() == paths[1].read_bytes()


def test_asking_for_too_few_or_too_many_days_changes_nothing(tmp_path):
    path = tmp_path / "daily.tsv"
    extend(path, "en", 50)
    before = path.read_bytes()
    assert extend(path, "en", 10) == 0
    with pytest.raises(TooFewWords, match="of 99999 days"):
        extend(path, "en", 99_999)
    assert path.read_bytes() == before


def test_the_last_day_differs_in_category_from_the_first():
    start = [Entry("tiger", category="animals"), Entry("bread", category="food")]
    with pytest.raises(TooFewWords):
        extended(start, [Entry("zebra", category="animals")], 3, Random(1))
