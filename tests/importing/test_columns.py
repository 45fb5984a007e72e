"""Titles, headers, and the choice of columns."""

import pytest

from hangman.importing.limits import ListError
from hangman.words.entry import Entry
from tests.importing.reading import read, said

PETS = [("perro", "dog"), ("gato", "cat")]


@pytest.mark.parametrize(
    "header",
    [
        "word,clue",
        "TÉRMINO,DEFINICIÓN",
        "Words:,Hints (optional)",
        "Front,Back",
        "es,en",
        "Palabra en español,Traducción al inglés",
        "Spanish word,Spanish definition",
        "Palabra,Inglés",
        "Palabra,Ejemplo",
        "Animal,Pista",
        "Word,Palabra",
        "Vocabulario, unidad 3\nNombre:,Fecha:\n\nPalabra,Pista",
        "Colegio Sol\nMaestra Ruiz\nTercero\nMascotas\nOtoño\nPalabra,Pista",
        "Mascotas\n",
        "Vocabulario de mascotas",
        "Vocabulario, unidad 3",
        "# mascotas",
    ],
)
def test_titles_and_headers_are_not_entries(header):
    words = read(f"{header}\nperro,dog\ngato,cat")
    assert ([entry[:2] for entry in words.entries], words.skipped) == (PETS, [])


@pytest.mark.parametrize(
    "text",
    [
        "Hint,Word\ndog,perro\ncat,gato",
        "English,Español\ndog,perro\ncat,gato",
        "Word,Spanish translation\ndog,perro\ncat,gato",
        "English,Animal\ndog,perro\ncat,gato",
        "Question,Answer\ndog,perro\ncat,gato",
        "1,perro,dog\n2,gato,cat",
        "a),perro,dog\nb),gato,cat",
        "Q1,perro,dog\nQ2,gato,cat",
        "perro,1,dog\ngato,2,cat",
        "N.º,Bicho,Sonido\n1,perro,dog\n2,gato,cat",
        "#,Palabra,Pista\n1,perro,dog\n2,gato,cat",
        ",Palabra,,Pista\n,perro,,dog\n,gato,,cat",
        "word,clue\nperro,dog\nWORD,CLUE\ngato,cat",
        "word\tclue\tfamiliarity\nperro\tdog\t5\ngato\tcat\t4",
    ],
)
def test_columns_are_found(text):
    words = read(text)
    assert ([entry[:2] for entry in words.entries], words.skipped) == (PETS, [])


@pytest.mark.parametrize(
    "text",
    [
        "palabra,word\nperro,dog",
        "español,Spanish\nperro,dog",
        "pista,track\nperro,dog",
        "tema,subject\nperro,dog",
        "no,not\nperro,dog",
        "word,a unit of language\nperro,dog",
        "perro,dog\npista,clue\ninglés,English\ntérmino,term",
        "English\nFrench\nGerman",
        "English\nMaths\nScience",
        "word\nletter\nsentence",
        "term\nholiday\nexam",
        "Teléfono\n\nniño\ngato",
        "perro\ngato,cat\npez,fish",
        "word",
    ],
)
def test_entries_that_look_like_a_header_are_kept(text):
    assert len(read(text).entries) == len(text.replace("\n\n", "\n").split("\n"))


@pytest.mark.parametrize("top", ["word", "Palabras", "Español", "Semana 2", "Mascotas\n\nPalabra"])
def test_the_top_of_a_single_column(top):
    words = read(f"{top}\nperro\ngato")
    assert words.entries == [Entry("perro"), Entry("gato")]
    assert f"“{top.splitlines()[-1]}”" in said(words)


def test_a_clue_column_beats_the_other_language():
    assert read("English,Spanish,Hint\ndog,perro,ladra").entries == [Entry("perro", "ladra")]
    assert read("Español,English\nperro,dog", "en").entries == [
        Entry("dog", "perro", clue_lang="es")
    ]


def test_the_next_clue_column_stands_in_for_a_blank():
    entries = read("Spanish,Hint,English\nperro,ladra,dog\ngato,,cat").entries
    assert entries == [Entry("perro", "ladra"), Entry("gato", "cat", clue_lang="en")]


def test_a_column_in_another_script_is_the_clue():
    assert read("собака,perro\nкошка,gato").entries[0] == Entry("perro", "собака")


def test_the_table_is_given_as_read():
    words = read("Tema,Palabra,Pista,Nivel\ncasa,llave,abre,1,extra\ncasa,123")
    assert words.columns == [
        (1, "Tema", "casa"),
        (2, "Palabra", "llave"),
        (3, "Pista", "abre"),
        (4, "Nivel", "1"),
        (5, None, "extra"),
    ]
    assert words.roles == (2, 3, 1)
    assert [str(note) for note in words.notes[-4:] + words.doubts] == [
        "The words are in column 2 (Palabra).",
        "The clues are in column 3 (Pista).",
        "The categories are in column 1 (Tema).",
        "Columns not used: 4 (Nivel), 5.",
    ]


