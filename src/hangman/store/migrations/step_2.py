"""The functions that 2.sql calls, with the packs and formats as they were at its release.

Version 1 had English and Spanish, and stored an entry as [text, clue, category].
"""

import json
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

_Entry = dict[str, str]

_PACK_MARK = "@"


def is_in_pack(lang: str, text: str, clue: str | None, marked_category: str | None) -> bool:
    name = (marked_category or "").partition(_PACK_MARK)[2]
    checksum = zlib.crc32(f"{text}\t{clue}".encode(errors="replace"))
    return f"{checksum:08x}" in _packs().get((lang, name), ())


def with_origins(lang: str, stored: str) -> str:
    entries = [entry for entry in _entries(stored) or _scraps(stored) if entry["text"]]
    for entry in entries:
        if is_in_pack(lang, entry["text"], entry.get("clue"), entry.get("category")):
            entry.update(category=entry["category"].removeprefix(_PACK_MARK), origin="pack")
    return _compact(entries)


def list_parts(_lang: str, stored: str) -> str:
    """One part has it all. A list that cannot be read is kept as it was found."""
    entries = _entries(stored)
    return json.dumps([stored if entries is None else _compact(entries)])


def list_outline(_lang: str, _stored: str) -> str:
    """Step 4 drops the outlines before anything can read them."""
    return "{}"


FUNCTIONS: tuple[Callable[..., Any], ...] = (is_in_pack, with_origins, list_parts, list_outline)


@cache
def _packs() -> dict[tuple[str, str], set[str]]:
    """A line is a language, a pack, and the CRC-32 of each of its words with a tab and its clue."""
    lines = Path(__file__).with_name("step_2_packs.txt").read_text("ascii").splitlines()
    return {(lang, name): set(checksums) for lang, name, *checksums in map(str.split, lines)}


def _entries(stored: str) -> list[_Entry] | None:
    with suppress(ValueError, TypeError):
        return list(map(_entry, json.loads(stored)))
    return None


def _scraps(stored: str) -> list[_Entry]:
    """The entries that can still be read of text that is no longer JSON."""
    found = []
    for start in re.finditer(r'\["', stored):
        with suppress(ValueError):
            found.append(_entry(json.JSONDecoder().raw_decode(stored, start.start())[0]))
    return found


def _entry(values: list[Any]) -> _Entry:
    named = zip(("text", "clue", "category"), values, strict=False)
    return {"text": ""} | {name: value for name, value in named if isinstance(value, str)}


def _compact(entries: list[_Entry]) -> str:
    return json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
