"""The files of static/. Their address holds a version, so browsers may keep them for good."""

import gzip
import zlib
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

FOLDER = Path(__file__).parent / "static"
FOR_GOOD = "public, max-age=31536000, immutable"
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


def address(name: str) -> str:
    return f"static/{version()}/{name}"


@cache
def version() -> str:
    """Changes with any file, so that a page never mixes old scripts with new."""
    return f"{zlib.crc32(b''.join(_files().values())):08x}"


async def serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files():
        raise HTTPException(404)
    is_current = request.path_params["version"] == version()
    return file_response(request, name, _files()[name], FOR_GOOD if is_current else "no-cache")


def file_response(request: Request, name: str, content: bytes, caching: str) -> Response:
    """For files that ship with the game: each is compressed once, and then kept in memory."""
    headers = {
        "cache-control": caching,
        "vary": "accept-encoding",
        "x-content-type-options": "nosniff",
    }
    if accepts_gzip(request):
        content, headers["content-encoding"] = _compressed(content), "gzip"
    return Response(content, headers=headers, media_type=TYPES[Path(name).suffix])


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content)
