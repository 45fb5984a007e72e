"""What each row is: an entry, more of a clue, or a header, title, heading or prose.

A row is an entry until something shows otherwise. The evidence is how it is worded, how it is
unlike the list's usual row, and where it stands.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from hangman.engine.errors import Message
from hangman.importing import wording
from hangman.importing.headers import (
    MOST_TITLES,
    first_header,
    later_headers,
    repeats,
    with_shared_headers,
)
from hangman.importing.options import ListOptions
from hangman.importing.table import (
    SAMPLE,
    TOP_ROWS,
    Kind,
    Report,
    Row,
    Table,
    most,
    share,
    some_of,
    tidy,
)
from hangman.importing.wording import (
    SENTENCE_ENDS,
    SMALL_WORDS,
    Role,
    is_sentence,
    is_term,
    is_title,
    read_heading,
    section_label,
    simplified,
    starts_with,
)
from hangman.words.forms import STARS

_LONGEST_ASIDE = 6
"""The rows of a subtitle, or of a signature."""
_NARROWEST_PAGE = 50
_NUMBERED_NAME = re.compile(r"([^\W\d]{3,}+)\.? (\d{1,3})\b")
"""Like "Läxa 3", in a language whose words for a lesson are not known."""
_PAGE_NUMBER = re.compile(r"(?:(?P<leader>(?: ?[.…·_]){3,}+) ?| (?:p\. ?)?)\d{1,3}$")
_SENDER = re.compile(r"[@\d]|^[A-ZÀ-Þ][\w.]* [A-ZÀ-Þ]")
"""An address, a class or a full name."""


def find_headings(tables: list[Table], options: ListOptions, report: Report) -> list[Table]:
    """A table for the rows under each header, in which every row has its kind and its section."""
    found: list[Table] = []
    for table in with_shared_headers(tables):
        if not table.headings and options.header is not False:
            _mark(Kind.TITLE, wording.opening_comment(table.rows))
            _mark(Kind.PROSE, (row for row in table.rows if row.line in table.prose_lines))
            _mark_rows(table, _mark_headers(table, options), report)
        found.extend(_under_each_header(table))
    return found


def _mark(kind: Kind, rows: Iterable[Row]) -> None:
    for row in list(rows):
        row.kind = kind if row.kind is Kind.ENTRY else row.kind


def _under_each_header(table: Table) -> Iterator[Table]:
    width = len(table.rows[0].cells)
    headings, section = [*table.headings, *[""] * width][:width], ""
    rows: list[Row] = []
    for row in table.rows:
        if row.kind is Kind.HEADER and not repeats(row, headings):
            yield from [table._replace(rows=rows, headings=headings)] if rows else []
            rows, headings = [], row.cells
        if row.kind is Kind.CLUE and (not rows or rows[-1].kind not in (Kind.ENTRY, Kind.CLUE)):
            row.kind = Kind.ENTRY  # the line above has since proved to be no word
        row.section = section = row.section or section
        rows.append(row)
    yield table._replace(rows=rows, headings=headings)


def _mark_headers(table: Table, options: ListOptions) -> Sequence[str]:
    """Mark the first header, the titles above it and any later headers. Gives its cells."""
    header = first_header(table, options)
    if header:
        above = table.rows[: table.rows.index(header)]
        _mark_sections(filter(_is_marked, above))
        _mark(Kind.TITLE, above)
        header.kind = Kind.HEADER
    _mark(Kind.HEADER, later_headers(table, header))
    return header.cells if header else ()


class _Usual:
    """What most of a list's rows are like."""

    def __init__(self, rows: Sequence[Row], is_letter: bool) -> None:
        top = rows[:SAMPLE]
        plain = [row for row in top if row.bullet or not row.is_lone or not is_sentence(row.text)]
        top = plain if len(plain) * (3 if is_letter else 2) > len(top) else top
        self.has_bullet = most(row.bullet for row in top)
        self.has_clue = most(not row.is_lone for row in top)
        self.is_small = most(row.text[0].islower() for row in top)
        self.is_short = share(row.filled[0].count(" ") < 2 for row in top) >= 2 / 3

    def is_bare(self, row: Row) -> bool:
        """Whether a row lacks the bullet or the clue that the others have."""
        return not row.bullet and (self.has_bullet or (self.has_clue and row.is_lone))

    def is_capitalised(self, row: Row) -> bool:
        return self.is_small and not row.bullet and row.text[0].isupper()

    def is_wordy(self, row: Row) -> bool:
        is_listed = row.bullet or (not row.is_lone and (self.has_clue or not row.typed))
        return self.is_short and not is_listed and row.text.count(" ") > 1

    def is_prose(self, row: Row) -> bool:
        return (self.is_bare(row) or self.is_wordy(row)) and is_sentence(row.text)


