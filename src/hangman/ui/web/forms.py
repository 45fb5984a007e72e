"""Reading a form. Its sizes are checked here, so no route is ever handed a long text."""

from typing import NamedTuple

from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message as Event

from hangman.engine.errors import HangmanError, Message
from hangman.values.errors import StorageUnavailable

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


class Sent(NamedTuple):
    fields: FormData
    file: tuple[str, bytes] | None
    """Its name and content. Pasted text has no name."""
    refusal: Message | None
    """What is too large is left out. The other fields are kept, to be shown again."""


async def read(request: Request, upload: Upload | None) -> Sent:
    is_multipart = request.headers.get("content-type", "").startswith("multipart/form-data")
    # Decoding any other kind takes up to eighty times its size in memory.
    extra, refusal = upload[:2] if upload and is_multipart else (0, TOO_LARGE)
    largest = LARGEST_FORM + extra
    try:
        async with _capped(request, largest, refusal).form(
            max_files=1, max_fields=_MOST_FIELDS, max_part_size=largest
        ) as form:
            return await _sorted_out(form, upload)
    except (HTTPException, ValueError) as error:
        raise HangmanError(UNREADABLE) from error
    except OSError as error:  # a large file passes through the disk
        raise StorageUnavailable(Message("That could not be finished. Try again.")) from error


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


async def _sorted_out(form: FormData, upload: Upload | None) -> Sent:
    texts = [(name, value) for name, value in form.multi_items() if isinstance(value, str)]
    fields = FormData([(name, text) for name, text in texts if len(text) <= LONGEST_FIELD])
    pasted = upload.pasted if upload else None
    if any(len(text) > LONGEST_FIELD for name, text in texts if name != pasted):
        return Sent(fields, None, TOO_LARGE)
    file = await _file_in(form, pasted) if upload else None
    if upload and file and len(file[1]) > upload.largest:
        return Sent(fields, None, upload.too_large)
    return Sent(fields, file, None)


async def _file_in(form: FormData, pasted: str | None) -> tuple[str, bytes] | None:
    for _, value in form.multi_items():
        if isinstance(value, UploadFile) and value.filename:
            return value.filename, await value.read()
    text = form.get(pasted) if pasted else None
    return ("", text.encode()) if isinstance(text, str) and text.strip() else None
