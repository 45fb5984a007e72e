"""Gzip for Streamlit's scripts and styles, which it would send at four times the size."""

import asyncio
import gzip

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class CompressStatic:
    """Each file is compressed once: its name holds a hash of its content, so it cannot change."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._ready: dict[str, Response] = {}
        self._lock = asyncio.Lock()  # a class arrives all at once

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_compressible(scope):
            await self._app(scope, receive, send)
            return
        response = self._ready.get(scope["path"])
        if response is None:
            async with self._lock:
                response = self._ready.get(scope["path"]) or await self._fetch(scope, receive)
        await response(scope, receive, send)

    async def _fetch(self, scope: Scope, receive: Receive) -> Response:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        # Without the browser's headers, so that the answer is the whole file and fits everyone.
        await self._app({**scope, "headers": [], "extensions": {}}, receive, keep)
        start, *parts = messages
        kind = Headers(raw=start["headers"]).get("content-type", "")
        # Streamlit answers any unknown name with its page, and keeping those would have no end.
        if start["status"] != 200 or kind.startswith("text/html"):
            return Response(status_code=404)
        body = await asyncio.to_thread(gzip.compress, b"".join(part["body"] for part in parts))
        headers = {
            "content-type": kind,
            "content-encoding": "gzip",
            "cache-control": "public, immutable, max-age=31536000",
            "vary": "Accept-Encoding",
        }
        self._ready[scope["path"]] = Response(body, headers=headers)
        return self._ready[scope["path"]]


def _is_compressible(scope: Scope) -> bool:
    if scope["type"] != "http" or scope["method"] != "GET":
        return False
    # Exact folders only: other spellings of one path would each be kept.
    folder, _, name = scope["path"].rpartition("/")
    return (
        folder in ("/static/js", "/static/css")
        and name.endswith((".js", ".css"))
        and "gzip" in Headers(scope=scope).get("accept-encoding", "")
    )
