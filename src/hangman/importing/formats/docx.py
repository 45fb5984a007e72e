"""Word documents, as the text that copying them would give: a tab between a table's cells."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from hangman.engine.errors import Message
from hangman.importing.formats.archive import DAMAGED_FILE, unpack
from hangman.importing.limits import TOO_MANY_CELLS, ListError
from hangman.importing.options import ListOptions
from hangman.importing.table import Report, Text, check_length

if TYPE_CHECKING:
    from docx.document import Document
    from docx.table import Table, _Cell

_LARGEST_XML = 20 * 2**20
_TOO_LONG = Message("The document is too long. Copy its words and paste them.")
_NO_LIBRARY = Message("Word documents cannot be opened here. Copy the words and paste them.")
_WIDE_SPAN = re.compile(rb"""gridSpan [^<>]{0,20}=["'](?!\d{1,2}["'])""")

_Line = tuple[str, bool]
"""A line's text, and whether it is the header of a table."""


def read_docx(data: bytes, options: ListOptions, report: Report) -> Text:
    try:
        import docx
    except ImportError as error:
        raise ListError(_NO_LIBRARY) from error
    lines: list[_Line] = []
    try:
        document = docx.Document(_checked(data))
        for line in _lines(document, bullet="" if options.keep_numbering else "• "):
            lines.append(line)
            check_length(len(lines))
    except ListError:
        raise
    except Exception as error:  # python-docx names no errors, and lets through any of its parts'
        raise ListError(DAMAGED_FILE) from error
    report.notes.append(Message("Read as a Word document: each paragraph or table row is a line."))
    headers = frozenset(number for number, (_, is_header) in enumerate(lines, 1) if is_header)
    return Text("\n".join(text for text, _ in lines), header_lines=headers)


def _checked(data: bytes) -> io.BytesIO:
    """python-docx holds all the XML as a tree, and makes a cell for each column that one spans."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = 0
        for name in archive.namelist():
            if b"<" in (part := unpack(archive, name))[:4]:
                if (size := size + len(part)) > _LARGEST_XML:
                    raise ListError(_TOO_LONG)
                if _WIDE_SPAN.search(part):
                    raise ListError(TOO_MANY_CELLS)
    return io.BytesIO(data)


def _lines(document: "Document", bullet: str) -> Iterator[_Line]:
    from docx.table import Table

    # Asking each paragraph for its style searches all the styles every time.
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            yield from _table_lines(block)
            continue
        style = styles.get(block.paragraph_format.element.style, "")
        is_heading = style.startswith(("heading", "title", "subtitle"))
        mark = "# " if is_heading else bullet if style.startswith("list") else ""
        yield from ((text.strip() and mark + text, False) for text in block.text.split("\n"))


def _table_lines(table: "Table") -> Iterator[_Line]:
    # A cell that spans several columns comes once for each of them.
    rows = [[cell for cell, _ in groupby(row.cells)] for row in table.rows]
    if len(rows) == 1 and any("\n" in cell.text for cell in rows[0]):
        # Such a table only sets lists side by side.
        yield from ((text, False) for cell in rows[0] for text in cell.text.split("\n"))
        return
    has_header = len(rows) > 1 and all(map(_is_bold, rows[0])) and not all(map(_is_bold, rows[1]))
    for place, cells in enumerate(rows):
        text = "\t".join(" ".join(cell.text.split()) for cell in cells)
        yield text, has_header and place == 0 and len(cells) > 1


def _is_bold(cell: "_Cell") -> bool:
    return all(run.bold for each in cell.paragraphs for run in each.runs if run.text.strip())
