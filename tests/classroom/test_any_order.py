"""Whatever teachers and pupils do, in whatever order, results stay right and tests stay secret.

On a server all records share a database. Offline each browser has its own, and there are no codes.
"""

from contextlib import ExitStack, closing, suppress
from itertools import count
from random import Random
from string import ascii_lowercase

import pytest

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
from tests.support import collect, give, hand_in_of, restore, stored_answer

DEVICES = ("tablet", "home", "phone")
NAMES = ("Ana", "ana", "Ben", "Cy")
STEPS = 90


class NothingToPick(Exception):
    pass


class School:
    """A state machine. Each attempt is a text that is written once, so it can be followed."""

    def __init__(self, teacher, devices, dice, *, is_served):
        self.teacher, self.devices, self.dice, self.is_served = teacher, devices, dice, is_served
        self.given, self.backups, self.chat = [], [], []
        self.serial = count()
        self.names = {}
        """By participant: the first name, and then every one since."""
        self.wrote = {}
        """By attempt: the assignment, the participant and the word."""
        self.held = {}
        """By assignment, participant and word: the attempt that has reached the teacher."""
        self.on_devices = {device: set() for device in devices}
        """The attempts that each must still have."""
        self.secrets = set()
        self.assign()

    def step(self):
        often = [self.join, self.write, self.write, self.collect] * 3
        others = [self.correct_name, self.back_up, self.restore, self.open_a_hand_in] * 2
        action = self.pick([*often, *others, self.assign, self.erase, self.close])
        print(action.__name__)
        with suppress(NothingToPick):
            action()

    def pick(self, things):
        if not things:
            raise NothingToPick
        return self.dice.choice(things)

    def places(self):
        """Each pupil who can play on a device now, with the assignment as that device has it."""
        return [
            (device, assignment, pupil)
            for device in self.devices
            for given in self.given
            for assignment in (given, device.db.read(assignments.own, device.id, given.id))
            if assignment and (self.is_served or assignment is not given)
            for pupil in pupils.here(device, assignment)
        ]

    def assign(self):
        ask, words = self.pick(["write", "test"]), ["otter", "lion"]
        if ask == "test":
            words = [word + ascii_lowercase[len(self.given)] for word in ("walrus", "penguin")]
            self.secrets.update(words)
        by = self.pick(["code", "link", "both", "both"]) if self.is_served else "link"
        entries = [Entry(word, f"Clue {number}") for number, word in enumerate(words)]
        self.given.append(give(self.teacher, entries, by=by, class_name="5B", ask=ask))

    def join(self):
        given, device, name = map(self.pick, (self.given, self.devices, NAMES))
        with suppress(HangmanError):  # a name that has played here, or a closed test
            if given.code and (not given.has_link or self.dice.random() < 0.5):
                id_ = pupils.join(device, given, name, by_code=True)
            else:
                id_ = sharing.start(device, sharing.read(sharing.for_pupils(given)), name)
            self.names.setdefault(id_, [name])

    def write(self):
        unfinished = [place for place in self.places() if not place[2].has_finished(place[1])]
        device, assignment, pupil = self.pick(unfinished)
        session = pupils.session(device, assignment, pupil.id)
        session.leave_result()
        word, attempt = stored_answer(session), f"try {next(self.serial)}"
        self.wrote[attempt] = (assignment.id, pupil.id, word)
        self.on_devices[device].add(attempt)
        session.write(attempt)
        if assignment.rules.ask != "test":
            session.guess(word)
        session.leave_result()
        if pupil.by_code:
            self.held[self.wrote[attempt]] = attempt
        elif session.scene.board is None:
            paper = device.db.read(participants.find, assignment, pupil.id)
            self.chat.append((hand_in_of(session), paper))

    def correct_name(self):
        (device, assignment, pupil), name = map(self.pick, (self.places(), NAMES))
        with suppress(HangmanError):
            participants.correct_name(device, assignment, pupil.id, name)
            self.names[pupil.id].append(name)

    def back_up(self):
        self.backups.append(backup_of(self.pick(self.devices)))

    def restore(self):
        restore(self.teacher, backup_of(self.teacher))
        restore(*map(self.pick, (self.devices, self.backups)))

    def erase(self):
        own_data.erase(device := self.pick(self.devices))
        self.on_devices[device].clear()

    def collect(self):
        packed, paper = self.pick(self.chat)
        assert collect(self.teacher, packed).refusals == []
        for word, answer in paper.answers.items():
            self.held.setdefault((paper.assignment, paper.id, word), answer.attempt)

    def open_a_hand_in(self):
        collect(self.pick(self.devices), self.pick(self.chat)[0])

    def close(self):
        test = self.pick([given for given in self.given if given.can_close])
        participants.close_test(self.teacher, test)
        self.secrets -= {entry.text for entry in test.entries}
        for pupil in self.teacher.db.read(participants.of, test):
            for entry in test.entries:
                self.held.setdefault((test.id, pupil.id, entry.text), None)  # left blank

    def check_that_each_attempt_reached_the_teacher_once_under_its_pupil(self):
        taught, found = assignments.all_taught(self.teacher), []
        assert sorted(each.id for each in taught) == sorted(each.id for each in self.given)
        for given in taught:
            for pupil in results_of(self.teacher, given).pupils:
                shown = {pupil.participant.name, *pupil.earlier_names}
                assert {self.names[pupil.id][0]} <= shown <= set(self.names[pupil.id])
                found += [((given.id, pupil.id, w), a.attempt) for w, a in pupil.answers.items()]
        assert sorted(found) == sorted(self.held.items())

    def check_that_each_attempt_stays_with_its_pupil(self):
        kept = {device: set() for device in self.devices}
        for device, assignment, pupil in self.places():
            for word, answer in pupil.answers.items():
                place = (assignment.id, pupil.id, word)
                assert self.wrote[answer.attempt] == place if answer.attempt else place in self.held
                kept[device].add(answer.attempt)
        assert all(self.on_devices[device] <= kept[device] for device in self.devices)

    def check_that_no_pupil_is_shown_an_answer_early(self):
        tests = [place for place in self.places() if place[1].rules.ask == "test"]
        told = [pupils.session(device, test, pupil.id).scene for device, test, pupil in tests]
        for device in self.devices:
            pupils.take_marks(device)
            told += [statistics(device), device.db.read(cards.of_player, device.id)]
            told += [own_data.export_history(device), assignments.all_taught(device)]
        assert [word for word in self.secrets if word in repr(told).lower()] == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("is_served", [True, False], ids=["served", "offline"])
def test_any_order_of_what_a_school_does(tmp_path, clock, is_served, seed):
    with ExitStack() as files:

        def services(name):
            return Services(files.enter_context(closing(Database(tmp_path / name))), clock)

        names, server = ("teacher", *DEVICES), services("server")
        teacher, *devices = (Player(server, n) if is_served else Player(services(n)) for n in names)
        school = School(teacher, devices, Random(seed), is_served=is_served)
        for number in range(1, STEPS + 1):
            school.step()
            school.check_that_each_attempt_reached_the_teacher_once_under_its_pupil()
            school.check_that_each_attempt_stays_with_its_pupil()
            if number % 5 == 0:
                school.check_that_no_pupil_is_shown_an_answer_early()
        assert len(school.held) > 3
