"""Headings inside a list, such as "Animals:" or "Week 2", which name the entries below them."""

from collections import defaultdict

from hangman.words.headings import is_section, section_label
from hangman.words.table import Row, filled

_MARKED, _SET_APART = "marked", "set apart"


def find_sections(titles: list[Row], rows: list[Row], word_column: int) -> dict[int, str]:
    """Each heading by its place among the rows. The first may be among the titles, below 0."""
    rows = titles + rows
    by_style: dict[str, list[int]] = defaultdict(list)
    for place in range(len(rows) - 1):
        after_a_gap = place == 0 or rows[place][0] > rows[place - 1][0] + 1
        if not after_a_gap and filled(rows[place][1]) > 1:
            continue
        if style := _style(rows[place : place + 3], after_a_gap, word_column):
            by_style[style].append(place)
    # "DOG" above a single line, time after time, is a word above its clue.
    if len(by_style[_SET_APART]) * 2 >= len(rows):
        del by_style[_SET_APART]
    # A style must repeat: alone, "Chapter 11" or "NASA" is an entry.
    places = {
        place
        for style, found in by_style.items()
        for place in found
        if style == _MARKED or len(found) > 1
    }
    return {
        place - len(titles): "" if place + 1 in places else _text(rows[place][1]).strip("#: ")
        for place in sorted(places)
    }


def _style(rows: list[Row], after_a_gap: bool, word_column: int) -> str | None:
    """How the first of a few rows shows that it may be a heading, if it does."""
    (line, cells), (next_line, next_cells), *others = rows
    text, next_text, is_lone = _text(cells), _text(next_cells), filled(cells) == 1
    if is_lone and is_section(text):
        return _MARKED
    is_group = next_line == line + 1 or any(other == next_line + 1 for other, _ in others)
    starts_group = after_a_gap and is_group
    # "Unit 2: Food" has been split in two by now.
    was_split = starts_group and filled(cells) == filled(cells[:2]) == 2 and word_column == 1
    if (is_lone or was_split) and (label := section_label(text)):
        return None if section_label(next_text) else label[0]
    if not (is_lone and starts_group and text[0].isupper()):
        return None
    stands_out = filled(next_cells) > 1 or (text.isupper() and not next_text.isupper())
    return _SET_APART if stands_out else None


def _text(cells: list[str]) -> str:
    return ": ".join(filter(None, cells))
