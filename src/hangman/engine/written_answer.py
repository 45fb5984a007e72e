"""Whether a text spells an answer. Unlike hangman, it needs every letter in its place.

Spaces between words, apostrophes and hyphens count, and other punctuation does not. Accents follow
the alphabet's accent rule.
"""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet

_SAME_SIGNS = str.maketrans({**dict.fromkeys("’‘ʼ´`", "'"), **dict.fromkeys("‐‑–—", "-")})
_SIGMAS = {"σ", "ς"}
"""They share a capital, and so a key in hangman."""


class Stretch(NamedTuple):
    """Some neighbouring characters of a text."""

    text: str
    differs: bool


Marked = tuple[Stretch, ...]


class _Cell(NamedTuple):
    """A letter or sign as the board shows it, and the character of the text that it comes from."""

    shown: str
    char: str
    place: int


def plain(text: str) -> str:
    """What counts in a text: its letters, digits, apostrophes, hyphens and the spaces between."""
    text = unicodedata.normalize("NFC", text).translate(_SAME_SIGNS)
    text = re.sub(r"\.{2,}|[,;:/…+]| -+ ", " ", text)
    return " ".join(re.sub(r"[^\w\s'\u0300-\u036f-]|_", "", text).split())


def needed_capitals(answer: str) -> list[int]:
    """The places of those after the first letter, and of the first in an answer of one word."""
    letters = [place for place, char in enumerate(answer) if char.isalpha()]
    first = 1 if " " in plain(answer) else 0
    return [place for place in letters[first:] if answer[place].isupper()]


def is_right(written: str, answer: str, alphabet: Alphabet, *, capitals: bool = False) -> bool:
    """With `capitals`, those that the answer needs must be written. Others never count.

    What has no key, such as a digit, may be left out, since the game's keys cannot type it.
    """
    typed, whole = _cells(plain(written), alphabet), plain(answer)
    typeable = "".join(char for char in whole if not char.isalnum() or alphabet.keys_of(char))
    ways = {whole, plain(typeable).strip("-")} if typeable != whole else {whole}
    return any(_spells(typed, way, alphabet, capitals=capitals) for way in ways if way)


def compare(
    written: str, answer: str, alphabet: Alphabet, *, capitals: bool = False
) -> tuple[Marked, Marked]:
    """Both texts as they were given, each with the characters marked that the other lacks there."""
    from difflib import SequenceMatcher  # only a wrong answer needs it

    ours, theirs = _cells(written, alphabet), _cells(answer, alphabet)
    needed = needed_capitals(answer) if capitals else []
    our_keys, their_keys = (
        [alphabet.key_of(cell.shown) or cell.shown for cell in cells] for cells in (ours, theirs)
    )
    changes = SequenceMatcher(None, our_keys, their_keys, autojunk=False).get_opcodes()
    extra, missing = set[int](), set[int]()
    for change, a, a_end, b, b_end in changes:
        left, right = ours[a:a_end], theirs[b:b_end]
        is_last = (a_end, b_end) == (len(ours), len(theirs))
        # One letter that matches in another place is chance, as the L of "la" and "el" is.
        if change == "equal" and (len(left) > 1 or a == b or is_last):
            pairs = zip(left, right, strict=True)
            unlike = [(t, w) for t, w in pairs if not _matches(t, w, alphabet, needed)]
            left, right = [typed for typed, _ in unlike], [wanted for _, wanted in unlike]
        extra.update(cell.place for cell in left)
        missing.update(cell.place for cell in right)
    return _marked(written, extra), _marked(answer, missing)


def _cells(text: str, alphabet: Alphabet) -> list[_Cell]:
    """A character may give two, as œ does, or none, as a full stop or a stress mark does."""
    return [
        _Cell(shown, char, place)
        for place, char in enumerate(text)
        for shown in (" " if char == " " else plain(alphabet.spelling(char)))
    ]


def _spells(typed: list[_Cell], answer: str, alphabet: Alphabet, *, capitals: bool) -> bool:
    needed = needed_capitals(answer) if capitals else []
    place = 0
    for wanted in _cells(answer, alphabet):
        if place < len(typed) and _matches(typed[place], wanted, alphabet, needed):
            place += 1
        elif length := _long_form_at(typed[place:], wanted, alphabet):
            place += length
        else:
            return False
    return place == len(typed)


def _matches(typed: _Cell, wanted: _Cell, alphabet: Alphabet, needed: list[int]) -> bool:
    lacks_capital = wanted.place in needed and typed.char.islower() and typed.char != typed.shown
    if lacks_capital or {typed.char, wanted.char} == _SIGMAS:
        return False
    # An accent that the language has no key for, as in the English "café", may be left out.
    key = alphabet.key_of(wanted.shown)
    if alphabet.accents == "loose" and key:
        return alphabet.key_of(typed.shown) == key
    return typed.shown in (wanted.shown, key)


def _long_form_at(typed: list[_Cell], wanted: _Cell, alphabet: Alphabet) -> int:
    """The length of SS for ß, or else 0. Under strict accents it is right only in capitals."""
    long_form = alphabet.long_forms.get(wanted.shown)
    if long_form and "".join(cell.shown for cell in typed).startswith(long_form):
        return len(long_form)
    in_capitals = wanted.shown.upper()
    is_written = "".join(cell.char for cell in typed).startswith(in_capitals)
    return len(in_capitals) if len(in_capitals) > 1 and is_written else 0


def _marked(text: str, places: set[int]) -> Marked:
    runs = groupby(enumerate(text), key=lambda item: item[0] in places)
    return tuple(Stretch("".join(char for _, char in run), differs) for differs, run in runs)
