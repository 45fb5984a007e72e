"""Class sets, given links and homework become assignments, and pupils and hand-ins participants.

Every id follows from what was stored, so a database and its backup migrate to the same rows.
Damaged words or links are kept as they were found, in a row that is reported when it is read.
"""

import json
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection

from hangman.store.migrations.step_4 import released_links
from hangman.store.migrations.step_4.plain_rows import UNREADABLE, Fields, entry_of, insert, select
from hangman.store.migrations.step_4.released_links import payload_of, short_hash

_HINTS = ("clue", "coach", "reveal", "hear")
_HOST = "substr(player, 1, instr(player, '/') - 1)"
"""A later pupil on a shared device was a player of their own, such as "abc/2"."""


def migrate(db: Connection) -> None:
    for row in select(db, "SELECT * FROM class_sets ORDER BY rowid"):
        _add_set(db, row)
    for row in select(db, "SELECT * FROM given_links ORDER BY link IS NULL, rowid"):
        _add_given_link(db, row)
    for row in select(db, "SELECT * FROM homework ORDER BY started_at, rowid"):
        _add_homework(db, row)
    _join_guests_to_their_devices(db)


def _add_set(db: Connection, old: Fields) -> None:
    rules = {name: old[name] for name in ("hints", "theme", "accents", "ask")}
    rules["lives"] = int(old["lives"]) if old["lives"].isdecimal() else "auto"
    rules["hear_word"] = bool(old["hear_word"])
    kept = ("code", "teacher_key", "name", "lang", "made_at", "used_at", "shown_at_url")
    new = {name: old[name] for name in kept} | {"rules": rules, "entries": _entries(old["entries"])}
    key = {"player": old["player"], "id": sha256(old["teacher_key"].encode()).hexdigest()[:16]}
    insert(db, "assignments", **new, **key)
    for pupil in select(db, "SELECT * FROM pupils WHERE code = ? ORDER BY id", old["code"]):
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
    """If the link itself is missing, its hand-ins tell what they know of it."""
    query = "SELECT * FROM hand_ins WHERE player = ? AND code = ? ORDER BY rowid"
    given, papers = _damaged(old), []
    for kept in select(db, query, old["player"], old["code"]):
        paper = {"id": kept["id"], "name": kept["nickname"], "answers": kept["packed"]}
        with suppress(*UNREADABLE):
            given, paper = released_links.hand_in(payload_of(kept["packed"]))
            paper["active_at"] = max(answer["finished_at"] for answer in paper["answers"].values())
        if kept["nickname"] != paper["name"]:
            paper |= {"name": kept["nickname"], "earlier_names": [paper["name"]]}
        papers.append(paper)
    with suppress(*UNREADABLE):
        given = released_links.assignment(payload_of(old["link"]))
    owner = _join_to_set(db, old, given["id"])
    if owner is None:
        owner = old["player"]
        if _has(db, owner, given["id"]):  # a hand-in gave this id with other words
            given["id"] = old["code"]
        [[secret]] = db.execute("SELECT lower(hex(randomblob(16)))")
        dates = {"made_at": old["given_at"], "used_at": old["given_at"]}
        insert(db, "assignments", **given, **dates, player=owner, teacher_key=secret, has_link=True)
    place = {"player": owner, "assignment": given["id"]}
    for paper in papers:
        insert(db, "participants", **paper, **place, joined_at=old["given_at"])


def _join_to_set(db: Connection, link: Fields, id_: str) -> str | None:
    """A link that was given with a set becomes part of it, and the set takes the link's id.

    Gives the set's owner, or None if the link stands alone.
    """
    query = """SELECT player, id, has_link FROM assignments WHERE teacher_key = ?1 AND (
                   player = ?2 OR ?1 IN (SELECT teacher_key FROM teacher_keys WHERE player = ?2))"""
    found = db.execute(query, (link["set_key"], link["player"])).fetchone()
    if found is None:
        return None
    owner, old_id, has_link = found
    if old_id != id_ and (has_link or _has(db, owner, id_)):
        return None
    values = (id_, owner, old_id)
    db.execute("UPDATE assignments SET id = ?, has_link = 1 WHERE player = ? AND id = ?", values)
    db.execute("UPDATE participants SET assignment = ? WHERE player = ? AND assignment = ?", values)
    return str(owner)


def _add_homework(db: Connection, old: Fields) -> None:
    player, name = old["player"], old["nickname"]
    own = {"player": player, "has_link": True, "used_at": old["started_at"]}
    try:
        given = released_links.assignment(payload_of(old["link"]))
    except UNREADABLE:
        insert(db, "assignments", **_damaged(old), **own)
        return
    insert(db, "assignments", **given, **own)
    db.execute(
        """UPDATE assignments SET entries = ?, has_clues = 1
           WHERE player = ? AND id = ? AND NOT has_clues""",
        (json.dumps(given["entries"]), player, given["id"]),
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
    insert(db, "participants", **new)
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
    for round_ in select(db, query, track, player):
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
    with suppress(*UNREADABLE):
        return list(map(entry_of, json.loads(stored)))
    return stored


def _damaged(old: Fields) -> Fields:
    """An assignment that holds a link which cannot be read, in place of its entries."""
    link = json.dumps(str(old["link"]))
    return {"id": f"damaged {old['code']}", "name": "", "lang": "", "rules": {}, "entries": link}


def _has(db: Connection, owner: str, id_: str) -> bool:
    query = "SELECT 1 FROM assignments WHERE player = ? AND id = ?"
    return db.execute(query, (owner, id_)).fetchone() is not None
