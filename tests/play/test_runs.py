"""Runs as they are played: what belongs to one, and what ends it."""

import pytest

from hangman.engine.errors import InvalidGuess
from hangman.play.activity import Activity, Hint
from hangman.play.runs import Run, Word
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.statistics import statistics, words_due
from hangman.text import progress
from hangman.text.translator import Translator
from hangman.values import WRITE, Language, Packs, Rules
from hangman.words.packs import pack_level
from tests.support import hangman, lose, stored_answer, win

EASY = Activity(Packs(level="easy"))


def win_words(session, count):
    for _ in range(count):
        win(session)
        session.next_round()
    return session


def level_on_screen(session):
    return pack_level("en", session.scene.board.category, stored_answer(session))


def test_a_run_gets_harder_survives_a_reload_and_ends_with_a_loss(player):
    levels = []
    for _ in range(8):
        session = Session(player, Activity())
        levels.append(level_on_screen(session))
        win_words(session, 1)
    assert levels == ["easy"] * 3 + ["medium"] * 4 + ["hard"]
    lose(session)
    shared = progress.shareable(Translator("en"), Session(player, Activity()).scene)
    assert shared == "Hangman (EN)\n1,400 points · 8 words\n" + "🟩" * 8 + "🟥"
    session.next_round()
    assert (session.scene.run.run, level_on_screen(session)) == (Run(best=1400), "easy")
    assert statistics(player).best_run == 1400


@pytest.mark.parametrize("hint", [Hint.CLUE, Hint.COACH, Hint.REVEAL])
def test_a_hint_costs_what_it_said(player, hint):
    session = Session(player, Activity(Packs(level="hard")))
    said = session.scene.run.word.cost_of_hint(takes_life=hint is Hint.REVEAL)
    session.hint(hint)
    win(session)
    assert session.scene.run.run.score == 300 - said < 300


def test_a_run_has_three_hints_and_earns_one_at_every_fifth_win(player):
    hard, tr = Activity(Packs(level="hard")), Translator("en")
    session, left = Session(player, hard), []
    for hint in (Hint.COACH, Hint.REVEAL, Hint.CLUE):
        left.append(progress.allowance(tr, session.scene))
        session.hint(hint)
        if hint is not Hint.REVEAL:
            session.hint(hint)  # the same help again is free, also when it was the last
        win_words(session, 1)
    assert left == ["Hints left: 3", "Hints left: 2", "Hints left: 1"]
    session = Session(player, hard)
    assert session.scene.board.hints_offered == ()
    for hint in (Hint.CLUE, Hint.COACH, Hint.REVEAL):
        with pytest.raises(InvalidGuess, match="No hints left"):
            session.hint(hint)
    assert session.scene.board.hints_used == ()
    win(win_words(session, 1))
    assert progress.run_result(tr, session.scene.run).endswith("You earned a hint.")
    session.next_round()
    assert progress.allowance(tr, session.scene) == "Hints left: 1"
    lose(session)
    session.next_round()
    assert progress.allowance(tr, session.scene) == "Hints left: 3"


def test_a_second_window_cannot_spend_the_last_hint_again(player):
    first = Session(player, Activity(Packs(level="hard")))
    first.hint(Hint.COACH)
    first.hint(Hint.REVEAL)
    second = Session(player, first.activity)
    first.hint(Hint.CLUE)
    with pytest.raises(InvalidGuess, match="No hints left"):
        second.hint(Hint.REVEAL)


def test_a_clue_that_shows_from_the_start_uses_no_hint(player):
    session = Session(player, EASY)
    session.hint(Hint.CLUE)
    assert str(session.scene.allowance.note) == "Hints left: 3"


def test_a_stored_word_with_more_hints_than_a_run_has_keeps_its_score_and_leaves_no_debt():
    helped = Word("hard", 6, 6, hints=4, is_begun=True, is_won=True, is_built_in=True)
    assert Run(words=4).after(helped) == Run(60, 5, hints=1)
    assert Run().after(helped._replace(is_built_in=False)) == Run(60, 1, hints=3)


def test_a_run_ends_on_a_card_with_a_row_for_each_word(player):
    session, tr = Session(player, EASY), Translator("en")
    lose(session)
    assert progress.result_card(tr, session.scene) is None
    session.next_round()
    session.hint(Hint.REVEAL)
    first = win(session, misses=1)
    session.next_round()
    session.skip()
    session.next_round()
    last = lose(session)
    card = progress.result_card(tr, Session(player, EASY).scene)
    assert card.figures == {"Points": "60", "Words": "1", "Best run": "60"}
    assert card.rows == [(first.upper(), (None, False, True)), (last.upper(), (False,) * 6)]


