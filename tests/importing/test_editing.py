"""What an editor relies on: every row accounted for, typed entries, and downloads read back."""

import csv
import io
import pickle
import re
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from hangman import HangmanError
from hangman.importing.entries import typed_entry
from hangman.importing.limits import ListError
from hangman.importing.result import Fate
from hangman.text.translator import Translator, interface_languages
from hangman.words.entry import Entry
from tests.importing.reading import read, said, triples

ASIDES = [
    "",
    "Week 1",
    "Dear parents,",
    "Here is a sentence with {} in it.",
    "Kind regards,",
    "# {}",
    "{}:",
    "  {}",
    "> {}",
    "that moves the {}",
    "{} (f)",
    "123",
]
HEADERS = [[], ["word", "clue"], ["question", "answer"], ["Week 1", "Week 2", "Week 3"]]


@st.composite
def messy_lists(draw):
    """Text in which every word is different, and starts with "zq" so that it can be found."""
    names = (f"zq{a}{b}" for a in "abcdefghij" for b in "klmnoprstu")
    separator = draw(st.sampled_from([",", ", ", "\t", ";", " - ", ": "]))
    widths = st.just(draw(st.integers(1, 5))) if draw(st.booleans()) else st.integers(1, 5)
    lines = [separator.join(draw(st.sampled_from(HEADERS)))]
    for _ in range(draw(st.integers(1, 10))):
        if draw(st.integers(0, 3)):
            lines.append(separator.join(next(names) for _ in range(draw(widths))))
        else:
            lines.append(draw(st.sampled_from(ASIDES)).format(next(names)))
    return "\n".join(lines)


@settings(max_examples=200)
@given(messy_lists())
def test_every_row_is_an_entry_part_of_one_or_left_out_with_a_reason(text):
    with suppress(ListError):
        words = read(text)
        filled = {number for number, line in enumerate(text.split("\n"), 1) if line.strip()}
        assert {row.line for row in words.rows} == filled
        shown = re.findall(r"zq\w\w", " ".join(row.text for row in words.rows))
        assert Counter(shown) == Counter(re.findall(r"zq\w\w", text))
        assert words.entries == [row.entry for row in words.rows if row.fate is Fate.ENTRY]
        clues = " ".join(row.entry.clue or "" for row in words.rows if row.fate is not Fate.PART)
        for row in words.rows:
            assert (row.reason is None) == (row.fate in (Fate.ENTRY, Fate.PART))
            if row.fate is Fate.PART:
                assert all(name in clues for name in re.findall(r"zq\w\w", row.text))


@pytest.mark.parametrize("note", ["Every column was read as words", "clue of the word above"])
def test_the_generator_reaches_stacked_columns_and_joined_lines(note):
    def is_noted(text):
        with suppress(ListError):
            return note in said(read(text))

    assert find(messy_lists(), is_noted, settings=settings(max_examples=1000, phases=["generate"]))


def test_a_row_that_was_left_out_can_be_brought_back():
    words = read("question,answer\nhot,cold\nhot,cold\n\nMore:\n,down", "en", word_column=1)
    left_out = [(row.fate, *row.entry[:2]) for row in words.rows if row.reason]
    assert left_out == [
        (Fate.TITLE, "question", "answer"),
        (Fate.SKIPPED, "hot", "cold"),
        (Fate.SKIPPED, "More", None),
        (Fate.SKIPPED, "", "down"),
    ]


def test_a_result_can_cross_to_another_process():
    words = read("Mascotas\n\nperro (m),dog\n123,x")
    assert pickle.loads(pickle.dumps(words)) == words


def test_a_typed_entry_follows_the_same_rules():
    typed = typed_entry(" ballena  (f) ", "whale\n", "es", "Mar")
    assert typed == Entry("ballena", "whale", "Mar", written="ballena (f)")
    assert [typed] == read("word,clue,category\nballena (f),whale,Mar").entries


@pytest.mark.parametrize(
    ("word", "clue", "cause"),
    [
        ("", None, "at least one letter"),
        ("собакa", None, "another script"),
        ("a" * 81, None, "80 characters"),
        ("perro", "x" * 301, "300 characters"),
    ],
)
def test_a_typed_entry_is_refused_with_the_cause(word, clue, cause):
    with pytest.raises(HangmanError, match=cause):
        typed_entry(word, clue, "es")


def download(rows, headings, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([headings, *rows])
    return text.getvalue().encode("utf-8-sig")


AWKWARD = st.sampled_from(
    [
        "Week 1",
        "Week 2",
        "NASA",
        "Dear parents,",
        "1. FC Köln",
        "-ing",
        "sí, claro",
        "a - b",
        "dog",
        "This is a whole sentence.",
        "question",
        'say "hi"',
        "Kind regards,",
        "a;b",
        "<b>",
        "ballena (f)",
    ]
)
EXTRA = st.sampled_from(
    ["", "", "answer", "to be, to exist", "=1+1", "y <b>x</b>", "собака", "a|b; c"]
)


@given(st.dictionaries(AWKWARD, st.tuples(EXTRA, EXTRA), min_size=1), st.sampled_from(",;"))
def test_a_download_reads_back_exactly(entries, separator):
    rows = [(word, *others) for word, others in entries.items()]
    found = read(download(rows, ["Word", "Clue", "Category"], separator)).entries
    assert [(e.written or e.text, e.clue or "", e.category or "") for e in found] == rows


@pytest.mark.parametrize(
    "headings",
    [
        *(
            [Translator(lang)(name) for name in ("Word", "Clue", "Category")]
            for lang in interface_languages()
        ),
        ["Mot", "Indice", "Catégorie"],
        ["Wort", "Hinweis", "Kategorie"],
        ["Palavra", "Dica", "Categoria"],
        ["Parola", "Indizio", "Categoria"],
    ],
)
def test_a_download_is_known_in_every_interface_language(headings):
    rows = [("dog", "perro", "a"), ("Week 1", "", ""), ("'-ing", "'=1+1", ""), ("Week 2", "", "")]
    assert triples(download(rows, headings)) == [
        ("dog", "perro", "a"),
        ("Week 1", None, None),
        ("-ing", "=1+1", None),
        ("Week 2", None, None),
    ]
