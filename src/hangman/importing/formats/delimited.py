"""CSV and TSV.

Not the csv module: after a stray quote it takes the rest of the file for one cell. Here a quote
opens a cell only if its partner closes one.
"""

import re
from itertools import pairwise

from hangman.engine.errors import Message
from hangman.importing.table import TOP_ROWS, Report, Row, check_cells, check_length, share, some_of
from hangman.importing.wording import names_columns

_FILLED_LINE = re.compile(r"[^\n]+")


def split_rows(text: str, delimiter: str, report: Report) -> list[Row]:
    """The rows of a text that are not blank. Quotes are understood beside one character."""
    check_cells(max(text.count(delimiter), text.count('"') // 2))
    rows, stray = [], []
    number, start, end = 1, 0, 0
    while found := _FILLED_LINE.search(text, end):
        number += text.count("\n", start, found.start())
        line, start, end = found[0], found.start(), found.end()
        # Commas may be those of a sentence, as in "Dear parents,", so the line is kept as typed.
        is_typed = delimiter == "," and (", " in line or line.find(",") == len(line) - 1)
        row = Row(number, line.split(delimiter), typed=line if is_typed else "")
        if '"' in line and len(delimiter) == 1 and delimiter != '"':
            cells, end = _quoted_cells(text, start, delimiter)
            row = Row(number, cells)
            if end == found.end() and line.count('"') % 2:
                stray.append(number)
        if any(map(str.strip, row.cells)):
            rows.append(row)
            check_length(len(rows))
    if lines := some_of(stray):
        said = Message("Lines with an unpaired quote, kept as text: {lines}.", lines=lines)
        report.doubts.append(said)
    return rows


def _quoted_cells(text: str, position: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that starts at a position, and where it ends."""
    stop, space = re.escape(delimiter), "" if delimiter == " " else r"[ \xa0]*+"
    quoted = re.compile(rf'{space}"([^"]*+(?:""[^"]*+)*+)"{space}(?=[{stop}\n]|\Z)')
    bare = re.compile(rf"[^{stop}\n]*")
    cells = []
    while found := quoted.match(text, position) or bare.match(text, position):
        if found.re is quoted and _swallows_rows(found[1], delimiter):
            found = bare.match(text, position) or found
        cells.append(found[1].replace('""', '"') if found.re is quoted else found[0])
        position = found.end() + 1
        if not text.startswith(delimiter, found.end()):
            break
    return cells, position - 1


def _swallows_rows(cell: str, delimiter: str) -> bool:
    """Whether two stray quotes happen to pair up around whole rows."""
    inner = filter(str.strip, cell.split("\n")[1:-1])
    return "\n" in cell and share(delimiter in x.replace(delimiter + " ", "") for x in inner) > 0.5


def read_delimited(text: str, delimiter: str, report: Report) -> list[Row]:
    """The rows of a text, with the slips of a list typed by hand put right."""
    rows = split_rows(text, delimiter, report)
    if delimiter == "\t":
        _close_gaps(rows)
    if delimiter in (",", ";") and delimiter + " " in text:
        width = _usual_width([row.cells for row in rows[:1000]])
        if lines := some_of([row.line for row in rows if _rejoin(row.cells, delimiter, width)]):
            said = Message(
                "Lines where “{separator}” before a space was kept as text: {lines}.",
                separator=delimiter,
                lines=lines,
            )
            report.notes.append(said)
    return rows


def _usual_width(rows: list[list[str]]) -> int:
    """That of the header. Failing that, some clues hold a comma, so the narrower rows show it."""
    if header := next(filter(names_columns, rows[:TOP_ROWS]), None):
        return len(header)
    filled = [[cell for cell in cells if cell.strip()] for cells in rows]
    tight = [1 + sum(not cell.startswith(" ") for cell in cells[1:]) for cells in rows]
    is_tight = share(n > 1 for n, cells in zip(tight, rows, strict=True) if cells[1:]) > 1 / 2
    widths = sorted(n for n in (tight if is_tight else map(len, filled)) if n > 1)
    return widths[len(widths) // 5] if widths else 2


def _rejoin(cells: list[str], delimiter: str, width: int) -> bool:
    """Put "to be, to exist" back into one cell where that makes a row as wide as the others."""
    if len(cells) > 2 and cells[1].startswith(" ") and not cells[-1].strip():
        cells.pop()  # in "perro, dog," the last comma is a slip, not a column
    spaced = [n for n in range(1, len(cells)) if cells[n].startswith(" ") and cells[n].strip()]
    if joins := set(spaced[width - len(cells) :] if len(cells) > width else ()):
        edges = [n for n in range(len(cells) + 1) if n not in joins]
        cells[:] = [delimiter.join(cells[start:end]) for start, end in pairwise(edges)]
    return bool(joins)


def _close_gaps(rows: list[Row]) -> None:
    """Read "cat→→gato" above "elephant→elefante" as two columns: the tabs only line them up."""
    places = [[n for n, cell in enumerate(row.cells) if cell.strip()] for row in rows]
    if any(each[2:] for each in places) or len({each[1] for each in places if each[1:]}) < 2:
        return
    for row, filled in zip(rows, places, strict=True):
        if len(filled) == 2:
            row.cells[:] = [row.cells[n] for n in filled]
