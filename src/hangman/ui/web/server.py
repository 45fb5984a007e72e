"""Starts Streamlit with our routes, middleware and settings."""

import errno
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hangman.engine.errors import HangmanError, Message
from hangman.play.host import open_host
from hangman.ui.web import links, page
from hangman.ui.web.channel import Channel
from hangman.ui.web.compression import CompressStatic
from hangman.ui.web.config import streamlit_config
from hangman.ui.web.gate import Gate
from hangman.ui.web.shell import serve_shell
from hangman.ui.web.site import Launch, Site
from hangman.ui.web.thinking import WorkerCoach

_ASSETS = Path(__file__).parent / "assets"


class _FreshFiles(StaticFiles):
    """Browsers ask before reusing these, so that an upgrade never meets an old script."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        return response


def serve(launch: Launch, on_ready: Callable[[Site], None]) -> None:
    """Runs until it is interrupted. `on_ready` is called once the page answers."""
    base_url = links.base_url(launch.public_url, launch.address, launch.port)
    _require_free_port(launch.address, launch.port)
    # Leave by the ordinary way, so that the worker and the database are closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with closing(WorkerCoach()) as coach:
        site = Site(open_host(coach), launch, base_url)

        def draw_page() -> None:
            page.draw(site)

        app = st.App(
            draw_page,
            routes=[
                Route("/", serve_shell),
                WebSocketRoute("/board/socket", Channel(site).serve),
                Mount("/board", _FreshFiles(directory=_ASSETS)),
            ],
            middleware=[Middleware(Gate, site), Middleware(CompressStatic)],
        )
        threading.Thread(target=_await_port, args=(site, on_ready), daemon=True).start()
        with closing(site.host.db):
            app.run(config=streamlit_config(launch))


def _require_free_port(address: str, port: int) -> None:
    if not 0 < port < 65536:
        raise HangmanError(Message("The port must be a number from 1 to 65535."))
    try:
        with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
            if os.name != "nt":  # there it would let us take a port that is in use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((address, port))
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = Message(
                "Port {port} is already in use. Choose another with --port.", port=port
            )
        else:
            message = Message(
                "Cannot serve on {address}, port {port}: {cause}",
                address=address,
                port=port,
                cause=error,
            )
        raise HangmanError(message) from error


def _await_port(site: Site, on_ready: Callable[[Site], None]) -> None:
    while True:
        with suppress(OSError):
            socket.create_connection(
                (links.own_address(site.launch.address), site.launch.port)
            ).close()
            break
        time.sleep(0.05)
    on_ready(site)
