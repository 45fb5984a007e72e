"""A file with too many entries is refused before the costly part of reading it."""

import io
import json

import docx
import openpyxl
import pytest

from hangman.importing.limits import ListError
from tests.importing.reading import read, zipped
from tests.support import SAMPLES

WORDS = [f"palabra{letter}{other}" for letter in "abcde" for other in "abcdefghij"]


def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for word in WORDS:
        book.active.append([word])
    book.save(data)
    return data.getvalue()


def document():
    text, data = docx.Document(), io.BytesIO()
    for word in WORDS:
        text.add_paragraph(word)
    text.save(data)
    return data.getvalue()


def lines(layout, top="", end=""):
    return top + "".join(map(layout.format, WORDS)) + end


ODS_ROW = '<table:table-row><table:table-cell office:value-type="string"/></table:table-row>'
KVTML_ENTRY = '<entry><translation id="0"><text>{}</text></translation></entry>'
FORMATS = {
    "text": (lines("{} - clue\n"), "hangman.importing.split.find_separators"),
    "anki": (
        lines("{}\tclue\n", "#separator:tab\n"),
        "hangman.importing.formats.anki._plain_fields",
    ),
    "markdown": (lines("- **{}**: clue\n"), "markdown_it.MarkdownIt.parse"),
    "table": (lines("| {} | x |\n", "| a | b |\n|---|---|\n"), "markdown_it.MarkdownIt.parse"),
    "json": (json.dumps({"words": WORDS}), "json.JSONDecoder.decode"),
    "json lines": (lines('{{"word": "{}"}}\n'), "json.JSONDecoder.decode"),
    "kvtml": (
        lines(KVTML_ENTRY, "<kvtml><entries>", "</entries></kvtml>"),
        "defusedxml.ElementTree.fromstring",
    ),
    "xlsx": (workbook(), "subprocess.run"),
    "ods": (zipped({"mimetype": "spreadsheet", "content.xml": lines(ODS_ROW)}), "subprocess.run"),
    "docx": (document(), "docx.opc.package.OpcPackage.open"),
    "apkg": (
        (SAMPLES / "anki-legacy.apkg").read_bytes(),
        "hangman.importing.formats.anki._plain_fields",
    ),
}


@pytest.mark.parametrize("name", FORMATS)
def test_the_parser_is_never_reached(name, monkeypatch):
    data, parser = FORMATS[name]
    monkeypatch.setattr("hangman.importing.limits.MOST_ENTRIES", 3)
    monkeypatch.setattr(parser, lambda *_, **__: pytest.fail("The file was parsed."))
    with pytest.raises(ListError, match="too long: the limit is 200,000 entries"):
        read(data)
