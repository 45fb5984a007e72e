"""Games and written words are counted apart."""

from hangman.play import runs
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players.statistics import WordRecord, current_streak, statistics
from hangman.text.player_record import as_text
from hangman.text.translator import Translator
from hangman.values import Starter
from tests.play.test_learning import DAY, misspell, study
from tests.support import lose, set_ration, win

LEARN = Activity(Starter("de", "en", "animals"), mode="learn")


def test_learn_has_figures_of_its_own_and_wins_no_game(player, clock):
    set_ration(player, 3)
    study(player, LEARN)
    clock.now += DAY
    study(player, LEARN)
    clock.now += DAY
    assert statistics(player).words[:5] == (9, 9, 3, 3, 2)
    set_ration(player, 0)
    study(player, LEARN, misspell)
    record = statistics(player)
    assert record[:4] == (0, 0, 0, 0)
    assert record.words._replace(due=[]) == WordRecord(12, 9, 3, 3, 3, [])
    assert record.words.due[:2] == [3, 0]
    said = as_text(Translator("en"), record)
    assert ("Right first time: 9/12" in said, "Due this week" in said) == (True, True)
    assert "Won" not in said
    clock.now += 2 * DAY
    assert statistics(player).words.days_in_a_row == 0


def test_giving_up_a_begun_word_ends_the_streak_and_skipping_an_untouched_one_does_not(player):
    session, streaks = Session(player, Activity()), []

    def give_up(session):
        session.guess("e")
        session.skip()

    for play in (win, Session.skip, win, give_up, win):
        play(session)
        session.next_round()
        assert statistics(player).streak == current_streak(player)
        streaks.append(current_streak(player))
    assert (streaks, statistics(player).best_streak) == ([1, 1, 2, 0, 1], 2)


def test_a_new_process_finds_the_best_run_wherever_it_lies_in_the_history(player):
    session = Session(player, Activity())
    for play in (win, lose, lose, win, win, win, win, lose, win, win, lose, win):
        play(session)
        session.next_round()
        run = session.scene.run.before
        runs._memory.cache_clear()
        assert Session(player, Activity()).scene.run.before == run
    assert statistics(player).best_run == run.best > run.score > 0
