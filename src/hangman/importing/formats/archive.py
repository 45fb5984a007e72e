"""Look inside a zip or OLE container before it is opened: what it is, and how large it would be."""

import io
import re
import zipfile
import zlib
from enum import Enum, auto

from hangman.engine.errors import Message
from hangman.importing.formats.signatures import ARCHIVE, DOCUMENT
from hangman.importing.limits import (
    LARGEST_UNPACKED,
    MOST_CELLS,
    TOO_MANY_CELLS,
    UNPACKS_TOO_LARGE,
    ListError,
)

DAMAGED = Message("The workbook is damaged or incomplete. Save or download it again.")
DAMAGED_FILE = Message("The file is damaged or incomplete. Save or download it again.")
PASSWORD = Message("The file is protected by a password. Save a copy without it.")
_APPLE = Message("The file is from Numbers or Pages. Export it as Excel, CSV or plain text.")

ANKI_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
WORD_BODY = "word/document.xml"
UNZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

# A cell that closes itself is only formatting, and takes no room.
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,7})(\d{1,10})"[^<>/]*+>(?!</)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*+)>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")


class Container(Enum):
    WORKBOOK = auto()
    WORD = auto()
    ANKI = auto()


def container_of(data: bytes) -> Container:
    """Refuses any other container, and one that would unpack to more than the limits."""
    if data.startswith(b"PK"):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return _zip_container(archive)
        except UNZIP_ERRORS as error:
            is_other = b"word/" in data or b"collection.anki" in data
            raise ListError(DAMAGED_FILE if is_other else DAMAGED) from error
    if _has_stream(data, "EncryptedPackage"):
        raise ListError(PASSWORD)
    is_document = _has_stream(data, "WordDocument") or _has_stream(data, "PowerPoint Document")
    if is_document and not _has_stream(data, "Workbook"):
        raise ListError(DOCUMENT)
    return Container.WORKBOOK


def unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    # With a size, zipfile unpacks no more than that, whatever the archive claims.
    with archive.open(name) as part:
        return part.read(archive.getinfo(name).file_size + 1)


def _has_stream(data: bytes, name: str) -> bool:
    return (name + "\0").encode("utf-16-le") in data


def _zip_container(archive: zipfile.ZipFile) -> Container:
    parts = archive.infolist()
    names = {part.filename for part in parts}
    if any(part.flag_bits & 1 for part in parts):
        raise ListError(PASSWORD)
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise ListError(UNPACKS_TOO_LARGE)
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise ListError(ARCHIVE)  # zipfile cannot bound what the other methods unpack
    if WORD_BODY in names:
        return Container.WORD
    if names.intersection(ANKI_COLLECTIONS):
        return Container.ANKI
    if _workbook_cells(archive, names) > MOST_CELLS:
        raise ListError(TOO_MANY_CELLS)
    return Container.WORKBOOK


def _workbook_cells(archive: zipfile.ZipFile, names: set[str]) -> int:
    if "mimetype" in names and names & {"content.xml", "encrypted-package"}:
        if b"spreadsheet" not in unpack(archive, "mimetype"):
            raise ListError(DOCUMENT)
        if "encrypted-package" in names:
            raise ListError(PASSWORD)
        return _ods_cells(unpack(archive, "content.xml"))
    if any(name.lower().startswith("xl") for name in names):
        return sum(_xlsx_cells(unpack(archive, name)) for name in names if "worksheets" in name)
    if "Index/Document.iwa" in names:
        raise ListError(_APPLE)
    raise ListError(DOCUMENT if "ppt/presentation.xml" in names else ARCHIVE)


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
