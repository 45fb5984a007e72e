"""A word to play, and the cleaning that all text from outside goes through."""

import unicodedata
from typing import NamedTuple

LONGEST_ENTRY = 80
LONGEST_CLUE = 300


class Entry(NamedTuple):
    text: str
    clue: str | None = None
    category: str | None = None


def clean(text: str) -> str:
    """NFC text on one line, with single spaces and no control or invisible characters."""
    text = " ".join(text.split())
    if not text.isprintable():
        visible = (char for char in text if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
        text = " ".join("".join(visible).split())
    return unicodedata.normalize("NFC", text)
