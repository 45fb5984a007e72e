"""A player's own words: a file named on the command line, or a list saved from the page."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import ListError
from hangman.importing.options import ListOptions
from hangman.play.options import Options
from hangman.play.services import Player
from hangman.store import entries as stored_entries
from hangman.store import lists, players
from hangman.store.lists import SavedList as SavedList
from hangman.words.entry import LONGEST_NAME, Entry, clean

if TYPE_CHECKING:
    from hangman.importing.lists import WordList

MOST_LISTS = 50
MOST_LIST_BYTES = 500_000_000
"""For all players together, so that visitors cannot fill the host's disk."""


def entries(player: Player | None, options: Options) -> list[Entry]:
    """Raises ListError if the list is gone or cannot be read."""
    if options.saved_list is None:
        return read_words(options).entries
    if player and (saved := find(player, options.saved_list)):
        return _saved_entries(player, saved)
    raise ListError(Message("That list no longer exists."))


def read_words(options: Options) -> WordList:
    """The player's file as it is now. It is parsed again only if it has changed."""
    path = Path(options.words or "")
    try:
        status = path.stat()
    except (OSError, ValueError):
        return _read_file(path, options.lang, options.list_options)  # which names the cause
    edition = (status.st_mtime_ns, status.st_size) if path.is_file() else None
    return _read_edition(path, edition, options.lang, options.list_options)


def save(player: Player, name: str, lang: str, new_entries: Sequence[Entry]) -> int:
    text = stored_entries.to_json(new_entries)

    def add(db: Connection) -> int:
        if len(lists.of_player(db, player.id)) >= MOST_LISTS:
            raise HangmanError(
                Message("You can keep {most} lists. Delete one first.", most=MOST_LISTS)
            )
        list_id = lists.add(db, player.id, _list_name(name), lang, len(new_entries), text)
        if lists.total_bytes(db) > MOST_LIST_BYTES:
            raise HangmanError(Message("This server has no room for more lists."))
        players.mark_seen(db, player.id, player.now())
        return list_id

    return player.db.write(add)


def saved_lists(player: Player) -> list[SavedList]:
    return player.db.read(lists.of_player, player.id)


def find(player: Player, list_id: int) -> SavedList | None:
    return player.db.read(lists.find, player.id, list_id)


def rename(player: Player, list_id: int, name: str) -> None:
    player.db.write(lists.rename, player.id, list_id, _list_name(name))


def delete(player: Player, list_id: int) -> None:
    player.db.write(lists.delete, player.id, list_id)


@lru_cache(maxsize=8)
def _saved_entries(player: Player, saved: SavedList) -> list[Entry]:
    try:
        return stored_entries.from_json(player.db.read(lists.entries_json, player.id, saved.id))
    except stored_entries.DamagedEntries as error:
        raise ListError(error.message) from error


@lru_cache(maxsize=4)
def _read_edition(path: Path, _edition: object, lang: str, options: ListOptions) -> WordList:
    return _read_file(path, lang, options)


def _read_file(path: Path, lang: str, options: ListOptions) -> WordList:
    from hangman.importing.lists import read_file  # slow to load, and most games never need it

    return read_file(path, lang, options)


def _list_name(name: str) -> str:
    if name := clean(name)[:LONGEST_NAME]:
        return name
    raise HangmanError(Message("Give the list a name."))
