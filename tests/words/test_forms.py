from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.words.entry import clean
from hangman.words.forms import MOST_FORMS, read_forms


def samples():
    lines = (Path(__file__).parent / "samples" / "forms.txt").read_text("utf-8").splitlines()
    for line in lines[1:]:
        if line.startswith("["):
            lang = line.strip("[]")
        else:
            cell, forms = line.split(" => ")
            yield pytest.param(lang, cell, forms.split(" | "), id=f"{lang} {cell}")


@pytest.mark.parametrize(("lang", "cell", "forms"), list(samples()))
def test_a_cell_stands_for_its_forms_and_the_first_is_played(lang, cell, forms):
    found = read_forms(cell, lang)
    assert (found[0], sorted(found)) == (forms[0], sorted(forms))


@pytest.mark.parametrize("cell", ["ab(c) " * 50, "ab/cd " * 50, "go sb " * 50, "ab;" * 100])
def test_the_forms_of_a_cell_are_capped(cell):
    assert 1 <= len(read_forms(cell.strip(), "en")) <= MOST_FORMS


PIECES = [
    *"/(),;-+|.*[]¨'?1 ",
    " / ",
    ", ",
    " - ",
    "el ",
    "la",
    "a",
    "o",
    "sb",
    "auf",
    "gehen",
    "f",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["es", "de", "en", "fi"]))
def test_any_cell_has_clean_forms(pieces, lang):
    cell = clean("".join(pieces)) or "a"
    forms = read_forms(cell, lang)
    assert 1 <= len(forms) <= MOST_FORMS
    assert all(form and form == clean(form) for form in forms)
