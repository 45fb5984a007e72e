"""Text becomes a table: find what parts its rows, and what parts their cells."""

from hangman.importing.layouts import records, runs, typed
from hangman.importing.layouts.delimited import read_delimited, split_rows
from hangman.importing.layouts.weighing import Shape, best_layout
from hangman.importing.options import NEVER, ListOptions, separator_named
from hangman.importing.table import Report, Row, Table, Text, tidy_rows
from hangman.importing.wording import names_columns


def split_text(text: Text, lang: str, options: ListOptions, report: Report) -> Table:
    separator = separator_named(options.separator)
    if text.unformat and (known := separator or text.separator):
        rows = split_rows(text.content, known, report)  # a program wrote it, without slips
    else:
        rows = _rows(
            text.content, text.separator if separator is None else separator, lang, options, report
        )
    if text.unformat:
        for row in rows:
            row.cells[:] = text.unformat(row.cells)
    return Table(
        tidy_rows(rows), text.headings, text.header_lines, category=text.category, sheet=text.sheet
    )


def _rows(
    text: str, separator: str | None, lang: str, options: ListOptions, report: Report
) -> list[Row]:
    between = separator_named(options.row_separator)
    if between:
        lines = records.split_records(text, between, separator)
        return _read_records(lines, separator, lang, options, report)
    if between is None and separator != NEVER and "\n" not in text.strip():
        if found := records.guess_records(text, separator, report):
            return _read_records(found, separator, lang, options, report)
        may_be_words = options.word_column is None and not _is_header(text, separator)
        if may_be_words and (rows := records.read_items(text, separator, report)):
            return rows
    if separator is None:
        return _guess_rows(text, lang, options, report)
    if typed.is_mark(separator):
        return typed.read_lines(
            typed.numbered_lines(text), typed.only_mark(separator), options, report
        )
    return read_delimited(text, separator, report)


def _guess_rows(text: str, lang: str, options: ListOptions, report: Report) -> list[Row]:
    if runs.BEFORE_A_NUMBER.search(text, 0, 10_000):
        lines = typed.numbered_lines(text)
        if runs.are_numbered_columns(lines):
            report.notes.append(typed.separator_note("\t" if "\t" in text else " "))
            return [Row(n, runs.BEFORE_A_NUMBER.split(line.strip())) for n, line in lines]
    layout = best_layout(text, lang, may_run=options.word_column is None)
    match layout.shape:
        case Shape.DELIMITED:
            report.notes.append(typed.separator_note(layout.delimiter))
            return read_delimited(text, layout.delimiter, report)
        case Shape.RUNS:
            return runs.read_runs(typed.numbered_lines(text), report)
        case Shape.TYPED:
            return typed.read_lines(typed.numbered_lines(text), layout.marks, options, report)


def _read_records(
    lines: list[typed.Line], separator: str | None, lang: str, options: ListOptions, report: Report
) -> list[Row]:
    if separator is not None:
        return typed.read_lines(lines, typed.only_mark(separator), options, report)
    flat = "\n".join(line.replace("\n", " ") for _, line in lines[:200])
    layout = best_layout(flat, lang, may_run=False)
    marks = typed.only_mark(layout.delimiter) if layout.delimiter else layout.marks
    return typed.read_lines(lines, marks, options, report)


def _is_header(line: str, separator: str | None) -> bool:
    return any(names_columns(line[:500].split(each)) for each in separator or "\t;,|")
