"""The lists and drafts of version 3, which kept their rows in bundles of numbered parts.

A list's part is a JSON array of entries. A draft's is a compressed array of rows, each
[entry, is ticked, remark, is expected], and its file is a bundle too.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Container, Iterable
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from hangman.store.migrations.step_4.plain_rows import UNREADABLE, compact, entry_of, insert

_LOWEST_ID = 10**14
_DAMAGED_ROW = "faulty\t"
"""The editor shows it as a row that cannot be read."""
_OPTIONS = (
    *("word_column", "clue_column", "category_column", "separator", "encoding"),
    *("sheet", "header", "row_separator", "keep_numbering"),
)
_LIST_IN_A_NAME = re.compile(r"(?<= list:)\d{1,18}\b")

_Ids = dict[int, int]
"""A player's lists: the new id of each old one."""


def migrate(db: Connection) -> None:
    ids = _move_lists(db)
    _move_drafts(db, ids)
    for player, own in ids.items():
        _renumber(db, player, own)


def _stable_id(lang: str, words: Iterable[str], taken: Container[int]) -> int:
    """The id of a list that had only a number, so that its old backups can find it."""
    digest = sha256("\n".join([lang, *words]).encode(errors="replace")).digest()
    found = _LOWEST_ID + int.from_bytes(digest[:8]) % (8 * _LOWEST_ID)
    while found in taken:
        found += 1
    return found


def _move_lists(db: Connection) -> dict[str, _Ids]:
    ids: dict[str, _Ids] = defaultdict(dict)
    query = "SELECT id, player, name, lang, size, saved_at, bundle FROM released_lists ORDER BY id"
    for old_id, player, name, lang, size, saved_at, bundle in db.execute(query).fetchall():
        entries = [entry for part in _parts(db, player, bundle) for entry in _entries(part)]
        new_id = _stable_id(str(lang), (entry["text"] for entry in entries), ids[player].values())
        ids[player][old_id] = new_id
        lines = [f"ready\t{compact(entry)}" for entry in entries]
        if len(entries) != size:
            lines.append(_DAMAGED_ROW)
        facts = {"name": name, "lang": lang, "size": size, "saved_at": saved_at}
        _add(db, lines, id=new_id, player=player, former_id=old_id, **facts)
    return ids


def _move_drafts(db: Connection, ids: dict[str, _Ids]) -> None:
    query = """SELECT id, player, list_id, source, pages, expires_at, CAST(facts AS BLOB)
               FROM drafts ORDER BY expires_at DESC"""
    taken: set[tuple[str, int]] = set()
    for number, player, list_id, source, pages, expires_at, text in db.execute(query).fetchall():
        facts = _facts(text)
        lines = [line for page in _parts(db, player, pages) for line in _lines(page)]
        new_id, name = ids.get(player, {}).get(list_id), facts["name"]
        if new_id and (player, new_id) not in taken:
            named = "SELECT name FROM released_lists WHERE id = ?"
            [saved_name] = db.execute(named, (list_id,)).fetchone()
            if facts["list_name"] not in (None, saved_name):  # the list was renamed later
                name = saved_name
            if name == saved_name and not facts["is_edited"]:  # it is the list as it was saved
                continue
        else:
            new_id, list_id = 9 * _LOWEST_ID + number, None
        if not lines:  # version 2 kept a file that could not be read
            continue
        taken.add((player, new_id))
        _add(
            db,
            lines,
            id=new_id,
            player=player,
            name=name,
            lang=facts["lang"],
            size=sum(line.startswith("ready") for line in lines),
            former_id=list_id,
            is_draft=True,
            expires_at=expires_at,
            is_corrected=facts["is_edited"],
            is_lang_guessed=not facts["is_lang_chosen"],
        )
        with suppress(*UNREADABLE):
            reading, file = _reading(*facts["reading"]), b"".join(_parts(db, player, source))
            encoded = json.dumps(reading).encode()
            insert(db, "list_files", player=player, id=new_id, reading=encoded, content=file)


