"""Simulated players, who speak to a server as its page would."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from http.client import HTTPConnection
from random import Random
from urllib.parse import parse_qsl

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from hangman.ui.web.server import COOKIE, new_secret
from tests.ui.web.harness import URL_ENCODED


class ButtonPlayer:
    """At the baseline."""

    def __init__(self, line: ClientConnection) -> None:
        self._line = line
        self._buttons: dict[str, str] = {}

    @classmethod
    @asynccontextmanager
    async def join(cls, port: int) -> AsyncIterator["ButtonPlayer"]:
        async with _connect(port, "_stcore/stream", "") as line:
            player = cls(line)
            await player._rerun()
            yield player

    @property
    def is_over(self) -> bool:
        return "Next" in self._buttons

    async def guess(self, rng: Random) -> None:
        await self._rerun(rng.choice(list(self._buttons.values())))

    async def next_round(self) -> None:
        await self._rerun(self._buttons["Next"])

    async def _rerun(self, pressed: str | None = None) -> None:
        request = BackMsg()
        request.rerun_script.SetInParent()
        if pressed:
            request.rerun_script.widget_states.widgets.add(id=pressed, trigger_value=True)
        await self._line.send(request.SerializeToString())
        async for frame in self._line:
            message = ForwardMsg.FromString(frame)
            kind, button = message.WhichOneof("type"), message.delta.new_element.button
            if kind == "new_session":
                self._buttons = {}
            elif button.id and not button.disabled:
                self._buttons[button.label] = button.id
            elif kind == "script_finished" and not message.script_finished:
                return


class BoardPlayer:
    """At the game."""

    def __init__(self, line: ClientConnection) -> None:
        self._line = line
        self._board: dict = {}

    @classmethod
    @asynccontextmanager
    async def join(cls, port: int, class_code: str | None = None) -> AsyncIterator["BoardPlayer"]:
        cookie = new_secret()
        hello = _join_class(port, cookie, class_code) if class_code else {}
        async with _connect(port, "board/socket", cookie) as line:
            player = cls(line)
            await player._send(hello)
            yield player

    @property
    def is_over(self) -> bool:
        return self._board["status"] != "playing"

    async def guess(self, rng: Random) -> None:
        key = rng.choice(self._board["keyboard"]["unused"])
        await self._send({"do": "guess", "text": key, "round": self._board["id"]})

    async def next_round(self) -> None:
        await self._send({"do": "next", "round": self._board["id"]})

    async def _send(self, message: dict) -> None:
        await self._line.send(json.dumps(message))
        reply = json.loads(await self._line.recv())
        while "do" in message and "ack" not in reply:  # a scene that answers no move
            if "waiting" in reply:  # it could not be stored, and the page would send it again
                await asyncio.sleep(0.7)
                await self._line.send(json.dumps(message))
            reply = json.loads(await self._line.recv())
        self._board = reply["board"]


def _join_class(port: int, cookie: str, code: str) -> dict[str, str]:
    """What the pupil's board says first."""
    with closing(HTTPConnection("127.0.0.1", port)) as line:
        headers = {"Cookie": f"{COOKIE}={cookie}", "Content-Type": URL_ENCODED}
        line.request("POST", f"/?class={code}", "do=join&nickname=Pupil", headers)
        return dict(parse_qsl(line.getresponse().headers["location"].partition("?")[2]))


def _connect(port: int, path: str, cookie: str) -> connect:
    return connect(
        f"ws://127.0.0.1:{port}/{path}",
        additional_headers={"Cookie": f"{COOKIE}={cookie}"},
        proxy=None,
        open_timeout=120,
        ping_interval=None,
    )
