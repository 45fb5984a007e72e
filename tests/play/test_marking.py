"""Which written answers are right, and that the keys can write every one."""

import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman import InvalidGuess
from hangman.engine.alphabet import alphabet_of, languages
from hangman.engine.errors import HangmanError
from hangman.lists import own_lists
from hangman.play.activity import Activity
from hangman.play.answers import SIGN_KEYS, asks_article, is_answer, letter_keys
from hangman.play.session import Session
from hangman.values import Rules, SavedWords, WordFile
from hangman.words.accepted import (
    MOST_ADDED,
    accepted_answers,
    accepting,
    checked_entry,
    prepared,
    with_capitals,
    word_key,
)
from hangman.words.entry import Entry
from tests.support import hangman

SAMPLES = Path(__file__).parent.parent / "words" / "samples" / "marking.tsv"
EXAMPLES = list(csv.reader(SAMPLES.read_text("utf-8").splitlines()[1:], delimiter="\t"))
IN_LOWER_CASE = {"ru": "дом", "el": "ναι"}
ENGLISH = alphabet_of("en", "strict")


def verdict_in(session, written):
    """Of the word whose clue is "this"."""
    while session.scene.board.clue != "this":
        session.dont_know()
    try:
        session.write(written)
    except InvalidGuess:
        return "again"
    while session.scene.board:
        session.dont_know()
    return "right" if session.scene.progress.good else "wrong"


@pytest.mark.parametrize("lang", sorted({lang for lang, *_ in EXAMPLES}))
def test_an_answer_is_marked_as_a_teacher_would(player, word_file, lang):
    expected, found = [example for example in EXAMPLES if example[0] == lang], []
    for number, (_, cell, written, _) in enumerate(expected):
        lines = ("word\tclue", f"{cell}\tthis", f"{IN_LOWER_CASE.get(lang, 'bar')}\tthat")
        source = WordFile(lang, word_file(*lines, name=f"{number}.txt"))
        session = Session(player, Activity(source, Rules(ask="test", accents="auto")))
        found.append([lang, cell, written, verdict_in(session, written)])
    assert found == expected


@pytest.mark.parametrize(
    ("written", "verdict"), [("auftreten", "right"), ("auf", "wrong"), ("Auftreten", "right")]
)
def test_a_list_that_was_saved_with_a_cut_word_is_read_anew(player, written, verdict):
    stored = [Entry("auf", "this", written="auf/treten"), Entry("gehen", "that")]
    source = SavedWords("de", own_lists.save(player, "Verben", "de", stored))
    assert verdict_in(Session(player, Activity(source, Rules(ask="test"))), written) == verdict


@pytest.mark.parametrize(("cell", "written"), [("a lot", "lot"), ("earn", "to earn")])
def test_a_dictated_word_is_written_as_it_was_said(cell, written):
    assert is_answer(written, Entry(cell, "a clue"), ENGLISH)
    assert not is_answer(written, Entry(cell), ENGLISH)
    assert is_answer(written, Entry(cell), ENGLISH, dictated=False)


@pytest.mark.parametrize(
    ("lang", "cell", "expected"),
    [
        ("el", "ο σκύλος", True),
        ("nl", "het huis", True),
        ("sv", "ett hus", True),
        ("fr", "l’école", True),
        ("en", "the sun", False),
        ("de", "das ist gut", False),
        ("it", "(il/la) dentista", False),
    ],
)
def test_the_prompt_knows_where_an_article_is_needed(lang, cell, expected):
    assert asks_article(Entry(cell), lang) is expected


def test_capitals_count_only_beside_a_word_in_lower_case_and_until_switched_off():
    def counts(listed):
        return not is_answer("february", listed[0], ENGLISH)

    mixed = prepared([Entry("February"), Entry("friend")], "en")
    off = prepared([*with_capitals(mixed, False), Entry("March")], "en")
    assert not counts(prepared([Entry("February"), Entry("Friend")], "en"))
    assert counts(mixed)
    assert (counts(off), off[2].capitals) == (False, False)
    assert with_capitals(off, True)[:2] == mixed


def test_rows_that_differ_by_a_capital_that_counts_are_two_words():
    rows = prepared(map(Entry, ["Sie", "sie", "Guten Tag", "guten Tag"]), "de")
    assert len(set(map(word_key, rows))) == 3


def test_reading_a_stored_list_anew_never_makes_two_words_one():
    rows = prepared(map(Entry, ["big, large", "big, huge"]), "en")
    assert [entry.text for entry in rows] == ["big", "big, huge"]
    assert prepared(rows, "en") == rows


def test_an_answer_is_accepted_and_taken_back():
    [entry] = prepared([Entry("big / large", "not small")], "en")
    changed = accepting(accepting(entry, "huge", "en"), "large", "en", accept=False)
    assert accepted_answers(changed, "en") == ("big", "huge")
    assert [is_answer(word, changed, ENGLISH) for word in ("huge", "large")] == [True, False]
    assert checked_entry(changed, "en") == changed
    assert accepting(accepting(changed, "huge", "en", accept=False), "large", "en") == entry
    assert accepting(entry, "big", "en", accept=False) == entry


def test_added_answers_are_limited():
    full = Entry("big", accepted=tuple("x" * n for n in range(1, MOST_ADDED + 1)))
    with pytest.raises(HangmanError, match="added answers"):
        accepting(full, "huge", "en")
    with pytest.raises(HangmanError, match="80 characters"):
        accepting(Entry("big"), "x" * 81, "en")


def slips(answer):
    """Every way to drop or move one character."""
    for place, char in enumerate(answer):
        rest = answer[:place] + answer[place + 1 :]
        yield rest
        yield from (rest[:to] + char + rest[to:] for to in range(len(answer)))


@pytest.mark.parametrize("lang", languages())
@settings(max_examples=4)
@given(st.data())
def test_each_accepted_answer_can_be_typed_and_no_slip_passes(lang, data):
    alphabet = alphabet_of(lang, "strict")
    keys = {key for row in letter_keys(lang) for pair in row.items() for key in pair}
    assert keys >= {*alphabet.keys, *alphabet.lower(alphabet.keys)}

    def word():
        letters = st.text(alphabet.keys, min_size=3, max_size=3)
        sign = data.draw(st.sampled_from(["", *SIGN_KEYS]))
        return alphabet.lower(data.draw(letters) + sign + data.draw(letters))

    [entry] = prepared([Entry(f"{word()}; {word()}")], lang)
    answers = accepted_answers(entry, lang)
    for answer in answers:
        assert set(answer) <= keys | set(SIGN_KEYS)
        assert is_answer(answer, entry, alphabet)
    # A space at either end is no slip, and neither is Russian е for ё.
    known = {answer.replace("ё", "е") for answer in answers}
    for slip in set(slips(answers[0])):
        if slip.strip().replace("ё", "е") not in known:
            assert not is_answer(slip, entry, alphabet), slip


def test_the_line_by_line_game_asks_again_offers_articles_and_takes_the_last_word(word_file):
    file = word_file("word\tclue", "el mar\tsea")
    flags = ("--words", file, "--lang", "es", "--ui-lang", "en", "--ask", "write")
    said = hangman("classic", *flags, typed=["un mar", "la mar", "el", "/right"]).stdout
    steps = ("another kind of article", "choose its article", "Known: 0 of 1", "Known: 1 of 1")
    places = [said.index(step) for step in steps]
    assert places == sorted(places)
