"""What each row is: an entry, more of a clue, or a header, title, heading or prose.

A row is an entry unless it is unlike the list's usual row. Such rows are headings if they open
several groups, and else titles or prose if two more signs say so.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise, takewhile

from hangman.engine.errors import Message
from hangman.importing import headers, wording
from hangman.importing.options import ListOptions
from hangman.importing.table import SAMPLE, TOP_ROWS, Kind, Report, Row, Table, most, share, some_of
from hangman.importing.wording import SENTENCE_ENDS, Role, is_sentence, is_title, read_heading
from hangman.words.entry import clean
from hangman.words.forms import STARS

_Block = tuple[Row | None, list[Row], Row | None]
"""Odd rows with no gap among them, between the row above and the row below."""

_ASIDES = (Kind.TITLE, Kind.SECTION, Kind.PROSE)
_FEW_LINES = 3
_NARROWEST_PAGE = 50
_NUMBERED_NAME = re.compile(r"[A-ZÀ-Þ][^\W\d]{2,}+\.? (\d{1,3})\b")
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
    _mark(Kind.SECTION, (row for row in table.rows if _is_marked(row) and row is not header))
    if header:
        _mark(Kind.TITLE, table.rows[: table.rows.index(header)])
        _mark(Kind.HEADER, [header, *headers.later_headers(table, header)])
    headings = header.cells if header else []
    has_only_sentences = headings[1:] and all(map(wording.names_sentences, headings[1:]))
    if wording.is_download(headings) or has_only_sentences:
        return  # any word may have a clue or a sentence or lack one, so no row is unusual
    _mark(Kind.SECTION, _group_headings(table))
    if not any(headings[1:]):
        _mark(Kind.CLUE, _clues_below(wording.below_titles(table.entry_rows)))
    if not table.sheet:
        _mark(Kind.CLUE, _wrapped_clues(table.entry_rows))
    _mark(Kind.PROSE, _contents(table.rows))
    _mark_asides(table, report)
    _mark(Kind.PROSE, _footnotes(table.entry_rows))
    for row in takewhile(lambda row: row.kind is not Kind.ENTRY, table.rows):
        if row.kind is Kind.SECTION and (is_title(row.text) or _number_in(row)):
            row.kind = Kind.TITLE  # nobody misses it, so it is not listed as skipped


def _mark(kind: Kind, rows: Iterable[Row]) -> None:
    for row in [row for row in rows if row.kind is Kind.ENTRY]:
        row.kind = kind
        if kind is Kind.SECTION:
            row.section = clean((row.typed or ": ".join(row.filled)).strip("#/:=[] \t"))


def _under_each_header(table: Table) -> Iterator[Table]:
    width = len(table.rows[0].cells)
    headings, section = [*table.headings, *[""] * width][:width], ""
    rows: list[Row] = []
    for row in table.rows:
        if row.kind is Kind.HEADER and not headers.repeats(row, headings):
            if rows:
                yield table._replace(rows=rows, headings=headings)
            rows, headings = [], list(map(clean, row.cells))
        if row.kind is Kind.CLUE and (not rows or rows[-1].kind not in (Kind.ENTRY, Kind.CLUE)):
            row.kind = Kind.ENTRY  # the line above has since proved to be no word
        row.section = section = row.section or section
        rows.append(row)
    yield table._replace(rows=rows, headings=headings)


class _Usual:
    """What most of a list's rows are like, and how a row may be unlike them."""

    def __init__(self, rows: Sequence[Row]) -> None:
        top = rows[:SAMPLE]
        plain = [row for row in top if row.bullet or not row.is_lone or not is_sentence(row.text)]
        top = plain if len(plain) * 2 >= len(top) else top
        self.has_bullet = most(row.bullet for row in top)
        self.has_clue = most(not row.is_lone for row in top)
        self.has_title = most(is_title(row.first) or _number_in(row) for row in top[:TOP_ROWS])
        self.is_small = most(row.text[0].islower() for row in top)
        self.is_short = share(row.first.count(" ") < 2 for row in top) >= 2 / 3

    def is_bare(self, row: Row) -> bool:
        """Whether a row lacks the bullet or the clue that the others have."""
        return not row.bullet and (self.has_bullet or (self.has_clue and row.is_lone))

    def is_wordy(self, row: Row) -> bool:
        is_one_text = row.is_lone or (row.typed[:1].isupper() and not self.has_clue)
        return self.is_short and is_one_text and not row.bullet and row.text.count(" ") > 1

    def is_capitalised(self, row: Row) -> bool:
        return self.is_small and row.is_lone and not row.bullet and not row.text[0].islower()

    def is_titled(self, row: Row) -> bool:
        """True of "Unit 3: Animals", but not of "Unit 1, perro, dog" or "ir - see unit 3"."""
        is_plain = row.first.isalpha() and (row.is_lone or row.first.islower())
        if is_plain or row.bullet or self.has_title or (row.filled[2:] and not row.typed):
            return False
        if _number_in(row) or (" " in row.first and is_title(row.first)):
            return True
        names_words = row.first[0].isupper() and read_heading(row.first).role is Role.WORD
        return (names_words or "___" in row.text) and is_title(row.text)

    def is_odd(self, row: Row) -> bool:
        is_no_name = self.is_capitalised(row) and (" " in row.text or _is_about_list(row.text))
        return self.is_bare(row) or self.is_wordy(row) or is_no_name or self.is_titled(row)

    def is_worded_otherwise(self, row: Row) -> bool:
        """Whether an odd row is a sentence, speaks of the list, or has a capital of its own."""
        if _is_long(row.text) or _is_about_list(row.text):
            return True
        if not row.text[0].isupper() or row.text.endswith("?"):
            return False
        if self.is_bare(row):
            return self.is_small or self.is_wordy(row)
        return self.is_small and self.is_wordy(row) and not _is_name(row.text)


