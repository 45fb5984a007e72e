"""Which column holds the word, which the clue and which the category.

The options decide first, then the headings, and then what the cells show: which column is in the
list's language, which are constant or mere labels, and which hold sentences.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import groupby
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

_NO_COLUMN = 0
_WIDEST_COMPARED = 12
_ASIDES = (Role.SENTENCE, Role.REMARK)
"""Columns that are the clue only where there is no other."""
# A bullet, "a)", "IV." or "Q1".
_LABEL = re.compile(r"[\W\d]+|o|(?:.|[ivxl]+|[IVXL]+)[.)]|[\W\d]{0,3}\w?[\W\d]{0,3}\d")


class Layout(NamedTuple):
    """A table, and the part that each of its columns plays."""

    table: Table
    columns: list[Column]
    roles: Roles
    clue_columns: Sequence[int] = ()
    """The clue is in the first of them that is not empty: in "hint 1", or else in "hint 2"."""
    clue_lang: str | None = None
    sentence_column: int | None = None


class _Claim(IntEnum):
    """How strongly a column's heading claims the words, from the strongest."""

    OWN_LANGUAGE = 0
    WORDS = 1
    MAYBE_WORDS = 2
    """An everyday word, such as "answer"."""
    UNNAMED = 3
    OTHER_WORDS = 4
    """Names, or words in another language."""
    OTHER_TEXT = 5
    LABELS = 6


class _Worth(IntEnum):
    """What a column with no telling heading is worth as the clue."""

    NOTHING = 0
    """Other forms of the words, or a column that is mostly empty."""
    EXAMPLES = 1
    WORDS = 2
    """More words in the list's own language."""
    SENTENCES = 3
    UNKNOWN_WORDS = 4
    MEANINGS = 5
    """Translations or definitions."""


class _Evidence:
    """What one column's heading and cells show."""

    def __init__(self, number: int, name: str, column: Sequence[str], fullest: int) -> None:
        self.number, self.name, self.heading = number, name, read_heading(name)
        self.top = column[:SAMPLE]
        filled = list(filter(None, column))
        cells = self.cells = spread(filled)
        self.words_per_cell = len(" ".join(cells).split()) / max(len(cells), 1)
        self.is_sparse = len(filled) * 2 < fullest
        self.is_numbering = _is_numbering(filled[:SAMPLE])
        self.is_constant = len(filled) > 1 and len(set(cells)) == 1
        self.repeats = len(filled) > 2 and len(set(filled[:SAMPLE])) * 2 <= len(cells)
        self.is_notes = len(filled) > 2 and share(map(wording.is_note, cells[:TOP_ROWS])) > 3 / 4
        self.holds_sentences = most(c.count(" ") > 1 and c.endswith((".", "!", "?")) for c in cells)
        self.is_derived = False
        """Whether it holds another column's words, as an example or a formula does."""
        self.holds_text = not (self.is_numbering or self.repeats or self.is_notes)
        # A list may teach "noun" and "verb", but then it has each only once.
        is_tags = self.repeats or (self.is_notes and len(set(cells)) < len(cells))
        is_label = is_tags or self.is_numbering or self.heading.role is Role.LABEL
        self.holds_words = not (is_label or self.is_sparse)


