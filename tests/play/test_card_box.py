"""A card exists while some list has its word, and is asked as its source has the word now."""

import sqlite3
from contextlib import closing

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hangman.learning import own_cards, schedule
from hangman.lists import own_lists
from hangman.lists.rows import Cells
from hangman.play import card_box
from hangman.play.activity import Activity
from hangman.play.scene import Stage
from hangman.play.session import Session
from hangman.players import backup, own_data, restoring
from hangman.services import Player, Services
from hangman.store import cards, schema
from hangman.store.database import Database
from hangman.store.migrations.step_4 import cards as step_4
from hangman.values import Language, Packs, SavedWords, Starter, WordFile
from hangman.words import starter
from hangman.words.entry import Entry
from tests.lists.test_editor import Teacher
from tests.play.test_learning import DAY, study
from tests.support import lose, set_ration, stored_answer, win, write_rightly

REVIEW = Activity(Language("en"), mode="review")
WORDS = ["otter", "seal", "yak", "gnu", "newt"]


def saved(player, *words):
    entries = [Entry(word, f"Clue {len(word)}{word[::-1]}") for word in words]
    return SavedWords("en", own_lists.save(player, "Week", "en", entries))


def learning(source):
    return Activity(source, mode="learn")


def correct(player, source, row, *cells):
    teacher = Teacher(player)
    teacher.save(teacher.correct(teacher.open(source.id), 0, {row: Cells(True, *cells)}))


def texts(player):
    return [word.entry.text for word in card_box.words(player)]


def copy_of(player):
    return restoring.read(backup.backup_of(player, print))


def test_a_card_has_its_list_s_present_clue_and_keeps_its_schedule_while_it_is_away(player, clock):
    source = saved(player, "yak")
    study(player, learning(source))
    before = player.db.read(cards.of_player, player.id)
    correct(player, source, 0, "gnu")
    assert texts(player) == []
    correct(player, source, 0, "yak", "Hairy")
    assert (texts(player), player.db.read(cards.of_player, player.id)) == (["yak"], before)
    clock.now += DAY
    assert Session(player, REVIEW).scene.board.clue == "Hairy"


def test_a_word_that_is_corrected_on_the_board_gives_way_to_the_right_one(player):
    source = saved(player, "oter")
    session = Session(player, learning(source))
    session.write_at_once()
    correct(player, source, 0, "otter", "It swims")
    assert (study(player, learning(source)), texts(player)) == (["otter"], ["otter"])


def test_a_dropped_word_leaves_the_board(player, clock):
    study(player, learning(saved(player, "otter")))
    clock.now += DAY
    session = Session(player, REVIEW)
    session.dont_know()
    own_cards.set_dropped(player, "en", Entry("otter"), is_dropped=True)
    session.refresh()
    assert session.scene.board is None


def test_a_card_goes_with_the_last_list_that_has_its_word_and_is_restored_with_it(player):
    last_week, this_week = saved(player, "otter", "seal"), saved(player, "seal")
    study(player, learning(last_week))
    copy = copy_of(player)
    own_lists.delete(player, last_week.id)
    assert texts(player) == ["seal"]
    own_lists.delete(player, this_week.id)
    assert texts(player) == []
    restoring.restore(player, copy)
    assert texts(player) == ["otter", "seal"]


def test_a_word_that_is_also_lost_among_the_built_in_ones_outlives_its_list(player):
    game = Session(player, Activity(Packs("en", "animals")))
    source = saved(player, word := stored_answer(game))
    study(player, learning(source))
    lose(game)
    own_lists.delete(player, source.id)
    assert texts(player) == [word]


def test_a_file_s_card_stays_until_the_file_is_opened_without_its_word(player, word_file, clock):
    def opened(*rows):
        Session(player, learning(WordFile("en", word_file(*rows))))
        return [(word.entry.text, word.entry.clue) for word in card_box.words(player)]

    study(player, learning(WordFile("en", word_file("otter\tIt swims", "yak\tHary"))))
    clock.now += DAY
    assert card_box.count_due(player) == {"en": 2}
    assert opened("yak\tVery hairy") == [("yak", "Very hairy")]
    assert opened("otter\tIt is back") == [("otter", "It is back")]


