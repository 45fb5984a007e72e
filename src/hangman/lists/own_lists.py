"""A player's own words: the lists in the database, and a file named on the command line.

A stored list is one record, with a line of text for each of its rows. A draft is a list that is
not saved yet. It has the id of the list that it will become or replace, and may hold rows that
cannot be played. Every query names the player, so a list stays private.
"""

import os
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import ListError
from hangman.importing.options import ListOptions
from hangman.services import Player
from hangman.store import players
from hangman.store.fields import Table, Time, from_json, to_json
from hangman.values import WordFile
from hangman.words.accepted import prepared
from hangman.words.entry import LONGEST_NAME, Entry, shortened

if TYPE_CHECKING:
    from hangman.importing.result import WordList

GONE = Message("That list no longer exists.")
DAMAGED = Message("These saved words are damaged and cannot be read.")

_LOWEST_ID = 10**14
_ONE = "player = ? AND id = ? AND is_draft = ?"
_NAMED = "player = ? AND ? IN (id, former_id)"


class StoredList(NamedTuple):
    """All about a list but its rows."""

    id: int
    """Random, so that it can be the same in every database that the list is restored to."""
    name: str
    lang: str
    size: int
    """How many words can be played."""
    player: str
    saved_at: Time | None = None
    """When its words were last saved, if that is known."""
    revision: int = 0
    """Rises at each change."""
    layout: int = 0
    """Changes whenever rows move, so that a form from before is known to be out of date."""
    former_id: int | None = None
    """Its id in database 3, which a bookmarked address may have."""
    is_draft: bool = False
    expires_at: float | None = None
    """This and the rest are a draft's."""
    is_corrected: bool = False
    is_lang_guessed: bool = False

    @property
    def key(self) -> tuple[str, int, bool]:
        return self.player, self.id, self.is_draft


LISTS = Table("lists", StoredList)


class State(StrEnum):
    READY = "ready"
    BLANK = "blank"
    """Ticked, with no word or clue. It is ignored."""
    FAULTY = "faulty"
    """Ticked, but it cannot be played."""
    LEFT_OUT = "left-out"
    """Unticked by the reader, which may be a surprise."""
    UNTICKED = "unticked"
    """By the player, or as a title or header."""


class Row(NamedTuple):
    entry: Entry
    """It can be played if the row is ready. Otherwise it only holds the text."""
    state: State = State.READY
    remark: Message | None = None
    """Why it is faulty, or why the reader did not tick it."""

    @property
    def is_ticked(self) -> bool:
        return self.state not in (State.LEFT_OUT, State.UNTICKED)


def to_line(row: Row) -> bytes:
    """Its state, its entry and any remark, with tabs between."""
    remark = f"\t{to_json(row.remark)}" if row.remark else ""
    return f"{row.state}\t{to_json(row.entry)}{remark}".encode(errors="replace")


def from_line(line: bytes) -> Row:
    """A line that cannot be read gives a faulty row that says so."""
    try:
        state, entry, *remark = line.decode().split("\t")
        row = Row(from_json(Entry, entry), State(state))
        return row._replace(remark=from_json(Message, remark[0])) if remark else row
    except ValueError:
        return Row(Entry(""), State.FAULTY, DAMAGED)


def pack(listed: Iterable[Entry]) -> bytes:
    return b"\n".join(to_line(Row(entry)) for entry in listed)


def unpack(packed: bytes) -> list[Entry]:
    """The entries that can be played."""
    rows = map(from_line, packed.split(b"\n"))
    return [row.entry for row in rows if row.state is State.READY and row.entry.text]


def new_id() -> int:
    """It has 15 digits, which JavaScript holds exactly."""
    return _LOWEST_ID + int.from_bytes(os.urandom(8)) % (9 * _LOWEST_ID)


def list_name(name: str) -> str:
    if name := shortened(name, LONGEST_NAME):
        return name
    raise HangmanError(Message("Give the list a name."))


# Queries


def of_player(db: Connection, player: str) -> list[StoredList]:
    """The saved lists, the one that was saved last first."""
    order = "saved_at DESC, former_id DESC, rowid DESC"
    return LISTS.select(db, f"player = ? AND NOT is_draft ORDER BY {order}", player)


def saved_as(db: Connection, player: str, list_id: int) -> StoredList | None:
    return LISTS.find(db, f"{_NAMED} AND NOT is_draft", player, list_id)


