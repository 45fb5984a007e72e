"""Class sets, given links and homework become assignments, and pupils and hand-ins participants.

Every id follows from what was stored, so a database and its backup migrate to the same rows.
A set whose words are damaged is kept, and reported when it is read. A damaged link is left out.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from hangman.store.migrations.step_4 import released_links
from hangman.store.migrations.step_4.released_links import Fields, payload_of, short_hash

_TABLES = """
CREATE TABLE assignments (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    teacher_key TEXT UNIQUE,
    code TEXT UNIQUE,
    name TEXT NOT NULL,
    class_name TEXT NOT NULL DEFAULT '',
    due TEXT,
    lang TEXT NOT NULL,
    is_sealed INTEGER NOT NULL DEFAULT 0,
    has_clues INTEGER NOT NULL DEFAULT 1,
    has_link INTEGER NOT NULL DEFAULT 0,
    made_at REAL,
    used_at REAL NOT NULL,
    closed_at REAL,
    shown_at_url TEXT,
    rules TEXT NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (player, id)
);
CREATE TABLE participants (
    player TEXT NOT NULL,
    assignment TEXT NOT NULL,
    id TEXT NOT NULL,
    device TEXT,
    name TEXT NOT NULL,
    earlier_names TEXT NOT NULL DEFAULT '[]',
    by_code INTEGER NOT NULL DEFAULT 0,
    is_handed_in INTEGER NOT NULL DEFAULT 0,
    is_reminded INTEGER NOT NULL DEFAULT 1,
    awaits_marks INTEGER NOT NULL DEFAULT 0,
    merged_into TEXT,
    joined_at REAL NOT NULL DEFAULT 0,
    active_at REAL NOT NULL DEFAULT 0,
    answers TEXT NOT NULL,
    PRIMARY KEY (player, assignment, id)
);
CREATE INDEX participants_by_device ON participants (device, active_at)
"""
_REPLACED = (
    *("class_sets", "pupils", "removed_pupils"),
    *("homework", "given_links", "hand_ins", "seats"),
)
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
_IN_ORDER = ("text", "clue", "category", "origin")
_HINTS = ("clue", "coach", "reveal", "hear")
_HOST = "substr(player, 1, instr(player, '/') - 1)"
"""A later pupil on a shared device was a player of their own, such as "abc/2"."""


def migrate(db: Connection) -> None:
    for statement in _TABLES.split(";\n"):
        db.execute(statement)
    for row in _rows(db, "SELECT * FROM class_sets ORDER BY rowid"):
        with suppress(*_UNREADABLE):
            _add_set(db, row)
    for row in _rows(db, "SELECT * FROM given_links ORDER BY rowid"):
        _add_given_link(db, row)
    for row in _rows(db, "SELECT * FROM homework ORDER BY started_at, rowid"):
        with suppress(*_UNREADABLE):
            _add_homework(db, row)
    _join_guests_to_their_devices(db)
    for table in _REPLACED:
        db.execute(f"DROP TABLE {table}")


def _add_set(db: Connection, old: Fields) -> None:
    rules = {name: old[name] for name in ("hints", "theme", "accents", "ask")}
    rules["lives"] = int(old["lives"]) if old["lives"].isdecimal() else "auto"
    rules["hear_word"] = bool(old["hear_word"])
    kept = ("code", "teacher_key", "name", "lang", "made_at", "used_at", "shown_at_url")
    new = {name: old[name] for name in kept} | {"rules": rules, "entries": _entries(old["entries"])}
    key = {"player": old["player"], "id": sha256(old["teacher_key"].encode()).hexdigest()[:16]}
    _insert(db, "assignments", new | key)
    for pupil in _rows(db, "SELECT * FROM pupils WHERE code = ? ORDER BY id", old["code"]):
        played = _first_tries(db, pupil["player"], f"class {old['code']}")
        participant = {
            "player": key["player"],
            "assignment": key["id"],
            "id": short_hash(old["teacher_key"], pupil["player"]),
            "name": pupil["nickname"],
            "by_code": True,
            "is_reminded": pupil["is_reminded"],
        }
        _add_pupil(db, participant, pupil["player"], played, "class", old["code"])


def _add_given_link(db: Connection, old: Fields) -> None:
    """One that was given with a set becomes part of it, and the set takes the link's id."""
    query = "SELECT * FROM hand_ins WHERE player = ? AND code = ? ORDER BY rowid"
    given, papers = None, []
    for kept in _rows(db, query, old["player"], old["code"]):
        with suppress(*_UNREADABLE):
            given, paper = released_links.hand_in(payload_of(kept["packed"]))
            if kept["nickname"] != paper["name"]:
                paper |= {"name": kept["nickname"], "earlier_names": [paper["name"]]}
            papers.append(paper)
    with suppress(*_UNREADABLE):
        given = released_links.assignment(payload_of(old["link"]))
    if given is None:
        return
    if _has(db, old["player"], given["id"]):  # a hand-in gave this id with other words
        given["id"] = old["code"]
    owner = _join_to_set(db, old, given["id"])
    if owner is None:
        owner = old["player"]
        [[secret]] = db.execute("SELECT hex(randomblob(16))")
        dates = {"made_at": old["given_at"], "used_at": old["given_at"]}
        own = {"player": owner, "teacher_key": secret.lower(), "has_link": True}
        _insert(db, "assignments", given | dates | own)
    for paper in papers:
        at = max(answer["finished_at"] for answer in paper["answers"].values())
        place = {"player": owner, "assignment": given["id"], "is_handed_in": True}
        _insert(db, "participants", paper | place | {"joined_at": old["given_at"], "active_at": at})


