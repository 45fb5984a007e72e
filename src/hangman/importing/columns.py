"""Which column holds the word, which the clue and which the category.

The options decide first, then the headings, and then what the cells show: which column is in the
list's language, which are constant or mere labels, and which hold sentences.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from itertools import groupby, takewhile
from typing import NamedTuple

from hangman.engine.alphabet import languages
from hangman.engine.errors import Message
from hangman.importing import language, wording
from hangman.importing.formats.markup import is_code
from hangman.importing.limits import ListError
from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.importing.result import Column, Roles
from hangman.importing.table import (
    SAMPLE,
    TOP_ROWS,
    Kind,
    Report,
    Row,
    Table,
    check_length,
    most,
    share,
    some_of,
    spread,
    tidy,
    whole_number,
)
from hangman.importing.wording import Role, number_of, read_heading, section_label, simplified

_WIDEST_COMPARED = 12
_ASIDES = (Role.SENTENCE, Role.REMARK)
"""Columns that are the clue only where there is no other."""
_LABEL = re.compile(r"[\W\d]+|o|(?:.|[ivxl]+|[IVXL]+)[.)]|[\W\d]{0,3}\w?[\W\d]{0,3}\d")
"""A bullet, "a)", "IV." or "Q1"."""


class Layout(NamedTuple):
    """A table, and the part that each of its columns plays."""

    table: Table
    columns: list[Column]
    roles: Roles
    clues: Sequence[tuple[int, str | None]] = ()
    """Columns and their languages. A row's clue is in the first that is not empty."""
    sentence_column: int | None = None


class _Holds(IntEnum):
    """What a column's cells are, from the likeliest to be the words."""

    TEXT = auto()
    EXAMPLES = auto()
    """Another column's words with more around them, as in a sentence or a formula."""
    TAGS = auto()
    """Grammar, or a few values over and over."""
    NUMBERS = auto()


class _Claim(IntEnum):
    """How strongly a column's heading claims the words, from the strongest."""

    OWN_LANGUAGE = auto()
    WORDS = auto()
    MAYBE_WORDS = auto()
    """An everyday word, such as "answer"."""
    UNNAMED = auto()
    OTHER_WORDS = auto()
    """Names, or words in another language."""
    OTHER_TEXT = auto()


class _Worth(IntEnum):
    """What a column with no telling heading is worth as the clue, from the least."""

    NOTHING = auto()
    """Other forms of the words, or a column that is mostly empty."""
    EXAMPLES = auto()
    WORDS = auto()
    """More words in the list's own language."""
    SENTENCES = auto()
    UNKNOWN_WORDS = auto()
    MEANINGS = auto()
    """Translations or definitions."""


class _Evidence:
    """What one column's heading and cells show."""

    def __init__(self, number: int, name: str, column: Sequence[str], fullest: int) -> None:
        self.number, self.name, self.heading = number, name, read_heading(name)
        self.top = column[:SAMPLE]
        filled = list(filter(None, column))
        cells = self.cells = spread(filled)
        self.words_per_cell = len(" ".join(cells).split()) / max(len(cells), 1)
        self.has_blanks = len(filled) < len(column)
        self.is_sparse = len(filled) * 2 < fullest
        self.is_constant = len(filled) > 2 and len(set(cells)) == 1
        self.is_notes = len(filled) > 2 and share(map(wording.is_note, cells[:TOP_ROWS])) > 3 / 4
        self.holds_sentences = most(c.count(" ") > 1 and c.endswith((".", "!", "?")) for c in cells)
        repeats = len(filled) > 2 and len(set(filled[:SAMPLE])) * 2 <= len(cells)
        self.holds = _Holds.TAGS if repeats or self.is_notes else _Holds.TEXT
        if _is_numbering(filled[:SAMPLE]):
            self.holds = _Holds.NUMBERS

    @property
    def is_text(self) -> bool:
        return self.holds < _Holds.TAGS


