"""Saved lists in play at any length, when damaged, and as each release stored them."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from hangman.engine.errors import HangmanError
from hangman.lists import own_lists
from hangman.lists.own_lists import State
from hangman.lists.rows import Cells, cells_of
from hangman.play import card_box, decks
from hangman.play.activity import Activity
from hangman.play.modes import mode_for
from hangman.play.session import Session
from hangman.players.settings import Defaults, Settings
from hangman.services import Player, Services
from hangman.store.database import Database
from hangman.values import SavedWords
from hangman.words.entry import Entry
from hangman.words.packs import level_of
from tests.lists.test_editor import Teacher
from tests.support import lose

RELEASED = Path(__file__).parents[1] / "store" / "released"
LONG = [Entry(f"otter{n:04}", None, f"Unit {n % 400}") for n in range(6000)]


def saved(player, entries):
    return SavedWords("en", own_lists.save(player, "List", "en", entries))


def texts(entries):
    return [entry.text for entry in entries]


def test_a_long_list_is_whole_under_every_choice(player):
    source = saved(player, LONG)
    deck = decks.open_deck(player, source)
    assert (texts(deck.entries()), deck.size) == (texts(LONG), 6000)
    assert (deck.find("otter5999").category, deck.find("seal")) == ("Unit 399", None)
    assert len(decks.own_categories(player, source)) == 400
    narrowed = source._replace(category="unit 399", level=level_of("otter", "en"))
    assert texts(decks.entries_of(narrowed, player)) == texts(LONG[399::400])
    assert len(mode_for(player, Activity(source, mode="evil")).rivals()) == 6000


def test_learn_counts_a_word_that_was_met_anywhere_in_a_long_list(player):
    source = saved(player, [*LONG, Entry("yak", None, "Last")])
    lose(Session(player, Activity(source._replace(category="Last"))))
    progress = Session(player, Activity(source, mode="learn")).scene.progress
    assert (progress.unseen, progress.total) == (6000, 6001)


def test_a_list_is_read_once_until_it_is_saved_again(player):
    source, teacher = saved(player, [Entry("otter"), Entry("sael")]), Teacher(player)
    deck = decks.open_deck(player, source)
    draft = teacher.correct(teacher.open(source.id), 0, {1: Cells(True, "seal")})
    assert decks.open_deck(player, source) is deck
    teacher.save(draft)
    assert texts(decks.entries_of(source, player)) == ["otter", "seal"]
    own_lists.delete(player, source.id)
    with pytest.raises(HangmanError, match="no longer exists"):
        decks.open_deck(player, source)


def test_the_deck_that_was_used_longest_ago_leaves_memory_first(player, monkeypatch):
    monkeypatch.setattr(decks, "_MOST_KEPT", 4)
    first, second, third = (saved(player, LONG[:2]) for _ in range(3))
    opened = [decks.open_deck(player, source) for source in (first, second, first, third)]
    assert decks.open_deck(player, first) is opened[0]
    assert decks.open_deck(player, second) is not opened[1]


def test_a_damaged_row_is_left_out_of_play_and_marked_in_the_editor(player):
    source, teacher = saved(player, [Entry("otter"), Entry("seal")]), Teacher(player)
    spoil = """UPDATE lists SET rows = replace(rows, '"seal"', '"seal')"""
    player.db.write(lambda db: db.execute(spoil))
    deck, notice = decks.open_or_built_in(player, source)
    assert (texts(deck.entries()), "damaged" in str(notice)) == (["otter"], True)
    with pytest.raises(HangmanError, match="marked rows"):
        teacher.save(teacher.open(source.id))
    assert "damaged" in str(teacher.open(source.id).page(0)[1].remark)
    mended = teacher.correct(teacher.open(source.id), 0, {1: Cells(True, "seal")})
    assert teacher.words(mended) == ["otter", "seal"]


@pytest.fixture
def released(tmp_path, clock):
    """Opens a copy of a released database as one of its players, after any changes to the copy."""
    opened = []

    def open_(name, player_id, *changes):
        path = shutil.copy(RELEASED / name, tmp_path / f"{len(opened)}.db")
        with closing(sqlite3.connect(path)) as db, db:
            for query, *values in changes:
                assert db.execute(query, values).rowcount
        opened.append(Database(path))
        return Teacher(Player(Services(opened[-1], clock), player_id))

    yield open_
    for database in opened:
        database.close()


def test_released_lists_open_whole_by_their_old_addresses(released):
    player = released("v3.db", "local").player
    long, birds = own_lists.saved_lists(player)
    assert (own_lists.require(player, 1), own_lists.require(player, 2)) == (birds, long)
    assert [(e.text, e.written, e.article) for e in own_lists.entries(player, birds)] == [
        ("ñandú", "ñandú (m)", None),
        ("pingüino", None, None),
        ("ballena", None, "la"),
    ]
    assert texts(own_lists.entries(player, long)) == [f"otter{n}" for n in range(1200)]
    # Backups from before the migration find their lists by these.
    assert (birds.id, long.id) == (324530578224646, 791922350425104)


def test_a_released_lists_settings_round_and_cards_go_with_it(released):
    player = released("v3.db", "local").player
    birds, settings = own_lists.require(player, 1), Settings(player, Defaults())
    assert settings.source("normal").id == settings.source("learn").id == birds.id
    assert Session(player, settings.activity("normal")).scene.board.view.misses == ("Z",)
    before = {word.lang for word in card_box.words(player)}
    own_lists.delete(player, birds.id)
    assert before - {word.lang for word in card_box.words(player)} == {"es"}


def test_released_drafts_open_with_their_corrections_and_files(released):
    teacher = released("v3.db", "local")
    birds, house = (teacher.open(draft.id) for draft in teacher.drafts())
    assert teacher.open(1) == birds
    assert teacher.saved(birds)[1].clue == "a penguin"
    assert [cells_of(row).word for row in house.page(0)] == ["niño", "perro", "ventana", "árbol"]
    assert (house.facts.name, house.facts.is_corrected) == ("Casa", True)
    assert teacher.words(teacher.read_again(house, house.reading.options))[2] == "bentana"
    assert [each.name for each in own_lists.saved_lists(teacher.player)] == ["Casa", "Aves", "Long"]


def test_a_draft_of_database_2_can_be_swapped(released):
    teacher = released("v2.db", "teacher")
    [draft] = teacher.drafts()
    assert teacher.words(teacher.swap(teacher.open(draft.id))) == ["child", "dog"]


def test_each_kind_of_released_row_keeps_its_state(released):
    why = {"message": "Line {line}: {reason}", "with": {"line": 3, "reason": "no letter"}}
    page = [
        [{"text": "Title"}, False, why, True],
        [{"text": "owl"}, True, None, False],
        [{"text": "42"}, True, why, False],
        [{"text": "1984"}, False, why, False],
        [{"text": "eel"}, False, None, False],
        [{"text": ""}, True, None, False],
    ]
    rewrite = "UPDATE parts SET content = ? WHERE bundle IN (SELECT pages FROM drafts)"
    teacher = released("v3.db", "local", (rewrite, zlib.compress(json.dumps(page).encode())))
    shown = teacher.open(1).page(0)
    states = ["unticked", "ready", "faulty", "left-out", "unticked", "blank"]
    assert ([row.state for row in shown], str(shown[2].remark)) == (states, "Line 3: no letter")


def test_what_can_be_read_of_a_damaged_released_list_or_draft_is_kept(released):
    cut = """UPDATE parts SET content = substr(content, 1, length(content) - 9)
             WHERE bundle = (SELECT bundle FROM lists WHERE id = 2) AND number = 1"""
    teacher = released("v3.db", "local", (cut,), ("UPDATE drafts SET facts = '{'",))
    long = teacher.open(2)
    assert (long.count(State.READY), long.count(State.FAULTY)) == (1199, 1)
    assert sorted(draft.size for draft in teacher.drafts()) == [3, 4]
