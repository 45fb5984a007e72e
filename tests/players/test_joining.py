"""Two devices play, and restore each other's backups."""

import json
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from hangman import HangmanError
from hangman.classroom import assignments, pupils, sharing
from hangman.classroom.assignments import Assignment
from hangman.lists import own_lists
from hangman.play.activity import Activity
from hangman.play.modes.friends import from_code, history, make_code, new_match
from hangman.play.scene import Stage
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.backup import backup_of, record_of
from hangman.players.restoring import read, restore
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.store import cards, rounds
from hangman.values import Packs, Rules
from hangman.words.entry import Entry
from tests.support import WRONG, give, lose, set_word, start_link, win

WORDS = [Entry("otter", "Floats"), Entry("lion", "Roars")]
ZOO = assignments.drawn_up(Assignment("Zoo", "en", tuple(WORDS)), "0" * 32)
GAMES = ("normal", "daily", "challenge", "homework", "duel", "write")
NAMES = count()


def homework(player, **options):
    """That of the first pupil who started it in this record."""
    if not pupils.started(player):
        start_link(player, sharing.for_pupils(ZOO), player.id)
    own = pupils.homework(player, ZOO.id)
    here = pupils.here(player, own)
    pupil = next((each for each in here if each.name == player.id), here[0])
    return pupils.session(player, own, pupil.id, **options)


def opened(player, game):
    if game == "homework":
        return homework(player)
    if game == "challenge":
        return Session(player, from_code(make_code("otter", None, "en"), Rules()))
    if game == "write":
        return Session(player, Activity(Packs("en", category="animals"), Rules(ask="write")))
    return Session(player, Activity(mode=game))


def act(player, other, game, deed):
    if deed == "restore":
        restore(player, read(backup_of(other)))
    elif deed == "wait a day":
        player.services.clock.now += 24 * 3600
    elif deed == "keep things":
        own_lists.save(player, f"List {next(NAMES)}", "en", WORDS)
        give(player, WORDS)
    elif deed == "new duel":
        new_match(player)
    else:
        play(opened(player, game), game, deed)


def play(session, game, deed):
    with suppress(HangmanError):
        if session.scene.board and session.scene.board.is_over:
            session.next_round()
    if game == "duel" and not session.scene.board:
        set_word(session, "seal", None)
    if not (board := session.scene.board) or board.is_over:
        return
    with suppress(HangmanError):
        if board.stage is Stage.WRITING:
            session.write("wrong")
        if deed == "guess":
            session.guess(WRONG[len(board.view.misses)])
        else:
            {"win": win, "lose": lose}[deed](session)


def rounds_of(player):
    return player.db.read(rounds.of_player, player.id)


def holdings(player):
    """What no restore may take away, and every restore must bring."""
    return {
        *(("round", r.token, r.started_at) for r in rounds_of(player) if r.is_decided),
        *(("card", card.entry.text) for card in player.db.read(cards.of_player, player.id)),
        *(("list", saved.name) for saved in own_lists.saved_lists(player)),
        *(("set", found.teacher_key) for found in assignments.all_taught(player)),
        *(("homework", started.id) for started in pupils.started(player)),
    }


def counted_twice(player):
    played = [round_ for round_ in rounds_of(player) if round_.is_decided]
    counted = [round_ for round_ in played if round_.counts]
    times = Counter(
        [
            *((r.token, r.started_at) for r in rounds_of(player)),
            *((r.mode, r.bookmark) for r in counted if r.mode in ("daily", "challenge")),
            *((r.series, r.entry.text) for r in played if r.series.startswith("pupil")),
            *(saved.name for saved in own_lists.saved_lists(player)),
        ]
    )
    return [thing for thing, number in times.items() if number > 1]


def counted(player):
    """Each thing that is in the statistics, whichever try at it stands."""
    return {
        (r.mode, r.bookmark) if r.mode in ("daily", "challenge") else (r.token, r.started_at)
        for r in rounds_of(player)
        if r.is_decided and r.counts
    }


def in_play(player, game):
    board = opened(player, game).scene.board
    return board.id if board and not board.is_over and (board.trail or game == "duel") else None


DEEDS = ("guess", "guess", "win", "lose", "restore", "wait a day", "keep things", "new duel")
TURNS = st.tuples(st.sampled_from((0, 1)), st.sampled_from(DEEDS))
SITTINGS = st.lists(st.tuples(st.sampled_from(GAMES), st.lists(TURNS, max_size=8)), max_size=3)
COPIED = [(0, "guess"), (1, "restore")]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(SITTINGS)
@example([(game, [(0, "win"), (0, "win"), (1, "lose"), (1, "guess")]) for game in GAMES])
@example([(game, [(0, "guess"), (1, "guess")]) for game in GAMES])
@example([(game, [*COPIED, (0, "win"), (1, "lose"), (0, "guess"), (1, "win")]) for game in GAMES])
@example([(game, [*COPIED, (0, "guess"), (1, "win")]) for game in GAMES])
def test_restoring_loses_nothing_counts_nothing_twice_and_is_the_same_again(services, sittings):
    devices = [Player(services, f"device {next(NAMES)}") for _ in range(2)]
    for game, turns in sittings:
        for device, deed in turns:
            act(devices[device], devices[1 - device], game, deed)
    for here, there in (devices, devices[::-1]):
        playing = {game: token for game in GAMES if (token := in_play(here, game))}
        both, scored = holdings(here) | holdings(there), counted(here) | counted(there)
        results = {r for r in rounds_of(here) if r.is_decided}
        open_here = {(r.token, r.started_at) for r in rounds_of(here) if not r.is_decided}
        backup = read(backup_of(there))
        restore(here, backup)
        assert (holdings(here), counted_twice(here)) == (
            both - {("round", *r) for r in open_here},
            [],
        )
        assert results <= set(rounds_of(here))
        # A day's word or a challenge that is open here waits for this try.
        assert all(thing[0] in playing for thing in (scored ^ counted(here)) - open_here)
        for game, token in playing.items():
            # A pupil's paper brings its answers, and homework goes on after those.
            assert in_play(here, game) == token or game == "homework"
        before = here.db.read(record_of, here.id)
        assert not restore(here, backup).has_changes
        assert here.db.read(record_of, here.id) == before


