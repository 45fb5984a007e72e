"""Turn each row into an entry, or say why not."""

from itertools import pairwise
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.words.columns import Columns
from hangman.words.entry import LONGEST_CLUE, LONGEST_ENTRY, Entry
from hangman.words.headings import is_section
from hangman.words.limits import ListError
from hangman.words.numbering import without_numbering
from hangman.words.table import ListOptions, Notes, Row, row_text, some_of

_FORMULA_ERRORS = ("#N/A", "#N/D", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#ERROR!", "#¡", "#¿")
_HEADING = Message("It looks like a heading.")


class Skipped(NamedTuple):
    line: int
    text: str
    reason: Message


def make_entries(
    rows: list[Row],
    columns: Columns,
    clue_columns: list[int],
    sections: dict[int, str],
    lang: str,
    options: ListOptions,
    notes: Notes,
) -> tuple[list[Entry], list[Skipped]]:
    """The entries, of which there is at least one, and the rows that gave none."""
    words = [cells[columns.word - 1] for _, cells in rows]
    if not options.keep_numbering:
        words = without_numbering(words, notes)
    entries: dict[str, Entry] = {}
    first_lines: dict[str, int] = {}
    skipped: list[Skipped] = []
    cut: list[int] = []
    categories = _section_categories(sections, len(rows), columns, options, notes)
    for place, ((line, cells), word) in enumerate(zip(rows, words, strict=True)):
        if place in sections:
            skipped.append(Skipped(line, row_text(cells), _HEADING))
            continue
        clue = ""
        for column in clue_columns:
            clue = clue or cells[column - 1]
        category = cells[columns.category - 1] if columns.category else categories[place]
        if reason := _fault(word, lang, may_be_heading=not clue and options.header is not False):
            skipped.append(Skipped(line, row_text(cells), reason))
            continue
        if len(clue) > LONGEST_CLUE or len(category) > LONGEST_ENTRY:
            clue, category = clue[:LONGEST_CLUE].rstrip(), category[:LONGEST_ENTRY].rstrip()
            cut.append(line)
        key = word.lower()
        if first := entries.get(key):
            word, clue, category = first.text, first.clue or clue, first.category or category
            reason = Message("It repeats the word on line {line}.", line=first_lines[key])
            skipped.append(Skipped(line, row_text(cells), reason))
        entries[key] = Entry(word, clue or None, category or None)
        first_lines.setdefault(key, line)
    if cut:
        notes.append(_cut_note(cut))
    if not entries:
        raise ListError(_nothing_to_play(skipped[0]))
    return list(entries.values()), skipped


def _section_categories(
    sections: dict[int, str], rows: int, columns: Columns, options: ListOptions, notes: Notes
) -> list[str]:
    """The heading above each row, if headings divide the list and nothing else gives categories."""
    categories = [""] * rows
    names = set(sections.values()) - {""}
    if len(names) < 2 or columns.category or options.category_column not in (None, ""):
        return categories
    notes.append(Message("The headings in the list were taken as categories."))
    for start, end in pairwise([*sections, rows]):
        for place in range(max(start, 0), end):
            categories[place] = sections[start]
    return categories


def _fault(word: str, lang: str, may_be_heading: bool) -> Message | None:
    if not word:
        return Message("The word is missing.")
    if len(word) > LONGEST_ENTRY:
        return Message("It is longer than {most} characters.", most=LONGEST_ENTRY)
    if not (
        alphabet_of(lang).key_of(word[0]) or any(alphabet_of(lang).key_of(char) for char in word)
    ):
        return Message("It has no letter to guess.")
    if "\ufffd" in word:
        return Message("It has a damaged character. Save the file as UTF-8.")
    if word.startswith(_FORMULA_ERRORS):
        return Message("It is a formula’s error, not a word.")
    if may_be_heading and is_section(word):
        return _HEADING
    return None


def _cut_note(lines: list[int]) -> Message:
    return Message(
        "Clues were cut to {clue} characters and categories to {category}. Lines: {lines}.",
        clue=LONGEST_CLUE,
        category=LONGEST_ENTRY,
        lines=some_of(lines),
    )


def _nothing_to_play(first: Skipped) -> Message:
    return Message(
        "The file holds no words that can be played. Line {line}, “{text}”: {reason}",
        line=first.line,
        text=first.text,
        reason=first.reason,
    )
