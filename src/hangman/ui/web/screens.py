"""What every screen shares: reading its form, showing what went wrong, and drawing the page.

    routes = [screen("/challenge", show, make=make)]

A GET calls `show(visit)`. A POST calls the action that its `do` field names. If the action raises
a HangmanError, `show` is called again, and the page has the error and all that was typed.

Handlers run on the event loop, where every other player waits for them. So what is too large is
refused before an action is called, and work that grows with what is stored goes to `Visit.aside`.
"""

import gzip
import traceback
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route
from starlette.types import Message as Event

from hangman.classroom import pupils
from hangman.engine.errors import HangmanError, Message, StaleChoice, StorageUnavailable
from hangman.players import devices, own_data
from hangman.ui.web.templating import accepts_gzip, as_field, environment, url
from hangman.ui.web.visitor import NO_COOKIES, Visitor, load_long_lists
from hangman.work import UNFINISHED

T = TypeVar("T")

_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}

LARGEST_FORM = 2**20
"""In bytes, not counting an Upload."""
LONGEST_FIELD = 24_000
"""In characters. The longest list in a link fits, even after an email has wrapped it."""

TOO_LARGE = Message("That is too large to send.")
UNREADABLE = Message("The form could not be read. Try again.")

_MOST_FIELDS = 5000


class Upload(NamedTuple):
    """The file that a screen takes besides an ordinary form."""

    largest: int
    too_large: Message
    pasted: str | None = None
    """A text field that may stand in for the file."""


class Visit(Visitor):
    """A visitor's request for one screen."""

    def __init__(self, request: Request) -> None:
        site = request.app.state.site
        super().__init__(site, site.identify(request))
        self.request = request
        self.query = request.query_params
        self.form = FormData()
        self.error: HangmanError | None = None
        self.upload: tuple[str, bytes] | None = None
        """The name and content of the screen's Upload, if one came. Pasted text has no name."""

    @property
    def screen(self) -> str:
        """The last part of the path: "daily", or "" on the front page."""
        return str(self.request.scope["path"]).rpartition("/")[2]

    @property
    def here(self) -> str:
        query = self.request.scope["query_string"].decode("latin-1")
        return f"./{quote(self.screen)}?{query}".removesuffix("?")

    def text(self, name: str) -> str:
        """A field of the form; empty if it was not sent."""
        value = self.form.get(name)
        return value if isinstance(value, str) else ""

    def choice(self, name: str, options: Iterable[T]) -> T:
        """Which of these values a select or a set of chips was sent with."""
        for option in options:
            if as_field(option) == self.text(name):
                return option
        raise StaleChoice

    async def aside(self, job: Callable[..., T], *arguments: Any) -> T:
        """Call `job(visit, *arguments)` in a thread, where there are threads.

        The job may read the database and draw a page. It must not notify `site.tabs`.
        """
        return await self.site.aside(job, self, *arguments)

    def link(self, screen: str, /, **query: object) -> str:
        """An address to give to someone else."""
        return self.site.base_url + url(screen, **query).removeprefix("./")

    def take_notices(self) -> list[str]:
        notice = self.site.take_notice(self.caller.player_id)
        return [notice] if notice else []

    def page(self, template: str, /, status: int = 200, **values: Any) -> Response:
        if self.error and status == 200:
            status = 503 if isinstance(self.error, StorageUnavailable) else 400
        html = environment().get_template(template).render(visit=self, tr=self.tr, **values)
        content, headers = html.encode(errors="replace"), _HEADERS
        if accepts_gzip(self.request):
            content, headers = gzip.compress(content, 4), {**headers, "content-encoding": "gzip"}
        return Response(content, status, headers, "text/html")

    def redirect(self, address: str, notice: str | None = None) -> Response:
        """`address` is relative. The notice is shown once, on the next page."""
        if notice:
            self.site.leave_notice(self.caller.player_id, notice)
        return RedirectResponse(address, 303, _HEADERS)

    def download(self, name: str, content: str | bytes, media_type: str) -> Response:
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        headers = {**_HEADERS, "content-disposition": disposition}
        return Response(content, 200, headers, media_type)


Handler = Callable[[Visit], Awaitable[Response]]


def in_a_thread(draw: Callable[[Visit], Response]) -> Handler:
    """The handler that calls `draw` through `Visit.aside`."""
    return lambda visit: visit.aside(draw)


