"""A participant: a named pupil in an assignment, on a device here or arrived as a hand-in.

The row is the pupil's paper. It holds each first answer, and belongs to whoever holds the
assignment. So it outlasts the device that it was written on, and a hand-in is a copy of it.
"""

import os
from collections.abc import Iterable, Sequence
from itertools import count
from sqlite3 import Connection
from typing import Annotated, NamedTuple

from hangman.classroom import assignments
from hangman.classroom.assignments import Assignment
from hangman.engine.errors import HangmanError, Message, StaleChoice
from hangman.play.answers import LONGEST_ATTEMPT
from hangman.services import Player
from hangman.store import players
from hangman.store.fields import Table, Time, between
from hangman.values import TEST, Cue, Mark
from hangman.words.entry import LONGEST_NAME, LONGEST_NICKNAME, clean, fold, shortened

MOST_PUPILS = 300
"""By the code, and as many again by the link."""
MOST_ON_A_DEVICE = 40
MOST_CORRECTIONS = 10
"""Of their own name, by a pupil. Each earlier name is kept."""

_MOST_NAMES = 50
_IN = "player = ? AND assignment = ?"
_ONE = f"{_IN} AND id = ?"


class Answer(NamedTuple):
    """A pupil's first try at a word."""

    mark: Mark = Mark.LOST
    """As the pupil's device saw it. `results.marked` has the last word."""
    misses: Annotated[int, between(0, 99)] = 0
    hints: Annotated[int, between(0, 99)] = 0
    attempt: str | None = None
    """What was written, if anything."""
    cue: Cue | None = None
    finished_at: Time = 0
    keeps_mark: bool = False
    """True for one from database 3 or an R1 hand-in, which was marked by the rule of its day."""

    def cut_to(self, length: int) -> "Answer":
        """The same with its attempt cleaned, and shortened if it is longer."""
        attempt = clean(self.attempt or "")
        if len(attempt) > length:
            attempt = attempt[: max(0, length - 1)] + "…"
        return self._replace(attempt=attempt if any(map(str.isalnum, attempt)) else None)


class Participant(NamedTuple):
    id: str
    """The same in every record that this paper is copied to."""
    name: str
    earlier_names: tuple[str, ...] = ()
    """Oldest first."""
    answers: dict[str, Answer] = {}  # noqa: RUF012 (it is never changed in place)
    """By the word."""
    player: str = ""
    """Who holds the assignment."""
    assignment: str = ""
    device: str | None = None
    """The record that plays it. None for a hand-in, and once that is erased."""
    by_code: bool = False
    """Otherwise the result is self-reported."""
    is_reminded: bool = True
    """False once the pupil has closed the front page's reminder."""
    awaits_marks: bool = False
    """Whether the device's statistics and cards still lack the words of this test."""
    merged_into: str | None = None
    """The pupil in the class's markbook whom the teacher says that this name stands for."""
    joined_at: Time = 0
    active_at: Time = 0

    @property
    def series(self) -> str:
        """That of the first tries, among the device's rounds."""
        return f"pupil {self.id}"

    @property
    def practice_series(self) -> str:
        return f"practice {self.id}"

    @property
    def finished_at(self) -> float:
        """When the last answer was given."""
        return max((answer.finished_at for answer in self.answers.values()), default=0)

    def has_finished(self, assignment: Assignment) -> bool:
        return self.answers.keys() >= set(assignment.words)


PARTICIPANTS = Table("participants", Participant)


class UnknownPupil(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("That pupil is no longer in this set."))


class NotInSet(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("You are no longer in this class set. Join it again to play."))


def of(db: Connection, assignment: Assignment) -> list[Participant]:
    """In the order that they joined or handed in."""
    ordered = f"{_IN} ORDER BY joined_at, rowid"
    return PARTICIPANTS.select(db, ordered, assignment.player, assignment.id)


def find(db: Connection, assignment: Assignment, id_: str) -> Participant | None:
    return PARTICIPANTS.find(db, _ONE, assignment.player, assignment.id, id_)


