"""All that a player may know about a game."""

from enum import StrEnum
from typing import NamedTuple

from hangman.engine.alphabet import BLANK, Alphabet

Cells = tuple[str | None, ...]
"""One item per character of the answer: the character once it shows, else None."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class View(NamedTuple):
    """Front ends and the solver get only this, so none can leak or peek at the answer."""

    alphabet: Alphabet
    cells: Cells
    lives: int
    lives_left: int
    misses: tuple[str, ...]
    """Wrong letters and wrong whole words, in the order they were tried."""
    available: str
    status: Status
    answer: str | None

    @property
    def lang(self) -> str:
        return self.alphabet.lang

    @property
    def pattern(self) -> str:
        return "".join([cell or BLANK for cell in self.cells])


def is_letter(cell: str | None, alphabet: Alphabet) -> bool:
    """Whether a cell is one to guess, shown yet or not. The others show from the start."""
    return cell is None or alphabet.key_of(cell) is not None


def key_state(key: str, view: View) -> str:
    return "unused" if key in view.available else "miss" if key in view.misses else "hit"


def as_written(view: View, move: str) -> str:
    """A whole-word move with the board's spaces and punctuation put back. A key stays as it is."""
    places = [place for place, cell in enumerate(view.cells) if is_letter(cell, view.alphabet)]
    if len(move) == 1 or len(move) != len(places):
        return move
    keys = dict(zip(places, move, strict=True))
    return "".join(keys.get(place) or cell or BLANK for place, cell in enumerate(view.cells))


def make_view(
    alphabet: Alphabet,
    answer: str | None,
    cells: Cells,
    tried: str,
    misses: tuple[str, ...],
    lives: int,
    lives_left: int,
) -> View:
    """The view of a position, which holds the answer only if the game is over."""
    status = Status.WON if all(cells) else Status.PLAYING if lives_left else Status.LOST
    available = "".join([key for key in alphabet.keys if key not in tried])
    told = None if status is Status.PLAYING else answer
    return View(alphabet, cells, lives, lives_left, misses, available, status, told)


class Advice(NamedTuple):
    """The key that the coach names, and the words that back it: 0 of 0 if only spelling does."""

    key: str
    fitting: int
    containing: int
    word_number: int | None = None
    """For a phrase that is judged word by word, the word that the figures are about, from 1."""

    @property
    def share(self) -> float:
        return self.containing / max(1, self.fitting)
