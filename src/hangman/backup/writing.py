"""Making a backup: first gather the player's rows, then write them out."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.backup import envelope
from hangman.backup.envelope import Data
from hangman.play.services import Player
from hangman.store import cards, class_sets, entries, homework, lists, matches, players, rounds

_NOT_PORTABLE = ("id", "revision", "player")


def backup_of(player: Player) -> bytes:
    return write(gather(player))


def gather(player: Player) -> Data:
    """The part that needs the database. A list stays as JSON text, which `write` parses."""

    def read(db: Connection) -> Data:
        return {
            "settings": players.settings(db, player.id),
            "lists": [
                (saved, lists.entries_json(db, player.id, saved.id))
                for saved in reversed(lists.of_player(db, player.id))
            ],
            "rounds": rounds.of_player(db, player.id),
            "cards": cards.of_player(db, player.id),
            "matches": matches.of_player(db, player.id),
            "class_sets": class_sets.of_player(db, player.id)[::-1],
            "teacher_keys": class_sets.keys_kept(db, player.id),
            "homework": homework.of_player(db, player.id)[::-1],
        }

    return player.db.read(read)


def write(gathered: Data) -> bytes:
    """The slow part, which a server does in another process."""
    # A pupil could read the answer out of a class round that is still in play.
    played = [r for r in gathered["rounds"] if r.status != rounds.PLAYING or r.mode != "class"]
    data = {
        "settings": gathered["settings"],
        "lists": [
            {"id": saved.id, "name": saved.name, "lang": saved.lang, "entries": _parsed(text)}
            for saved, text in gathered["lists"]
        ],
        "rounds": [_fields(round_) for round_ in played if round_.status != rounds.PLAYING],
        "cards": list(map(_fields, gathered["cards"])),
        "class_sets": [
            {
                "code": class_set.code,
                "teacher_key": class_set.teacher_key,
                "name": class_set.name,
                "rules": class_set.rules._asdict(),
                "entries": entries.to_fields(class_set.entries),
            }
            for class_set in gathered["class_sets"]
        ],
        "teacher_keys": gathered["teacher_keys"],
        "homework": [{"nickname": h.nickname, "link": h.link} for h in gathered["homework"]],
    }
    hidden = {
        "rounds": [_fields(round_) for round_ in played if round_.status == rounds.PLAYING],
        "matches": [
            {"id": match.id, "kind": kind, "facts": match.facts}
            for kind, match in gathered["matches"]
        ],
    }
    return envelope.seal(data, hidden)


def _parsed(entries_json: str) -> list[dict[str, str]]:
    return entries.to_fields(entries.from_json(entries_json))


def _fields(row: NamedTuple) -> dict[str, Any]:
    fields = {name: value for name, value in row._asdict().items() if name not in _NOT_PORTABLE}
    [fields["entry"]] = entries.to_fields([fields["entry"]])
    return fields