def choose_columns(table: Table, lang: str, options: ListOptions, report: Report) -> Layout:
    """Raises ListError if the options name a column that the table lacks."""
    if not table.entry_rows:
        return Layout(table, [], Roles(word=1, clue=2 if table.headings[1:] else None))
    word, clue, category = asked = asked_for(options, table.headings)
    columns = _evidence(table)
    shown = [Column(c.number, c.name or None, tidy("".join(c.cells[:1]))) for c in columns]
    are_all_words = len(columns) > 1 and _are_all_words(table, columns, lang)
    if (is_asked := _wants_all(options, table.headings)) or (are_all_words and not any(asked)):
        said = Message(
            "Every column was read as words. To play only one, choose it (--word-column)."
        )
        as_pairs = {"word_column": columns[0].number, "clue_column": columns[:2][-1].number}
        report.tell(said, is_asked or wording.names_sections(table.headings), as_pairs)
        return Layout(_stacked(table, has_categories=category is None), shown, Roles(word=1))

    def but(*taken: int | None) -> list[_Evidence]:
        """The columns that have no part yet."""
        return [column for column in columns if column.number not in (*asked, *taken)]

    word = word or _word_column(but() or columns, lang, report).number
    words = next((column for column in columns if column.number == word), columns[0])
    sentence = _sentence_column(but(word), words, lang, wording.is_download(table.headings))
    if category is None:
        category = _headed_category(but(word, sentence), table)
    clues = [column for column in columns if column.number == clue]
    if clue is None and not are_all_words:
        clues = _clue_columns(but(word, sentence, category), words, lang, report)
    numbers = [column.number for column in clues]
    if category is None:
        category = _group_column(but(word, sentence, *numbers), words)
    roles = Roles(word, clue or next(iter(numbers), None), category or None)
    _tell(table, roles, but(word, sentence, category, *numbers), report)
    spoken = [(c.number, c.heading.lang or language.language_of(c.cells, lang)) for c in clues]
    return Layout(table, shown, roles, spoken, sentence)


def propose_language(table: Table, options: ListOptions, hint: str) -> str:
    """That of the first column of words. Of two named languages, the teacher's own gives clues."""
    asked = asked_for(options, table.headings)
    free = [column for column in _evidence(table) if column.number not in asked[1:]]
    free.sort(key=lambda c: (c.number != asked[0], _claim(c, None), c.heading.lang == hint))
    for column in free:
        if column.heading.lang in languages():
            return str(column.heading.lang)
        if column.is_text and (lang := language.likeliest_language(column.cells, hint)):
            return lang
    return hint


def asked_for(options: ListOptions, headings: Sequence[str]) -> list[int | None]:
    """The word, clue and category columns that the options name. 0 is "none"."""
    choices = (None, *options.columns[1:]) if _wants_all(options, headings) else options.columns
    numbers = [_column_named(choice, headings) for choice in choices]
    if numbers[0] == 0:
        raise ListError(Message("The words need a column. Columns are numbered from 1."))
    return numbers


def _wants_all(options: ListOptions, headings: Sequence[str]) -> bool:
    """Whether every cell is to be a word. A column that is headed "All" keeps its name."""
    return options.word_column == ALL_COLUMNS and ALL_COLUMNS not in map(simplified, headings)


def _column_named(choice: str | int | None, headings: Sequence[str]) -> int | None:
    if choice is None or choice == "":
        return None
    number, name = whole_number(choice), simplified(str(choice))
    if number is not None and 0 <= number <= len(headings):
        return number
    for wanted, names in ((choice, headings), (name, list(map(simplified, headings)))):
        if number is None and wanted and wanted in names:
            return names.index(str(wanted)) + 1
    if name == "none":
        return 0
    raise ListError(
        Message(
            "There is no column “{column}”. The columns are: {known}.",
            column=tidy(str(choice)),
            known=_names(range(1, len(headings) + 1), headings),
        )
    )


