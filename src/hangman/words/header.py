"""Tell the titles and the header at the top of a table from its words."""

from hangman.engine.errors import Message
from hangman.words.headings import (
    CLUE,
    LABEL,
    TIMESTAMPS,
    WORD,
    fold,
    is_numbered_title,
    is_title,
    names_columns,
    names_sections,
    read_heading,
    section_label,
)
from hangman.words.table import (
    TOP_ROWS,
    ListOptions,
    Notes,
    Row,
    Table,
    filled,
    row_text,
    some_of,
    whole_number,
)

_MOST_TITLES = 3
_STARTS_OF_CLUES = ("a ", "an ", "the ", "to ", "un ", "una ", "el ", "la ")
_WORDS_ABOUT_WORDS = ("letter", "letra", "syllable", "silaba", "paragraph", "parrafo", "verb")


def split_header(table: Table, options: ListOptions, notes: Notes) -> tuple[list[str], list[Row]]:
    """A heading for each column, empty where there is none, and the rows that hold the words."""
    rows, blank = table.rows, [""] * table.width
    if table.headings is not None:
        return [*table.headings, *blank][: table.width], rows
    if options.header is False:
        return blank, rows
    top = rows[: TOP_ROWS + 10]
    place = _find_header(top, options)
    titles = _count_titles(top) if place is None else place
    for line, cells in rows[:titles]:
        notes.append(
            Message("Line {line} was taken as a title: “{text}”.", line=line, text=row_text(cells))
        )
    if place is None:
        notes.append(Message("No header was found."))
        return blank, rows[titles:]
    line, headings = rows[place]
    notes.append(
        Message(
            "Line {line} was taken as the header: “{text}”.", line=line, text=row_text(headings)
        )
    )
    return headings, _without_repeats(headings, rows[place + 1 :], notes)


def _find_header(top: list[Row], options: ListOptions) -> int | None:
    places = range(min(len(top), TOP_ROWS))
    names = _names_asked_for(options)
    for place in places if names else ():
        if names <= {fold(cell) for cell in top[place][1]}:
            return place
    for place in places:
        if names_columns(top[place][1]) and _could_be_titles(top[:place], top[place]):
            return place
    first = _first_full_row(top)
    if _is_likely_header(top[first][1], [cells for _, cells in top[first + 1 :]]):
        return first
    if first and _is_likely_header(top[first - 1][1], [cells for _, cells in top[first:]]):
        return first - 1
    return first if options.header else None


def _names_asked_for(options: ListOptions) -> set[str]:
    choices = (options.word_column, options.clue_column, options.category_column)
    names = {fold(c) for c in choices if isinstance(c, str) and whole_number(c) is None}
    return names - {"none", ""}


def _could_be_titles(above: list[Row], header: Row) -> bool:
    as_wide = sum(filled(cells) >= filled(header[1]) for _, cells in above)
    return as_wide <= _MOST_TITLES


def _first_full_row(top: list[Row]) -> int:
    """Where a header in unknown words would be: below any rows of a single cell."""
    wide = [place for place, (_, cells) in enumerate(top) if filled(cells) > 1]
    if wide and wide[0] <= _MOST_TITLES:
        return wide[0]
    for place in range(1, min(len(top), _MOST_TITLES + 1)):
        after_a_gap = top[place][0] > top[place - 1][0] + 1
        if after_a_gap and read_heading(row_text(top[place][1])).role == WORD:
            return place
    return _count_titles(top)


def _is_likely_header(cells: list[str], below: list[list[str]]) -> bool:
    """Weigh a row that may as well be an entry, such as "Palabra, Dibujo" or "English"."""
    if not below:
        return False
    if is_numbered_title(row_text(cells)):
        return names_sections(cells) and not section_label(row_text(below[0]))
    texts = [cell for cell in cells if cell]
    if _heads_row_numbers(cells, below) or _heads_form(cells, below) or _describes_names(texts):
        return True
    known = [heading for heading in map(read_heading, texts) if heading.known]
    if not known:
        return False
    if len(texts) == 1:
        over_all = _titles_table(cells, below)
        return not over_all and _heads_single_column(texts[0], [row_text(row) for row in below])
    if len(known) > 1:
        # Two names for one thing are a word and its translation, unless they stand out.
        differ = len({(heading.role, heading.lang) for heading in known}) > 1
        return differ or (not known[0].lang and _stands_out(texts[0], list(map(row_text, below))))
    if any(len(text.split()) > 3 or text.lower().startswith(_STARTS_OF_CLUES) for text in texts):
        return False
    first = read_heading(texts[0])
    return known[0].sure and (not first.known or first.role == WORD or bool(first.lang))


