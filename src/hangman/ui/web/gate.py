"""The first stop of every request: it turns strangers away and hands out the anonymous cookie."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from hangman.text.names import LANGUAGES
from hangman.text.translator import Translator
from hangman.ui.web.site import COOKIE, Site, cookie_in, new_cookie

_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; renewed on each visit
# Streamlit's "Connection error" dialog would freeze a board that can play on and catch up later.
_HOST_CONFIG = {"allowedOrigins": [], "useExternalAuthToken": False, "blockErrorDialogs": True}


class Gate:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        public = urlsplit(site.base_url)
        self._public_origin = f"{public.scheme}://{public.netloc}"
        self._is_https = public.scheme == "https"
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own}.local", public.hostname, site.launch.address}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        is_for_us = self._is_our_name(request.headers.get("host", ""))
        if scope["type"] == "websocket":
            if not is_for_us or not self._is_our_page(request):
                await WebSocketClose(1008)(scope, receive, send)
                return
            # Given an origin that it does not know, Streamlit asks the internet for our address.
            del MutableHeaders(scope=scope)["origin"]
        elif not is_for_us:
            await PlainTextResponse(_wrong_name(), 400)(scope, receive, send)
            return
        elif scope["path"] == "/_stcore/host-config":
            await JSONResponse(_HOST_CONFIG, headers={"cache-control": "no-cache"})(
                scope, receive, send
            )
            return
        elif scope["path"] == "/" and scope["method"] == "GET":
            # A foreign site's POST arrives without our cookie, and must not get it replaced.
            send = self._with_cookie(send, cookie_in(request.cookies) or new_cookie())
        await self._app(scope, receive, send)

    def _is_our_name(self, host: str) -> bool:
        """Any other name may be a foreign site's, pointed at us to pass as the same origin."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        return False

    def _is_our_page(self, request: HTTPConnection) -> bool:
        host = request.headers["host"]
        ours = (None, f"http://{host}", f"https://{host}", self._public_origin)
        return request.headers.get("origin") in ours

    def _with_cookie(self, send: Send, value: str) -> Send:
        cookie = f"{COOKIE}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"

        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("set-cookie", cookie + "; Secure" * self._is_https)
                headers["cache-control"] = "no-store"  # a shared cache must not share the cookie
                headers["content-security-policy"] = "img-src 'self' data: blob:"
                headers["referrer-policy"] = "same-origin"
            await send(message)

        return add_headers


def _wrong_name() -> str:
    return "\n".join(
        tr("The game does not answer to this name. Its host can allow it with --public-url.")
        for tr in map(Translator, LANGUAGES)
    )
