"""One player on several devices, with no account.

Each browser has a record of its own. Pairing makes it play as another player instead. Its own
record is only set aside, and comes back when it signs out. Any browser can sign out any other that
reaches the same record.
"""

import os
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, short_codes
from hangman.engine.errors import HangmanError, Message
from hangman.lists import own_lists
from hangman.services import Player, Services
from hangman.store import devices, tallies

CODE_SECONDS = 600
CODE_LENGTH = 9
"""Over 10^11 codes, against the few wrong ones that CodeAttempts allows while a code lasts."""
USE_SECONDS = 60
"""How exact a device's last use is."""


class PairingCode(NamedTuple):
    code: str
    seconds_left: float


class Device(NamedTuple):
    id: str
    kind: str
    """Such as "Safari · iPad". Empty if it is not known."""
    seconds_unused: float | None
    """None if it has not been used since devices were first listed."""


class RecordSize(NamedTuple):
    """Enough to recognise a record by."""

    rounds: int
    lists: int
    class_sets: int


class UnknownCode(short_codes.WrongCode):
    def __init__(self) -> None:
        super().__init__(
            Message("That code is mistyped, used or over ten minutes old. Ask for a new one.")
        )


def player_on(services: Services, browser: str) -> Player:
    """Who plays in the browser whose own record has this id."""
    return Player(services, services.db.read(devices.player_on, browser))


def is_paired(services: Services, browser: str) -> bool:
    """Whether it has a record of its own to go back to."""
    found = services.db.read(devices.find, browser)
    return found is not None and found.player != found.own_player


def others(player: Player, browser: str) -> list[Device]:
    """The player's devices but for this one, last used first."""
    now = player.now()
    return [
        Device(found.id, found.kind, None if found.used_at is None else max(0, now - found.used_at))
        for found in player.db.read(devices.reaching, player.id)
        if found.id != browser
    ]


def note_use(services: Services, browser: str, kind: str) -> None:
    """Only of a browser that has shared a record. Nobody could ask about any other."""
    found, now = services.db.read(devices.find, browser), services.clock()
    if found and now - (found.used_at or 0) >= USE_SECONDS:
        services.db.write(devices.note_use, browser, kind, now)


def make_code(player: Player, browser: str, kind: str) -> None:
    def replace(db: Connection) -> None:
        devices.note_use(db, browser, kind, player.now())
        devices.delete_codes(db, player.id, player.now())
        code = short_codes.random_code(CODE_LENGTH)
        devices.put_code(db, player.id, code, player.now() + CODE_SECONDS)

    player.db.write(replace)


def current_code(player: Player) -> PairingCode | None:
    now = player.now()
    if found := player.db.read(devices.code_of, player.id, now):
        code, expires_at = found
        return PairingCode(code, expires_at - now)
    return None


def cancel_code(player: Player) -> None:
    player.db.write(devices.delete_codes, player.id, player.now())


def owner_of(services: Services, code: str) -> Player:
    """Whose code this is. Looking does not use it up."""
    return Player(services, services.db.read(_owner_id, code, services.clock()))


def pair(services: Services, browser: str, kind: str, code: str) -> None:
    def use_code(db: Connection) -> None:
        owner = _owner_id(db, code, services.clock())
        if owner == devices.player_on(db, browser):
            raise HangmanError(Message("This code is for your other device. Enter it there."))
        devices.delete_codes(db, owner, services.clock())
        devices.note_use(db, browser, kind, services.clock())
        devices.unpair(db, browser)
        if owner != devices.player_on(db, browser):
            devices.pair(db, browser, owner)

    services.db.write(use_code)


def sign_out(player: Player, browser: str) -> bool:
    """End a browser's hold on this player's record. False if it had none.

    A code that is still showing ends too, or whoever has seen it could come back in.
    """

    def cut_off(db: Connection) -> bool:
        found = devices.find(db, browser)
        if (found.own_player if found else browser) == player.id:
            devices.give_own_player(db, browser, os.urandom(16).hex())
        elif found and found.player == player.id:
            devices.unpair(db, browser)
        else:
            return False
        devices.delete_codes(db, player.id, player.now())
        return True

    return player.db.write(cut_off)


def record_size(player: Player) -> RecordSize:
    def count(db: Connection) -> RecordSize:
        return RecordSize(
            tallies.count_played(db, player.id),
            len(own_lists.of_player(db, player.id)),
            assignments.count_taught(db, player.id),
        )

    return player.db.read(count)


def _owner_id(db: Connection, code: str, now: float) -> str:
    if owner := devices.player_with_code(db, short_codes.tidy(code), now):
        return owner
    raise UnknownCode
