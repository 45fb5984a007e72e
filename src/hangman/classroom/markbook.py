"""A class over a term: its pupils by its assignments.

Nothing is set up. A class is the assignments that bear its name, and its roster is the names that
have arrived in them, matched without case or accents.
"""

from collections import Counter
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, participants
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Participant, UnknownPupil
from hangman.classroom.results import PupilResult, Results, name_order, results_of
from hangman.engine.errors import HangmanError, Message, StaleChoice
from hangman.services import Player
from hangman.values import LETTERS, WRITE
from hangman.words.entry import Entry, fold

WORDS_TO_REVISE = 20


class MissedWord(NamedTuple):
    entry: Entry
    lang: str
    missed: int
    asked: int
    attempts: list[str]
    """The wrong ones, commonest first."""


class Row(NamedTuple):
    """One pupil of the class."""

    name: str
    cells: list[list[PupilResult]]
    """For each assignment, the results under this name: none, one, or more after a second try."""

    @property
    def participants(self) -> list[Participant]:
        return [result.participant for cell in self.cells for result in cell]

    @property
    def other_names(self) -> list[str]:
        """Those that the teacher merged into this one."""
        names = {fold(pupil.name): pupil.name for pupil in self.participants}
        return [name for folded, name in names.items() if folded != fold(self.name)]

    @property
    def firsts(self) -> list[PupilResult | None]:
        """For each assignment, the try that counts: the one that was finished first."""
        finished = ([result for result in cell if result.is_finished] for cell in self.cells)
        return [next(iter(cell), None) for cell in finished]

    @property
    def score(self) -> tuple[int, int]:
        """The good words and all words, of the tries that count."""
        firsts = list(filter(None, self.firsts))
        return sum(first.good for first in firsts), sum(len(first.answers) for first in firsts)


class Markbook(NamedTuple):
    name: str
    columns: list[Results]
    """Oldest first."""
    rows: list[Row]
    """In a register's order."""

    def row(self, name: str) -> Row:
        if found := next((row for row in self.rows if fold(row.name) == fold(name)), None):
            return found
        raise UnknownPupil

    def missed(self, row: Row | None = None) -> list[MissedWord]:
        """By one pupil or by the whole class, at the first try. The most missed come first."""
        words: dict[tuple[str, str], MissedWord] = {}
        for place, column in enumerate(self.columns):
            cells = (each.cells[place] for each in ([row] if row else self.rows))
            pupils, lang = [_first_try(cell) for cell in cells if cell], column.assignment.lang
            for entry in column.assignment.entries:
                tries = [p.answers[entry.text] for p in pupils if entry.text in p.answers]
                wrong = [answer for answer in tries if not answer.mark.is_good]
                before = words.get((lang, entry.text), MissedWord(entry, lang, 0, 0, []))
                words[lang, entry.text] = MissedWord(
                    entry if column.assignment.has_clues else before.entry,
                    lang,
                    before.missed + len(wrong),
                    before.asked + len(tries),
                    [*before.attempts, *(answer.attempt for answer in wrong if answer.attempt)],
                )
        missed = [_with_attempts_once(word) for word in words.values() if word.missed]
        return sorted(missed, key=lambda word: (-word.missed, word.asked))


def of_class(teacher: Player, class_name: str) -> Markbook:
    given = assignments.all_taught(teacher, class_name) if fold(class_name) else []
    if not given:
        raise HangmanError(Message("This browser has no assignments for that class."))
    columns = [results_of(teacher, assignment) for assignment in reversed(given)]
    everyone = [result.participant for column in columns for result in column.pupils]
    merged = {fold(pupil.name): pupil.merged_into for pupil in everyone if pupil.merged_into}
    rows: dict[str, Row] = {}
    for place, column in enumerate(columns):
        for result in column.pupils:
            name = merged.get(fold(result.participant.name), result.participant.name)
            rows.setdefault(fold(name), Row(name, [[] for _ in columns])).cells[place].append(
                result
            )
    for cell in (cell for row in rows.values() for cell in row.cells):
        cell.sort(key=lambda result: result.finished_at)  # hand-ins may be pasted in any order
    in_order = sorted(rows.values(), key=lambda row: name_order(row.name))
    return Markbook(given[0].class_name, columns, in_order)


def merge(teacher: Player, row: Row, into: Row) -> None:
    """Two names are one pupil, also when they arrive again. No result changes."""
    if fold(row.name) == fold(into.name):
        raise StaleChoice
    teacher.db.write(_file_under, row.participants, into.name)


def separate(teacher: Player, row: Row) -> None:
    """Undoes every merge into this row."""
    teacher.db.write(_file_under, row.participants, None)


def remove(teacher: Player, row: Row) -> None:
    """A pupil who has left, with all their results in this class."""

    def store(db: Connection) -> None:
        for pupil in row.participants:
            participants.delete(db, pupil)

    teacher.db.write(store)
    teacher.db.wipe_log()
    teacher.db.require_saving()


def revision(book: Markbook, name: str) -> Assignment:
    """The words that the class missed most, as practice. It is not given yet.

    It goes by the latest assignment, and takes no word of a test that is still open.
    """
    usable = [column.assignment for column in book.columns if column.assignment.has_clues]
    secret = {entry.text for each in usable if each.can_close for entry in each.entries}
    missed = [word for word in book.missed() if word.entry.text not in secret]
    for latest in reversed(usable):
        clued = {e for each in usable if each.lang == latest.lang for e in each.entries}
        words = [word.entry for word in missed if word.lang == latest.lang and word.entry in clued]
        if words:
            rules = latest.rules._replace(ask=LETTERS if latest.rules.ask == LETTERS else WRITE)
            entries = tuple(words[:WORDS_TO_REVISE])
            return latest._replace(id="", is_sealed=False, name=name, entries=entries, rules=rules)
    raise HangmanError(Message("No word has been missed yet, outside a test that is still open."))


def _first_try(cell: list[PupilResult]) -> PupilResult:
    return next((result for result in cell if result.is_finished), cell[0])


def _file_under(db: Connection, pupils: Iterable[Participant], name: str | None) -> None:
    for pupil in pupils:
        participants.change(db, pupil, merged_into=name)


def _with_attempts_once(word: MissedWord) -> MissedWord:
    return word._replace(attempts=[attempt for attempt, _ in Counter(word.attempts).most_common()])
