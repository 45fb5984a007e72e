from datetime import date, datetime

import pytest

from hangman import HangmanError, InvalidGuess, Status
from hangman.play.host import Player
from hangman.play.modes.challenge import make_code
from hangman.play.options import Options
from hangman.play.scene import Duel, Hint, Review
from hangman.play.session import Session
from hangman.play.statistics import statistics
from hangman.words.daily import word_of
from tests.support import lose, stored_answer, win

DAY = 24 * 3600
DAILY = Options(mode="daily", lives=12, timezone="UTC")
REVIEW = Options(mode="review")
DUEL = Options(mode="duel")
FAMILY = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]


def test_the_daily_word_is_everyones_at_six_lives_and_played_once(player):
    session = Session(player, DAILY)
    assert session.scene.board.view.lives == 6
    session.hint(Hint.REVEAL)
    assert Session(player, DAILY, new=True).scene.board.view.lives_left == 5
    assert win(session) == word_of(date(2026, 12, 25), "en").text
    again = Session(player, DAILY._replace(lives=8), new=True)
    again.next_round()
    assert (again.scene.board.view.status, again.scene.has_next) == (Status.WON, False)
    assert not Session(player, DAILY._replace(lang="es")).scene.board.is_over


@pytest.mark.parametrize(
    ("moment", "zone", "day"),
    [
        ("2027-03-14T04:59Z", "America/New_York", "2027-03-13"),
        ("2027-03-15T03:59Z", "America/New_York", "2027-03-14"),  # a day of 23 hours
        ("2027-03-15T04:00Z", "America/New_York", "2027-03-15"),
        ("2027-10-31T22:59Z", "Europe/Madrid", "2027-10-31"),  # a day of 25
        ("2027-10-31T23:00Z", "Europe/Madrid", "2027-11-01"),
        ("2099-01-01T11:00Z", "Pacific/Kiritimati", "2099-01-02"),
        ("2027-01-01T12:00Z", "../not/a/zone", "2027-01-01"),
        ("2027-01-01T12:00Z", "__init__/x", "2027-01-01"),
    ],
)
def test_the_day_is_the_players_own(player, clock, moment, zone, day):
    clock.now = datetime.fromisoformat(moment).timestamp()
    session = Session(player, DAILY._replace(timezone=zone))
    assert str(session.scene.progress.day) == day
    assert stored_answer(session) == word_of(date.fromisoformat(day), "en").text


def test_the_daily_streak_counts_days_won_in_a_row(player, clock):
    streaks = []
    for days_later, finish in [(0, win), (1, win), (1, lose), (1, win), (2, win)]:
        clock.now += days_later * DAY
        session = Session(player, DAILY)
        finish(session)
        streaks.append(session.scene.progress.streak)
    assert streaks == [1, 2, 0, 1, 1]


def test_a_daily_round_can_be_finished_after_midnight(player, clock):
    session = Session(player, DAILY)
    clock.now += DAY
    assert win(session) == word_of(date(2026, 12, 25), "en").text
    assert session.scene.has_next
    session.next_round()
    assert session.scene.progress == (date(2026, 12, 26), 1)


@pytest.mark.parametrize(("misses", "due"), [(0, 0), (4, 0), (5, 1)])
def test_only_a_narrow_win_goes_to_review(player, word_file, misses, due):
    win(Session(player, Options(words=word_file("otter"))), misses)
    assert Session(player, REVIEW).scene.progress.due == due


def test_a_lost_word_comes_back_with_its_clue_at_growing_intervals(player, clock, word_file):
    assert Session(player, REVIEW).scene.progress == Review(0, None)
    lose(Session(player, Options(words=word_file("otter\tSwims on its back"))))
    assert Session(player, REVIEW._replace(lang="es")).scene.progress == Review(0, None, "en")
    waits = []
    for finish in (win, win, win, win, lose):
        session = Session(player, REVIEW)
        assert (session.scene.board.clue, session.scene.progress.due) == ("Swims on its back", 1)
        finish(session)
        assert not session.scene.has_next
        assert Session(player, REVIEW).scene.board is None
        waits.append(session.scene.progress.wait_seconds)
        clock.now += waits[-1]
    assert waits[0] < 3600 < waits[1] < waits[2] < waits[3]
    assert waits[4] < 3600