def _join_to_set(db: Connection, link: Fields, id_: str) -> str | None:
    """Gives the set's owner, or None if the link stands alone."""
    query = """SELECT player, id FROM assignments WHERE teacher_key = ?1 AND NOT has_link AND (
                   player = ?2 OR ?1 IN (SELECT teacher_key FROM teacher_keys WHERE player = ?2))"""
    for owner, old_id in db.execute(query, (link["set_key"], link["player"])).fetchall():
        if not _has(db, owner, id_):
            values = (id_, owner, old_id)
            db.execute(
                "UPDATE assignments SET id = ?, has_link = 1 WHERE player = ? AND id = ?", values
            )
            db.execute(
                "UPDATE participants SET assignment = ? WHERE player = ? AND assignment = ?", values
            )
            return str(owner)
    return None


def _add_homework(db: Connection, old: Fields) -> None:
    given = released_links.assignment(payload_of(old["link"]))
    player, name = old["player"], old["nickname"]
    own = {"player": player, "has_link": True, "used_at": old["started_at"]}
    _insert(db, "assignments", given | own)
    db.execute(
        """UPDATE assignments SET entries = ?, has_clues = 1
           WHERE player = ? AND id = ? AND NOT has_clues""",
        (_json(given["entries"]), player, given["id"]),
    )
    played = _first_tries(db, player, f"homework {old['code']}")
    words = [entry["text"] for entry in given["entries"]]
    if played.keys() >= set(words):
        sitting = sha256(played[words[0]]["token"].encode()).hexdigest()[:6]
        at = int(max(played[word]["finished_at"] or 0 for word in words))
        id_ = released_links.id_of_result(sitting, at, name, {w: _answer(played[w]) for w in words})
    else:
        began = next((round_["token"] for round_ in played.values()), old["started_at"])
        id_ = short_hash(old["code"], name, began)
    participant = {
        "player": player,
        "assignment": given["id"],
        "id": id_,
        "name": name,
        "joined_at": old["started_at"],
    }
    _add_pupil(db, participant, player, played, "homework", old["code"])


def _add_pupil(
    db: Connection, new: Fields, player: str, played: dict[str, Fields], kind: str, code: str
) -> None:
    """Their rounds move to series that are named after them."""
    times = [round_["finished_at"] or 0 for round_ in played.values()]
    seen = db.execute("SELECT max(seen_at) FROM players WHERE player = ?", (player,)).fetchone()[0]
    new = new | {
        "device": player.partition("/")[0],
        "answers": {word: _answer(round_) for word, round_ in played.items()},
        "awaits_marks": not played or not all(round_["counts"] for round_ in played.values()),
        "active_at": max([new.get("joined_at") or seen or 0, *times]),
    }
    _insert(db, "participants", new)
    db.execute(  # their own hand-in may have been opened here
        "UPDATE participants SET device = ? WHERE player = ? AND assignment = ? AND id = ?",
        (new["device"], new["player"], new["assignment"], new["id"]),
    )
    for old_kind, new_kind in ((kind, "pupil"), ("practice", "practice")):
        db.execute(
            "UPDATE rounds SET track = ? WHERE track = ? AND player = ?",
            (f"{new_kind} {new['id']}", f"{old_kind} {code}", player),
        )


def _join_guests_to_their_devices(db: Connection) -> None:
    """Where both have a card for a word, the device's own stays."""
    db.execute(f"UPDATE rounds SET player = {_HOST} WHERE player LIKE '%/%'")
    db.execute(f"UPDATE OR IGNORE cards SET player = {_HOST} WHERE player LIKE '%/%'")
    db.execute(f"UPDATE OR IGNORE players SET player = {_HOST} WHERE player LIKE '%/%'")
    for table in ("cards", "players"):
        db.execute(f"DELETE FROM {table} WHERE player LIKE '%/%'")


def _first_tries(db: Connection, player: str, track: str) -> dict[str, Fields]:
    query = """SELECT * FROM rounds WHERE track = ? AND player = ? AND status IN ('won', 'lost')
               ORDER BY id"""
    found: dict[str, Fields] = {}
    for round_ in _rows(db, query, track, player):
        found.setdefault(round_["answer"], round_)
    return found


def _answer(round_: Fields) -> Fields:
    hints = sum(note.partition(":")[0] in _HINTS for note in round_["hints"].split())
    hints += round_["moves"].count("+")
    if round_["status"] != "won":
        mark = "lost"
    elif round_["ask"] != "letters":
        mark = "known" if round_["attempt"] and not round_["misses"] else "helped"
    else:
        mark = "solved" if round_["misses"] <= 1 and not hints else "helped"
    return {
        "mark": mark,
        "misses": round_["misses"],
        "hints": hints,
        "attempt": round_["attempt"] or None,
        "cue": round_["cue"],
        "finished_at": round_["finished_at"] or 0,
        "keeps_mark": True,
    }


def _entries(stored: str) -> list[Fields] | str:
    """Database 1 wrote each as [text, clue, category]. Damaged text stays as it was found."""
    with suppress(*_UNREADABLE):
        named = (
            each if isinstance(each, dict) else dict(zip(_IN_ORDER, each, strict=False))
            for each in json.loads(stored)
        )
        return [{name: v for name, v in each.items() if v is not None} for each in named]
    return stored


def _has(db: Connection, owner: str, id_: str) -> bool:
    query = "SELECT 1 FROM assignments WHERE player = ? AND id = ?"
    return db.execute(query, (owner, id_)).fetchone() is not None


def _rows(db: Connection, query: str, *values: object) -> Iterator[Fields]:
    cursor = db.execute(query, values)
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor.fetchall())


def _insert(db: Connection, table: str, fields: Fields) -> None:
    values = [_json(v) if isinstance(v, dict | list) else v for v in fields.values()]
    places = ", ".join("?" * len(fields))
    db.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(fields)}) VALUES ({places})", values)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
