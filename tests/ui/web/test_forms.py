"""What is too large or unreadable is refused before any action runs, on every screen."""

import asyncio
import gc
import threading
import tracemalloc
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.applications import Starlette
from starlette.routing import Route

from hangman.engine.errors import HangmanError, Message
from hangman.players.settings import Defaults
from hangman.ui.web import screens
from hangman.ui.web.app import make_app
from hangman.ui.web.screens import screen
from hangman.ui.web.server import Workers
from hangman.ui.web.site import Caller, Launch, Site
from tests.ui.web.harness import URL_ENCODED, Client, Reply

MULTIPART = "multipart/form-data; boundary=x"
UPLOAD = screens.Upload(2 * screens.LARGEST_FORM, Message("The file is too large."), "pasted")


def post(app, path, body, kind=URL_ENCODED):
    """To the app in this process, with no length stated."""
    headers, events = [(b"content-type", kind.encode())], []
    scope = {"type": "http", "method": "POST", "headers": headers, "path": path}

    async def receive():
        return {"type": "http.request", "body": body}

    async def send(event):
        events.append(event)

    asyncio.run(app(scope | {"query_string": b""}, receive, send))
    start, *rest = events
    return Reply(start["status"], dict(start["headers"]), b"".join(e["body"] for e in rest))


def multipart(file=None, **fields):
    part = b'--x\r\nContent-Disposition: form-data; name="%s"%s\r\n\r\n%s\r\n'
    parts = [part % (name.encode(), b"", value) for name, value in fields.items()]
    if file is not None:
        parts.append(part % (b"file", b'; filename="a"', file))
    return b"".join(parts) + b"--x--"


@pytest.fixture
def site(player):
    caller = Caller(player.id, "192.0.2.7", "en", None, is_recognised=True)
    return Site(player.services, Launch(Defaults()), "/", lambda _: caller)


def app_with(site, action):
    """One screen, which shows its error and the field `name`."""

    async def show(visit):
        return visit.download("a", f"{visit.error} {visit.text('name')}", "text/plain")

    app = Starlette(routes=[screen("/try", show, UPLOAD, act=action)])
    app.state.site = site
    return app


async def echo(visit):
    _, content = visit.upload
    return visit.download("a", content, "text/plain")


def test_no_action_is_handed_a_long_text(site):
    app = make_app(site)
    long_field = urlencode({"do": "nothing", "name": "x" * (screens.LONGEST_FIELD + 1)}).encode()
    for path in (r.path for r in app.routes if isinstance(r, Route) and "{" not in r.path):
        for body in (long_field, b"do=nothing&" + b"%41" * screens.LARGEST_FORM):
            reply = post(app, path, body)
            assert "could not be read" not in reply.text, path
            assert "x" * 100 not in reply.text, path
    assert "too large" in post(app, "/lists", long_field).text


@pytest.mark.parametrize("field", ["file", "pasted"])
def test_an_upload_is_taken_up_to_its_limit_and_no_further(site, field):
    def send(size):
        body = multipart(do=b"act", name=b"Week 1", **{field: b"a" * size})
        return post(app_with(site, echo), "/try", body, MULTIPART).text

    assert send(UPLOAD.largest) == "a" * UPLOAD.largest
    assert send(UPLOAD.largest + 1) == "The file is too large. Week 1"
    assert send(UPLOAD.largest + screens.LARGEST_FORM) == "The file is too large. "


def test_any_body_gets_an_answer(site):
    app = app_with(site, echo)

    @given(st.binary(), st.sampled_from([URL_ENCODED, MULTIPART, "multipart/form-data", "", "a/b"]))
    def check(body, kind):
        assert post(app, "/try", b"--x\r\n" + body, kind).text.startswith("The form could not")

    check()


def test_a_form_is_refused_by_its_stated_length_and_the_line_stays_usable(server):
    headers = {"Cookie": Client(server).cookie, "Content-Length": 3_000_000}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as line:
        line.request("POST", "/backup", headers=headers)
        assert b"too large" in line.getresponse().read()
        line.send(b"%41" * 1_000_000)
        line.request("GET", "/more")
        assert line.getresponse().status == 200


def test_a_refused_upload_is_freed_without_the_collector(site):
    async def refuse(visit):
        _, content = visit.upload
        raise HangmanError(Message("{size} bytes", size=len(content)))

    app, body = app_with(site, refuse), multipart(do=b"act", file=b"a" * 800_000)
    gc.disable()
    tracemalloc.start()
    try:
        assert post(app, "/try", body, MULTIPART).text == "800000 bytes "
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < len(body) / 2


def test_a_job_aside_has_the_same_visit_in_another_thread(site):
    def job(visit, mark):
        is_here = threading.current_thread() is threading.main_thread()
        return f"{visit.text('name')} {visit.player.address} {is_here}{mark}"

    async def act(visit):
        return visit.download("a", await visit.aside(job, "!"), "text/plain")

    assert post(app_with(site, act), "/try", b"do=act&name=Ana").text == "Ana 192.0.2.7 True!"
    site.aside = Workers().in_thread
    assert post(app_with(site, act), "/try", b"do=act&name=Ana").text == "Ana 192.0.2.7 False!"
