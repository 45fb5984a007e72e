"""Text whose entries are not parted by line ends: a whole list on one line, or a Quizlet set."""

import re
from collections import Counter

from hangman.engine.errors import Message
from hangman.importing.layouts.delimited import split_rows
from hangman.importing.layouts.runs import cut_run, entries_note, without_conjunction
from hangman.importing.layouts.typed import ANY_MARK, Line
from hangman.importing.layouts.weighing import SEPARATOR, without_quoted_cells
from hangman.importing.numbering import without_numbering
from hangman.importing.table import Report, Row, check_length
from hangman.words.entry import LONGEST_ENTRY

_NEXT_NUMBER = re.compile(r"[,;]? (?=\d{1,6}[.)] )")


def split_records(text: str, between: str, separator: str | None) -> list[Line]:
    """The pieces of a text. A line break belongs to a clue, but it parts bare words."""
    lines: list[Line] = []
    for number, piece in _pieces(text, between):
        has_clue = separator in piece if separator else separator is None and ANY_MARK.search(piece)
        parts = [piece] if has_clue else piece.split("\n")
        check_length(len(lines) + len(parts))
        lines.extend((n, part.strip()) for n, part in enumerate(parts, number) if part.strip())
    return lines


def guess_records(text: str, separator: str | None, report: Report) -> list[Line] | None:
    """The records of one line such as "1. perro 2. gato" or "perro,dog;gato,cat"."""
    start = text.strip()[:20_000]
    if not separator and re.match(r"1[.)] .*\s2[.)] ", start[:500]):
        report.notes.append(Message("The line was split into entries at its numbers."))
        return _pieces(_NEXT_NUMBER.sub("\0", text), "\0")
    symbols = Counter(re.findall(r"[;|#@/*~$%&+^\\]+|,", start))
    for between, _ in sorted(symbols.most_common(4), key=lambda symbol: symbol[0] == ","):
        pieces = [piece.strip() for piece in start.split(between) if piece.strip()]
        if len(pieces) < 2 or (separator and between in separator):
            continue
        within = separator or _separator_of(pieces[0])
        inner = ANY_MARK if within is None else re.compile(re.escape(within))
        whole = sum(bool(inner.search(piece)) for piece in pieces)
        if whole > 1 and whole * 2 > len(pieces) and inner.search(pieces[0]):
            report.notes.append(entries_note(between))
            return _mend(_pieces(text, between), inner, between)
    return None


def read_items(text: str, separator: str | None, report: Report) -> list[Row] | None:
    """The entries of one line such as "maple, ice cream". None if it is one row or one phrase."""
    line = text.strip()
    found = separator or _separator_of(without_quoted_cells(line[:100_000]))
    if not found and (ANY_MARK.search(line) or _is_one_phrase(line)):
        return None
    delimiter = found or " "
    asks = not separator and line.endswith(("?", "!")) and len(line) <= LONGEST_ENTRY
    widest_row = 3 if delimiter == "\t" else 2 if separator or delimiter in ";|" else 1
    if line.count(delimiter) < widest_row or (asks and ", " in line):
        return None
    report.notes.append(entries_note(delimiter))
    if delimiter == " ":
        text = re.sub(r"[^\S\n]{2,}|[^\S\n ]", " ", text)
    check_length(line.count(delimiter))
    rows = split_rows(text, delimiter, report)
    if '"' not in line and delimiter + " " in line:
        items = cut_run(line)[1] if delimiter == "," else []
        items = items or without_conjunction([cell.strip() for row in rows for cell in row.cells])
        rows = [Row(row.line, items) for row in rows]
    return [Row(row.line, [cell]) for row in rows for cell in row.cells]


def _separator_of(line: str) -> str | None:
    """The delimiter in a line, or None if it has none or a mark such as a dash comes first."""
    if "\t" in line:
        return "\t"
    if found := SEPARATOR.search(line):
        return found["delimiter"]
    return next((spaced[0] for spaced in ("; ", ", ") if spaced in line), None)


def _is_one_phrase(line: str) -> bool:
    is_list_item = without_numbering([line]) != [line]
    is_whole = len(line.split()) == 1 or is_list_item or line.endswith((".", "?", "!", ")"))
    return len(line) <= LONGEST_ENTRY and is_whole


def _pieces(text: str, between: str) -> list[Line]:
    pieces, line = [], 1
    for piece in text.split(between):
        if piece.strip():
            blank_lines = piece.count("\n", 0, len(piece) - len(piece.lstrip()))
            pieces.append((line + blank_lines, piece.lstrip("\n")))
            check_length(len(pieces))
        line += piece.count("\n") + between.count("\n")
    return pieces


def _mend(pieces: list[Line], inner: re.Pattern[str], between: str) -> list[Line]:
    """Give a piece without a clue back to the clue that it was cut from: "to be; to exist"."""
    records: list[tuple[int, list[str]]] = []
    for line, piece in pieces:
        if inner.search(piece) or not records:
            records.append((line, []))
        records[-1][1].append(piece)
    return [(line, between.join(parts).strip()) for line, parts in records]
