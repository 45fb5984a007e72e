"""How many new words a player takes on each day. It is one number for all their lists."""

from typing import TypeGuard

from hangman.services import Player
from hangman.store import players

SETTING = "new_per_day"
USUAL = 10
MOST = 1000


def is_offered(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= MOST


def new_per_day(player: Player) -> int:
    chosen = player.db.read(players.chosen_value, player.id, SETTING)
    return chosen if is_offered(chosen) else USUAL
