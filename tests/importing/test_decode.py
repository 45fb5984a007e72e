import pytest

from hangman.importing.formats import decode
from hangman.importing.limits import ListError
from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions
from hangman.importing.table import Report

WORDS = ["niño", "árbol", "camión", "pingüino"]
TEXT = "\n".join(WORDS)


def texts(data, **options):
    return [entry.text for entry in read_list(data, "es", ListOptions(**options)).entries]


@pytest.mark.parametrize(
    "encoding",
    ["UTF-8", "UTF-16", "UTF-16-LE", "UTF-16-BE", "UTF-32", "Windows-1252", "Mac-Roman", "CP850"],
)
def test_encoding_is_found_and_noted(encoding):
    data = TEXT.encode(encoding)
    assert texts(data) == WORDS
    note = str(read_list(data, "es").notes[0])
    assert f"was read as {encoding}." in note
    assert ("--encoding" in note) != encoding.startswith("UTF")


def test_a_dash_or_an_apostrophe_alone_is_windows_punctuation():
    assert texts("don’t – no\ncat – gato".encode("cp1252"), word_column=1) == ["don’t", "cat"]


@pytest.mark.parametrize("text", ["IRMÃ–sister\nMAÇÃ–apple", "A LÃ DA OVELHA\nMAÇÃ", "IRMÃ–sister"])
def test_valid_capitals_are_not_taken_for_garbled_accents(text):
    assert decode(text.encode(), None, Report()) == text


def test_a_code_page_that_gives_odd_letters_is_in_doubt_and_the_others_are_offered():
    words = read_list("ağaç;tree\nkız;girl\nkuş;bird".encode("cp1254"), "tr")
    assert "read as Windows-1252" in str(words.doubts[0])
    assert ListOptions(encoding="Windows-1254") in words.rivals


def test_clues_in_another_language_put_no_doubt_on_the_code_page():
    data = "niño;crème\nárbol;élève\nnave;fenêtre\nmesa;forêt".encode("cp1252")
    assert read_list(data, "es").doubts == []


def test_accents_garbled_by_an_earlier_save_are_repaired_unless_the_encoding_is_given():
    garbled = TEXT.encode().decode("cp1252").encode()
    assert texts(garbled) == WORDS
    assert texts(garbled, encoding="utf-8")[0] == "niÃ±o"
    assert texts("SÃO PAULO\nLIMA".encode()) == ["SÃO PAULO", "LIMA"]


def test_a_word_with_a_lost_letter_is_skipped():
    words = read_list("ni\ufffdo\ngato".encode(), "es")
    assert [(row.line, "damaged" in str(row.reason)) for row in words.skipped] == [(1, True)]


@pytest.mark.parametrize("encoding", ["klingon", "hex", "punycode", "undefined", "a\0b"])
def test_unknown_encoding(encoding):
    with pytest.raises(ListError, match="Unknown encoding"):
        texts(b"gato", encoding=encoding)


def test_wrong_encoding_names_the_line():
    with pytest.raises(ListError, match="Line 2 is not utf-8"):
        texts("gato\nniño".encode("cp1252"), encoding="utf-8")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "picture"),
        (b"<svg xmlns='x'></svg>", "picture"),
        (b"%PDF-1.7\nwords", "PDF"),
        (b"{\\rtf1\\ansi perro}", "Word document"),
        (b"\x1f\x8b\x08\0", "archive"),
        (b"<!DOCTYPE html><p>perro", "web page"),
        (bytes(range(256)) * 4, "not text"),
    ],
)
def test_other_kinds_of_file_are_named(data, cause):
    with pytest.raises(ListError, match=cause):
        texts(data)
