"""A real server on loopback, and what a player does on its page."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count
from typing import NamedTuple
from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from websockets.sync.client import connect

from hangman.ui.web.server import new_secret
from tests.support import HANGMAN, read_until

URL_ENCODED = "application/x-www-form-urlencoded"
_MOVE_IDS = count(1)
INSTALL_CHROMIUM = "Chromium was not found. Install it (apt install chromium), or set CHROMIUM."


def find_chromium():
    """The headless shell comes first, as a full browser spends much time on its own windows."""
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def one_word_list(folder):
    words = folder / "words.tsv"
    words.write_text("word\tclue\tcategory\nteléfono\tRings in your pocket\tGadgets\n", "utf-8")
    return words


class Server:
    def __init__(self, home, *arguments, command=HANGMAN):
        self.home, self.port = home, free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._command = [*command, "web", "--no-browser", "--port", self.port, *arguments]
        self._log = home.with_name(f"{home.name}-{self.port}.log")
        self.start()

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                list(map(str, self._command)),
                cwd=self.home.parent,
                env={**os.environ, "HANGMAN_HOME": str(self.home), "LANGUAGE": "en"},
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        self.greeting = read_until(self.process, "Ctrl-C")

    @property
    def console(self):
        return self._log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.console, self.console


WITH_A_SHIFTED_CLOCK = """
import pathlib, sys, time
real, shift = time.time, pathlib.Path(sys.argv.pop(1))
time.time = lambda: real() + float(shift.read_text())
from hangman.cli import main
main()
"""


class ShiftedServer(Server):
    """Its clock can be moved forward."""

    def __init__(self, home, *arguments):
        self._shift = home.with_name(f"{home.name}-shift")
        self._shift.write_text("0")
        command = [sys.executable, "-c", WITH_A_SHIFTED_CLOCK, self._shift]
        super().__init__(home, *arguments, command=command)

    def forward(self, seconds):
        ahead = self._shift.with_suffix(".next")
        ahead.write_text(str(float(self._shift.read_text()) + seconds))
        ahead.replace(self._shift)


# Without a browser


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()


def request(server, address="", method="GET", body=None, **headers):
    """Redirects are not followed. In a header's name, _ stands for -."""
    if body is not None:
        headers.setdefault("Content_Type", URL_ENCODED)
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=300)) as line:
        line.request(
            method, f"/{address}", body, {k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = line.getresponse()
        return Reply(response.status, response.headers, response.read())


class Client:
    """A visitor with a cookie of their own."""

    def __init__(self, server):
        self.server = server
        self.cookie = f"hangman_player={new_secret()}"

    def get(self, address="", **headers):
        return request(self.server, address, Cookie=self.cookie, **headers)

    def post(self, address, headers=None, **fields):
        body = urlencode(fields, doseq=True)
        return request(self.server, address, "POST", body, Cookie=self.cookie, **headers or {})

    def upload(self, address, do, content, name="file.txt"):
        part = '--cut\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'.format
        head = f"{part('do', '')}{do}\r\n" + part("file", f'; filename="{name}"')
        pieces = head.encode(), content, b"\r\n--cut--\r\n"
        return request(
            *(self.server, address, "POST", pieces),
            Cookie=self.cookie,
            Content_Type="multipart/form-data; boundary=cut",
            Content_Length=sum(map(len, pieces)),
        )

    def socket(self, **options):
        address = f"ws://127.0.0.1:{self.server.port}/board/socket"
        return connect(address, proxy=None, additional_headers={"Cookie": self.cookie}, **options)

    @contextmanager
    def board(self, **hello):
        with self.socket() as line:
            yield OpenBoard(line, hello)


class OpenBoard:
    """`scene` is the last one that came."""

    def __init__(self, line, hello):
        self.line = line
        line.send(json.dumps(hello))
        self.scene = self.first = json.loads(line.recv(30))

    def move(self, do, **details):
        """Plays on the round that is showing, unless `round` names another. Gives the reply."""
        board = self.scene.get("board") or {}
        move = {"id": next(_MOVE_IDS), "do": do, "round": board.get("id"), **details}
        self.line.send(json.dumps(move))
        while not {"ack", "waiting"} & set(reply := json.loads(self.line.recv(30))):
            self.scene = reply
        if "ack" in reply:
            self.scene = reply
        return reply

    def guess(self, *texts):
        return [self.move("guess", text=text) for text in texts][-1]

    @property
    def lives(self):
        return self.scene["board"]["drawing"]["livesLeft"]


# In a browser


def collect_faults(context, at, faults):
    """Script errors, breaches of the content security policy, and requests to other hosts."""
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
    context.on("request", lambda r: r.url.startswith(at.url) or faults.append(r))


def tap(page, letters):
    for letter in letters.upper():
        page.click(f'[data-key="{letter}"]')


def press(page, key, **more):
    """Like keyboard.press, which knows only the keys of a US keyboard."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key, **more})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key, **more})


def stop_the_clock(page):
    """So that what follows is quick by the page's clock, however slow the machine."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))


def control(page, name):
    """The button, link or fold of that name."""
    button, link = (page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    return button.or_(link).or_(page.locator("summary").get_by_text(name, exact=True))


def click(page, name):
    """Also waits for the page that the click leads to, if there is one."""
    control(page, name).click()
    page.wait_for_load_state()


def go(page, address):
    page.goto(page.url.partition("?")[0].rpartition("/")[0] + f"/{address}")


def choose(page, label, option):
    """In a form that is sent at each change, also waits for the page that comes back."""
    select = page.get_by_label(label, exact=True).element_handle()
    is_live = select.evaluate("e => e.form.dataset.live === 'change'")
    select.select_option(label=option)
    if is_live:
        select.wait_for_element_state("hidden")


def next_word(page):
    """Goes on from a result, and waits for what follows it."""
    page.get_by_test_id("next").click()
    expect(page.get_by_test_id("result")).to_be_hidden()
    page.wait_for_load_state()


def expect_word(page, pattern):
    expect(page.get_by_test_id("word")).to_have_text(pattern)


def expect_lives(page, lives):
    expect(page.get_by_test_id("lives")).to_contain_text(f"{lives} ")


def expect_text(page, text):
    expect(page.get_by_text(text).and_(page.locator(":not(#spoken *):visible"))).not_to_have_count(
        0
    )


def accessibility_faults(page):
    """What axe finds on the page as it stands, and whether it is wider than the window."""
    page.mouse.move(0, 0)
    page.evaluate("document.getAnimations().forEach((a) => a.finish())")  # colours are measured
    faults = [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"]
    ]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append(("scrolls-sideways", page.url, ""))
    return faults


def paste(page, words):
    """On My words. It leads to the editor."""
    page.locator("[name=pasted]").fill(words)
    page.locator("form:has([name=pasted]) button.primary").click()
