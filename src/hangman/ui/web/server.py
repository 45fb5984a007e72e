"""Serves the app on a port: uvicorn, the gate, the visitor's cookie, and the workers.

The offline edition has none of this.
"""

import asyncio
import gc
import hashlib
import os
import re
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, TypeVar
from urllib.parse import urlsplit

import anyio
import uvicorn
from anyio import to_process, to_thread
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event
from starlette.websockets import WebSocketClose

from hangman.engine.errors import HangmanError, Message
from hangman.services import Services
from hangman.text.translator import Translator, browser_language
from hangman.ui import ports
from hangman.ui.web import links
from hangman.ui.web.app import make_app
from hangman.ui.web.conversation import LONGEST_MESSAGE
from hangman.ui.web.site import Caller, Launch, Site
from hangman.ui.web.templating import environment
from hangman.work import UNFINISHED, in_a_worker

T = TypeVar("T")

_OPEN_FILES = (65_536, 24_576, 10_240)  # macOS refuses more than its own limit, whatever it reports
# By default the collector would stop to look at every open board several times a minute.
_COLLECTOR_THRESHOLDS = (20_000, 20, 20)
# A guess lets a busy thread in at each call to SQLite or the socket, by default for 5 ms.
_THREAD_TURN_SECONDS = 0.00005
_ADDRESS_SECONDS = 5
# Every open board is pinged this often. Proxies commonly drop a line after a silent minute.
_PING_SECONDS = 50

_POLICY_VIOLATION = 1008

COOKIE = "hangman_player"
_ZONE_COOKIE = "hangman_zone"  # set by static/page.js, so that the daily word has the right date
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; renewed on each visit
_SECRET = "hangman.secret"

JOB_SECONDS = 120
MOST_PROCESSES = 3
MOST_THREADS = 4


def serve(services: Services, launch: Launch, on_ready: Callable[[Site], None]) -> None:
    """Runs until it is interrupted. `on_ready` is called once the port takes connections."""
    base_url, *others = links.base_urls(launch.public_url, launch.address, launch.port)
    with ports.listen(launch.address, launch.port) as listener:
        _raise_open_file_limit()
        os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would import from the current folder
        # Leave by the ordinary way, so that the workers and the database are closed.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        workers = Workers()
        site = Site(services, launch, base_url, _identify, workers.in_process, workers.in_thread)
        site.other_urls = others
        if launch.address in links.EVERY_ADDRESS:
            threading.Thread(target=_follow_address, args=(site,), daemon=True).start()
        config = uvicorn.Config(
            Gate(make_app(site), site),
            lifespan="off",
            log_level="error",
            access_log=False,
            server_header=False,
            backlog=ports.BACKLOG,
            timeout_graceful_shutdown=3,
            ws="websockets-sansio",
            ws_ping_interval=_PING_SECONDS,
            ws_max_size=LONGEST_MESSAGE,
            ws_per_message_deflate=False,  # it would cost each player 300 kB of memory
        )
        config.load()
        for template in ("base.html", "macros.html", "board.html"):
            environment().get_template(template)  # so that the first visitor does not wait for it
        gc.freeze()  # what is loaded by now stays, so the collector need not pause to look at it
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        on_ready(site)
        uvicorn.Server(config).run([listener])


def _follow_address(site: Site) -> None:
    """A laptop may join another network while the game runs."""
    launch = site.launch
    while True:
        time.sleep(_ADDRESS_SECONDS)
        with suppress(OSError):  # An adapter may go away while it is being read.
            found = links.base_urls(launch.public_url, launch.address, launch.port)
            site.base_url, *site.other_urls = found


