"""Which rows name the columns.

A header is worded as one, or is unlike the rows below it in two ways.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hangman.engine.alphabet import alphabet_of
from hangman.importing import language, wording
from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.importing.table import (
    TOP_ROWS,
    Kind,
    Row,
    Table,
    most,
    share,
    whole_number,
)
from hangman.importing.wording import (
    SENTENCE_ENDS,
    Role,
    is_sentence,
    is_term,
    is_title,
    read_heading,
    section_label,
    simplified,
    starts_with,
)

MOST_TITLES = 3
_MADE_UP_NAME = re.compile(
    r"""[^\W\d_]+[ _.-]?\d{1,2} | (?:[A-Za-z]{3,}\ )?[A-Ea-e]  # Field1, Side A
    | [^\W_]+_\w+ | [A-Z]?[a-z]+[A-Z]\w* | [^\Waeiouy\dA-Z]{1,3}  # ex_en, frontText, src""",
    re.VERBOSE | re.ASCII,
)


def first_header(table: Table, options: ListOptions) -> Row | None:
    """The row that the options name, or else one worded as a header, or else one with two signs."""
    top = [row for row in table.rows[:TOP_ROWS] if row.kind is not Kind.TITLE]
    named = (c for c in options.columns if isinstance(c, str) and c != ALL_COLUMNS)
    asked = {simplified(name) for name in named if whole_number(name) is None} - {"none", ""}
    for row in top if asked else ():
        if asked <= set(map(simplified, row.cells)):
            return row
    for place, row in enumerate(top):
        beside = top[place + 1 :] or top[:place]
        is_named = wording.names_columns(row.cells) and not _shares_a_cell(row, beside)
        if (is_named or row.line in table.header_lines) and _may_be_titles(top[:place], row):
            return row
    first = _first_full_row(top)
    for place in range(first, max(first - 2, -1), -1):
        row, *below = top[place : place + 11]
        if below and not _shares_a_cell(row, below) and _has_header_signs(row, below):
            return row
    return top[first] if options.header else None


def later_headers(table: Table, first: Row | None) -> Iterator[Row]:
    """Rows that repeat the first header, or that head another table further down."""
    for before, row in pairwise(table.rows if first or table.header_lines else ()):
        is_apart = row.after_gap or before.is_lone
        is_new = is_apart and row.text[0].isupper() and _is_sure_header(row)
        if is_new or row.line in table.header_lines or (first and repeats(row, first.cells)):
            yield row


def repeats(row: Row, headings: Sequence[str]) -> bool:
    return "\t".join(row.cells).lower() == "\t".join(headings).lower()


def _shares_a_cell(row: Row, others: Sequence[Row]) -> bool:
    """The "French" of "French, pomme, apple" heads nothing if the row beside it has it too."""
    pairs = zip(row.cells, others[0].cells, strict=True) if others else ()
    return 0 < sum(cell == under != "" for cell, under in pairs) < len(row.filled)


def _is_sure_header(row: Row) -> bool:
    return len({each for each in map(read_heading, row.cells[:50]) if each.is_sure}) > 1


def _may_be_titles(above: Sequence[Row], header: Row) -> bool:
    """Below "big, small", "word, meaning" is one more entry."""
    as_wide = [row.text for row in above if len(row.filled) >= min(len(header.filled), 3)]
    titles = (is_title(t) or (_is_sure_header(header) and not t[0].islower()) for t in as_wide)
    return len(as_wide) <= MOST_TITLES and (header.after_gap or all(titles))


def _first_full_row(top: Sequence[Row]) -> int:
    """Where a header in unknown words would be: below any titles."""
    for place, row in enumerate(top[: MOST_TITLES + 1]):
        is_full = not row.is_lone and not (is_title(row.text) and row.typed)
        if is_full or (row.after_gap and read_heading(row.text).role is Role.WORD):
            return place
    return next((place for place, row in enumerate(top) if not is_title(row.text)), 0)