def _mark_rows(table: Table, headings: Sequence[str], report: Report) -> None:
    """Each rule sees the rows that the rules above it have left as entries."""
    frame = [] if headings else wording.letter_frame(table.entry_rows)
    _mark(Kind.PROSE, frame)
    _mark_sections(filter(_is_marked, table.entry_rows))
    if wording.is_download(headings):
        return
    _mark_sections(_labelled_headings(table.entry_rows))
    if headings[1:] and all(map(wording.names_sentences, headings[1:])):
        return  # any word may have a sentence or lack one, so no row is unusual
    if not headings:
        _mark(Kind.TITLE, _worded_titles(table.entry_rows))
    if not any(headings[1:]):
        _mark(Kind.CLUE, _clues_below(table.entry_rows))
    if not table.sheet:
        _mark(Kind.CLUE, _wrapped_clues(table.entry_rows))
    _mark_sections(_group_headings(table.rows))
    _mark(Kind.PROSE, _contents(table.rows))
    usual = _Usual(table.entry_rows, is_letter=bool(frame))
    _mark(Kind.PROSE, _signature(table.entry_rows, usual, is_letter=bool(frame)))
    _mark(Kind.PROSE, _prose(table.rows, usual))
    _mark_openings(table.rows, usual, report)
    _mark(Kind.PROSE, _footnotes(table.entry_rows))


def _mark_sections(rows: Iterable[Row]) -> None:
    for row in list(rows):
        row.kind = Kind.SECTION
        row.section = tidy((row.typed or ": ".join(row.filled)).strip("#/:=[] \t"))


def _is_marked(row: Row) -> bool:
    first = row.cells[0] or row.filled[0]
    return wording.is_marked_heading(first) and (row.is_lone or first.startswith("#"))


def _labelled_headings(rows: list[Row]) -> Iterator[Row]:
    """Rows such as "Week 2". Alone, "Chapter 11" is an entry, and so is one of a column of them."""
    by_name: dict[str, list[tuple[Row, int]]] = defaultdict(list)
    for row, below in pairwise(rows):
        if not (label := _label_of(row)) or _label_of(below):
            continue
        is_above_items = below.bullet and not row.bullet
        # "Unit 2: Food" has been split in two by now.
        was_split = all(row.cells[:2]) and len(row.filled) == 2 and (row.after_gap or row.typed)
        is_apart = row.after_gap or below.after_gap or is_above_items or row is rows[0]
        if (row.is_lone or was_split or is_above_items) and (section_label(row.text) or is_apart):
            by_name[label[0]].append((row, label[1]))
    for name, found in by_name.items():
        count_on = all(after == number + 1 for (_, number), (_, after) in pairwise(found))
        if found[1:] and (count_on or is_term(name, "sections")):
            yield from (row for row, _ in found)


def _label_of(row: Row) -> tuple[str, int] | None:
    text = row.cells[0] or row.filled[0]
    if label := section_label(text):
        return label[0], int(label[1][:3]) if label[1].isdecimal() else 0
    found = _NUMBERED_NAME.match(text) if text[0].isupper() else None
    return (found[1], int(found[2])) if found else None


