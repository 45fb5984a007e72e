"""A move is acknowledged only once it is stored, and waits until it can be."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests.ui.web.harness import Client, Server, expect_lives, expect_text, expect_word


@contextmanager
def no_room(server):
    """No file of the server's may grow, or be written past its first bytes."""
    if not hasattr(psutil.Process, "rlimit"):
        pytest.skip("needs to change another process's limits")
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (2000, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def busy(server):
    with closing(sqlite3.connect(server.home / "hangman.db")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def own_server(home, word_file):
    with Server(home, "--words", word_file("otter")) as server:
        yield server


@pytest.mark.parametrize("trouble", [no_room, busy])
def test_a_move_waits_until_it_is_stored(own_server, trouble):
    early, late = Client(own_server), Client(own_server)
    with early.board() as first:
        first.guess("t")
        with trouble(own_server), ExitStack() as boards:
            second = boards.enter_context(late.board())  # it connects during the trouble
            for board in (first, second):
                reply = board.guess("z")
                assert ("ack" in reply, "Your moves are waiting" in reply["waiting"]) == (
                    False,
                    True,
                )
            assert "Nothing can be saved right now" in own_server.console
            still_open = boards.pop_all()
        with still_open:
            for board in (first, second):
                assert board.move("guess", text="z", resent=True)["mood"] == "miss"
    assert "Saving works again" in own_server.console
    own_server.kill()
    own_server.start()
    for client in (early, late):
        with client.board() as board:
            assert board.lives == 5


def test_a_form_keeps_what_was_typed_until_it_can_be_stored(own_server):
    client = Client(own_server)
    form = {"do": "set_word", "word": "lion", "clue": "Roars at dawn"}
    with busy(own_server):
        refused = client.post("duel", **form)
    assert refused.status == 503
    assert ("another program" in refused.text, "Roars at dawn" in refused.text) == (True, True)
    assert client.post("duel", **form).status == 303


def test_the_page_says_that_it_is_waiting_and_goes_on_by_itself(visit, own_server):
    page = visit(at=own_server)
    with no_room(own_server):
        page.keyboard.type("tzo")
        expect_text(page, "Your moves are waiting")
        expect(page.locator("[data-waiting]")).to_have_text(["O", "T", "Z"])
        page.reload()
        expect(page.locator("[data-waiting]")).to_have_text(["O", "T", "Z"])
        expect_word(page, "_____")
    expect_word(page, "OTT__")
    expect_lives(page, 5)
    expect(page.get_by_text("Your moves are waiting")).to_be_hidden()
