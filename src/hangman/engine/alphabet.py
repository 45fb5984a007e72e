"""Keyboards, and the one function that decides which key a character belongs to."""

import unicodedata
from functools import lru_cache

from hangman.engine.errors import HangmanError, Message

KEYBOARDS = {
    "en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
}


def keyboard(lang: str) -> str:
    """The keys of a language, in order."""
    if lang not in KEYBOARDS:
        raise HangmanError(
            Message(
                "Unknown language “{lang}”. Choose from: {known}.",
                lang=lang,
                known=", ".join(KEYBOARDS),
            )
        )
    return KEYBOARDS[lang]


@lru_cache(maxsize=4096)
def key_of(char: str, lang: str) -> str | None:
    """The key that reveals a character, or None for one that is shown from the start."""
    keys = keyboard(lang)
    for form in (char, unicodedata.normalize("NFD", char)[0]):
        if form in keys or form in keys.lower():
            return form.upper()
    return None


def keys_of(text: str, lang: str) -> str:
    """The keys that spell a text: "Sí, señor" gives "SISEÑOR"."""
    return "".join([key for char in spelling(text) if (key := key_of(char, lang))])


def spelling(text: str) -> str:
    """A text as the board shows it: NFC, trimmed, in capitals, still one cell per character."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return text.upper() if text.isascii() else "".join(map(_capital, text))


@lru_cache(maxsize=4096)
def _capital(char: str) -> str:
    # ß would grow to SS, and the dotless i would turn into a key that it is not.
    capital = char.upper()
    return capital if capital.lower() == char else char
