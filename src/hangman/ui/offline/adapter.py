"""Hands the service worker's requests to the page's app, and has each change stored.

The database is a file in memory. A reply leaves only after the browser has stored what changed.
The worker sends one request at a time.
"""

import json
import os
import pickle
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar
from urllib.parse import unquote

from jinja2 import ModuleLoader
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp
from starlette.types import Message as Event

from hangman.engine.errors import HangmanError, Message
from hangman.services import LOCAL_PLAYER, open_services
from hangman.ui.web.conversation import Conversation
from hangman.ui.web.site import Caller, Launch, Site
from hangman.ui.web.templating import environment

T = TypeVar("T")

ROOT = Path(__file__).parents[3]
"""Where the worker unpacks the build."""
SETUP = "setup.pickle"
TEMPLATES = "templates"

_NOT_HERE = Message(
    "This needs a download that is not on this device yet. Connect to the internet and try again."
)
_REFUSALS = {
    "full": Message(
        "This browser's storage is full, so nothing can be saved. Free some space on the device."
    ),
    "failed": Message("This browser refuses to save anything right now."),
}


class Setup(NamedTuple):
    """What the build tells the adapter."""

    launch: Launch
    parts: dict[str, list[str]]


class Browser(Protocol):
    """What scripts/python.js provides."""

    address: str
    languages: str

    async def load(self, part: str) -> bool:
        """Unpack a part. False if it is not on this device and cannot be fetched."""

    async def store(self) -> str:
        """Store the data folder's changes: "stored", or else "full" or "failed"."""

    def undo(self) -> None:
        """Put the data folder back as it was last stored."""

    def announce(self) -> None:
        """Tell the other open boards to look again."""


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    has_notice: bool
    """Whether the page may say something that is to be shown only once."""


class PartNeeded(BaseException):
    """A file of an absent part was read. Load the part, undo the work so far, and do it again.

    It is no Exception, so that no library takes it for a failure of its own.
    """

    def __init__(self, part: str) -> None:
        self.part = part


class Parts:
    """Code and data that a first screen does without, unpacked when they are first read.

    Until then each of a part's files is there but empty, so listing a folder gives the right
    answer. Python cannot wait for a download in the middle of a read, which raises PartNeeded.
    """

    def __init__(self, contents: Mapping[str, Sequence[str]], browser: Browser) -> None:
        """`contents` lists the paths of each part's files."""
        self.out_of_reach: set[str] = set()
        """Parts whose download failed. Reading one is an error for the player to see."""
        self._absent = {path: part for part, paths in contents.items() for path in paths}
        self._browser = browser
        sys.addaudithook(self._on_event)

    async def load(self, part: str) -> None:
        if await self._browser.load(part):
            self._absent = {path: other for path, other in self._absent.items() if other != part}
        else:
            self.out_of_reach.add(part)

    def _on_event(self, event: str, details: tuple[Any, ...]) -> None:
        """Python tells of each file that it opens, a module's too."""
        is_by_path = event == "open" and isinstance(details[0], str | os.PathLike)
        if is_by_path and (part := self._absent.get(os.fspath(details[0]))):
            raise HangmanError(_NOT_HERE) if part in self.out_of_reach else PartNeeded(part)


async def start(browser: Browser) -> "Adapter":
    """Open the database. Migrating or repairing it may need parts, and never does without one."""
    setup: Setup = pickle.loads((ROOT / SETUP).read_bytes())
    parts = Parts(setup.parts, browser)
    while not parts.out_of_reach:
        try:
            return Adapter(browser, setup.launch, parts)
        except PartNeeded as needed:
            await parts.load(needed.part)
            browser.undo()
    raise HangmanError(_NOT_HERE)


class Adapter:
    def __init__(self, browser: Browser, launch: Launch, parts: Parts) -> None:
        self._browser, self._parts = browser, parts
        environment().loader = ModuleLoader(ROOT / TEMPLATES)
        # With no time zone named, Python uses its machine's, which here is the browser's.
        self._caller = Caller(LOCAL_PLAYER, "", browser.languages, None, is_recognised=True)
        self._site = Site(
            open_services(is_server=True),
            launch,
            browser.address,
            identify=self._identify,
            is_shared=False,
        )

    async def converse(self, message: str) -> str:
        """A board's message holds its `hello` and one `move`. Both it and the reply are JSON."""
        sent = json.loads(message)

        def answer() -> Awaitable[dict[str, Any]]:
            return Conversation(self._site, self._caller, sent["hello"]).answer(sent["move"])

        return json.dumps(await self._stored(answer))

    async def respond(
        self, method: str, path: str, query: str, content_type: str, body: bytes
    ) -> Reply:
        return await self._stored(lambda: self._call_app(method, path, query, content_type, body))

    async def preview(self, path: str) -> Reply:
        """A page that nobody is about to see, so it leaves any notice for the next one."""
        notices, self._site.notices = self._site.notices, {}
        try:
            return await self.respond("GET", path, "", "", b"")
        finally:
            self._site.notices = notices

    async def _stored(self, request: Callable[[], Awaitable[T]]) -> T:
        """Run a request until it has the parts that it needs, and its changes are stored.

        If they cannot be, it runs again with every write refused, and the app says so in its
        own way: a move waits, and a form comes back as it was typed.
        """
        site, db = self._site, self._site.services.db
        notices, has_news = dict(site.notices), list[bool]()
        db.write_refusal = None
        self._parts.out_of_reach.clear()
        while True:
            try:
                with site.tabs.listening([LOCAL_PLAYER], lambda: has_news.append(True)):
                    result = await request()
            except PartNeeded as needed:
                await self._parts.load(needed.part)
            else:
                db.wipe_log()  # which leaves the whole database in one file
                if db.write_refusal:
                    return result
                if (outcome := await self._browser.store()) == "stored":
                    if has_news:
                        self._browser.announce()
                    return result
                db.write_refusal = _REFUSALS[outcome]
            db.close()
            self._browser.undo()
            site.notices = dict(notices)

    async def _call_app(
        self, method: str, path: str, query: str, content_type: str, body: bytes
    ) -> Reply:
        scope = {
            "type": "http",
            "method": method,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(b"content-type", content_type.encode())],
        }
        has_notice, events = bool(self._site.notices), list[Event]()

        async def receive() -> Event:
            return {"type": "http.request", "body": bytes(body)}

        async def send(event: Event) -> None:
            events.append(event)

        try:
            await self._app(scope, receive, send)
        except HangmanError:  # a picture is out of reach, and its route has no page to say so
            return Reply(503, [], b"", has_notice)
        start, *rest = events
        headers = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        return Reply(start["status"], headers, b"".join(e["body"] for e in rest), has_notice)

    @cached_property
    def _app(self) -> ASGIApp:
        """Imported late: a board that was painted from its kept page needs none of the screens."""
        from starlette.formparsers import MultiPartParser

        from hangman.ui.web.app import make_app

        MultiPartParser.spool_max_size = 0  # no limit, since a file on disk needs a thread
        return make_app(self._site)

    def _identify(self, connection: HTTPConnection) -> Caller:
        return self._caller
