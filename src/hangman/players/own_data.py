"""Exporting and erasing a player's data, and removing what nobody has used for long."""

import json
from collections.abc import Callable, Sequence
from operator import attrgetter
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from hangman.classroom import keeping
from hangman.engine.errors import Message
from hangman.play.marks import hint_notes, mark_of
from hangman.players import devices
from hangman.services import LOCAL_PLAYER, Player, Services
from hangman.store import files, players, rounds, schema
from hangman.store.fields import unreadable_rows
from hangman.values import in_utc

T = TypeVar("T")
OnLack = Callable[[Message], None]

_DAY_SECONDS = 24 * 3600


def read_whole(
    player: Player, query: Callable[[Connection, str], T], on_lack: OnLack
) -> tuple[T, dict[str, list[str]]]:
    """For a file that is taken away: the query's result, and the field that says what it lacks.

    Each lack is also told to `on_lack`. A file that is whole has no such field.
    """
    lacks = player.db.check()
    found, left_out = player.db.read(lambda db: (query(db, player.id), unreadable_rows(db)))
    others = left_out.total() - left_out["rounds"] - left_out["cards"]
    counts = [
        Message("Rounds left out as unreadable: {n}", n=left_out["rounds"]),
        Message("Words of Learn and Review left out as unreadable: {n}", n=left_out["cards"]),
        Message("Other items left out as unreadable: {n}", n=others),
    ]
    lacks += (count for count in counts if count.values["n"])
    for lack in lacks:
        on_lack(lack)
    return found, {"lacks": list(map(str, lacks))} if lacks else {}


def export_history(player: Player, on_lack: OnLack = lambda lack: None) -> str:
    """The finished rounds as JSON. One in play or in an unfinished test would give answers away."""
    stored, lacks = read_whole(player, rounds.of_player, on_lack)
    history = [
        {
            "finished": in_utc(round_.finished_at),
            "mode": round_.mode,
            "lang": round_.lang,
            "word": round_.entry.text,
            "clue": round_.entry.clue,
            "category": round_.entry.category,
            "lives": round_.lives,
            "moves": round_.moves,
            "hints": hint_notes(round_),
            "misses": round_.misses,
            "result": round_.status,
            "mark": mark_of(round_),
            **({"attempt": round_.attempt} if round_.attempt else {}),
            **({} if round_.accents == "loose" else {"accents": round_.accents}),
        }
        for round_ in sorted(stored, key=attrgetter("started_at"))  # restored ones are stored later
        if round_.is_decided and round_.finished_at is not None and not round_.awaits_its_mark
    ]
    return json.dumps({"version": 1, "rounds": history, **lacks}, ensure_ascii=False, indent=1)


def erase(player: Player) -> None:
    """Rounds, cards, settings, lists and the player's own assignments."""
    player.db.delete(_delete_records, [player.id])
    for copy in copies_erased_with(player):
        files.delete_with_side_files(copy)


def count_held_by_teachers(player: Player) -> int:
    return player.db.read(keeping.count_held_by_teachers, player.id)


def copies_erased_with(player: Player) -> list[Path]:
    """The files that were set aside. They hold everyone's rows, so no visitor may remove them."""
    return player.db.copies() if player.id == LOCAL_PLAYER else []


def note_visit(player: Player) -> None:
    """Keeps a visitor who only looks at their lists from being pruned. A newcomer leaves no row."""
    seen_at, now = player.db.read(players.seen_at, player.id), player.now()
    if seen_at is not None and now - seen_at > _DAY_SECONDS:
        player.db.write(players.mark_seen, player.id, now)


# Removing the visitors and assignments that nobody has used for a long time.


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
        _delete_records(db, gone.visitors)
        return gone

    return services.db.delete(remove)


def _delete_records(db: Connection, owners: Sequence[str]) -> None:
    """A result that a teacher holds only loses its device."""
    for owner in owners:
        keeping.erase(db, owner)
        devices.forget(db, owner)
    for table in schema.player_tables(db):
        db.executemany(f"DELETE FROM {table} WHERE player = ?", [(owner,) for owner in owners])


def _unused(db: Connection, since: float) -> Unused:
    """The terminal's user stays, and so do the teacher and pupils of a set that is in use."""
    old_sets = {found.code for found in keeping.summaries(db) if found.last_used < since}
    needed = {player for code, player in keeping.members(db) if code not in old_sets}
    away = {player for player, seen in players.last_seen(db).items() if seen < since}
    return Unused(sorted(old_sets), sorted(away - needed - {LOCAL_PLAYER}))
