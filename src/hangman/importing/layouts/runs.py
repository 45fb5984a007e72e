"""Text with several entries on each of its lines, and no clues."""

import re

from hangman.engine.errors import Message
from hangman.importing.layouts.typed import ANY_MARK, Line
from hangman.importing.numbering import count_on, leading_number
from hangman.importing.table import Report, Row, check_length, share
from hangman.importing.vocabulary import simplified, terms
from hangman.importing.wording import is_title, names_words

BEFORE_A_NUMBER = re.compile(r"(?<=\S)(?:\t|\s\s)\s*+(?=\d{1,6}[.)])")
_LABEL = re.compile(r"([^:]{1,200}?)(?: ?:| [-–—]) ")
_COMMA = re.compile(r",(?![^()]{0,40}\))")


def cut_run(line: str) -> tuple[str, list[str]]:
    """The label and the items of "Week 1: cat, dog and sun." No items if the line is no run."""
    found = _LABEL.match(line)
    label, rest = (found[1], line[found.end() :]) if found else ("", line)
    is_list = bool(label) and names_words(label)
    pieces = (
        _COMMA.split(rest)
        if "," in rest or not is_list
        else rest.split(";" if ";" in rest else " ")
    )
    items = without_conjunction([piece.strip() for piece in pieces if piece.strip()])
    if not all(item.count(" ") < 3 and not ANY_MARK.search(item) for item in items):
        return "", []
    # "ser: be, exist, live" is a word and its clue.
    is_plural = label.endswith("s") or label.count(" ") > 1 or label[-2:-1] == " "
    is_group = found and ":" in found[0] and label[0].isupper() and (is_plural or len(items) > 4)
    if label and not (len(items) > 1 and (is_list or is_group or is_title(line[:200]))):
        return "", []
    return label and label + ":", items


def without_conjunction(items: list[str]) -> list[str]:
    """Split a last item "sun and moon." in two, unless it may be one, like "fish and chips"."""
    if len(items) < 2:
        return items
    *others, last = items
    words = last.removesuffix(".").split(" ")
    joins = [n for n, word in enumerate(words[:-1]) if _joins(word)]
    if not joins:
        return items if "." in "".join(items)[:-1] else [*others, last.removesuffix(".")]
    if joins[0] and not last.endswith(".") and share(" " in item for item in others) > 1 / 3:
        return items
    halves = " ".join(words[: joins[0]]), " ".join(words[joins[0] + 1 :])
    return [*others, *filter(None, halves)]


def _joins(word: str) -> bool:
    return word == "&" or simplified(word) in terms("conjunctions")


def are_runs(lines: list[str]) -> bool:
    """Whether lines such as "a, b, c" are one list of words, and not the rows of a table."""
    cuts = [cut_run(line) if ", " in line or ": " in line else ("", []) for line in lines]
    lengths = [len(items) for _, items in cuts if len(items) > 1]
    if max(lengths, default=0) < 3 or sum(lengths) < 2 * (len(lines) - len(lengths)):
        return False
    labels = sum(bool(label) for label, _ in cuts)
    are_labelled = labels > 0 and labels * 2 >= sum(": " in line for line in lines)
    run_on = len(lines) > 1 and all(line.endswith(",") for line in lines[:-1])
    are_uneven = len(lengths) == 1 or len(set(lengths)) > 1
    return are_labelled or run_on or (are_uneven and share(n > 3 for n in lengths) >= 1 / 2)


def read_runs(lines: list[Line], report: Report) -> list[Row]:
    """A row for each label and each item. Other lines stay whole."""
    report.notes.append(entries_note(","))
    rows: list[Row] = []
    for number, line in lines:
        check_length(len(rows) + line.count(","))
        label, items = cut_run(line.strip())
        is_run = len(items) > 1 or (items and items[0][0].islower())
        cells = filter(None, [label, *items]) if is_run else [line]
        rows.extend(Row(number, [cell]) for cell in cells)
    return rows


def are_numbered_columns(lines: list[Line]) -> bool:
    """Whether lines are like "1. because    6. which", with no number missing or repeated."""
    body = [line.strip() for _, line in lines if leading_number(line.lstrip()) is not None]
    if len(body) < 2 or not BEFORE_A_NUMBER.search(body[0][:10_000]):
        return False
    return count_on(cell for line in body for cell in BEFORE_A_NUMBER.split(line))


def entries_note(separator: str) -> Message:
    if separator.isspace():
        return Message("The line was split into entries at its spaces or tabs.")
    return Message("The text was split into entries at “{separator}”.", separator=separator)
