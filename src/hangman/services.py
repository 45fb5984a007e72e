"""What all players of one process share, and who is playing."""

import time
from collections.abc import Callable
from random import Random
from sqlite3 import Connection
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from hangman.store import files, schema
from hangman.store.database import Database

LOCAL_PLAYER = "local"

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Services(NamedTuple):
    db: Database
    clock: Callable[[], float]


class Player(NamedTuple):
    """The terminal's user, or a browser's anonymous cookie."""

    services: Services
    id: str = LOCAL_PLAYER
    timezone: str | None = None
    """An IANA name; None is this computer's."""
    address: str | None = None
    """Where a server's visitor comes from. It is never stored."""

    @property
    def db(self) -> Database:
        return self.services.db

    def now(self) -> float:
        return self.services.clock()

    def add(
        self, change: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Write something new of this player's. A server's visitor is held to the quota."""
        if self.address is None:
            return self.db.write(change, *args, **kwargs)
        who = (self.id, self.address, self.now())
        return self.db.write(
            lambda db: self.db.quota.within(db, *who, lambda: change(db, *args, **kwargs))
        )

    def dice(self, *occasion: object) -> Random:
        """Dice that fall the same way on the same occasion, and that no player can foresee.

        Every window and process thus draws the same word, without having to store it first.
        """
        return Random(ascii((self.db.read(schema.secret), self.id, *occasion)))


def open_services(*, is_server: bool = False) -> Services:
    return Services(Database(files.default_path(), is_server=is_server), time.time)
