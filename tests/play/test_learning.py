from itertools import pairwise

import pytest

from hangman.learning import own_cards
from hangman.lists import own_lists
from hangman.play import card_box
from hangman.play.activity import Activity, Hint
from hangman.play.scene import Stage
from hangman.play.session import Session
from hangman.store import cards
from hangman.text import progress
from hangman.text.translator import Translator
from hangman.values import Language, SavedWords, Starter, WordFile
from hangman.words.entry import Entry
from tests.support import (
    lose,
    right_answer,
    set_ration,
    stored_answer,
    win,
    with_words,
    write_rightly,
)

HOUR = 3600
DAY = 24 * HOUR
WORDS = [f"{first}{second}tel" for first in "cdlmn" for second in "aeiour"]
ANIMALS = Activity(Starter("es", category="animals"), mode="learn")


@pytest.fixture
def learn(word_file):
    rows = [f"{word}\tClue {n}" for n, word in enumerate(WORDS)]
    return Activity(WordFile("en", word_file("word\tclue", *rows)), mode="learn")


def study(player, activity, write=write_rightly):
    """One sitting. Returns the words that were to be written, in the order they came."""
    session, came = Session(player, activity, launching=True), []
    while board := session.scene.board:
        if board.stage is Stage.LETTERS:
            win(session)
        elif board.stage is Stage.WRITING:
            came.append(stored_answer(session))
            write(session)
        session.next_round()
    return came


def learned(player, activity):
    return Session(player, activity).scene.progress.learned


def misspell(session):
    """All the right letters, with the last two swapped."""
    answer = right_answer(session)
    session.write(answer[:-2] + answer[:-3:-1])
    win(session)


def guess_by_frequency(session):
    session.dont_know()
    for letter in "etlaoinrdcumshwfgypbvkjxqz":
        if not session.scene.board.is_over:
            session.guess(letter)


def test_a_new_word_is_shown_then_played_and_then_written(player, learn):
    set_ration(player, 2)
    session, steps = Session(player, learn), []
    while board := session.scene.board:
        steps.append((stored_answer(session), board.stage))
        assert Hint.COACH not in board.hints_allowed
        {"card": bool, "letters": lose, "writing": write_rightly}[board.stage](session)
        assert not session.scene.can_look_back
        session.next_round()
        session = Session(player, learn)
    assert steps == [(w, stage) for stage in ("card", "letters", "writing") for w in WORDS[:2]]


def test_a_word_that_the_learner_knows_goes_straight_to_writing(player, learn):
    session = Session(player, learn)
    session.write_at_once()
    assert (session.scene.board.stage, session.scene.board.word_to_speak) == (Stage.WRITING, None)
    write_rightly(session)
    assert session.scene.progress.new_today == 9


def test_ten_new_words_come_each_day_after_those_that_are_due(player, learn, clock):
    assert study(player, learn) == WORDS[:10]
    scene = Session(player, learn).scene
    assert "all for today" in progress.prompt(Translator("en"), scene)
    set_ration(player, 15)
    assert study(player, learn) == WORDS[10:15]
    set_ration(player, 10)
    clock.now += scene.changes_in
    came = study(player, learn)
    assert (sorted(came[:15]), came[15:]) == (sorted(WORDS[:15]), WORDS[15:25])


def test_a_word_is_learned_only_once_it_is_written_rightly_on_a_later_day(player, learn, clock):
    set_ration(player, 1)
    study(player, learn, lose)
    clock.now += HOUR
    assert (study(player, Activity(mode="review")), learned(player, learn)) == (WORDS[:1], 0)
    clock.now += DAY
    assert (study(player, Activity(mode="review")), learned(player, learn)) == (WORDS[:1], 1)


def test_the_day_turns_at_four_and_a_word_is_due_all_through_its_day(player, learn, clock):
    set_ration(player, 1)
    clock.now += 10 * HOUR
    study(player, learn)
    clock.now += 5.9 * HOUR
    assert study(player, learn) == []
    clock.now += 0.2 * HOUR
    assert study(player, learn) == WORDS[:2]


def test_hangman_outside_learn_does_not_move_a_card(player, word_file, clock):
    source = WordFile("en", word_file("otter\tIt swims"))
    study(player, Activity(source, mode="learn"))
    clock.now += DAY
    before = card_box.words(player)
    win(Session(player, Activity(source)))
    assert card_box.words(player) == before


def test_a_month_of_knowing_the_words_learns_them_all(player, learn, clock):
    came_on = []
    for day in range(30):
        came_on += [day] * (WORDS[0] in study(player, learn))
        clock.now += DAY
    gaps = [later - earlier for earlier, later in pairwise(came_on)]
    assert (learned(player, learn), gaps == sorted(gaps), gaps[-1] > 5) == (30, True, True)


