"""A class over a term: its pupils by its assignments.

Nothing is set up. A class is the assignments that bear its name, and its roster is the names that
have arrived in them, matched without case or accents.
"""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, participants
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Participant, UnknownPupil
from hangman.classroom.results import (
    PupilResult,
    Results,
    WordTally,
    name_order,
    results_of,
    tallies,
)
from hangman.engine.errors import HangmanError, Message, StaleChoice
from hangman.services import Player
from hangman.values import LETTERS, WRITE
from hangman.words.entry import fold

WORDS_TO_REVISE = 20


class Row(NamedTuple):
    """One pupil of the class."""

    name: str
    cells: list[list[PupilResult]]
    """For each assignment, the results under this name, in the order that they were finished."""

    @property
    def participants(self) -> list[Participant]:
        return [result.participant for cell in self.cells for result in cell]

    @property
    def keys(self) -> list[str]:
        """What names the row in an address. A pupil's name would end up in a proxy's log."""
        return [pupil.assignment + pupil.id for pupil in self.participants]

    @property
    def other_names(self) -> list[str]:
        """Those that the teacher merged into this one."""
        names = {fold(pupil.name): pupil.name for pupil in self.participants}
        return [name for folded, name in names.items() if folded != fold(self.name)]

    @property
    def firsts(self) -> list[PupilResult | None]:
        """For each assignment, the try that counts: the one that was finished first."""
        return [cell[0] if cell and cell[0].is_finished else None for cell in self.cells]

    @property
    def score(self) -> tuple[int, int]:
        """The good words and all words, of the tries that count."""
        firsts = list(filter(None, self.firsts))
        return sum(first.good for first in firsts), sum(len(first.answers) for first in firsts)


class Revision(NamedTuple):
    """The words that a class missed most."""

    words: list[WordTally]
    like: Assignment
    """The rules to give them with, and the ways."""


class Markbook(NamedTuple):
    name: str
    columns: list[Results]
    """Oldest first."""
    rows: list[Row]
    """In a register's order."""

    def row(self, key: str | None) -> Row:
        if found := next((row for row in self.rows if key in row.keys), None):
            return found
        raise UnknownPupil

    def missed(self, rows: Sequence[Row]) -> list[WordTally]:
        """The words that these pupils missed over the term, each as it was last asked.

        Those with the largest share of misses come first, however often each was asked.
        """
        words: dict[tuple[str, str], WordTally] = {}
        for place, column in enumerate(self.columns):
            firsts = [row.cells[place][0] for row in rows if row.cells[place]]
            for word in tallies(column.assignment, firsts):
                key = column.assignment.lang, word.entry.text
                earlier = words[key].answers if key in words else []
                words[key] = word._replace(answers=earlier + word.answers)
        missed = [word for word in words.values() if word.missed]
        # With one more in the divisor, 3 misses of 4 come before 1 of 1.
        return sorted(missed, key=lambda w: (-w.missed / (len(w.answers) + 1), -w.missed))

    def revision(self) -> Revision | None:
        """It goes by the latest assignment, and has no word of a test that is yet to be closed."""
        given = [column.assignment for column in self.columns]
        secret = {word for each in given if each.can_close for word in each.words}
        missed = self.missed(self.rows)
        usable = [w for w in missed if w.assignment.has_clues and w.entry.text not in secret]
        for latest in reversed(given):
            words = [word for word in usable if word.assignment.lang == latest.lang]
            if words and latest.has_clues:
                rules = latest.rules._replace(ask=LETTERS if latest.rules.ask == LETTERS else WRITE)
                return Revision(words[:WORDS_TO_REVISE], latest._replace(rules=rules))
        return None


def of_class(teacher: Player, class_name: str) -> Markbook:
    given = assignments.all_taught(teacher, class_name) if fold(class_name) else []
    if not given:
        raise HangmanError(Message("This browser has no assignments for that class."))
    columns = [results_of(teacher, assignment) for assignment in reversed(given)]
    everyone = [result.participant for column in columns for result in column.pupils]
    merged = {fold(pupil.name): pupil.merged_into for pupil in everyone if pupil.merged_into}
    rows: dict[str, Row] = {}
    for place, column in enumerate(columns):
        for result in sorted(column.pupils, key=_when_finished):
            name = merged.get(fold(result.participant.name), result.participant.name)
            row = rows.setdefault(fold(name), Row(name, [[] for _ in columns]))
            row.cells[place].append(result)
    in_order = sorted(rows.values(), key=lambda row: name_order(row.name))
    return Markbook(given[-1].class_name, columns, in_order)


def merge(teacher: Player, row: Row, into: Row) -> None:
    """Make one pupil of two names, also when they arrive again. No result changes."""
    if fold(row.name) == fold(into.name):
        raise StaleChoice
    teacher.db.write(_file_under, row, into.name)


def separate(teacher: Player, row: Row) -> None:
    """Undo every merge into this row."""
    teacher.db.write(_file_under, row, None)


def _when_finished(result: PupilResult) -> tuple[bool, float]:
    return not result.is_finished, result.participant.finished_at


def _file_under(db: Connection, row: Row, name: str | None) -> None:
    for pupil in row.participants:
        participants.change(db, pupil, merged_into=name)