def test_only_a_word_that_is_not_begun_can_be_left_for_free(player):
    session = win_words(Session(player, EASY), 1)
    session.skip()
    session.next_round()
    assert session.scene.run.run.score == 100
    session.guess("q")
    assert progress.skip_label(Translator("en"), session.scene) == "End run"
    session.skip()
    assert session.scene.run.has_ended
    session.next_round()
    assert session.scene.run.run == Run(best=100)


@pytest.mark.parametrize("way_out", [{"new": True}, {"activity": EASY._replace(rules=Rules(12))}])
def test_no_flag_dodges_a_loss(player, way_out):
    win_words(Session(player, EASY), 1).guess("q")
    assert Session(player, **{"activity": EASY, **way_out}).scene.run.run == Run(best=100)


def test_other_words_have_a_run_of_their_own_and_this_one_waits_with_its_word(player):
    session = win_words(Session(player, EASY), 2)
    session.guess("q")
    other = win_words(Session(player, Activity(Packs(level="hard"))), 1)
    assert other.scene.run.run == Run(300, 1)
    assert Session(player, EASY).scene == session.scene


def test_a_seed_that_starts_over_starts_a_new_run(player):
    seeded = Activity(Packs(level="easy", seed=3))
    win_words(Session(player, seeded, launching=True), 2)
    again = win_words(Session(player, seeded, launching=True), 1)
    assert again.scene.run.run == Run(100, 1, best=200)


def test_erased_rounds_leave_no_score(player):
    win_words(Session(player, EASY), 2)
    own_data.erase(player)
    assert win_words(Session(player, EASY), 1).scene.run.run == Run(100, 1)


def test_only_hangman_in_play_keeps_score(player):
    others = [
        Activity(mode="evil"),
        Activity(Language(), mode="daily"),
        Activity(rules=Rules(ask=WRITE)),
    ]
    assert [Session(player, activity).scene.run for activity in others] == [None] * 3
    written = Session(player, others[-1])
    written.write(stored_answer(written))
    assert (statistics(player).words.known, statistics(player).best_run) == (1, 0)


def test_the_clue_keeps_the_picture_for_the_result(player):
    session = Session(player, Activity(Packs(category="animals")))
    while not session._live.round.entry.picture:
        win_words(session, 1)
    session.hint(Hint.CLUE)
    assert (bool(session.scene.board.clue), session.scene.board.picture) == (True, None)
    win(session)
    assert session.scene.board.picture


def test_daily_opens_its_help_at_half_the_lives_and_its_result_says_so(player):
    session, tr = Session(player, Activity(Language(), mode="daily")), Translator("en")
    for miss in [key for key in "zqxjkv" if key not in stored_answer(session)][:3]:
        assert session.scene.board.hints_offered == ()
        with pytest.raises(InvalidGuess, match="half your lives"):
            session.hint(Hint.CLUE)
        session.guess(miss)
    assert Hint.CLUE in session.scene.board.hints_offered
    session.hint(Hint.CLUE)
    win(session)
    card = progress.result_card(tr, session.scene)
    assert card.figures == {"Current streak": "1", "Played": "1"}
    assert [column for column in card.spread if column[1]] == [("3", 1, True)]
    assert progress.result(tr, session.scene, session.scene.board) == "You won, with help."
    assert "💡1 with help" in progress.shareable(tr, session.scene)


def test_a_lost_word_is_pointed_out_only_to_someone_who_studies(player):
    session = Session(player, EASY)
    lose(session)
    session.next_round()
    lose(session)
    assert words_due(player) == 0
    Session(player, Activity(Language(), mode="review")).dont_know()
    assert words_due(player) == 2


def test_review_knows_of_cards_in_another_language(player):
    lose(Session(player, Activity(Packs("de"))))
    german = Session(player, Activity(Language("de"), mode="review"))
    german.write(stored_answer(german))
    scene = Session(player, Activity(Language("en"), mode="review")).scene
    assert progress.summary(Translator("en"), scene).startswith("Nothing is due. The next word")


def test_classic_tells_the_score_and_what_hints_cost(word_file):
    typed = ["cat", "y", "z", "/skip", "n"]
    said = hangman("classic", "--lives", 6, "--words", word_file("cat\tA pet"), typed=typed).stdout
    assert "This word is worth 200 points. Clue −40 · Coach −40 · Reveal a letter −60" in said
    assert "+200 points\nScore: 200" in said
    assert "Your run is over: 200 points from 1 word." in said
