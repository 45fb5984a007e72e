"""Lists laid out for people: titles, labels, sections, and several words on a line."""

import pytest

from hangman.words.entry import Entry
from tests.importing.reading import pairs, read, said

PETS = [Entry("perro", "dog"), Entry("gato", "cat")]
SIX = ["uno", "dos", "tres", "cuatro", "cinco", "seis"]
WEEKS = "Week 1,Week 2,Week 3\nuno,tres,cinco\ndos,cuatro,\n,,seis"


@pytest.mark.parametrize("mark", [" - ", "\t", " = ", ": ", ","])
@pytest.mark.parametrize("title", ["Vocabulary", "VOCABULARIO", "palabras", "Spelling Words"])
def test_a_title_of_one_cell_keeps_the_clues(title, mark):
    words = read(f"{title}\nperro{mark}dog\ngato{mark}cat")
    assert (words.entries, words.skipped) == (PETS, [])
    assert f"taken as a title: “{title}”" in said(words)


@pytest.mark.parametrize(
    "text",
    [
        "Vocabulary\n1,perro,dog\n2,gato,cat",
        ",Palabra\ndog,perro\ncat,gato",
        "Español\nperro - dog\ngato - cat",
        "Unit 1, Lesson 2\nperro,dog\ngato,cat",
        "Unit 3: cats, dogs, fish\nperro - dog\ngato - cat",
        "Your word,Your clue\nperro,dog\ngato,cat",
        "Tu pista;Tu palabra\ndog;perro\ncat;gato",
        "Name,Description\nperro,dog\ngato,cat",
        "Name,Word,Description\nAna,perro,dog\nLuis,gato,cat",
        "Timestamp,Email Address,Your word,Your clue\n"
        "1/2/2025 10:00:00,a@example.org,perro,dog\n1/2/2025 10:02:00,b@example.org,gato,cat",
        "Marca temporal,Dirección de correo electrónico,Un animal,¿Cómo se dice?\n"
        "2025/01/02 9:00:00 AM EST,a@example.org,perro,dog\n"
        "2025/01/02 9:05:00 AM EST,b@example.org,gato,cat",
        "1a,perro,dog\n1b,gato,cat",
        "1a) perro - dog\n1b) gato - cat",
        "I.\tperro\tdog\nII.\tgato\tcat",
        "o\tperro\tdog\no\tgato\tcat",
        "o\tperro - dog\no\tgato - cat",
        "Unit 1,perro,dog\n,gato,cat",
        "perro, dog,\ngato, cat,",
        "perro, dog,\ngato, cat",
        "perro [SOUND:a.mp3]\tdog\ngato\tcat",
    ],
)
def test_titles_headers_and_labels_are_not_played(text):
    words = read(text)
    assert (words.entries, words.skipped) == (PETS, [])


@pytest.mark.parametrize(
    "text",
    [
        "uno, dos, tres,\ncuatro, cinco, seis",
        "uno, dos, tres,\ncuatro, cinco,\nseis",
        "1. uno\t4. cuatro\n2. dos\t5. cinco\n3. tres\t6. seis",
        "1.\tuno\t4.\tcuatro\n2.\tdos\t5.\tcinco\n3.\ttres\t6.\tseis",
        "Spelling list\n1. uno    3. tres   5. cinco\n2. dos    4. cuatro  6. seis",
        "1) uno,2) dos\n3) tres,4) cuatro\n5) cinco,6) seis",
        "I. uno\nII. dos\nIII. tres\nIV. cuatro\nV. cinco\nVI. seis",
        "i) uno\nii) dos\niii) tres\niv) cuatro\nv) cinco\nvi) seis",
        "\n".join(f"o\t{word}" for word in SIX),
        "Lista de palabras: uno, dos, tres, cuatro, cinco, seis",
        "Words: uno, dos, tres,\ncuatro, cinco, seis",
    ],
)
def test_words_alone_come_in_their_order(text):
    words = read(text)
    assert (words.entries, words.skipped) == ([Entry(word) for word in SIX], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. perro\t1. dog\n2. gato\t2. cat", [("perro", "1. dog"), ("gato", "2. cat")]),
        ("o\tor\ny\tand", [("o", "or"), ("y", "and")]),
        ("I,uno\nII,dos", [("I", "uno"), ("II", "dos")]),
        ("3D,depth\n4K,sharp", [("3D", "depth"), ("4K", "sharp")]),
        ("Week 1,first\nWeek 2,second", [("Week 1", "first"), ("Week 2", "second")]),
        ("nombre,name\nperro,dog", [("nombre", "name"), ("perro", "dog")]),
        ("Name,Word\nAna,perro", [("perro", None)]),
        ("ser: be, exist, live", [("ser", "be, exist, live")]),
        ("Unit 3: cats, dogs, fish\nperro\ngato", [("perro", None), ("gato", None)]),
    ],
)
def test_pairs_that_only_look_like_a_layout_are_kept(text, expected):
    assert [(entry.text, entry.clue) for entry in read(text).entries] == expected