def test_an_answer_that_is_accepted_in_review_goes_to_the_list_where_it_can_be_undone(
    player, clock
):
    first, second = saved(player, "otter"), saved(player, "otter")
    study(player, learning(first))
    own_lists.delete(player, first.id)
    clock.now += DAY
    session = Session(player, REVIEW)
    session.write("lutra")
    win(session)
    session.accept_answer()
    [listed] = own_lists.entries(player, own_lists.require(player, second.id))
    [card] = player.db.read(cards.of_player, player.id)
    assert (listed.accepted, card.entry.accepted) == (("lutra",), ())


def test_an_old_starter_card_gains_the_starter_s_answers(player):
    entry = next(entry for entry in starter.entries("es", "en") if entry.text == "coche")
    old = schedule.new_card(player, "es", entry._replace(accepted=()), None)
    player.db.write(cards.put, old)
    assert Session(player, Activity(Language("es"), mode="review")).write("el carro").is_right


def test_an_answer_that_was_accepted_also_fills_the_words_gap(player):
    entry = next(entry for entry in starter.entries("de", "en") if entry.text == "Katze")
    kept = schedule.new_card(player, "de", entry._replace(accepted=("die Mieze",)), None)
    player.db.write(cards.put, kept)
    card = card_box.box_of(player).as_it_is_now("de", entry.identity)
    assert "Mieze" in starter.in_its_gap(card.entry, "de").accepted


def test_a_released_card_takes_the_form_that_its_list_plays_now(player):
    old = [Entry("auf", "to perform", written="auf/treten"), Entry("big, large"), Entry("big")]
    home = f"de list:{own_lists.save(player, 'Verben', 'de', old)}"
    for entry in old[:2]:
        player.db.write(cards.put, schedule.new_card(player, "de", entry, home)._replace(lapses=2))
    player.db.write(step_4.take_played_forms)
    found = [(word.entry.text, word.lapses) for word in card_box.words(player)]
    assert found == [("auftreten", 2), ("big, large", 2)]


def test_a_released_card_that_was_set_aside_returns_with_its_word(tmp_path, clock):
    with closing(sqlite3.connect(tmp_path / "3.db", isolation_level=None)) as db:
        schema.migrate(db, up_to=3)
        db.executemany(
            """INSERT INTO cards (player, lang, word, home, status, state, stability, difficulty,
               reviewed_at, due_at) VALUES ('local', 'en', ?, ?, ?, 2, 81, 5, 1000, 2000)""",
            [
                ("otter", "en list:7", "unlisted"),
                ("seal", "en file:'week.txt'", "unlisted"),
                ("yak", "en file:'week.txt'", "active"),
            ],
        )
    with closing(Database(tmp_path / "3.db")) as db:
        player = Player(Services(db, clock))
        assert texts(player) == ["yak"]
        saved(player, "otter", "seal")
        assert card_box.count_due(player) == {"en": 3}
        assert {card.stability for card in db.read(cards.of_player, player.id)} == {81}


def test_a_learned_starter_word_is_sometimes_asked_in_its_sentence(player, clock):
    set_ration(player, 20)
    study(player, learning(Starter("de", "en", "animals")))
    review, clues = Activity(Language("de"), mode="review"), []
    for _ in range(3):
        clock.now += 400 * DAY
        session, asked = Session(player, review, launching=True), []
        while board := session.scene.board:
            asked.append(board.clue or "")
            assert board.writing.asks_article == ("____" not in asked[-1])
            assert (board.clue_lang is None) == (" — " in asked[-1])  # no one voice can read both
            write_rightly(session)
            assert session.scene.board.is_known
            session.next_round()
        clues.append(sum("____" in clue for clue in asked))
    assert clues[0] == 0 < clues[1] + clues[2] < 40


