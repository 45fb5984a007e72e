"""The menu's choices outlast the game, and give way to flags."""

import pytest

from hangman.cli import games
from hangman.cli.parser import parse
from hangman.cli.shell import interface_language
from hangman.engine.errors import HangmanError
from hangman.text.translator import Translator
from hangman.ui.fullscreen.state import AppState
from tests.support import stored_answer


@pytest.fixture
def start(player):
    def started(*arguments, **choices):
        tr = Translator(interface_language(arguments))
        state = AppState(player, games.defaults_from(parse(arguments, tr), tr))
        for name, value in choices.items():
            state.choose(name, value)
        return state

    return started


def shown(state, name):
    return state.settings.shown(name, state.activity)


def test_every_choice_is_remembered(start):
    choices = {"mode": "evil", "source": "starter", "lang": "fr", "category": "food", "lives": 9}
    choices |= {"accents": "strict", "ui_lang": "es", "theme": "snowman", "lower_case": True}
    start(**choices)
    state = start()
    assert {name: shown(state, name) for name in choices} == choices
    assert (state.session.scene.mode, state.session.scene.board.view.lives) == ("evil", 9)


def test_a_flag_wins_even_when_it_names_the_default_and_the_menu_can_still_change_it(start):
    start(lives=9, lang="es", ui_lang="es")
    state = start("--lives", "6", "--lang", "en")
    assert (shown(state, "lives"), shown(state, "lang"), state.tr.lang) == (6, "en", "en")
    state.choose("lives", 4)
    state.choose("theme", "snowman")
    assert (shown(state, "lives"), shown(state, "lang")) == (4, "en")
    assert (shown(start(), "lives"), shown(start(), "lang")) == (4, "es")


def test_a_remembered_mode_or_category_does_not_cancel_a_list(start, word_file):
    start(category="animals", mode="daily")
    session = start("--words", word_file("otter\tSwims")).session
    assert (stored_answer(session), session.scene.notices) == ("otter", ())
    assert start().session.scene.mode == "daily"


def test_a_seed_gives_the_same_words_whatever_is_remembered(start):
    first = start("--seed", "3").session.activity
    start(lang="es", level="hard", mode="evil")
    assert start("--seed", "3").session.activity == first


def test_a_language_that_needed_a_list_does_not_stop_the_next_launch(start, word_file):
    start("--words", word_file("kot"), lang="pl")
    assert start().session.scene.board.view.lang == "en"


def test_a_refused_choice_is_not_remembered(start):
    state = start(lang="es")
    with pytest.raises(HangmanError, match="Lives must be"):
        state.choose("lives", 0)
    assert (shown(state, "lives"), shown(start(), "lives")) == (6, 6)


def test_a_topic_with_too_few_pictures_gives_way_to_all(start):
    state = start(source="starter", category="greetings")
    state.choose("pictures_only", True)
    assert (shown(state, "pictures_only"), shown(state, "category")) == (True, None)


@pytest.mark.parametrize(
    ("name", "value", "flag"),
    [("lives", 3, "--lives=3"), ("accents", "strict", "--accents=strict")],
)
def test_a_begun_word_outlasts_a_changed_rule_but_not_a_flag(start, name, value, flag):
    state = start("--lang", "es", "--lives", "6")
    state.session.guess("a")
    begun = state.session.scene.board
    state.choose(name, value)
    assert state.session.scene.board == begun
    assert start("--lang", "es").session.scene.board == begun
    assert start("--lang", "es", flag).session.scene.board.trail == ()


def test_a_setting_does_not_bring_back_the_result_that_was_quit_on(start):
    start().session.skip()
    assert start(lives=3).session.scene.is_playing
