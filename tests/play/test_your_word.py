"""Words that one person sets for others: at one screen, and to and fro in codes."""

from random import Random

import pytest

from hangman import HangmanError
from hangman.classroom.teams import Action, Move, Setup, TeamGame
from hangman.engine.alphabet import EDITION
from hangman.play.activity import Activity, Hint
from hangman.play.modes import friends
from hangman.play.modes.friends import Table, from_code, make_code, rally_after, read_code
from hangman.play.session import Session
from hangman.services import Player
from hangman.store import matches, rounds
from hangman.values import Rally, Replay, Rules
from hangman.words.entry import Entry
from tests.support import lose, win

DUEL = Activity(mode="duel")
ROOM, TEAMS = Table(teams=()), Table(teams=("Foxes", "Frogs", "Bees"))


def set_word(player, word="otter", sides=None, clue=None, replacing=""):
    draw = friends.typed_word(player, word, clue, "en", sides, replacing)
    session = Session(player, DUEL)
    session.deal(draw)
    return session


@pytest.mark.parametrize(
    ("word", "lang"),
    [
        ("café", "en"),
        ("Straße", "de"),
        ("кошка", "ru"),
        ("їжак", "uk"),
        ("łoś", "pl"),
        ("γη", "el"),
    ],
)
def test_the_language_follows_letters_that_the_keyboard_lacks(player, word, lang):
    assert set_word(player, word).scene.board.view.lang == lang
    assert read_code(make_code(word, None, "en")).lang == lang


def test_a_room_sees_the_clue_and_has_no_score(player):
    session = set_word(player, "otter", ROOM, "An otter swims")
    board = session.scene.board
    assert ("swims" in board.clue, "otter" in board.clue, board.hints_allowed) == (True, False, ())
    lose(session)
    assert friends.table(player).scores == ()
    assert set_word(player, "lion", Table(), "Roars").scene.board.clue is None


def test_teams_score_typed_words_as_they_do_a_lists(player):
    orders = [Random(seed).sample("otelraszxqb", 11) for seed in range(8)]
    pile = (Entry("otter"),) * 9
    game = TeamGame.new(Setup(TEAMS.teams, pile, 9, "en", Rules(), EDITION))
    for order in orders:
        session, letters = set_word(player, "otter", TEAMS), iter(order)
        while not session.scene.board.is_over:
            session.guess(letter := next(letters))
            game = game.play(Move(Action.GUESS, letter))
        assert friends.table(player).scores == game.round.scores
        game = game.play(Move(Action.NEXT))


def test_undo_takes_back_a_loss_and_its_point_and_is_harmless_twice(player):
    session = set_word(player)
    lose(session)
    assert session.scene.progress.match.scores == (1, 0)
    for _ in range(2):
        friends.undo(player, session.scene.board.id, "one")
    session.refresh()
    assert (session.scene.board.view.lives_left, session.scene.progress.match.scores) == (1, (0, 0))
    win(session)
    set_word(player, "lion")
    friends.undo(player, session.scene.board.id, "two")
    assert friends.table(player).scores == (0, 1)


def test_a_word_in_play_gives_way_only_to_a_form_that_knew_of_it(player):
    first = set_word(player, "otter").scene.board
    assert set_word(player, "lion", TEAMS).scene.board == first
    with pytest.raises(HangmanError, match="same name"):
        set_word(player, "lion", Table(teams=("A", "a")), replacing=first.id)
    assert Session(player, DUEL).scene.board == first
    scene = set_word(player, "lion", replacing=first.id).scene
    assert (scene.board.view.pattern, scene.progress.setter) == ("____", 1)


def test_new_names_keep_the_score_and_other_sides_start_a_match(player):
    win(set_word(player, "otter", Table(("Ana", None))))
    win(set_word(player, "lion", Table(("Ana", "Bo"))))
    assert friends.table(player).scores == (1, 1)
    win(set_word(player, "ox", ROOM))
    assert [(m.names, m.scores) for m in friends.history(player)[1:]] == [(("Ana", "Bo"), (1, 1))]


