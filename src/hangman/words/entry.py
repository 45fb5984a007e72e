"""A word to play, and the cleaning that all text from outside goes through."""

import re
import unicodedata
from enum import StrEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message

LONGEST_ENTRY = 80
LONGEST_CLUE = 300
LONGEST_NAME = 60
"""Of a saved list or a class set."""
LONGEST_NICKNAME = 24

_MOST_MARKS = 30
"""On one letter. It is the limit of Unicode's stream-safe text, which no language comes near."""
_BLANK = (
    "[\u115f\u1160\u3164\uffa0"  # Hangul fillers
    "\u2800\ufffc\U0001d159\U00013441\U00013442"  # empty Braille, object, note and hieroglyphs
    "\u2065\ufff0-\ufff8\U000e0000\U000e0002-\U000e001f\U000e0080-\U000e00ff"
    "\U000e01f0-\U000e0fff]"  # not assigned yet, but set aside for what is not drawn
)
"""Characters that draw nothing, though Unicode counts them as neither spaces nor controls."""


class Origin(StrEnum):
    """Where an entry comes from. Only a built-in category's name is translated for display."""

    OWN = "own"
    PACK = "pack"
    STARTER = "starter"


class Entry(NamedTuple):
    text: str
    """The word or phrase to guess."""
    clue: str | None = None
    category: str | None = None
    origin: Origin = Origin.OWN
    written: str | None = None
    """The cell as the list gave it, as in "ballena (f)", where that is more than the text."""
    article: str | None = None
    """Shown before the blanks, and not guessed."""
    picture: str | None = None
    """An emoji."""
    clue_lang: str | None = None
    """None if it is not known."""
    accepted: tuple[str, ...] = ()
    """Further written answers that are right, beside the forms in `written`."""
    refused: tuple[str, ...] = ()
    """Forms in `written` that the list's owner does not accept."""
    capitals: bool | None = None
    """True where its capitals count, and False where the list's switch has turned them off."""

    @property
    def with_article(self) -> str:
        if not self.article:
            return self.text
        return self.article + " " * (not self.article.endswith("'")) + self.text

    @property
    def identity(self) -> tuple[str, str]:
        """The word and its sense: the starter has rosa as a colour, and again as a flower."""
        return self.text, (self.category or "") if self.origin is Origin.STARTER else ""


def clean(text: str) -> str:
    """NFC text on one line, with single spaces and no control or invisible characters.

    It is empty if nothing would show. The time it takes grows no faster than the text.
    """
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    if not text.isprintable() or re.search(_BLANK, text):
        text = re.sub(_BLANK, " ", text)
        visible = (char for char, after in pairwise(text + " ") if _is_seen(char, after))
        text = " ".join("".join(visible).split())
    if all(char == " " or _is_mark(char) for char in text):
        return ""
    # Normalising sorts each pile of accents, in a time that grows with the square of its height.
    text = re.sub(rf"[^\w ]{{{_MOST_MARKS + 1},}}", _with_low_piles, text)
    return unicodedata.normalize("NFC", text)


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _with_low_piles(signs: re.Match[str]) -> str:
    runs = groupby(signs[0], _is_mark)
    return "".join("".join(run)[: _MOST_MARKS if is_pile else None] for is_pile, run in runs)


def _is_seen(char: str, after: str) -> bool:
    joins_emoji = char == "\N{ZERO WIDTH JOINER}" and unicodedata.category(after) == "So"
    return joins_emoji or unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def typed_entry(text: str, clue: str | None, lang: str) -> Entry:
    """An entry from a word and clue that somebody typed, or an error that says what is wrong."""
    alphabet = alphabet_of(lang)
    if alphabet.is_foreign(clean(text)):
        raise HangmanError(
            Message(
                "Most of that word's letters are not on the keyboard for {language}.",
                language=alphabet.translated_name,
            )
        )
    return make_entry(text, clue, lang)


def make_entry(text: str, clue: str | None, lang: str) -> Entry:
    """The same, but in any script, as a challenge code from version 1 may be."""
    text, clue = clean(text), clean(clue or "")
    if "\N{REPLACEMENT CHARACTER}" in text + clue:
        raise HangmanError(Message("Some characters arrived garbled. Send the text as UTF-8."))
    if not alphabet_of(lang).keys_of(text):
        raise HangmanError(Message("The word needs at least one letter to guess."))
    if len(text) > LONGEST_ENTRY:
        raise HangmanError(
            Message("The word can have {most} characters at most.", most=LONGEST_ENTRY)
        )
    if len(clue) > LONGEST_CLUE:
        raise HangmanError(
            Message("The clue can have {most} characters at most.", most=LONGEST_CLUE)
        )
    return Entry(text, clue or None)


def fold(name: str) -> str:
    """A name without case or accents, to match what somebody typed."""
    decomposed = unicodedata.normalize("NFD", clean(name).casefold())
    return "".join(char for char in decomposed if not unicodedata.combining(char))
