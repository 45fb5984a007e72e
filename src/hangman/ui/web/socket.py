"""Carries a board's conversation over a websocket."""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from hangman.ui.web.conversation import Conversation
from hangman.ui.web.site import Site
from hangman.ui.web.snapshot import Json

LONGEST_MESSAGE = 4096
"""In bytes. The server refuses a longer one by its header, before reading it."""
_UNREADABLE = 1003


async def serve(socket: WebSocket) -> None:
    """The first message says which board is open. Each one after it is a move."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        site: Site = socket.app.state.site
        conversation = Conversation(site, site.identify(socket), hello=await _receive(socket))
        is_stale = asyncio.Event()
        follower = asyncio.create_task(_follow(socket, conversation, is_stale))
        try:
            with conversation.listening(is_stale.set):
                await _send(socket, conversation.look())
                while True:
                    await _send(socket, await conversation.answer(await _receive(socket)))
        finally:
            follower.cancel()


async def _follow(socket: WebSocket, conversation: Conversation, is_stale: asyncio.Event) -> None:
    """Sends the board again whenever something else has changed it."""
    with suppress(WebSocketDisconnect):
        while await is_stale.wait():
            is_stale.clear()
            await _send(socket, conversation.look())


async def _send(socket: WebSocket, reply: Json) -> None:
    if socket.application_state is not WebSocketState.CONNECTED:
        raise WebSocketDisconnect
    await socket.send_text(json.dumps(reply, separators=(",", ":")))


async def _receive(socket: WebSocket) -> Json:
    event = await socket.receive()
    if event["type"] != "websocket.disconnect":
        with suppress(ValueError, RecursionError):
            message = json.loads(event.get("text") or "")
            if isinstance(message, dict):
                return message
        await socket.close(_UNREADABLE)
    raise WebSocketDisconnect