def test_one_word_takes_the_same_work_with_ten_times_the_cards(tmp_path, clock):
    def steps_for_a_word(size):
        """Those of SQLite's machine, in hundreds."""
        player = Player(Services(Database(tmp_path / f"{size}.db"), clock))
        entries = [Entry(f"otter{n}", f"Clue {n}") for n in range(size)]
        source = SavedWords("en", own_lists.save(player, "Long", "en", entries))
        due = [schedule.new_card(player, "en", entry, f"en list:{source.id}") for entry in entries]
        player.db.write(lambda db: [cards.put(db, card) for card in due])
        session, steps = Session(player, learning(source)), []
        player.db.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 100))
        session.write("wrong")
        win(session)
        session.next_round()
        player.db.close()
        return len(steps)

    assert 0 < steps_for_a_word(1000) <= 1.2 * steps_for_a_word(100)


_WORD, _PLACE = st.sampled_from(WORDS), st.integers(0, 2)
_STEPS = st.one_of(
    st.tuples(st.just("save"), st.lists(_WORD, min_size=1, max_size=3, unique=True)),
    st.tuples(st.just("correct"), _PLACE, _WORD),
    st.tuples(st.sampled_from(["delete", "choose"]), _PLACE),
    st.tuples(st.just("drop"), _WORD, st.booleans()),
    st.tuples(st.just("play"), st.integers(1, 8)),
    st.tuples(st.sampled_from(["wait", "back_up", "restore", "erase"])),
)


class Learner:
    """Takes the steps. The window stays open, so a list may change under the word on its board."""

    def __init__(self, player, clock):
        self.player, self.clock, self.copy = player, clock, None
        self.save(WORDS[:3])

    def lists(self):
        found = own_lists.saved_lists(self.player)
        return {
            SavedWords("en", each.id): [e.text for e in own_lists.entries(self.player, each)]
            for each in sorted(found, key=lambda each: each.saved_at)
        }

    def list_at(self, place):
        return [*self.lists()][place % len(self.lists())]

    def save(self, words):
        self.session = Session(self.player, learning(saved(self.player, *words)))

    def choose(self, place):
        self.session = Session(self.player, learning(self.list_at(place)))

    def correct(self, place, word):
        if word not in self.lists()[source := self.list_at(place)]:
            correct(self.player, source, 0, word, "Corrected")

    def delete(self, place):
        if (source := self.list_at(place)) != self.session.activity.source:
            own_lists.delete(self.player, source.id)

    def drop(self, word, is_dropped):
        own_cards.set_dropped(self.player, "en", Entry(word), is_dropped=is_dropped)

    def play(self, moves):
        for _ in range(moves):
            if board := self.session.scene.board:
                moves_at = {Stage.CARD: Session.write_at_once, Stage.WRITING: write_rightly}
                moves_at.get(board.stage, Session.next_round)(self.session)

    def wait(self):
        self.clock.now += 30 * DAY

    def back_up(self):
        self.copy = copy_of(self.player)

    def restore(self):
        if self.copy:
            restoring.restore(self.player, self.copy)

    def erase(self):
        own_data.erase(self.player)
        self.restore()
        self.save(WORDS[3:])


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.lists(_STEPS, min_size=6, max_size=16))
@example([("play", 3), ("back_up",), ("play", 6), ("wait",), ("play", 2), ("erase",)])
@example([("play", 8), ("drop", "otter", True), ("correct", 0, "gnu"), ("drop", "otter", False)])
def test_after_any_edits_every_word_that_learn_asks_is_in_a_list(tmp_path_factory, steps):
    clock = type("Clock", (), {"now": 1.8e9, "__call__": lambda self: self.now})()
    player = Player(Services(Database(tmp_path_factory.mktemp("cards") / "db"), clock))
    learner = Learner(player, clock)
    for name, *arguments in [*steps, ("wait",)]:
        clock.now += 1
        getattr(learner, name)(*arguments)
        listed = {word for words in learner.lists().values() for word in words}
        stored = player.db.read(cards.of_player, player.id)
        existing = [card for card in stored if card.entry.text in listed]
        assert sorted(texts(player)) == [card.entry.text for card in existing]
        learner.session.refresh()
        if learner.session.scene.is_playing:
            dropped = {card.entry.text for card in stored if card.status == cards.DROPPED}
            assert stored_answer(learner.session) in listed - dropped
    active = [card for card in existing if card.status == cards.ACTIVE]
    clock.now += 10_000 * DAY
    assert sum(card_box.count_due(player).values()) == len(active)
    player.db.close()