def _evidence(table: Table) -> list[_Evidence]:
    """An empty column headed "word" stays in, or the clues would be played in its place."""
    cells = list(zip(*(row.cells for row in table.entry_rows), strict=True))
    fullest = max(len(column) - column.count("") for column in cells)
    columns = [
        _Evidence(number, name, column, fullest)
        for number, (name, column) in enumerate(zip(table.headings, cells, strict=True), 1)
        if any(column) or (name and read_heading(name).role is Role.WORD)
    ]
    compared = [column for column in columns if column.is_text][:_WIDEST_COMPARED]
    for column in compared if compared[2:] else ():
        if any(_holds_words_of(column, other) for other in compared if other is not column):
            column.holds = _Holds.EXAMPLES
    return columns


def _holds_words_of(column: _Evidence, source: _Evidence) -> bool:
    pairs = [pair for pair in zip(column.top[:TOP_ROWS], source.top, strict=False) if all(pair)]
    is_copy = column.number > source.number and most(cell == word for cell, word in pairs)
    is_more = column.words_per_cell >= source.words_per_cell + 2 or most(map(is_code, column.cells))
    return is_copy or (is_more and most(language.holds_word(*pair) for pair in pairs))


def _is_numbering(cells: list[str]) -> bool:
    """Whether a column holds numbers, bullets, or labels such as "a)", "IV.", "1b" or "Q1"."""
    if most(not any(map(str.isalpha, cell)) for cell in cells):
        return True
    if all(re.fullmatch(r"\d{1,3}[.-]?[a-zA-Z]?[.)]?", cell) for cell in cells):
        return wording.is_sequence([cell.rstrip(".)") for cell in cells])
    return len(cells) > 1 and all(map(_LABEL.fullmatch, cells))


def _claim(column: _Evidence, lang: str | None) -> _Claim:
    role, named_lang, is_sure = column.heading
    if lang and named_lang == lang and role in (Role.WORD, Role.NAME, Role.TRANSLATION, None):
        return _Claim.OWN_LANGUAGE
    if role is Role.WORD and not named_lang:
        return _Claim.WORDS if is_sure else _Claim.MAYBE_WORDS
    if not column.heading.is_known:
        return _Claim.UNNAMED
    return _Claim.OTHER_WORDS if role in (Role.WORD, Role.NAME, None) else _Claim.OTHER_TEXT


def _word_column(columns: list[_Evidence], lang: str, report: Report) -> _Evidence:
    """The first column of words, unless it translates or defines another."""

    def holds_words(column: _Evidence) -> bool:
        # "Chapter 1, The Storm" is a word and its clue, but "Unit 1, perro, dog" has a label.
        is_label = len(columns) > 2 and all(map(section_label, column.cells))
        # A list may teach "noun" and "verb", but then it has each only once.
        is_taught = column.is_notes and len(columns) < 3 and len(set(column.top)) == len(column.top)
        is_text = column.is_text or (is_taught and column.holds is _Holds.TAGS)
        return is_text and not (is_label or column.is_sparse or column.heading.role is Role.LABEL)

    def rank(column: _Evidence) -> tuple[bool, _Claim, _Holds]:
        claim = _claim(column, lang)
        is_headed = claim < _Claim.UNNAMED and column.heading.is_sure
        return not (is_headed or holds_words(column)), claim, column.holds

    first, *others = sorted(columns, key=rank)
    claim = _claim(first, lang)
    if claim is _Claim.OWN_LANGUAGE:
        return first
    for rival in filter(holds_words, others):
        is_unclaimed = claim is not _Claim.WORDS and not rival.heading.is_sure
        # "word" may head either side of a translation.
        may_be_words = is_unclaimed or rival.heading.role is Role.TRANSLATION
        if may_be_words and rival.holds is not _Holds.EXAMPLES and _explains(first, rival, lang):
            said = Message(
                "Column {column} was taken as the words, and not column {other}, "
                "which looks more like the clues.",
                column=rival.number,
                other=first.number,
            )
            report.notes.append(said)
            return rival
    return first


