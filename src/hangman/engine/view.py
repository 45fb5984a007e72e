"""All that a player may know about a game."""

from enum import StrEnum
from typing import NamedTuple

from hangman.engine.alphabet import key_of, keyboard

BLANK = "_"

Cells = tuple[str | None, ...]
"""One item per character of the answer: the character once it shows, else None."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class View(NamedTuple):
    """Front ends and the solver get only this, so none can leak or peek at the answer."""

    lang: str
    cells: Cells
    lives: int
    lives_left: int
    misses: tuple[str, ...]
    """Wrong letters and wrong whole words, in the order they were tried."""
    available: str
    status: Status
    answer: str | None

    @property
    def pattern(self) -> str:
        return "".join(cell or BLANK for cell in self.cells)


def is_letter(cell: str | None, lang: str) -> bool:
    """Whether a cell is one to guess, shown yet or not. The others show from the start."""
    return cell is None or key_of(cell, lang) is not None


def key_state(key: str, view: View) -> str:
    return "unused" if key in view.available else "miss" if key in view.misses else "hit"


def make_view(
    lang: str,
    answer: str | None,
    cells: Cells,
    tried: str,
    misses: tuple[str, ...],
    lives: int,
    lives_left: int,
) -> View:
    """The view of a position, which holds the answer only if the game is over."""
    status = Status.WON if all(cells) else Status.PLAYING if lives_left else Status.LOST
    available = "".join(key for key in keyboard(lang) if key not in tried)
    told = None if status is Status.PLAYING else answer
    return View(lang, cells, lives, lives_left, misses, available, status, told)
