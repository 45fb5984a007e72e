import io
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.importing.formats.office import check_workbook
from hangman.importing.limits import ListError
from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions
from hangman.words.entry import Entry
from tests.importing.reading import edited, read, triples, zipped

SAMPLES = Path(__file__).parent.parent / "samples"
KINDS = ["xlsx", "xls", "ods"]
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def saved(kind):
    """One workbook, saved by LibreOffice: an empty sheet, a hidden one, then two with words."""
    return (SAMPLES / f"libreoffice.{kind}").read_bytes()


def xlsx(cells):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    for place, value in cells.items():
        workbook.active[place] = value
    workbook.save(data)
    return data.getvalue()


@pytest.mark.parametrize("kind", [*KINDS, "csv"])
def test_a_sheet_with_a_title_row_numbers_and_typed_cells(kind):
    words = read_list(saved(kind), "es", ListOptions(sheet="Semana 1"))
    assert [entry[:2] for entry in words.entries] == [
        ("sillón", "Asiento grande, con brazos"),
        ("llave", 'Abre la "puerta"; y la cierra'),
        ("novela", "1984"),
        ("Navidad", "2025-12-25"),
        ("mitad", "0.5"),
    ]
    assert words.roles == (4, 5, 3)


def test_a_lone_row_is_a_list_if_it_is_wider_than_an_entry():
    words = ["cat", "dog", "sun", "run"]
    cells = dict(zip(["A1", "B1", "C1", "D1"], words, strict=True))
    assert read_list(xlsx(cells), "en").entries == [Entry(word) for word in words]
    assert read_list(xlsx({"A1": "cat", "B1": "purrs"}), "en").entries == [Entry("cat", "purrs")]


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_a_merged_category_belongs_to_each_of_its_rows(kind):
    assert [entry.category for entry in read_list(saved(kind), "es").entries[:2]] == ["casa"] * 2


@pytest.mark.parametrize("kind", KINDS)
def test_the_choice_of_sheet_and_respelled_cells_are_noted(kind):
    words = read_list(saved(kind), "es")
    assert words.sheets == ["Vacía", "Oculta", "Semana 1", "2025"]
    assert str(words.notes[0]).startswith("Lines where a date, time or TRUE/FALSE was turned")
    assert [str(note) for note in words.notes[1:3]] == [
        "Sheets read, as categories: Semana 1, 2025.",
        "Sheets not used: Vacía, Oculta.",
    ]
    assert (words.entries[-1].category, words.rows[-1].sheet) == ("2025", "2025")


@pytest.mark.parametrize(
    ("sheet", "word"),
    [("2025", "pingüino"), (4, "pingüino"), ("2", "secreto"), ("OCULTA", "secreto")],
)
def test_a_sheet_is_chosen_by_name_or_number(sheet, word):
    assert read_list(saved("xlsx"), "es", ListOptions(sheet=sheet)).entries[0].text == word


@pytest.mark.parametrize(("sheet", "cause"), [("9", "sheets are: Vacía"), ("vacia", "no words")])
def test_a_missing_or_empty_sheet(sheet, cause):
    with pytest.raises(ListError, match=cause):
        read_list(saved("ods"), "es", ListOptions(sheet=sheet))


@pytest.mark.parametrize(
    ("first", "word"), [("Read the next sheet", "gato"), ("perro", "perro"), ("de nada", "de nada")]
)
def test_only_a_cover_gives_way_to_a_later_sheet(first, word):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append([first])
    later = workbook.create_sheet()
    later.append(["word", "clue"])
    later.append(["gato", "cat"])
    workbook.save(data)
    assert read_list(data.getvalue(), "es").entries[0].text == word


def book(sheets):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(data)
    return data.getvalue()


COURSE = book(
    {
        "Instructions": [["Pick a sheet"], ["Play"]],
        "Pets": [["Spanish", "English"], ["perro", "dog"]],
        "Food": [["English", "Spanish"], ["bread", "pan"]],
        "Marks": [["Name", "Score"], ["Ana", 9]],
    }
)


def test_every_sheet_of_words_is_a_category_and_the_others_are_listed():
    assert triples(COURSE) == [("perro", "dog", "Pets"), ("pan", "bread", "Food")]
    skipped = [(row.sheet, row.entry.text) for row in read(COURSE).skipped]
    assert skipped == [("Instructions", "Pick a sheet"), ("Instructions", "Play"), ("Marks", "Ana")]


