"""CSV and TSV.

Not the csv module: after a stray quote it takes the rest of the file for one cell. Here a quote
opens a cell only if its partner closes one.
"""

import re
from collections import Counter
from collections.abc import Iterator

from hangman.engine.errors import Message
from hangman.importing.limits import MOST_CELLS, TOO_MANY_CELLS, ListError
from hangman.importing.table import TOP_ROWS, Report, Row, check_length, some_of
from hangman.importing.wording import names_columns


def read_delimited(text: str, delimiter: str, report: Report) -> list[Row]:
    """The rows of a text, with the slips of a list typed by hand put right."""
    rows = split_rows(text, delimiter, report)
    if delimiter == "\t":
        _close_gaps(rows, report)
    elif delimiter in (",", ";") and delimiter + " " in text:
        _rejoin_prose(rows, delimiter, report)
    return rows


def split_rows(text: str, delimiter: str, report: Report) -> list[Row]:
    """The rows of a text that are not blank. Quotes are understood beside one character."""
    if max(text.count(delimiter), text.count('"') // 2) > MOST_CELLS:
        raise ListError(TOO_MANY_CELLS)
    quoting = len(delimiter) == 1 and delimiter != '"' and '"' in text
    rows: list[Row] = []
    for row in _quoted_rows(text, delimiter, report) if quoting else _plain_rows(text, delimiter):
        if any(map(str.strip, row.cells)):
            rows.append(row)
            check_length(len(rows))
    return rows


def _plain_rows(text: str, delimiter: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            # The comma of "Dear parents," says what the line is, so the line is kept as typed.
            is_open = line.endswith(",") and line.count(",") == 1
            yield Row(number, line.split(delimiter), typed=line if is_open else "")


def _quoted_rows(text: str, delimiter: str, report: Report) -> Iterator[Row]:
    stop = re.escape(delimiter)
    space = "" if delimiter == " " else r"[ \xa0]*+"
    quoted = re.compile(rf'{space}"([^"]*+(?:""[^"]*+)*+)"{space}(?=[{stop}\n]|\Z)')
    bare = re.compile(rf"[^{stop}\n]*")
    filled_line = re.compile(r"[^\n]+")
    stray: list[int] = []
    joined: list[int] = []
    line, counted, position = 1, 0, 0
    while found := filled_line.search(text, position):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if '"' not in found[0]:
            position = found.end()
            yield Row(line, found[0].split(delimiter))
            continue
        cells, position = _cells_from(text, found.start(), delimiter, quoted, bare)
        if position > found.end():
            joined.append(line)
        elif found[0].count('"') % 2:
            stray.append(line)
        yield Row(line, cells)
    if joined:
        report.notes.append(
            Message(
                "Lines where a quoted cell runs on to the next line: {lines}.",
                lines=some_of(joined),
            )
        )
    if stray:
        report.doubts.append(
            Message("Lines with an unpaired quote, kept as text: {lines}.", lines=some_of(stray))
        )


def _cells_from(
    text: str, position: int, delimiter: str, quoted: re.Pattern[str], bare: re.Pattern[str]
) -> tuple[list[str], int]:
    """The cells of the row that starts at a position, and where it ends."""
    cells = []
    while True:
        found = quoted.match(text, position)
        if found and not _swallows_rows(found[1], delimiter):
            cells.append(found[1].replace('""', '"'))
        elif found := bare.match(text, position):
            cells.append(found[0])
        position = found.end() if found else len(text)
        if not text.startswith(delimiter, position):
            return cells, position
        position += 1


def _swallows_rows(cell: str, delimiter: str) -> bool:
    """Whether two stray quotes happen to pair up around whole rows."""
    if cell.count("\n") < 2:
        return False
    inner = [line for line in cell.split("\n")[1:-1] if line.strip()]
    like_rows = sum(delimiter in line.replace(delimiter + " ", "") for line in inner)
    return like_rows * 2 > len(inner)


def _rejoin_prose(rows: list[Row], delimiter: str, report: Report) -> None:
    """Put "to be, to exist" back into one cell where that makes a row as wide as the others."""
    for _, cells, *_ in rows:
        # In "perro, dog," the last comma is a slip, not a column.
        if len(cells) > 2 and cells[1].startswith(" ") and not cells[-1].strip():
            cells.pop()
    headers = (row.cells for row in rows[:TOP_ROWS] if names_columns(row.cells))
    width = len(next(headers, ())) or _usual_width(rows)
    rejoined = []
    for line, cells, *_ in rows:
        if len(cells) <= width:
            continue
        spaced = [n for n in range(1, len(cells)) if cells[n].startswith(" ") and cells[n].strip()]
        if joins := set(spaced[width - len(cells) :]):
            starts = [n for n in range(len(cells)) if n not in joins]
            ends = [*starts[1:], len(cells)]
            cells[:] = [delimiter.join(cells[a:b]) for a, b in zip(starts, ends, strict=True)]
            rejoined.append(line)
    if rejoined:
        report.notes.append(
            Message(
                "Lines where “{separator}” before a space was kept as text: {lines}.",
                separator=delimiter,
                lines=some_of(rejoined),
            )
        )


def _usual_width(rows: list[Row]) -> int:
    sample = [row.cells for row in rows[:1000] if len(row.cells) > 1 and not row.typed]
    tight = [1 + sum(not cell.startswith(" ") for cell in cells[1:]) for cells in sample]
    mostly_tight = sum(width > 1 for width in tight) * 2 > len(tight)
    if not mostly_tight:
        # Some clues hold a comma, so the narrower rows show the width.
        return sorted(map(len, sample))[len(sample) // 5] if sample else 2
    widths = Counter(tight)
    return max(2, min(widths, key=lambda width: (-widths[width], width), default=2))


def _close_gaps(rows: list[Row], report: Report) -> None:
    """Read "cat→→gato" above "elephant→elefante" as two columns: the tabs only line them up."""
    pairs = []
    for _, cells, *_ in rows:
        places = [place for place, cell in enumerate(cells) if cell.strip()]
        if len(places) > 2:
            return
        if len(places) == 2:
            pairs.append((cells, places[0], places[1]))
    if len({second for _, _, second in pairs}) > 1:
        for cells, first, second in pairs:
            cells[:] = cells[first], cells[second]
        report.notes.append(Message("Several tabs in a row were read as one."))