def choose_columns(table: Table, lang: str, options: ListOptions, report: Report) -> Layout:
    """Raises ListError if the options name a column that the table lacks."""
    if not table.entry_rows:
        return Layout(table, [], Roles(word=1))
    word, clue, category = asked = asked_for(options, table.headings)
    columns = _evidence(table)
    shown = [Column(c.number, c.name or None, next(filter(None, c.top), "")) for c in columns]
    are_all_words = len(columns) > 1 and _are_all_words(table, lang)
    if (is_asked := _wants_all(options, table.headings)) or (are_all_words and not any(asked)):
        said = Message(
            "Every column was read as words. To play only one, choose it (--word-column)."
        )
        as_pairs = {"word_column": columns[0].number, "clue_column": columns[:2][-1].number}
        report.tell(said, is_asked or wording.names_sections(table.headings), as_pairs)
        return Layout(_stacked(table, has_categories=category is None), shown, Roles(word=1))
    free = [column for column in columns if column.number not in asked]
    word = word or _word_column(free or columns, lang, report).number
    words = next((column for column in columns if column.number == word), columns[0])
    free = [column for column in free if column.number != word]
    sentence = _sentence_column(free, words, lang, wording.is_download(table.headings))
    free = [column for column in free if column.number != sentence]
    if category is None and (named := _with_role(free, Role.CATEGORY)):
        category = min(named, key=lambda column: column.is_constant).number
    if clue is None and not are_all_words:
        clue = _clue_column([c for c in free if c.number != category], words, lang, report)
    if category is None:
        category = _group_column([c for c in free if c.number != clue], words)
    roles = Roles(word, clue or None, category or None)
    _tell(table, [column for column in columns if column.number != sentence], roles, report)
    clue_columns = _clue_columns(table, roles) if asked[1] is None else [clue] if clue else []
    clue_lang = _clue_language(table, columns, roles, lang)
    return Layout(table, shown, roles, clue_columns, clue_lang, sentence)


def propose_language(table: Table, options: ListOptions, hint: str) -> str:
    """That of the first column of words. Of two named languages, the teacher's own gives clues."""
    asked = asked_for(options, table.headings)
    free = [column for column in _evidence(table) if column.number not in asked[1:]]
    free.sort(key=lambda c: (c.number != asked[0], _claim(c, None), c.heading.lang == hint))
    for column in free:
        if column.heading.lang in languages():
            return str(column.heading.lang)
        if column.holds_text and (lang := language.likeliest_language(column.cells, hint)):
            return lang
    return hint


def asked_for(options: ListOptions, headings: Sequence[str]) -> list[int | None]:
    """The word, clue and category columns that the options name. 0 is "none"."""
    choices = (None, *options.columns[1:]) if _wants_all(options, headings) else options.columns
    numbers = [_column_named(choice, headings) for choice in choices]
    if numbers[0] == _NO_COLUMN:
        raise ListError(Message("The words need a column. Columns are numbered from 1."))
    return numbers


def _wants_all(options: ListOptions, headings: Sequence[str]) -> bool:
    """Whether every cell is to be a word. A column that is headed "All" keeps its name."""
    return options.word_column == ALL_COLUMNS and ALL_COLUMNS not in map(simplified, headings)


def _column_named(choice: str | int | None, headings: Sequence[str]) -> int | None:
    if choice is None or choice == "":
        return None
    number = whole_number(choice)
    if number is None:
        names = list(map(simplified, headings))
        if choice in headings:
            return headings.index(str(choice)) + 1
        if (name := simplified(str(choice))) and name in names:
            return names.index(name) + 1
        if name == "none":
            return _NO_COLUMN
    elif 0 <= number <= len(headings):
        return number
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
    compared = [column for column in columns if column.holds_text][:_WIDEST_COMPARED]
    for column in compared if compared[2:] else ():
        column.is_derived = any(
            _holds_words_of(column, other) for other in compared if other is not column
        )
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
    if role in (Role.WORD, Role.NAME, None):
        return _Claim.OTHER_WORDS
    return _Claim.LABELS if role is Role.LABEL else _Claim.OTHER_TEXT