def _renumber(db: Connection, player: str, ids: _Ids) -> None:
    """Rounds, cards and settings name a list by its id."""
    for table, column in (("rounds", "track"), ("rounds", "deck"), ("cards", "home")):
        names = (
            f"SELECT DISTINCT {column} FROM {table} WHERE player = ? AND {column} GLOB '* list:*'"
        )
        for (old,) in db.execute(names, (player,)).fetchall():
            new = _LIST_IN_A_NAME.sub(lambda m: str(ids.get(int(m[0]), m[0])), str(old), count=1)
            query = f"UPDATE {table} SET {column} = ? WHERE player = ? AND {column} = ?"
            db.execute(query, (new, player, old))
    query = "SELECT CAST(json AS BLOB) FROM settings WHERE player = ?"
    for (text,) in db.execute(query, (player,)).fetchall():
        with suppress(*UNREADABLE):
            settings = json.loads(text)
            for key, choice in settings.items():
                if key.rpartition(".")[2] == "source":
                    choice["value"] = ids.get(choice["value"], choice["value"])
            query = "UPDATE settings SET json = ? WHERE player = ?"
            db.execute(query, (json.dumps(settings), player))


def _add(db: Connection, lines: list[str], **columns: object) -> None:
    insert(db, "lists", **columns, rows="\n".join(lines).encode(errors="replace"))


def _parts(db: Connection, player: str, bundle: int | None) -> list[bytes]:
    query = (
        "SELECT CAST(content AS BLOB) FROM parts WHERE player = ? AND bundle = ? ORDER BY number"
    )
    return [part for (part,) in db.execute(query, (player, bundle))]


def _entries(part: bytes) -> list[dict[str, str]]:
    """Of a part that is no longer JSON, the entries that can still be read."""
    text, found = part.decode(errors="replace"), []
    try:
        found = list(map(entry_of, json.loads(text)))
    except UNREADABLE:
        for start in re.finditer(r'[\[{]"', text):
            with suppress(*UNREADABLE):
                found.append(entry_of(json.JSONDecoder().raw_decode(text, start.start())[0]))
    return [entry for entry in found if entry["text"]]


def _lines(page: bytes) -> list[str]:
    try:
        return [_line(*row) for row in json.loads(zlib.decompress(page))]
    except UNREADABLE:
        return [_DAMAGED_ROW]


def _line(entry: dict[str, str], is_ticked: bool, remark: object, is_expected: bool) -> str:
    if is_ticked:
        state = "faulty" if remark else "ready" if entry["text"] else "blank"
    else:
        state = "left-out" if remark and not is_expected else "unticked"
    return "\t".join([state, compact(entry), *([compact(remark)] if remark else [])])


def _facts(text: bytes) -> dict[str, Any]:
    """If they are damaged, the rows are kept as corrections that nobody has saved."""
    usual = {"name": "", "lang": "en", "is_edited": True, "is_lang_chosen": False}
    facts: dict[str, Any] = {**usual, "list_name": None, "reading": None}
    with suppress(*UNREADABLE):
        facts.update(json.loads(text))
    return facts


def _reading(
    options: list[Any],
    doubts: list[Any],
    notes: list[Any],
    columns: list[Any],
    roles: list[Any],
    sheets: list[str],
    _problem: object = None,
    choices: Iterable[Any] = (),
    _title: str = "",
) -> dict[str, Any]:
    """By name, where it was by position."""
    return {
        "options": _named(_OPTIONS, options),
        "doubts": doubts,
        "notes": notes,
        "columns": [_named(("number", "heading", "sample"), column) for column in columns],
        "roles": _named(("word", "clue", "category"), roles),
        "sheets": sheets,
        "choices": [
            {"options": _named(_OPTIONS, each), "size": size, "first": first}
            for each, size, first in choices
        ],
    }


def _named(names: Iterable[str], values: Iterable[Any]) -> dict[str, Any]:
    return dict(zip(names, values, strict=False))
