"""Workbooks and Word documents, and a look inside any container before it is opened.

calamine lays a sheet out as a full grid, and a damaged file can make it abort the whole process,
which may be a web server. So this module runs it in a child process, as a program that reads a
workbook on standard input and pickles the answer. A browser has neither, and uses openpyxl.
"""

import datetime
import io
import os
import pickle
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hangman.engine.errors import Message
from hangman.importing import limits
from hangman.importing.limits import ListError
from hangman.importing.options import ListOptions
from hangman.importing.table import (
    LINE_BREAK,
    Kind,
    Report,
    Row,
    Table,
    check_cells,
    check_length,
    some_of,
    tidy,
    tidy_rows,
    whole_number,
)
from hangman.importing.wording import simplified

if TYPE_CHECKING:
    import docx.document
    import docx.table

_DAMAGED = Message("The workbook is damaged or incomplete. Save or download it again.")
_DAMAGED_FILE = Message("The file is damaged or incomplete. Save or download it again.")
_PASSWORD = Message("The file is protected by a password. Save a copy without it.")
_APPLE = Message("The file is from Numbers or Pages. Export it as Excel, CSV or plain text.")
_TOO_LONG = Message("The document is too long. Copy its words and paste them.")
_NO_DOCX = Message("Word documents cannot be opened here. Copy the words and paste them.")
_NO_LIBRARY = Message("This workbook cannot be opened here. Copy its cells and paste them.")

UNZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_LARGEST_XML = 20 * 2**20
_MOST_SECONDS = 60
_MOST_MEMORY = 2**30

# A cell that closes itself is only formatting, and takes no room.
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,7})(\d{1,10})"[^<>/]*+>(?!</)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*+)>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")
_WIDE_SPAN = re.compile(rb"""gridSpan [^<>]{0,20}=["'](?!\d{1,2}["'])""")


def parts_of(data: bytes) -> set[str]:
    """The names in a zip archive, or none for an old Office file. Refuses what holds no list."""
    if not data.startswith(b"PK"):
        if _has_stream(data, "EncryptedPackage"):
            raise ListError(_PASSWORD)
        is_document = _has_stream(data, "WordDocument") or _has_stream(data, "PowerPoint Document")
        if is_document and not _has_stream(data, "Workbook"):
            raise ListError(limits.DOCUMENT)
        return set()
    is_other = b"word/" in data or b"collection.anki" in data
    with _failing_as(_DAMAGED_FILE if is_other else _DAMAGED):
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if any(part.flag_bits & 1 or part.filename == "encrypted-package" for part in parts):
        raise ListError(_PASSWORD)
    if sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED:
        raise ListError(limits.UNPACKS_TOO_LARGE)
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise ListError(limits.ARCHIVE)  # zipfile cannot bound what the other methods unpack
    return {part.filename for part in parts}


def unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    # With a size, zipfile unpacks no more than that, whatever the archive claims.
    with archive.open(name) as part:
        return part.read(archive.getinfo(name).file_size + 1)


def _has_stream(data: bytes, name: str) -> bool:
    return (name + "\0").encode("utf-16-le") in data


@contextmanager
def _failing_as(damaged: Message) -> Iterator[None]:
    """For libraries that name no errors of their own, and let through those of any part."""
    try:
        yield
    except ListError:
        raise
    except Exception as error:
        raise ListError(damaged) from error


# Word documents


def read_docx(data: bytes, options: ListOptions, report: Report) -> Table:
    """The text that copying the document would give, with a tab between a table's cells."""
    try:
        import docx
    except ImportError as error:
        raise ListError(_NO_DOCX) from error
    with _failing_as(_DAMAGED_FILE):
        _check_document(zipfile.ZipFile(io.BytesIO(data)))
        lines = list(_lines(docx.Document(io.BytesIO(data)), options))
    report.notes.append(Message("Read as a Word document: each paragraph or table row is a line."))
    kinds = {number: Kind.HEADER for number, (_, is_header) in enumerate(lines, 1) if is_header}
    return Table(text="\n".join(text for text, _ in lines), kinds=kinds)


def _check_document(archive: zipfile.ZipFile) -> None:
    """python-docx holds all the XML as a tree, and makes a cell for each column that one spans."""
    size = 0
    for name in archive.namelist():
        if b"<" in (part := unpack(archive, name))[:4]:
            if (size := size + len(part)) > _LARGEST_XML:
                raise ListError(_TOO_LONG)
            if _WIDE_SPAN.search(part):
                raise ListError(limits.TOO_MANY_CELLS)
            # Each row of a table is a line, and so is each paragraph in a text with none.
            check_length(part.count(b"</w:tr>") or part.count(b"</w:p>"))


