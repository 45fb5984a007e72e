"""What each row is: an entry, more of a clue, or a header, title, heading or prose.

A row is an entry until something shows otherwise. The evidence is how it is worded, how it is
unlike the list's usual row, and where it stands.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from hangman.engine.errors import Message
from hangman.importing import headers, wording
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
    two_by_two,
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
)
from hangman.words.forms import STARS

_OPENERS = (Kind.TITLE, Kind.SECTION, Kind.PROSE)
_LONGEST_ASIDE = 3
_NARROWEST_PAGE = 50
_NUMBERED_NAME = re.compile(r"([A-ZÀ-Þ][^\W\d]{2,}+)\.? (\d{1,3})\b")
"""Like "Läxa 3", in a language whose words for a lesson are not known."""
_LEADS_TO_PAGE = re.compile(r"(?:[.…·_] ?){3}\d{1,3}$")


def find_headings(tables: list[Table], options: ListOptions, report: Report) -> list[Table]:
    """A table for the rows under each header, in which every row has its kind and its section."""
    if options.header is not False:
        _mark(Kind.HEADER, headers.shared_headers(tables))
        for table in tables:
            if not table.headings:
                _mark_rows(table, options, report)
    return [part for table in tables for part in _under_each_header(table)]


def _mark_rows(table: Table, options: ListOptions, report: Report) -> None:
    """Each rule sees the rows that the rules above it have left as entries."""
    header = headers.first_header(table, options, report)
    _mark(Kind.SECTION, filter(_is_marked, (row for row in table.rows if row is not header)))
    if header:
        _mark(Kind.TITLE, table.rows[: table.rows.index(header)])
        _mark(Kind.HEADER, [header, *headers.later_headers(table, header)])
    headings = header.cells if header else []
    if wording.is_download(headings):
        return
    _mark(Kind.SECTION, _numbered_headings(table.entry_rows))
    if headings[1:] and all(map(wording.names_sentences, headings[1:])):
        return  # any word may have a sentence or lack one, so no row is unusual
    if not headings:
        _mark(Kind.TITLE, _worded_titles(table.entry_rows))
    if not any(headings[1:]):
        _mark(Kind.CLUE, _clues_below(table.entry_rows))
    if not table.sheet:
        _mark(Kind.CLUE, _wrapped_clues(table.entry_rows))
    _mark(Kind.SECTION, _styled_headings(table.rows))
    _mark(Kind.PROSE, _contents(table.rows))
    _mark(Kind.TITLE, _titles_above_headings(table.rows))
    _mark_asides(table, report)
    for row in takewhile(lambda row: row.kind is not Kind.ENTRY, table.rows):
        if row.kind is Kind.SECTION and (is_title(row.text) or _label_of(row)):
            row.kind = Kind.TITLE  # nobody misses it, so it is not listed as skipped
    _mark(Kind.PROSE, _footnotes(table.entry_rows))


def _mark(kind: Kind, rows: Iterable[Row]) -> None:
    for row in [row for row in rows if row.kind is Kind.ENTRY]:
        row.kind = kind
        if kind is Kind.SECTION:
            row.section = tidy((row.typed or ": ".join(row.filled)).strip("#/:=[] \t"))


def _under_each_header(table: Table) -> Iterator[Table]:
    width = len(table.rows[0].cells)
    headings, section = [*table.headings, *[""] * width][:width], ""
    rows: list[Row] = []
    for row in table.rows:
        if row.kind is Kind.HEADER and not headers.repeats(row, headings):
            yield from [table._replace(rows=rows, headings=headings)] if rows else []
            rows, headings = [], list(map(tidy, row.cells))
        if row.kind is Kind.CLUE and (not rows or rows[-1].kind not in (Kind.ENTRY, Kind.CLUE)):
            row.kind = Kind.ENTRY  # the line above has since proved to be no word
        row.section = section = row.section or section
        rows.append(row)
    yield table._replace(rows=rows, headings=headings)


# Headings


def _is_marked(row: Row) -> bool:
    return wording.is_marked_heading(row.first) and (row.is_lone or row.first.startswith("#"))


def _label_of(row: Row) -> tuple[str, int] | None:
    """The name and the number of a row that starts like "Week 2"."""
    if label := section_label(row.first):
        return label[0], int(label[1][:3]) if label[1].isdecimal() else 0
    return (found[1], int(found[2])) if (found := _NUMBERED_NAME.match(row.first)) else None


def _numbered_headings(rows: list[Row]) -> Iterator[Row]:
    """Rows such as "Week 2". Alone, "Chapter 11" is an entry, and so is one of a column of them."""
    by_name: dict[str, list[tuple[Row, int]]] = defaultdict(list)
    for row, below in pairwise(rows):
        if (label := _label_of(row)) and not _label_of(below):
            is_apart = row.after_gap or below.after_gap or row is rows[0]
            # "Unit 2: Food" has been split in two by now.
            is_one_text = row.is_lone or (not any(row.cells[2:]) and (row.after_gap or row.typed))
            if (below.bullet and not row.bullet) or (
                is_one_text and (is_apart or section_label(row.text))
            ):
                by_name[label[0]].append((row, label[1]))
    for name, found in by_name.items():
        count_on = all(after == number + 1 for (_, number), (_, after) in pairwise(found))
        if found[1:] and (count_on or is_term(name, "sections")):
            yield from (row for row, _ in found)


def _styled_headings(rows: Sequence[Row]) -> list[Row]:
    """Rows that stand out above a group. A style must repeat: alone, "NASA" is an entry."""
    heads: list[Row] = []
    is_top = True
    is_subtitle = False
    for place, (row, below) in enumerate(pairwise(rows)):
        after = rows[min(place + 2, len(rows) - 1)]
        if row.kind is below.kind is Kind.ENTRY and _stands_out(row, below, after, is_top):
            # Right below the title, one word names the first group.
            is_apart = is_top or heads or row.after_gap or below.bullet
            if is_apart and (not is_subtitle or (is_top and row.text.isalpha())):
                heads.append(row)
        is_top &= place < TOP_ROWS and (row.kind is not Kind.ENTRY or (row.is_lone and place < 2))
        is_subtitle = bool(row.section) or (is_subtitle and row.is_lone and not row.bullet)
    return heads if 1 < len(heads) < len(rows) / 2 else []


def _stands_out(row: Row, below: Row, after: Row, is_top: bool) -> bool:
    """Whether a row lacks the bullet, indent, clue or small letters of the next two."""
    if is_sentence(row.text):
        return False
    if below.bullet and not row.bullet:
        return bool(row.is_lone or after.bullet)
    if not row.is_lone or (below.after_gap and after.after_gap):
        return False
    is_capital = row.text[0].isupper() and not (row.bullet or _label_of(row))
    is_above_small = is_capital and below.text[0].islower() and after.text[0].islower()
    is_louder = is_above_small or (row.text.isupper() and not below.text.isupper())
    lacks_clue = row.text[0].isupper() and not below.is_lone
    is_outdented = row.indent < below.indent == after.indent
    return lacks_clue or is_outdented or (is_louder and (row.after_gap or is_top))


# Clues on lines of their own


def _clues_below(rows: list[Row]) -> Sequence[Row]:
    """Lines that are indented or quoted below their words, or that take turns with them."""
    deeper = [n for n in range(1, len(rows)) if rows[n].indent > rows[n - 1].indent]
    # Several items under one line are a group and its name.
    alone = [n for n in deeper if n + 1 == len(rows) or rows[n + 1].indent < rows[n].indent]
    if len(alone) > 1 and len(alone) * 2 > len(deeper) and len(alone) * 4 >= len(rows):
        return [row for row in rows if row.indent > rows[0].indent]
    pairs = two_by_two(rows)
    if len(pairs) < 3 or not all(word.is_lone for word, _ in pairs):
        return []
    spaces = [(word.text.count(" "), clue.text.count(" ")) for word, clue in pairs]
    are_in_twos = all(word.after_gap and not clue.after_gap for word, clue in pairs[1:])
    take_turns = (
        (are_in_twos and share(word < clue for word, clue in spaces) > 2 / 3)
        or share(word < min(3, clue - 1) for word, clue in spaces) > 4 / 5
        or all(word.bullet and not clue.bullet for word, clue in pairs)
    )
    return [clue for _, clue in pairs] if take_turns else []


def _wrapped_clues(rows: list[Row]) -> Iterator[Row]:
    """Lines without a clue of their own that carry on a definition."""
    clued = [row for row in rows[:SAMPLE] if not row.is_lone]
    if len(clued) < 2 or len(clued) * 3 < len(rows[:SAMPLE]):
        return
    most_spaces = max(1, *(row.first.count(" ") for row in clued))
    margin = max(_NARROWEST_PAGE, *(len(row.text) for row in clued))
    last = None
    for above, row in pairwise(rows):
        if not row.is_lone or row.bullet or row.line != above.line + 1:
            continue
        before, words = above.filled[-1].split(), row.text.split()
        if above is not last and (above.is_lone or not before[1:]):
            continue
        is_cut_off = before[-1].endswith((",", ";")) or is_term(before[-1], *wording.SMALL_WORDS)
        is_full = len(above.text) + len(words[0]) >= margin
        is_wordy = len(words) > most_spaces + 1 and len(before) > 2
        reads_on = is_cut_off or (
            row.text[0].islower() and (is_full or is_wordy or row.text[-1] == ".")
        )
        if row.indent > above.indent or (reads_on and not before[-1].endswith(SENTENCE_ENDS)):
            yield (last := row)


# Titles and prose


class _Usual:
    """What most of a list's rows are like."""

    def __init__(self, rows: Sequence[Row]) -> None:
        top = rows[:SAMPLE]
        plain = [row for row in top if row.bullet or not row.is_lone or not is_sentence(row.text)]
        top = plain if len(plain) * 2 >= len(top) else top
        self.has_bullet = most(row.bullet for row in top)
        self.has_clue = most(not row.is_lone for row in top)
        self.is_small = most(row.text[0].islower() for row in top)
        self.is_short = share(row.first.count(" ") < 2 for row in top) >= 2 / 3

    def is_bare(self, row: Row) -> bool:
        """Whether a row lacks the bullet or the clue that the others have."""
        return not row.bullet and (self.has_bullet or (self.has_clue and row.is_lone))

    def is_wordy(self, row: Row) -> bool:
        is_listed = row.bullet or (not row.is_lone and (self.has_clue or not row.typed))
        return self.is_short and not is_listed and row.text.count(" ") > 1

    def is_odd(self, row: Row) -> bool:
        is_capitalised = self.is_small and row.is_lone and not (row.bullet or row.text[0].islower())
        is_no_name = is_capitalised and (" " in row.text or _is_about_list(row.text))
        return self.is_bare(row) or self.is_wordy(row) or is_no_name

    def is_worded_otherwise(self, row: Row) -> bool:
        """Whether an odd row is a sentence, speaks of the list, or has a capital of its own."""
        text, is_wordy = row.text, self.is_wordy(row)
        if _is_long(text) or _is_about_list(text):
            return True
        if not text[0].isupper() or text.endswith("?"):
            return False
        if self.is_bare(row):
            return self.is_small or is_wordy
        return self.is_small and is_wordy and not _is_name(text)


