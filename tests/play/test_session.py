from pathlib import Path

import pytest

from hangman import HangmanError, InvalidGuess, RepeatedGuess, Status
from hangman.play.activity import Activity, Hint
from hangman.play.modes.base import RESULT_SECONDS
from hangman.play.scene import Clued, Guessed, Heard
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.store import rounds, schema
from hangman.values import Packs, Rules, Starter, WordFile
from hangman.words.entry import Origin
from hangman.words.packs import SPECIALIST_PACKS, pack
from tests.support import lose, stored_answer, win, with_rules, with_words

ANIMALS = ["otter", "seal", "lion", "moose", "crane"]


@pytest.fixture
def otter(word_file):
    return Activity(
        WordFile("en", word_file("word\tclue\tcategory", "otter\tSwims on its back\tRivers"))
    )


def words_dealt(session, count):
    dealt = []
    for _ in range(count):
        dealt.append(win(session))
        session.next_round()
    return dealt


def test_the_same_options_resume_and_others_do_not(player, otter):
    assert Session(player, otter).guess("t") == Guessed("T", (2, 3))
    assert Session(player, otter).scene.board.view.pattern == "_TT__"
    assert Session(player, with_rules(otter, lives=8)).scene.board.view.pattern == "_____"
    assert Session(Player(player.services, "other"), otter).scene.board.view.pattern == "_____"


def test_new_abandons_without_counting(player, otter):
    Session(player, otter).guess("t")
    assert Session(player, otter, new=True).scene.board.view.pattern == "_____"
    assert statistics(player).played == 0


def test_a_scene_holds_neither_answer_nor_clue_until_it_may(player, otter):
    session = Session(player, otter)
    assert "otter" not in repr(session.scene).lower()
    assert (session.scene.board.category, session.scene.board.clue) == ("Rivers", None)
    lose(session)
    board = session.scene.board
    assert (board.view.answer, board.clue) == ("OTTER", "Swims on its back")


def test_two_windows_share_a_round_that_counts_once(player, otter):
    first, second = Session(player, otter), Session(player, otter)
    first.guess("o")
    with pytest.raises(RepeatedGuess):
        second.guess("o")
    second.guess("otter")
    with pytest.raises(InvalidGuess):
        first.guess("otter")
    assert first.scene.board.view.status is Status.WON
    first.next_round()
    second.next_round()
    assert first.scene.board.id == second.scene.board.id
    assert statistics(player).played == 1


def test_a_round_abandoned_elsewhere_takes_no_guess(player, otter):
    first = Session(player, otter)
    first.guess("t")
    Session(player, otter, new=True)
    with pytest.raises(InvalidGuess, match="gone"):
        first.guess("z")
    assert first.scene.board.view[1:4] == ((None,) * 5, 6, 6)


def test_every_word_comes_before_any_repeats_across_runs(player, word_file):
    activity = Activity(WordFile("en", word_file(*ANIMALS)))
    dealt = [win(Session(player, activity, launching=True)) for _ in range(20)]
    assert [sorted(dealt[n : n + 5]) for n in range(0, 20, 5)] == [sorted(ANIMALS)] * 4
    assert all(dealt[n] != dealt[n + 1] for n in range(19))


def test_the_next_word_takes_the_same_work_early_and_late_in_a_list(player, word_file):
    words = [first + second for first in "bcdfgh" for second in "aeiou"]
    session, steps, counts = Session(player, Activity(WordFile("en", word_file(*words)))), [], []
    player.db.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 10))
    for _ in words:
        words_dealt(session, 1)
        counts.append(len(steps) - sum(counts))
    assert 0 < counts[-2] <= 1.1 * counts[3]


def test_a_built_in_category_and_level_is_played_through(player):
    words = [entry.text for entry in pack("es", "music", "hard")]
    session = Session(player, Activity(Packs("es", category="music", level="hard")))
    assert sorted(words_dealt(session, len(words))) == sorted(words)


