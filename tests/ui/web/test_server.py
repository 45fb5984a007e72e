"""The server's doors, without a browser. Every request goes to our own server on loopback."""

import gzip
import json
import os
import re
import signal
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import psutil
import pytest
from hangman.play.attempts import MOST_PER_VISITOR
from hangman.ui.web.config import streamlit_config
from streamlit import config
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from hangman.cli.web import greeting
from hangman.play.options import Options
from hangman.text.translator import Translator
from hangman.ui.web import links
from hangman.ui.web.site import Launch, new_cookie
from tests.support import hangman
from tests.ui.web.harness import Server

SOCKETS = ["board/socket", "_stcore/stream"]


def get(server, path="/", method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", server.port)) as line:
        line.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        response = line.getresponse()
        return response.status, response.headers, response.read()


def open_socket(server, path="board/socket", **options):
    return connect(f"ws://127.0.0.1:{server.port}/{path}", proxy=None, **options)


@contextmanager
def board(server, cookie=None, **hello):
    """Yields the first picture, and a function that makes a move and gives the next."""
    headers = {"Cookie": f"hangman_player={cookie or new_cookie()}"}
    with open_socket(server, additional_headers=headers) as line:

        def move(**message):
            line.send(json.dumps(message))
            return json.loads(line.recv(30))

        yield move(**hello), move


def test_it_prints_its_address_and_keeps_to_this_computer(server):
    assert server.url in server.greeting
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {end.ip for line in sockets for end in (line.laddr, line.raddr) if end} == {"127.0.0.1"}


def test_streamlit_still_has_every_option_that_we_set():
    ours = streamlit_config(Launch(Options(), None, None, "gallows", False, "127.0.0.1", 1, None))
    assert ours["runner.postScriptGC"] is ours["browser.gatherUsageStats"] is False
    assert set(ours) <= set(config.get_config_options())


def test_the_cookie_is_random_private_and_kept(server):
    cookie = get(server)[1]["set-cookie"]
    assert re.fullmatch(
        r"hangman_player=[0-9a-f]{32}; Max-Age=\d+; Path=/; HttpOnly; SameSite=Lax", cookie
    )
    assert get(server)[1]["set-cookie"] != cookie
    assert get(server, Cookie=cookie.split(";")[0])[1]["set-cookie"] == cookie
    assert "hangman_player" not in get(server, method="POST")[1].get("set-cookie", "")
    assert "local" not in get(server, Cookie="hangman_player=local")[1]["set-cookie"]


@pytest.mark.parametrize("path", SOCKETS)
@pytest.mark.parametrize("origin", ["https://foreign.example", "http://127.0.0.1:1", "null"])
def test_a_foreign_origin_is_refused(server, path, origin):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, path, origin=origin)


def test_a_foreign_name_is_refused(server):
    assert get(server, Host="foreign.example")[0] == 400
    assert get(server, Host=f"localhost:{server.port}")[0] == 200


def test_scripts_are_compressed(server):
    script = re.search(rb'src="\.(/static/js/[^"]+)"', get(server)[2])[1].decode()
    plain, (_, headers, packed) = (
        get(server, script)[2],
        get(server, script, Accept_Encoding="gzip"),
    )
    assert (gzip.decompress(packed), headers["content-encoding"]) == (plain, "gzip")
    assert len(packed) < len(plain) / 3
    assert get(server, "/static/js/none.js", Accept_Encoding="gzip")[0] == 404


def test_moves_sent_twice_or_for_another_round_do_nothing(server):
    with board(server) as (picture, move):
        first = picture["board"]["id"]
        for _ in range(2):
            move(do="guess", text="z", round=first)
            move(do="reveal", bought=0, round=first)
        assert move(do="guess", text="x", round=first - 1, id=7)["board"]["livesLeft"] == 4
        skipped = [move(do="abandon", round=first)["board"]["id"] for _ in range(2)]
        assert first != skipped[0] == skipped[1]


