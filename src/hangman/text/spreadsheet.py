"""A class's results as CSV that Excel opens as it should."""

import csv
import io

from hangman.play.class_results import Results
from hangman.text.translator import Translator

_BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads UTF-8 as Windows-1252
_DECIMAL_POINT_REGIONS = ("419", "DO", "GT", "HN", "MX", "NI", "PA", "PE", "PR", "SV", "US")


def excel_separator(locale: str) -> str:
    """Where the comma is the decimal mark, as in most of the Spanish world, Excel splits on ";"."""
    lang, _, region = locale.replace("_", "-").partition("-")
    return ";" if lang == "es" and not region.upper().startswith(_DECIMAL_POINT_REGIONS) else ","


def results_csv(tr: Translator, results: Results, separator: str = ",") -> bytes:
    """A row for each word that a pupil finished, and one for a pupil who has finished none."""
    rows = [[tr("Pupil"), tr("Word"), tr("Result"), tr("Misses")]]
    for pupil in results.pupils:
        for word, attempt in pupil.attempts.items():
            verdict = tr("won") if attempt.status == "won" else tr("lost")
            rows.append([pupil.nickname, word, verdict, str(attempt.misses)])
        if not pupil.attempts:
            rows.append([pupil.nickname, "", "", ""])
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return (_BYTE_ORDER_MARK + text.getvalue()).encode()


def _as_text(cell: str) -> str:
    """Defuses a formula, also one that appears when Excel splits on the other separator."""
    for separator in ",;":
        cell = separator.join(
            "'" + part if part.lstrip(' "')[:1] in tuple("=+-@") else part
            for part in cell.split(separator)
        )
    return cell
