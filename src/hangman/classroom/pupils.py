"""A pupil's side of an assignment: getting in, each word once, and the practice after it."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, participants, results, short_codes
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import PARTICIPANTS, Answer, NotInSet, Participant
from hangman.engine.errors import HangmanError, Message
from hangman.play import marks
from hangman.play.activity import POLICIES, Activity, Help, Scheduling, Traits
from hangman.play.decks import Draw
from hangman.play.marks import hints_used, marked
from hangman.play.modes.base import Mode
from hangman.play.modes.sitting import Practice, SittingMode
from hangman.play.scene import Sitting
from hangman.play.session import Session
from hangman.services import Player
from hangman.store.rounds import Round
from hangman.values import LETTERS, TEST, Language, MarkedWord
from hangman.words.entry import Entry, Origin, fold

_WITH_ASSIGNMENT = """participants JOIN assignments
                      ON assignments.player = participants.player AND assignments.id = assignment"""


class Started(NamedTuple):
    """An assignment that somebody has started on this device."""

    name: str
    code: str | None
    """None if it came by its link."""
    id: str
    due: date | None
    pupils: list[str]
    played: int
    """By whoever played last."""
    total: int


def homework(device: Player, id_: str) -> Assignment:
    """The device's own copy of an assignment that came by its link."""
    found = device.db.read(assignments.own, device.id, id_)
    if found and found.has_clues:
        return found
    raise HangmanError(
        Message("This homework was not started in this browser. Open its link again.")
    )


def join(device: Player, assignment: Assignment, name: str, *, by_code: bool) -> str:
    """Start a paper in an assignment that this database holds. Gives the participant's id."""

    def store(db: Connection) -> str:
        return participants.join(db, device, _as_it_is(db, assignment), name, by_code)

    return device.add(store)


def has_joined(db: Connection, device: str, code: str) -> bool:
    query = f"SELECT 1 FROM {_WITH_ASSIGNMENT} WHERE device = ? AND code = ?"
    return db.execute(query, (device, short_codes.tidy(code))).fetchone() is not None


def is_here(device: Player, id_: str) -> bool:
    """False once the pupil has been removed, or the assignment deleted."""
    query = "SELECT 1 FROM participants WHERE device = ? AND id = ?"
    return device.db.read(lambda db: db.execute(query, (device.id, id_)).fetchone()) is not None


def here(device: Player, assignment: Assignment) -> list[Participant]:
    """Those who have started it on this device. Whoever played last comes first."""
    return device.db.read(participants.on_device, assignment, device.id)


def names_on(device: Player) -> list[str]:
    """The names used on this device, latest first, so that a pupil can keep theirs each week."""
    query = """SELECT name FROM participants WHERE device = ?
               GROUP BY name ORDER BY max(active_at) DESC LIMIT ?"""
    values = (device.id, participants.MOST_ON_A_DEVICE)
    rows = device.db.read(lambda db: db.execute(query, values).fetchall())
    return list({fold(name): name for (name,) in reversed(rows)}.values())[::-1]


def started(device: Player) -> list[Started]:
    """The assignments started on this device. The one that was played last comes first."""
    return device.db.read(_started, device.id, "1")


def to_resume(device: Player) -> Started | None:
    """The latest set that was left unfinished, if the pupil still wants to be reminded of it."""
    unfinished = "by_code AND is_reminded AND played < total"
    return next(iter(device.db.read(_started, device.id, unfinished)), None)


def stop_reminding(device: Player, code: str) -> None:
    of_code = """device = ?
                 AND (player, assignment) IN (SELECT player, id FROM assignments WHERE code = ?)"""
    changes = {"is_reminded": False}
    device.db.write(PARTICIPANTS.update, changes, of_code, device.id, short_codes.tidy(code))


def take_marks(device: Player) -> None:
    """Let the words of each test that has been closed join the statistics and the review."""
    closed = """device = ? AND awaits_marks AND EXISTS (
                    SELECT 1 FROM assignments WHERE closed_at NOT NULL
                    AND assignments.player = participants.player AND assignments.id = assignment)"""

    def release(db: Connection, pupil: Participant) -> None:
        if test := assignments.own(db, pupil.player, pupil.assignment):
            answers = results.marked_answers(pupil, test)
            known = {word for word, answer in answers.items() if answer.mark.is_good}
            marks.end_test(db, device, pupil.series, accepted=known)
            participants.change(db, pupil, awaits_marks=False)

    for pupil in device.db.read(PARTICIPANTS.select, closed, device.id):
        device.db.write(release, pupil)


def session(device: Player, assignment: Assignment, id_: str, *, practice: bool = False) -> Session:
    """A pupil's first tries or practice. Raises NotInSet unless they play on this device."""
    pupil = device.db.read(_require_here, device.id, assignment, id_)
    first = ClassMode if pupil.by_code else HomeworkMode
    mode = PracticeMode.name if practice else first.name
    activity = Activity(Language(assignment.lang), assignment.rules, mode)
    return Session(device, activity, rules_wait=True, modes=partial(_mode_for, assignment, pupil))


