import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.engine.alphabet import alphabet_of
from hangman.engine.written_answer import compare, is_right


@pytest.mark.parametrize(
    ("written", "answer", "lang", "accents", "expected"),
    [
        ("freind", "friend", "en", "loose", False),
        ("cancion", "canción", "es", "loose", True),
        ("cancion", "canción", "es", "strict", False),
        ("cancio\u0301n", "canción", "es", "strict", True),
        ("nino", "niño", "es", "loose", False),
        ("DONT", "don't", "en", "loose", False),
        ("don’t", "don't", "en", "strict", True),
        ("cafe", "café", "en", "strict", True),
        ("cát", "cat", "en", "strict", False),
        ("soeur", "sœur", "fr", "strict", True),
        ("σκύλοσ", "σκύλος", "el", "strict", False),
        ("ΣΚΎΛΟΣ", "σκύλος", "el", "strict", True),
        ("молоко", "молоко\u0301", "ru", "strict", True),
        ("ne pas", "ne...pas", "fr", "strict", True),
        ("STRASSE", "Straße", "de", "strict", True),
        ("icecream", "Ice cream", "en", "loose", False),
        ("strasse", "Straße", "de", "loose", True),
        ("strasse", "Straße", "de", "strict", False),
        ("waßer", "Wasser", "de", "loose", False),
        ("ılık", "ILIK", "tr", "strict", True),
        ("ilik", "ılık", "tr", "strict", False),
        ("cat7", "cat", "en", "loose", False),
        ("catж", "cat", "en", "loose", False),
        ("r-d", "R2-D2", "en", "loose", True),
        ("r3-d3", "R2-D2", "en", "loose", False),
    ],
)
def test_what_matters_in_an_answer(written, answer, lang, accents, expected):
    assert is_right(written, answer, alphabet_of(lang, accents)) is expected


@pytest.mark.parametrize(
    ("written", "answer", "marked"),
    [
        ("la Pero", "el perro", [["la"], ["el", "r"]]),
        ("freind", "friend", [["ei"], ["ie"]]),
        ("alot", "a lot", [[], [" "]]),
        ("were", "we're", [[], ["'"]]),
        ("papa", "papá", [["a"], ["á"]]),
        ("la roma", "la Roma", [["r"], ["R"]]),
        ("seperete", "separate", [["e", "e"], ["a", "a"]]),
    ],
)
def test_the_difference_is_marked_in_both_texts(written, answer, marked):
    sides = compare(written, answer, alphabet_of("es", "strict"), capitals=True)
    assert [[text for text, differs in side if differs] for side in sides] == marked


@given(st.text(max_size=12), st.text(max_size=12))
def test_comparing_changes_neither_text(written, answer):
    sides = compare(written, answer, alphabet_of("de"))
    assert ["".join(text for text, _ in side) for side in sides] == [written, answer]