def test_a_seed_gives_the_same_words_whatever_was_played_before(player, word_file):
    activity = Activity(WordFile("en", word_file(*ANIMALS), seed=7))
    first = words_dealt(Session(player, activity, launching=True), 3)
    assert words_dealt(Session(player, activity, launching=True), 3) == first
    assert words_dealt(Session(player, with_words(activity, seed=8), launching=True), 3) != first


def test_a_seeded_run_resumes_where_it_stopped(player, word_file):
    activity = Activity(WordFile("en", word_file(*ANIMALS), seed=7))
    order = words_dealt(Session(Player(player.services, "other"), activity), 3)
    session = Session(player, activity, launching=True)
    words_dealt(session, 1)
    session.guess("z")
    assert words_dealt(Session(player, activity, launching=True), 2) == order[1:]


def test_edits_apply_from_the_next_round(player, word_file):
    session = Session(player, Activity(WordFile("en", word_file("otter"))))
    session.guess("o")
    word_file("moose", "")
    assert words_dealt(session, 2) == ["otter", "moose"]
    word_file("lion")
    assert stored_answer(Session(player, session.activity)) == "lion"


def test_a_vanished_list_gives_way_to_built_in_words_until_it_is_back(player, word_file):
    session = Session(player, Activity(WordFile("en", word_file("otter"))))
    win(session)
    Path(session.activity.source.path).unlink()
    session.next_round()
    assert str(session.scene.notices[0]).endswith("built-in words. The file does not exist.")
    assert session.scene.board.origin is Origin.PACK
    win(session)
    word_file("otter")
    session.next_round()
    assert (stored_answer(session), session.scene.notices) == ("otter", ())


def test_an_own_list_is_filtered_by_its_own_categories(player, word_file):
    path = word_file("word,category", "otter,Ríos", "lion,Plains")
    assert (
        stored_answer(Session(player, Activity(WordFile("en", path, category="rios")))) == "otter"
    )
    with pytest.raises(HangmanError, match="Plains, Ríos"):
        Session(player, Activity(WordFile("en", path, category="sea")))


def test_hints_are_saved_with_the_round(player, otter):
    session = Session(player, with_rules(otter, lives=2))
    assert session.hint(Hint.CLUE) == session.hint(Hint.CLUE) == Clued("Swims on its back")
    assert session.hint(Hint.COACH).advice.fitting > 1000
    session.hint(Hint.COACH)
    assert session.hint(Hint.REVEAL) == Guessed("T", (2, 3), was_bought=True)
    board = Session(player, session.activity).scene.board
    assert board.hints_used == (Hint.CLUE, Hint.COACH, Hint.REVEAL)
    assert (board.view.lives_left, board.hints_offered) == (1, (Hint.COACH,))
    with pytest.raises(InvalidGuess, match="your last"):
        session.hint(Hint.REVEAL)


def test_the_look_back_waits_for_the_end_and_follows_every_move(player, otter):
    session = Session(player, otter)
    session.guess("e")
    with pytest.raises(HangmanError):
        session.look_back()
    session.hint(Hint.REVEAL)
    win(session, misses=1)
    steps = session.look_back()
    assert [(step.guess, step.hit) for step in steps] == [
        ("E", True),
        ("T", True),
        ("Z", False),
        ("OTTER", True),
    ]
    assert [step.was_bought for step in steps] == [False, True, False, False]


def rows_stored(player):
    def count(db):
        tables = schema.player_tables(db)
        return sum(db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables)

    return player.db.read(count)


@pytest.mark.parametrize("mode", ["normal", "daily", "learn", "review", "duel", "evil"])
def test_looking_stores_nothing_and_every_window_sees_the_same_word(player, mode):
    first, second = (Session(player, Activity(mode=mode)) for _ in range(2))
    first.refresh()
    assert first.scene.board == second.scene.board
    assert rows_stored(player) == 0


def test_players_and_databases_draw_different_words(player):
    def first_words():
        return [
            stored_answer(Session(Player(player.services, str(n)), Activity())) for n in range(9)
        ]

    words = first_words()
    player.db.write(lambda db: db.execute("UPDATE dice SET secret = 'another'"))
    assert len(set(words)) > 5
    assert words != first_words()