def _worded_titles(rows: list[Row]) -> Iterator[Row]:
    """First rows such as "Unit 3: Animals", but not "Unit 1, perro, dog" or "ir - see unit 3"."""
    for place, row in enumerate(rows[: min(MOST_TITLES, len(rows) - 1)]):
        first, below = row.filled[0], rows[place + 1 : place + TOP_ROWS]
        is_one_of_many = section_label(first) and section_label(below[0].filled[0])
        is_worded_so = is_title(row.text) and not is_one_of_many
        if not row.is_lone:
            names_words = first[0].isupper() and read_heading(first).role is Role.WORD
            has_label = any(map(section_label, row.filled)) or "___" in row.text
            labels_group = not below[0].cells[0] and len(row.filled) > len(below[0].filled) > 1
            is_alone = not any(section_label(c) for other in below for c in other.filled[:2])
            is_worded_so &= (is_title(first) or names_words or has_label) and is_alone
            is_worded_so &= not labels_group
        if not (
            is_worded_so or (_label_of(row) and below[0].after_gap and not _label_of(below[0]))
        ):
            return
        yield row


def _clues_below(rows: list[Row]) -> Sequence[Row]:
    """Lines that are indented or quoted below their words, or that take turns with them."""
    deeper = [n for n in range(1, len(rows)) if rows[n].indent > rows[n - 1].indent]
    # Several items under one line are a group and its name.
    alone = [n for n in deeper if n + 1 == len(rows) or rows[n + 1].indent < rows[n].indent]
    if len(alone) > 1 and len(alone) * 2 > len(deeper) and len(alone) * 4 >= len(rows):
        return [row for row in rows if row.indent > rows[0].indent]
    rows = rows[len(rows) % 2 :]  # the odd one out is a title
    pairs = list(zip(rows[:SAMPLE:2], rows[1:SAMPLE:2], strict=True))
    if len(pairs) < 3 or not all(word.is_lone for word, _ in pairs):
        return []
    spaces = [(word.text.count(" "), clue.text.count(" ")) for word, clue in pairs]
    are_in_twos = all(word.after_gap and not clue.after_gap for word, clue in pairs[1:])
    take_turns = (
        (are_in_twos and share(word < clue for word, clue in spaces) > 2 / 3)
        or share(word < min(3, clue - 1) for word, clue in spaces) > 4 / 5
        or all(word.bullet and not clue.bullet for word, clue in pairs)
    )
    return rows[1::2] if take_turns else []


def _wrapped_clues(rows: list[Row]) -> Iterator[Row]:
    """Lines without a clue of their own that carry on a definition."""
    clued = [row for row in rows[:SAMPLE] if not row.is_lone]
    if len(clued) < 2 or len(clued) * 3 < len(rows[:SAMPLE]):
        return
    most_spaces = max(row.filled[0].count(" ") for row in clued)
    margin = max(_NARROWEST_PAGE, *(len(row.text) for row in clued))
    last = None
    for above, row in pairwise(rows):
        if not row.is_lone or row.bullet or row.line != above.line + 1:
            continue
        before, text = above.filled[-1], row.text
        if above is not last and (above.is_lone or " " not in before):
            continue
        is_definition, spaces = before.count(" ") > 1, text.count(" ")
        is_cut_off = before.endswith((",", ";")) or (
            is_definition and is_term(before.split()[-1], *SMALL_WORDS)
        )
        is_full = len(above.text) + len(text.split()[0]) >= margin
        starts_with_link = is_term(text.split()[0], *SMALL_WORDS) and spaces > most_spaces
        signs = is_definition + (spaces > max(most_spaces, 1)) + starts_with_link
        reads_on = is_cut_off or (text[0].islower() and (is_full or text[-1] == "." or signs > 1))
        if row.indent > above.indent or (reads_on and not before.endswith(SENTENCE_ENDS)):
            yield (last := row)