def _word_column(columns: list[_Evidence], lang: str, report: Report) -> _Evidence:
    """The first column of words, unless it translates or defines another."""
    ranked = sorted(columns, key=lambda column: (_claim(column, lang), column.is_derived))
    named = [column for column in ranked if _claim(column, lang) < _Claim.UNNAMED]
    named.sort(key=lambda column: column.is_numbering or not column.cells)
    texts = [c for c in ranked if c.holds_words and not (c.is_notes and len(columns) > 2)]
    # "Chapter 1, The Storm" is a word and its clue, but "Unit 1, perro, dog" starts with a label.
    if len(texts) > 2:
        texts = [c for c in texts if not all(map(section_label, c.cells))] or texts
    sure = [column for column in named if column.heading.is_sure or column.holds_words]
    lettered = [column for column in ranked if not column.is_numbering]
    first = (sure or texts or lettered or ranked)[0]
    if _claim(first, lang) is _Claim.OWN_LANGUAGE:
        return first
    if first.heading.is_sure and first in named:
        texts = _with_role(texts, Role.TRANSLATION)  # "word" may head either side of a translation
    rivals = (c for c in texts if c is not first and not c.is_derived)
    for rival in rivals:
        is_named_otherwise = rival.heading.is_sure and rival.heading.role is not Role.TRANSLATION
        if not is_named_otherwise and _explains(first, rival, lang):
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
    is_wordier = words.words_per_cell > max(column.words_per_cell + 1, 5 / 2)
    if not is_wordier and language.is_translation(column.cells, words.cells, lang):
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


def _clue_column(
    columns: list[_Evidence], words: _Evidence, lang: str, report: Report
) -> int | None:
    """The column that is headed as the clues or by a language, or else the one worth most."""
    in_languages = [c for c in columns if c.heading.lang and c.heading.role not in _ASIDES]
    in_languages.sort(key=lambda column: column.is_derived or column.is_notes)
    named = _with_role(columns, Role.CLUE) + _with_role(columns, Role.TRANSLATION)
    if named := named + in_languages + _with_role(columns, Role.WORD):
        return named[0].number
    others = [each for each in columns if each.heading.role in (None, *_ASIDES)]
    # To the right first, and then back to the left.
    others.sort(key=lambda each: (each.number < words.number, abs(each.number - words.number)))
    texts = [each for each in others if each.holds_text and not all(map(section_label, each.cells))]
    if texts[1:] or (texts and words.heading.is_known):
        worths = [_worth(each, words, lang) for each in texts[:_WIDEST_COMPARED]]
        best, *rivals = (c for c, worth in zip(texts, worths, strict=False) if worth == max(worths))
        if rivals and not rivals[0].name:
            said = Message("Columns not used: {columns}.", columns=_names([rivals[0].number], ()))
            report.doubt(said, {"clue_column": rivals[0].number}, {"word_column": ALL_COLUMNS})
        if max(worths) > _Worth.NOTHING:
            return best.number
    # Numbers are a fair clue to "seven", but only to the right, where labels are not.
    right = [each for each in others if each.number > words.number]
    right.sort(key=lambda each: each.is_numbering or each.is_notes or each.is_constant)
    return next((each.number for each in texts + right if not words.heading.is_known), None)


def _worth(column: _Evidence, words: _Evidence, lang: str) -> _Worth:
    if column.is_derived or column.heading.role in _ASIDES:
        return _Worth.EXAMPLES
    are_forms = language.are_forms(zip(words.top[:TOP_ROWS], column.top, strict=False))
    is_longer = column.words_per_cell >= words.words_per_cell + 1
    found = language.language_of(column.cells, lang)
    if column.holds_sentences:
        return _Worth.EXAMPLES if column.is_sparse else _Worth.SENTENCES
    if is_longer or found not in (None, lang):
        return _Worth.WORDS if column.is_sparse or are_forms else _Worth.MEANINGS
    if are_forms or column.is_sparse:
        return _Worth.NOTHING
    if found is None:
        return _Worth.UNKNOWN_WORDS
    return _Worth.NOTHING if column.name and words.heading.is_known else _Worth.WORDS


def _group_column(columns: list[_Evidence], words: _Evidence) -> int | None:
    """An unnamed column that sorts the rows into groups, as "Pets, Pets, Food, Food" does."""
    for column in columns:
        values = Counter(column.top)
        if column.heading.is_known or "" in values or len(values) < 2:
            continue
        is_grouped = column.number < words.number or len(list(groupby(column.top))) == len(values)
        are_groups = sum(count > 1 for count in values.values()) > 1
        are_names = are_groups and column.repeats and not (column.is_numbering or column.is_notes)
        if all(map(section_label, values)) or (are_names and is_grouped):
            return column.number
    return None