def _raise_open_file_limit() -> None:
    """Each open board is a file, and a usual limit is 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


class Gate:
    """The first look at a request: it refuses other sites' requests, and sets the cookie."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        public = urlsplit(site.base_url)
        self._public_origin = f"{public.scheme}://{public.netloc}"
        self._is_https = public.scheme == "https"
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", public.hostname, site.launch.address}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            await refusal(scope, receive, send)
        elif scope["type"] == "http":
            with suppress(asyncio.CancelledError):  # a slow request, when the server is stopped
                await self._app(scope, receive, self._with_cookie(request, send))
        else:
            await self._app(scope, receive, send)

    def _refusal(self, request: HTTPConnection) -> ASGIApp | None:
        is_for_us = self._is_our_name(request.headers.get("host", ""))
        only_reads = request.scope.get("method") in ("GET", "HEAD")
        if is_for_us and (only_reads or self._is_from_our_page(request)):
            return None
        if request.scope["type"] == "websocket":
            return WebSocketClose(_POLICY_VIOLATION)
        tr = Translator(browser_language(request.headers.get("accept-language", "")))
        if is_for_us:
            return PlainTextResponse(tr("Another site sent this form, so it was ignored."), 403)
        return PlainTextResponse(
            tr("The game does not answer to this name. Its host can allow it with --public-url."),
            400,
        )

    def _is_our_name(self, host: str) -> bool:
        """Any other name may be a foreign site's, pointed at us to pass as the same origin."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        return False

    def _is_from_our_page(self, request: HTTPConnection) -> bool:
        """Browsers say where a post comes from, so forms need no token that could expire."""
        host = request.headers["host"]
        ours = (None, f"http://{host}", f"https://{host}", self._public_origin)
        sender = request.headers.get("sec-fetch-site")
        return request.headers.get("origin") in ours and sender not in ("cross-site", "same-site")

    def _with_cookie(self, request: HTTPConnection, send: Send) -> Send:
        async def send_with_cookie(message: Event) -> None:
            if message["type"] == "http.response.start" and (
                cookie := _cookie_header(request, is_https=self._is_https)
            ):
                headers = MutableHeaders(scope=message)
                headers.append("set-cookie", cookie)
                headers["cache-control"] = "no-store"  # a shared cache must not share the cookie
            await send(message)

        return send_with_cookie


def _identify(connection: HTTPConnection) -> Caller:
    """A visitor is known by a random cookie."""
    return Caller(
        player_id=player_id_of(_secret_of(connection)),
        address=connection.client.host if connection.client else "",
        languages=connection.headers.get("accept-language", ""),
        timezone=connection.cookies.get(_ZONE_COOKIE),
        is_recognised=_sent_secret(connection) is not None,
        user_agent=connection.headers.get("user-agent", ""),
    )


def new_secret() -> str:
    return os.urandom(16).hex()


def player_id_of(secret: str) -> str:
    """A hash, so that a copy of the database opens nobody's record."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def _secret_of(connection: HTTPConnection) -> str:
    """The cookie's value: the one that was sent, or else the one that the reply will set."""
    if _SECRET not in connection.scope:
        connection.scope[_SECRET] = _sent_secret(connection) or new_secret()
    return str(connection.scope[_SECRET])


def _cookie_header(connection: HTTPConnection, *, is_https: bool) -> str | None:
    """The reply's Set-Cookie header. There is none unless a route asked who is visiting."""
    secret = connection.scope.get(_SECRET)
    # A post without our cookie may come from a browser that has one, and must not replace it.
    if secret and (connection.scope["method"] == "GET" or _sent_secret(connection)):
        cookie = f"{COOKIE}={secret}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
        return cookie + "; Secure" * is_https
    return None


def _sent_secret(connection: HTTPConnection) -> str | None:
    value = connection.cookies.get(COOKIE, "")
    return value if re.fullmatch("[0-9a-f]{32}", value) else None


class Workers:
    """Where slow work runs, so that no guess waits for it. Each method is a `Work`."""

    def __init__(self, seconds: float = JOB_SECONDS) -> None:
        self._seconds = seconds
        self._processes = anyio.CapacityLimiter(MOST_PROCESSES)
        self._threads = anyio.CapacityLimiter(MOST_THREADS)

    async def in_process(self, job: Callable[..., T], *arguments: Any) -> T:
        """For reading files and for the coach. The process is killed at the time limit."""
        try:
            async with self._processes:  # the wait for a turn is not part of the time
                with anyio.fail_after(self._seconds):
                    return await to_process.run_sync(in_a_worker, job, arguments, cancellable=True)
        except TimeoutError:
            raise HangmanError(Message("That took too long, so it was stopped.")) from None
        except anyio.BrokenWorkerProcess:
            raise HangmanError(UNFINISHED) from None

    async def in_thread(self, job: Callable[..., T], *arguments: Any) -> T:
        """For big reads of the database."""
        return await to_thread.run_sync(job, *arguments, limiter=self._threads)
