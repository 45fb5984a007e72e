"""Tables that hold words in every column, and no clues: their columns are stacked into one."""

from hangman.words.headings import names_sections
from hangman.words.numbering import count_on, leading_number
from hangman.words.table import Row, check_length, filled

_WIDEST_ENTRY = 3
"""A word, its clue and its category."""


def is_all_words(headings: list[str], rows: list[Row], is_sheet: bool) -> bool:
    """Whether columns are headed "Week 1, Week 2", numbered across, or a sheet's only row."""
    if any(headings):
        return names_sections(headings)
    first = [cell for cell in rows[0][1] if cell]
    if len(first) > 1 and count_on(cell for _, cells in rows for cell in cells if cell):
        return True
    are_words = all(len(text.split()) <= 3 and any(map(str.isalpha, text)) for text in first)
    return is_sheet and len(rows) == 1 and len(first) > _WIDEST_ENTRY and are_words


def stack(headings: list[str], rows: list[Row]) -> list[Row]:
    """A row for each cell, with its heading: by their numbers, or else column after column."""
    check_length(sum(filled(cells) for _, cells in rows))
    stacked = [
        (line, [cells[column], heading])
        for column, heading in enumerate(headings)
        for line, cells in rows
        if cells[column]
    ]
    if not any(headings):
        stacked.sort(key=lambda row: leading_number(row[1][0]) or 0)
    return stacked
