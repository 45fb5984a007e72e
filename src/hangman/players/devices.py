"""One player on several devices, with no account.

Each browser has a record of its own. Pairing makes it play as another player instead. Its own
record is only set aside, and comes back when it signs out. Any browser can sign out any other that
reaches the same record.

A browser's own player has the browser's id, until it signs out of that record and is given a new
one. `browsers` has a row for each that has shared a record, and `devices` for each that is paired.
"""

import os
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, short_codes
from hangman.engine.errors import HangmanError, Message
from hangman.lists import own_lists
from hangman.players import statistics
from hangman.services import Player, Services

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


class _Browser(NamedTuple):
    id: str
    own_player: str
    player: str
    """Its own, unless it is paired."""
    kind: str = ""
    used_at: float | None = None


def player_on(services: Services, browser: str) -> Player:
    return Player(services, services.db.read(_browser, browser).player)


def is_paired(services: Services, browser: str) -> bool:
    """Whether it has a record of its own to go back to."""
    found = services.db.read(_browser, browser)
    return found.player != found.own_player


def others(player: Player, browser: str) -> list[Device]:
    """The player's devices but for this one, last used first."""
    now = player.now()
    return [
        Device(found.id, found.kind, None if found.used_at is None else max(0, now - found.used_at))
        for found in player.db.read(_reaching, player.id)
        if found.id != browser
    ]


def note_use(services: Services, browser: str, kind: str) -> None:
    """Only of a browser that has shared a record. Nobody could ask about any other."""
    now = services.clock()
    is_stale = "browser = ? AND coalesce(used_at, 0) <= ?"
    if services.db.read(_select, is_stale, browser, now - USE_SECONDS):
        services.db.write(_note_use, browser, kind, now)


def make_code(player: Player, browser: str, kind: str) -> None:
    """It replaces the player's earlier code."""

    def replace(db: Connection) -> None:
        now = player.now()
        _note_use(db, browser, kind, now)
        _delete_codes(db, player.id, now)
        row = (player.id, short_codes.random_code(CODE_LENGTH), now + CODE_SECONDS)
        db.execute("REPLACE INTO pairing_codes (player, code, expires_at) VALUES (?, ?, ?)", row)

    player.db.write(replace)


def current_code(player: Player) -> PairingCode | None:
    query = "SELECT code, expires_at - ?2 FROM pairing_codes WHERE player = ?1 AND expires_at > ?2"
    row = player.db.read(lambda db: db.execute(query, (player.id, player.now())).fetchone())
    return PairingCode(*row) if row else None


def cancel_code(player: Player) -> None:
    player.db.write(_delete_codes, player.id, player.now())


def owner_of(services: Services, code: str) -> Player:
    """Whose code this is. Looking does not use it up."""
    return Player(services, services.db.read(_owner_id, code, services.clock()))


def pair(services: Services, browser: str, kind: str, code: str) -> None:
    def use_code(db: Connection) -> None:
        now = services.clock()
        owner, found = _owner_id(db, code, now), _browser(db, browser)
        if owner == found.player:
            raise HangmanError(Message("This code is for your other device. Enter it there."))
        _delete_codes(db, owner, now)
        _note_use(db, browser, kind, now)
        _unpair(db, browser)
        if owner != found.own_player:
            db.execute("INSERT INTO devices (browser, player) VALUES (?, ?)", (browser, owner))

    services.db.write(use_code)


def sign_out(player: Player, browser: str) -> bool:
    """End a browser's hold on this player's record. False if it had none.

    A code that is still showing ends too, or whoever has seen it could come back in.
    """

    def cut_off(db: Connection) -> bool:
        found = _browser(db, browser)
        if found.own_player == player.id:
            _give_own_player(db, browser, os.urandom(16).hex())
        elif found.player == player.id:
            _unpair(db, browser)
        else:
            return False
        _delete_codes(db, player.id, player.now())
        return True

    return player.db.write(cut_off)


def forget(db: Connection, player: str) -> None:
    """Before a player is erased. A browser that signed out keeps a bare row, which keeps it out."""
    for browser in _reaching(db, player):
        other = browser.player if browser.own_player == player else browser.own_player
        if other != player and len(_reaching(db, other)) > 1:
            continue  # it also shares a record that stays
        db.execute("DELETE FROM browsers WHERE browser = ?", (browser.id,))
        if browser.own_player != browser.id:
            _give_own_player(db, browser.id, browser.own_player)


def record_size(player: Player) -> RecordSize:
    def count(db: Connection) -> RecordSize:
        return RecordSize(
            statistics.count_played(db, player.id),
            len(own_lists.of_player(db, player.id)),
            assignments.count_taught(db, player.id),
        )

    return player.db.read(count)


def _select(db: Connection, condition: str, *values: object) -> list[_Browser]:
    query = f"""SELECT browser, own_player, coalesce(player, own_player), kind, used_at
                FROM browsers LEFT JOIN devices USING (browser) WHERE {condition}"""
    return list(map(_Browser._make, db.execute(query, values)))


def _browser(db: Connection, id_: str) -> _Browser:
    return next(iter(_select(db, "browser = ?", id_)), _Browser(id_, id_, id_))


def _reaching(db: Connection, player: str) -> list[_Browser]:
    """Those that play as this player, or will again when they sign out. Last used first."""
    condition = "own_player = ?1 OR browser IN (SELECT browser FROM devices WHERE player = ?1)"
    return _select(db, f"{condition} ORDER BY used_at DESC, browser", player)


def _note_use(db: Connection, browser: str, kind: str, now: float) -> None:
    db.execute(
        """INSERT INTO browsers (browser, own_player, kind, used_at) VALUES (?1, ?1, ?2, ?3)
           ON CONFLICT (browser) DO UPDATE SET kind = ?2, used_at = ?3""",
        (browser, kind, now),
    )


def _give_own_player(db: Connection, browser: str, player: str) -> None:
    db.execute("REPLACE INTO browsers (browser, own_player) VALUES (?, ?)", (browser, player))


def _unpair(db: Connection, browser: str) -> None:
    db.execute("DELETE FROM devices WHERE browser = ?", (browser,))


def _owner_id(db: Connection, code: str, now: float) -> str:
    query = "SELECT player FROM pairing_codes WHERE code = ? AND expires_at > ?"
    if row := db.execute(query, (short_codes.tidy(code), now)).fetchone():
        return str(row[0])
    raise UnknownCode


def _delete_codes(db: Connection, player: str, now: float) -> None:
    """This player's code, and everyone's that have expired."""
    db.execute("DELETE FROM pairing_codes WHERE player = ? OR expires_at <= ?", (player, now))