def _group_headings(rows: Sequence[Row]) -> list[Row]:
    """Rows that lack the bullet, indent, clue or small letters of the group that they open."""
    first = next((n for n, row in enumerate(rows) if row.kind is Kind.ENTRY), 0)
    heads: list[Row] = []
    is_subtitle = False
    for place, (row, below) in enumerate(pairwise(rows)):
        after = rows[min(place + 2, len(rows) - 1)]
        if row.kind is below.kind is Kind.ENTRY and _opens_group(row, below, after, place == first):
            # Right below the title, one word names the first group.
            is_top = place < first + MOST_TITLES and all(r.is_lone for r in rows[first:place])
            is_apart = is_top or heads or row.after_gap or below.bullet
            if is_apart and (not is_subtitle or (is_top and row.text.isalpha())):
                heads.append(row)
        is_subtitle = bool(row.section) or (is_subtitle and row.is_lone and not row.bullet)
    # A style must repeat: alone, "NASA" is an entry. Above single lines, "DOG" is one too.
    return heads if 1 < len(heads) < len(rows) / 2 else []


def _opens_group(row: Row, below: Row, after: Row, is_first: bool) -> bool:
    """Whether a row stands out above the next two, by its bullet, indent, clue or capitals."""
    if below.bullet and not row.bullet:
        return bool(row.is_lone or after.bullet) and not is_sentence(row.text)
    if not row.is_lone or (below.after_gap and after.after_gap):
        return False
    is_in_capitals = row.text.isupper() and not below.text.isupper()
    is_unlike = not below.is_lone or (is_in_capitals and (row.after_gap or is_first))
    is_outdented = row.indent < below.indent == after.indent
    return is_outdented or (is_unlike and row.text[0].isupper() and not is_sentence(row.text))


def _contents(rows: Sequence[Row]) -> Sequence[Row]:
    """First rows that lead to a page or name the headings further down, and the row above them."""
    lines = {
        simplified(wording.without_numbering([row.section])[0]): row.line
        for row in rows
        if row.section
    }

    def is_listed(row: Row) -> bool:
        page = _PAGE_NUMBER.search(row.text)
        names = map(simplified, (row.text, row.text[: page.start()] if page else ""))
        is_named_below = any(name and lines.get(name, 0) > row.line for name in names)
        return bool(page and page["leader"]) or (is_named_below and not row.text[0].islower())

    top = rows[: 3 * TOP_ROWS]
    places = [n for n, row in enumerate(top) if row.kind is Kind.ENTRY and is_listed(row)]
    if len(places) < 2 or places[-1] - places[0] >= len(places) or len(places) * 2 >= len(rows):
        return []
    is_headed = places[0] > 0 and top[places[0] - 1].is_lone
    return top[places[0] - is_headed : places[-1] + 1]


def _signature(rows: list[Row], usual: _Usual, is_letter: bool) -> list[Row]:
    """The last rows from a closing or a name on, though no gap sets them apart."""
    for start in range(max(2, len(rows) - _LONGEST_ASIDE), len(rows)):
        first, *rest = end = rows[start:]
        is_listed = any(row.bullet or (row.text.isalpha() and row.text.islower()) for row in end)
        if first.text[0].islower() or is_listed or (usual.has_clue and first.cells[1]):
            continue
        stands_out = usual.is_bare(first) or usual.is_capitalised(first)
        is_closing = starts_with(first.text, "closings")
        if is_letter:
            are_wordy = all(" " in row.text for row in end) and (rest or first.text.count(" ") > 2)
            is_end = is_closing or _is_signed(first) or usual.is_prose(first)
            is_end = is_end or (stands_out and bool(are_wordy))
        else:  # a list may teach "Thank you"
            is_named = any(_SENDER.search(row.text) or _is_signed(row) for row in rest)
            is_long = bool(rest) and first.text.count(" ") > 3
            is_end = is_closing and stands_out and (is_named or is_long)
        if is_end:
            return end
    return []


