"""Starts Streamlit so that it asks nothing, and makes no outside request."""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send

from hangman.ui import ports

_CONFIG = {
    "server.headless": True,
    "server.fileWatcherType": "none",
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # it would look up this computer's public address
    "logger.level": "warning",
    "client.toolbarMode": "minimal",
    "theme.light.codeFontSize": "1.15rem",
    "theme.dark.codeFontSize": "1.15rem",
}


def serve(show_page: Callable[[], None], port: int, on_ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `on_ready` gets the page's address once it is served."""
    address = os.environ.get("STREAMLIT_SERVER_ADDRESS") or "127.0.0.1"
    ports.listen(address, port).close()
    host = "127.0.0.1" if address in ("0.0.0.0", "::") else address

    @asynccontextmanager
    async def announce(_: object) -> AsyncIterator[None]:
        on_ready(f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/")
        yield

    app = st.App(show_page, lifespan=announce, middleware=[Middleware(_own_page_only)])
    app.run(config={**_CONFIG, "server.address": address, "server.port": port})


def _own_page_only(app: ASGIApp) -> ASGIApp:
    """Refuses another site's websocket. Streamlit would first look up our public address."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            headers = Headers(scope=scope)
            if headers.get("origin", "").partition("://")[2] != headers.get("host"):
                return await send({"type": "websocket.close"})
        return await app(scope, receive, send)

    return guarded
