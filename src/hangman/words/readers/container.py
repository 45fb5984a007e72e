"""Look inside a workbook's container before it is opened: what it is, and how large it would be."""

import io
import re
import zipfile

from hangman.engine.errors import Message
from hangman.words.limits import (
    LARGEST_UNPACKED,
    MOST_CELLS,
    TOO_MANY_CELLS,
    UNPACKS_TOO_LARGE,
    ListError,
)
from hangman.words.readers.foreign import ARCHIVE, DOCUMENT
from hangman.words.readers.workbook import DAMAGED

PASSWORD = Message("The workbook is protected by a password. Save a copy without it.")
_ANKI_PACKAGE = Message("The file is an Anki package. Export it as “Notes in Plain Text”.")
_APPLE = Message("The file is from Numbers or Pages. Export it as Excel, CSV or plain text.")
_TELLTALE_PARTS = {
    "word/document.xml": DOCUMENT,
    "ppt/presentation.xml": DOCUMENT,
    "collection.anki2": _ANKI_PACKAGE,
    "Index/Document.iwa": _APPLE,
}

# A cell that closes itself is only formatting, and takes no room.
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,7})(\d{1,10})"[^<>/]*+>(?!</)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*+)>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")


def check_container(data: bytes) -> None:
    """Refuse what is not a workbook, and one that would unpack to more than the limits."""
    if data.startswith(b"PK"):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_zip(archive)
        except zipfile.BadZipFile as error:
            raise ListError(DAMAGED) from error
    elif _has_stream(data, "EncryptedPackage"):
        raise ListError(PASSWORD)
    elif not _has_stream(data, "Workbook") and (
        _has_stream(data, "WordDocument") or _has_stream(data, "PowerPoint Document")
    ):
        raise ListError(DOCUMENT)


def _has_stream(data: bytes, name: str) -> bool:
    return (name + "\0").encode("utf-16-le") in data


def _check_zip(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    names = {part.filename for part in parts}
    for name in names & _TELLTALE_PARTS.keys():
        raise ListError(_TELLTALE_PARTS[name])
    if any(part.flag_bits & 1 for part in parts):
        raise ListError(PASSWORD)
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise ListError(UNPACKS_TOO_LARGE)
    if {"mimetype", "content.xml"} <= names or {"mimetype", "encrypted-package"} <= names:
        _check_ods(archive, names)
    elif any(name.lower().startswith("xl") for name in names):
        sheets = (part for part in parts if "worksheets" in part.filename)
        if any(_xlsx_cells(_unpack(archive, part.filename)) > MOST_CELLS for part in sheets):
            raise ListError(TOO_MANY_CELLS)
    else:
        raise ListError(ARCHIVE)


def _unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    # With a size, zipfile unpacks no more than that, whatever the archive claims.
    with archive.open(name) as part:
        return part.read(archive.getinfo(name).file_size + 1)


def _check_ods(archive: zipfile.ZipFile, names: set[str]) -> None:
    if b"spreadsheet" not in _unpack(archive, "mimetype"):
        raise ListError(DOCUMENT)
    if "encrypted-package" in names:
        raise ListError(PASSWORD)
    if _ods_cells(_unpack(archive, "content.xml")) > MOST_CELLS:
        raise ListError(TOO_MANY_CELLS)


def _xlsx_cells(xml: bytes) -> int:
    """The area from A1 to the last row and column that hold a value."""
    height, columns = 0, set()
    for cell in _XLSX_CELL.finditer(xml):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
    width = 0
    for letter in max(columns, key=lambda letters: (len(letters), letters), default=b""):
        width = width * 26 + letter - ord("A") + 1
    return height * width


def _ods_cells(xml: bytes) -> int:
    """The same area, added up over the sheets, which are all laid out at once."""
    total = height = width = row = column = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeat = _ODS_REPEAT.search(attributes) if b"repeated" in attributes else None
        count = int(repeat[1]) if repeat else 1
        if kind == b"table":
            total, height, width, row = total + height * width, 0, 0, 0
        elif kind == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in attributes:
                height, width = row, max(width, column)
    return total + height * width
