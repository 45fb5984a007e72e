"""What a worksheet or a test may show to a pupil."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.classroom import sheets
from hangman.words import starter
from hangman.words.entry import Entry, fold
from hangman.words.packs import pack

WORDS = st.text("anrñЖ", min_size=1, max_size=7)
PHRASES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)
LISTS = st.lists(
    st.tuples(PHRASES, st.none() | PHRASES).map(lambda cells: Entry(*cells)),
    min_size=1,
    max_size=8,
    unique_by=lambda entry: entry.text,
)


def pattern(question):
    return " ".join("".join(shown or "_" for shown in word) for word in question.gapped)


def by_word(entries, lang="en"):
    return {question.entry.text: question for question in sheets.versions(entries, lang)[0]}


def assert_no_answer_shows(entries, lang):
    questions, _ = sheets.versions(entries, lang)
    answers = [fold(entry.text) for entry in entries if len(entry.text) > 2]
    asked = [(each.clue, each.picture) for each in questions if not each.is_read_out]
    assert len(set(asked)) == len(asked)
    for question in questions:
        clue, gapped = fold(question.clue or ""), pattern(question)
        assert "_" in gapped
        assert re.fullmatch(re.escape(gapped).replace("_", "."), question.entry.text)
        assert [answer for answer in answers if answer in fold(gapped)] == []
        others = answers if question.entry.clue_lang in (None, lang) else []
        for answer in (fold(question.entry.text), *others):
            assert not re.search(rf"(?<!\w){re.escape(answer)}(?!\w)", clue)


@given(LISTS)
def test_no_clue_or_gapped_word_shows_any_answer(entries):
    assert_no_answer_shows(entries, "es")


@pytest.mark.parametrize("name", ["animals", "phrases", "kitchen"])
def test_no_answer_shows_among_built_in_words(name):
    assert_no_answer_shows(pack("en", name), "en")


@given(LISTS)
def test_the_two_versions_have_the_same_words_in_other_orders_and_can_be_printed_again(entries):
    first, second = sheets.versions(entries, "es")
    assert sorted(question.entry.text for question in first) == sorted(e.text for e in entries)
    assert set(first) == set(second)
    assert first != second or len(entries) == 1
    assert sheets.versions(entries, "es") == (first, second)


def test_words_that_are_read_out_keep_their_numbers_and_all_others_move():
    entries = [Entry(f"w{'x' * n}", None if n % 3 == 0 else f"clue {n}") for n in range(12)]
    first, second = sheets.versions(entries, "en")
    assert [question.is_read_out for question in first] == [True] * 4 + [False] * 8
    assert [a == b for a, b in zip(first, second, strict=True)] == [True] * 4 + [False] * 8


def test_a_clue_loses_the_other_answers_and_one_that_can_be_copied_is_dropped():
    entries = [Entry("cat", "Purrs"), Entry("kitten", "A young cat"), Entry("die Hand", "hand")]
    asked = by_word(entries)
    assert asked["kitten"].clue == "A young ____"
    assert (asked["die Hand"].clue, asked["die Hand"].is_read_out) == (None, True)
    assert sheets.title("Cats and dogs", entries, "en") == "____ and dogs"
    assert sheets.title("Kittens", entries, "en") is None


def test_a_translation_keeps_a_word_that_is_another_answer_by_chance():
    entries = [Entry("red", "net", clue_lang="en"), Entry("rojo", "red", clue_lang="en")]
    assert by_word(entries, "es")["rojo"].clue == "red"


def test_a_picture_asks_for_its_word_unless_it_is_only_a_colour():
    colours = [e._replace(clue=None) for e in starter.entries("es", "en", "colors") if e.picture]
    asked = by_word([*colours, Entry("jirafa", "🦒")], "es")
    assert [word for word, question in asked.items() if not question.is_read_out] == ["jirafa"]
    assert asked["jirafa"].picture == "🦒"


def test_a_stress_mark_goes_with_its_letter():
    [question] = by_word([Entry("да\N{COMBINING ACUTE ACCENT}", "yes")], "ru").values()
    assert pattern(question) == "д_"


def test_a_noun_is_hidden_without_its_article_and_in_every_form():
    rows = [
        Entry("el tío", "El hermano de mi padre"),
        Entry("el primo", "El hijo de mi tío o de mi tía", written="el/la primo/a"),
        Entry("la casa", "Donde vive mi prima", accepted=("el hogar",)),
    ]
    asked = by_word(rows, "es")
    assert asked["el primo"].clue == "El hijo de mi ____ o de mi tía"
    assert asked["la casa"].clue == "Donde vive mi ____"
    assert sheets.title("Mi casa, mi hogar", rows, "es") == "Mi ____, mi ____"


def test_questions_that_blanking_makes_the_same_are_read_out():
    rows = [Entry("kitten", "A young cat"), Entry("puppy", "A young dog")]
    asked = by_word([*rows, Entry("cat", "It purrs"), Entry("dog", "It barks")])
    assert {word for word, each in asked.items() if each.is_read_out} == {"kitten", "puppy"}


def test_no_two_words_of_a_worksheet_have_the_same_gaps():
    asked = by_word([Entry(word) for word in ("at", "an", "as", "cat", "cut", "cot", "cap")])
    assert len(set(map(pattern, asked.values()))) == len(asked)


def test_an_answer_with_no_letter_needs_no_gap():
    [question] = by_word([Entry("100 years", "A century", accepted=("100",))]).values()
    assert pattern(question).startswith("100 y")
