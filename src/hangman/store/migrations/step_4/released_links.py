"""The payloads of L1 and L2 links and R1 hand-ins, as the plain fields of version 4.

The migration reads stored ones with this, and the game those that still arrive.
"""

import base64
import re
import zlib
from hashlib import sha256

from hangman.store.migrations.step_4.plain_rows import Fields

_HEAD = re.compile(r"([0-9a-f]{16})\t([0-9a-f]{6})\t([0-9a-f]{1,9})\t([^\t]+)")
_RESULT = re.compile(r"([kshl])([hc]?)([0-9]{1,2})\.([0-9]{1,2})(u?)")
_MARKS = {"k": "known", "s": "solved", "h": "helped", "l": "lost"}
_CUES = {"h": "heard", "c": "covered"}
_VALUES_IN_L1 = 7


def payload_of(stored: str) -> bytes:
    """Of a line that the game itself packed."""
    return zlib.decompress(base64.urlsafe_b64decode(stored[6:-8] + "=="), -zlib.MAX_WBITS)


def assignment(payload: bytes) -> Fields:
    """These links have no id of their own, so their content is their id."""
    first, *lines = (line.split("\t") for line in payload.decode().split("\n"))
    name, lang, lives, hints, theme, accents, hearing, ask = (
        [*first, "letters"] if len(first) == _VALUES_IN_L1 else first
    )
    columns = {field: values for field, *values in lines}
    entries = [
        {field: value for field, value in zip(columns, row, strict=True) if value}
        for row in zip(*columns.values(), strict=True)
    ]
    rules = {
        "lives": lives if lives == "auto" else int(lives),
        "hints": hints,
        "theme": theme,
        "accents": accents,
        "hear_word": hearing == "1",
        "ask": ask,
    }
    id_ = sha256(payload).hexdigest()[:16]
    return {"id": id_, "name": name, "lang": lang, "rules": rules, "entries": entries}


def hand_in(payload: bytes) -> tuple[Fields, Fields]:
    """The assignment as far as it tells of it, and the participant."""
    head, results, attempts, words = payload.split(b"\n", 3)
    id_, sitting, in_hex, name = _groups(_HEAD, head.decode())
    given: Fields = assignment(words) | {"id": id_, "has_clues": False}
    fields = given["entries"], results.decode().split("\t"), attempts.decode().split("\t")
    finished_at = int(in_hex, 16)
    answers = {
        entry["text"]: _answer(entry, result, attempt) | {"finished_at": finished_at}
        for entry, result, attempt in zip(*fields, strict=True)
    }
    if len(answers) < len(given["entries"]):
        raise ValueError("a word is there twice")
    participant_id = id_of_result(sitting, finished_at, name, answers)
    return given, {"id": participant_id, "name": name, "answers": answers}


def id_of_result(sitting: str, finished_at: int, name: str, answers: dict[str, Fields]) -> str:
    """The same for a finished homework and its R1 hand-in, so that it still counts once."""
    marks = sorted((word, answer["mark"]) for word, answer in answers.items())
    return short_hash(sitting, finished_at, name, marks)


def short_hash(*facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()[:12]


def _answer(entry: Fields, result: str, attempt: str) -> Fields:
    mark, cue, misses, hints, is_capitals = _groups(_RESULT, result)
    if attempt == "=":
        article = entry.get("article", "")
        space = " " if article and not article.endswith("'") else ""
        attempt = f"{article}{space}{entry['text']}".lower()
    return {
        "mark": _MARKS[mark],
        "misses": int(misses),
        "hints": int(hints),
        "attempt": (attempt.upper() if is_capitals else attempt) or None,
        "cue": _CUES.get(cue),
        "keeps_mark": True,
    }


def _groups(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if found := pattern.fullmatch(text):
        return found.groups()
    raise ValueError(pattern)