def on_device(db: Connection, assignment: Assignment, device: str) -> list[Participant]:
    """Whoever played last comes first."""
    here = f"{_IN} AND device = ? ORDER BY active_at DESC, rowid DESC"
    return PARTICIPANTS.select(db, here, assignment.player, assignment.id, device)


def counts(db: Connection, assignment: Assignment) -> tuple[int, int]:
    """How many came by the code, and how many by the link."""
    query = f"SELECT total(by_code), total(NOT by_code) FROM participants WHERE {_IN}"
    by_code, by_link = db.execute(query, (assignment.player, assignment.id)).fetchone()
    return int(by_code), int(by_link)


def numbered(given: Sequence[str]) -> list[str]:
    """Names told apart: a second Ana is "Ana (2)"."""
    taken, seen, shown = set(map(fold, given)), set[str](), []
    for name in given:
        others = (f"{name} ({number})" for number in count(2))
        is_first = fold(name) not in seen
        shown.append(name if is_first else next(n for n in others if fold(n) not in taken))
        seen.add(fold(name))
        taken.add(fold(shown[-1]))
    return shown


def shown_name(db: Connection, pupil: Participant) -> str:
    query = f"SELECT id, name FROM participants WHERE {_IN} ORDER BY joined_at, rowid"
    names = dict(db.execute(query, (pupil.player, pupil.assignment)))
    return numbered(list(names.values()))[list(names).index(pupil.id)]


def checked(given: Participant) -> Participant:
    """A paper from a link or a file, with its text cleaned."""
    names = (*given.earlier_names[-_MOST_NAMES:], given.name)
    *earlier, name = (shortened(each, LONGEST_NAME) or "?" for each in names)
    return given._replace(
        id=shortened(given.id, LONGEST_NAME),
        name=name,
        earlier_names=tuple(earlier),
        merged_into=shortened(given.merged_into or "", LONGEST_NAME) or None,
        answers={clean(word): a.cut_to(LONGEST_ATTEMPT) for word, a in given.answers.items()},
    )


def join(db: Connection, device: Player, assignment: Assignment, name: str, by_code: bool) -> str:
    """Start a paper, and give its id. A name that has answers on this device is refused."""
    name, here = checked_name(name), on_device(db, assignment, device.id)
    if namesake := _named(name, here):
        if namesake.answers:
            raise _name_is_here(namesake)
        return namesake.id
    if assignment.closed_at is not None:
        raise HangmanError(Message("Your teacher has closed this test, so nobody can start it."))
    if len(here) >= MOST_ON_A_DEVICE:
        raise HangmanError(
            Message("Up to {most} pupils can share one device.", most=MOST_ON_A_DEVICE)
        )
    new = Participant(
        os.urandom(6).hex(),
        name,
        device=device.id,
        by_code=by_code,
        awaits_marks=assignment.keeps_secret,
        joined_at=device.now(),
        active_at=device.now(),
    )
    take_in(db, assignment, new)
    players.mark_seen(db, device.id, device.now())
    return new.id


def take_in(db: Connection, assignment: Assignment, given: Participant) -> bool:
    """Add a paper, or add to the copy that is here what that lacks. False if nothing was new."""
    here = find(db, assignment, given.id)
    if here is None:
        if counts(db, assignment)[not given.by_code] >= MOST_PUPILS:
            raise HangmanError(Message("This assignment is full: {most} pupils.", most=MOST_PUPILS))
        PARTICIPANTS.add(db, given._replace(player=assignment.player, assignment=assignment.id))
        return True
    joined = _with_names_of(here, given)._replace(
        answers=given.answers | here.answers, device=here.device or given.device
    )
    if joined != here:
        change(db, here, **joined._asdict())
    return joined != here


def change(db: Connection, participant: Participant, /, **changes: object) -> None:
    key = participant.player, participant.assignment, participant.id
    PARTICIPANTS.update(db, changes, _ONE, *key)