def _mark_asides(table: Table, report: Report) -> None:
    """Mark titles, subtitles and prose: rows that are unlike the usual one, with two more signs."""
    rows, usual = table.rows, _Usual(table.entry_rows)
    odd = {row for row in table.entry_rows if usual.is_odd(row)}
    listed = [row for row in table.entry_rows if row not in odd]
    for start, end in _blocks(rows, odd) if listed else ():
        block, below = rows[start:end], rows[end] if end < len(rows) else None
        is_top, is_bottom = block[0].line < listed[0].line, block[0].line > listed[-1].line
        is_below_heading = start > 0 and rows[start - 1].kind in _OPENERS
        is_opening = is_top or (is_below_heading and below is not None and below.kind is Kind.ENTRY)
        is_framed = any(row.kind is Kind.PROSE for row in rows[:TOP_ROWS])
        is_above_gap = below is None or below.after_gap or usual.has_bullet
        is_apart = (
            (is_opening or block[0].after_gap) and is_above_gap and len(block) <= _LONGEST_ASIDE
        )
        is_worded_so = False
        for row in reversed(block):  # what stands above a title is one too
            is_worded_so = usual.is_worded_otherwise(row) or (is_worded_so and is_opening)
            is_closing = is_bottom and row.text.count(" ") > 1 and (is_framed or usual.is_bare(row))
            is_sentence_apart = usual.is_bare(row) and _is_long(row.text)
            if is_worded_so + is_apart + (is_opening or is_closing) + is_sentence_apart > 1:
                row.kind = Kind.TITLE if is_top and not is_sentence(row.text) else Kind.PROSE
        first = block[0]
        may_be_entry = first.text.isalpha() or not (start or usual.is_bare(first))
        is_clear = is_apart or block[1:] or is_sentence(first.text) or _is_about_list(first.text)
        if first.kind is Kind.TITLE and may_be_entry and not is_clear:
            report.doubt(_title_note(first), {"header": False})  # as "Madrid" may be a word


