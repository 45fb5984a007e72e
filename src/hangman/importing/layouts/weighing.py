"""Cut a text's first lines in every way that lists are laid out, and weigh each whole reading."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from hangman.importing import language
from hangman.importing.annotations import is_grammar_note
from hangman.importing.emails import find_letter_frame
from hangman.importing.layouts import runs, typed
from hangman.importing.numbering import without_numbering
from hangman.importing.table import TOP_ROWS, Row, share
from hangman.importing.wording import is_sentence, is_title, names_columns

# A program writes no space after a delimiter, and "1,000" has none either.
_TIGHT = {"|": r"\|", ";": r";(?! )", ",": r"(?<!\d),(?! )|,(?![ \d])"}
SEPARATOR = re.compile(rf"(?P<delimiter>{'|'.join(_TIGHT.values())})|{typed.ANY_MARK.pattern}")
_QUOTED = re.compile(r'(?<![^\n\t;,|]) ?"[^"]*+(?:""[^"]*+)*+"(?= ?(?:[\n\t;,|]|\Z))')
_BRACKETED = re.compile(r"\([^()\t]*+\)")


class Shape(Enum):
    TYPED = auto()
    DELIMITED = auto()
    RUNS = auto()


class Layout(NamedTuple):
    shape: Shape
    cut: Callable[[str], list[str]]
    commonness: float
    """How often its separator turns up in lists that do not use it as one, from 0 to 1."""
    delimiter: str = ""
    marks: typed.Marks | None = None


class Evidence(NamedTuple):
    reveals_header: bool
    parted: float
    """The share of lines that come apart."""
    leftovers: float
    """The share of words that still hold something like a separator."""

    def weight(self, layout: Layout) -> float:
        return 2 * self.reveals_header + self.parted - self.leftovers - layout.commonness


def best_layout(text: str, lang: str, may_run: bool) -> Layout:
    """The earlier layout wins a tie."""
    top = [line[:500] for line in text.lstrip()[:20_000].split("\n") if line.strip()]
    sample = _sample(text)
    return max(
        _layouts(sample, lang, may_run),
        key=lambda layout: _evidence(layout, sample, top[: TOP_ROWS + 5]).weight(layout),
    )


def without_quoted_cells(text: str) -> str:
    return _QUOTED.sub("x", text)


def _sample(text: str) -> list[str]:
    """The first lines, without what would mislead: quoted cells, numbering, titles and prose."""
    lines = typed.numbered_lines(without_quoted_cells(text.lstrip()[:100_000]))[:200]
    rows = [Row(number, [line.strip()[:500]]) for number, line in lines if line.strip()]
    frame = find_letter_frame(rows) if rows else set()
    body = [row.cells[0] for place, row in enumerate(rows) if place not in frame]
    untitled = [line for line in body if not is_title(line) or "\t" in line or line.count(",") > 1]
    listed = [line for line in untitled if not _is_prose(line)]
    is_mostly_prose = not frame and len(listed) * 2 <= len(untitled)
    return without_numbering(
        (untitled if is_mostly_prose else listed)
        or [line for line in body if not _is_prose(line)]
        or body
    )


def _is_prose(line: str) -> bool:
    return is_sentence(line) and not SEPARATOR.search(line) and line.count(",") < 2


def _layouts(sample: list[str], lang: str, may_run: bool) -> Iterator[Layout]:
    def typed_with(marks: typed.Marks) -> Callable[[str], list[str]]:
        return lambda line: typed.cut(line, marks)[1]

    marks = typed.marks_in_use(sample)
    if "\t" in marks:
        yield Layout(Shape.DELIMITED, lambda line: line.split("\t"), -0.05, "\t")
    yield Layout(Shape.TYPED, typed_with(marks), 0)
    for delimiter, pattern in _TIGHT.items():
        yield Layout(Shape.DELIMITED, partial(_cut_tight, pattern, delimiter), 2 / 3, delimiter)
    yield Layout(Shape.DELIMITED, partial(_cut_spaced, ";"), 0.49, ";")
    yield Layout(Shape.DELIMITED, partial(_cut_spaced, ","), 0.74, ",")
    if may_run and runs.are_runs(sample):
        yield Layout(Shape.RUNS, lambda line: runs.cut_run(line)[1] or [line], -0.5)
    # Two spaces alone may be a slip of the thumb.
    if len(sample) > 1 and share("   " in line for line in sample) >= 1 / 2:
        yield Layout(Shape.TYPED, typed_with(typed.WIDE_SPACES), 0.6, marks=typed.WIDE_SPACES)
    if not marks and _brackets_hold_clues(sample, lang):
        yield Layout(Shape.TYPED, typed_with(typed.BRACKET), 0.5, marks=typed.BRACKET)


def _evidence(layout: Layout, sample: list[str], top: list[str]) -> Evidence:
    rows = [layout.cut(line) for line in sample]
    words = (next(filter(str.strip, cells), "") for cells in rows)
    return Evidence(
        reveals_header=_has_header(top, layout.delimiter or "\t"),
        parted=share(len(cells) > 1 for cells in rows),
        leftovers=share(SEPARATOR.search(_BRACKETED.sub("", word).strip()) for word in words),
    )


def _has_header(top: list[str], delimiter: str) -> bool:
    for place, line in enumerate(top[:TOP_ROWS]):
        below = top[place + 1 : place + 6]
        if delimiter in line and names_columns(line.split(delimiter)):
            return not below or any(delimiter in other for other in below)
    return False


def _cut_tight(pattern: str, delimiter: str, line: str) -> list[str]:
    return line.split(delimiter) if re.search(pattern, _BRACKETED.sub("x", line)) else [line]


def _cut_spaced(delimiter: str, line: str) -> list[str]:
    """A comma is only a pause in "Hola, ¿qué tal?" or in a proverb, and a note in "alto, -a"."""
    before, found, after = _BRACKETED.sub("x", line).partition(delimiter)
    asks = after.endswith(("?", "!")) and not before.endswith(("?", "!"))
    pauses = asks or (len(before.split()) > 2 and not before.endswith(("?", "!", ".")))
    is_text = pauses or after.startswith((" -", " ¨")) or (before[-1:] + after[:1]).isdigit()
    return [before, after] if found and not (delimiter == "," and is_text) else [line]


def _brackets_hold_clues(sample: list[str], lang: str) -> bool:
    """True of "perro (dog)", but not of "perro (m)" or of a pronunciation: "hammer (jámer)"."""
    pairs = [cells for line in sample if len(cells := typed.cut(line, typed.BRACKET)[1]) == 2]
    insides = [inside for _, inside in pairs]
    if len(pairs) < 2 or len(set(insides)) * 2 <= len(insides):
        return False
    if share(map(is_grammar_note, insides)) > 1 / 3:
        return False
    likeness = (SequenceMatcher(None, word.lower(), inside.lower()) for word, inside in pairs)
    are_alike = share(each.ratio() > 0.45 for each in likeness) > 1 / 2
    return not are_alike or language.recognise(insides, lang) not in (None, lang)
