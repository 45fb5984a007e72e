"""Backups 1 and 2, loaded as the database that they came from. Its migration then converts them."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from hangman.players.backup import Data, Record, record_of
from hangman.store import files, schema
from hangman.store.migrations.step_4.plain_rows import insert
from hangman.store.migrations.step_4.released_links import assignment, payload_of, short_hash

_PLAYER = "backup"
_DATABASE_VERSION = 3

_Rows = Iterator[tuple[str, Data]]
"""Each after the name of its table. A field that has no column there is passed over."""


def record_in(data: Data, hidden: Data) -> tuple[Record, Counter[str]]:
    """Also gives how many rows could not be read, by table."""
    with closing(files.in_memory(_DATABASE_VERSION)) as db:
        columns = {table: schema.columns(db, table) for table in schema.tables(db)}
        with db:
            db.execute("BEGIN")
            for rows in (_games(data, hidden), _lists(data), _assignments(data)):
                for table, row in rows:
                    known = {name: row[name] for name in columns[table] if name in row}
                    insert(db, table, **known | {"player": _PLAYER})
        schema.migrate(db)
        return record_of(db, _PLAYER), db.unreadable


def _games(data: Data, hidden: Data) -> _Rows:
    yield "settings", {"json": json.dumps(data["settings"])}
    for round_ in (*data["rounds"], *hidden["rounds"]):
        steps = {name: " ".join(round_[name]) for name in ("moves", "hints")}
        place = {"track": round_["series"], "lap": round_.get("bookmark", round_.get("cycle"))}
        yield "rounds", round_ | steps | place | _entry(round_, "answer")
    for card in data["cards"]:
        entry = _entry(card, "word")
        sense = (entry["category"] or "") if entry["origin"] == "starter" else ""
        yield "cards", card | entry | {"sense": sense}
    for match in hidden["matches"]:
        yield "matches", match | {"changed_at": 0}


def _lists(data: Data) -> _Rows:
    for bundle, saved in enumerate(data["lists"]):
        entries = saved["entries"]
        yield "lists", saved | {"size": len(entries), "bundle": bundle, "outline": {}}
        yield "parts", {"bundle": bundle, "number": 0, "content": entries}


def _assignments(data: Data) -> _Rows:
    for class_set in data["class_sets"]:
        yield "class_sets", class_set | class_set["rules"]
    for key in data["teacher_keys"]:
        yield "teacher_keys", {"teacher_key": key}
    for started in data["homework"]:
        code, seat = assignment(payload_of(started["link"]))["id"], started.get("seat", 1)
        in_seat = code if seat == 1 else f"{code}-{seat}"
        yield "homework", {"started_at": 0} | started | {"code": in_seat}
    for given in data.get("given_links", ()):
        code = short_hash(given["link"] or given["hand_ins"][0]["link"])
        yield "given_links", given | {"code": code, "name": "", "size": 0}
        for number, kept in enumerate(given["hand_ins"]):
            yield "hand_ins", kept | {"code": code, "id": number, "packed": kept["link"]}


def _entry(row: Data, column_of_text: str) -> Data:
    extras = {**row["entry"]}
    return {
        column_of_text: extras.pop("text"),
        "clue": extras.pop("clue", None),
        "category": extras.pop("category", None),
        "origin": extras.pop("origin", "own"),
        "extras": extras or None,
    }
