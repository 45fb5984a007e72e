"""How many bytes a server's visitors may store. Past that they are refused, and nothing is deleted.

Only what brings something new is weighed, such as a list or a backup. Playing and deleting are not.
"""

from collections import Counter
from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from hangman.engine.errors import HangmanError, Message
from hangman.store import schema

T = TypeVar("T")

MEGABYTE = 2**20
FOR_A_VISITOR = 500 * MEGABYTE
FOR_AN_ADDRESS_IN_A_DAY = 1000 * MEGABYTE
"""A school may be behind one address."""
FOR_THE_SERVER = 10_000 * MEGABYTE

_DAY_SECONDS = 24 * 3600


class Quota:
    def __init__(self) -> None:
        self._day = 0.0
        self._added_today = Counter[str]()
        """By address. It is kept in memory alone, and for that day alone."""

    def within(
        self, db: Connection, player: str, address: str, now: float, change: Callable[[], T]
    ) -> T:
        """Make a change in the caller's transaction, and raise if it does not fit."""
        if now // _DAY_SECONDS != self._day:
            self._day, self._added_today = now // _DAY_SECONDS, Counter()
        size_before = _bytes_in_use(db)
        result = change()
        size = _bytes_in_use(db)
        added, network = size - size_before, _network_of(address)
        if added <= 0:
            return result
        if size > FOR_A_VISITOR and bytes_of(db, player) > FOR_A_VISITOR:
            raise HangmanError(
                Message(
                    "You can keep {most} MB on this server, so this was not stored. "
                    "Delete a list or an assignment first.",
                    most=FOR_A_VISITOR // MEGABYTE,
                )
            )
        if self._added_today[network] + added > FOR_AN_ADDRESS_IN_A_DAY:
            raise HangmanError(
                Message(
                    "Your network has stored as much on this server as it may in a day, "
                    "so this was not stored. Try again tomorrow."
                )
            )
        if size > FOR_THE_SERVER:
            raise HangmanError(
                Message("This server is full, so this was not stored. Tell whoever runs it.")
            )
        self._added_today[network] += added
        return result


def bytes_of(db: Connection, player: str) -> int:
    """The size of the values in a player's rows."""

    def in_table(table: str) -> int:
        sizes = (
            # SQLite knows a blob's length without reading it, and counts a text in characters.
            f"total(length({name if kind == 'blob' else f'CAST({name} AS BLOB)'}))"
            for name, kind in schema.columns(db, table).items()
        )
        query = f"SELECT {' + '.join(sizes)} FROM {table} WHERE player = ?"
        return int(db.execute(query, (player,)).fetchone()[0])

    return sum(map(in_table, schema.player_tables(db)))


def _bytes_in_use(db: Connection) -> int:
    pages, free, page_size = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * page_size)


def _network_of(address: str) -> str:
    """One client has every IPv6 address that starts with the same 64 bits."""
    from ipaddress import IPv6Address  # slow to load, and only a server needs it

    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
