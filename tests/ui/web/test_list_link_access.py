"""The way into an assignment over HTTP: what it stores, asks and tells."""

import os
import re
import sqlite3
from contextlib import closing

from hangman.classroom import assignments, sharing
from hangman.words.entry import Entry
from tests.support import give, hangman
from tests.ui.web.class_sets import board_at, followed, id_of, stored
from tests.ui.web.harness import Client, request
from tests.ui.web.test_list_links import SEA

ZOO = [Entry("walrus", "Has tusks"), Entry("penguin", "Waddles")]


def rows(server):
    with closing(sqlite3.connect(server.home / "hangman.db")) as db:
        return list(db.iterdump())


def given(server, **choices):
    with stored(server, id_of(Client(server))) as teacher:
        return give(teacher, ZOO, **choices)


def test_opening_a_link_stores_nothing(server):
    visitor = Client(server)
    visitor.get("list")
    before = rows(server)
    assert "Keep a copy" in visitor.post("list", do="open", link=f"#{SEA}").text
    assert "Keep a copy" in visitor.post("code", do="enter", code=SEA).text
    assert rows(server) == before


def test_homework_opens_only_for_whoever_started_it(server):
    pupil, other = Client(server), Client(server)
    address, hello = board_at(pupil.post("list", do="start", link=SEA, nickname="Zoe"))
    assert "Zoe" in pupil.get(address).text
    refused = other.get(address)
    assert (refused.status, "Open its link again" in refused.text) == (400, True)
    with other.board(**hello) as board:
        assert board.scene["page"] == "error"


def test_a_blank_name_keeps_the_list_open(server):
    reply = Client(server).post("list", do="start", link=SEA, nickname=" ")
    assert reply.status == 400
    assert SEA in reply.text


def test_blocked_cookies_are_not_taken_for_a_damaged_link(server):
    reply = request(server, "list", "POST", f"do=open&link=%23{SEA}")
    assert "Cookies are blocked" in reply.text


def test_a_code_asks_who_is_there_and_offers_the_names_of_other_weeks(server):
    tablet, (first, second) = Client(server), (given(server, due="2027-03-05") for _ in "12")
    assert "Who is playing?" not in tablet.get(f"?class={first.code}").text
    address, _ = board_at(tablet.post(f"?class={first.code}", do="join", nickname="Zoe"))
    for assignment in (first, second):
        door = tablet.get(f"?class={assignment.code}").text
        assert all(text in door for text in ("Who is playing?", "I am Zoe", "5 March 2027"))
        assert "data-scene" not in door
    assert "data-scene" in tablet.get(address).text
    elsewhere = Client(server).get(address).text
    assert ("Zoe" in elsewhere, "data-scene" in elsewhere) == (False, False)


def test_a_pupils_pages_have_no_answer_of_a_test_until_the_command_closes_it(server):
    pupil, test = Client(server), given(server, ask="test")
    address, hello = board_at(pupil.post(f"?class={test.code}", do="join", nickname="Zoe"))
    with pupil.board(**hello) as board:
        for _ in ZOO:
            board.move("write", text="walrus")
    pages = (address, f"practice{address}", f"look-back{address}", "statistics", "cards", "review")

    def shown():
        return [bool(re.search("penguin|Waddles", pupil.get(page).text, re.I)) for page in pages]

    assert (shown(), "1 of 2" in pupil.get(address).text) == ([False] * 6, True)
    hangman("class", "close", test.code, env=os.environ | {"HANGMAN_HOME": str(server.home)})
    assert "penguin" in pupil.get("cards").text
    assert shown()[0]
    assert (
        "closed this test"
        in Client(server).post(f"?class={test.code}", do="join", nickname="X").text
    )


def test_a_teacher_link_in_a_fragment_opens_the_results(server):
    test, colleague = given(server, by="link", ask="test"), Client(server)
    assert (
        "Keep a copy" not in colleague.post("list", do="open", link=sharing.for_pupils(test)).text
    )
    opened = colleague.post("list", do="open", link=f"#{sharing.for_teacher(test)}")
    assert "walrus" in followed(colleague, opened).text
    with stored(server, id_of(colleague)) as player:
        assert [each.id for each in assignments.all_taught(player)] == [test.id]


def test_a_shared_list_offers_only_a_copy(server):
    page = Client(server).post("list", do="open", link=sharing.for_colleague("Zoo", "en", ZOO)).text
    assert ("Keep a copy" in page, "walrus" in page, "nickname" in page) == (True, True, False)
