from datetime import date, datetime

import pytest

from hangman import HangmanError, InvalidGuess, Status
from hangman.play.activity import Activity, Hint
from hangman.play.modes.friends import (
    from_code,
    history,
    make_code,
    name_players,
    new_match,
    take_back,
)
from hangman.play.scene import DuelMatch, Review
from hangman.play.session import Session
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.store import rounds
from hangman.values import Rules, WordFile
from hangman.words.packs import word_of
from tests.support import lose, set_word, stored_answer, win, with_rules, with_words, write_rightly

DAY = 24 * 3600
DAILY = Activity(rules=Rules(lives=12), mode="daily")
REVIEW = Activity(mode="review")
DUEL = Activity(mode="duel")
FAMILY = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]


def test_the_daily_word_is_everyones_at_six_lives_and_played_once(player):
    session = Session(player, DAILY)
    assert session.scene.board.view.lives == 6
    session.guess("z")
    assert Session(player, DAILY, new=True).scene.board.view.lives_left == 5
    assert win(session) == word_of(date(2026, 12, 25), "en").text
    again = Session(player, with_rules(DAILY, lives=8), new=True)
    again.next_round()
    assert (again.scene.board.view.status, again.scene.has_next) == (Status.WON, False)
    assert not Session(player, with_words(DAILY, lang="es")).scene.board.is_over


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
    session = Session(player._replace(timezone=zone), DAILY)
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
    assert session.scene.progress[:2] == (date(2026, 12, 26), 1)


@pytest.mark.parametrize(("misses", "due"), [(0, 0), (4, 0), (5, 1)])
def test_only_a_narrow_win_goes_to_review(player, word_file, misses, due):
    win(Session(player, Activity(WordFile("en", word_file("otter")))), misses)
    assert Session(player, REVIEW).scene.progress.due == due


def test_a_lost_word_comes_back_with_its_clue_at_growing_intervals(player, clock, word_file):
    assert Session(player, REVIEW).scene.progress == Review(0, None)
    lose(Session(player, Activity(WordFile("en", word_file("otter\tSwims on its back")))))
    assert Session(player, with_words(REVIEW, lang="es")).scene.progress == Review(0, None, "en")
    waits = []
    for finish in (*[write_rightly] * 5, lose):
        session = Session(player, REVIEW, launching=True)
        assert (session.scene.board.clue, session.scene.progress.due) == ("Swims on its back", 1)
        finish(session)
        assert not session.scene.has_next
        assert Session(player, REVIEW, launching=True).scene.board is None
        waits.append(session.scene.progress.wait_seconds)
        clock.now += waits[-1]
    assert 3600 < waits[0] < waits[1] < waits[2] < waits[3] < waits[4]
    assert waits[5] < 3600


def standing(duel):
    return duel.scene.progress.match.scores, duel.scene.progress.setter


def test_a_duel_takes_turns_and_keeps_score(player):
    session = Session(player, DUEL, launching=True)
    seen = []
    for finish in (win, win, lose):
        assert session.scene.awaits_word
        set_word(session, "otter", "Swims")
        seen.append(session.scene.progress.setter)
        finish(session)
        session.next_round()
    assert (seen, standing(session)) == ([1, 2, 1], ((2, 1), 2))
    set_word(session, "lion", None)
    assert standing(Session(player, DUEL, launching=True)) == ((2, 1), 2)
    assert standing(Session(player, DUEL, new=True)) == ((0, 0), 1)
    assert statistics(player).played == Session(player, REVIEW).scene.progress.due == 0


@pytest.mark.parametrize(
    ("word", "clue"), [("123", ""), ("сoбака", ""), ("a" * 81, ""), ("otter", "x" * 301)]
)
def test_a_duel_refuses_a_word_that_cannot_be_played(player, word, clue):
    session = Session(player, DUEL)
    with pytest.raises(HangmanError):
        set_word(session, word, clue)
    assert session.scene.awaits_word


def test_a_challenge_brings_its_language_and_then_gives_way(player, word_file):
    code = make_code("Ñandú", "Corre mucho", "es")
    session = Session(
        player, from_code(code, Rules()), then=Activity(WordFile("en", word_file("otter")))
    )
    assert "Ñ" in session.scene.board.view.available
    assert session.hint(Hint.CLUE).clue == "Corre mucho"
    assert win(session) == "Ñandú"
    session.next_round()
    assert (session.scene.mode, stored_answer(session)) == ("normal", "otter")


def test_evil_dodges_and_resumes_like_any_round(player, word_file):
    activity = Activity(WordFile("en", word_file(*FAMILY, "outlier")), mode="evil")
    for letter in "eod":
        Session(player, activity).guess(letter)
    view = Session(player, activity).scene.board.view
    assert (view.pattern, view.misses) == ("_OO_", ("E", "D"))
    word_file("moon", "ally")
    session = Session(player, activity)
    assert session.scene.board.view == view
    lose(session)
    assert session.scene.board.view.answer in ("COOL", "MOON")


def test_evil_tells_category_and_clue_only_of_the_word_it_ends_on(services):
    session = Session(Player(services), Activity(rules=Rules(lives=1), mode="evil"))
    assert session.scene.board.category is None
    with pytest.raises(InvalidGuess):
        session.hint(Hint.CLUE)
    session.guess("e")
    board = session.scene.board
    assert (board.view.status, "E" in board.view.answer) == (Status.LOST, False)
    assert board.clue
    assert board.category