@pytest.mark.parametrize(
    ("text", "options", "first"),
    [
        ("word,clue\nperro,dog", {"word_column": "CLUE"}, Entry("dog", "perro")),
        ("word,clue\nperro,dog", {"clue_column": "none"}, Entry("perro")),
        ("word,clue\nperro,dog", {"category_column": 2}, Entry("perro", None, "dog")),
        ("word,clue\nperro,dog", {"header": False}, Entry("word", "clue")),
        ("word,topic\nperro,pets", {"category_column": 0}, Entry("perro")),
        ("Bicho,Dónde\nperro,casa", {"word_column": "donde"}, Entry("casa", "perro")),
        ("Bicho,Dónde\nperro,casa", {"header": True}, Entry("perro", "casa")),
        ("dog,perro\ncat,gato", {"word_column": "2"}, Entry("perro", "dog")),
        ("dog,perro\ncat,gato", {"clue_column": 1}, Entry("perro", "dog")),
        (
            "perro - dog - pets\ngato - cat - pets",
            {"category_column": 3},
            Entry("perro", "dog", "pets"),
        ),
    ],
)
def test_options_replace_guesses(text, options, first):
    assert read(text, **options).entries[0] == first


@pytest.mark.parametrize("column", ["colour", 3, -1, "-1", "9" * 5000])
def test_a_missing_column_lists_those_that_exist(column):
    with pytest.raises(ListError, match=r"The columns are: 1 \(word\), 2 \(clue\)"):
        read("word,clue\nperro,dog", clue_column=column)


def test_the_word_column_cannot_be_none():
    with pytest.raises(ListError, match="numbered from 1"):
        read("word,clue\nperro,dog", word_column=0)


@pytest.mark.parametrize(
    "heading",
    ["Sentence", "Example sentence", "Frase", "Oración", "Phrase d'exemple", "Satz", "Esempi"],
)
@pytest.mark.parametrize("columns", ["Word,{}", "{},Word", "Word,Clue,Category,{}"])
def test_a_column_so_headed_gives_sentences_and_no_clues(heading, columns):
    rows = [("their", "It is their turn."), ("go", "She {went} home."), ("May", "It is in ____.")]
    lines = [
        columns.replace("Word", word).replace("Clue,Category", ",").format(sentence)
        for word, sentence in rows
    ]
    entries = read("\n".join([columns.format(heading), *lines]), "en").entries
    assert [(entry.text, entry.sentence) for entry in entries] == rows
    assert not any(entry.clue for entry in entries)


def test_a_translated_example_is_neither_the_sentence_nor_the_clue():
    text = "en,de,sentenceTranslation,sentence\nowl,die Eule,Die Eule schläft noch.,The owl sleeps."
    [entry] = read(text, "en").entries
    assert (entry.clue, entry.sentence) == ("die Eule", "The owl sleeps.")


@pytest.mark.parametrize("header", ["Word\tSentence\n", "Mot\tPhrase\n", ""])
def test_only_some_words_need_a_sentence(header):
    words = ["February", "their", "friend", "because", "island"]
    text = "February\tMy birthday is in February.\ntheir\nfriend\tA friend came.\nbecause\nisland"
    assert [entry.text for entry in read(header + text, "en").entries] == words


def test_a_name_without_its_sentence_is_no_heading():
    text = "Word,Sentence\nMay,\nto,Go to bed.\ntoo,It is too hot.\nJune,\ntwo,I have two.\nof,"
    assert len(read(text, "en").entries) == 6


def test_a_downloaded_sentence_reads_back_though_its_word_is_inflected():
    [entry] = read("Word,Clue,Category,Sentence\ngo,,,She went home.", "en").entries
    assert (entry.clue, entry.sentence) == (None, "She went home.")


def test_a_run_of_words_may_hold_a_long_phrase():
    weeks = [
        "oak, ash, elm, fir, yew, a walk in the woods",
        "cod, eel, ray, pike, carp, hake, sole",
    ]
    entries = read("Week 1:\n{}\nWeek 2:\n{}".format(*weeks), "en").entries
    assert [entry.text for entry in entries] == ", ".join(weeks).split(", ")


def test_a_title_cut_at_its_dash_is_no_header_of_an_empty_column():
    entries = read("P2 - Term 3\nWeek 1:\noak, ash, elm, fir\nWeek 2:\ncod, eel, ray", "en").entries
    assert [entry.text for entry in entries][-3:] == ["cod", "eel", "ray"]
