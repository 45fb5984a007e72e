"""What a teacher learns from an assignment: who needs help, and which words to teach again.

The marks are worked out here from what each pupil wrote, so they follow the teacher's corrections.
"""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, participants
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import Answer, Participant
from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, StaleChoice
from hangman.engine.written_answer import plain
from hangman.lists import own_lists
from hangman.lists.own_lists import StoredList
from hangman.play import answers, decks
from hangman.services import Player
from hangman.values import LETTERS, TEST, Cue, Mark, SavedWords, today
from hangman.words.accepted import accepted_answers, accepting
from hangman.words.entry import Entry, fold

HARDEST = 5
"""So many words are named."""


class PupilResult(NamedTuple):
    participant: Participant
    name: str
    """As it is shown: a second Ana is "Ana (2)"."""
    answers: dict[str, Answer]
    """By word, with their marks. A word that was not played is left out."""
    is_finished: bool
    is_late: bool
    """Finished after the due date, or after the test was closed."""

    @property
    def id(self) -> str:
        return self.participant.id

    @property
    def good(self) -> int:
        """How many words were known or, where they were asked by letters, solved."""
        return sum(answer.mark.is_good for answer in self.answers.values())

    @property
    def earlier_names(self) -> list[str]:
        names = dict.fromkeys(self.participant.earlier_names)
        return [name for name in names if name != self.participant.name]


class WordTally(NamedTuple):
    """The first tries at one word."""

    assignment: Assignment
    entry: Entry
    answers: list[Answer]

    @property
    def good(self) -> int:
        return sum(answer.mark.is_good for answer in self.answers)

    @property
    def missed(self) -> int:
        return len(self.answers) - self.good

    @property
    def helped(self) -> int:
        return sum(answer.mark is Mark.HELPED for answer in self.answers)

    @property
    def lost(self) -> int:
        return sum(answer.mark is Mark.LOST for answer in self.answers)

    @property
    def wrong_attempts(self) -> list[tuple[str, int]]:
        """What pupils wrote, with how many did, commonest first."""
        written = (a.attempt for a in self.answers if a.attempt and not a.mark.is_good)
        return Counter(written).most_common()

    @property
    def accepted_attempts(self) -> list[tuple[str, int]]:
        """The answers that were added to the word and that pupils wrote, with how many did."""
        counted = ((added, self._count_writers(added)) for added in self.entry.accepted)
        return [(added, pupils) for added, pupils in counted if pupils]

    def _count_writers(self, added: str) -> int:
        """Those who wrote it, or anything else that only it makes right."""
        others = tuple(each for each in self.entry.accepted if each != added)
        without = self.entry._replace(accepted=others)
        return sum(
            plain(answer.attempt or "") == plain(added)
            or marked(answer, without, self.assignment).mark is not answer.mark
            for answer in self.answers
        )


class Results(NamedTuple):
    assignment: Assignment
    pupils: list[PupilResult]
    """In the order that they joined or handed in."""
    words: list[WordTally]
    """In the assignment's order."""
    is_due: bool
    """False while its due date is to come, unless it has been closed."""

    @property
    def finished(self) -> int:
        return sum(pupil.is_finished for pupil in self.pupils)

    @property
    def handed_in(self) -> int:
        """How many came by the link."""
        return sum(not pupil.participant.by_code for pupil in self.pupils)

    def namesakes(self) -> list[list[PupilResult]]:
        """Different results that came under one name."""
        return self._groups(lambda pupil: fold(pupil.participant.name))

    def copies(self) -> list[list[PupilResult]]:
        """One result that came under different names, as R1 hand-ins could."""
        return self._groups(lambda pupil: tuple(a for a in pupil.answers.values() if a.keeps_mark))

    def saw_the_words(self) -> list[PupilResult]:
        """Those whose device had no voice to dictate with."""
        return [p for p in self.by_name() if any(a.cue is Cue.COVERED for a in p.answers.values())]

    def by_name(self) -> list[PupilResult]:
        return sorted(self.pupils, key=lambda pupil: name_order(pupil.name))

    def by_need(self) -> list[PupilResult]:
        """Those who missed the most come first, and then those who have not finished."""
        return sorted(self.by_name(), key=lambda p: (p.good - len(p.answers), p.is_finished))

    def missed(self) -> list[WordTally]:
        """The words that someone lost or needed help with. The least known come first."""
        missed = [word for word in self.words if word.missed]
        return sorted(missed, key=lambda word: (word.missed, word.lost), reverse=True)

    def _groups(self, key: Callable[[PupilResult], Hashable]) -> list[list[PupilResult]]:
        grouped = defaultdict(list)
        for pupil in self.pupils:
            grouped[key(pupil)].append(pupil)
        return [group for shared, group in grouped.items() if shared and len(group) > 1]


