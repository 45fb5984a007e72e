"""What all players of one process share, with the clock and the dice passed in."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hangman.play.coach import Coach
from hangman.store.database import Database, default_path

LOCAL_PLAYER = "local"


class Host(NamedTuple):
    db: Database
    clock: Callable[[], float]
    rng: Random
    coach: Coach


class Player(NamedTuple):
    """The terminal's user, or a browser's anonymous cookie."""

    host: Host
    id: str = LOCAL_PLAYER


def open_host(coach: Coach | None = None) -> Host:
    return Host(Database(default_path()), time.time, Random(), coach or Coach())
