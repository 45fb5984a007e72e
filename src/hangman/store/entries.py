"""How an entry is stored. No other module of the store names its fields one by one."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from hangman.engine.errors import HangmanError, Message
from hangman.store.fields import from_plain, to_plain
from hangman.words.entry import Entry

# In a round or a card, the fields that queries use have columns. The others share `extras`.
_IN_COLUMNS = ("text", "clue", "category", "origin")


class DamagedEntries(HangmanError):
    def __init__(self) -> None:
        super().__init__(Message("These saved words are damaged and cannot be read."))


@lru_cache(maxsize=4096)  # a round's entry is written again at each move
def to_columns(entry: Entry) -> tuple[str | None, ...]:
    """The values for the text, clue, category, origin and extras columns."""
    extras = {name: value for name, value in to_plain(entry).items() if name not in _IN_COLUMNS}
    return (*(getattr(entry, name) for name in _IN_COLUMNS), _dump(extras) if extras else None)


def from_columns(*values: Any) -> dict[str, Any]:
    """The entry's plain value. Any column after those five is ignored."""
    extras = values[len(_IN_COLUMNS)]
    return {**(_load(extras) if extras else {}), **dict(zip(_IN_COLUMNS, values, strict=False))}


def to_fields(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return list(map(to_plain, entries))


def from_fields(fields: object) -> Entry:
    return from_plain(Entry, fields)


def to_json(entries: Iterable[Entry]) -> str:
    return _dump(to_fields(entries))


def from_json(text: str) -> list[Entry]:
    try:
        return list(map(from_fields, _load(text)))
    except (ValueError, TypeError) as error:
        raise DamagedEntries from error


def salvage_json(text: str) -> list[Entry]:
    """Like `from_json`, but of damaged text it gives the entries that can still be read."""
    import json

    with suppress(DamagedEntries):
        return [entry for entry in from_json(text) if entry.text]
    found = []
    for start in re.finditer(r'[\[{]"', text):
        with suppress(ValueError):
            found.append(from_fields(json.JSONDecoder().raw_decode(text, start.start())[0]))
    return [entry for entry in found if entry.text]


def read_object(text: str | None) -> dict[str, Any]:
    """A stored JSON object, or an empty one if it is missing or damaged."""
    try:
        value = _load(text) if text else {}
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def write_object(value: dict[str, Any]) -> str:
    """In ASCII, so that any string can be stored."""
    import json

    return json.dumps(value)


def _load(text: str) -> Any:
    import json

    return json.loads(text)


def _dump(value: object) -> str:
    import json  # slow to load, and not needed to show the first word

    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