def _with_role(columns: list[_Evidence], role: Role) -> list[_Evidence]:
    found = (column for column in columns if column.heading.role is role)
    return sorted(found, key=lambda column: not column.heading.is_sure)


def _clue_columns(table: Table, roles: Roles) -> list[int]:
    """The clue's column and those that stand in for it, as "hint 2" does for "hint 1"."""
    if table.clue_columns:
        return [n for n in table.clue_columns if n != roles.word and n <= len(table.headings)]
    if not roles.clue:
        return []
    name = table.headings[roles.clue - 1]
    stems = [heading.rstrip("0123456789") for heading in table.headings]
    if name in stems or not read_heading(name).is_known:
        return [roles.clue]
    return [
        n for n, stem in enumerate(stems, 1) if stem == stems[roles.clue - 1] and n >= roles.clue
    ]


def _clue_language(table: Table, columns: list[_Evidence], roles: Roles, lang: str) -> str | None:
    if table.clue_columns:
        return None  # each row's clue may come from another column
    for column in columns:
        if column.number == roles.clue:
            return column.heading.lang or language.language_of(column.cells, lang)
    below = [row.text for row in table.rows[:SAMPLE] if row.kind is Kind.CLUE]
    return language.language_of(below, lang)


def _are_all_words(table: Table, lang: str) -> bool:
    """Whether columns are headed "Week 1, Week 2", numbered across, or simply all alike."""
    if wording.names_sections(table.headings):
        return True
    rows, is_headed = table.entry_rows, any(table.headings)
    is_named_by_format = is_headed and not any(row.kind is Kind.HEADER for row in table.rows)
    if is_named_by_format or any(read_heading(heading).is_known for heading in table.headings):
        return False
    width = len(rows[0].filled)
    if width > 1 and number_of(rows[0].text):
        numbers = sorted(number_of(cell) for row in rows for cell in row.filled)
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return True
    # Three columns are a word, its clue and its category, unless headed "Pets, Fruits, Toys".
    are_groups = all(heading.endswith("s") for heading in table.headings)
    # Other tables hold a word and its hints in each row. Lines of words are few, and wide.
    is_typed = rows[0].typed or table.separator == "\t"
    is_pair = len(rows) == 2 and (width > 4 or is_typed)
    are_lines = len(rows) == 1 or is_pair or (is_typed and width > max(4, len(rows)))
    if width < (3 if are_groups else 4) or not (is_headed or are_lines):
        return False
    first, *others = columns = list(filter(any, zip(*(r.cells for r in rows[:50]), strict=True)))
    cells = [cell for column in columns for cell in column if cell]
    are_words = all(cell.count(" ") < 3 and any(map(str.isalpha, cell)) for cell in cells)
    if not are_words or len(set(cells)) < len(cells) * 19 / 20:
        return False
    if len(rows) == 1:
        return True
    has_forms = any(language.are_forms(zip(first, other, strict=True)) for other in others)
    has_notes = any(all(map(wording.is_note, column)) for column in columns)
    fits = [language.fit(column, lang) for column in columns if language.telling(column)]
    return not (has_forms or has_notes) and max(fits, default=0) - min(fits, default=0) <= 1 / 2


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


def _tell(table: Table, columns: list[_Evidence], roles: Roles, report: Report) -> None:
    if len(table.headings) < 2:
        return
    word, clue, category = (n and _names([n], table.headings) for n in roles)
    report.notes.append(Message("The words are in column {column}.", column=word))
    if clue:
        report.notes.append(Message("The clues are in column {column}.", column=clue))
    if category:
        report.notes.append(Message("The categories are in column {column}.", column=category))
    used = {*roles, *table.clue_columns}
    if unused := _names(
        (c.number for c in columns if c.cells and c.number not in used), table.headings
    ):
        report.notes.append(Message("Columns not used: {columns}.", columns=unused))


def _names(numbers: Iterable[int], headings: Sequence[str]) -> str:
    """Columns as a teacher reads them: "1 (Palabra), 2"."""
    return some_of([f"{n} ({headings[n - 1]})" if any(headings[n - 1 : n]) else n for n in numbers])