def test_new_gives_another_word_even_if_the_last_was_never_played(player):
    words = {stored_answer(Session(player, Activity(), launching=True, new=True)) for _ in range(9)}
    assert len(words) > 5


def test_trying_out_settings_uses_up_no_word(player, word_file):
    activity = Activity(WordFile("en", word_file(*ANIMALS)))
    for lives in range(1, 13):
        Session(player, with_rules(activity, lives=lives))
    assert sorted(words_dealt(Session(player, activity), 5)) == sorted(ANIMALS)


def test_changed_rules_wait_for_the_next_word(player, otter):
    activity = with_words(otter, lang="es")
    Session(player, activity).guess("z")
    session = Session(player, with_rules(activity, lives=9, accents="strict"), rules_wait=True)
    view = session.scene.board.view
    assert (view.lives_left, view.alphabet.accents) == (5, "loose")
    win(session)
    session.next_round()
    view = session.scene.board.view
    assert (view.lives_left, view.alphabet.accents) == (9, "strict")


def test_a_result_stays_until_the_player_goes_on_or_has_long_left(player, otter, clock):
    lose(Session(player, otter))
    assert Session(player, otter).scene.board.view.answer == "OTTER"
    assert not Session(player, otter, launching=True).scene.board.is_over
    Session(player, otter).next_round()
    win(Session(player, otter))
    clock.now += RESULT_SECONDS
    assert Session(player, otter).scene.board.view.pattern == "_____"


def test_going_on_never_leaves_an_unfinished_round(player, otter):
    session = Session(player, otter)
    session.guess("z")
    session.next_round()
    assert session.scene.board.view.lives_left == 5


def test_skipping_shows_the_answer_also_after_a_reload_and_does_not_count(player, word_file):
    activity = Activity(WordFile("en", word_file("otter", "lion")))
    session = Session(player, activity)
    skipped = stored_answer(session)
    session.skip()
    board = Session(player, activity).scene.board
    assert (board.was_skipped, board.is_over, board.view.answer) == (True, True, skipped.upper())
    session.next_round()
    assert (stored_answer(session) != skipped, statistics(player).played) == (True, 0)


def test_a_word_that_another_window_has_left_behind_takes_no_guess(player, word_file):
    activity = Activity(WordFile("en", word_file(*ANIMALS)))
    idle, busy = Session(player, activity), Session(player, activity)
    words_dealt(busy, 1)
    busy.guess("z")
    with pytest.raises(InvalidGuess, match="gone"):
        idle.guess("x")
    assert idle.scene.board.view.misses == ("Z",)


@pytest.mark.parametrize("first_moves", ["", "t"], ids=["not stored yet", "stored"])
def test_a_move_that_lands_between_anothers_read_and_write_is_kept(
    player, otter, clock, first_moves
):
    def interrupting_clock():
        """A session reads the clock after it has read the round, and before it writes."""
        if interruptions:
            Session(player, otter).guess(interruptions.pop())
        return clock()

    interruptions = []
    session = Session(Player(player.services._replace(clock=interrupting_clock)), otter)
    for letter in first_moves:
        session.guess(letter)
    interruptions.append("z")
    session.guess("x")
    [stored] = player.db.read(rounds.of_player, player.id)
    assert stored.moves == (*first_moves.upper(), "Z", "X")


def test_a_resent_guess_says_what_it_did_the_first_time(player, otter):
    session = Session(player, otter)
    outcomes = [session.guess(text) for text in ("z", "t", "other", "otter")]
    again = Session(player, otter)
    assert [again.guess(text, resent=True) for text in ("z", "t", "other", "otter")] == outcomes
    assert again.scene.board.view.lives_left == 4
    with pytest.raises(InvalidGuess):
        again.guess("x", resent=True)


def test_a_wrong_phrase_keeps_its_spaces(player, word_file):
    session = Session(player, Activity(WordFile("es", word_file("más vale maña\tSaying"))))
    assert session.guess("masvalemana").guess == "MAS VALE MANA"