@pytest.mark.parametrize("write", [guess_by_frequency, misspell])
def test_a_month_of_guessing_or_misspelling_learns_none(player, word_file, clock, write):
    rows = [f"{word}\tClue {n}" for n, word in enumerate(WORDS[:3])]
    learn = Activity(WordFile("en", word_file("word\tclue", *rows)), mode="learn")
    for _ in range(30):
        assert (sorted(study(player, learn, write)), learned(player, learn)) == (WORDS[:3], 0)
        clock.now += DAY


def test_a_word_is_pointed_out_once_it_has_lapsed_eight_times(player, word_file, clock):
    learn, pointed_out = Activity(WordFile("en", word_file("otter\tIt swims")), mode="learn"), []
    for _ in range(9):
        study(player, learn, misspell)
        pointed_out.append(card_box.words(player)[0].keeps_lapsing)
        clock.now += DAY
    assert pointed_out == [False] * 8 + [True]


def test_a_typo_corrects_the_grade_in_learn_only(player, learn, clock):
    set_ration(player, 1)
    study(player, learn)
    clock.now += DAY
    session = Session(player, learn)
    misspell(session)
    assert (session.scene.can_excuse_typo, session.scene.progress.learned) == (True, 0)
    session.excuse_typo()
    assert (session.scene.can_excuse_typo, session.scene.progress.learned) == (False, 1)
    assert not session.scene.board.is_known

    playing = Session(player, Activity(learn.source, learn.rules._replace(ask="write")))
    misspell(playing)
    assert not playing.scene.can_excuse_typo


def test_a_word_that_kept_lapsing_is_no_longer_pointed_out_once_it_is_learned(player, learn, clock):
    set_ration(player, 1)
    study(player, learn)
    [card] = player.db.read(cards.of_player, player.id)
    player.db.write(cards.put, card._replace(lapses=8))
    assert card_box.words(player)[0].keeps_lapsing
    clock.now += DAY
    study(player, learn)
    first, second = (card_box.words(player, slice(n, n + 1)) for n in (0, 1))
    assert [(word.entry.text, word.keeps_lapsing) for word in first + second] == [
        (WORDS[0], False),
        (WORDS[1], False),
    ]


def test_cards_follow_a_file(player, word_file, clock):
    def learn(*rows):
        return Activity(WordFile("en", word_file(*rows)), mode="learn")

    study(player, learn("recieve\tTo get", "otter\tIt swims"))
    clock.now += DAY
    assert study(player, learn("receive\tTo get", "otter\tIt swims")) == ["otter", "receive"]


def test_the_words_of_a_deleted_list_do_not_come_back(player, clock):
    list_id = own_lists.save(player, "Week 1", "en", [Entry("otter", "It swims")])
    study(player, Activity(SavedWords("en", list_id), mode="learn"))
    clock.now += DAY
    assert card_box.count_due(player) == {"en": 1}
    own_lists.delete(player, list_id)
    assert (card_box.count_due(player), card_box.words(player)) == ({}, [])


def test_a_dropped_word_stays_away_until_it_is_taken_back(player, learn, clock):
    set_ration(player, 1)
    study(player, learn)
    [word] = card_box.words(player)
    own_cards.set_dropped(player, "en", word.entry, is_dropped=True)
    clock.now += DAY
    assert study(player, learn) == [WORDS[1]]
    own_cards.set_dropped(player, "en", word.entry, is_dropped=False)
    assert study(player, learn) == [WORDS[0]]


def test_two_senses_of_one_spelling_are_two_cards(player):
    set_ration(player, 30)
    came = study(player, with_words(ANIMALS, category="colors"))
    came += study(player, with_words(ANIMALS, category="nature"))
    roses = [word.entry for word in card_box.words(player) if word.entry.text == "rosa"]
    assert (came.count("rosa"), {entry.with_article for entry in roses}) == (2, {"rosa", "la rosa"})


def test_a_due_word_has_the_clue_and_the_picture_that_its_list_gives_now(player, clock):
    set_ration(player, 1)
    study(player, ANIMALS, lose)
    clock.now += HOUR
    in_review = Session(player, Activity(Language("es"), mode="review")).scene.board
    assert (in_review.picture, in_review.article) == ("🐕", None)
    assert Session(player, with_words(ANIMALS, clue_lang="de")).scene.board.clue == "der Hund"


def test_words_that_are_due_in_another_language_come_in_learn_but_not_in_review(
    player, learn, clock
):
    set_ration(player, 1)
    study(player, Activity(Starter("es"), mode="learn"), lose)
    clock.now += HOUR
    assert study(player, Activity(mode="review")) == []
    assert study(player, learn) == ["hola", WORDS[0]]
