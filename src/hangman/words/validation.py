"""Validates an entry that came in a link or a file, which anyone could have written."""

import re
from typing import Any

from hangman.words.entry import LONGEST_CLUE, LONGEST_ENTRY, Entry, clean, make_entry
from hangman.words.forms import MOST_FORMS
from hangman.words.pictures import is_emoji

_LONGEST = {"category": LONGEST_ENTRY, "article": 20, "accepted": LONGEST_ENTRY}
"""Any other field may be as long as a clue."""
_LONGEST_PICTURE = 40
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}")


def checked_entry(given: Entry, lang: str) -> Entry:
    """Raises if the word or clue cannot be played. Any other field is cut to size or left out.

    A field that has no check of its own is kept, so a new one is never lost.
    """
    playable, picture = make_entry(given.text, given.clue, lang), given.picture or ""
    fields: dict[str, Any] = {
        "text": playable.text,
        "clue": playable.clue,
        "origin": given.origin,
        "picture": picture if _is_picture(picture) else None,
        "clue_lang": given.clue_lang if _LANGUAGE_CODE.fullmatch(given.clue_lang or "") else None,
    }
    for name, value in given._asdict().items():
        if name not in fields:
            fields[name] = _within_limits(value, _LONGEST.get(name, LONGEST_CLUE))
    return Entry(**fields)


def _within_limits(value: object, longest: int) -> object:
    if isinstance(value, tuple):
        parts = (_within_limits(part, longest) for part in value[:MOST_FORMS])
        return tuple(part for part in parts if part is not None)
    return _shortened(value, longest) if type(value) is str and value else value


def _is_picture(text: str) -> bool:
    return len(text) <= _LONGEST_PICTURE and text.split() == [text] and is_emoji(text)


def _shortened(text: str, most: int) -> str | None:
    return clean(clean(text)[:most]) or None