def _blocks(rows: Sequence[Row], odd: set[Row]) -> Iterator[tuple[int, int]]:
    """Where each run of odd rows starts and ends. A gap ends one, and a short last line too."""
    start = None
    for place, row in enumerate([*rows, None]):
        if start is not None and (row not in odd or row is None or row.after_gap):
            wraps = row and not row.after_gap and _ends_paragraph(rows[place - 1 : place + 2])
            yield start, place + bool(wraps)
            start = None
        if start is None and row in odd:
            start = place


def _ends_paragraph(rows: Sequence[Row]) -> bool:
    """Whether the second of three rows finishes the sentence of the first, above a gap."""
    is_cut_off = rows[0].text.count(" ") > 3 and not rows[0].text.endswith(SENTENCE_ENDS)
    are_entries = len(rows) == 3 and all(row.kind is Kind.ENTRY for row in rows)
    return is_cut_off and are_entries and rows[1].is_lone and rows[2].after_gap


def _is_name(text: str) -> bool:
    """A film's title is long too, but it ends in a capital."""
    return text.split()[-1][0].isupper() and not text.endswith(SENTENCE_ENDS)


def _is_long(text: str) -> bool:
    return is_sentence(text) and text.count(" ") > 3 and not _is_name(text)


def _is_about_list(text: str) -> bool:
    """Whether a text names the list, takes its leave, or has no letter to play."""
    role, _, is_sure = read_heading(text)
    names_list = (role is Role.WORD and is_sure) or is_title(text) or wording.names_words(text)
    return names_list or wording.starts_with(text, "closings") or not any(map(str.isalpha, text))