def marked(answer: Answer, entry: Entry, assignment: Assignment) -> Answer:
    """The answer with the mark that the entry gives it now."""
    rules = assignment.rules
    if rules.ask == LETTERS or not answer.attempt:
        return answer
    if answer.keeps_mark and plain(answer.attempt) not in map(plain, entry.accepted):
        return answer
    # Without the clues, only the cue tells that a word was dictated.
    was_dictated = answer.cue is not None and answer.mark is not Mark.KNOWN
    dictated = None if assignment.has_clues else was_dictated
    alphabet = alphabet_of(assignment.lang, rules.accents_for())
    if answers.is_answer(answer.attempt, entry, alphabet, dictated):
        return answer._replace(mark=Mark.KNOWN, misses=0, hints=0)
    is_lost = rules.ask == TEST or answer.mark is Mark.LOST
    return answer._replace(mark=Mark.LOST if is_lost else Mark.HELPED, misses=answer.misses or 1)


def marked_answers(pupil: Participant, assignment: Assignment) -> dict[str, Answer]:
    """A pupil's answers with their present marks, in the assignment's order."""
    return {
        entry.text: marked(pupil.answers[entry.text], entry, assignment)
        for entry in assignment.entries
        if entry.text in pupil.answers
    }


def results_of(teacher: Player, assignment: Assignment) -> Results:
    def is_too_late(moment: float) -> bool:
        closed_at, due = assignment.closed_at, assignment.due_date
        is_past_due = due is not None and today(moment, teacher.timezone) > due
        return is_past_due or (closed_at is not None and moment > closed_at)

    def result(pupil: Participant, name: str) -> PupilResult:
        is_finished = pupil.has_finished(assignment)
        is_late = is_finished and is_too_late(pupil.finished_at)
        return PupilResult(pupil, name, marked_answers(pupil, assignment), is_finished, is_late)

    joined = teacher.db.read(participants.of, assignment)
    pupils = list(map(result, joined, participants.numbered([pupil.name for pupil in joined])))
    is_due = assignment.due is None or is_too_late(teacher.now())
    return Results(assignment, pupils, tallies(assignment, pupils), is_due)


def tallies(assignment: Assignment, pupils: Sequence[PupilResult]) -> list[WordTally]:
    def tries_at(word: str) -> list[Answer]:
        return [pupil.answers[word] for pupil in pupils if word in pupil.answers]

    return [WordTally(assignment, entry, tries_at(entry.text)) for entry in assignment.entries]


def checksum(teacher: Player, assignment: Assignment) -> int:
    """A number that changes when the results do, and is much cheaper to work out."""
    query = """SELECT id, name, device IS NULL, length(answers) FROM participants
               WHERE player = ? AND assignment = ?"""
    key = (assignment.player, assignment.id)
    rows = teacher.db.read(lambda db: db.execute(query, key).fetchall())
    return zlib.crc32(ascii((rows, assignment._replace(used_at=0, shown_at_url=None))).encode())


def name_order(name: str) -> list[str | int]:
    """As a register has them: "Pupil 2" before "Pupil 10", and Álvaro among the As."""
    pieces = re.split(r"(\d+)", fold(name))
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)]


# The teacher has the last word.


def accept(
    teacher: Player, assignment: Assignment, word: str, attempt: str, *, is_accepted: bool = True
) -> None:
    """Take an attempt at a word as right for every pupil who wrote it, or take that back.

    It is noted even if it is one of the word's own forms, since a released result may have been
    marked wrong for writing that.
    """

    def store(db: Connection) -> None:
        latest = assignments.own(db, assignment.player, assignment.id)
        entries = {entry.text: entry for entry in latest.entries} if latest else {}
        if not (entry := entries.get(word)) or not plain(attempt):
            raise StaleChoice
        accepting(entry, attempt, assignment.lang, is_accepted)  # raises past the limits
        others = tuple(added for added in entry.accepted if plain(added) != plain(attempt))
        entries[word] = entry._replace(accepted=(*others, attempt) if is_accepted else others)
        assignments.change(db, assignment, entries=tuple(entries.values()))

    teacher.db.write(store)


def lists_lacking(teacher: Player, word: WordTally, answer: str) -> list[StoredList]:
    """The teacher's lists that have this word under the same clue, but not this answer."""
    entry, lang = word.entry, word.assignment.lang

    def lacks_it(saved: StoredList) -> bool:
        with suppress(HangmanError):  # a damaged list must not hide the results
            own = decks.open_deck(teacher, SavedWords(lang, saved.id)).find(entry.text)
            if own and own.clue == entry.clue:
                return plain(answer) not in map(plain, accepted_answers(own, lang))
        return False

    return [each for each in own_lists.saved_lists(teacher) if each.lang == lang and lacks_it(each)]
