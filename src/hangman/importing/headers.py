"""Which rows name the columns.

A header is worded as one, or is unlike the rows below it in two ways.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.importing import language, wording
from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.importing.table import TOP_ROWS, Kind, Report, Row, Table, most, share, whole_number
from hangman.importing.wording import Role, is_term, is_title, read_heading, simplified

MOST_TITLES = 3
_MADE_UP_NAME = re.compile(
    r"""[^\W\d_]+[ _.:-]{0,2}\d{1,2} | (?:[A-Za-z]{3,}\ )?[A-Ea-e]  # Field1, Side A
    | [^\W_]+_\w+ | [A-Z]?[a-z]+[A-Z]\w* | [b-df-hj-np-tv-z]{1,3}  # ex_en, frontText, src""",
    re.VERBOSE,
)


def shared_headers(tables: list[Table]) -> list[Row]:
    """A first row that several sheets share is their header, whatever its language."""
    tops = ([row for row in table.rows[:4] if not row.is_lone] for table in tables if table.sheet)
    firsts = [top[0] for top in tops if top]
    counts = Counter(row.text.lower() for row in firsts)
    lasts = [table.rows[-1].text for table in tables if table.rows[1:]]
    if len(set(lasts)) < len(lasts):
        return []  # the sheets are copies
    return [row for row in firsts if counts[row.text.lower()] > 1 and row.text[0].isupper()]


def first_header(table: Table, options: ListOptions, report: Report) -> Row | None:
    """The row that the options name, or else one worded as a header, or else one with two signs."""
    top = [row for row in table.rows[:TOP_ROWS] if row.kind in (Kind.ENTRY, Kind.HEADER)]
    if (header := _named_header(top, options)) or not top:
        return header
    first = _first_full_row(top)
    for place in range(first, max(first - 2, -1), -1):
        row, *below = top[place : place + 11]
        if below and (_heads_one_column if row.is_lone else _heads_columns)(row, below):
            if is_term(row.text, "plain word") and all(r.text.istitle() for r in (row, *below)):
                report.doubt(header_note(row), {"header": False})
            return row
    if options.header:
        return top[first]
    if top[1:] and top[0].is_lone and is_term(top[0].text, "plain word"):
        _doubt_first_word(top[0], top[1:], report)
    return None


def _named_header(top: Sequence[Row], options: ListOptions) -> Row | None:
    """The row with the headings that the options name, or the first that names columns."""
    named = (c for c in options.columns if isinstance(c, str) and c != ALL_COLUMNS)
    asked = {simplified(name) for name in named if whole_number(name) is None} - {"none", ""}
    for row in top if asked else ():
        if asked <= set(map(simplified, row.cells)):
            return row
    for place, row in enumerate(top):
        beside = top[place + 1 :] or top[:place]
        is_named = wording.names_columns(row.cells) and not _shares_a_cell(row, beside)
        if (is_named or row.kind is Kind.HEADER) and _may_be_titles(top[:place], row):
            return row
    return None


def later_headers(table: Table, first: Row) -> Iterator[Row]:
    """Rows that repeat the first header, or that head another table further down."""
    for before, row in pairwise(table.rows):
        is_apart = row.after_gap or before.is_lone
        if repeats(row, first.cells) or (is_apart and row.text[0].isupper() and _is_sure(row)):
            yield row


def header_note(row: Row) -> Message:
    return Message("Line {line} was taken as the header: “{text}”.", line=row.line, text=row.quoted)


def repeats(row: Row, headings: Sequence[str]) -> bool:
    return "\t".join(row.cells).lower() == "\t".join(headings).lower()


def _is_sure(header: Row) -> bool:
    return len({each for each in map(read_heading, header.cells[:50]) if each.is_sure}) > 1


def _shares_a_cell(row: Row, others: Sequence[Row]) -> bool:
    """The "French" of "French, pomme, apple" heads nothing if the row beside it has it too."""
    pairs = zip(row.cells, others[0].cells, strict=True) if others else ()
    return 0 < sum(cell == under != "" for cell, under in pairs) < len(row.filled)


def _may_be_titles(above: Sequence[Row], header: Row) -> bool:
    """Below "big, small", "word, meaning" is one more entry."""
    as_wide = [row.text for row in above if len(row.filled) >= min(len(header.filled), 3)]
    titles = (is_title(text) or (_is_sure(header) and not text[0].islower()) for text in as_wide)
    return len(as_wide) <= MOST_TITLES and (header.after_gap or all(titles))


def _first_full_row(top: Sequence[Row]) -> int:
    """Where a header in unknown words would be: below any titles."""
    for place, row in enumerate(top[: MOST_TITLES + 1]):
        is_full = not row.is_lone and not (is_title(row.text) and row.typed)
        if is_full or (row.after_gap and read_heading(row.text).role is Role.WORD):
            return place
    return next((place for place, row in enumerate(top) if not is_title(row.text)), 0)