def _heads_row_numbers(cells: list[str], below: list[list[str]]) -> bool:
    for column, cell in enumerate(cells):
        numbers = [row[column].rstrip(".)") for row in below[:3]]
        if cell and not cell[0].isdigit() and filled(cells) > 1:
            counts = numbers == ["1", "2", "3"][: max(2, len(numbers))] and column == 0
            if counts or (read_heading(cell).role == LABEL and all(map(str.isdigit, numbers))):
                return True
    return False


def _heads_form(cells: list[str], below: list[list[str]]) -> bool:
    return fold(cells[0]) in TIMESTAMPS and below[0][0][:1].isdigit()


def _describes_names(texts: list[str]) -> bool:
    """Whether a row is like "Name, Description". Elsewhere "Name" is the pupil's, not the word."""
    others = (read_heading(text).role for text in texts[1:])
    return fold(texts[0]) in ("name", "nombre") and CLUE in others


def _titles_table(cells: list[str], below: list[list[str]]) -> bool:
    """Whether a lone "Vocabulary" names a whole table of words and clues, not its first column."""
    heading = read_heading(cells[0])
    if heading.role != WORD or not heading.sure or not _have_clues(below):
        return False
    return cells[0][0].isupper() or _heads_single_column(cells[0], list(map(row_text, below)))


def _have_clues(rows: list[list[str]]) -> bool:
    return sum(filled(cells) > 1 for cells in rows) * 2 > len(rows)


def _heads_single_column(text: str, below: list[str]) -> bool:
    heading = read_heading(text)
    # Among "French" and "German", or "letter" and "sentence", it is one more entry.
    kin = [cell for cell in below[:5] if fold(cell) != fold(text)]
    if any(read_heading(cell).sure or fold(cell) in _WORDS_ABOUT_WORDS for cell in kin):
        return False
    if fold(text).removesuffix("s") in ("word", "palabra"):
        return True
    names_words = heading.role == WORD or (heading.role is None and bool(heading.lang))
    return heading.sure and names_words and (" " in text or _stands_out(text, below))


def _stands_out(text: str, below: list[str]) -> bool:
    """Whether a text has capitals that the rows below it lack."""
    if text.isupper():
        return not any(cell.isupper() for cell in below)
    return text[0].isupper() and sum(cell[0].islower() for cell in below) * 2 > len(below)


def _count_titles(top: list[Row]) -> int:
    """How many rows at the top of a table without a header are its titles."""
    table = [cells for _, cells in top]
    has_clues = _have_clues(table[1:])
    count = 0
    for place, (line, cells) in enumerate(top[: min(_MOST_TITLES, len(top) - 1)]):
        next_line, next_cells = top[place + 1]
        text = row_text(cells)
        if filled(cells) > 1:
            labels_group = not next_cells[0] and filled(cells) > filled(next_cells) > 1
            is_alone = not any(is_title(row_text(row)) for row in table[1:])
            if is_numbered_title(text) and is_alone and not labels_group:
                count = place + 1
            break
        set_apart = (
            next_line > line + 1 and filled(next_cells) > 1 and _is_compact(top[place + 1 :])
        )
        is_named = is_title(text) or _titles_table(cells, table[place + 1 :])
        if (has_clues and set_apart) or (count == place and is_named):
            count = place + 1
    # "Week 1", "Week 2" and so on, all the way down, are the entries.
    numbered = [is_numbered_title(row_text(cells[:1])) for cells in table[: count + 1]]
    return numbered.index(True) if numbered[-1] else count


def _is_compact(rows: list[Row]) -> bool:
    """Whether rows follow each other, so that a blank line above them means something."""
    return len(rows) < 2 or rows[1][0] == rows[0][0] + 1


def _without_repeats(headings: list[str], rows: list[Row], notes: Notes) -> list[Row]:
    header = "\t".join(headings).lower()
    kept: list[Row] = []
    repeats: list[int] = []
    for row in rows:
        if "\t".join(row[1]).lower() == header:
            repeats.append(row[0])
        else:
            kept.append(row)
    if repeats:
        lines = some_of(repeats)
        notes.append(
            Message("Lines left out because they repeat the header: {lines}.", lines=lines)
        )
    return kept
