"""Rows as dictionaries, since a migration cannot use types that will change."""

import json
import zlib
from sqlite3 import Connection
from typing import Any

Fields = dict[str, Any]

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, zlib.error)
"""What reading damaged text may raise."""


def select(db: Connection, query: str, *values: object) -> list[Fields]:
    cursor = db.execute(query, values)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor]


def insert(db: Connection, table: str, /, **row: object) -> None:
    """Of two rows with one key, the first stands. A value that holds several becomes JSON."""
    values = [compact(value) if isinstance(value, dict | list) else value for value in row.values()]
    places = ", ".join("?" * len(row))
    query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({places}) ON CONFLICT DO NOTHING"
    db.execute(query, values)


def entry_of(stored: Any) -> Fields:
    """Version 1 wrote [text, clue, category]."""
    if isinstance(stored, list):
        stored = dict(zip(("text", "clue", "category"), stored, strict=False))
    return {"text": ""} | {name: value for name, value in stored.items() if isinstance(value, str)}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
