"""The server's doors, without a browser. Every request goes to our own server on loopback."""

import gzip
import html
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from urllib.parse import parse_qsl

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hangman.classroom.code_attempts import MOST_PER_VISITOR
from hangman.cli.web import greeting
from hangman.play.modes.friends import make_code
from hangman.players.settings import Defaults
from hangman.text.translator import Translator, browser_language
from hangman.ui.web import links
from hangman.ui.web.conversation import LONGEST_MESSAGE
from hangman.ui.web.screens import LARGEST_FORM
from hangman.ui.web.site import Launch
from tests.support import HANGMAN, hangman
from tests.ui.web.harness import Client, Server, request

SCREENS = [
    *("", "play", "daily", "learn", "review", "duel", "evil", "more", "help", "settings"),
    *("statistics", "challenge", "code", "guess-my-word", "nowhere", "?class=WRONG"),
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or resource limits")


@pytest.fixture
def client(server):
    return Client(server)


def test_it_prints_its_address_and_keeps_to_this_computer(server):
    assert server.url in server.greeting
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {end.ip for line in sockets for end in (line.laddr, line.raddr) if end} == {"127.0.0.1"}


def test_the_cookie_is_random_private_and_kept(server):
    cookie = request(server).headers["set-cookie"]
    assert re.fullmatch(
        r"hangman_player=[0-9a-f]{32}; Max-Age=\d+; Path=/; HttpOnly; SameSite=Lax", cookie
    )
    assert request(server).headers["set-cookie"] != cookie
    assert request(server, Cookie=cookie.split(";")[0]).headers["set-cookie"] == cookie
    assert "set-cookie" not in request(server, method="POST").headers
    assert "local" not in request(server, Cookie="hangman_player=local").headers["set-cookie"]


def test_without_the_cookie_a_form_is_refused_with_the_reason(server):
    reply = request(server, "statistics", "POST", "do=erase")
    assert (reply.status, "Cookies are blocked" in reply.text) == (400, True)


@pytest.mark.parametrize("origin", ["https://foreign.example", "http://127.0.0.1:1", "null"])
def test_a_foreign_origin_can_neither_play_nor_post(client, origin):
    with client.board() as board:
        board.guess("z")
    with pytest.raises(InvalidStatus, match="403"):
        client.socket(origin=origin)
    assert client.post("statistics", {"Origin": origin}, do="erase").status == 403
    assert client.post("statistics", {"Sec-Fetch-Site": "cross-site"}, do="erase").status == 403
    with client.board() as board:
        assert board.lives == 5
    assert client.post("statistics", {"Origin": client.server.url[:-1]}, do="erase").status == 303


def test_a_foreign_name_is_refused(server):
    assert request(server, Host="foreign.example").status == 400
    assert request(server, Host=f"localhost:{server.port}").status == 200


@pytest.mark.parametrize("address", SCREENS)
def test_a_page_has_a_strict_policy_and_only_relative_addresses(client, address):
    page = client.get(address)
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]* src=)", page.text)
    addresses = re.findall(r'\s(?:href|src|action)="([^"]*)"', page.text)
    assert addresses
    assert [found for found in addresses if not found.startswith(("./", "static/"))] == []


def test_a_teachers_link_leads_to_the_results(client):
    assert client.get("?teacher=abc").headers["location"] == "./results?teacher=abc"


@pytest.mark.parametrize("then", ["//foreign.example", "/more", "./a/../b", "./x?\r\nA: b", ""])
def test_a_form_leads_only_to_our_own_screens(client, then):
    reply = client.post("settings", do="interface", ui_lang="en", then=then)
    assert reply.headers["location"] == "./"


def test_static_files_are_compressed_and_kept_for_good(client):
    script = re.search(r'src="(static/\w+/board/main.js)"', client.get().text)[1]
    plain, packed = client.get(script), client.get(script, Accept_Encoding="gzip")
    assert gzip.decompress(packed.body) == plain.body
    assert "immutable" in packed.headers["cache-control"]
    assert "set-cookie" not in packed.headers
    assert client.get("static/older/page.js").headers["cache-control"] == "no-cache"
    assert client.get("static/older/../site.py").status == 404


