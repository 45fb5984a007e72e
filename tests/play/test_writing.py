"""Rounds that ask for a written answer, and the sittings that they make."""

import json

import pytest

from hangman import InvalidGuess
from hangman.lists import own_lists
from hangman.play import card_box
from hangman.play.activity import Activity, Hint
from hangman.play.modes.sitting import SCORES_SHOWN, week_of
from hangman.play.scene import Stage
from hangman.play.session import Session
from hangman.players.own_data import export_history
from hangman.text import progress, writing
from hangman.text.translator import Translator
from hangman.values import Cue, Packs, Rules, SavedWords, Starter, WordFile
from hangman.words.entry import Entry
from tests.support import lose, right_answer, stored_answer, win, write_rightly

ENGLISH = Translator("en")


@pytest.fixture
def asked(player, word_file):
    def opened(*rows, ask="write", **rules):
        source = WordFile("en", word_file("word\tclue", *rows))
        return Session(player, Activity(source, Rules(ask=ask, **rules)))

    return opened


def marks(player):
    return [(r["mark"], r.get("attempt")) for r in json.loads(export_history(player))["rounds"]]


def test_a_right_answer_is_known_and_kept_as_it_was_typed(asked, player):
    session = asked("friend\tA pal")
    assert (session.scene.board.stage, session.scene.board.word_to_speak) == (Stage.WRITING, None)
    session.write("Friend!")
    assert (session.scene.board.is_known, marks(player)) == (True, [("known", "Friend!")])


def test_a_wrong_answer_costs_a_life_and_hangman_is_the_help(asked, player):
    session = asked("friend\tA pal")
    session.write("freind")
    board = asked("friend\tA pal").scene.board
    assert (board.stage, board.view.lives_left) == (Stage.LETTERS, 5)
    assert Hint.COACH not in board.hints_allowed
    with pytest.raises(InvalidGuess):
        session.write("friend")
    for letter in "freind":
        session.guess(letter)
    assert (session.scene.can_look_back, marks(player)) == (False, [("helped", "freind")])


def test_not_knowing_is_free_and_is_not_known(asked, player):
    session = asked("friend\tA pal")
    session.dont_know()
    assert session.scene.board.view.lives_left == 6
    win(session)
    assert marks(player) == [("helped", None)]


def test_a_wrong_answer_on_the_only_life_loses(asked, player):
    asked("friend\tA pal", lives=1).write("freind")
    assert marks(player) == [("lost", "freind")]


@pytest.mark.parametrize(("misses", "mark"), [(0, "solved"), (1, "solved"), (2, "helped")])
def test_hangman_alone_is_never_known(asked, player, misses, mark):
    win(asked("otter\tIt swims", ask="letters"), misses)
    assert marks(player) == [(mark, None)]


@pytest.mark.parametrize("typed", ["", " ?! ", "a" * 1001])
def test_what_is_no_answer_costs_nothing(asked, typed):
    session = asked("friend\tA pal")
    with pytest.raises(InvalidGuess):
        session.write(typed)
    write_rightly(session)
    assert session.scene.board.is_known


def test_another_word_with_the_same_clue_is_free(asked):
    session = asked("big\tNot small", "large\tnot small")
    with pytest.raises(InvalidGuess, match="fits the clue too"):
        session.write({"big": "large", "large": "big"}[stored_answer(session)])
    write_rightly(session)
    assert session.scene.board.is_known


def test_a_beginners_noun_needs_its_article_except_in_english(player):
    def is_known(lang, written):
        activity = Activity(Starter(lang, "de", category="animals"), Rules(ask="write"))
        session = Session(player, activity, new=True)
        session.write(written(right_answer(session), stored_answer(session)))
        return session.scene.board.is_known

    assert is_known("es", lambda whole, noun: whole)
    assert not is_known("es", lambda whole, noun: noun)
    assert not is_known("es", lambda whole, noun: ("la " if whole[0] == "e" else "el ") + noun)
    assert is_known("en", lambda whole, noun: noun)
    assert is_known("en", lambda whole, noun: f"the {noun}")


@pytest.fixture
def hand(player, word_file):
    source = WordFile("es", word_file("word\tclue", "la mano\thand"))
    return lambda ask="write": Session(player, Activity(source, Rules(ask=ask)))