def test_a_duel_takes_turns_and_keeps_score(player):
    session = Session(player, DUEL, launching=True)
    seen = []
    for finish in (win, win, lose):
        assert session.scene.awaits_word
        session.set_word("otter", "Swims")
        seen.append(session.scene.progress.setter)
        finish(session)
        session.next_round()
    assert (seen, session.scene.progress) == ([1, 2, 1], Duel((2, 1), 2))
    session.set_word("lion", None)
    assert Session(player, DUEL, launching=True).scene.progress == Duel((2, 1), 2)
    assert Session(player, DUEL, new=True).scene.progress == Duel((0, 0), 1)
    assert statistics(player).played == Session(player, REVIEW).scene.progress.due == 0


@pytest.mark.parametrize(("word", "clue"), [("123", ""), ("a" * 81, ""), ("otter", "x" * 301)])
def test_a_duel_refuses_a_word_that_cannot_be_played(player, word, clue):
    session = Session(player, DUEL)
    with pytest.raises(HangmanError):
        session.set_word(word, clue)
    assert session.scene.awaits_word


def test_a_challenge_brings_its_language_and_then_gives_way(player, word_file):
    code = make_code("Ñandú", "Corre mucho", "es")
    session = Session(player, Options(words=word_file("otter"), challenge=code))
    assert "Ñ" in session.scene.board.view.available
    assert session.hint(Hint.CLUE).clue == "Corre mucho"
    assert win(session) == "Ñandú"
    session.next_round()
    assert (session.scene.mode, stored_answer(session)) == ("normal", "otter")


def test_evil_dodges_and_resumes_like_any_round(player, word_file):
    options = Options(mode="evil", words=word_file(*FAMILY, "outlier"))
    for letter in "eod":
        Session(player, options).guess(letter)
    view = Session(player, options).scene.board.view
    assert (view.pattern, view.misses) == ("_OO_", ("E", "D"))
    word_file("moon", "ally")
    session = Session(player, options)
    assert session.scene.board.view == view
    lose(session)
    assert session.scene.board.view.answer in ("COOL", "MOON")


def test_evil_tells_category_and_clue_only_of_the_word_it_ends_on(host):
    session = Session(Player(host), Options(mode="evil", lives=1))
    assert session.scene.board.category is None
    with pytest.raises(InvalidGuess):
        session.hint(Hint.CLUE)
    session.guess("e")
    board = session.scene.board
    assert (board.view.status, "E" in board.view.answer) == (Status.LOST, False)
    assert board.clue
    assert board.category


def test_a_window_that_reconnects_after_midnight_keeps_its_daily_round(player, clock):
    shown = Session(player, DAILY).scene.board.round_id
    clock.now += DAY
    session = Session(player, DAILY, showing=shown)
    session.refresh()
    assert session.scene.board.round_id == shown
    assert Session(player, DAILY._replace(lang="es"), showing=shown).scene.board.round_id != shown


def test_a_finished_challenge_is_not_played_again_by_a_reload(player):
    options = Options(challenge=make_code("otter", None, "en"))
    win(Session(player, options))
    assert Session(player, options).scene.board.is_over
    assert not Session(player, options, launching=True).scene.board.is_over


def test_seeded_evil_goes_through_its_whole_order(player, word_file):
    session = Session(player, Options(mode="evil", words=word_file(*FAMILY), seed=1, lives=1))
    drawn = []
    for _ in FAMILY:
        drawn.append(stored_answer(session))
        session.guess("e")
        session.next_round()
    assert sorted(drawn) == FAMILY
