"""A backup: a player's rows by the names of their fields, in a file with a checksum."""

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from hangman.classroom import keeping
from hangman.classroom.keeping import Papers
from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import MOST_ENTRIES
from hangman.lists import own_lists
from hangman.players.own_data import lacks_of, noted
from hangman.services import Player
from hangman.store import cards, matches, players, rounds
from hangman.store.cards import Card
from hangman.store.fields import Count, Time, from_plain, to_plain, unreadable_rows
from hangman.store.matches import DUEL, Match
from hangman.store.rounds import PLAYING, Language, Round
from hangman.words.accepted import checked_entry
from hangman.words.entry import LONGEST_NAME, Entry, clean

VERSION = 3

_KIND = "hangman-backup"
_ROWS_AT_ONCE = 200
_UNDECODED = "\N{REPLACEMENT CHARACTER}"
# In characters of JSON. Pages read these whole, so a file must not make them huge.
_LARGEST_FACTS = 2**20
_LARGEST_FACTS_OF_A_DUEL = 2000

T = TypeVar("T")
Data = dict[str, Any]


class DamagedBackup(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("This backup is damaged or cut short, so nothing was restored."))


class ListCopy(NamedTuple):
    id: Count
    name: str
    lang: Language
    entries: Sequence[Entry]
    saved_at: Time | None = None


class Record(NamedTuple):
    """All that a backup holds."""

    settings: dict[str, Any]
    lists: Sequence[ListCopy]
    rounds: Sequence[Round]
    cards: Sequence[Card]
    matches: Sequence[Match]
    papers: Papers


def backup_of(player: Player, on_lack: Callable[[Message], None] = lambda lack: None) -> bytes:
    """Slow. Whatever is missing is told to `on_lack`, and written into the file."""
    lacks = player.db.check()
    record, unreadable = player.db.read(lambda db: (record_of(db, player.id), unreadable_rows(db)))
    record = restorable(record, unreadable)
    own_series = {pupil.series for pupil in record.papers.participants}
    played = [r for r in record.rounds if not r.awaits_its_mark]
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
        "cards": [_portable(card) for card in record.cards],
    }
    hidden = {
        "rounds": list(map(_plain_round, in_play)),
        "matches": list(map(_portable, record.matches)),
        "papers": to_plain(record.papers),
    }
    return seal(data | noted([*lacks, *lacks_of(unreadable)], on_lack), hidden)


def record_of(db: Connection, player: str) -> Record:
    """Rows that cannot be read are left out, and counted on the connection."""
    lists = []
    for saved in reversed(own_lists.of_player(db, player)):
        listed = own_lists.unpack(own_lists.rows_of(db, saved))
        unreadable_rows(db)["list words"] += max(0, saved.size - len(listed))
        lists.append(ListCopy(saved.id, saved.name, saved.lang, listed, saved.saved_at))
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


def restorable(record: Record, left_out: Counter[str]) -> Record:
    """Its text is cleaned as typed text is. A row that the game would refuse is left out.

    Both writing and reading go through this, so one bad row never costs a whole backup.
    """

    def kept(table: str, rows: Iterable[T], check: Callable[[T], T | None]) -> list[T]:
        found = []
        for row in rows:
            try:
                checked = check(row)
            except HangmanError:
                checked = None
            if checked is None:
                left_out[table] += 1
            else:
                found.append(checked)
        return found

    def checked_list(copy: ListCopy) -> ListCopy | None:
        name = clean(copy.name)[:LONGEST_NAME] or "?"  # backup 1 took one in which nothing shows
        listed = kept("list words", copy.entries, lambda entry: _playable(entry, copy.lang))
        return copy._replace(name=name, entries=listed) if 0 < len(listed) <= MOST_ENTRIES else None

    def checked_match(match: Match) -> Match | None:
        largest = _LARGEST_FACTS_OF_A_DUEL if match.kind == DUEL else _LARGEST_FACTS
        return match if len(json.dumps(match.facts)) <= largest else None

    papers = record.papers
    given = kept("assignments", papers.assignments, lambda a: keeping.checked(Papers((a,)))[0][0])
    return Record(
        settings=record.settings,
        lists=kept("lists", record.lists, checked_list),
        rounds=kept(
            "rounds", record.rounds, lambda r: r._replace(entry=_playable(r.entry, r.lang))
        ),
        cards=kept("cards", record.cards, lambda c: c._replace(entry=_playable(c.entry, c.lang))),
        matches=kept("matches", record.matches, checked_match),
        papers=keeping.checked(papers._replace(assignments=()))._replace(assignments=tuple(given)),
    )


def seal(data: Data, hidden: Data, version: int = VERSION) -> bytes:
    """`hidden` holds the answers of unfinished games, which a glance at the file must not spoil."""
    # In ASCII, so that no shell or editor can change it by re-encoding it.
    compact = json.JSONEncoder(separators=(",", ":"))
    data = {**data, "hidden": base64.b64encode(_dumps(hidden, compact).encode()).decode()}
    sealed = {"format": _KIND, "version": version, "checksum": _checksum(data), "data": data}
    return _dumps(sealed, compact).encode() + b"\n"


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
    if type(version) is int and version > VERSION:
        raise HangmanError(
            Message("This backup comes from a newer version of the game, so nothing was restored.")
        )
    try:
        if type(version) is int and version > 0 and sealed["checksum"] == _checksum(data):
            return data, json.loads(base64.b64decode(data["hidden"])), version
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise DamagedBackup from error
    raise DamagedBackup


def too_large(largest: int) -> Message:
    return Message(
        "This file is larger than {most} MB, so nothing was restored.", most=largest // 2**20
    )


def _playable(entry: Entry, lang: str) -> Entry:
    """A byte of a clue that could not be decoded is no reason to lose the word."""
    if entry.clue and _UNDECODED in entry.clue:
        entry = entry._replace(clue=entry.clue.replace(_UNDECODED, "?"))
    return checked_entry(entry, lang)


def _portable(row: Round | Card | Match) -> Data:
    """Without what has a meaning only in this database."""
    plain: Data = to_plain(row)
    for name in ("player", "if_typo"):
        plain.pop(name, None)
    return plain


def _plain_round(round_: Round) -> Data:
    """It names its edition even if that is the usual one, since the usual one changes."""
    plain = _portable(round_._replace(id=0, revision=0))
    return plain | {"alphabet_edition": round_.alphabet_edition}


def _checksum(data: object) -> str:
    return hashlib.sha256(_dumps(data, json.JSONEncoder(sort_keys=True)).encode()).hexdigest()


def _dumps(value: Any, encoder: json.JSONEncoder) -> str:
    """The encoder's own text, made in pieces. One long call would stop every other thread."""
    join = encoder.item_separator.join
    if isinstance(value, dict):
        names = sorted(value) if encoder.sort_keys else value
        fields = (
            encoder.encode(n) + encoder.key_separator + _dumps(value[n], encoder) for n in names
        )
        return f"{{{join(fields)}}}"
    if not isinstance(value, list):
        return encoder.encode(value)
    if len(value) <= _ROWS_AT_ONCE:
        return f"[{join(_dumps(each, encoder) for each in value)}]"
    pieces = (value[at : at + _ROWS_AT_ONCE] for at in range(0, len(value), _ROWS_AT_ONCE))
    return f"[{join(encoder.encode(piece)[1:-1] for piece in pieces)}]"
