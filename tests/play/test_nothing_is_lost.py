"""Two windows play every mode while settings change, days pass, and the server and disk fail."""

import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hangman import HangmanError, InvalidGuess, RepeatedGuess
from hangman.classroom import pupils
from hangman.engine.errors import StorageUnavailable
from hangman.lists import own_lists
from hangman.play.activity import Activity, Hint
from hangman.play.modes import MODES
from hangman.play.modes.friends import from_code, make_code
from hangman.play.session import Session
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import rounds
from hangman.store.database import Database
from hangman.values import Rules, SavedWords
from hangman.words.entry import Entry
from tests.support import Clock, give, set_word, with_rules

WORDS = [Entry(word, f"Clue {n}") for n, word in enumerate(["oso", "asa", "río", "sol"])]
windows = st.sampled_from([0, 1])
modes = st.sampled_from(sorted({*MODES, "class", "practice"}))
disk_failures = st.sampled_from([False, False, False, True])


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.clock = Path(tempfile.mkdtemp()), Clock()
        self.start_server()
        self.player.db.write(lambda db: db.execute("UPDATE dice SET secret = 'fixed'"))
        self.set = give(self.player, WORDS, lang="es", lives=2, hints="all")
        self.pupil = pupils.join(self.player, self.set, "Ana", by_code=True)
        list_id = own_lists.save(self.player, "List", "es", WORDS)
        self.activity = Activity(SavedWords("es", list_id), Rules(lives=2))
        self.acknowledged = defaultdict(int)
        """How many moves were acknowledged, by the round's token."""
        self.fewest_lives = {}
        self.last_counted = None
        self.unfinished = {}
        """The token of the round that was begun and is not over, by mode."""

    def teardown(self):
        self.player.db.close()
        shutil.rmtree(self.folder)

    def start_server(self):
        self.player = Player(Services(Database(self.folder / "db", is_server=True), self.clock))

    def open(self, mode):
        if mode in ("class", "practice"):
            session = pupils.session(self.player, self.set, self.pupil, practice=mode != "class")
        else:
            challenge = from_code(make_code("sal", None, "es"), self.activity.rules)
            activity = challenge if mode == "challenge" else self.activity._replace(mode=mode)
            session = Session(self.player, activity, rules_wait=True)
        if token := self.unfinished.get(mode):
            assert session.scene.board.id == token, "a begun round was replaced"
        return session

    @contextmanager
    def disk(self, fails):
        with closing(sqlite3.connect(self.folder / "db", isolation_level=None)) as other:
            if fails:
                self.player.db.read(lambda db: db.execute("PRAGMA busy_timeout = 0"))
                other.execute("BEGIN IMMEDIATE")
            with suppress(*[StorageUnavailable] * fails, InvalidGuess, RepeatedGuess):
                yield

    def note(self, session, *, moves):
        scene = session.scene
        self.acknowledged[scene.board.id] += moves
        self.unfinished[scene.mode] = scene.board.id if scene.is_playing else None

    @initialize(first=modes, second=modes)
    def open_windows(self, first, second):
        self.windows = [self.open(first), self.open(second)]

    @rule(window=windows, letters=st.text("osalrizx", min_size=1, max_size=4), fails=disk_failures)
    def type_letters(self, window, letters, fails):
        session = self.windows[window]
        for letter in letters:
            shown = session.scene.board
            with self.disk(fails):
                session.guess(letter)
                assert session.scene.board.id == shown.id, "played on a word that was not shown"
                self.note(session, moves=1)

    @rule(window=windows, text=st.sampled_from(["oso", "asa", "soo"]), fails=disk_failures)
    def write(self, window, text, fails):
        session = self.windows[window]
        shown = session.scene.board
        with self.disk(fails):
            wrote = session.write(text)
            assert session.scene.board.id == shown.id, "played on a word that was not shown"
            self.note(session, moves=wrote.is_right)

    @rule(window=windows, hint=st.sampled_from([Hint.CLUE, Hint.REVEAL]), fails=disk_failures)
    def take_a_hint(self, window, hint, fails):
        with self.disk(fails):
            self.windows[window].hint(hint)
            if hint is Hint.REVEAL:
                self.note(self.windows[window], moves=1)

    @rule(window=windows, fails=disk_failures)
    def skip(self, window, fails):
        with self.disk(fails):
            self.windows[window].skip()
            self.note(self.windows[window], moves=0)

    @rule(window=windows, fails=disk_failures)
    def go_on(self, window, fails):
        with self.disk(fails), suppress(HangmanError):
            self.windows[window].next_round()
            set_word(self.windows[window], "sal", None)

    @rule(window=windows, mode=st.none() | modes)
    def reload(self, window, mode):
        self.windows[window] = self.open(mode or self.windows[window].scene.mode)

    @rule(window=windows, lives=st.integers(1, 4), accents=st.sampled_from(["loose", "strict"]))
    def change_settings(self, window, lives, accents):
        self.activity = with_rules(self.activity, lives=lives, accents=accents)
        self.reload(window, None)

    @rule(window=windows, hours=st.sampled_from([1, 12, 24]))
    def let_time_pass(self, window, hours):
        self.clock.now += hours * 3600
        self.windows[window].refresh()

    @rule()
    def restart(self):
        shown = [session.scene.mode for session in self.windows]
        self.player.db.close()
        self.start_server()
        self.windows = list(map(self.open, shown))

    @invariant()
    def every_acknowledged_move_is_stored_once(self):
        stored = self.player.db.read(rounds.of_player, self.player.id)
        assert len({round_.token for round_ in stored}) == len(stored)
        assert {r.token: len(r.moves) for r in stored if r.moves} == {
            token: moves for token, moves in self.acknowledged.items() if moves
        }
        counted = [round_ for round_ in stored if round_.is_decided and round_.mode != "duel"]
        if stored != self.last_counted:  # the statistics are slow, and rest on nothing else
            assert statistics(self.player).played == len(counted)
            self.last_counted = stored

    @invariant()
    def no_life_comes_back(self):
        stored = self.player.db.read(rounds.of_player, self.player.id)
        once_only = [
            (r.mode, r.bookmark, r.entry.text)
            for r in stored
            if r.mode in ("daily", "challenge", "class")
        ]
        assert len(set(once_only)) == len(once_only)
        for mode in {session.scene.mode for session in self.windows}:
            if board := self.open(mode).scene.board:
                assert board.view.lives_left <= self.fewest_lives.get(board.id, board.view.lives)
                self.fewest_lives[board.id] = board.view.lives_left


TestPlay = Play.TestCase
TestPlay.settings = settings(max_examples=32, stateful_step_count=40)
