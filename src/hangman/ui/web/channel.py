"""The board's own websocket. A guess skips Streamlit's rerun, which costs ten times the move."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from hangman.ui.web.picture import Json
from hangman.ui.web.site import Site
from hangman.ui.web.tab import SLOW_MOVES, Tab

_LONGEST_MESSAGE = 20_000
_UNREADABLE = 1003


class Channel:
    def __init__(self, site: Site) -> None:
        self._site = site
        # Apart, so that players waiting for the coach never use up the threads that take guesses.
        self._quick = ThreadPoolExecutor(8)
        self._slow = ThreadPoolExecutor(4)

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            await self._converse(socket, hello=await _receive(socket))

    async def _converse(self, socket: WebSocket, hello: Json) -> None:
        visitor = self._site.visitor(socket.cookies, str(hello.get("locale")))
        tab = Tab(visitor, socket.client.host if socket.client else "", hello)
        loop, turn, stale = asyncio.get_running_loop(), asyncio.Lock(), asyncio.Event()

        def nudge() -> None:
            loop.call_soon_threadsafe(stale.set)

        async def answer(threads: Executor, work: Callable[..., Json], *about: Json) -> None:
            async with turn:
                reply = await loop.run_in_executor(threads, work, *about)
                if socket.application_state is WebSocketState.CONNECTED:
                    await socket.send_text(json.dumps(reply, separators=(",", ":")))

        async def follow() -> None:
            with suppress(WebSocketDisconnect):
                while await stale.wait():
                    stale.clear()
                    await answer(self._quick, tab.catch_up)

        with self._site.tabs.listening(visitor.player.id, nudge):
            await answer(self._quick, tab.catch_up)
            self._site.tabs.nudge(visitor.player.id, but=nudge)
            follower = asyncio.create_task(follow())
            try:
                while True:
                    move = await _receive(socket)
                    threads = self._slow if move.get("do") in SLOW_MOVES else self._quick
                    await answer(threads, tab.play, move)
                    self._site.tabs.nudge(visitor.player.id, but=nudge)
            finally:
                follower.cancel()


async def _receive(socket: WebSocket) -> Json:
    event = await socket.receive()
    if event["type"] != "websocket.disconnect":
        with suppress(ValueError, RecursionError):
            message = json.loads((event.get("text") or "")[:_LONGEST_MESSAGE])
            if isinstance(message, dict):
                return message
        await socket.close(_UNREADABLE)
    raise WebSocketDisconnect
