import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.importing.limits import ListError
from tests.importing.reading import pairs, read, triples

PETS = [("perro", "dog"), ("gato", "cat")]
CARDS = [{"word": word, "hint": clue} for word, clue in PETS]


@pytest.mark.parametrize(
    "value",
    [
        dict(PETS),
        PETS,
        [("Palabra", "Pista"), *PETS],
        CARDS,
        [{"en": clue, "es": word} for word, clue in PETS],
        [
            {"id": 1, "term": word, "translations": {"en": clue}, "tags": ["a"]}
            for word, clue in PETS
        ],
        {"title": "Pets", "version": 2, "words": CARDS},
        {"deck": {"name": "Pets", "cards": CARDS}},
        {word: {"meaning": clue, "level": 1} for word, clue in PETS},
        {word: [clue] for word, clue in PETS},
        dict(enumerate(CARDS, 1)),
    ],
)
def test_shapes_of_words_and_clues(value):
    assert triples(json.dumps(value)) == [(*pair, None) for pair in PETS]


@pytest.mark.parametrize(
    "value",
    [
        {"Pets": ["perro", "gato"], "Food": ["pan", "sal"]},
        [
            {"category": "Pets", "words": ["perro", "gato"]},
            {"category": "Food", "words": ["pan", "sal"]},
        ],
        {"Pets": CARDS, "Food": [{"word": "pan"}, {"word": "sal"}]},
        {"Pets": dict(PETS), "Food": {"pan": "bread", "sal": "salt"}},
    ],
)
def test_groups_become_categories(value):
    found = [(word, category) for word, _, category in triples(json.dumps(value))]
    assert found == [("perro", "Pets"), ("gato", "Pets"), ("pan", "Food"), ("sal", "Food")]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(json.dumps, CARDS)),
        f"```json\n{json.dumps(CARDS)}\n```",
        '// pets\n{\n"perro": "dog",\n"gato": "cat",\n}',
    ],
)
def test_json_as_people_paste_it(text):
    assert pairs(text) == PETS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[\n{"word": "perro"', "damaged at line 2"),
        ("[]", "no words"),
        ('{"a":' * 25 + '"perro"' + "}" * 25, "20 levels"),
        ("[" * 100_000 + '"perro"' + "]" * 100_000, "20 levels"),
        (json.dumps([{f"k{n}": "a"} for n in range(3000)]), "5,000,000 cells"),
    ],
    ids=["cut short", "empty", "deep", "very deep", "wide"],
)
def test_refusals(text, cause):
    with pytest.raises(ListError, match=cause):
        read(text)


KEYS = st.sampled_from(["word", "clue", "words", "name", "en", "perro", ""])
VALUES = st.recursive(
    KEYS | st.none() | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(VALUES)
def test_any_json_gives_entries_or_a_list_error(value):
    with suppress(ListError):
        assert read(json.dumps(value)).entries
