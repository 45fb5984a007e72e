"""Judges a written answer. Unlike hangman, it needs every letter in its place.

Case, spaces and punctuation do not matter, and accents follow the alphabet's accent rule.
"""

import re
from itertools import groupby
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet

_SAME_SIGNS = str.maketrans("’‘ʼ´`‐‑–—", "'''''----")


class Stretch(NamedTuple):
    """Some neighbouring characters of a text."""

    text: str
    differs: bool


Marked = tuple[Stretch, ...]


def plain(text: str) -> str:
    """What counts in a text: its letters, digits, apostrophes, hyphens and the spaces between."""
    text = re.sub(r"\.{2,}|[,;:/…+]", " ", text.translate(_SAME_SIGNS))
    return " ".join(re.sub(r"[^\w\s'\u0300-\u036f-]|_", "", text).split())


def needed_capitals(answer: str) -> list[int]:
    """The places of those after the first letter, and of the first in an answer of one word."""
    letters = [place for place, char in enumerate(answer) if char.isalpha()]
    return [place for place in letters[" " in plain(answer) :] if answer[place].isupper()]


def is_right(written: str, answer: str, alphabet: Alphabet) -> bool:
    """What has no key, such as a digit, may be left out, since the game's keys cannot type it."""
    typed = "".join(_letters(written, alphabet))
    return any(
        _spells(typed, wanted, alphabet)
        for wanted in ("".join(_letters(answer, alphabet)), alphabet.keys_of(answer))
    )


def compare(written: str, answer: str, alphabet: Alphabet) -> tuple[Marked, Marked]:
    """Both texts as they were given, each with the letters marked that the other lacks there."""
    from difflib import SequenceMatcher  # only a wrong answer needs it

    ours, theirs = (
        [(place, key) for place, char in enumerate(text) for key in _letters(char, alphabet)]
        for text in (written, answer)
    )
    keys = [key for _, key in ours], [key for _, key in theirs]
    extra, missing = set[int](), set[int]()
    for change, a, a_end, b, b_end in SequenceMatcher(None, *keys, False).get_opcodes():
        is_last = (a_end, b_end) == (len(ours), len(theirs))
        # One letter that matches in another place is chance, as the L of "la" and "el" is.
        if change != "equal" or (a_end - a == 1 and a != b and not is_last):
            extra.update(place for place, _ in ours[a:a_end])
            missing.update(place for place, _ in theirs[b:b_end])
    return _marked(written, extra), _marked(answer, missing)


def _letters(text: str, alphabet: Alphabet) -> list[str]:
    """Each letter's key. A digit or a foreign letter has none, and stands for itself."""
    chars = alphabet.spelling(text)
    return [key for char in chars if (key := alphabet.key_of(char) or _unless_punctuation(char))]


def _unless_punctuation(char: str) -> str:
    return char if char.isalnum() else ""


def _spells(typed: str, wanted: str, alphabet: Alphabet) -> bool:
    """A key such as ß may be written in its long form, SS, but not the other way round."""
    for key in wanted:
        forms = (key, alphabet.long_forms.get(key, key))
        form = next(filter(typed.startswith, forms), None)
        if form is None:
            return False
        typed = typed.removeprefix(form)
    return not typed


def _marked(text: str, places: set[int]) -> Marked:
    runs = groupby(enumerate(text), key=lambda item: item[0] in places)
    return tuple(Stretch("".join(char for _, char in run), differs) for differs, run in runs)
