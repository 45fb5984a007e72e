"""Whatever teachers and pupils do, in whatever order, results stay right and tests stay secret.

On a server all records share a database. Offline each browser has its own, and there are no codes.
"""

import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from hangman.classroom import assignments, participants, pupils, sharing
from hangman.classroom.results import results_of
from hangman.engine.errors import HangmanError
from hangman.players import own_data
from hangman.players.backup import backup_of
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import cards
from hangman.store.database import Database
from hangman.words.entry import Entry
from tests.support import Clock, collect, give, hand_in_of, restore, stored_answer

DEVICES = ("tablet", "home", "phone")
NAMES = ("Ana", "ana", "Ben", "Cy")
PRACTICE = [Entry("otter", "Floats"), Entry("lion", "Roars")]
TEST = [Entry("walrus", "Has tusks"), Entry("penguin", "Waddles")]

picks = st.integers(0, 100)
devices = st.sampled_from(DEVICES)


def pick(things, number):
    return list(things)[number % len(things)]


class School(RuleBasedStateMachine):
    """Each attempt is a text that is written once, so it can be followed wherever it goes."""

    is_served: bool

    def __init__(self):
        super().__init__()
        self.folder, clock = Path(tempfile.mkdtemp()), Clock()
        names = ("teacher", *DEVICES)
        if self.is_served:
            shared = Services(Database(self.folder / "server.db"), clock)
            self.players = {name: Player(shared, name) for name in names}
        else:
            own = {name: Database(self.folder / f"{name}.db") for name in names}
            self.players = {name: Player(Services(db, clock)) for name, db in own.items()}
        self.teacher = self.players["teacher"]
        self.given, self.backups, self.chat = [], [], []
        self.serial = count()
        self.names = {}
        """By participant: the first name, and then every one since."""
        self.wrote = {}
        """By attempt: the assignment, the participant and the word."""
        self.held = {}
        """By assignment, participant and word: the attempt that has reached the teacher."""

    def teardown(self):
        for player in self.players.values():
            player.db.close()
        shutil.rmtree(self.folder)

    def places(self):
        """Each pupil who can play on a device now, with the assignment as that device has it."""
        return [
            (device, assignment, pupil)
            for device in map(self.players.get, DEVICES)
            for given in self.given
            for assignment in {given, device.db.read(assignments.own, device.id, given.id)} - {None}
            if self.is_served or assignment is not given
            for pupil in pupils.here(device, assignment)
        ]

    def place(self, number):
        return pick(sorted(self.places(), key=lambda p: (p[2].joined_at, p[2].active_at)), number)

    @initialize(ask=st.sampled_from(["write", "test"]), device=devices)
    def begin(self, ask, device):
        self.assign(ask, "both")
        self.join(0, device, "Ana", by_code=False)

    @rule(ask=st.sampled_from(["write", "test"]), by=st.sampled_from(["code", "link", "both"]))
    def assign(self, ask, by):
        words, by = TEST if ask == "test" else PRACTICE, by if self.is_served else "link"
        self.given.append(give(self.teacher, words, by=by, class_name="5B", ask=ask))

    @rule(number=picks, device=devices, name=st.sampled_from(NAMES), by_code=st.booleans())
    def join(self, number, device, name, by_code):
        given, player = pick(self.given, number), self.players[device]
        with suppress(HangmanError):  # a name that has played here, or a closed test
            if given.code and (by_code or not given.has_link):
                id_ = pupils.join(player, given, name, by_code=True)
            else:
                id_ = sharing.start(player, sharing.read(sharing.for_pupils(given)), name)
            self.names.setdefault(id_, [name])

    @precondition(places)
    @rule(number=picks, words=st.integers(1, 2))
    def write(self, number, words):
        device, assignment, pupil = self.place(number)
        session = pupils.session(device, assignment, pupil.id)
        for _ in range(words):
            session.leave_result()
            if session.scene.board:
                word, attempt = stored_answer(session), f"try {next(self.serial)}"
                self.wrote[attempt] = key = (assignment.id, pupil.id, word)
                session.write(attempt)
                if assignment.rules.ask != "test":
                    session.guess(word)
                if pupil.by_code:
                    self.held[key] = attempt
        session.leave_result()
        if not pupil.by_code and session.scene.board is None:
            paper = device.db.read(participants.find, assignment, pupil.id)
            self.chat.append((hand_in_of(session), paper))

    @precondition(places)
    @rule(number=picks, name=st.sampled_from(NAMES))
    def correct_name(self, number, name):
        device, assignment, pupil = self.place(number)
        with suppress(HangmanError):
            participants.correct_name(device, assignment, pupil.id, name)
            self.names[pupil.id].append(name)

    @rule(device=devices)
    def back_up(self, device):
        self.backups.append(backup_of(self.players[device]))

    @precondition(lambda self: self.backups)
    @rule(number=picks, device=devices)
    def restore(self, number, device):
        restore(self.players[device], pick(self.backups, number))

    @rule(device=devices)
    def erase(self, device):
        own_data.erase(self.players[device])

    @precondition(lambda self: self.chat)
    @rule(number=picks)
    def collect(self, number):
        packed, paper = pick(self.chat, number)
        assert collect(self.teacher, packed).refusals == []
        for word, answer in paper.answers.items():
            self.held.setdefault((paper.assignment, paper.id, word), answer.attempt)

    @precondition(lambda self: self.chat)
    @rule(number=picks, device=devices)
    def open_a_classmates_hand_in(self, number, device):
        collect(self.players[device], pick(self.chat, number)[0])

    @rule()
    def teacher_restores_her_own_backup(self):
        restore(self.teacher, backup_of(self.teacher))

    @invariant()
    def each_attempt_reaches_the_teacher_once_under_its_pupil(self):
        taught = assignments.all_taught(self.teacher)
        assert sorted(each.id for each in taught) == sorted(each.id for each in self.given)
        found = []
        for assignment in taught:
            for pupil in results_of(self.teacher, assignment).pupils:
                shown = {pupil.participant.name, *pupil.earlier_names}
                assert self.names[pupil.id][0] in shown
                assert shown <= set(self.names[pupil.id])
                found += [
                    ((assignment.id, pupil.id, w), a.attempt) for w, a in pupil.answers.items()
                ]
        assert sorted(found) == sorted(self.held.items())

    @invariant()
    def no_device_gives_a_pupil_anothers_attempt(self):
        for _, assignment, pupil in self.places():
            for word, answer in pupil.answers.items():
                assert self.wrote[answer.attempt] == (assignment.id, pupil.id, word)

    @invariant()
    def no_pupil_is_shown_the_answers_of_a_test(self):
        told = [pupils.session(d, a, pupil.id).scene for d, a, pupil in self.places()]
        for device in map(self.players.get, DEVICES):
            pupils.take_marks(device)
            told += [statistics(device), device.db.read(cards.of_player, device.id)]
            told += [own_data.export_history(device), assignments.all_taught(device)]
        assert not [entry.text for entry in TEST if entry.text in repr(told).lower()]


class Served(School):
    is_served = True


class Offline(School):
    is_served = False


Served.TestCase.settings = Offline.TestCase.settings = settings(
    max_examples=15, stateful_step_count=30
)
TestServed, TestOffline = Served.TestCase, Offline.TestCase