def _is_marked(row: Row) -> bool:
    return wording.is_marked_heading(row.first) and (row.is_lone or row.first.startswith("#"))


def _number_in(row: Row) -> str:
    """The number of a row that starts like "Week 2", or else nothing."""
    if row.first.isalpha():
        return ""  # as most are
    found = wording.section_label(row.first) or _NUMBERED_NAME.match(row.first)
    return found[1] if found else ""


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


def _group_headings(table: Table) -> list[Row]:
    """Rows that stand out above a group. There must be several: alone, "NASA" is an entry."""
    rows, usual = table.rows, _Usual(table.entry_rows)
    numbered: list[Row] = []
    styled: list[Row] = []
    top = list(takewhile(lambda row: row.is_lone or usual.is_titled(row), table.entry_rows[:3]))
    for place, (row, below) in enumerate(pairwise(rows)):
        if row.kind is not Kind.ENTRY or below.kind is not Kind.ENTRY:
            continue
        if _number_in(row):
            if usual.is_titled(row) and not _number_in(below):
                numbered.append(row)
            continue
        is_apart = row.after_gap or row in top or bool(styled and not below.is_lone)
        if _stands_out(row, below, rows[min(place + 2, len(rows) - 1)], is_apart):
            # Below a heading stands its subtitle, but below the title a short name is a group's.
            above = rows[max(place - 2, 0) : place]
            is_subtitle = any(other.section or other in numbered[-1:] for other in above)
            if not is_subtitle or (row in top and row.text.count(" ") < 2):
                styled.append(row)
    names = Counter(wording.tokens(row.first)[0] for row in numbered)
    numbered = [row for row in numbered if names[wording.tokens(row.first)[0]] > 1]
    if not wording.is_sequence(list(map(_number_in, numbered))):  # "Apollo 11" and "Apollo 13"
        numbered = [row for row in numbered if wording.section_label(row.first)]
    return [row for heads in (numbered, styled) if 1 < len(heads) < len(rows) / 2 for row in heads]


def _stands_out(row: Row, below: Row, after: Row, is_apart: bool) -> bool:
    """Whether a row lacks the bullet, indent, clue or small letters of the next two."""
    is_above_bullets = below.bullet and not row.bullet
    if not (row.is_lone or is_above_bullets) or is_sentence(row.text):
        return False
    if is_above_bullets:
        return bool(after.bullet) or (row.is_lone and row.text[0].isupper())
    if below.after_gap and after.after_gap:
        return False
    is_above_small = below.text[0].islower() and after.text[0].islower()
    is_capital = row.text[0].isupper() and not row.bullet and (is_above_small or not below.is_lone)
    is_in_capitals = row.text.isupper() and not below.text.isupper()
    is_outdented = row.indent < below.indent == after.indent and after is not below
    return is_outdented or (is_apart and (is_capital or is_in_capitals))


def _mark_asides(table: Table, report: Report) -> None:
    """Mark titles, subtitles and prose: odd rows that show two signs."""
    usual = _Usual(table.entry_rows)
    odd = _odd_rows(table.rows, usual)
    listed = [row for row in table.entry_rows if row not in odd]
    if not listed:
        return
    for above, block, below in _blocks(table.rows, odd):
        is_top, is_bottom = block[0].line < listed[0].line, block[0].line > listed[-1].line
        is_subtitle = above and below and above.kind in _ASIDES and below.kind is Kind.ENTRY
        is_opening = is_top or bool(is_subtitle)
        is_above_gap = not below or below.after_gap or bool(below.section) or usual.has_bullet
        is_apart = (is_opening or block[0].after_gap) and is_above_gap and len(block) <= _FEW_LINES
        is_letter = is_bottom and any(row.kind is Kind.PROSE for row in table.rows[:TOP_ROWS])
        is_worded_so = False
        for row in reversed(block):  # what stands above a title is one too
            is_worded_so = usual.is_worded_otherwise(row) or (is_worded_so and is_opening)
            is_closing = is_bottom and row.text.count(" ") > 1 and (is_letter or usual.is_bare(row))
            is_bare_sentence = usual.is_bare(row) and _is_long(row.text)
            if sum([is_worded_so, is_apart, is_opening or is_closing, is_bare_sentence]) > 1:
                row.kind = Kind.TITLE if is_top and not is_sentence(row.text) else Kind.PROSE
        # Only its capital shows that "Madrid" is no word that lacks its clue.
        first, *others = block
        may_be_entry = first.text.isalpha() or not (above or usual.is_bare(first))
        is_clear = is_apart or others or _is_about_list(first.text)
        if first.kind is Kind.TITLE and may_be_entry and not is_clear:
            report.doubt(_title_note(first), {"header": False})


