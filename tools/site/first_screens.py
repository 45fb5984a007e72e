"""Plays the screens that a first visit may open on. rehearse.mjs runs it in Pyodide.

Whatever this opens is fetched before the first page, and all else after it. A screen that is not
played here still works as a first visit: it waits for the part that it lacks.
"""

import json
import re
from urllib.parse import urlencode

from hangman.ui.offline.adapter import Adapter, Reply, start

_BOARD = re.compile(r"data-hello='([^']*)' data-scene='([^']*)'")
_FORM = "application/x-www-form-urlencoded"
_LETTERS = "kwixjzqfyhvgbpmudctlrnsoae"
"""They win the challenge and lose any word that is drawn, so chance has no say in the build."""


class StandInBrowser:
    """It has every part, and stores nothing."""

    address = "https://school.example/"
    languages = "es"

    async def load(self, part: str) -> bool:
        return True

    async def store(self) -> str:
        return "stored"

    def undo(self) -> None:
        pass

    def announce(self) -> None:
        pass


async def play(homework_links: list[str], challenge: str) -> None:
    adapter = await start(StandInBrowser())
    await _play_round(adapter, await _get(adapter, "./"))
    await _get(adapter, "./list")
    for link in homework_links:
        await _post(adapter, "/list", do="open", link=link)
        started = await _post(adapter, "/list", do="start", link=link, nickname="Ana")
        await _play_round(adapter, await _get(adapter, dict(started.headers)["location"]))
    for address in ("./daily", f"./?code={challenge}"):
        await _play_round(adapter, await _get(adapter, address))
    # The page that can say that a part is missing.
    await _get(adapter, "./no-such-screen")


async def _get(adapter: Adapter, address: str) -> Reply:
    path, _, query = address.removeprefix(".").partition("?")
    return await adapter.respond("GET", path, query, "", b"")


async def _post(adapter: Adapter, path: str, **fields: str) -> Reply:
    return await adapter.respond("POST", path, "", _FORM, urlencode(fields).encode())


async def _play_round(adapter: Adapter, page: Reply) -> None:
    """To its end, since a move must never wait for a download."""
    if not (found := _BOARD.search(page.body.decode())):
        return  # the flags may open the site on a screen that is no board
    hello, scene = map(json.loads, found.groups())
    for letter in _LETTERS:
        if not (board := scene.get("board")) or board["result"]:
            return
        kind = "write" if board["stage"] == "writing" else "guess"
        move = {"do": kind, "text": letter, "round": board["id"]}
        scene = json.loads(await adapter.converse(json.dumps({"hello": hello, "move": move})))
