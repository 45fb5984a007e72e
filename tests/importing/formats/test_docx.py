import io
import sys
from contextlib import suppress

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.importing.limits import ListError
from tests.importing.reading import edited, pairs, read, triples

PETS = [("perro", "dog"), ("gato", "cat")]


def saved(document):
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def with_table(rows):
    document = docx.Document()
    add_table(document, rows)
    return saved(document)


SMALL = with_table(PETS)


def test_a_worksheet_of_headings_instructions_and_bullets():
    document = docx.Document()
    document.add_heading("Spanish homework", 0)
    document.add_paragraph("Learn these words before the test on Friday.")
    for heading, lines in {"Pets": ["perro – dog", "gato – cat"], "Food": ["pan – bread"]}.items():
        document.add_heading(heading, 2)
        for line in lines:
            document.add_paragraph(line, style="List Number")
    document.add_paragraph("Ask for help if you need it.")
    assert triples(saved(document)) == [
        ("perro", "dog", "Pets"),
        ("gato", "cat", "Pets"),
        ("pan", "bread", "Food"),
    ]


def test_each_table_has_its_own_columns():
    document = docx.Document()
    document.add_heading("Pets")
    add_table(document, [("Spanish", "English"), *PETS])
    document.add_heading("Food")
    add_table(document, [("English", "Spanish"), ("bread,\nloaf", "pan")])
    assert triples(saved(document))[1:] == [("gato", "cat", "Pets"), ("pan", "bread, loaf", "Food")]


def test_a_bold_first_row_is_a_header_and_a_merged_one_a_title():
    document = docx.Document()
    for cell in add_table(document, [("Bicho", "Sonido"), *PETS]).rows[0].cells:
        cell.paragraphs[0].runs[0].bold = True
    assert pairs(saved(document)) == PETS
    document = docx.Document()
    table = add_table(document, [("Unit 3", ""), *PETS])
    table.cell(0, 0).merge(table.cell(0, 1))
    assert pairs(saved(document)) == PETS


def test_two_forms_in_one_cell_are_both_kept():
    [entry, _] = read(with_table([("el actor\nla actriz", "actor,\nactress"), PETS[0]])).entries
    assert (entry.text, entry.clue) == ("el actor", "actor, actress")
    assert entry.written == "el actor / la actriz"


def test_a_table_may_only_set_lists_side_by_side():
    assert pairs(with_table([("perro - dog\ngato - cat", "pan - bread")])) == [
        *PETS,
        ("pan", "bread"),
    ]


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (b'<w:tcPr><w:gridSpan w:val="999999999"/>', "table is too large"),
        (b"<w:tcPr>" + b" " * 11 * 2**20, "too long"),
        (b"<w:tcPr><", "damaged"),
        (b"<w:tcPr>" + b"<w:a>" * 5000 + b"</w:a>" * 5000, "damaged"),
    ],
    ids=["span", "size", "broken", "nested"],
)
def test_refusals(new, cause):
    with pytest.raises(ListError, match=cause):
        read(edited(SMALL, "word/document.xml", b"<w:tcPr>", new))


def test_without_the_library_the_advice_is_to_paste(monkeypatch):
    monkeypatch.setitem(sys.modules, "docx", None)
    with pytest.raises(ListError, match="paste"):
        read(SMALL)


@settings(max_examples=25)
@given(st.integers(4, len(SMALL)), st.binary(min_size=1, max_size=40))
def test_damage_raises_only_list_errors(place, noise):
    with suppress(ListError):
        assert read(SMALL[:place] + noise + SMALL[place + len(noise) :]).entries