def _is_signed(row: Row) -> bool:
    return " " in row.text and starts_with(row.text, "signatures")


def _prose(rows: Sequence[Row], usual: _Usual) -> Iterator[Row]:
    """Sentences that are unlike the usual row, and that lie outside the list."""
    listed = [n for n, row in enumerate(rows) if row.kind is Kind.ENTRY and not usual.is_prose(row)]
    is_framed = False
    for place, row in enumerate(rows if listed else ()):
        if row.kind is Kind.PROSE and place < listed[0]:
            is_framed = True
        if row.kind is not Kind.ENTRY or not usual.is_prose(row):
            continue
        is_top, is_bottom = place < listed[0], place > listed[-1]
        is_apart = (is_top or row.after_gap) and (is_bottom or rows[place + 1].after_gap)
        # A film's title is long too, but it ends in a capital.
        is_worded_so = row.text.endswith(SENTENCE_ENDS) or not row.text.split()[-1][0].isupper()
        is_long = row.text.count(" ") > 3 and is_worded_so
        # Among bare words, a lone sentence at the end may well be one more entry.
        is_framing = is_long and (is_top or (is_bottom and is_framed))
        if is_apart or is_framing or (usual.is_bare(row) and (is_long or is_top or is_bottom)):
            is_framed |= is_top
            yield row


def _mark_openings(rows: Sequence[Row], usual: _Usual, report: Report) -> None:
    """Mark the titles at the top, and the subtitle below each heading."""
    top = list(takewhile(lambda row: not row.section, rows[: MOST_TITLES + 1]))
    if len(top) <= MOST_TITLES < len(rows) and all(r.is_lone and r.text[0].isupper() for r in top):
        _mark(Kind.TITLE, top if not top[1:] or top[-1].text.count(" ") else ())
    above: set[Kind] = set()
    is_top = True
    for is_entry, group in groupby(rows, lambda row: row.kind in (Kind.ENTRY, Kind.CLUE)):
        run = list(group)
        if not is_entry:
            above = {row.kind for row in run}
            for row in run if is_top else ():
                is_worded_so = row.kind is Kind.SECTION and (is_title(row.text) or _label_of(row))
                row.kind = Kind.TITLE if is_worded_so else row.kind
            continue
        is_headed = bool(above & {Kind.SECTION, Kind.TITLE})
        if (is_headed or is_top) and Kind.HEADER not in above:
            opening = _opening(run[: _LONGEST_ASIDE + 2], usual, is_top, bool(above))
            _mark(Kind.TITLE if is_top and not is_headed else Kind.PROSE, opening)
            if len(opening) == 1 and _may_be_entry(run[0], run[1]):
                report.doubt(title_note(run[0]), {"header": False})
            is_top &= len(opening) == len(run)
        else:
            is_top = False


def _opening(rows: list[Row], usual: _Usual, is_top: bool, is_introduced: bool) -> list[Row]:
    """The first of some rows, down to the last that is unlike the usual row in several ways."""
    unnumbered = list(takewhile(lambda row: not row.bullet, rows))
    if sum(bool(row.bullet) for row in rows[len(unnumbered) :][:2]) == 2:
        return unnumbered
    count = 0
    for place, (row, below) in enumerate(pairwise(rows[:_LONGEST_ASIDE])):
        text, is_capital = row.text, row.text[0].isupper()
        is_apart = below.after_gap and not row.bullet
        if usual.is_bare(row) and row.is_lone:
            heading = read_heading(text)
            is_worded_so = (heading.role is Role.WORD and heading.is_sure) or is_title(text)
            stands_out = is_capital if usual.is_wordy(row) else is_top and usual.is_capitalised(row)
            is_aside = is_apart or is_worded_so or stands_out or not any(map(str.isalpha, text))
        elif usual.is_wordy(row) and is_capital and not text.endswith(("?", "!")):
            is_name = text.split()[-1][0].isupper()
            is_aside = is_apart or (is_introduced and usual.is_capitalised(row) and not is_name)
        elif not (is_aside := count == place > 0 and is_apart and rows[0].text.count(" ") > 2):
            break  # unless it is the end of a subtitle that wraps
        count = place + 1 if is_aside else count
    return rows[:count]