def test_a_form_that_is_too_large_or_unreadable_is_refused(client):
    assert "too large" in client.post("code", do="enter", code="x" * LARGEST_FORM).text
    assert "could not be read" in client.post("code", do="nothing").text
    for kind, body in [("multipart/form-data", b"x"), ("multipart/form-data; boundary=b", b"x")]:
        reply = request(
            client.server, "code", "POST", body, Content_Type=kind, Cookie=client.cookie
        )
        assert (reply.status, "could not be read" in reply.text) == (400, True)


@pytest.mark.parametrize(
    "choice", [{"lives": "99"}, {"source": "/words.txt"}, {"source": "1"}, {"lang": "zh"}]
)
def test_a_setting_takes_only_what_is_on_offer(client, choice):
    reply = client.post("settings", do="change", changed=next(iter(choice)), **choice)
    assert (reply.status, "no longer on offer" in reply.text) == (400, True)


def test_a_notice_is_shown_once_and_to_its_own_visitor(client):
    client.post("statistics", do="erase")
    seen = [who.get("statistics").text for who in (Client(client.server), client, client)]
    assert ["has been erased" in page for page in seen] == [False, True, False]


@pytest.mark.parametrize(
    "pasted",
    [
        "{code}",
        " “{code}”. ",
        "https://school.example/?code={code}&fbclid=IwAR0=x",
        "https://school.example/words/?utm_source=a&code={code}#top",
        "Try mine (https://school.example/?code={code}).",
        "https://l.example/l.php?u=https%3A%2F%2Fschool.example%2F%3Fcode%3D{code}&h=1",
    ],
)
def test_a_code_is_found_in_whatever_was_pasted(client, pasted):
    code = make_code("sea otter", "Floats", "en")
    reply = client.post("code", do="enter", code=pasted.format(code=code))
    assert reply.headers["location"] == f"./?code={code}"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [('WR"<b>', "no code or link"), ("H1" + "A" * 30, "mistyped"), (".", "mistyped")],
)
def test_a_wrong_code_is_refused_beside_what_was_typed(client, typed, cause):
    page = client.post("code", do="enter", code=typed).text
    assert cause in page
    assert html.unescape(re.search(r'name="code" value="([^"]*)"', page)[1]) == typed


def test_moves_sent_twice_or_for_another_round_do_nothing(client):
    client.post("settings", do="change", changed="hints", hints="all")
    with client.board() as board:
        first = board.scene["board"]["id"]
        for resent in (False, True):
            assert board.move("guess", text="z", resent=resent)["mood"] == "miss"
            board.move("reveal", bought=0)
        for other in ("another", None):
            board.move("guess", text="x", round=other)
        assert board.lives == 4
        assert "No life lost" in board.guess("z")["message"]
        board.move("skip")
        following = [board.move("next", round=first)["board"]["id"] for _ in range(2)]
        assert first != following[0] == following[1]


def test_a_visitor_cannot_name_a_file_or_break_a_move(client, word_file):
    path = word_file("otter")
    with client.board(words=path, source=path, mode=[path], code={}) as board:
        assert len(board.scene["board"]["word"]["cells"]) == len("teléfono")
        assert board.move(["guess"], text={"words": path})["board"] == board.first["board"]
        assert board.guess("\ud800")["refused"]
        assert board.move("reveal", bought=-1)["refused"]
    for hello in ({"class": "\ud800"}, {"code": "\ud800"}):
        with client.board(**hello) as board:
            assert "mistyped" in board.scene["error"]
    assert request(client.server, "daily", Cookie=f"hangman_zone={path}").status == 200


@pytest.mark.parametrize(
    ("junk", "code"),
    [
        ("not json", 1003),
        ("[1]", 1003),
        ("[" * LONGEST_MESSAGE, 1003),
        (b"bytes", 1003),
        ("{}" + " " * LONGEST_MESSAGE, 1009),
    ],
    ids=range(5),
)
def test_a_message_that_is_no_move_ends_the_conversation(client, junk, code):
    with client.socket() as line:
        line.send(junk)
        with pytest.raises(ConnectionClosed) as closed:
            line.recv(30)
    assert closed.value.rcvd.code == code


def test_wrong_class_codes_are_limited(client):
    errors = []
    # Twice the limit, in case the count starts afresh half way.
    for n in range(2 * MOST_PER_VISITOR + 1):
        with client.board(**{"class": f"WRONG{n}"}) as board:
            errors.append(board.scene["error"])
    assert "mistyped or deleted" in errors[0]
    assert any("Too many" in error for error in errors)