@pytest.mark.parametrize(
    "text",
    [
        "o sea\no bien",
        "I. M. Pei\nGaudí\nV. Horta",
        "debt\nchapter 11\nloan",
        "star\nmoon\n\nNASA\nrocket\norbit",
        "DOG\na pet\n\nCAT\nit purrs",
        "PERRO\nGATO\nPEZ\n\nROJO\nAZUL\nVERDE",
    ],
)
def test_entries_that_only_look_like_headings_or_bullets_are_kept(text):
    assert pairs(text) == [(line, None) for line in text.split("\n") if line]


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("week 1\nuno\ndos\n\nweek 2\ntres", "week 1", "week 2"),
        ("Tema 1\nuno\ndos\nTema 2\ntres", "Tema 1", "Tema 2"),
        ("LOW\nuno\ndos\n\nHIGH\ntres", "LOW", "HIGH"),
        ("Low\nuno - one\ndos - two\n\nHigh\ntres - three", "Low", "High"),
        ("Low:\nuno\ndos\nHigh:\ntres", "Low", "High"),
        ("Unit 1: A\nuno: one\ndos: two\n\nUnit 2: B\ntres: three", "Unit 1: A", "Unit 2: B"),
        ("Unit 1|uno|one\nUnit 1|dos|two\nUnit 2|tres|three", "Unit 1", "Unit 2"),
        ("Week 1\tWeek 2\nuno\ttres\ndos", "Week 1", "Week 2"),
    ],
)
def test_headings_become_categories(text, first, second):
    found = [(entry.text, entry.category) for entry in read(text).entries]
    assert found == [("uno", first), ("dos", first), ("tres", second)]
    assert {entry.category for entry in read(text, category_column="none").entries} == {None}


def test_each_line_may_be_a_titled_run():
    entries = read("Week 1: uno, dos, tres\nWeek 2: cuatro, cinco, seis").entries
    assert entries == [Entry(word, None, f"Week {n // 3 + 1}") for n, word in enumerate(SIX)]


def test_a_heading_is_listed_as_skipped_and_can_be_played():
    text = "LOW\nuno\ndos\n\nHIGH\ntres"
    assert [(row.line, row.text) for row in read(text).skipped] == [(1, "LOW"), (5, "HIGH")]
    assert [entry.text for entry in read(text, header=False).entries] == text.split()


def test_headed_columns_of_words_may_differ_in_length():
    text = "Pets,Colours,Toys\nperro,rojo,zumbi\ngato,azul,yoyox\nvaca,verde,trompix\noveja,gris,"
    assert len(read(text).entries) == 11


def test_columns_of_words_are_shown_as_in_the_file():
    words = read(WEEKS)
    assert [entry.text for entry in words.entries] == SIX
    assert words.columns == [(1, "Week 1", "uno"), (2, "Week 2", "tres"), (3, "Week 3", "cinco")]
    assert "--word-column" in said(words)


@pytest.mark.parametrize("column", [2, "week 2"])
def test_one_column_of_words_can_be_chosen(column):
    assert read(WEEKS, word_column=column).entries == [Entry("tres"), Entry("cuatro")]


def test_columns_of_words_can_be_made_pairs_again():
    assert read(WEEKS, clue_column=2).entries[0] == Entry("uno", "tres")


@pytest.mark.parametrize(("line", "mark"), [("{} / {}", " / "), ("{}-{}", "-")])
def test_a_doubtful_separator_is_offered_and_works(line, mark):
    lines = [line.format(entry.text, entry.clue) for entry in PETS]
    words = read("\n".join(lines))
    assert [entry.written or entry.text for entry in words.entries] == lines
    assert f'--separator "{mark}"' in said(words)
    assert read("\n".join(lines), separator=mark).entries == PETS


def test_no_separator_is_offered_for_a_few_hyphens():
    assert "--separator" not in said(read("wi-fi\ne-mail\nratón\nteclado"))