@pytest.mark.parametrize("first", ["el mano", "mano"])
@pytest.mark.parametrize(
    ("chosen", "mark"), [("la", "helped"), ("La mano", "helped"), ("las", "lost")]
)
def test_a_wrong_article_alone_is_followed_by_choosing_it(hand, player, first, chosen, mark):
    assert "with its article" in progress.prompt(ENGLISH, hand().scene)
    hand().write(first)
    session = hand()
    assert progress.prompt(ENGLISH, session.scene).endswith("article: el, la, los, las")
    for no_choice in (first, "pie"):
        with pytest.raises(InvalidGuess, match="choose its article"):
            session.write(no_choice)
    session.write(chosen)
    assert marks(player) == [(mark, first)]


def test_a_wrong_noun_is_followed_by_hangman(hand):
    hand().write("el manos")
    assert hand().scene.board.stage is Stage.LETTERS


def test_a_test_has_no_choice_of_article(hand, player):
    hand("test").write("el mano")
    assert marks(player) == [("lost", "el mano")]


@pytest.mark.parametrize(("accents", "mark"), [("auto", "lost"), ("loose", "known")])
def test_accents_count_in_writing_unless_they_were_turned_off(player, word_file, accents, mark):
    source = WordFile("es", word_file("word\tclue", "papá\tdad"))
    session = Session(player, Activity(source, Rules(ask="write", accents=accents, lives=1)))
    session.write("papa")
    note = writing.accent_note(ENGLISH, session.scene.board)
    assert (marks(player), bool(note)) == ([(mark, "papa")], mark == "known")


def test_a_whole_word_may_be_guessed_with_the_article_that_stands_beside_it(player):
    session = Session(player, Activity(Starter("es", "en", "animals"), Rules()))
    article, noun = session.scene.board.article, stored_answer(session)
    session.guess(f"{article} {noun[:-1]}x")
    session.guess(f"{article} {noun}")
    assert (session.scene.board.is_over, session.scene.board.view.lives_left) == (True, 5)


def test_a_sitting_follows_a_correction_of_its_list(asked):
    asked("freind\tA pal", ask="test").write("friend")
    session = asked("friend\tA pal", "said\tSpoke", ask="test")
    for _ in range(2):
        write_rightly(session)
    sitting = session.scene.progress
    assert (sitting.is_complete, sitting.good, sitting.to_study) == (True, 2, ())


def test_a_test_that_was_only_opened_does_not_ask_a_word_that_has_left_its_list(asked):
    asked("freind", ask="test").start_over()
    assert asked("friend", ask="test").scene.board.word_to_speak == "friend"


def test_a_summary_shows_a_right_answer_that_was_not_exact(asked):
    session = asked("a lot / lots\tMuch", ask="test")
    session.write("lots")
    lines = writing.summary_lines(ENGLISH, session.scene.progress.results, "en", "loose")
    assert lines == ["✓ a lot / lots · Known · You wrote: lots"]


@pytest.mark.parametrize("cue", Cue)
def test_a_word_with_no_clue_is_dictated_and_that_is_no_hint(asked, cue):
    session = asked("because")
    assert session.scene.board.word_to_speak == "because"
    session.write("because", cue)
    assert session.scene.board.writing.result[1:] == ("known", "because", cue)


@pytest.mark.parametrize("cue", [Cue.HEARD, Cue.COVERED, None])
def test_a_word_with_a_clue_was_heard_only_if_a_sound_came_and_that_is_no_hint(asked, cue):
    session = asked("otter\tIt swims", hear_word=True)
    assert session.scene.board.word_to_speak is None
    session.hint(Hint.HEAR)
    assert asked("otter\tIt swims", hear_word=True).scene.board.word_to_speak == "otter"
    session.write("otter", cue)
    board = session.scene.board
    assert (board.is_known, board.hints_used) == (True, ())
    assert board.writing.result.cue == (cue if cue is Cue.HEARD else None)


def test_hearing_a_word_after_writing_it_does_not_make_it_dictated(asked):
    session = asked("otter\tIt swims", hear_word=True)
    session.write("oter", Cue.HEARD)
    session.hint(Hint.HEAR)
    win(session)
    assert session.scene.board.writing.result.cue is None