class ClassMode(SittingMode):
    """Each word once, in an order of the pupil's own. The teacher sees these first tries."""

    name = "class"
    traits = Traits(Message("Class set"), section="play", scheduling=Scheduling.MISSED)

    def __init__(
        self, player: Player, activity: Activity, assignment: Assignment, pupil: Participant
    ) -> None:
        super().__init__(player, activity)
        self._assignment, self._pupil = assignment, pupil

    def first_series(self) -> str:
        return self._pupil.series

    def practice_series(self) -> str:
        return self._pupil.practice_series

    def draw(self, previous: Round | None) -> Draw | None:
        # The teacher may have accepted an answer or closed the test since the last word.
        self._assignment = self.player.db.read(_as_it_is, self._assignment)
        order, played = list(self._assignment.entries), self.player.db.read(self._paper).answers
        Random(self._pupil.id).shuffle(order)
        ask = self.rules.ask
        for entry in order:
            if entry.text not in played:
                return Draw(entry, ask=ask, counts=ask != TEST)
        take_marks(self.player)
        return None

    def wants(self, unfinished: Round) -> bool:
        played = self.player.db.read(self._paper).answers
        return unfinished.series == self.practice_series() or unfinished.entry.text not in played

    def settle(self, db: Connection, decided: Round) -> list[Round]:
        """A first try goes on the pupil's paper. A test's has no mark there, only the attempt."""
        if decided.series == self.first_series():
            pupil, word, now = self._paper(db), marked(decided), self.player.now()
            answer = Answer(attempt=word.attempt, cue=word.cue, finished_at=now)
            if decided.ask != TEST:
                hints = len(hints_used(decided))
                answer = answer._replace(mark=word.mark, misses=decided.misses, hints=hints)
            answers = {decided.entry.text: answer} | pupil.answers
            participants.change(db, pupil, answers=answers, active_at=now)
        return super().settle(db, decided)

    def help(self, entry: Entry) -> Help:
        help_ = POLICIES[self.rules.hints]
        # A translation, a picture in place of any clue, and the clue to a word that is to be
        # written are each the question itself.
        is_question = entry.origin is Origin.STARTER or (entry.picture and not entry.clue)
        if is_question or self.rules.ask != LETTERS:
            help_ = help_._replace(shows_clue=True)
        return help_.with_hearing(self.rules.hear_word)

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        return self._assignment.entries

    def check_may_start(self, db: Connection) -> None:
        self._paper(db)

    def first_tries(self, number: int) -> Sitting:
        return self.player.db.read(self._sitting)

    def _sitting(self, db: Connection) -> Sitting:
        pupil, total = self._paper(db), len(self._assignment.entries)
        name = participants.shown_name(db, pupil)
        sitting = Sitting(self.rules.ask, total, len(pupil.answers), (), nickname=name)
        if not sitting.is_complete:
            return sitting
        assignment = self._assignment = _as_it_is(db, self._assignment)
        answers = results.marked_answers(pupil, assignment)
        if assignment.keeps_secret:
            return sitting._replace(score=sum(each.mark.is_good for each in answers.values()))
        words = (
            MarkedWord(entry, answer.mark, answer.attempt, answer.cue)
            for entry, answer in zip(assignment.entries, answers.values(), strict=True)
        )
        return sitting._replace(results=tuple(words))

    def _paper(self, db: Connection) -> Participant:
        """The pupil's row as it is now."""
        return _require_here(db, self.player.id, self._assignment, self._pupil.id)


class HomeworkMode(ClassMode):
    name = "homework"
    traits = ClassMode.traits._replace(title=Message("Homework"))


class PracticeMode(Practice, ClassMode):
    pass


def _mode_for(assignment: Assignment, pupil: Participant, player: Player, what: Activity) -> Mode:
    modes = {mode.name: mode for mode in (ClassMode, HomeworkMode, PracticeMode)}
    return modes[what.mode](player, what, assignment, pupil)


def _require_here(db: Connection, player: str, assignment: Assignment, id_: str) -> Participant:
    found = participants.find(db, assignment, id_)
    if found and found.device == player:
        return found
    raise NotInSet


def _as_it_is(db: Connection, assignment: Assignment) -> Assignment:
    """The assignment read again, since its teacher may have changed or deleted it."""
    if found := assignments.own(db, assignment.player, assignment.id):
        return found
    raise NotInSet


def _started(db: Connection, player: str, condition: str) -> list[Started]:
    query = f"""SELECT assignments.name, CASE WHEN by_code THEN code END, assignments.id, date(due),
                    participants.name, (SELECT count(*) FROM json_each(answers)) AS played,
                    json_array_length(entries) AS total
                FROM {_WITH_ASSIGNMENT}
                WHERE device = ? AND json_valid(answers) AND json_valid(entries) AND {condition}
                ORDER BY active_at DESC, participants.rowid DESC"""
    found: dict[tuple[str | None, str], Started] = {}
    for name, code, id_, due, pupil, played, total in db.execute(query, (player,)):
        new = Started(name or code, code, id_, due and date.fromisoformat(due), [], played, total)
        found.setdefault((code, id_), new).pupils.append(pupil)
    return list(found.values())
