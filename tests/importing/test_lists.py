"""Entries, skipped rows, limits and file errors."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman import Game, HangmanError
from hangman.importing.limits import LARGEST_FILE, MOST_ENTRIES, ListError
from hangman.importing.lists import choices_for, load_words, read_file, read_list
from hangman.importing.options import ListOptions
from hangman.words.entry import Entry, clean


def test_each_skipped_row_has_its_line_text_and_reason():
    text = f"word,clue\nperro,\n\n,dog\n12,x\n{'a' * 81},\nPERRO,dog\n#REF!,y\nAves:,\n{'b' * 80},"
    words = read_list(text.encode(), "es")
    assert words.entries == [Entry("perro", "dog"), Entry("b" * 80)]
    assert [(row.line, row.text, str(row.reason)) for row in words.skipped] == [
        (4, "dog", "The word is missing."),
        (5, "12 | x", "It has no letter to guess."),
        (6, "a" * 81, "It is longer than 80 characters."),
        (7, "PERRO | dog", "It repeats the word on line 2."),
        (8, "#REF! | y", "It is a formula’s error, not a word."),
        (9, "Aves:", "It looks like a heading."),
    ]


def test_a_long_clue_is_cut_with_a_note():
    words = read_list(f"uno\t{'x' * 300}\ndos\t{'x' * 5000}".encode(), "es")
    assert [entry.clue for entry in words.entries] == ["x" * 300] * 2
    assert str(words.doubts[-1]).endswith("Lines: 2.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        (";;\n;;", "no words"),
        ("word,clue\n,dog\n,cat", "Line 2, “dog”: The word is missing"),
        ("word,clue\n", "only a header"),
        ("собака\nкошка", "Line 1, “собака”: It is mostly in another script"),
    ],
)
def test_a_list_with_nothing_to_play_says_why(text, cause):
    with pytest.raises(ListError, match=cause):
        read_list(text.encode(), "es")


def test_the_longest_list_is_read_and_one_more_entry_is_refused(monkeypatch):
    monkeypatch.setattr("hangman.importing.limits.MOST_ENTRIES", 500)
    data = b"word\tclue\n" + b"".join(b"w%d\tc\n" % n for n in range(500))
    assert len(read_list(data, "en").entries) == 500
    with pytest.raises(ListError, match=f"{MOST_ENTRIES:,} entries"):
        read_list(data + b"more\tc", "en")


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b"a", LARGEST_FILE + 1, "20 MB"),
        (b"ab\n", 300_000, "200,000 entries"),
        (b"ab ", 300_000, "200,000 entries"),
        (b"ab, cd, ef, gh,\n", 70_000, "200,000 entries"),
        (b"a,b\n" * 3000 + b"a," * 3000, 1, "5,000,000 cells"),
    ],
    ids=["bytes", "lines", "one line", "runs", "cells"],
)
def test_limits(piece, times, cause):
    with pytest.raises(ListError, match=cause):
        read_list(piece * times, "en")


def test_load_words_passes_its_options_on(tmp_path):
    path = tmp_path / "list.dat"
    path.write_text("child@@niño\ntree@@árbol", encoding="cp850")
    entries = load_words(path, "es", word_column=2, separator="@@", encoding="cp850")
    assert entries == [("niño", "child", None), ("árbol", "tree", None)]
    assert entries[0]._fields == ("text", "clue", "category")


def test_file_errors_name_the_file_and_the_cause(tmp_path):
    with pytest.raises(ListError, match=r"gone\.txt.*does not exist"):
        read_file(tmp_path / "gone.txt", "en")
    with pytest.raises(ListError, match=f"{tmp_path.name}.*folder"):
        read_file(tmp_path, "en")


def test_a_file_without_permission(monkeypatch):
    def refuse(*_):
        raise PermissionError

    # Permissions do not bind root, and Windows spells them differently.
    monkeypatch.setattr("pathlib.Path.open", refuse)
    with pytest.raises(ListError, match=r"locked\.txt.*no permission"):
        read_file("locked.txt", "en")


def test_unknown_language():
    with pytest.raises(HangmanError, match="Unknown language"):
        read_list(b"cat", "xx")


PIECES = st.sampled_from(
    [
        *'\n\n\t,;"|:=#-•\\ \0\u0301²',
        *("perro", "Ñu", "word", "clue", "English", "1", "2. ", "a) ", " - ", ", ", "Unit 3"),
        *(
            "\n# ",
            "\n## ",
            "\n- ",
            "**",
            "`",
            "[a](#b)",
            "\n|-|-|\n",
            "/",
            "   ",
            "(",
            ")",
            "[...]",
        ),
        *("sep=", "#html:true\n", "#deck:x\n", "#deck column:2\n", "{{c1::", "}}", "<b>", "&#0;"),
    ]
)
COLUMN = st.none() | st.integers(-1, 4) | st.sampled_from(["word", "none", "all", "", "²"])
SEPARATOR = st.none() | PIECES | st.just("none")
OPTIONS = st.just(ListOptions()) | st.builds(
    ListOptions,
    word_column=COLUMN,
    clue_column=COLUMN,
    separator=SEPARATOR,
    row_separator=SEPARATOR,
    header=st.none() | st.booleans(),
)


@settings(max_examples=200)
@given(st.binary() | st.lists(PIECES, max_size=30).map(lambda p: "".join(p).encode()), OPTIONS)
def test_any_bytes_give_playable_entries_or_a_list_error(data, options):
    with suppress(ListError):
        words = read_list(data, "es", options)
        assert len(choices_for(data, "es", options, words)) in (0, 2, 3)
        assert words.entries == [row.entry for row in words.rows if row.fate == "entry"]
        for entry in words.entries:
            assert entry.text == clean(entry.text)
            assert "_" in Game.new(entry.text, "es").view.pattern
