"""Text with several entries on each of its lines, and no clues."""

import re

from hangman.words.headings import WORD, is_title, read_heading
from hangman.words.numbering import count_on, leading_number
from hangman.words.readers.lines import MARK, numbered_lines
from hangman.words.table import Row, check_length

_BEFORE_A_NUMBER = re.compile(r"(?<=\S)(?:\t|\s\s)\s*+(?=\d{1,6}[.)])")
_MOST_TITLES = 3
_LONGEST_LINE = 10_000


def read_numbered_columns(text: str) -> list[Row] | None:
    """The rows of a sheet like "1. because    6. which", or None if the text is not one."""
    if not _BEFORE_A_NUMBER.search(text, 0, _LONGEST_LINE):
        return None
    lines = numbered_lines(text)
    if any(len(line) > _LONGEST_LINE for _, line in lines):
        return None
    top = (place for place, (_, line) in enumerate(lines) if leading_number(line) is not None)
    titles = next(top, len(lines))
    body = lines[titles:]
    if titles > _MOST_TITLES or len(body) < 2 or not _BEFORE_A_NUMBER.search(body[0][1]):
        return None
    if not count_on(cell for _, line in body for cell in _BEFORE_A_NUMBER.split(line)):
        return None
    rows = [(number, _BEFORE_A_NUMBER.split(line)) for number, line in body]
    return [(number, [line]) for number, line in lines[:titles]] + rows


def read_titled_runs(text: str) -> list[Row] | None:
    """A row for each title and word of "Week 1: cat, dog, sun", or None for any other text."""
    first = text.lstrip()[:_LONGEST_LINE].partition("\n")[0]
    if not _title_of(first) or first.count(",") < 2:
        return None
    rows: list[Row] = []
    runs_on = False
    for number, line in numbered_lines(text):
        check_length(len(rows) + line.count(","))
        title = _title_of(line)
        items = line.removeprefix(title).split(",")
        # Above any other line, "Unit 3: cats, dogs, fish" is only a title.
        if not (title or runs_on) or not all(map(_is_bare_entry, items)):
            return None
        runs_on = line.endswith(",")
        rows.extend((number, [cell]) for cell in (title, *items) if cell)
    return rows


def _is_bare_entry(item: str) -> bool:
    return len(item.split()) <= 3 and not re.search(MARK, item.strip())


def _title_of(line: str) -> str:
    """The title that starts a line, with its colon."""
    start, colon, _ = line[:200].partition(":")
    names_words = start.endswith(("s", "S")) and read_heading(start).role == WORD
    return start + colon if colon and (names_words or is_title(start)) else ""
