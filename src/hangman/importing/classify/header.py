"""Whether a row names the columns below it."""

from collections.abc import Iterator
from operator import eq

from hangman.engine.alphabet import alphabet_of
from hangman.importing import wording
from hangman.importing.options import ListOptions
from hangman.importing.table import TOP_ROWS, Row, Table, have_clues, share, touch, whole_number
from hangman.importing.vocabulary import Role, is_term, read_heading, simplified, tokens
from hangman.importing.wording import is_title, names_columns, section_label, stands_out

MOST_TITLES = 3
_ROWS_COMPARED = 10


def find_header(table: Table, options: ListOptions) -> int | None:
    """The place of the first header among the rows."""
    top = table.rows[: TOP_ROWS + _ROWS_COMPARED]
    asked = [c for c in options.columns if isinstance(c, str) and whole_number(c) is None]
    names = set(map(simplified, asked)) - {"none", ""}
    for place, row in enumerate(top[:TOP_ROWS] if names else ()):
        if names <= set(map(simplified, row.cells)):
            return place
    for place, row in enumerate(top[:TOP_ROWS]):
        is_named = row.line in table.header_lines or names_columns(row.cells)
        if is_named and _may_follow(top[:place], row):
            return place
    first = _first_full_row(top)
    for place in range(first, max(first - 2, -1), -1):
        below = top[place + 1 : place + 1 + _ROWS_COMPARED]
        if below and (_is_worded_so(top[place], below) or _is_shaped_so(top[place], below)):
            return place
    return first if options.header else None


def find_later_headers(
    rows: list[Row], headings: list[str], marked_lines: frozenset[int]
) -> Iterator[int]:
    """The places where the header is repeated, or where another table starts."""
    for place, row in enumerate(rows):
        may_start = headings and place > 0 and row.text[0].isupper()
        is_after_break = not touch(rows, place, place - 1) or len(rows[place - 1].filled) == 1
        is_new = may_start and is_after_break and _is_plain(row)
        if is_new or row.line in marked_lines or repeats(row.cells, headings):
            yield place


def is_download(headings: list[str]) -> bool:
    """Whether a table is headed as the game's own CSV files are, and so is read as written."""
    roles = [read_heading(heading).role for heading in headings[:4]]
    return roles == [Role.WORD, Role.CLUE, Role.CATEGORY]


def repeats(cells: list[str], headings: list[str]) -> bool:
    return bool(headings) and all(map(eq, map(str.lower, cells), map(str.lower, headings)))


def _is_plain(row: Row) -> bool:
    """Whether a row is a header beyond doubt."""
    return len({each for each in map(read_heading, row.cells[:50]) if each.is_sure}) > 1


def _may_follow(above: list[Row], header: Row) -> bool:
    """Whether the rows above are titles. Below "big, small", "word, meaning" is one more entry."""
    as_wide = [row for row in above if len(row.filled) >= min(len(header.filled), 3)]
    is_set_apart = bool(above) and header.line > above[-1].line + 1
    return len(as_wide) <= MOST_TITLES and all(
        is_title(row.text) or is_set_apart or (_is_plain(header) and not row.text[0].islower())
        for row in as_wide
    )


def _first_full_row(top: list[Row]) -> int:
    """Where a header in unknown words would be: below any titles."""
    for place, row in enumerate(top[: MOST_TITLES + 1]):
        is_after_gap = place > 0 and not touch(top, place, place - 1)
        is_full = len(row.filled) > 1 and not (is_title(row.text) and row.typed)
        if is_full or (is_after_gap and read_heading(row.text).role is Role.WORD):
            return place
    return next((place for place, row in enumerate(top) if not is_title(row.text)), 0)


def _is_worded_so(row: Row, below: list[Row]) -> bool:
    """Weigh the words of a row that may as well be an entry, such as "Palabra, Dibujo"."""
    texts = row.filled
    if section_label(texts[0]):
        return wording.names_sections(row.cells) and not section_label(below[0].text)
    known = [heading for heading in map(read_heading, texts) if heading.is_known]
    if len(texts) == 1:
        return bool(known) and _heads_one_column(row, below)
    if len(texts) > 2 and share(is_term(text, "forms") for text in texts) >= 1 / 2:
        return not any(is_term(text, "forms") for text in below[0].filled)
    if len(known) > 1:
        # Two names for one thing are a word and its translation, unless they stand out.
        meanings = {heading.role or heading.lang for heading in known}
        is_usual = len(known) > 2 or Role.CLUE in meanings or not any(h.role for h in known)
        if len(meanings) > 1 and (is_usual or texts[0][0].isupper()):
            return True
        return not known[0].lang and stands_out(texts[0], [other.text for other in below])
    if not known or not known[0].is_sure:
        return False
    first = read_heading(texts[0])
    are_clues = any(
        len(text.split()) > 3 or wording.starts_with(text, "articles") for text in texts
    )
    if first.is_known:
        return not are_clues and (first.role in (Role.WORD, Role.LABEL) or bool(first.lang))
    return len(texts) > 2 or not are_clues


def _heads_one_column(row: Row, below: list[Row]) -> bool:
    text, heading = row.text, read_heading(row.text)
    others = [other.text for other in below if simplified(other.text) != simplified(text)]
    # Among "French" and "German", or "letter" and "sentence", it is one more entry.
    if any(read_heading(o).is_sure or is_term(o, "grammar") for o in others[:5]):
        return False
    if heading.role is Role.WORD and row.cells[0] and have_clues(below):
        return False  # above words and clues, it is the title of both
    names_words = heading.role in (Role.WORD, None) and heading.is_sure
    is_plain = is_term(text, "plain word")
    is_named = names_words and (is_plain or " " in text)
    return is_named or ((names_words or is_plain) and stands_out(text, others))


def _is_shaped_so(row: Row, below: list[Row]) -> bool:
    """Whether a row in unknown words is unlike the rows below it."""
    columns = list(zip(row.cells, *(other.cells for other in below), strict=True))
    headed = [(cell, list(filter(None, cells))) for cell, *cells in columns if cell and any(cells)]
    if len(headed) < 2 or any(cell[0].isdigit() for cell, _ in headed):
        return False
    over_numbers = any(
        len(cells) > 1 and all(c[0].isdigit() for c in cells) and cell[0].isalpha()
        for cell, cells in headed
    )
    is_counted = columns[0][1].rstrip(".)") == "1" or read_heading(headed[0][0]).role is Role.LABEL
    if over_numbers and (is_counted or (len(below) > 2 and len(headed) > 2)):
        return not section_label(row.text)
    corner, *first_column = next(column for column in columns if any(column))
    is_not_latin = alphabet_of("en").is_foreign
    # Two capitals alone may be those of a name and its translation.
    is_telling = len(headed) > 2 or any(read_heading(word).is_sure for word in tokens(row.text))
    return len(below) > 2 and (
        (not corner and all(first_column))
        or (is_telling and all(stands_out(cell, cells) for cell, cells in headed))
        or any(all(is_not_latin(c) != is_not_latin(cell) for c in cells) for cell, cells in headed)
    )
