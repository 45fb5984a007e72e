"""Entries that line ends do not part: a Quizlet set, or numbered items that share their lines."""

import re
from collections import Counter

from hangman.engine.errors import Message
from hangman.importing.layouts.runs import entries_note
from hangman.importing.layouts.typed import ANY_MARK, Line, first_delimiter, numbered_lines
from hangman.importing.numbering import count_on, leading_number
from hangman.importing.options import NEVER, ListOptions, separator_named
from hangman.importing.table import Report, check_length, share

_BEFORE_A_NUMBER = re.compile(r"[,;]?(?<=\S)[^\S\n]++(?=\d{1,6}[.)](?!\d)[^\S\n]*+\S)")


def find_records(
    text: str, separator: str | None, options: ListOptions, report: Report
) -> list[Line]:
    """The text of each entry, or nothing if the entries are simply the lines."""
    if between := separator_named(options.row_separator):
        return _split_as_asked(text, between, separator)
    if between == NEVER or separator == NEVER:
        return []
    if not separator and options.word_column is None and (items := _numbered_items(text)):
        report.notes.append(Message("The line was split into entries at its numbers."))
        return items
    return [] if "\n" in text.strip() else _split_at_symbol(text, separator, report)


def _split_as_asked(text: str, between: str, separator: str | None) -> list[Line]:
    """A line break belongs to a clue, but it parts bare words."""
    lines: list[Line] = []
    number = 1
    for piece in text.split(between):
        has_clue = separator in piece if separator else separator is None and ANY_MARK.search(piece)
        parts = numbered_lines(piece, number)
        lines += [(parts[0][0], piece.strip())] if has_clue and parts else parts
        check_length(len(lines))
        number += piece.count("\n") + between.count("\n")
    return [(number, line.strip()) for number, line in lines]


def _numbered_items(text: str) -> list[Line]:
    """The items of "1. perro 2. gato", or of columns such as "1. because    6. which", in order."""
    if not _BEFORE_A_NUMBER.search(text, 0, 10_000):
        return []
    lines = [(n, line.strip()) for n, line in numbered_lines(text)]
    body = [(n, line) for n, line in lines if leading_number(line)]
    items = [(n, item) for n, line in body for item in _BEFORE_A_NUMBER.split(line)]
    check_length(len(items))
    is_one_line = len(lines) == 1 and len(items) > 1 and leading_number(items[1][1]) == 2
    if len(items) == len(body) or not (is_one_line or count_on(item for _, item in items)):
        return []
    if not is_one_line:
        items.sort(key=lambda item: leading_number(item[1]) or 0)
    below = [(n, line) for n, line in lines if n > body[0][0] and not leading_number(line)]
    return lines[: lines.index(body[0])] + items + below


def _split_at_symbol(text: str, separator: str | None, report: Report) -> list[Line]:
    """The records of one line such as "perro,dog;gato,cat"."""
    start = text.strip()[:20_000]
    symbols = Counter(re.findall(r"[;|#@/*~$%&+^\\]+|,", start))
    for between, _ in sorted(symbols.most_common(4), key=lambda symbol: symbol[0] == ","):
        pieces = [piece.strip() for piece in start.split(between) if piece.strip()]
        if len(pieces) < 2 or (separator and between in separator):
            continue
        within = separator or first_delimiter(pieces[0])
        inner = re.compile(re.escape(within)) if within else ANY_MARK
        if inner.search(pieces[0]) and share(map(inner.search, pieces)) > 1 / 2:
            report.notes.append(entries_note(between))
            return _records_of(numbered_lines(text)[0], between, inner)
    return []


def _records_of(line: Line, between: str, inner: re.Pattern[str]) -> list[Line]:
    """A piece without a clue goes back to the clue that it was cut from: "to be; to exist"."""
    records: list[list[str]] = []
    for piece in filter(str.strip, line[1].split(between)):
        if inner.search(piece) or not records:
            records.append([])
            check_length(len(records))
        records[-1].append(piece)
    return [(line[0], between.join(pieces).strip()) for pieces in records]