def _titles_above_headings(rows: Sequence[Row]) -> Sequence[Row]:
    """The few lines above the first heading. Single words there may be a first group."""
    top = list(takewhile(lambda row: not row.section, rows[: headers.MOST_TITLES + 1]))
    are_few = len(top) <= headers.MOST_TITLES < len(rows)
    are_titles = all(row.is_lone and row.text[0].isupper() for row in top)
    return top if are_few and are_titles and (not top[1:] or " " in top[-1].text) else ()


def _worded_titles(rows: list[Row]) -> Iterator[Row]:
    """First rows such as "Unit 3: Animals", but not "Unit 1, perro, dog" or "ir - see unit 3"."""
    for place, row in enumerate(rows[:-1][: headers.MOST_TITLES]):
        below = rows[place + 1 : place + TOP_ROWS]
        is_worded_so = is_title(row.text) and not (section_label(row.first) and _label_of(below[0]))
        if not row.is_lone:
            names_words = row.first[0].isupper() and read_heading(row.first).role is Role.WORD
            has_label = any(map(section_label, row.filled)) or "___" in row.text
            labels_group = not below[0].cells[0] and len(row.filled) > len(below[0].filled) > 1
            is_alone = not any(section_label(c) for other in below for c in other.filled[:2])
            is_worded_so &= (is_title(row.first) or names_words or has_label) and is_alone
            is_worded_so &= not labels_group
        if not (
            is_worded_so or (_label_of(row) and below[0].after_gap and not _label_of(below[0]))
        ):
            return
        yield row


def _contents(rows: Sequence[Row]) -> Sequence[Row]:
    """First rows that lead to a page or name the headings further down, and the row above them."""
    sections = [row for row in rows if row.section]
    names = wording.without_numbering([row.section for row in sections])
    lines = {simplified(name): row.line for name, row in zip(names, sections, strict=True)}

    def is_listed(row: Row) -> bool:
        names = (row.text, row.text.rstrip("0123456789").removesuffix(" p. "))
        is_named_below = any(lines.get(simplified(name), 0) > row.line for name in names)
        return bool(_LEADS_TO_PAGE.search(row.text)) or (is_named_below and row.text[0].isupper())

    places = [n for n, row in enumerate(rows[: 3 * TOP_ROWS]) if is_listed(row)]
    if len(places) < 2 or places[-1] - places[0] >= len(places) or len(places) * 2 >= len(rows):
        return []
    is_headed = places[0] > 0 and rows[places[0] - 1].is_lone
    return rows[places[0] - is_headed : places[-1] + 1]


def _footnotes(rows: list[Row]) -> list[Row]:
    """Last lines such as "* tricky word", which explain a mark beside the words."""
    marks = {row.first[1:][-1:] for row in rows[:SAMPLE]} & set(STARS)
    marks -= {row.bullet[:1] for row in rows[:2]}
    return [row for row in rows[2:][-3:] if (row.bullet + row.text)[0] in marks and " " in row.text]


# What the teacher is told


def _title_note(row: Row) -> Message:
    return Message("Line {line} was taken as a title: “{text}”.", line=row.line, text=row.quoted)


def heading_notes(tables: list[Table]) -> Iterator[Message]:
    others = [row for table in tables for row in table.rows if row.kind is not Kind.ENTRY]
    firsts: dict[str, int] = {}
    repeated = []
    for row in others:
        if row.kind is Kind.TITLE:
            yield _title_note(row)
        elif row.kind is Kind.HEADER and firsts.setdefault(row.quoted.lower(), row.line) < row.line:
            repeated.append(row.line)
        elif row.kind is Kind.HEADER:
            yield headers.header_note(row)
    if not any(heading for table in tables for heading in table.headings):
        yield Message("No header was found.")
    if lines := some_of(repeated):
        yield Message("Lines left out because they repeat the header: {lines}.", lines=lines)
    if lines := some_of([row.line for row in others if row.kind is Kind.CLUE]):
        yield Message("Lines added to the clue of the word above: {lines}.", lines=lines)


def is_cover(table: Table, is_beside_a_grid: bool) -> bool:
    """Whether a sheet holds only marks, a lone header or a few lines of instructions."""
    if not any(char.isalpha() for row in table.entry_rows[:SAMPLE] for char in row.text):
        return True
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
