"""Numbers, letters and bullets in front of a list's items, which are no part of the words."""

import re
from collections.abc import Iterable
from itertools import pairwise

from hangman.engine.errors import Message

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
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}
_TIGHT_BULLET = r"[-–*](?=\w)"


def without_numbering(items: list[str]) -> list[str]:
    """The items without their numbers or bullets."""
    if all(
        item[:1].isalpha() and not item.startswith((".", ")", "\t", "  "), 1)
        for item in items
        if item
    ):
        return items
    stripped = _strip(_MARKER, items)
    if sum(item.startswith(_SUB_BULLETS) for item in stripped) > 1:
        stripped = _strip(r"o(?:\t|  )\s*", stripped)
    if _count_up(stripped):
        stripped = _strip(_COUNTER, stripped)
    elif sum(item.startswith(("-", "–", "*")) for item in stripped) * 4 >= max(len(items) * 3, 8):
        stripped = _strip(_TIGHT_BULLET, stripped)
    return stripped


def _strip(pattern: str, items: list[str]) -> list[str]:
    match = re.compile(pattern).match
    return [item[found.end() :] if (found := match(item)) else item for item in items]


def _count_up(items: list[str]) -> bool:
    """Whether most of the first items start with 1, 2, 3 or a, b, c or I, II, III."""
    top = items[:25]
    labels = [found[1] for item in top if (found := re.match(_COUNTER, item))]
    return len(labels) * 3 >= len(top) * 2 and _is_sequence(labels)


def _is_sequence(labels: list[str]) -> bool:
    labels = [label.lower() for label in labels]
    if _are_exercises(labels):
        return True
    is_roman = "ii" in labels
    places = [_place(label, is_roman) for label in labels]
    steps = sum(places[i] == places[i - 1] + 1 for i in range(1, len(places)))
    return steps > 0 and steps * 3 >= (len(places) - 1) * 2


def _place(label: str, is_roman: bool) -> int:
    if label.isdecimal():
        return int(label)
    if not is_roman:
        return ord(label[0])
    values = [_ROMAN.get(letter, 0) for letter in label]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def _are_exercises(labels: list[str]) -> bool:
    """Whether labels go 1a, 1b, 2a. Not so "3D" and "4K", or the ordinals 1a, 2a, 3a."""
    letters = [label.rstrip(".)")[-1:].lower() for label in labels]
    are_labels = (re.fullmatch(r"\d{1,3}[.-]?[a-zA-Z]?[.)]?", label) for label in labels)
    return {"a", "b"} <= set(letters) and all(are_labels)


def leading_number(text: str) -> int | None:
    """The 6 of "6. which"."""
    found = text[:1].isdigit() and re.match(r"(\d{1,6})[.)](?!\d)", text)
    return int(found[1]) if found else None


def count_on(items: Iterable[str]) -> bool:
    """Whether all items are numbered, in any order, with no number missing or used twice."""
    numbers: set[int] = set()
    for item in items:
        if (number := leading_number(item)) is None or number in numbers:
            return False
        numbers.add(number)
    return all(after == number + 1 for number, after in pairwise(sorted(numbers)))


def is_numbering(cells: list[str]) -> bool:
    """Whether a column holds numbers, bullets, or labels such as "a)", "IV.", "1b" or "Q1"."""
    if sum(not any(map(str.isalpha, cell)) for cell in cells) * 2 > len(cells):
        return True
    if len(cells) < 2:
        return False
    if all(cell == "o" or not any(map(str.isalpha, cell)) for cell in cells):
        return True
    if all(re.fullmatch(r"(?:.|[ivxl]+|[IVXL]+)[.)]", cell) for cell in cells):
        return True
    return _are_exercises(cells) or all(
        len(cell) <= 7 and cell[-1].isdigit() and sum(map(str.isalpha, cell)) <= 1 for cell in cells
    )