def test_options_apply_to_every_sheet():
    assert triples(COURSE, sheet="food") == [("pan", "bread", None)]
    assert triples(COURSE, word_column="English", category_column="none") == [
        ("dog", "perro", None),
        ("bread", "pan", None),
    ]


def test_too_many_sheets():
    with pytest.raises(ListError, match="limit is 200"):
        read(book({f"s{n}": [] for n in range(200)}))


def test_a_browser_reads_xlsx_the_same_and_advises_on_the_rest(monkeypatch):
    expected = read(saved("xlsx"))
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "subprocess", None)
    assert read(saved("xlsx")) == expected
    with pytest.raises(ListError, match="damaged"):
        read(zipped({"xl/workbook.xml": "<"}))
    with pytest.raises(ListError, match="Copy its cells and paste them"):
        read(saved("ods"))


def test_skipped_rows_have_the_sheets_row_numbers():
    words = read_list(xlsx({"C3": "cierto", "D3": True, "C5": 7}), "es")
    assert words.entries == [Entry("cierto", "TRUE")]
    assert [row.line for row in words.skipped] == [5]


def test_cells_that_hold_whole_lines_are_split_on_request():
    data = xlsx({"A1": "perro;dog", "A2": "gato;cat"})
    assert read_list(data, "es", ListOptions(separator=";")).entries[1] == Entry("gato", "cat")


def test_formatting_far_away_is_harmless():
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    data = edited(xlsx({"A1": "perro"}), "xl/worksheets/sheet1.xml", b"</sheetData>", far)
    assert read_list(data, "es").entries == [Entry("perro")]


@pytest.mark.parametrize("check", [check_workbook, lambda data: read_list(data, "es")])
def test_a_small_workbook_that_claims_a_huge_sheet(check):
    row = b"<table:table-row "
    repeated = edited(
        saved("ods"), "content.xml", row, row + b'table:number-rows-repeated="999999" '
    )
    for data in (xlsx({"A1": "perro", "XFD1048576": "gato"}), repeated):
        with pytest.raises(ListError, match="table is too large"):
            check(data)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
@pytest.mark.parametrize("far", ["CV1000000", "XFD1048576"])
def test_a_huge_sheet_that_the_first_check_misses_costs_only_the_child(far):
    data = xlsx({"A1": "perro", far: "gato"})
    data = edited(data, "xl/worksheets/sheet1.xml", f'r="{far}"'.encode(), f"r='{far}'".encode())
    check_workbook(data)
    with pytest.raises(ListError, match="table is too large"):
        read_list(data, "es")


def test_a_workbook_that_unpacks_to_too_much(monkeypatch):
    monkeypatch.setattr("hangman.importing.limits.LARGEST_UNPACKED", 2**20)
    with pytest.raises(ListError, match="200 MB unpacked"):
        read_list(zipped({"xl/workbook.xml": bytes(2**20 + 1)}), "es")


def test_a_reader_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr("hangman.importing.formats.office._MOST_SECONDS", 0.001)
    with pytest.raises(ListError, match="takes too long"):
        read_list(saved("xlsx"), "es")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"ppt/presentation.xml": ""}), "kind of document"),
        (
            zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
            "Word",
        ),
        (zipped({"collection.anki2": ""}), "Anki package"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"words.txt": "perro"}), "archive"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
        (OLE + "EncryptedPackage\0".encode("utf-16-le"), "password"),
        (OLE + "WordDocument\0".encode("utf-16-le"), "Word document"),
        (saved("xls")[:3000], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_containers_are_named(data, cause):
    with pytest.raises(ListError, match=cause):
        read_list(data, "es")


@settings(max_examples=9)
@given(st.sampled_from(KINDS), st.integers(8, 5000), st.binary(min_size=1, max_size=40))
def test_damage_raises_only_list_errors(kind, place, noise):
    data = saved(kind)
    with suppress(ListError):
        assert read_list(data[:place] + noise + data[place + len(noise) :], "es").entries


def test_plain_text_loads_none_of_the_heavy_libraries():
    script = (
        "import sys; from hangman.importing.lists import read_list;"
        "read_list(b'word\\tclue\\ncat\\tpet', 'en'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"python_calamine", "defusedxml", "docx", "sqlite3", "subprocess"}.intersection(
        loaded
    )
