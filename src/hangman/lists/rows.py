"""The rules for the rows of a list that is being edited. They need no database."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.importing.entries import typed_entry
from hangman.importing.result import REPEATS, Fate, ListRow
from hangman.lists.own_lists import Row, State
from hangman.words.accepted import MOST_ADDED, accepted_answers, accepting, with_capitals, word_key
from hangman.words.entry import LONGEST_CLUE, Entry, clean
from hangman.words.forms import MOST_FORMS, read_forms

LONGEST_CELL = 1000
"""Well over what can be played, so that a text that is too long can be shortened in place."""
BLANK = Row(Entry(""), State.BLANK)

_MOST_TYPED_ANSWERS = MOST_FORMS + MOST_ADDED + 1
_FROM_CELLS = ("text", "written", "clue", "clue_lang", "category")
"""The fields of an entry that follow from what is typed."""
_OF_THE_WORD = ("origin", "written", "article", "picture")
"""The fields that go when the word is changed. Every other one stays with its row."""

_PART_OF_A_CLUE = Message("It was added to the clue of an earlier row.")
_REPEAT = Message("This word is in the list already.")
_LONG_SENTENCE = Message("The sentence can have {most} characters at most.", most=LONGEST_CLUE)


class Cells(NamedTuple):
    """A row as its user sees and sends it."""

    is_ticked: bool
    word: str
    clue: str = ""
    category: str = ""
    sentence: str = ""
    added: tuple[str, ...] = ()
    """Answers that it is to accept from now on."""
    removed: tuple[str, ...] = ()


def cells_of(row: Row) -> Cells:
    entry = row.entry
    word = entry.written or entry.text
    return Cells(row.is_ticked, word, entry.clue or "", entry.category or "", entry.sentence or "")


def with_answers_typed(cells: Cells, before: str, typed: str) -> Cells:
    """Only the difference is kept, so the forms of a word that was corrected meanwhile stay."""
    old, new = (
        [answer for part in text.split(";")[:_MOST_TYPED_ANSWERS] if (answer := clean(part))]
        for text in (before, typed)
    )
    return cells._replace(
        added=tuple(answer for answer in new if answer not in old),
        removed=tuple(answer for answer in old if answer not in new),
    )


def with_capitals_switched(rows: Sequence[Row], *, is_on: bool) -> list[Row]:
    entries = with_capitals([row.entry for row in rows], is_on)
    switched = (row._replace(entry=entry) for row, entry in zip(rows, entries, strict=True))
    return with_repeats_marked(switched)


def as_read(read: ListRow) -> Row:
    if read.fate is Fate.ENTRY:
        return Row(read.entry)
    reason = read.reason or _PART_OF_A_CLUE
    if reason.template == REPEATS.template:  # it names a line of the file, which is not a row here
        reason = _REPEAT
    entry = _holding(read.entry, _tidy(cells_of(Row(read.entry))))
    return Row(entry, State.LEFT_OUT if read.fate is Fate.SKIPPED else State.UNTICKED, reason)


def with_typing(row: Row, before: Cells, typed: Cells) -> Cells:
    """The row's cells with what one window changed. What another changed meanwhile stays."""
    stored = cells_of(row)
    if before.word == stored.clue != stored.word:  # it was swapped
        before, typed = (each._replace(word=each.clue, clue=each.word) for each in (before, typed))
    cells = zip(stored, before, typed, strict=True)
    return Cells._make(now if old == new else new for now, old, new in cells)


def place_of(before: Cells, page: Sequence[Row]) -> int | None:
    """Where a row is now, after the list was swapped, saved or read again."""
    for place, cells in enumerate(map(cells_of, page)):
        if before.word and before.word in (cells.word, cells.clue):
            return place
    return None


def edited(row: Row, cells: Cells, lang: str) -> Row:
    cells = _tidy(cells)
    if cells == cells_of(row):
        return row
    entry = _holding(row.entry, cells)
    shown = accepted_answers(entry, lang)
    for typed in (*cells.removed, *cells.added):
        # What is typed is read as a word's cell is, so "huge, vast" is two answers.
        for answer in [typed] if typed in shown else read_forms(typed[:LONGEST_CLUE], lang):
            entry = accepting(entry, answer, lang, accept=typed in cells.added)
    return _checked(Row(entry), lang) if cells.is_ticked else Row(entry, State.UNTICKED)


def in_language(rows: Iterable[Row], lang: str) -> list[Row]:
    return with_repeats_marked(_checked(row, lang) for row in rows)


def clue_language(rows: Iterable[Row]) -> str | None:
    """That of most clues, if it is known."""
    spoken = Counter(row.entry.clue_lang for row in rows if row.entry.clue and row.is_ticked)
    return spoken.most_common(1)[0][0] if spoken else None


def swapped(row: Row, clue_lang: str | None) -> Row:
    """The clue becomes the word, which is then to be checked. A row with no clue stays."""
    cells = cells_of(row)
    if not cells.clue:
        return row
    entry = _holding(row.entry, cells._replace(word=cells.clue, clue=cells.word))
    return row._replace(entry=entry._replace(clue_lang=clue_lang, picture=row.entry.picture))


def with_faulty_unticked(rows: Iterable[Row]) -> list[Row]:
    return [
        row._replace(state=State.LEFT_OUT) if row.state is State.FAULTY else row for row in rows
    ]


def with_repeats_marked(rows: Iterable[Row]) -> list[Row]:
    """Of the rows that are one word, the first is kept."""
    marked = [Row(row.entry) if row.is_ticked and row.remark == _REPEAT else row for row in rows]
    ready = {place: row.entry for place, row in enumerate(marked) if row.state is State.READY}
    firsts: dict[str, int] = {}
    for place, entry in zip(ready, with_capitals(list(ready.values())), strict=True):
        if firsts.setdefault(word_key(entry), place) != place:
            marked[place] = Row(ready[place], State.FAULTY, _REPEAT)
    return marked


def _checked(row: Row, lang: str) -> Row:
    """A ticked row with its entry made by this language's rules, or with what is wrong."""
    is_ticked, word, clue, category, sentence, *_ = cells_of(row)
    if not is_ticked:
        return row
    if not word and not clue:
        return row if row.remark else Row(row.entry, State.BLANK)
    if not word:
        return Row(row.entry, State.FAULTY, Message("The word is missing."))
    if len(sentence) > LONGEST_CLUE:
        return Row(row.entry, State.FAULTY, _LONG_SENTENCE)
    try:
        made = typed_entry(word, clue, lang, category, row.entry.clue_lang)
    except HangmanError as error:
        return Row(row.entry, State.FAULTY, error.message)
    return Row(row.entry._replace(**{name: getattr(made, name) for name in _FROM_CELLS}))


def _tidy(cells: Cells) -> Cells:
    word, clue, category, sentence = (clean(text[:LONGEST_CELL]) for text in cells[1:5])
    return cells._replace(word=word, clue=clue, category=category, sentence=sentence)


def _holding(old: Entry, cells: Cells) -> Entry:
    if cells.word != (old.written or old.text):
        forgotten = {name: Entry._field_defaults[name] for name in _OF_THE_WORD}
        if cells.word == old.clue:  # a swap, where a corrected word would keep its answers
            forgotten |= {"accepted": (), "refused": ()}
        old = old._replace(text=cells.word, **forgotten)
    return old._replace(
        clue=cells.clue or None, category=cells.category or None, sentence=cells.sentence or None
    )