def _explains(column: _Evidence, words: _Evidence, lang: str) -> bool:
    """Whether a column translates or defines the words of another."""
    if words.words_per_cell > max(column.words_per_cell + 2, 5 / 2):
        return False
    if language.is_translation(column.cells, words.cells, lang):
        return True
    # Proverbs and titles are long too, but they do not start as definitions do.
    starts = (c[0].islower() or wording.starts_with(c, "definitions") for c in column.cells)
    is_long = column.words_per_cell >= 5 and words.words_per_cell <= 3 / 2 and column.cells[2:]
    if not is_long or language.is_translation(words.cells, column.cells, lang):
        return False
    return most(starts) or (column.holds_sentences and _holds_words_of(column, words))


def _sentence_column(
    columns: list[_Evidence], words: _Evidence, lang: str, is_download: bool
) -> int | None:
    """Of the columns that are headed as examples, the one that uses the words most."""
    uses = {
        column.number: share(map(_uses_word, column.top, words.top))
        for column in columns
        if wording.names_sentences(column.name) and column.heading.lang in (None, lang)
    }
    is_used = is_download or any(uses.values())
    return max(uses, key=uses.__getitem__) if uses and is_used else None


def _uses_word(sentence: str, word: str) -> bool:
    is_marked = "__" in sentence or "{" in sentence
    is_there = simplified(word) in wording.tokens(sentence)
    return is_marked or is_there or language.holds_word(sentence, word)


def _clue_columns(
    columns: list[_Evidence], words: _Evidence, lang: str, report: Report
) -> list[_Evidence]:
    """The column that is headed as the clues or by a language, or else the one worth most.

    Where it has blanks, the next stands in for it, as "hint 2" does for "hint 1".
    """
    in_languages = [c for c in columns if c.heading.lang and c.heading.role not in _ASIDES]
    named = _with_role(columns, Role.CLUE) + _with_role(columns, Role.TRANSLATION)
    named += sorted(in_languages, key=lambda column: column.holds)
    if named := list(dict.fromkeys(named)) or _with_role(columns, Role.WORD)[:1]:
        with_blanks = list(takewhile(lambda column: column.has_blanks, named))
        return named[: len(with_blanks) + 1]
    others = [each for each in columns if each.heading.role in (None, *_ASIDES)]
    # To the right first, and then back to the left.
    others.sort(key=lambda each: (each.number < words.number, abs(each.number - words.number)))
    texts = [each for each in others if each.is_text and not all(map(section_label, each.cells))]
    if texts[1:] or (texts and words.heading.is_known):
        worths = {each: _worth(each, words, lang) for each in texts[:_WIDEST_COMPARED]}
        best, *rivals = (each for each in worths if worths[each] == max(worths.values()))
        if rivals and not rivals[0].name:
            said = Message("Columns not used: {columns}.", columns=_names([rivals[0].number], ()))
            report.doubt(said, {"clue_column": rivals[0].number}, {"word_column": ALL_COLUMNS})
        if worths[best] > _Worth.NOTHING:
            return [best]
    # Numbers are a fair clue to "seven", but only to the right, where labels are not.
    right = [each for each in others if each.number > words.number]
    right.sort(key=lambda each: each.holds is _Holds.NUMBERS or each.is_notes or each.is_constant)
    return [] if words.heading.is_known else (texts + right)[:1]


def _worth(column: _Evidence, words: _Evidence, lang: str) -> _Worth:
    if column.holds is _Holds.EXAMPLES or column.heading.role in _ASIDES:
        return _Worth.EXAMPLES
    if column.holds_sentences:
        return _Worth.SENTENCES
    found = language.language_of(column.cells, lang)
    is_meaning = found not in (None, lang) or column.words_per_cell >= words.words_per_cell + 1
    if column.is_sparse or language.are_forms(zip(words.top[:TOP_ROWS], column.top, strict=False)):
        return _Worth.WORDS if is_meaning else _Worth.NOTHING
    if is_meaning:
        return _Worth.MEANINGS
    return _Worth.WORDS if found else _Worth.UNKNOWN_WORDS


def _headed_category(columns: list[_Evidence], table: Table) -> int | None:
    """A constant column sorts nothing, unless a program or the heading "Category" says so."""
    for column in sorted(_with_role(columns, Role.CATEGORY), key=lambda c: c.is_constant):
        if not column.is_constant or column.heading.is_sure or not _has_header(table):
            return column.number
    return None