def _odd_rows(rows: Sequence[Row], usual: _Usual) -> set[Row]:
    """Also the few lines above the first heading, and the short last line of a subtitle."""
    odd = {row for row in rows if row.kind is Kind.ENTRY and usual.is_odd(row)}
    head = list(takewhile(lambda row: not row.section, rows[: _FEW_LINES + 1]))
    if len(head) <= _FEW_LINES < len(rows):
        titles = [r for r in head if r.kind is Kind.ENTRY and r.is_lone and r.text[0].isupper()]
        odd.update(row for row in titles if " " in row.text or len(head) == 1)
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if above in odd and below.after_gap and below.kind is row.kind is Kind.ENTRY:
            is_cut_off = above.text.count(" ") > 3 and above.text[-1].isalpha()
            if is_cut_off and row.is_lone and not row.after_gap:
                odd.add(row)
    return odd


def _blocks(rows: Sequence[Row], odd: set[Row]) -> Iterator[_Block]:
    paragraphs = list(accumulate(row.after_gap for row in rows))
    padded = [None, *rows, None]
    for (is_odd, _), group in groupby(range(len(rows)), lambda n: (rows[n] in odd, paragraphs[n])):
        if is_odd:
            places = list(group)
            yield padded[places[0]], [rows[n] for n in places], padded[places[-1] + 2]


def _contents(rows: Sequence[Row]) -> Sequence[Row]:
    """First rows that lead to a page or name the headings further down, and the row above them."""
    sections = [row for row in rows if row.section]
    names = map(wording.simplified, wording.without_numbering([row.section for row in sections]))
    lines = {name: row.line for name, row in zip(names, sections, strict=True)}

    def is_listed(row: Row) -> bool:
        names = (row.text, row.text.rstrip("0123456789").removesuffix(" p. "))
        is_named_below = any(lines.get(wording.simplified(name), 0) > row.line for name in names)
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


def _clues_below(rows: list[Row]) -> Sequence[Row]:
    """Lines that are indented or quoted below their words, or that take turns with them."""
    deeper = [n for n in range(1, len(rows)) if rows[n].indent > rows[n - 1].indent]
    # Several items under one line are a group and its name.
    alone = [n for n in deeper if n + 1 == len(rows) or rows[n + 1].indent < rows[n].indent]
    if len(alone) > 1 and len(alone) * 2 > len(deeper) and len(alone) * 4 >= len(rows):
        return [row for row in rows if row.indent > rows[0].indent]
    pairs = wording.two_by_two(rows)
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
        is_cut_off = before[-1][-1] in ",;" or wording.is_term(before[-1], *wording.SMALL_WORDS)
        is_full = len(above.text) + len(words[0]) >= margin
        is_wordy = len(words) > most_spaces + 1 and len(before) > 2
        reads_on = row.text[0].islower() and (is_full or is_wordy or row.text.endswith("."))
        is_unfinished = (is_cut_off or reads_on) and not before[-1].endswith(SENTENCE_ENDS)
        if is_unfinished or row.indent > above.indent:
            yield (last := row)


def is_cover(table: Table, is_beside_a_grid: bool) -> bool:
    """Whether a sheet holds only marks, a lone header or a few lines of instructions."""
    if not any(char.isalpha() for row in table.entry_rows[:SAMPLE] for char in row.text):
        return True
    if roles := [read_heading(heading).role for heading in table.headings if heading]:
        return all(role in (Role.LABEL, Role.NAME) for role in roles)
    first, *others = rows = table.rows[: TOP_ROWS + 1]
    if not (others or first.is_lone):
        return is_beside_a_grid and all(cell[0].isupper() for cell in first.filled)
    # Beside lists of bare words, a sheet of short phrases is one more list.
    fewest_spaces = 2 if is_beside_a_grid else 4
    lone = (r.text if r.is_lone and not (r.section or r.text[0].islower()) else "" for r in rows)
    notes = share(t.count(" ") >= fewest_spaces or is_sentence(t) or is_title(t) for t in lone)
    return len(others) < TOP_ROWS and (wording.is_term(table.sheet, "covers") or notes >= 1 / 2)


def heading_notes(tables: list[Table]) -> Iterator[Message]:
    for table in tables:
        yield from (_title_note(row) for row in table.rows if row.kind is Kind.TITLE)
        yield from (headers.header_note(row) for row in table.rows[:1] if row.kind is Kind.HEADER)
    if not any(heading for table in tables for heading in table.headings):
        yield Message("No header was found.")
    if lines := some_of([row.line for t in tables for row in t.rows if row.kind is Kind.CLUE]):
        yield Message("Lines added to the clue of the word above: {lines}.", lines=lines)


def _title_note(row: Row) -> Message:
    return Message("Line {line} was taken as a title: “{text}”.", line=row.line, text=row.quoted)