def correct_name(device: Player, assignment: Assignment, id_: str, name: str) -> None:
    """A pupil's own correction. The result stays theirs, and the teacher sees each earlier name."""

    def store(db: Connection) -> None:
        here = {each.id: each for each in on_device(db, assignment, device.id)}
        if (pupil := here.pop(id_, None)) is None:
            raise NotInSet
        if namesake := _named(name, here.values()):
            raise _name_is_here(namesake)
        if len(pupil.earlier_names) >= MOST_CORRECTIONS:
            raise HangmanError(Message("This name has been changed too often. Ask your teacher."))
        rename(db, pupil, name)

    device.db.write(store)


def rename(db: Connection, pupil: Participant, name: str) -> None:
    """Change a name and keep the earlier one. It stays if the same hand-in comes again."""
    if (name := checked_name(name)) != pupil.name:
        earlier = (*pupil.earlier_names, pupil.name)
        change(db, pupil, name=name, earlier_names=earlier, merged_into=None)


def close_test(teacher: Player, test: Assignment) -> None:
    """Take in every paper as it stands, and let pupils see the answers.

    A word that was not written gets a blank answer. A first answer stands, so nobody can read the
    answers and then finish.
    """
    if test.rules.ask != TEST or test.code is None:
        raise HangmanError(Message("Only a test that has a code can be closed."))
    now = teacher.now()
    blanks = dict.fromkeys(test.words, Answer(finished_at=now))

    def store(db: Connection) -> None:
        assignments.change(db, test, closed_at=test.closed_at or now)
        for pupil in of(db, test):
            if not pupil.has_finished(test):
                change(db, pupil, answers=blanks | pupil.answers)

    teacher.db.write(store)
    teacher.db.require_saving()


def give_place_back(teacher: Player, assignment: Assignment, one: str, other: str) -> str:
    """Make one pupil of two, as after they joined again with a new cookie. Gives the name.

    That is the one they joined with first. The first answer to each word stands, and the device
    that was used last plays on.
    """

    def store(db: Connection) -> str:
        both = [pupil for pupil in of(db, assignment) if pupil.id in (one, other) and pupil.by_code]
        if len(both) != 2:
            raise StaleChoice
        first, second = both
        goes, stays = sorted(both, key=lambda pupil: (bool(pupil.device), pupil.active_at))
        tries = [*second.answers.items(), *first.answers.items()]
        latest_first = sorted(tries, key=lambda pair: -pair[1].finished_at)
        PARTICIPANTS.delete(db, _ONE, goes.player, goes.assignment, goes.id)
        change(
            db,
            stays,
            name=first.name,
            earlier_names=(*first.earlier_names, *second.earlier_names, second.name),
            answers=dict(latest_first),
            joined_at=first.joined_at,
        )
        return first.name

    return teacher.db.write(store)


def checked_name(name: str) -> str:
    if not 0 < len(name := clean(name)) <= LONGEST_NICKNAME:
        raise HangmanError(
            Message("Type a nickname of up to {most} characters.", most=LONGEST_NICKNAME)
        )
    return name


def _with_names_of(here: Participant, given: Participant) -> Participant:
    """`here` with the names of both copies. The one renamed more often has the present name."""
    other, later = sorted((given, here), key=lambda copy: len(copy.earlier_names))
    known = (*later.earlier_names, later.name)
    unknown = [name for name in (*other.earlier_names, other.name) if name not in known]
    return here._replace(
        name=later.name,
        earlier_names=(*unknown, *later.earlier_names),
        merged_into=here.merged_into if later.name == here.name else None,
    )


def _named(name: str, pupils: Iterable[Participant]) -> Participant | None:
    return next((pupil for pupil in pupils if fold(pupil.name) == fold(name)), None)


def _name_is_here(pupil: Participant) -> HangmanError:
    return HangmanError(
        Message(
            "{name} has already played here. If that is you, go on under that name. "
            "If not, add a letter of your last name.",
            name=pupil.name,
        )
    )
