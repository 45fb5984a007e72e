"""Numbers, letters and bullets in front of a list's items, which are no part of the words."""

import re

from hangman.engine.errors import Message
from hangman.words.table import Notes

# Patterns are compiled on first use: a list without numbering, like a built-in pack, needs none.
_MARKER = (
    r"(?:\(?\d{1,6}(?:\.-|[.)])(?:\s+|(?=[^\W\d]|[¿¡]))"  # 1. 1) (1) 1.-
    r"|\d{1,6}(?:\.\d{1,3}){1,3}[.)]\s+"  # 1.2.
    r"|[-–—*+>]\s+(?:\[[ xX]\]\s+)?"
    r"|[•·●○◦▪■□☐✓✔➢➤►‣⁃\uf0a7\uf0b7\uf0d8]\s*)"  # the last three are Word's own bullets
    r"(?=\S)"
)
# These may be the entry's own ("E. coli", "3 little pigs", "-ing"), so most items must have one.
_COUNTER = r"\(?([a-zA-Z](?=[.)])|\d{1,6})(?:[.)]|\s?[-–—:])?\s+(?=\S)"
_TIGHT_BULLET = r"[-–*](?=\w)"


def without_numbering(items: list[str], notes: Notes) -> list[str]:
    """The items without their numbers or bullets."""
    if all(item[:1].isalpha() and item[1:2] not in (".", ")") for item in items if item):
        return items
    stripped = _strip(_MARKER, items)
    if _count_up(stripped):
        stripped = _strip(_COUNTER, stripped)
    elif sum(item.startswith(("-", "–", "*")) for item in stripped) * 4 >= max(len(items) * 3, 8):
        stripped = _strip(_TIGHT_BULLET, stripped)
    note = Message("Numbers or bullets in front of the words were removed.")
    if stripped != items and note not in notes:
        notes.append(note)
    return stripped


def _strip(pattern: str, items: list[str]) -> list[str]:
    match = re.compile(pattern).match
    return [item[found.end() :] if (found := match(item)) else item for item in items]


def _count_up(items: list[str]) -> bool:
    """Whether most of the first items start with 1, 2, 3 or a, b, c."""
    top = items[:25]
    labels = [found[1] for item in top if (found := re.match(_COUNTER, item))]
    return len(labels) * 3 >= len(top) * 2 and _is_sequence(labels)


def _is_sequence(labels: list[str]) -> bool:
    places = [int(label) if label.isdecimal() else ord(label.lower()[0]) for label in labels]
    steps = sum(places[i] == places[i - 1] + 1 for i in range(1, len(places)))
    return steps > 0 and steps * 3 >= (len(places) - 1) * 2


def is_numbering(cells: list[str]) -> bool:
    """Whether a column's cells are numbers, bullets, or labels such as "a)" or "Q1"."""
    if sum(not any(map(str.isalpha, cell)) for cell in cells) * 2 > len(cells):
        return True
    if len(cells) > 1 and all(len(cell) == 2 and cell[1] in ".)" for cell in cells):
        return True
    return len(cells) > 1 and all(
        len(cell) <= 7 and cell[-1].isdigit() and sum(map(str.isalpha, cell)) <= 1 for cell in cells
    )