def _lines(document: "docx.document.Document", options: ListOptions) -> Iterator[tuple[str, bool]]:
    """Each line's text, and whether it is the header of a table."""
    import docx.table

    # Asking each paragraph for its style searches all the styles every time.
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    for block in document.iter_inner_content():
        if isinstance(block, docx.table.Table):
            yield from _table_lines(block)
            continue
        style = styles.get(block.paragraph_format.element.style, "")
        is_heading = style.startswith(("heading", "title", "subtitle"))
        has_bullet = style.startswith("list") and not options.keep_numbering
        mark = "# " if is_heading else "• " if has_bullet else ""
        yield from ((text.strip() and mark + text, False) for text in block.text.split("\n"))


def _table_lines(table: "docx.table.Table") -> Iterator[tuple[str, bool]]:
    # A cell that spans several columns comes once for each of them.
    rows = [[cell for cell, _ in groupby(row.cells)] for row in table.rows]
    if len(rows) == 1 and any("\n" in cell.text for cell in rows[0]):
        # Such a table only sets lists side by side.
        yield from ((text, False) for cell in rows[0] for text in cell.text.split("\n"))
        return
    has_header = len(rows) > 1 and all(map(_is_bold, rows[0])) and not all(map(_is_bold, rows[1]))
    for place, cells in enumerate(rows):
        text = "\t".join(cell.text.replace("\t", " ").replace("\n", LINE_BREAK) for cell in cells)
        yield text, has_header and place == 0 and len(cells) > 1


def _is_bold(cell: "docx.table._Cell") -> bool:
    return all(run.bold for each in cell.paragraphs for run in each.runs if run.text.strip())


# Workbooks


class _Sheet(NamedTuple):
    name: str
    is_hidden: bool
    grid: list[list[str]]
    respelled_lines: list[int]
    """Where a date, a time or a truth value was turned into text."""


def read_workbook(
    data: bytes, options: ListOptions, report: Report
) -> tuple[list[Table], list[str]]:
    """The sheet asked for, or else all that hold anything. Hidden ones are the last resort."""
    if data.startswith(b"PK"):
        check_workbook(data)
    if sys.platform != "emscripten" and find_spec("python_calamine"):
        sheets = _ask_child(data)
    elif b"xl/workbook.xml" in data and find_spec("openpyxl"):
        with _failing_as(_DAMAGED):
            sheets = _within_limits(_read_with_openpyxl(data))
    else:
        raise ListError(_NO_LIBRARY)
    names = [sheet.name for sheet in sheets]
    if options.sheet is None or options.sheet == "":
        filled = [sheet for sheet in sheets if any(map(any, sheet.grid))]
        chosen = [sheet for sheet in filled if not sheet.is_hidden] or filled
    else:
        chosen = [sheets[_place_of(options.sheet, names)]]
    if lines := some_of([line for sheet in chosen for line in sheet.respelled_lines]):
        said = Message(
            "Lines where a date, time or TRUE/FALSE was turned into text: {lines}.", lines=lines
        )
        report.notes.append(said)
    return [_table(sheet, options) for sheet in chosen], names


def check_workbook(data: bytes) -> None:
    """Refuse an archive that is no workbook, or whose sheets would be too large to lay out."""
    with _failing_as(_DAMAGED), zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if any(name.lower().startswith("xl") for name in names):
            sizes = [_xlsx_size(unpack(archive, name)) for name in names if "worksheets" in name]
        elif "content.xml" in names and b"spreadsheet" in unpack(archive, "mimetype"):
            sizes = list(_ods_sizes(unpack(archive, "content.xml")))
        elif "content.xml" in names or "ppt/presentation.xml" in names:
            raise ListError(limits.DOCUMENT)
        else:
            raise ListError(_APPLE if "Index/Document.iwa" in names else limits.ARCHIVE)
    check_cells(sum(cells for cells, _ in sizes))
    # A longer sheet may be hidden, or not be the one asked for.
    check_length(min((rows for _, rows in sizes if rows), default=0))


def _xlsx_size(xml: bytes) -> tuple[int, int]:
    """A sheet's cells from A1 to its last value, and its rows that hold a value."""
    height, columns, rows = 0, set(), set()
    for cell in _XLSX_CELL.finditer(xml):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
        if not xml.startswith(b"<f", cell.end()):  # a formula may give nothing
            rows.add(cell[2])
    width = 0
    for letter in max(columns, key=lambda letters: (len(letters), letters), default=b""):
        width = width * 26 + letter - ord("A") + 1
    return height * width, len(rows)


def _ods_sizes(xml: bytes) -> Iterator[tuple[int, int]]:
    """The same for each sheet of an ods file, where one tag may stand for many rows or cells."""
    height = width = rows = row = above = column = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeat = _ODS_REPEAT.search(attributes) if b"repeated" in attributes else None
        count = int(repeat[1]) if repeat else 1
        if kind == b"table":
            yield height * width, rows
            height = width = rows = row = 0
        elif kind == b"table-row":
            above, row, column = row, row + count, 0
        else:
            column += count
            if b"value" in attributes:
                rows += row - above if row > height and b"formula" not in attributes else 0
                height, width = row, max(width, column)
    yield height * width, rows


