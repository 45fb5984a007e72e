"""Layouts of text: what parts the rows and the cells."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.importing.lists import read_list
from tests.importing.reading import pairs, read, said

PETS = [("perro", "dog"), ("gato", "cat"), ("pez", "fish")]


@pytest.mark.parametrize(
    "text",
    [
        "perro,dog\ngato,cat\npez,fish",
        "perro, dog\ngato, cat\npez, fish",
        "perro ; dog\ngato ; cat\npez ; fish",
        "perro | dog\ngato | cat\npez | fish",
        "perro;dog;;\ngato;cat;;\n;;;\npez;fish;;",
        ",,perro,dog\n,,gato,cat\n,,pez,fish",
        "sep=;\nperro;dog\ngato;cat\npez;fish",
        '"sep=~"\nperro~dog\ngato~cat\npez~fish',
        '"perro","dog"\n"gato", "cat"\n"pez" ,"fish"',
        '"word","clue"\n"perro","dog"\n"gato","cat"\n"pez","fish"',
        "perro\tdog\rgato\tcat\rpez\tfish",
        "perro\t\tdog\ngato\t\t\tcat\npez\tfish",
        "perro    dog\ngato  cat\npez      fish",
        "perro – dog\ngato — cat\npez—fish",
        "perro\xa0-\xa0dog\n\u200bgato - cat\u200b\n\u200b\npez - fish",
        "perro: dog\ngato = cat\npez -> fish",
        "perro=dog\ngato=cat\npez=fish",
        "perro:dog\ngato:cat\npez:fish",
        "- perro - dog\n- gato - cat\n- pez - fish",
        "1 - perro - dog\n2 - gato - cat\n3 - pez - fish",
        "1.\tperro: dog\n2.\tgato: cat\n3.\tpez: fish",
        "1. perro\tdog\n2. gato\tcat\n3. pez\tfish",
        "•\tperro\tdog\n•\tgato\tcat\n•\tpez\tfish",
        "Unidad 3: Animales\nperro: dog\ngato: cat\npez: fish",
        "Vocabulario: los animales\nperro - dog\ngato - cat\npez - fish",
        "Palabra - Pista\nperro - dog\ngato - cat\npez - fish",
        "```csv\nperro,dog\ngato,cat\npez,fish\n```",
        "| Palabra | Pista |\n|:--|---|\n| perro | dog |\n| gato | cat |\n| pez | fish |",
        "\x1b[32mperro\x1b[0m,dog\ngato,cat\npez,fish",
        "perro,dog;gato,cat;pez,fish;",
        "perro\tdog;gato\tcat;pez\tfish",
        "perro - dog##gato - cat##pez - fish",
        "perro - dog, gato - cat, pez - fish",
        "perro - dog\n\ngato - cat\n\npez - fish\n\n",
    ],
)
def test_layouts_of_words_and_clues(text):
    assert pairs(text) == PETS
    assert read(text).skipped == []


@pytest.mark.parametrize(
    "text",
    [
        "• perro\n•gato\n\uf0b7\tpez",
        "-perro\n-gato\n-pez",
        "* perro\n* gato\n* pez",
        "a) perro\nb) gato\nc) pez",
        "1 perro\n2 gato\n3 pez",
        "1.perro\n2.- gato\n(3) pez",
        "\tperro\t\ngato\t\n  pez",
        "perro,\ngato,\npez",
        '"perro"\n"gato"\n"pez"',
        "1. perro 2. gato, 3. pez",
        "Nombre: ______ Fecha: ____\nVocabulario, semana 4\n1. perro\n2. gato\n3. pez",
        "perro;gato;pez",
        "perro,gato,pez,",
        "perro\xa0gato  pez",
        "perro\u2028gato\u2029pez",
        "perro\x07\nga\xadto\n\x7fpez\n\x1a",
    ],
)
def test_layouts_of_words_alone(text):
    assert pairs(text) == [(word, None) for word, _ in PETS]


@pytest.mark.parametrize(
    "lines",
    [
        ["E. coli", "3 little pigs", "-ing", "1.5 litros", "7 up"],
        ["Misión: imposible", "Coco", "Roma", "El laberinto del fauno", "Volver"],
        ["son las 10:30", "a las 9:15"],
        ["1,000 millas", "2,5 litros"],
        ["Hola, ¿qué tal?", "Bien, ¿y tú?"],
        ["A caballo regalado, no le mires el diente", "A lo hecho, pecho"],
        ["sí, por favor", "no, gracias", "de nada"],
        ["Mira antes de saltar."],
        ["Hola, ¿cómo estás?"],
        ["semana 1", "semana 2", "semana 3", "semana 4", "semana 5"],
    ],
)
def test_entries_that_only_look_like_a_layout_stay_whole(lines):
    assert pairs("\n".join(lines)) == [(line, None) for line in lines]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("perro: dog\ngato\npez", [("perro", "dog"), ("gato", None), ("pez", None)]),
        ("perro -\ngato - cat", [("perro", None), ("gato", "cat")]),
        ("perro,dog\ngato\npez,fish", [("perro", "dog"), ("gato", None), ("pez", "fish")]),
        ("wi-fi - a - b\nhora - it is: late", [("wi-fi", "a - b"), ("hora", "it is: late")]),
        (
            "alto, alta - tall\nbajo, baja - short",
            [("alto", "tall"), ("bajo", "short")],
        ),
        ("ser - be, exist\nir - go, leave", [("ser", "be, exist"), ("ir", "go, leave")]),
        ("ser;be, exist\nir;go, leave", [("ser", "be, exist"), ("ir", "go, leave")]),
        ("ser,be; exist\nir,go - leave", [("ser", "be; exist"), ("ir", "go - leave")]),
        (
            "ser,to be, to exist\nir,to go, to leave",
            [("ser", "to be, to exist"), ("ir", "to go, to leave")],
        ),
        ("word, clue\nser, to be, to exist", [("ser", "to be, to exist")]),
        ("ser\tto be; to exist", [("ser", "to be; to exist")]),
        ("ser\tto be; to exist;ir\tto go;", [("ser", "to be; to exist"), ("ir", "to go")]),
        ('hola\t"hi" in Spanish\nir\tgo', [("hola", '"hi" in Spanish'), ("ir", "go")]),
        ("perro - dog", [("perro", "dog")]),
        ("alto, – - tall\nbajo - short", [("alto", "tall"), ("bajo", "short")]),
        ("1. de nada", [("de nada", None)]),
    ],
)
def test_clues_that_are_missing_or_hold_a_separator(text, expected):
    assert pairs(text) == expected


def test_a_run_of_words_may_wrap():
    text = "uno, dos, tres, cuatro, cinco,\nseis, siete, ocho, nueve"
    assert [word for word, _ in pairs(text)] == text.replace(",", "").split()


def test_a_quoted_line_break_keeps_later_line_numbers_right():
    words = read('word,clue\nperro,"a dog,\nloyal"\n\n123,x\n')
    assert words.entries[0].clue == "a dog, loyal"
    assert [row.line for row in words.skipped] == [5]


@pytest.mark.parametrize("last", ["fish", '"fish, trout"', 'about 5"'])
def test_a_stray_quote_swallows_no_rows(last):
    text = f'perro,"dog\ngato,cat\npez,{last}\n'
    assert [word for word, _ in pairs(text)] == ["perro", "gato", "pez"]
    assert "unpaired quote, kept as text: 1" in said(read(text))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("perro\tdog\ngato\tcat\npez\tfish", {"separator": "tab"}),
        ("perro\tdog\ngato\tcat\npez\tfish", {"separator": "\\t"}),
        ("perro dog\ngato cat\npez fish", {"separator": "space"}),
        ("perro-dog\ngato-cat\npez-fish", {"separator": "-"}),
        ("perro.*dog\ngato.*cat\npez.*fish", {"separator": ".*"}),
        ("perro@@dog;gato@@cat;pez@@fish", {"separator": "@@"}),
        ("perro\tdogXXgato\tcatXXpez\tfish", {"row_separator": "XX"}),
        ("perro\ndog\n\ngato\ncat\n\npez\nfish", {"separator": "\\n", "row_separator": "\\n\\n"}),
    ],
)
def test_separators_can_be_given(text, options):
    assert pairs(text, **options) == PETS


def test_guesses_about_splitting_can_be_undone():
    assert pairs("de nada", separator="none") == [("de nada", None)]
    assert pairs("sí, claro\nno, gracias", separator="none")[0] == ("sí, claro", None)
    assert pairs("perro,dog", separator="comma") == [("perro", "dog")]
    assert pairs("a,b\nc,d", row_separator=",") == [(word, None) for word in "abcd"]
    assert pairs("1 de mayo\n2 de mayo", keep_numbering=True)[0] == ("1 de mayo", None)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("perro;dog\ngato;cat", "split at “;”"),
        ("perro - dog\ngato: cat", "split at “:”"),
        ("perro gato", "split into entries at its spaces"),
        ("perro, gato", "split into entries at “,”"),
        ("1. perro\n2. gato", "Numbers or bullets"),
        ("sí, claro\nperro\ngato", "Each line was read as one entry"),
        ("ser,to be, to exist\nir,to go", "kept as text: 1"),
    ],
)
def test_guesses_are_noted(text, note):
    assert note in said(read(text))


def phrases(letters, most_words):
    words = st.lists(st.text(letters, min_size=2, max_size=6), min_size=1, max_size=most_words)
    return words.map(lambda each: "z" + " ".join(each))


WORDS = phrases("abcdegilmorstuáéíóúüñ", 2)
CLUES = phrases("abcñé,;:\"'=|<>-", 3)
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r"])


@given(
    st.dictionaries(WORDS, CLUES, min_size=1, max_size=8),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    LINE_ENDS,
    ENCODINGS,
)
@settings(max_examples=50)
def test_what_the_csv_module_writes_is_read_back(clues, delimiter, quoting, line_end, encoding):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator=line_end)
    writer.writerows([("Palabra", "Pista"), *clues.items()])
    entries = read_list(text.getvalue().encode(encoding), "es").entries
    assert [(each.written or each.text, each.clue) for each in entries] == list(clues.items())


@given(
    st.dictionaries(WORDS, WORDS, min_size=2, max_size=8),
    st.sampled_from(["\t", ",", ";", " - ", " – ", ": ", " = ", "="]),
    LINE_ENDS,
    ENCODINGS,
)
@settings(max_examples=50)
def test_pairs_without_a_header_are_read_back(clues, separator, line_end, encoding):
    text = line_end.join(map(separator.join, clues.items()))
    entries = read_list(text.encode(encoding), "es").entries
    assert [(each.written or each.text, each.clue) for each in entries] == list(clues.items())
