from hypothesis import given
from hypothesis import strategies as st

from tests.importing.reading import pairs, read, triples

NOTES = """---
title: Spanish
---
# Unit 3

Learn these words before the test on Friday.

Animals
-------

| Spanish | English |
|:--|---|
| **perro** | [dog](dog.html) |
| gato | cat \\| kitten |

***

## Food

English | Spanish | Notes
--- | --- | ---
bread | `pan` |
"""


def test_a_page_of_notes():
    assert triples(NOTES) == [
        ("perro", "dog", "Animals"),
        ("gato", "cat | kitten", "Animals"),
        ("pan", "bread", "Food"),
    ]
    assert [row.line for row in read(NOTES).rows if row.fate == "entry"] == [13, 14, 22]


def test_the_row_above_a_rule_is_a_header_whatever_its_words():
    assert pairs("Ciudad | País\n--- | ---\nLima | Perú") == [("Lima", "Perú")]


def test_underscores_and_stars_inside_words_stay():
    assert pairs("# Code\n- snake_case_name - a * b * c", "en") == [
        ("snake_case_name", "a * b * c")
    ]


STYLES = st.sampled_from(["{}", "**{}**", "*{}*", "__{}__", "`{}`", "***{}***", "[{}](a.html)"])


@given(st.sampled_from(["- ", "* ", "1. ", "- [ ] "]), STYLES, STYLES)
def test_formatting_never_shows(bullet, word, clue):
    text = f"# Pets\n\n{bullet}{word.format('perro')}: {clue.format('dog')}\n{bullet}gato: cat"
    assert pairs(text) == [("perro", "dog"), ("gato", "cat")]
