"""An entry's sentence, and those that are shipped for homophones."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.words.entry import Entry, Origin
from hangman.words.sentences import GAP, homophones, sentence_of


@pytest.mark.parametrize(
    ("word", "sentence", "whole", "gapped"),
    [
        ("there", "There it is, over there.", None, "____ it is, over ____."),
        ("to", "I go to town today.", None, "I go ____ town today."),
        ("jump", "She jumped.", None, "She ____ed."),
        ("cat", "Cats catch mice.", None, "____s catch mice."),
        ("it's", "It’s cold.", None, "____ cold."),
        ("to earn", "We earn little.", None, "We ____ little."),
        ("go", "She went home.", None, "She went home."),
        ("go", "She {went} home.", "She went home.", "She ____ home."),
        ("May", "It is warm in __.", "It is warm in May.", "It is warm in ____."),
    ],
)
def test_an_entrys_own_sentence_hides_every_use_of_its_word(word, sentence, whole, gapped):
    entry = Entry(word, "a clue", sentence=sentence)
    assert sentence_of(entry, "en") == (whole or sentence, gapped)


def test_a_clue_is_the_sentence_only_if_it_uses_the_word():
    entry = Entry("February", "My birthday is in February")
    assert sentence_of(entry, "en") == (entry.clue, "My birthday is in ____")
    for other in (
        entry._replace(clue="The second month"),
        entry._replace(clue="My birthday is in ____"),
        entry._replace(clue="February (the month)"),
        entry._replace(clue_lang="de"),
        entry._replace(origin=Origin.PACK),
    ):
        assert sentence_of(other, "en") is None


def test_only_a_bare_homophone_gets_a_shipped_sentence():
    assert sentence_of(Entry("They’re"), "en").gapped == "I like cats when ____ asleep."
    for entry in (Entry("because"), Entry("two", "dos"), Entry("two", picture="✌")):
        assert sentence_of(entry, "en") is None
    assert sentence_of(Entry("two"), "de") is None


@pytest.mark.parametrize("lang", ["en", "es", "fr"])
def test_each_shipped_sentence_holds_its_word_once(lang):
    assert len(homophones(lang)) > 100
    for word in homophones(lang):
        whole, gapped = sentence_of(Entry(word), lang)
        assert gapped.count(GAP) == 1, word
        assert gapped.replace(GAP, word).lower() == whole.lower()


@given(st.text("ab.(\\'*", min_size=1), st.text("ab.(\\'* "))
def test_a_sentence_with_no_marks_is_spoken_as_it_was_written(word, text):
    sentence = sentence_of(Entry(word, sentence=f"{text} {word}"), "en")
    assert sentence.whole == f"{text} {word}"
    assert GAP in sentence.gapped
