"""What pages are made of: the Jinja2 templates and the files of static/."""

import gzip
import zlib
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hangman.players.settings import has_accents
from hangman.text import names, player_record
from hangman.text.translator import interface_languages
from hangman.ui.web import links

_LONGEST_IN_QR_CODE = 1200  # a denser code is too fine for a phone's camera to read off a screen

STATIC_FOLDER = Path(__file__).parent / "static"
_FOR_GOOD = "public, max-age=31536000, immutable"
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


@cache
def environment() -> Environment:
    """Every value is escaped, and a misspelt name is an error."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        album_wording=player_record,
        as_field=as_field,
        calendar=names,
        interface_languages=interface_languages(),
        is_local=links.is_local,
        names=names,
        qr_svg=qr_svg,
        static=static_address,
        url=url,
        zip=zip,
    )
    templates.tests["with_accents"] = has_accents
    return templates


def url(screen: str, /, **query: object) -> str:
    """A relative address, so that it works under any sub-path. "" is the front page.

    `class_` stands for `class`, and a None is left out.
    """
    given = {name.rstrip("_"): value for name, value in query.items() if value is not None}
    return f"./{screen}?{urlencode(given)}" if given else f"./{screen}"


def as_field(value: object) -> str:
    """How a value is written in a form."""
    return "" if value is None else str(value)


def qr_svg(text: str) -> Markup | None:
    """None where the text is too long for a QR code."""
    import segno

    if len(text.encode()) > _LONGEST_IN_QR_CODE:
        return None
    return Markup(segno.make_qr(text).svg_inline(omitsize=True, light="#fff", border=3))


def static_address(name: str) -> str:
    """It holds a version, so browsers may keep the file for good."""
    return f"static/{_version()}/{name}"


@cache
def _version() -> str:
    """Changes with any file, so that a page never mixes old scripts with new."""
    return f"{zlib.crc32(b''.join(_files().values())):08x}"


async def serve_static(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files():
        raise HTTPException(404)
    is_current = request.path_params["version"] == _version()
    return file_response(request, name, _files()[name], _FOR_GOOD if is_current else "no-cache")


def file_response(request: Request, name: str, content: bytes, caching: str) -> Response:
    """For files that ship with the game: each is compressed once, and then kept in memory."""
    headers = {
        "cache-control": caching,
        "vary": "accept-encoding",
        "x-content-type-options": "nosniff",
    }
    if accepts_gzip(request):
        content, headers["content-encoding"] = _compressed(content), "gzip"
    return Response(content, headers=headers, media_type=MEDIA_TYPES[Path(name).suffix])


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC_FOLDER.rglob("*") if path.suffix in MEDIA_TYPES)
    return {path.relative_to(STATIC_FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content)