def test_a_test_gives_no_help_and_no_mark_until_its_end(asked, player):
    rows = ("otter\tIt swims", "lion\tIt roars", "mole\tIt digs")
    session = asked(*rows, ask="test")
    with pytest.raises(InvalidGuess):
        session.hint(Hint.REVEAL)
    assert session.write("wrong").is_right is None
    again = asked(*rows, ask="test").scene
    assert (again.board.stage, again.progress.played, again.progress.results) == ("writing", 1, ())
    assert card_box.count_due(player) == {}
    write_rightly(session)
    session.dont_know()
    assert session.scene.board is None
    assert [word.mark for word in session.scene.progress.results] == ["lost", "known", "lost"]


def test_a_sitting_has_each_word_once_and_then_offers_the_missed_ones(asked):
    session, came = asked("otter", "lion", "mole"), []
    for answer in (write_rightly, lose, write_rightly):
        came.append(answer(session))
        session.next_round()
    assert (sorted(came), session.scene.board) == (["lion", "mole", "otter"], None)
    session.practise()
    for answer in (lose, write_rightly):
        assert answer(session) == came[1]
        session.next_round()
    assert session.scene.board is None
    first_tries = asked("otter", "lion", "mole").scene.progress
    assert (first_tries.good, first_tries.is_practised) == (2, True)
    session.start_over()
    assert (session.scene.progress.played, session.scene.progress.total) == (0, 3)


def test_a_sitting_of_built_in_words_has_ten(player):
    session, came = Session(player, Activity(Packs("de"), Rules(ask="test"))), set()
    while session.scene.board:
        came.add(write_rightly(session))
    assert (len(came), session.scene.progress.good) == (10, 10)


def accept(session, written):
    session.write(written)
    assert not session.scene.can_accept_answer
    lose(session)
    assert session.scene.can_accept_answer
    session.accept_answer()


def test_my_answer_was_right_mends_the_mark_the_card_and_the_saved_list(player):
    list_id = own_lists.save(player, "Sizes", "en", [Entry("big", "not small")])
    session = Session(player, Activity(SavedWords("en", list_id), Rules(ask="write")))
    accept(session, "large")
    assert (session.scene.board.is_known, session.scene.can_accept_answer) == (True, False)
    assert (marks(player), card_box.count_due(player)) == ([("known", "large")], {})
    [entry] = own_lists.entries(player, own_lists.require(player, list_id))
    assert entry.accepted == ("large",)


def test_an_answer_to_a_files_word_stays_accepted(asked):
    session = asked("big\tnot small")
    accept(session, "large")
    session.start_over()
    assert session.write("large").is_right


@pytest.mark.parametrize(("word", "in_full"), [("London", "London"), ("town", None)])
def test_a_capital_is_shown_to_whoever_did_not_know_the_word(asked, word, in_full):
    session = asked(word)
    session.dont_know()
    assert session.scene.board.written is None
    session.guess(word)
    assert session.scene.board.written == in_full


def test_a_dictated_word_accepts_no_misspelling(asked):
    session = asked("friend")
    session.write("frend")
    lose(session)
    assert not session.scene.can_accept_answer
    with pytest.raises(InvalidGuess):
        session.accept_answer()


def test_a_right_answer_cannot_be_accepted(asked):
    session = asked("big\tnot small")
    session.write("big")
    with pytest.raises(InvalidGuess):
        session.accept_answer()


@pytest.mark.parametrize(
    ("entry", "clue", "sentence"),
    [
        (Entry("two"), "A bike has ____ wheels.", "A bike has two wheels."),
        (Entry("May", "We go in May"), "We go in ____", "We go in May"),
        (Entry("sun", sentence="The sun is hot."), "The ____ is hot.", "The sun is hot."),
        (Entry("go", sentence="He goes home."), None, "He goes home."),
        (Entry("sun", "sol", sentence="The sun is hot."), "sol — The ____ is hot.", None),
    ],
)
def test_a_sentence_shows_with_its_gap_and_is_whole_only_to_be_dictated(
    player, entry, clue, sentence
):
    board = sitting_of(player, saved(player, entry), "test").scene.board
    assert (board.clue, board.writing.sentence) == (clue, sentence)
    assert board.word_to_speak == (sentence and entry.text)