@posix_only
def test_a_hint_in_the_making_holds_up_nobody_else(server, client):
    with client.board(mode="evil") as asking, Client(server).board() as other:
        other.move("coach")  # which starts a worker
        workers = psutil.Process(server.process.pid).children()
        for worker in workers:
            worker.suspend()
        try:
            asking.line.send(f'{{"do": "coach", "round": "{asking.scene["board"]["id"]}"}}')
            other.guess("z")
            assert other.lives == 5
            with pytest.raises(TimeoutError):
                asking.line.recv(0.3)
        finally:
            for worker in workers:
                worker.resume()
        assert "Try " in asking.line.recv(30)


@pytest.mark.parametrize(
    ("accepted", "lang"),
    [("es-MX,es;q=0.9", "es"), ("ja, ES;q=0.8, en;q=0.5", "es"), ("ja", "en"), ("", "en")],
)
def test_the_interface_follows_the_browser(accepted, lang):
    assert browser_language(accepted) == lang


def test_behind_an_https_proxy(home):
    with Server(home, "--public-url", "https://School.example/words") as server:
        assert "https://school.example/words/" in server.greeting
        assert request(server, Host="school.example").headers["set-cookie"].endswith("; Secure")
        client = Client(server)
        with client.socket(origin="https://school.example") as line:
            assert line.response.status_code == 101
        made = client.get(f"challenge?made={make_code('otter', '', 'en')}").text
        assert "https://school.example/words/?code=" in made
        assert "only on this computer" not in made


def test_serving_a_network_says_so_and_shares_an_address_that_others_can_reach():
    shared = links.base_url(None, "0.0.0.0", 8501)
    assert not re.search(r"0\.0\.0\.0|127\.0\.0\.1|localhost", shared)
    launch = Launch(Defaults(), address="0.0.0.0")
    assert greeting(Translator("en"), launch, shared).splitlines()[:2] == [
        "Play at http://127.0.0.1:8501/",
        f"Serving your whole network. Others can join at {shared}",
    ]


def test_seed_and_new_apply_to_each_visitor(home):
    def first_round(client):
        with client.board() as board:
            board.guess("e")
            return board.first["board"]

    with Server(home, "--new", "--seed", "3") as server:
        client = Client(server)
        assert first_round(client)["word"] == first_round(Client(server))["word"]
        assert "E" not in first_round(client)["keyboard"]["unused"]
        server.kill()
        server.start()
        assert "E" in first_round(client)["keyboard"]["unused"]


def test_the_hosts_mode_is_the_front_page_and_play_is_still_reachable(home):
    with Server(home, "--mode", "daily") as server:
        front = request(server).text
        assert ("Daily word" in front, 'href="./play"' in front) == (True, True)
        assert "Daily word" not in request(server, "play").text


@posix_only
def test_it_raises_its_limit_on_open_files(home):
    limited = ["sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", *HANGMAN]
    with Server(home, command=limited) as server, ExitStack() as boards:
        opened = [boards.enter_context(Client(server).board()) for _ in range(80)]
        assert opened[-1].guess("e")["mood"]


@posix_only
@pytest.mark.parametrize(("how", "status"), [("SIGINT", 130), ("SIGTERM", 0), ("SIGKILL", -9)])
def test_no_process_outlives_the_server(home, how, status):
    with Server(home) as server, Client(server).board() as board:
        board.move("coach")
        workers = psutil.Process(server.process.pid).children()
        assert workers
        server.process.send_signal(signal.Signals[how])
        assert server.process.wait(30) == status
        deadline = time.monotonic() + 20
        while any(map(is_running, workers)) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert list(filter(is_running, workers)) == []


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_set_made_on_the_host_opens_on_the_page(server, client, monkeypatch):
    monkeypatch.setenv("HANGMAN_HOME", str(server.home))
    code = hangman("class", "create", "--category", "space", "--lang", "es").stdout.strip()
    assert "El espacio" in client.get(f"?class={code}").text
    joined = client.post(f"?class={code}", do="join", nickname="Ana").headers["location"]
    with client.board(**dict(parse_qsl(joined.partition("?")[2]))) as board:
        assert "Ñ" in board.scene["board"]["keyboard"]["unused"]
    assert "Ana,,," in hangman("class", "results", code).stdout


def test_the_app_itself_needs_no_server_or_processes():
    script = "import sys, hangman.ui.web.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "jinja2" in loaded
    assert {"uvicorn", "psutil", "multiprocessing", "streamlit"} & set(loaded) == set()