def drafts_of(db: Connection, player: str, now: float) -> list[StoredList]:
    """The one that was changed last comes first."""
    condition = "player = ? AND is_draft AND expires_at > ? ORDER BY expires_at DESC, rowid DESC"
    return LISTS.select(db, condition, player, now)


def latest(db: Connection, player: str, list_id: int, now: float) -> StoredList | None:
    """A list's draft if it has one, or else the list as it was saved."""
    is_live = "(NOT is_draft OR expires_at > ?)"
    return LISTS.find(db, f"{_NAMED} AND {is_live} ORDER BY is_draft DESC", player, list_id, now)


def has_more_than(db: Connection, player: str, words: int) -> bool:
    """Whether any of the player's saved lists does."""
    return LISTS.find(db, "player = ? AND size > ? AND NOT is_draft", player, words) is not None


def rows_of(db: Connection, stored: StoredList) -> bytes:
    found = db.execute(f"SELECT CAST(rows AS BLOB) FROM lists WHERE {_ONE}", stored.key).fetchone()
    if found is None:
        raise ListError(GONE)
    return bytes(found[0])


def put(db: Connection, stored: StoredList, packed: bytes) -> None:
    LISTS.add(db, stored, replacing=True)
    db.execute(f"UPDATE lists SET rows = ? WHERE {_ONE}", (packed, *stored.key))


def remove_draft(db: Connection, player: str, list_id: int) -> None:
    LISTS.delete(db, _ONE, player, list_id, True)
    db.execute("DELETE FROM list_files WHERE player = ? AND id = ?", (player, list_id))


def remove_an_expired_draft(db: Connection, now: float) -> bool:
    """Any player's. False if there is none."""
    expired = db.execute("SELECT player, id FROM lists WHERE expires_at <= ?", (now,)).fetchone()
    if expired:
        remove_draft(db, *expired)
    return expired is not None


# A player's saved lists


def saved_lists(player: Player) -> list[StoredList]:
    return player.db.read(of_player, player.id)


def find(player: Player, list_id: int) -> StoredList | None:
    return player.db.read(saved_as, player.id, list_id)


def require(player: Player, list_id: int) -> StoredList:
    """Another player's list is refused just as one that was deleted."""
    if saved := find(player, list_id):
        return saved
    raise ListError(GONE)


def entries(player: Player, saved: StoredList) -> list[Entry]:
    """The whole list, by the present rules. Raises ListError if none of it can be read."""
    if found := unpack(player.db.read(rows_of, saved)):
        return prepared(found, saved.lang)
    raise ListError(DAMAGED)


def save(player: Player, name: str, lang: str, listed: Sequence[Entry]) -> int:
    """Add a list that needs no editing. Gives its id."""
    saved = StoredList(new_id(), list_name(name), lang, len(listed), player.id, player.now())
    packed = pack(listed)

    def store(db: Connection) -> None:
        put(db, saved, packed)
        players.mark_seen(db, player.id, player.now())

    player.add(store)
    return saved.id


def rename(player: Player, list_id: int, name: str) -> None:
    """Its draft too, so that the latest name stands."""
    changes = {"name": list_name(name)}
    player.db.write(LISTS.update, changes, "player = ? AND id = ?", player.id, list_id)


def delete(player: Player, list_id: int) -> None:
    """Its draft goes too."""

    def remove(db: Connection) -> None:
        remove_draft(db, player.id, list_id)
        LISTS.delete(db, _ONE, player.id, list_id, False)

    player.db.write(remove)


# A file


def edition_of(file: WordFile) -> object:
    """Differs once the file has changed. A pipe, which can be read only once, never does."""
    path = Path(file.path)
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        return error  # which equals nothing, so the file is read and the cause is named
    return (status.st_mtime_ns, status.st_size) if path.is_file() else None


def read_words(file: WordFile) -> "WordList":
    """The player's file as it is now. It is parsed again only if it has changed."""
    return _read_edition(file.path, edition_of(file), file.lang, file.reading)


@lru_cache(maxsize=4)
def _read_edition(path: str, _edition: object, lang: str, options: ListOptions) -> "WordList":
    from hangman.importing.lists import read_file  # slow to load, and most games never need it

    return read_file(Path(path), lang, options)
