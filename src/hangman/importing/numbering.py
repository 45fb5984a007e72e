"""Numbers, letters and bullets in front of a list's items, which are no part of the words."""

import re
from collections.abc import Iterable
from itertools import pairwise

from hangman.engine.errors import Message
from hangman.importing.table import share

NUMBERING_REMOVED = Message("Numbers or bullets in front of the words were removed.")

_MARKER = (
    r"(?:\(?\d{1,6}(?:\.-|[.)])(?:\s+|(?=[^\W\d]|[¿¡]))"  # 1. 1) (1) 1.-
    r"|\d{1,6}(?:\.\d{1,3}){1,3}[.)]\s+"  # 1.2.
    r"|[-–—*+>]\s+(?:\[[ xX]\]\s+)?"
    r"|[•·●○◦▪■□☐✓✔➢➤►‣⁃\uf0a7\uf0b7\uf0d8]\s*)"  # the last three are Word's own bullets
    r"(?=\S)"
)
# These may be the entry's own ("E. coli", "3 little pigs", "-ing"), so most items must have one.
_COUNTER = (
    r"\(?((?:[a-zA-Z]|[ivxlIVXL]{2,8}|\d{1,3}[a-z])(?=[.)])|\d{1,6})"  # a. IV. 1a) 1
    r"(?:\.-|[.)]|\s?[-–—:])?\s+(?=\S)"
)
_SUB_BULLETS = ("o\t", "o  ")  # Word's second level; a single one is the Spanish for "or"
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = ["x" * tens + units for tens in range(4) for units in _UNITS]
# What a column of numbering may hold: a bullet, "a)", "IV." or "Q1".
_LABEL = re.compile(r"[\W\d]+|o|(?:.|[ivxl]+|[IVXL]+)[.)]|[\W\d]{0,3}\w?[\W\d]{0,3}\d")


def without_numbering(items: list[str]) -> list[str]:
    """The items without their numbers or bullets."""
    stripped = _strip(_MARKER, items)
    if sum(item.startswith(_SUB_BULLETS) for item in stripped) > 1:
        stripped = _strip(r"o(?:\t|  )\s*", stripped)
    labels = [found[1] for item in stripped[:25] if (found := re.match(_COUNTER, item))]
    if len(labels) * 3 >= len(items[:25]) * 2 and _is_sequence(labels):
        stripped = _strip(_COUNTER, stripped)
    elif sum(item.startswith(("-", "–", "*")) for item in stripped) * 4 >= max(len(items) * 3, 8):
        stripped = _strip(r"[-–*](?=\w)", stripped)
    return stripped


def _strip(pattern: str, items: list[str]) -> list[str]:
    match = re.compile(pattern).match
    return [item[found.end() :] if (found := match(item)) else item for item in items]


def _is_sequence(labels: list[str]) -> bool:
    return share(_follows(*pair) for pair in pairwise(map(str.lower, labels))) >= 2 / 3


def _follows(before: str, label: str) -> bool:
    """As in 1, 2 or a, b or i, ii or 1a, 1b, 2a. Not so "3D", "4K", or the ordinals 1a, 2a."""
    if before.isdecimal() and label.isdecimal():
        return int(label) == int(before) + 1
    is_next_letter = label == before[:-1] + chr(ord(before[-1]) + 1)
    starts_again = label[-1] == "a" and before[-1] in "bcdefgh"
    return is_next_letter or starts_again or (before, label) in pairwise(_ROMAN)


def leading_number(text: str) -> int | None:
    """The 6 of "6. which"."""
    found = text[:1].isdigit() and re.match(r"(\d{1,6})[.)](?!\d)", text)
    return int(found[1]) if found else None


def count_on(items: Iterable[str]) -> bool:
    """Whether all items are numbered, in any order, with no number missing or used twice."""
    numbers = sorted(leading_number(item) or -1 for item in items)
    return all(after == number + 1 for number, after in pairwise(numbers))


def is_numbering(cells: list[str]) -> bool:
    """Whether a column holds numbers, bullets, or labels such as "a)", "IV.", "1b" or "Q1"."""
    if share(not any(map(str.isalpha, cell)) for cell in cells) > 1 / 2:
        return True
    if all(re.fullmatch(r"\d{1,3}[.-]?[a-zA-Z]?[.)]?", cell) for cell in cells):
        return _is_sequence([cell.rstrip(".)") for cell in cells])
    return len(cells) > 1 and all(map(_LABEL.fullmatch, cells))