def _may_be_entry(title: Row, below: Row) -> bool:
    """Only its capital shows that "Madrid" is no word that lacks its clue."""
    is_named = is_title(title.text) or wording.names_words(title.text)
    return title.text.isalpha() and not (is_named or below.after_gap or below.bullet)


def _footnotes(rows: list[Row]) -> list[Row]:
    """Last lines such as "* tricky word", which explain a mark beside the words."""
    marks = {row.filled[0][1:][-1:] for row in rows[:SAMPLE]} & set(STARS)
    marks -= {row.bullet[:1] for row in rows[:2]}
    return [row for row in rows[2:][-3:] if (row.bullet + row.text)[0] in marks and " " in row.text]


# What the teacher is told


def title_note(row: Row) -> Message:
    return Message("Line {line} was taken as a title: “{text}”.", line=row.line, text=row.quoted)


def heading_notes(tables: list[Table]) -> Iterator[Message]:
    others = [row for table in tables for row in table.rows if row.kind is not Kind.ENTRY]
    headers: dict[str, int] = {}
    repeated = []
    for row in others:
        if row.kind is Kind.TITLE:
            yield title_note(row)
        elif (
            row.kind is Kind.HEADER and headers.setdefault(row.quoted.lower(), row.line) < row.line
        ):
            repeated.append(row.line)
        elif row.kind is Kind.HEADER:
            yield Message(
                "Line {line} was taken as the header: “{text}”.", line=row.line, text=row.quoted
            )
    if not any(heading for table in tables for heading in table.headings):
        yield Message("No header was found.")
    if lines := some_of(repeated):
        yield Message("Lines left out because they repeat the header: {lines}.", lines=lines)
    if lines := some_of([row.line for row in others if row.kind is Kind.CLUE]):
        yield Message("Lines added to the clue of the word above: {lines}.", lines=lines)


def sheets_with_words(tables: list[Table]) -> list[str]:
    """The sheets that are no cover or page of marks. If none looks like a list, then all."""
    lettered = [
        table
        for table in tables
        if any(char.isalpha() for row in table.entry_rows[:SAMPLE] for char in row.text)
    ]
    has_grid = any(not each.entry_rows[0].is_lone or any(each.headings) for each in lettered)
    lists = [table for table in lettered if not _is_cover(table, has_grid)]
    return list(dict.fromkeys(table.sheet for table in lists or lettered or tables))


def _is_cover(table: Table, is_beside_a_grid: bool) -> bool:
    """Whether a sheet holds only marks, a lone header or a few lines of instructions."""
    if roles := [read_heading(heading).role for heading in table.headings if heading]:
        return all(role in (Role.LABEL, Role.NAME) for role in roles)
    first, *others = table.rows[: TOP_ROWS + 1]
    is_lone_header = not (others or first.is_lone) and all(c[0].isupper() for c in first.filled)
    # Beside lists of bare words, a sheet of short phrases is one more list.
    fewest_spaces = 2 if is_beside_a_grid else 4
    rows = [row for row in (first, *others) if not row.section or row.kind is Kind.ENTRY]
    lone = (row.text if row.is_lone and not row.text[0].islower() else "" for row in rows)
    notes = share(t.count(" ") >= fewest_spaces or is_sentence(t) or is_title(t) for t in lone)
    is_text = is_term(table.sheet, "covers") or notes >= 1 / 2
    return (is_lone_header and is_beside_a_grid) or (is_text and len(others) < TOP_ROWS)
