"""Backups 1 and 2, loaded as the database that they came from. Its migration then converts them."""

import json
from sqlite3 import Connection
from typing import Any

from hangman.store import files, schema
from hangman.store.fields import Tallying
from hangman.store.migrations.step_4.released_links import assignment, payload_of, short_hash

PLAYER = "backup"

_DATABASE_VERSION = 3
_RENAMED = {"series": "track", "bookmark": "lap", "cycle": "lap"}
_ROUND = (
    *("series", "token", "mode", "lang", "accents", "alphabet_edition", "lives", "started_at"),
    *("deck", "bookmark", "cycle", "counts", "ask", "attempt", "cue", "status", "misses"),
    "finished_at",
)
_CARD = (
    *("lang", "state", "step", "stability", "difficulty", "reviewed_at", "due_at", "is_learned"),
    *("introduced_at", "home", "status", "lapses"),
)
_SET = ("code", "teacher_key", "name", "made_at")
_RULES = ("lang", "lives", "hints", "theme", "accents", "hear_word", "ask")

Data = dict[str, Any]


def database_of(data: Data, hidden: Data) -> Tallying:
    """In memory and migrated. Its rows are those of PLAYER."""
    db = files.in_memory(_DATABASE_VERSION)
    with db:
        db.execute("BEGIN")
        _add(db, "settings", json=json.dumps(data["settings"]))
        _add_games(db, data, hidden)
        _add_lists(db, data)
        _add_assignments(db, data)
    schema.migrate(db)
    return db


def _add_games(db: Connection, data: Data, hidden: Data) -> None:
    for round_ in (*data["rounds"], *hidden["rounds"]):
        steps = {name: " ".join(round_[name]) for name in ("moves", "hints")}
        _add(db, "rounds", **_some(round_, _ROUND), **steps, **_entry(round_, "answer"))
    for card in data["cards"]:
        entry = _entry(card, "word")
        sense = (entry["category"] or "") if entry["origin"] == "starter" else ""
        _add(db, "cards", **_some(card, _CARD), **entry, sense=sense)
    for match in hidden["matches"]:
        facts = json.dumps(match["facts"])
        _add(db, "matches", id=match["id"], kind=match["kind"], facts=facts, changed_at=0)


def _add_lists(db: Connection, data: Data) -> None:
    for bundle, saved in enumerate(data["lists"]):
        about = _some(saved, ("id", "name", "lang", "saved_at"))
        _add(db, "lists", **about, size=len(saved["entries"]), bundle=bundle, outline="{}")
        _add(db, "parts", bundle=bundle, number=0, content=json.dumps(saved["entries"]).encode())


def _add_assignments(db: Connection, data: Data) -> None:
    for class_set in data["class_sets"]:
        about = _some(class_set, _SET) | _some(class_set["rules"], _RULES)
        _add(db, "class_sets", **about, entries=json.dumps(class_set["entries"]))
    for key in data["teacher_keys"]:
        _add(db, "teacher_keys", teacher_key=key)
    for started in data["homework"]:
        code, seat = assignment(payload_of(started["link"]))["id"], started.get("seat", 1)
        about = {"started_at": 0} | _some(started, ("nickname", "link", "started_at"))
        _add(db, "homework", **about, code=code if seat == 1 else f"{code}-{seat}")
    for given in data.get("given_links", ()):
        code = short_hash(given["link"] or given["hand_ins"][0]["link"])
        about = _some(given, ("link", "given_at", "set_key"))
        _add(db, "given_links", **about, code=code, name="", size=0)
        for number, kept in enumerate(given["hand_ins"]):
            _add(
                db, "hand_ins", code=code, id=number, nickname=kept["nickname"], packed=kept["link"]
            )


def _entry(row: Data, column_of_text: str) -> Data:
    extras = {**row["entry"]}
    return {
        column_of_text: extras.pop("text"),
        "clue": extras.pop("clue", None),
        "category": extras.pop("category", None),
        "origin": extras.pop("origin", "own"),
        "extras": json.dumps(extras) if extras else None,
    }


def _some(row: Data, names: tuple[str, ...]) -> Data:
    """Only known names reach a query. A field that is missing gets its column's default."""
    return {_RENAMED.get(name, name): row[name] for name in names if name in row}


def _add(db: Connection, table: str, **columns: object) -> None:
    query = f"REPLACE INTO {table} (player, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})"
    db.execute(query, (PLAYER, *columns.values()))