def _table(sheet: _Sheet, options: ListOptions) -> Table:
    rows = tidy_rows(Row(line, cells) for line, cells in enumerate(sheet.grid, 1))
    if options.separator and rows and len(rows[0].cells) == 1:
        # Each cell holds a whole line, as when a CSV file is opened in another locale.
        return Table(text="\n".join("".join(cells) for cells in sheet.grid), sheet=sheet.name)
    return Table(rows, sheet=sheet.name)


def _place_of(choice: str | int, names: list[str]) -> int:
    # A name comes first: sheets are often called "2025" or "3".
    for spell in (tidy, simplified) if isinstance(choice, str) else ():
        if (name := spell(str(choice))) and name in (known := list(map(spell, names))):
            return known.index(name)
    number = whole_number(choice)
    if number is not None and 1 <= number <= len(names):
        return number - 1
    raise ListError(
        Message(
            "There is no sheet “{sheet}”. The sheets are: {known}.",
            sheet=tidy(str(choice)),
            known=some_of(names),
        )
    )


def _ask_child(data: bytes) -> list[_Sheet]:
    import subprocess

    # -P keeps a "hangman.py" in the current folder from standing in for this package.
    command = [sys.executable, "-P", "-m", __name__]
    paths = [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH", "")]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    try:
        child = subprocess.run(
            command, input=data, env=env, capture_output=True, timeout=_MOST_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        too_slow = Message("The workbook takes too long to read. Save the sheet as CSV.")
        raise ListError(too_slow) from error
    except OSError as error:
        raise ListError(_NO_LIBRARY) from error
    if re.search(rb"memory allocation|MemoryError|limit exceeded", child.stderr):
        raise ListError(limits.TOO_MANY_CELLS)
    if b"PasswordError" in child.stderr:
        raise ListError(_PASSWORD)
    if child.returncode:
        raise ListError(_NO_LIBRARY if b"ImportError" in child.stderr else _DAMAGED)
    answer = pickle.loads(child.stdout)
    if isinstance(answer, Message):
        raise ListError(answer)
    return [_Sheet(*fields) for fields in answer]


def _read_with_calamine(data: bytes) -> Iterator[_Sheet]:
    import python_calamine as calamine

    workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    for facts in workbook.sheets_metadata:
        if facts.typ == calamine.SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(facts.name)
            last_row, last_column = sheet.end or (0, 0)
            check_cells((last_row + 1) * (last_column + 1))
            merged = [(*start, end[0]) for start, end in sheet.merged_cell_ranges or ()]
            is_hidden = facts.visible != calamine.SheetVisibleEnum.Visible
            yield _sheet(facts.name, is_hidden, sheet.to_python(skip_empty_area=False), merged)


def _read_with_openpyxl(data: bytes) -> Iterator[_Sheet]:
    """Slower, and only for xlsx, but pure Python."""
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), data_only=True).worksheets:
        check_cells(sheet.max_row * sheet.max_column)
        ranges = sheet.merged_cells.ranges
        merged = [(each.min_row - 1, each.min_col - 1, each.max_row - 1) for each in ranges]
        yield _sheet(sheet.title, sheet.sheet_state != "visible", list(sheet.values), merged)


def _within_limits(sheets: Iterable[_Sheet]) -> list[_Sheet]:
    kept: list[_Sheet] = []
    cells = characters = 0
    for sheet in sheets:
        kept.append(sheet)
        if len(kept) > limits.MOST_SHEETS:
            raise ListError(Message("The workbook has too many sheets: the limit is 200."))
        check_cells(cells := cells + sum(map(len, sheet.grid)))
        characters += sum(sum(map(len, row)) for row in sheet.grid)
        if characters > limits.LARGEST_UNPACKED:
            raise ListError(limits.UNPACKS_TOO_LARGE)
    return kept


def _sheet(
    name: str,
    is_hidden: bool,
    values: Sequence[Sequence[object]],
    merged: list[tuple[int, int, int]],
) -> _Sheet:
    grid = [[cell if isinstance(cell, str) else _shown(cell) for cell in row] for row in values]
    # A category merged down several rows belongs to each of them.
    for top, left, bottom in merged:
        if top < len(grid) and left < len(grid[top]):
            for row in filter(any, grid[top + 1 : bottom + 1]):
                row[left] = row[left] or grid[top][left]
    plain = (str, int, float, type(None))
    lines = [n for n, row in enumerate(values, 1) if not all(type(cell) in plain for cell in row)]
    return _Sheet(tidy(name), is_hidden, grid, lines)


def _shown(value: object) -> str:
    """A cell much as a spreadsheet shows it: 1984, not 1984.0."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return "" if value is None else str(value)


def main() -> None:
    # A second guard, on systems that have it, for a size that the container did not reveal.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        sheets = _within_limits(_read_with_calamine(sys.stdin.buffer.read()))
        pickle.dump(list(map(tuple, sheets)), sys.stdout.buffer)
    except ListError as error:
        pickle.dump(error.message, sys.stdout.buffer)


if __name__ == "__main__":
    main()
