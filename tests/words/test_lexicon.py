"""The shipped lexicons, and the tools that build them."""

import unicodedata

import pytest

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError
from hangman.words.packs import has_lexicon, languages_with_words, lexicon
from tools.blocklist import BlockList, is_blocked
from tools.build_lexicons import merge, pack_entries

REBUILD = "run python -m tools.build_lexicons"


@pytest.mark.parametrize("lang", languages_with_words())
def test_a_lexicon_is_large_sorted_and_playable(lang):
    words = lexicon(lang)
    assert len({alphabet_of(lang).spelling(word) for word in words}) == len(words) > 20_000
    assert words == sorted(words)
    assert all(
        alphabet_of(lang).keys_of(word) and unicodedata.is_normalized("NFC", word) for word in words
    )


@pytest.mark.parametrize("lang", languages_with_words())
def test_a_lexicon_has_no_blocked_word(lang):
    assert [word for word in lexicon(lang) if is_blocked(word, lang)] == [], REBUILD


@pytest.mark.parametrize("lang", languages_with_words())
def test_a_lexicon_has_every_pack_entry(lang):
    entries = set(map(alphabet_of(lang).spelling, pack_entries(lang)))
    assert entries
    assert entries - set(map(alphabet_of(lang).spelling, lexicon(lang))) == set(), REBUILD


def test_an_unknown_language_has_no_lexicon():
    with pytest.raises(HangmanError, match="Unknown language"):
        lexicon("../en")


def test_a_language_with_no_lexicon_says_so():
    assert has_lexicon("en")
    assert not has_lexicon("pl")
    with pytest.raises(HangmanError, match="no words in Polish"):
        lexicon("pl")


def test_merging_adds_the_words_of_phrases_and_keeps_one_spelling():
    merged = merge(
        ["turkey", "look", "x", "a", "cafe\u0301"], ["Turkey", "Look, don't leap!"], "en"
    )
    assert merged == ["Look, don't leap!", "Turkey", "a", "café", "don't", "leap", "look"]


@pytest.mark.parametrize(
    ("text", "blocked"),
    [
        ("MAMÓN", True),
        ("mamo\u0301n", True),
        ("mamon", False),
        ("mamones", False),
        ("¡Qué mamón!", True),
        ("grub", True),
        ("grubs", True),
        ("grubby", False),
        ("grubby grubs", True),
        ("a bad-egg here", True),
        ("bad eggs", False),
        ("bad", False),
        ("note", False),
    ],
)
def test_what_a_block_list_matches(tmp_path, text, blocked):
    (tmp_path / "blocked.txt").write_text("# note\n\nmamón # note\ngrub*\nbad egg\n", "utf-8")
    (tmp_path / "allowed.txt").write_text("grubby\n", "utf-8")
    assert BlockList.read(tmp_path).blocks(text) is blocked
