"""Each activity keeps its own words, whatever else the visitor does."""

import re

import pytest

from hangman.lists import own_lists
from hangman.play.modes.friends import make_code
from hangman.words.entry import Entry
from tests.ui.web.class_sets import board_at, id_of, link_to, make_set, stored
from tests.ui.web.harness import Client, Server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("activities") / "home") as running:
        yield running


def save_list(visitor, lang, *words):
    with stored(visitor.server, id_of(visitor)) as player:
        return own_lists.save(player, "Mine", lang, [Entry(word, "A clue") for word in words])


def sent(reply):
    assert reply.status == 303, reply.text
    return reply


def play_a_russian_list(visitor):
    sent(visitor.post("lists", do="play", list=save_list(visitor, "ru", "собака")))
    return {"mode": "normal"}


def play_pictures(visitor):
    sent(visitor.post("languages?mode=learn", do="pictures"))
    return {"mode": "normal"}


def play_the_french_starter(visitor):
    sent(visitor.post("languages", do="language", lang="fr"))
    return {"mode": "normal"}


def play_the_daily_word(visitor):
    return {"mode": "daily"}


def learn_german(visitor):
    sent(visitor.post("languages?mode=learn", do="language", lang="de"))
    return {"mode": "learn"}


def play_evil_in_italian(visitor):
    sent(visitor.post("settings?mode=evil", do="change", changed="lang", lang="it"))
    return {"mode": "evil"}


def duel_in_turkish(visitor):
    sent(visitor.post("settings?mode=duel", do="change", changed="lang", lang="tr"))
    sent(visitor.post("duel", do="set_word", word="ışık"))
    return {"mode": "duel"}


def do_spanish_homework(visitor):
    link = link_to([Entry("ñandú", "rhea")], "es")
    return board_at(sent(visitor.post("list", do="start", link=link, nickname="Ana")))[1]


def join_a_portuguese_class(visitor):
    code = make_set(
        visitor.server, Client(visitor.server), [Entry("maçã", "apple")], lang="pt"
    ).code
    return board_at(sent(visitor.post(f"?class={code}", do="join", nickname="Ana")))[1]


def take_a_greek_challenge(visitor):
    return {"code": make_code("καφές", None, "el")}


IN_PLAY = (play_a_russian_list, play_pictures, play_the_french_starter)
ELSEWHERE = (
    *(play_the_daily_word, learn_german, play_evil_in_italian, duel_in_turkish),
    *(do_spanish_homework, join_a_portuguese_class, take_a_greek_challenge),
)


def begin(visitor, activity):
    """Starts it, makes one move, and gives its address."""
    hello = activity(visitor)
    with visitor.board(**hello) as board:
        board.guess(board.scene["board"]["keyboard"]["unused"][0])
    return hello


def as_shown(visitor, hello):
    with visitor.board(**hello) as board:
        return board.scene["board"]


@pytest.mark.parametrize("first", [*IN_PLAY, *ELSEWHERE], ids=lambda activity: activity.__name__)
def test_an_activity_is_as_it_was_left_after_any_other(site, first):
    # The ways to start Play are one activity, in which a second choice replaces the first.
    others = ELSEWHERE if first in IN_PLAY else (*IN_PLAY, *ELSEWHERE)
    for second in (other for other in others if other is not first):
        visitor = Client(site)
        hello = begin(visitor, first)
        left = as_shown(visitor, hello)
        begin(visitor, second)
        assert as_shown(visitor, hello) == left, second.__name__


def test_the_board_names_a_language_that_is_not_the_interfaces(site):
    visitor = Client(site)
    assert as_shown(visitor, {"mode": "normal"})["language"] is None
    assert as_shown(visitor, play_a_russian_list(visitor))["language"] == "Русский"


def test_the_front_page_has_a_word_when_the_chosen_ones_are_gone(site):
    visitor = Client(site)
    play_a_russian_list(visitor)
    [list_id] = set(re.findall(r'name="list" value="(\d+)"', visitor.get("lists").text))
    sent(visitor.post("lists", do="delete", list=list_id))
    assert as_shown(visitor, {"mode": "normal"})["word"]["lang"] == "en"


def test_the_front_page_has_a_word_and_says_why_when_the_hosts_language_has_none(tmp_path):
    with Server(tmp_path / "home", "--lang", "pl") as site, Client(site).board() as board:
        assert board.scene["board"]["word"]["lang"] == "en"
        assert "no built-in words in Polish" in board.scene["notices"][0]


def test_a_first_tap_on_pictures_only_opens_the_game(site, visit):
    page = visit("learn", at=site)

    def hold_back(route):
        """The page's socket hears of the change before the form's answer arrives."""
        answer = route.fetch(max_redirects=0)
        page.wait_for_timeout(300)
        route.fulfill(response=answer)

    page.route("**/languages?mode=learn", hold_back)
    with page.expect_navigation(url=site.url):
        page.get_by_role("button", name="Pictures only").click()
    assert page.get_by_role("img", name="Picture clue").is_visible()
