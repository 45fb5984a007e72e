"""Cut a text's first lines in every way that lists are laid out, and weigh each whole reading."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from hangman.importing import language
from hangman.importing.annotations import is_grammar_note
from hangman.importing.layouts import runs, typed
from hangman.importing.numbering import without_numbering
from hangman.importing.prose import find_letter_frame
from hangman.importing.table import TOP_ROWS, Row, share
from hangman.importing.wording import is_sentence, is_title, names_columns


class Layout(NamedTuple):
    """A table with a delimiter, runs of words, or else typed lines with marks such as dashes."""

    delimiter: str = ""
    is_runs: bool = False
    marks: typed.Marks | None = None


_Cut = Callable[[str], list[str]]


def best_layout(text: str, lang: str, separator: str | None, may_run: bool) -> Layout:
    """The layout of the separator, if one is given. Otherwise the earlier layout wins a tie."""
    if separator is not None:
        # Clues hold these too, so only the first one in a line counts.
        is_mark = separator != "\t" and separator.strip() in ("", "-", "–", "—", ":", "=", "(")
        return Layout(marks=typed.only_mark(separator)) if is_mark else Layout(separator)
    top = [line[:500] for line in text.lstrip()[:20_000].split("\n") if line.strip()]
    sample = _sample(text)

    def weight(layout: Layout, cut: _Cut, commonness: float) -> float:
        rows = list(map(cut, sample))
        words = (typed.hide_brackets(next(filter(str.strip, cells), "")) for cells in rows)
        reveals_header = _has_header(top, layout.delimiter or "\t")
        parted = share(len(cells) > 1 for cells in rows)
        separators_left = share(typed.SEPARATOR.search(word.strip()) for word in words)
        return 2 * reveals_header + parted - separators_left - commonness

    return max(_layouts(sample, lang, may_run), key=lambda each: weight(*each))[0]


def _layouts(sample: list[str], lang: str, may_run: bool) -> Iterator[tuple[Layout, _Cut, float]]:
    """Each with its way to cut a line, and how common its separator is in lists of other kinds."""
    marks = typed.marks_in_use(sample)
    if "\t" in marks:
        yield Layout("\t"), lambda line: line.split("\t"), -0.05
    yield Layout(), partial(_cut_typed, marks), 0
    for delimiter in typed.TIGHT:
        yield Layout(delimiter), partial(_cut_tight, delimiter), 2 / 3
    yield Layout(";"), partial(_cut_spaced, ";"), 0.49
    yield Layout(","), partial(_cut_spaced, ","), 0.74
    if may_run and runs.are_runs(sample):
        yield Layout(is_runs=True), lambda line: runs.cut_run(line)[1] or [line], -0.5
    # Two spaces alone may be a slip of the thumb.
    if len(sample) > 1 and share("   " in line for line in sample) >= 1 / 2:
        yield Layout(marks=typed.WIDE_SPACES), partial(_cut_typed, typed.WIDE_SPACES), 0.6
    if not marks and _brackets_hold_clues(sample, lang):
        yield Layout(marks=typed.BRACKET), partial(_cut_typed, typed.BRACKET), 0.5


def _sample(text: str) -> list[str]:
    """The first lines, without what would mislead: quoted cells, numbering, titles and prose."""
    lines = typed.numbered_lines(typed.hide_quoted_cells(text.lstrip()))[:200]
    rows = [Row(number, [line.strip()[:500]]) for number, line in lines]
    frame = find_letter_frame(rows)
    body = [row.cells[0] for place, row in enumerate(rows) if place not in frame]
    untitled = [line for line in body if not is_title(line) or "\t" in line or line.count(",") > 1]
    listed = [line for line in untitled if not _is_prose(line)]
    if not frame and len(listed) * 2 <= len(untitled):
        listed = untitled  # the sentences are the list
    return without_numbering(listed or [line for line in body if not _is_prose(line)] or body)


def _is_prose(line: str) -> bool:
    return is_sentence(line) and not typed.SEPARATOR.search(line) and line.count(",") < 2


def _has_header(top: list[str], delimiter: str) -> bool:
    for place, line in enumerate(top[:TOP_ROWS]):
        below = top[place + 1 : place + 6]
        if delimiter in line and names_columns(line.split(delimiter)):
            return not below or any(delimiter in other for other in below)
    return False


def _cut_typed(marks: typed.Marks, line: str) -> list[str]:
    return typed.cut(line, marks)[1]


def _cut_tight(delimiter: str, line: str) -> list[str]:
    is_tight = re.search(typed.TIGHT[delimiter], typed.hide_brackets(line))
    return line.split(delimiter) if is_tight else [line]


def _cut_spaced(delimiter: str, line: str) -> list[str]:
    """A comma is only a pause in "Hola, ¿qué tal?" or in a proverb, and a note in "alto, -a"."""
    before, found, after = typed.hide_brackets(line).partition(delimiter)
    asks = after.endswith(("?", "!")) and not before.endswith(("?", "!"))
    pauses = asks or (len(before.split()) > 2 and not before.endswith(("?", "!", ".")))
    is_text = pauses or after.startswith((" -", " ¨")) or (before[-1:] + after[:1]).isdigit()
    return [before, after] if found and not (delimiter == "," and is_text) else [line]


def _brackets_hold_clues(sample: list[str], lang: str) -> bool:
    """True of "perro (dog)", but not of "perro (m)" or of a pronunciation: "hammer (jámer)"."""
    pairs = [cells for line in sample if len(cells := _cut_typed(typed.BRACKET, line)) == 2]
    insides = [inside for _, inside in pairs]
    if len(set(insides)) <= max(1, len(pairs) / 2) or share(map(is_grammar_note, insides)) > 1 / 3:
        return False
    likeness = (SequenceMatcher(None, word.lower(), inside.lower()) for word, inside in pairs)
    are_alike = share(each.ratio() > 0.45 for each in likeness) > 1 / 2
    return not are_alike or language.recognise(insides, lang) not in (None, lang)