def screen(path: str, show: Handler, upload: Upload | None = None, /, **actions: Handler) -> Route:
    async def respond(request: Request) -> Response:
        visit = Visit(request)
        try:
            if request.method == "POST" and (done := await _act(visit, actions, upload)):
                return done
            with suppress(StorageUnavailable):
                own_data.note_visit(visit.player)
                devices.note_use(visit.site.services, visit.caller.player_id, visit.caller.kind)
                pupils.take_marks(visit.player)
                await _load_lists(visit)
            return await show(visit)
        except HangmanError as error:
            visit.error = error
            return visit.page("problem.html", can_retry=isinstance(error, StorageUnavailable))
        except ClientDisconnect:
            return Response(status_code=400)

    return Route(path, respond, methods=["GET", "POST"])


async def not_found(request: Request, _: Exception) -> Response:
    if request.scope["path"].count("/") > 1:  # the page's relative links would all be wrong
        return Response(status_code=404)
    visit = Visit(request)
    visit.error = HangmanError(Message("There is no page at this address."))
    return visit.page("problem.html", status=404, can_retry=False)


async def _act(visit: Visit, actions: dict[str, Handler], upload: Upload | None) -> Response | None:
    """The action's response, or None with the reason in `visit.error`."""
    try:
        await _read_form(visit, upload)
        if not visit.caller.is_recognised:
            raise HangmanError(NO_COOKIES)
        if visit.text("do") not in actions:
            raise HangmanError(UNREADABLE)
        await _load_lists(visit)
        response = await actions[visit.text("do")](visit)
        visit.site.tabs.notify(visit.player.id)
    except HangmanError as error:
        # Its frames hold the upload, and being in a cycle they would wait long for the collector.
        traceback.clear_frames(error.__traceback__)
        visit.error, visit.upload = error, None
        return None
    return response


async def _load_lists(visit: Visit) -> None:
    named = (sent.get(name) for sent in (visit.query, visit.form) for name in ("list", "source"))
    await load_long_lists(visit, [text for text in named if isinstance(text, str)])


async def _read_form(visit: Visit, upload: Upload | None) -> None:
    """What is too large is refused. The other fields are kept, to be shown again."""
    request, pasted = visit.request, upload.pasted if upload else None
    is_multipart = request.headers.get("content-type", "").startswith("multipart/form-data")
    # Decoding any other kind takes up to eighty times its size in memory.
    extra, refusal = upload[:2] if upload and is_multipart else (0, TOO_LARGE)
    largest = LARGEST_FORM + extra
    try:
        async with _capped(request, largest, refusal).form(
            max_files=1, max_fields=_MOST_FIELDS, max_part_size=largest
        ) as form:
            texts = [(name, text) for name, text in form.multi_items() if isinstance(text, str)]
            visit.upload = await _file_in(form, pasted) if upload else None
    except (HTTPException, ValueError) as error:
        raise HangmanError(UNREADABLE) from error
    except OSError as error:  # a large file passes through the disk
        raise StorageUnavailable(UNFINISHED) from error
    visit.form = FormData([(name, text) for name, text in texts if len(text) <= LONGEST_FIELD])
    if any(len(text) > LONGEST_FIELD for name, text in texts if name != pasted):
        raise HangmanError(TOO_LARGE)
    if upload and visit.upload and len(visit.upload[1]) > upload.largest:
        raise HangmanError(upload.too_large)


def _capped(request: Request, largest: int, refusal: Message) -> Request:
    """The same request, which raises as soon as its body is known to be too large."""
    stated, size = int(request.headers.get("content-length", 0)), 0

    async def receive() -> Event:
        nonlocal size
        event = await request.receive()
        size += len(event.get("body", b""))
        if size > largest:  # a body need not state its length
            raise HangmanError(refusal)
        return event

    if stated > largest:
        raise HangmanError(refusal)
    return Request(request.scope, receive)


async def _file_in(form: FormData, pasted: str | None) -> tuple[str, bytes] | None:
    for _, value in form.multi_items():
        if isinstance(value, UploadFile) and value.filename:
            return value.filename, await value.read()
    text = form.get(pasted) if pasted else None
    return ("", text.encode()) if isinstance(text, str) and text.strip() else None
