"""Codes that are read off a screen and typed in: a class set's, and one that pairs a device."""

import re
from random import SystemRandom

from hangman.engine.errors import HangmanError
from hangman.words.entry import clean

# No vowels, so no rude words; no pair that looks alike, or sounds alike in English or Spanish.
_LETTERS = "CFHJKLMQRTWX34679"
_GROUP = f"[{_LETTERS}]{{3}}"
_AMONG_WORDS = rf"(?<![\w-]){_GROUP}[ -]?{_GROUP}(?:[ -]?{_GROUP})?(?![\w-])"


class WrongCode(HangmanError):
    """Wrong codes are counted, so that nobody finds a right one by trying."""


def random_code(length: int) -> str:
    return "".join(SystemRandom().choices(_LETTERS, k=length))


def tidy(code: str) -> str:
    return clean(code).upper().replace(" ", "").replace("-", "")


def find(text: str) -> str | None:
    """A code among words. One with letters in it is likelier than a number, such as a phone's."""
    found: list[str] = re.findall(_AMONG_WORDS, text, re.IGNORECASE)
    return min(found, key=lambda code: tidy(code).isdecimal(), default=None)