def test_hangman_takes_a_sentence_as_its_clue_and_speaks_nothing(player):
    for entry in (Entry("May", "We go in May"), Entry("May", sentence="We go in May")):
        session = sitting_of(player, saved(player, entry), "letters")
        assert session.hint(Hint.CLUE).clue == "We go in ____"
        assert session.scene.board.word_to_speak is None


def saved(player, *entries):
    return SavedWords(id=own_lists.save(player, "Week", "en", entries), lang="en")


def sitting_of(player, source, ask, **options):
    return Session(player, Activity(source, Rules(ask=ask)), **options)


def write_all(session, wrong=()):
    while board := session.scene.board:
        session.write("zzz" if board.word_to_speak in wrong else board.word_to_speak)
        session.leave_result()


def replace_words(player, source, *texts):
    stored = own_lists.require(player, source.id)
    changed = stored._replace(size=len(texts), revision=stored.revision + 1)
    player.db.write(own_lists.put, changed, own_lists.pack(map(Entry, texts)))


def scores(player, source):
    return [(score.ask, score.known, score.total) for score in week_of(player, source).scores]


def test_a_list_keeps_its_scores_and_missed_words_but_tells_nothing_of_an_open_test(player, clock):
    source = saved(player, Entry("cat"), Entry("dog"))
    test = sitting_of(player, source, "test")
    test.write(test.scene.board.word_to_speak)
    assert week_of(player, source) is None
    missed = test.scene.board.word_to_speak
    write_all(test, wrong=[missed])
    clock.now += 2 * 24 * 3600
    assert week_of(player, source).missed == (Entry(missed),)
    test.start_over()  # and its practice stays open though the next test is begun
    test.write("zzz")
    test.practise()
    assert (test.scene.board.word_to_speak, test.scene.progress.total) == (missed, 1)
    write_all(test)
    assert week_of(player, source).missed == ()
    write_all(sitting_of(player, source, "write"))
    assert scores(player, source) == [("test", 1, 2), ("write", 2, 2)]
    for _ in range(SCORES_SHOWN):
        write_all(sitting_of(player, source, "write", new=True))
    assert scores(player, source) == [("write", 2, 2)] * SCORES_SHOWN


@pytest.mark.parametrize("ask", ["write", "test"])
def test_a_word_takes_the_same_work_early_and_late_in_a_sitting_and_its_practice(player, ask):
    def steps_for_each_word(wrong=()):
        """Those of SQLite's machine, in tens."""
        counts, steps = [], []
        player.db.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 10))
        while board := session.scene.board:
            session.write("zzz" if wrong else board.word_to_speak)
            if wrong and ask == "write":
                session.guess(board.word_to_speak)
            session.leave_result()
            counts.append(len(steps) - sum(counts))
        return counts

    words = [first + second for first in "bcdfgh" for second in "aeiou"]
    session = sitting_of(player, saved(player, *map(Entry, words)), ask)
    first_tries = steps_for_each_word(wrong=words)
    session.practise()
    for counts in (first_tries, steps_for_each_word()):
        assert (len(counts), 0 < counts[-2] <= 1.2 * counts[2]) == (len(words), True)


def test_a_typo_that_is_corrected_during_a_test_leaves_no_mark(player):
    source = saved(player, Entry("cat"), Entry("dog"))
    test = sitting_of(player, source, "test")
    typo = test.scene.board.word_to_speak
    test.write("hen")
    replace_words(player, source, "hen", *{"cat", "dog"} - {typo})
    write_all(sitting_of(player, source, "test"))
    assert scores(player, source) == [("test", 2, 2)]
    assert [mark for mark, _ in marks(player)] == ["known", "known"]


@pytest.mark.parametrize(
    ("ask", "words", "seconds"),
    [("test", "cat hen fox", 60), ("write", "owl hen fox", 60), ("write", "cat hen fox", 86400)],
)
def test_next_weeks_words_get_a_score_of_their_own(player, clock, ask, words, seconds):
    source = saved(player, Entry("cat"), Entry("dog"))
    write_all(sitting_of(player, source, ask))
    replace_words(player, source, *words.split())
    clock.now += seconds
    write_all(sitting_of(player, source, ask))
    assert scores(player, source) == [(ask, 2, 2), (ask, 3, 3)]
