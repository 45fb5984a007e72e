"""Pictures. An entry names its picture by an emoji, and data/pictures/ has a drawing of each."""

import re
from functools import cache
from pathlib import Path

from hangman.engine.languages import LANGUAGES_FOLDER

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


def picture_of(lang: str, word: str) -> str | None:
    """The emoji of a pack word, spelled as its pack spells it."""
    return pack_pictures(lang).get(word)


@cache
def pack_pictures(lang: str) -> dict[str, str]:
    table = LANGUAGES_FOLDER / lang / "pictures.tsv"
    if not table.is_file():
        return {}
    _header, *lines = table.read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def picture_file(emoji: str) -> Path | None:
    """The SVG file that draws an emoji, if the game ships one."""
    return _drawings().get(file_name(emoji))


def file_name(emoji: str) -> str:
    """Made of code points, so that it never spells the answer."""
    return "-".join(f"{ord(char):x}" for char in emoji if char != _EMOJI_STYLE) + ".svg"


@cache
def _drawings() -> dict[str, Path]:
    return {path.name: path for path in DRAWINGS.glob("*.svg")}
