"""What a player keeps here: their lists, and the right to take or erase everything."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection

from hangman.engine.errors import HangmanError, Message
from hangman.play.host import Player
from hangman.play.options import PACK_MARK
from hangman.store import lists, players, rounds
from hangman.store.lists import SavedList as SavedList
from hangman.words.entry import LONGEST_NAME, Entry, clean

MOST_LISTS = 50
MOST_LIST_BYTES = 500_000_000
"""For all players together, so that visitors cannot fill the host's disk."""


def save_list(player: Player, name: str, lang: str, entries: Sequence[Entry]) -> int:
    text = lists.entries_to_json(entries)

    def add(db: Connection) -> int:
        if len(lists.of_player(db, player.id)) >= MOST_LISTS:
            raise HangmanError(
                Message("You can keep {most} lists. Delete one first.", most=MOST_LISTS)
            )
        list_id = lists.add(db, player.id, _list_name(name), lang, len(entries), text)
        if lists.total_bytes(db) > MOST_LIST_BYTES:
            raise HangmanError(Message("This server has no room for more lists."))
        return list_id

    return player.host.db.write(add)


def saved_lists(player: Player) -> list[SavedList]:
    return player.host.db.read(lists.of_player, player.id)


def rename_list(player: Player, list_id: int, name: str) -> None:
    player.host.db.write(lists.rename, player.id, list_id, _list_name(name))


def delete_list(player: Player, list_id: int) -> None:
    player.host.db.write(lists.delete, player.id, list_id)


def export_history(player: Player) -> str:
    """The finished rounds as JSON. An unfinished one would give its answer away."""
    history = [
        {
            "finished": datetime.fromtimestamp(round_.finished_at, UTC).isoformat("T", "seconds"),
            "mode": round_.mode,
            "lang": round_.lang,
            "word": round_.answer,
            "clue": round_.clue,
            "category": round_.category and round_.category.removeprefix(PACK_MARK),
            "lives": round_.lives,
            "moves": round_.moves,
            "hints": round_.hints,
            "misses": round_.misses,
            "result": round_.status,
        }
        for round_ in player.host.db.read(rounds.of_player, player.id)
        if round_.finished_at is not None
    ]
    return json.dumps({"version": 1, "rounds": history}, ensure_ascii=False, indent=1)


def erase(player: Player) -> None:
    """Rounds, review, settings, lists, class sets and places in other people's sets."""
    player.host.db.write(players.erase, player.id)
    player.host.db.wipe_log()
    player.host.db.require_saving()


def _list_name(name: str) -> str:
    if name := clean(name)[:LONGEST_NAME]:
        return name
    raise HangmanError(Message("Give the list a name."))