def _heads_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is worded as a header or is unlike the rest, in two ways. One may be chance."""
    if wording.section_label(row.first):
        return wording.names_sections(row.cells) and not wording.section_label(below[0].text)
    columns = list(filter(any, zip(row.cells, *(other.cells for other in below), strict=True)))
    headed = [(cell, list(filter(None, cells))) for cell, *cells in columns if cell and any(cells)]
    if row.bullet or _shares_a_cell(row, below) or any(cell[0].isdigit() for cell, _ in headed):
        return False
    if row.typed and len(headed) < len(row.filled):
        return False  # "Year 2 - Term 3" is a title that was cut at its dash
    if not columns[0][0] and all(columns[0][1:]) and len(below) > 2:
        return True  # an empty corner, above the rows' numbers
    cases = [_has_other_case(cell, cells) for cell, cells in headed if cells[0][0].isalpha()]
    capitals = 0 if not (cases and all(cases)) else 2 if len(headed) > 2 else 1
    return capitals + _signs_in_wording(row, below) + sum(_is_unlike(*x) for x in headed) >= 2


def _signs_in_wording(row: Row, below: Sequence[Row]) -> int:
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
    are_clues = any(text.count(" ") > 2 or wording.starts_with(text, "articles") for text in texts)
    is_taught = are_clues or read_heading(texts[0]).role not in (Role.WORD, None)
    has_word = any(read_heading(word).is_sure for word in wording.tokens(row.text))
    return 2 if known and known[0].is_sure and not is_taught else int(bool(known) or has_word)


def _is_unlike(cell: str, cells: list[str]) -> bool:
    """Whether a first cell lacks a trait that all the others have, or has one that they lack."""
    if all(each[0].isdigit() for each in cells):
        return True
    if _MADE_UP_NAME.fullmatch(cell):
        return not any(_MADE_UP_NAME.fullmatch(each) or len(each) < 2 for each in cells)
    traits = (alphabet_of("en").is_foreign, wording.is_sentence, cells[0].__eq__)
    is_odd = any(all(has(each) != has(cell) for each in cells) for has in traits)
    return is_odd and len(cells) > 2 and cell.count(" ") < 2 and cell[-1] not in ".!?"


def _has_other_case(text: str, below: list[str]) -> bool:
    if text.isupper():
        return not any(cell.isupper() for cell in below)
    return text[:1].isupper() and most(cell[:1].islower() for cell in below)


def _heads_one_column(row: Row, below: Sequence[Row]) -> bool:
    """Whether a lone cell such as "Words" or "Spanish" is a header, and not the first word."""
    text, heading = row.text, read_heading(row.text)
    others = [other.text for other in below if simplified(other.text) != simplified(text)]
    if re.fullmatch(r"[A-Za-z]{4,}_?1", text):
        return not any(other[-1].isdigit() for other in others)
    is_title_of_both = (
        heading.role is Role.WORD and row.cells[0] and not most(r.is_lone for r in below)
    )
    is_plain = is_term(text, "plain word")
    names_words = heading.role in (Role.WORD, None) and heading.is_sure
    if not (is_plain or names_words) or is_title_of_both or _is_among_its_kind(text, others):
        return False
    if _has_other_case(text, others) or " " in text or below[0].after_gap:
        return True
    # "word" may be the first of a week's spellings.
    own = language.language_of(others, "en", fewest_words=2) if is_plain else None
    return (is_plain and names_words and text[0].isupper()) or bool(
        own and not language.suits(text, own)
    )


def _is_among_its_kind(text: str, below: Sequence[str]) -> bool:
    """Whether a word is above others like it, as "word" is above "work" or "cord"."""
    word, others = text.lower(), [other.lower() for other in below[:5]]
    begin_alike = len(others) > 2 and all(other[0] == word[0] for other in others)
    are_headings = (read_heading(x).is_sure or wording.is_note(x) for x in others if len(x) > 3)
    are_alike = most(word[:2] == other[:2] or word[-3:] in other for other in others[:3])
    return begin_alike or are_alike or any(are_headings)


def _doubt_first_word(row: Row, below: Sequence[Row], report: Report) -> None:
    """Nothing shows whether "word" heads "cat" and "dog", or is one more word to spell."""
    is_in_one_column = not row.bullet and all(other.is_lone for other in below)
    if is_in_one_column and not _is_among_its_kind(row.text, [other.text for other in below]):
        said = Message(
            "Line {line}, “{text}”, is played. If it is a header, say so (--header).",
            line=row.line,
            text=row.text,
        )
        report.doubt(said, {"header": True})
