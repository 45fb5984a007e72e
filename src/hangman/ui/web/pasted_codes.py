"""Finds a code, or a link to one of the game's screens, in what somebody typed or pasted."""

import re
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import unquote

from hangman.engine.errors import HangmanError
from hangman.play.modes.challenge import read_code
from hangman.values import short_codes
from hangman.words.entry import clean

_CODE_IN_A_LINK = re.compile(r"[?&](?:amp;)?(?:code|class)=([\w-]+)", re.ASCII)
_CHALLENGE = re.compile(r"\bH\d[A-Z0-8]{10,}\b", re.ASCII | re.IGNORECASE)
_PUNCTUATION = " .,;:!?¡¿()[]<>\"'“”„«»‘’…"
_AFTER_THE_QUERY = re.compile(r"[^\w=&;%+-]", re.ASCII)
_OF_THE_FRONT_PAGE = re.compile(r"\b(?:teacher|homework)=")


def find_code(pasted: str) -> str | None:
    """The code by itself, in a link, or among words. What is alone is taken even if mistyped."""
    text = clean(pasted)
    if found := _CODE_IN_A_LINK.search(unquote(text)):
        return found[1]
    text = text.strip(_PUNCTUATION)
    is_one_word = re.fullmatch(r"[\w-]*", text)
    if is_one_word or short_codes.find(short_codes.tidy(text)) == short_codes.tidy(text):
        return text
    with suppress(HangmanError):
        read_code(text)  # an app may have broken it into lines
        return text
    words = " ".join(word for word in text.split() if "/" not in word)
    found = _CHALLENGE.search(words)
    return found[0] if found else short_codes.find(words)


def find_address(pasted: str, screens: Collection[str], base_url: str) -> str | None:
    """The same screen here, whichever copy of the game the link was made on."""
    text = clean(pasted)
    for word in f"{text} {unquote(text)}".split():
        address = word.rpartition("://")[2].partition("#")[0].rstrip(_PUNCTUATION)
        path, _, rest = address.partition("?")
        _, slash, screen = path.rpartition("/")
        query = _AFTER_THE_QUERY.split(rest, maxsplit=1)[0].replace("&amp;", "&")
        is_ours = screen or _OF_THE_FRONT_PAGE.search(query) or base_url in word
        if slash and screen in screens and is_ours:
            return f"./{screen}?{query}".removesuffix("?")
    return None
