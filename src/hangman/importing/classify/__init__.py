"""Decide once what each row is, and gather the rows under each header into a block."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from hangman.importing.classify.continuation import find_clues_below, find_wrapped_clues
from hangman.importing.classify.header import find_header, find_later_headers, repeats
from hangman.importing.classify.prose import find_footnotes, find_prose
from hangman.importing.classify.sections import count_titles, find_sections
from hangman.importing.emails import find_letter_frame
from hangman.importing.options import ListOptions
from hangman.importing.table import Row, Table, tidy
from hangman.importing.vocabulary import Role, read_heading


class Kind(Enum):
    ENTRY = auto()
    TITLE = auto()
    HEADER = auto()
    SECTION = auto()
    PROSE = auto()
    CLUE = auto()
    """The clue of the entry above, or more of it."""


class Item(NamedTuple):
    row: Row
    kind: Kind
    section: str = ""


class Block(NamedTuple):
    """Rows that share their columns."""

    table: Table
    headings: list[str]
    """One for each column, empty where there is none."""
    items: list[Item]

    @property
    def entry_rows(self) -> list[Row]:
        return [item.row for item in self.items if item.kind is Kind.ENTRY]

    @property
    def is_download(self) -> bool:
        """Whether it is headed as the game's own CSV files are, and so is read as written."""
        return _heads_download(self.headings)


def classify(table: Table, lang: str, options: ListOptions) -> list[Block]:
    rows = table.rows
    kinds = [Kind.ENTRY] * len(rows)
    if table.headings is not None or options.header is False:
        return _blocks(table, kinds, {})

    def mark(kind: Kind, find: Callable[[list[Row]], Iterable[int]]) -> None:
        """Each step sees only the rows that are still taken for entries."""
        places = [place for place, each in enumerate(kinds) if each is Kind.ENTRY]
        for found in find([rows[place] for place in places]) if places else ():
            kinds[places[found]] = kind

    header = find_header(table, options)
    headings = [] if header is None else rows[header].cells
    if header is not None:
        kinds[: header + 1] = [Kind.TITLE] * header + [Kind.HEADER]
    mark(Kind.HEADER, lambda rest: find_later_headers(rest, headings, table.header_lines))
    if _heads_download(headings):
        return _blocks(table, kinds, _mark_sections(rows, kinds, marked_only=True))
    if header is None:
        mark(Kind.PROSE, find_letter_frame)
        mark(Kind.TITLE, lambda rest: range(count_titles(rest)))
        mark(Kind.CLUE, lambda rest: find_clues_below(rest, lang))
    sections = _mark_sections(rows, kinds, marked_only=False)
    if not table.sheet:
        mark(Kind.CLUE, find_wrapped_clues)
    is_letter = Kind.PROSE in kinds
    mark(Kind.PROSE, lambda rest: find_prose(rest, is_letter))
    mark(Kind.PROSE, find_footnotes)
    for place, kind in enumerate(kinds):
        if kind is Kind.CLUE and kinds[place - 1] not in (Kind.ENTRY, Kind.CLUE):
            kinds[place] = Kind.ENTRY  # the line above has since proved to be no word
    return _blocks(table, kinds, sections)


def _heads_download(headings: list[str]) -> bool:
    roles = [read_heading(heading).role for heading in headings[:4]]
    return roles == [Role.WORD, Role.CLUE, Role.CATEGORY]


def _mark_sections(rows: list[Row], kinds: list[Kind], marked_only: bool) -> dict[int, str]:
    """The sections' names by place. A title stays a title, but may name the first section."""
    places = [place for place, kind in enumerate(kinds) if kind in (Kind.ENTRY, Kind.TITLE)]
    found = find_sections([rows[place] for place in places], marked_only)
    names = {places[n]: tidy(name) for n, name in found.items()}
    for place in names:
        if kinds[place] is Kind.ENTRY:
            kinds[place] = Kind.SECTION
    return names


def _blocks(table: Table, kinds: list[Kind], sections: dict[int, str]) -> list[Block]:
    blank = [""] * len(table.rows[0].cells)
    blocks = [Block(table, [*(table.headings or ()), *blank][: len(blank)], [])]
    section = ""
    for place, (row, kind) in enumerate(zip(table.rows, kinds, strict=True)):
        section = sections.get(place, section)
        if kind is Kind.HEADER and not repeats(row.cells, blocks[-1].headings):
            blocks.append(Block(table, row.cells, []))
        blocks[-1].items.append(Item(row, kind, section))
    return [block for block in blocks if block.items]
