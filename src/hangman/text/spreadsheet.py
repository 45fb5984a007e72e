"""Results and saved lists as CSV that Excel opens as it should."""

import csv
import io
from collections.abc import Iterable, Sequence

from hangman import values
from hangman.classroom.assignments import Assignment
from hangman.classroom.markbook import Markbook
from hangman.classroom.participants import Answer
from hangman.classroom.results import PupilResult, Results
from hangman.text import class_results
from hangman.text.translator import Translator
from hangman.values import Mark
from hangman.words.entry import Entry

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads UTF-8 as Windows-1252
_DECIMAL_POINT_LANGUAGES = ("", "en", "ga", "mt", "cy", "zh", "ja", "ko", "he", "hi", "th", "ar")
_DECIMAL_POINT_REGIONS = ("419", "DO", "GT", "HN", "MX", "NI", "PA", "PE", "PR", "SV", "US")


def excel_separator(locale: str) -> str:
    """Where the comma is the decimal mark, as in most of Europe, Excel splits on ";"."""
    lang, _, region = locale.replace("_", "-").partition("-")
    has_point = lang in _DECIMAL_POINT_LANGUAGES or region.upper().startswith(
        _DECIMAL_POINT_REGIONS
    )
    return "," if has_point else ";"


def results_csv(tr: Translator, results: Results, separator: str = ",") -> bytes:
    """A row for each word that a pupil finished, and one for a pupil who has finished none."""
    headings = [tr("Pupil"), tr("Word"), tr("Result"), tr("Misses"), tr("Hints"), tr("Finished")]
    headings += [tr("Mark"), tr("Attempt")]
    rows = [headings]
    for pupil in results.by_name():
        for entry in results.assignment.entries:
            if answer := pupil.answers.get(entry.text):
                rows.append([pupil.name, entry.with_article, *_answer_cells(tr, answer)])
        if not pupil.answers:
            rows.append([pupil.name] + [""] * (len(headings) - 1))
    return as_csv(rows, separator)


def markbook_csv(tr: Translator, book: Markbook, timezone: str | None, separator: str) -> bytes:
    """A row for each pupil. A score is a bare number, since Excel would make a date of 3/10."""
    given = [column.assignment for column in book.columns]
    headings = [tr("Pupil"), *(_heading(tr, each, timezone) for each in given)]
    headings += [tr("Total"), tr("Out of"), tr("Percent")]
    rows = [[*headings, tr("Not handed in"), tr("Late"), tr("Notes")]]
    for row in book.rows:
        firsts, (good, total) = row.firsts, row.score
        due = [first for first, column in zip(firsts, book.columns, strict=True) if column.is_due]
        figures = [first.good if first else "" for first in firsts]
        figures += [good, total, class_results.share(good, total) if total else ""]
        figures += [due.count(None), sum(first.is_late for first in firsts if first)]
        notes = (
            f"{each.title}: {note}"
            for each, cell in zip(given, row.cells, strict=True)
            for note in _notes(tr, cell)
        )
        rows.append([row.name, *map(str, figures), " · ".join(notes)])
    return as_csv(rows, separator)


def as_csv(rows: Iterable[Iterable[str]], separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return (_BYTE_ORDER_MARK + text.getvalue()).encode()


def _answer_cells(tr: Translator, answer: Answer) -> list[str]:
    result = tr("lost") if answer.mark is Mark.LOST else tr("won")
    finished = values.in_utc(answer.finished_at)
    counts = str(answer.misses), str(answer.hints)
    return [result, *counts, finished, answer.mark, answer.attempt or ""]


def _heading(tr: Translator, given: Assignment, timezone: str | None) -> str:
    day = values.today(given.made_at, timezone).isoformat() if given.made_at else ""
    name = f"{given.title} {day}".strip()
    return tr("{name} (out of {total})", name=name, total=len(given.entries))


def _notes(tr: Translator, cell: list[PupilResult]) -> list[str]:
    """What the first finished try's score does not tell."""
    finished = [result for result in cell if result.is_finished]
    notes = [tr("Late")] if finished and finished[0].is_late else []
    notes += [tr("Another try, with {score}", score=result.good) for result in finished[1:]]
    return notes + [tr("Not finished")] * (len(finished) < len(cell))


def _as_text(cell: str) -> str:
    """Defuses a formula, also one that appears when Excel splits on the other separator."""
    for separator in ",;":
        cell = separator.join(
            "'" + part if part.lstrip(' "')[:1] in tuple("=+-@") else part
            for part in cell.split(separator)
        )
    return cell


# A saved list as CSV, which the list reader takes back just as it was.


def list_csv(entries: Sequence[Entry], tr: Translator, separator: str) -> bytes:
    rows = [(tr("Word"), tr("Clue"), tr("Category"), tr("Sentence"))]
    rows += [(_cell(e), e.clue or "", e.category or "", e.sentence or "") for e in entries]
    columns = 4 if any(entry.sentence for entry in entries) else 3
    return as_csv((row[:columns] for row in rows), separator)


def _cell(entry: Entry) -> str:
    """Added answers become alternatives, so that they are read back too."""
    return "; ".join((entry.written or entry.text, *entry.accepted))
