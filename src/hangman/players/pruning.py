"""Removing the visitors and assignments that nobody has used for a long time."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import keeping
from hangman.players import own_data
from hangman.services import LOCAL_PLAYER, Services
from hangman.store import players

_DAY_SECONDS = 24 * 3600


class Unused(NamedTuple):
    set_codes: list[str]
    visitors: list[str]


def find_unused(services: Services, days: float) -> Unused:
    return services.db.read(_unused, services.clock() - days * _DAY_SECONDS)


def prune(services: Services, days: float, agreed: Unused) -> Unused:
    """Remove what the host agreed to, except what was used again meanwhile. Returns what went."""

    def remove(db: Connection) -> Unused:
        still = _unused(db, services.clock() - days * _DAY_SECONDS)
        gone = Unused(
            sorted(set(agreed.set_codes) & set(still.set_codes)),
            sorted(set(agreed.visitors) & set(still.visitors)),
        )
        for code in gone.set_codes:
            keeping.delete_by_code(db, code)
        own_data.delete_records(db, gone.visitors)
        return gone

    gone = services.db.write(remove)
    services.db.wipe_log()
    services.db.require_saving()
    return gone


def _unused(db: Connection, since: float) -> Unused:
    """The terminal's user stays, and so do the teacher and pupils of a set that is in use."""
    old_sets = {found.code for found in keeping.summaries(db) if found.last_used < since}
    needed = {player for code, player in keeping.members(db) if code not in old_sets}
    away = {player for player, seen in players.last_seen(db).items() if seen < since}
    return Unused(sorted(old_sets), sorted(away - needed - {LOCAL_PLAYER}))