def _group_column(columns: list[_Evidence], words: _Evidence) -> int | None:
    """An unnamed column that sorts the rows into groups, as "Pets, Pets, Food, Food" does."""
    for column in columns:
        values = Counter(column.top)
        if column.heading.is_known or "" in values or len(values) < 2:
            continue
        is_grouped = column.number < words.number or len(list(groupby(column.top))) == len(values)
        are_groups = sum(count > 1 for count in values.values()) > 1
        are_names = are_groups and column.holds is _Holds.TAGS and not column.is_notes
        if all(map(section_label, values)) or (are_names and is_grouped):
            return column.number
    return None


def _with_role(columns: list[_Evidence], role: Role) -> list[_Evidence]:
    found = (column for column in columns if column.heading.role is role)
    return sorted(found, key=lambda column: not column.heading.is_sure)


def _has_header(table: Table) -> bool:
    """False if the format gave the headings, or if there are none."""
    return any(row.kind is Kind.HEADER for row in table.rows[:1])


def _are_all_words(table: Table, columns: list[_Evidence], lang: str) -> bool:
    """Whether columns are headed "Week 1, Week 2", numbered across, or simply all alike."""
    if wording.names_sections(table.headings):
        return True
    rows, is_headed = table.entry_rows, any(table.headings)
    if (is_headed and not _has_header(table)) or any(c.heading.is_known for c in columns):
        return False
    width = len(rows[0].filled)
    if width > 1 and number_of(rows[0].text):
        numbers = sorted(number_of(cell) for row in rows for cell in row.filled)
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return True
    # Other tables hold a word and its hints in each row. Lines of words are few, and wide.
    are_lines = len(rows) == 1 or width > max(4, 2 * len(rows))
    # Three columns are a word, its clue and its category, unless headed "Pets, Fruits, Toys".
    are_groups = all(heading.endswith("s") for heading in table.headings)
    if width < (3 if are_groups else 4) or not (is_headed or are_lines):
        return False
    cells = [cell for column in columns for cell in column.cells]
    are_words = all(cell.count(" ") < 3 and any(map(str.isalpha, cell)) for cell in cells)
    if not are_words or len(set(cells)) < len(cells) * 19 / 20 or any(c.is_notes for c in columns):
        return False
    return len(rows) == 1 or not language.are_related([c.top for c in columns], lang)


def _stacked(table: Table, has_categories: bool) -> Table:
    """A row for each cell: column by column, under their headings, if they have any."""
    rows = [row for row in table.rows if row.kind in (Kind.ENTRY, Kind.CLUE)]
    others = [row for row in table.rows if row.kind not in (Kind.ENTRY, Kind.CLUE)]
    check_length(sum(len(row.filled) for row in rows))
    placed = [
        (column, Row(row.line, [cell], section=(name or row.section) if has_categories else ""))
        for row in rows
        for column, (name, cell) in enumerate(zip(table.headings, row.cells, strict=True))
        if cell
    ]
    is_headed = any(table.headings)
    placed.sort(key=lambda pair: pair[0] if is_headed else number_of(pair[1].text))
    return table._replace(rows=others + [row for _, row in placed], headings=[""])


def _tell(table: Table, roles: Roles, unused: list[_Evidence], report: Report) -> None:
    if len(table.headings) < 2:
        return
    word, clue, category = (n and _names([n], table.headings) for n in roles)
    report.notes.append(Message("The words are in column {column}.", column=word))
    if clue:
        report.notes.append(Message("The clues are in column {column}.", column=clue))
    if category:
        report.notes.append(Message("The categories are in column {column}.", column=category))
    if names := _names((column.number for column in unused if column.cells), table.headings):
        report.notes.append(Message("Columns not used: {columns}.", columns=names))


def _names(numbers: Iterable[int], headings: Sequence[str]) -> str:
    """Columns as a teacher reads them: "1 (Palabra), 2"."""
    return some_of([f"{n} ({headings[n - 1]})" if any(headings[n - 1 : n]) else n for n in numbers])