def test_a_visitor_cannot_name_a_file(server, word_file):
    path = word_file("otter")
    with board(server, words=path, source=path, showing=[path], timezone=path) as (picture, move):
        assert len(picture["board"]["cells"]) == len("teléfono")
        assert move(do=["guess"], text={"words": path}, round={})["board"] == picture["board"]
        assert move(do="guess", text="\ud800")["refused"]


@pytest.mark.parametrize("junk", ["not json", "[1]", "[" * 100_000, b"bytes"], ids=range(4))
def test_a_message_that_is_no_move_ends_the_conversation(server, junk):
    with open_socket(server) as line:
        line.send(junk)
        with pytest.raises(ConnectionClosed):
            line.recv(30)


def test_wrong_class_codes_are_limited(server):
    cookie, errors = new_cookie(), []
    # Twice the limit, in case the count starts afresh half way.
    for n in range(2 * MOST_PER_VISITOR + 1):
        with board(server, cookie, **{"class": f"WRONG{n}"}) as (picture, _):
            errors.append(picture["error"])
    assert "mistyped or deleted" in errors[0]
    assert any("Too many" in error for error in errors)


@pytest.mark.skipif(os.name != "posix", reason="pauses a process")
def test_a_hint_in_the_making_holds_up_nobody_else(server):
    workers = psutil.Process(server.process.pid).children()
    with open_socket(server) as asking, board(server) as (_, move):
        for worker in workers:
            worker.suspend()
        try:
            asking.send("{}")
            asking.recv(30)
            asking.send('{"do": "coach"}')
            assert move(do="guess", text="z")["board"]["livesLeft"] == 5
            with pytest.raises(TimeoutError):
                asking.recv(0.5)
        finally:
            for worker in workers:
                worker.resume()
        assert "words that still fit" in asking.recv(30)


def test_behind_an_https_proxy(home):
    with Server(home, "--public-url", "https://School.example/words") as server:
        assert "https://school.example/words/" in server.greeting
        assert get(server, Host="school.example")[1]["set-cookie"].endswith("; Secure")
        for path in SOCKETS:
            with open_socket(server, path, origin="https://school.example") as line:
                assert line.response.status_code == 101


def test_serving_a_network_says_so_and_shares_an_address_that_others_can_reach():
    shared = links.base_url(None, "0.0.0.0", 8501)
    assert not re.search(r"0\.0\.0\.0|127\.0\.0\.1|localhost", shared)
    launch = Launch(Options(), None, None, "gallows", False, "0.0.0.0", 8501, None)
    assert greeting(Translator("en"), launch, shared).splitlines()[:2] == [
        "Play at http://127.0.0.1:8501/",
        f"Serving your whole network. Others can join at {shared}",
    ]


def test_seed_and_new_apply_to_each_visitor(home):
    def first_round(cookie):
        with board(server, cookie) as (picture, move):
            move(do="guess", text="e")
            return picture["board"]

    cookie = new_cookie()
    with Server(home, "--new", "--seed", "3") as server:
        fresh = first_round(cookie)
        assert first_round(new_cookie())["cells"] == fresh["cells"]
        assert first_round(cookie)["keys"]["E"] != "unused"
        server.kill()
        server.start()
        assert first_round(cookie)["keys"]["E"] == "unused"


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_ends_everything(home):
    with Server(home) as server:
        workers = psutil.Process(server.process.pid).children()
        with board(server):
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 130
        _, alive = psutil.wait_procs(workers, timeout=5)
        assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []


def test_a_set_made_on_the_host_opens_on_the_page(server, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(server.home))
    code = hangman("class", "create", "--category", "space", "--lang", "es").stdout.strip()
    with board(server, **{"class": code}) as (picture, move):
        assert (picture["form"], picture["title"]) == ("nickname", "El espacio")
        assert "Ñ" in move(do="join", text="Ana")["board"]["keys"]
    assert "Ana,,," in hangman("class", "results", code).stdout