@pytest.mark.parametrize(
    "facts", [{}, {"words": -7}, {"words": 9, "scores": [9, 9], "up_to": "gone"}, {"scores": [1]}]
)
def test_a_stored_score_that_fits_no_round_is_counted_afresh(player, facts):
    for finish in (win, win, lose):
        finish(set_word(player))
    match = player.db.read(matches.latest, player.id, "duel")
    player.db.write(matches.advance, player.id, match._replace(facts=facts), 0)
    assert friends.table(player).scores == (2, 1)


@pytest.mark.parametrize("words_in_a_match", [1, 10_000])
def test_setting_a_word_reads_no_more_after_a_long_history(player, words_in_a_match):
    def steps_after(count):
        win(set_word(player))
        played = player.db.read(rounds.latest, player.id, "duel")

        def fill(db):
            match = played.bookmark
            for number in range(1, count + 1):
                if number % words_in_a_match == 0:
                    match = matches.add(db, player.id, "duel", {}, player.now()).id
                rounds.add(db, played._replace(token=f"{count}x{number}", bookmark=match))
            db.execute("UPDATE rounds SET dismissed = 1")

        player.db.write(fill)
        win(set_word(player))  # which brings the stored score up to date
        steps, connection = [], player.db.read(lambda db: db)
        connection.set_progress_handler(lambda: steps.append(1), 10)
        set_word(player)
        connection.set_progress_handler(None, 0)
        win(Session(player, DUEL))
        return len(steps)

    few = steps_after(30)
    assert 0 < steps_after(300) <= few * 1.1


def play(player, code, finish):
    finish(Session(player, from_code(code, Rules())))
    return rally_after(player, read_code(code))


def test_a_match_goes_to_and_fro_and_each_code_counts_once(services):
    ana, bo = Player(services, "ana"), Player(services, "bo")

    def with_the_clue(session):
        session.hint(Hint.CLUE)
        win(session, misses=1)

    first = make_code("otter", "Swims", "en", rally=Rally(("Ana", "")))
    assert rally_after(bo, read_code(first)) == Rally(("", "Ana"), (0, 0))
    rally = play(bo, first, with_the_clue)
    assert (rally.scores, rally.replay.hints, rally.replay.moves[1:]) == (
        (1, 0),
        ("clue",),
        ("OTTER",),
    )
    second = make_code("otter", None, "en", rally=rally._replace(names=("Bo", "Ana")))
    assert friends.replayed(read_code(second).rally.replay).game.view.lives_left == 5
    rally = play(ana, second, lose)
    assert rally[:2] == (("Ana", "Bo"), (0, 2))
    win(Session(ana, from_code(second, Rules()), launching=True))
    assert rally_after(ana, read_code(second)) == rally
    third = make_code("otter", "Swims", "en", rally=rally)  # the same word is a new round
    assert play(bo, third, lose)[:2] == (("Bo", "Ana"), (2, 1))


def test_a_sender_who_opens_their_own_code_is_told_so_and_it_does_not_count(services):
    ana, bo = Player(services, "ana"), Player(services, "bo")
    code = make_code("otter", None, "en")
    for _ in range(2):
        friends.note_sent(ana, read_code(code))
    assert not friends.has_begun(ana, read_code(code))
    for player, notices in [(ana, (friends.OWN_WORD,)), (bo, ())]:
        session = Session(player, from_code(code, Rules()))
        assert session.scene.notices == notices
        win(session)
        stored = player.db.read(rounds.of_player, player.id)
        assert [round_.status for round_ in stored if round_.counts] == ["won"] * (not notices)


def test_new_names_in_mid_word_leave_its_point_to_be_undone(player):
    win(set_word(player))
    session = set_word(player, "lion")
    lose(session)
    friends.name_players(player, ("Ana", "Bo"))
    assert friends.table(player).scores == (0, 2)
    friends.undo(player, session.scene.board.id, "one")
    assert friends.table(player)[:4] == (("Ana", "Bo"), None, (0, 1), 1)


def test_a_replay_too_long_for_a_link_is_left_out_and_the_score_goes_on():
    moves = tuple(letter * 80 for letter in "БВГДЖЗКЛМНПР")
    rally = Rally(scores=(0, 1), replay=Replay("ru", "я" * 80, "loose", 12, moves, (), EDITION))
    assert read_code(make_code("ox", None, "en", rally=rally)).rally == Rally(scores=(0, 1))