@pytest.fixture
def here(services):
    return Player(services, "here")


@pytest.fixture
def there(services):
    return Player(services, "there")


@pytest.mark.parametrize("game", ["daily", "challenge"])
def test_a_second_try_stays_in_the_history_and_does_not_count(here, there, game):
    act(here, None, game, "lose")
    act(there, None, game, "win")
    for player, other, result in ((here, there, "lost"), (there, here, "won")):
        restore(player, read(backup_of(other)))
        assert len(json.loads(own_data.export_history(player))["rounds"]) == 2
        assert [r.status for r in rounds_of(player) if r.counts] == [result]


@pytest.mark.parametrize("game", GAMES)
def test_a_round_that_is_open_here_stays_open_and_counts_once(here, there, game):
    act(here, None, game, "guess")
    restore(there, read(backup_of(here)))
    act(there, None, game, "win")
    before = rounds_of(here)
    restore(here, read(backup_of(there)))
    assert rounds_of(here) == before
    play(opened(here, game), game, "win")
    assert [round_.status for round_ in rounds_of(here) if round_.is_decided] == ["won"]


def test_homework_that_went_on_in_both_places_has_one_result_a_word(here, there):
    homework(here)
    restore(there, read(backup_of(here)))
    for player, deed in [(there, "win"), (there, "win"), (here, "lose")]:
        act(player, None, "homework", deed)
    restore(here, read(backup_of(there)))
    progress = homework(here).scene.progress
    assert (len(progress.results), progress.good, progress.is_complete) == (2, 1, True)


@pytest.mark.parametrize("last_deed", ["guess", "win"])
def test_an_old_duel_joins_the_earlier_ones(here, there, last_deed):
    for player, deed in [(there, "win"), (there, "guess"), (here, "lose"), (here, last_deed)]:
        act(player, None, "duel", deed)
    before = opened(here, "duel").scene
    restore(here, read(backup_of(there)))
    after = opened(here, "duel").scene
    assert (after.board, after.progress.match) == (before.board, before.progress.match)
    assert len(history(here)) == 2


def test_a_duel_that_went_on_in_both_places_keeps_its_score(here, there):
    act(here, None, "duel", "win")
    restore(there, read(backup_of(here)))
    act(here, None, "duel", "win")
    act(there, None, "duel", "lose")
    before = opened(here, "duel").scene.progress
    restore(here, read(backup_of(there)))
    assert opened(here, "duel").scene.progress == before


def test_an_earlier_try_does_not_undo_practice(here, there):
    act(here, None, "homework", "lose")
    act(here, None, "homework", "lose")
    restore(there, read(backup_of(here)))
    for player, finish in [(there, lose), (here, win)]:
        practice = homework(player, practice=True)
        for _ in WORDS:
            finish(practice)
            practice.next_round()
    restore(here, read(backup_of(there)))
    assert homework(here, practice=True).scene.progress.to_study == ()


def test_two_devices_sittings_do_not_mix(services):
    one, other = Player(services, "one"), Player(services, "other")
    for player in (one, other):
        for _ in range(7):
            play(opened(player, "write"), "write", "win")
    before = opened(one, "write").scene.progress
    restore(one, read(backup_of(other)))
    assert (opened(one, "write").scene.progress, len(rounds_of(one))) == (before, 14)


def test_two_devices_runs_do_not_make_a_longer_one_and_the_best_of_both_stands(here, there):
    for player, wins in ((here, 1), (there, 3)):
        for _ in range(wins):
            act(player, None, "normal", "win")
    before = opened(here, "normal").scene
    restore(here, read(backup_of(there)))
    assert statistics(here).best_run == statistics(there).best_run
    assert opened(here, "normal").scene.progress == before.progress


def test_a_word_that_was_left_open_keeps_its_place_in_a_restored_run(here, there):
    for lives, deed in ((6, "win"), (6, "guess"), (9, "win"), (9, "win")):
        play(Session(there, Activity(rules=Rules(lives=lives)), launching=True), "normal", deed)
    restore(here, read(backup_of(there)))
    assert [r.status for r in rounds_of(here)] == ["won", "playing", "won", "won"]