def _has_header_signs(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is worded as a header or is unlike the rest, in two ways. One may be chance."""
    if section_label(row.filled[0]):
        return wording.names_sections(row.cells) and not section_label(below[0].text)
    if row.is_lone:
        return _heads_one_column(row, below)
    columns = list(filter(any, zip(row.cells, *(other.cells for other in below), strict=True)))
    headed = [(cell, list(filter(None, cells))) for cell, *cells in columns if cell and any(cells)]
    if row.bullet or not headed or any(cell[0].isdigit() for cell, _ in headed):
        return False
    if row.typed and len(headed) < len(row.filled):
        return False  # "Year 2 - Term 3" is a title that was cut at its dash
    lettered = [(cell, cells) for cell, cells in headed if cells[0][0].isalpha()]
    has_capitals = bool(lettered) and all(_has_other_case(*column) for column in lettered)
    if not columns[0][0] and all(columns[0][1:]) and len(below) > 2:
        return True  # an empty corner, above the rows' numbers
    signs = _count_heading_words(row, below) + sum(_is_unlike_column(*each) for each in headed)
    if has_capitals:
        signs += 2 if len(headed) > 2 else 1
    return signs >= 2


def _count_heading_words(row: Row, below: Sequence[Row]) -> int:
    """Two if a row is worded as a header, and one if it may as well teach those words."""
    texts = row.filled
    if len(texts) > 2 and share(is_term(text, "forms") for text in texts) >= 1 / 2:
        return 2 * (not any(is_term(text, "forms") for text in below[0].filled))
    known = [heading for heading in map(read_heading, texts) if heading.is_known]
    meanings = {heading.role or heading.lang for heading in known}
    if len(meanings) > 1:
        return 1 + (len(known) > 2 or Role.CLUE in meanings or not any(h.role for h in known))
    if len(known) > 1:  # two names for one thing are a word and its translation
        return int(not known[0].lang)
    # "pista, track" teaches the word, and so does "word, a unit of language".
    are_clues = any(text.count(" ") > 2 or starts_with(text, "articles") for text in texts)
    is_taught = are_clues or read_heading(texts[0]).role not in (Role.WORD, None)
    has_word = any(read_heading(word).is_sure for word in wording.tokens(row.text))
    return 2 if known and known[0].is_sure and not is_taught else int(bool(known) or has_word)


def _is_unlike_column(cell: str, cells: list[str]) -> bool:
    """Whether a first cell lacks a trait that all the others have, or has one that they lack."""
    is_other_script = alphabet_of("en").is_foreign
    are_alike = len(cells) > 2 and cell.count(" ") < 2
    return bool(
        all(each[0].isdigit() for each in cells)
        or (_is_made_up(cell) and not any(_is_made_up(each) or len(each) < 2 for each in cells))
        or (are_alike and all(is_other_script(each) != is_other_script(cell) for each in cells))
        or (are_alike and all(map(is_sentence, cells)) and not cell.endswith(SENTENCE_ENDS))
        or (are_alike and len(set(cells)) == 1 and cell != cells[0])
    )


def _is_made_up(name: str) -> bool:
    return bool(_MADE_UP_NAME.fullmatch(name))


def _has_other_case(text: str, below: list[str]) -> bool:
    if text.isupper():
        return not any(cell.isupper() for cell in below)
    return text[:1].isupper() and most(cell[:1].islower() for cell in below)


def _heads_one_column(row: Row, below: Sequence[Row]) -> bool:
    """Whether a lone cell such as "Words" or "Spanish" is a header, and not the first word."""
    text, heading = row.text, read_heading(row.text)
    others = [other.text for other in below if simplified(other.text) != simplified(text)]
    # Among "French" and "German", or "Work" and "World", it is one more entry.
    is_one_more = wording.is_among_its_kind(text, others)
    is_title_of_both = row.cells[0] and most(not other.is_lone for other in below)
    if is_one_more or not heading.is_known or (heading.role is Role.WORD and is_title_of_both):
        return False
    names_words = heading.role in (Role.WORD, None) and heading.is_sure
    is_plain = is_term(text, "plain word")
    is_unlike = _has_other_case(text, others) or " " in text or below[0].after_gap
    if is_plain and not is_unlike:  # "word" may be the first of a week's spellings
        own = language.language_of(others, "en", fewest_words=2)
        is_foreign = own is not None and not language.suits(text, own)
        is_unlike = is_foreign or (names_words and text[0].isupper())
    return is_unlike and (names_words or is_plain)


def with_shared_headers(tables: list[Table]) -> list[Table]:
    """A first row that several sheets share is their header, whatever its language."""
    firsts = [next((r for r in t.rows[:4] if t.sheet and not r.is_lone), None) for t in tables]
    counts = Counter(row.text.lower() for row in firsts if row)
    lasts = Counter(table.rows[-1].text for table in tables if table.rows[1:])
    are_copies = max(lasts.values(), default=0) > 1
    return [
        table._replace(header_lines=table.header_lines | {row.line})
        if row and counts[row.text.lower()] > 1 and row.text[0].isupper() and not are_copies
        else table
        for table, row in zip(tables, firsts, strict=True)
    ]