@pytest.mark.parametrize(
    ("accents", "typed", "outcome"),
    [
        ("loose", "la lampara", Guessed("LA LÁMPARA", tuple(range(1, 10)), missed_accents=True)),
        ("loose", "la lámpara", Guessed("LA LÁMPARA", tuple(range(1, 10)))),
        ("strict", "la lampara", Guessed("LA LAMPARA", (), missed_accents=True)),
        ("strict", "la campana", Guessed("LA CAMPANA", ())),
    ],
)
def test_a_slip_in_the_accents_is_pointed_out(player, word_file, accents, typed, outcome):
    session = Session(
        player, Activity(WordFile("es", word_file("la lámpara\tlight")), Rules(accents=accents))
    )
    assert session.guess(typed) == outcome


def test_a_language_without_words_says_so_and_plays_an_own_list_with_no_coach(player, word_file):
    for mode in ("normal", "daily", "learn", "evil"):
        with pytest.raises(HangmanError, match="no built-in words in Russian"):
            Session(player, Activity(Packs("ru"), mode=mode))
    session = Session(player, Activity(WordFile("ru", word_file("собака\tdog"))))
    assert session.scene.board.hints_allowed == (Hint.CLUE, Hint.REVEAL)
    session.guess("собака")
    assert (session.scene.board.is_over, session.scene.can_look_back) == (True, False)


@pytest.mark.parametrize(
    ("source", "shows"),
    [
        (Packs(), False),
        (Packs(level="easy"), True),
        (Packs(level="hard"), False),
        (Starter("es", category="colors"), True),
    ],
)
def test_easy_and_starter_words_show_their_clue_and_it_is_no_hint(player, source, shows):
    session = Session(player, Activity(source))
    board = session.scene.board
    assert bool(board.clue or board.picture) is shows
    session.hint(Hint.CLUE)
    assert session.scene.board.hints_used == (() if shows else (Hint.CLUE,))


@pytest.mark.parametrize("kind", [Packs, Starter])
def test_pictures_only_deals_a_picture_and_no_text_to_read(player, kind):
    session = Session(player, Activity(kind("es", pictures_only=True)))
    for _ in range(10):
        assert (session.scene.board.clue, bool(session.scene.board.picture)) == (None, True)
        words_dealt(session, 1)


def test_the_default_mix_leaves_out_specialist_categories(player):
    session, met = Session(player, Activity()), set()
    for _ in range(150):
        met.add(session.scene.board.category)
        words_dealt(session, 1)
    assert (len(met) > 20, met & SPECIALIST_PACKS) == (True, set())
    assert (
        Session(player, Activity(Packs(category="programming"))).scene.board.category
        == "programming"
    )


def test_the_word_reaches_the_front_end_early_only_when_asked_for(player, otter):
    with pytest.raises(InvalidGuess, match="not available"):
        Session(player, otter).hint(Hint.HEAR)
    assert (
        Hint.HEAR
        not in Session(player, Activity(rules=Rules(hear_word=True))).scene.board.hints_allowed
    )
    session = Session(player, with_rules(otter, hear_word=True))
    assert session.scene.board.word_to_speak is None
    assert session.hint(Hint.HEAR) == Heard("otter")
    assert session.scene.board.hints_used == (Hint.HEAR,)


def test_a_clue_hides_its_answer_until_the_end(player, word_file):
    words = word_file("word\tclue", "ladder\tShe climbed the ladder.")
    session = Session(player, Activity(WordFile("en", words)))
    assert session.hint(Hint.CLUE) == Clued("She climbed the ____.")
    assert "ladder" not in repr(session.scene).lower()
    win(session)
    assert session.scene.board.clue == "She climbed the ladder."


def test_a_window_left_open_cannot_write_on_another_round_that_has_its_id(player, otter):
    left_open = Session(player, otter)
    left_open.guess("o")
    own_data.erase(player)
    player.db.write(lambda db: db.execute("DELETE FROM sqlite_sequence"))  # as in another file
    other_words = Activity(Packs("es"), Rules())
    Session(player, other_words).guess("e")
    with pytest.raises(InvalidGuess, match="gone"):
        left_open.guess("t")
    [stored] = player.db.read(rounds.of_player, player.id)
    assert stored.moves == ("E",)
