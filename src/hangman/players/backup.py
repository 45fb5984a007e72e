"""A backup: a player's rows by the names of their fields, in a file with a checksum."""

import base64
import hashlib
import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.classroom import keeping
from hangman.classroom.keeping import Papers
from hangman.engine.errors import HangmanError, Message
from hangman.lists import own_lists
from hangman.players.own_data import OnLack, read_whole
from hangman.services import Player
from hangman.store import cards, matches, players, rounds
from hangman.store.cards import Card
from hangman.store.fields import Count, Time, from_plain, to_plain, unreadable_rows
from hangman.store.matches import Match
from hangman.store.rounds import PLAYING, Round
from hangman.words.entry import Entry

VERSION = 3

_KIND = "hangman-backup"
_ENCODER = json.JSONEncoder(sort_keys=True)
"""It writes ASCII, so no shell or editor can change the file by encoding it again."""

Data = dict[str, Any]


class DamagedBackup(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("This backup is damaged or cut short, so nothing was restored."))


class ListCopy(NamedTuple):
    id: Count
    name: str
    lang: str
    entries: Sequence[Entry]
    saved_at: Time | None = None
    former_id: Count | None = None


class Record(NamedTuple):
    """All that a backup holds."""

    settings: dict[str, Any]
    lists: Sequence[ListCopy]
    rounds: Sequence[Round]
    cards: Sequence[Card]
    matches: Sequence[Match]
    papers: Papers


def backup_of(player: Player, on_lack: OnLack = lambda lack: None) -> bytes:
    """Slow. Whatever is missing is told to `on_lack`, and written into the file."""
    record, lacks = read_whole(player, record_of, on_lack)
    own_series = {pupil.series for pupil in record.papers.participants}
    played = [round_ for round_ in record.rounds if not round_.awaits_its_mark]
    # The open word of somebody else's assignment is in no link that the pupil has.
    in_play = [
        round_
        for round_ in played
        if round_.status == PLAYING
        and (round_.series in own_series or not round_.series.startswith("pupil "))
    ]
    data = {
        "settings": record.settings,
        "lists": to_plain(record.lists),
        "rounds": [_plain_round(round_) for round_ in played if round_.status != PLAYING],
        "cards": [_plain(card, "if_typo") for card in record.cards],
    }
    hidden = {
        "rounds": list(map(_plain_round, in_play)),
        "matches": list(map(_plain, record.matches)),
        "papers": to_plain(record.papers),
    }
    return seal(data | lacks, hidden)


def record_of(db: Connection, player: str) -> Record:
    """Rows that cannot be read are left out, and counted on the connection."""
    lists = []
    for saved in reversed(own_lists.of_player(db, player)):
        listed = own_lists.unpack(own_lists.rows_of(db, saved))
        unreadable_rows(db)["list words"] += max(0, saved.size - len(listed))
        dating = (saved.saved_at, saved.former_id)
        lists.append(ListCopy(saved.id, saved.name, saved.lang, listed, *dating))
    return Record(
        settings=players.settings(db, player),
        lists=lists,
        rounds=rounds.of_player(db, player),
        cards=cards.of_player(db, player),
        matches=matches.of_player(db, player),
        papers=keeping.for_backup(db, player),
    )


def record_in(data: Data, hidden: Data) -> Record:
    """Of a backup of this version. Its rows belong to no player yet."""
    given = {**data, **hidden, "rounds": [*data["rounds"], *hidden["rounds"]]}
    for row in (*given["rounds"], *given["cards"]):
        row["player"] = ""
    return from_plain(Record, given)


def seal(data: Data, hidden: Data, version: int = VERSION) -> bytes:
    """`hidden` holds the answers of unfinished games, which a glance at the file must not spoil."""
    text = _dumps({**data, "hidden": base64.b64encode(_dumps(hidden).encode()).decode()})
    head = f'"format": "{_KIND}", "version": {version}, "checksum": "{_checksum(text)}"'
    return f'{{{head}, "data": {text}}}\n'.encode()


def unseal(content: bytes) -> tuple[Data, Data, int]:
    """The data, its hidden part, and its version."""
    not_a_backup = Message("This file is not a backup of the game, so nothing was restored.")
    try:
        sealed = json.loads(content)
    except (ValueError, RecursionError) as error:
        is_ours = _KIND.encode() in content[:100]
        raise (DamagedBackup() if is_ours else HangmanError(not_a_backup)) from error
    if not isinstance(sealed, dict) or sealed.get("format") != _KIND:
        raise HangmanError(not_a_backup)
    version, data = sealed.get("version"), sealed.get("data", {})
    if type(version) is not int or version < 1:
        raise DamagedBackup
    if version > VERSION:
        raise HangmanError(
            Message("This backup comes from a newer version of the game, so nothing was restored.")
        )
    try:
        if sealed["checksum"] == _checksum(_ENCODER.encode(data)):
            return data, json.loads(base64.b64decode(data["hidden"])), version
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise DamagedBackup from error
    raise DamagedBackup


def too_large(largest: int) -> Message:
    return Message(
        "This file is larger than {most} MB, so nothing was restored.", most=largest // 2**20
    )


def _plain(row: Round | Card | Match, *local: str) -> Data:
    """Without its player, and without the fields that mean something only in this database."""
    plain: Data = to_plain(row)
    for name in ("player", *local):
        plain.pop(name, None)
    return plain


def _plain_round(round_: Round) -> Data:
    """It names its edition even if that is the usual one, since the usual one changes."""
    return _plain(round_, "id", "revision") | {"alphabet_edition": round_.alphabet_edition}


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _dumps(data: Data) -> str:
    """The encoder's own text, made a row at a time. One long call would stop every other thread."""

    def text_of(value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(_ENCODER.encode, value))}]"
        return _ENCODER.encode(value)

    fields = (f'"{name}": {text_of(data[name])}' for name in sorted(data))
    return f"{{{', '.join(fields)}}}"
