"""A word to play, its picture, and the cleaning that all text from outside goes through."""

import re
import unicodedata
from enum import StrEnum
from functools import cache
from itertools import filterfalse, groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from hangman.engine.alphabet import LANGUAGES_FOLDER, alphabet_of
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
    sentence: str | None = None
    """It uses the word, which may be marked by braces. See `sentences.sentence_of`."""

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


def shortened(text: str, most: int) -> str:
    """Clean text of at most so many characters. A cut leaves no space at its end."""
    return clean(clean(text)[:most])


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
    if decomposed.isascii():
        return decomposed
    return "".join(filterfalse(unicodedata.combining, decomposed))


# Pictures. An entry names its picture by an emoji, and data/pictures/ has a drawing of each.

DRAWINGS = LANGUAGES_FOLDER.parent / "pictures"

_EMOJI_STYLE = "\N{VARIATION SELECTOR-16}"
_KEYCAP = f"[0-9#*]{_EMOJI_STYLE}?\N{COMBINING ENCLOSING KEYCAP}"
# Python's unicodedata has no emoji property, so these are the ranges that hold emoji.
_PICTOGRAPH = (
    "[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf"
    "\u23e9-\u23fa\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb-\u25fe\u2600-\u2767\u2795-\u27bf"
    "\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\u3030\u303d\u3297\u3299"
    "\U0001f000-\U0001faff]"
)
# The tag characters spell the region of a flag such as Scotland's.
_MODIFIER = f"[{_EMOJI_STYLE}\N{ZERO WIDTH JOINER}\U000e0020-\U000e007f]"


def is_emoji(text: str) -> bool:
    """Whether a text is one or more emoji and nothing else, spaces aside."""
    if text.isascii():
        return False
    pattern = f"(?:(?:{_KEYCAP}|{_PICTOGRAPH}){_MODIFIER}*)+"
    return re.fullmatch(pattern, "".join(text.split())) is not None


def picture_file(emoji: str) -> Path | None:
    """The SVG file that draws an emoji, if the game ships one."""
    return _drawings().get(file_name(emoji))


def file_name(emoji: str) -> str:
    """Made of code points, so that it never spells the answer."""
    return "-".join(f"{ord(char):x}" for char in emoji if char != _EMOJI_STYLE) + ".svg"


@cache
def _drawings() -> dict[str, Path]:
    return {path.name: path for path in DRAWINGS.glob("*.svg")}