def test_a_daily_word_begun_before_midnight_stays_with_its_streak(player, clock):
    win(Session(player, DAILY))
    clock.now += DAY + 11 * 3600 + 58 * 60
    Session(player, DAILY).guess("z")
    clock.now += 180
    session = Session(player, DAILY, launching=True)
    assert session.scene.board.view.misses == ("Z",)
    assert session.scene.progress[:2] == (date(2026, 12, 26), 1)
    assert statistics(player).daily_streaks["en"] == 1
    win(session)
    session.next_round()
    assert session.scene.progress[:2] == (date(2026, 12, 27), 2)


def test_an_open_window_is_told_when_the_next_daily_word_comes(player, clock):
    session = Session(player, DAILY)
    win(session)
    assert session.scene.changes_in == pytest.approx(12 * 3600, abs=1)
    clock.now += session.scene.changes_in
    session.refresh()
    assert (session.scene.progress.day, session.scene.is_playing) == (date(2026, 12, 26), True)


def test_an_open_window_is_told_when_a_word_falls_due(player, clock, word_file):
    lose(Session(player, Activity(WordFile("en", word_file("otter")))))
    session = Session(player, REVIEW)
    lose(session)
    session.next_round()
    assert (session.scene.board, round(session.scene.changes_in)) == (None, 120)
    clock.now += session.scene.changes_in
    session.refresh()
    assert stored_answer(session) == "otter"


def test_the_daily_streak_reads_only_the_players_own_rounds(player):
    def steps_taken(db):
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        rounds.count_endings(db, player.id, "daily en")
        db.set_progress_handler(None, 1)
        return len(steps)

    win(Session(player, DAILY))
    alone = player.db.read(steps_taken)
    for n in range(100):
        win(Session(Player(player.services, f"other {n}"), DAILY))
    assert player.db.read(steps_taken) <= alone + 5


def test_a_challenge_never_starts_again_with_full_lives(player):
    activity = from_code(make_code("otter", None, "en"), Rules())
    session = Session(player, activity)
    session.guess("z")
    with pytest.raises(InvalidGuess, match="cannot be skipped"):
        session.skip()
    again = Session(player, with_rules(activity, lives=12), launching=True, new=True)
    assert (again.scene.can_skip, again.scene.board.view.lives_left) == (False, 5)


def test_a_challenge_carries_its_accent_rule(player):
    session = Session(player, from_code(make_code("été", None, "fr", "strict"), Rules()))
    session.guess("e")
    assert session.scene.board.view.misses == ("E",)
    loose = from_code(make_code("été", None, "fr"), Rules(accents="strict"))
    assert Session(player, loose).guess("e").positions == (1, 3)


def test_a_duel_keeps_its_names_score_and_history_through_any_change(player):
    session = Session(player, DUEL)
    name_players(player, (" Ana ", ""))
    set_word(session, "otter", None)
    win(session)
    first = DuelMatch(("Ana", None), (0, 1), (("otter", 2),))
    changed = Session(player, with_words(with_rules(DUEL, lives=3), lang="es"))
    assert changed.scene.progress == (first._replace(points=()), 1)
    changed.next_round()
    set_word(changed, "lobo", None)
    new_match(player)
    changed.refresh()
    assert changed.scene.awaits_word
    assert Session(player, DUEL).scene.progress == (DuelMatch(("Ana", None)), 1)
    assert history(player) == [DuelMatch(("Ana", None)), first]


def test_a_finished_challenge_is_played_again_only_by_a_launch_and_then_does_not_count(player):
    activity = from_code(make_code("otter", None, "en"), Rules())
    win(Session(player, activity))
    assert Session(player, activity).scene.board.is_over
    win(Session(player, activity, launching=True))
    assert statistics(player).played == 1


def test_seeded_evil_goes_through_its_whole_order(player, word_file):
    session = Session(
        player, Activity(WordFile("en", word_file(*FAMILY), seed=1), Rules(lives=1), mode="evil")
    )
    drawn = []
    for _ in FAMILY:
        drawn.append(stored_answer(session))
        session.guess("e")
        session.next_round()
    assert sorted(drawn) == FAMILY


def test_a_first_key_just_after_midnight_is_played_on_the_word_that_was_on_screen(player, clock):
    before = Session(player, DAILY).scene
    clock.now += before.changes_in + 5
    session = Session(player, DAILY)
    assert session.scene.board.id != before.board.id
    session.return_to(before.board.id)
    session.guess("z")
    assert (session.scene.board.id, session.scene.progress.day) == (
        before.board.id,
        before.progress.day,
    )


def test_a_duel_s_word_can_be_taken_back_until_the_guessing_begins(player):
    session = Session(player, Activity(mode="duel"))
    set_word(session, "oter", None)
    take_back(player)
    set_word(session, "otter", None)
    session.guess("e")
    with pytest.raises(HangmanError, match="has begun"):
        take_back(player)
    assert (session.scene.board.view.pattern, session.scene.progress.setter) == ("___E_", 1)
