"""Handling a long list or a large record without holding up a server's other players.

Computing is left to `Work`, which runs it elsewhere. The database is used a few parts at a time,
and between those steps the other players have their turn.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from hangman.services import Player
from hangman.work import Work, work_here

__all__ = ["Work", "pause", "repeat", "work_here"]

_PAUSE_SECONDS = 0.001


async def pause() -> None:
    """Between two steps. It is long enough for all who are waiting to have their turn."""
    await asyncio.sleep(_PAUSE_SECONDS)


async def repeat(player: Player, step: Callable[..., bool], *arguments: Any) -> None:
    """Make a change a little at a time, for as long as it says that more may be left."""
    while player.db.write(step, *arguments):
        await pause()
