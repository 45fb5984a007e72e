"""Every shipped entry, in the packs and in the daily schedule."""

import re
import unicodedata
from collections import Counter
from functools import cache

import pytest

from hangman import Game, Status
from hangman.engine.alphabet import alphabet_of
from hangman.text import names
from hangman.text.translator import Translator
from hangman.words.daily import schedule
from hangman.words.entry import fold
from hangman.words.lists import read_file
from hangman.words.packs import (
    DATA,
    PACK_MARK,
    familiarities,
    languages_with_words,
    pack,
    pack_names,
)
from tools.blocklist import WORDLISTS, is_blocked

FILES = sorted([*DATA.glob("*/packs/*.tsv"), *DATA.glob("*/daily.tsv")])

# Articles, prepositions and the like, which give nothing away.
SMALL_WORDS = {
    "en": "a an and in it of on out s than the to up your",
    "es": "a al con de del el en es la las le lo los mas no por que se un una y",
}

each_language = pytest.mark.parametrize("lang", languages_with_words())


@cache
def packed(lang):
    return [entry for name in pack_names(lang) for entry in pack(lang, name)]


def shipped(lang):
    return packed(lang) + schedule(lang)


def words_in(text):
    return re.findall(r"[^\W\d_]+", text)


def content_words(text, lang):
    return [word for word in words_in(fold(text)) if word not in SMALL_WORDS[lang].split()]


def related(word, other, lang):
    """Whether a word of a clue shows a word of the answer, its stem or a part of it."""
    if word in other or (len(other) >= 3 and other in word):
        return True
    if lang == "es":  # a stressed stem changes its vowel: dormir, duerme
        word, other = (text.replace("ue", "o").replace("ie", "e") for text in (word, other))
    short_stem = re.sub(r"([aei]r|[aeoy])$", "", word)
    return (
        (len(word) >= 4 and word[:4] in other)
        or (len(other) >= 4 and other[:4] in word)
        or any(word[start : start + 5] in other for start in range(len(word) - 4))
        or (len(short_stem) == 3 and other.startswith(short_stem))
    )


def leaks(text, clue, lang):
    """The words of a clue that give its answer away."""
    words = content_words(text, lang)
    return [
        other
        for other in content_words(clue, lang)
        if any(related(word, other, lang) for word in words)
    ]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(DATA).as_posix())
def test_a_file_is_nfc_and_is_read_just_as_written(path):
    text = path.read_text("utf-8")
    assert unicodedata.is_normalized("NFC", text)
    header, *rows = [line.split("\t") for line in text.splitlines()]
    assert header == ["word", "clue", "category" if path.stem == "daily" else "familiarity"]
    assert {len(row) for row in rows} == {3}
    read = read_file(path, path.relative_to(DATA).parts[0])
    assert read.skipped == []
    assert [[entry.text, entry.clue] for entry in read.entries] == [row[:2] for row in rows]


@each_language
def test_there_are_enough_words_and_categories(lang):
    assert len({alphabet_of(lang).keys_of(entry.text) for entry in packed(lang)}) >= 1500
    assert len(pack_names(lang)) >= 24
    assert [name for name in pack_names(lang) if len(pack(lang, name)) < 30] == []


@each_language
def test_every_category_has_a_name_in_both_languages(lang):
    for name in pack_names(lang):
        assert name in names.CATEGORIES
        assert names.pack(Translator("es"), name) != names.pack(Translator("en"), name)
        assert {entry.category for entry in pack(lang, name)} == {PACK_MARK + name}


@each_language
def test_familiarity_runs_from_one_to_three(lang):
    labels = {label for name in pack_names(lang) for label in familiarities(lang, name).values()}
    assert labels == {1, 2, 3}


@each_language
def test_every_word_starts_hidden_and_is_won_without_a_miss(lang):
    for text in {entry.text for entry in shipped(lang)}:
        game = Game.new(text, lang, lives=1)
        assert words_in(game.view.pattern) == [], text
        for key in dict.fromkeys(alphabet_of(lang).keys_of(text)):
            game = game.guess(key)
        assert game.view.status is Status.WON, text
        assert game.view.pattern == text.upper()


@each_language
@pytest.mark.parametrize("source", [packed, schedule])
@pytest.mark.parametrize("field", ["text", "clue"])
def test_no_word_or_clue_comes_twice(lang, source, field):
    counts = Counter(alphabet_of(lang).keys_of(getattr(entry, field)) for entry in source(lang))
    assert [keys for keys, count in counts.items() if count > 1] == []


@each_language
def test_clues_are_under_ninety_characters(lang):
    assert [entry for entry in shipped(lang) if not 0 < len(entry.clue) < 90] == []


@each_language
def test_no_clue_gives_its_word_away(lang):
    found = {text: words for text, clue, _ in shipped(lang) if (words := leaks(text, clue, lang))}
    assert found == {}


@pytest.mark.parametrize(
    ("lang", "text", "clue", "expected"),
    [
        ("en", "cat", "Cats purr", ["cats"]),
        ("en", "ant", "Far smaller than an elephant", ["elephant"]),
        ("en", "teacher", "Teaching is this job", ["teaching"]),
        ("en", "bake", "Baking bread", ["baking"]),
        ("en", "sunflower", "It turns to the sun", ["sun"]),
        ("en", "playground", "Under it lies the underground", ["underground"]),
        ("en", "break the ice", "Melt the ice at a party", ["ice"]),
        ("en", "break the ice", "Start the talk at a party", []),
        ("es", "árbol", "Crece en la ARBOLEDA", ["arboleda"]),
        ("es", "dormir", "Lo hace quien duerme", ["duerme"]),
        ("es", "volar", "Lo que hace un ave en vuelo", ["vuelo"]),
        ("es", "paraguas", "Te protege del agua", ["agua"]),
        ("es", "paraguas", "Lo abres cuando llueve", []),
    ],
)
def test_the_leak_check_finds_leaks(lang, text, clue, expected):
    assert leaks(text, clue, lang) == expected


@each_language
def test_nothing_is_on_the_block_list(lang):
    texts = {text for entry in shipped(lang) for text in (entry.text, entry.clue)}
    assert [text for text in texts if is_blocked(text, lang)] == []


def test_no_spanish_word_is_vulgar_in_some_country():
    lines = (WORDLISTS / "es" / "regional.txt").read_text("utf-8").splitlines()
    regional = {line for line in lines if line and not line.startswith("#")}
    assert {"coger", "maraca"} <= regional
    used = {word for text, clue, _ in shipped("es") for word in words_in(f"{text} {clue}".lower())}
    assert used & regional == set()
