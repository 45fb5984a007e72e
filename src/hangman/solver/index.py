"""Finds the words that fit a board.

A set of words is an integer: bit n stands for the nth word of that length. Filtering is then one
`&` per cell, and counting is `bit_count`, however many words there are.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple

from hangman.engine.alphabet import key_of, keyboard, spelling
from hangman.solver.board import Board

WordSet = int


class Shelf:
    """Words of one length, as the board spells them, and which of them have what where."""

    def __init__(self, words: Sequence[str], lang: str) -> None:
        self.words = words
        self.lang = lang
        self.everything: WordSet = (1 << len(words)) - 1
        self.with_char = [_sets_by_char(column) for column in zip(*words, strict=True)]
        self.with_key: list[dict[str, WordSet]] = []
        self.holding = dict.fromkeys(keyboard(lang), 0)
        for chars in self.with_char:
            keys: dict[str, WordSet] = {}
            for char, members in chars.items():
                if key := key_of(char, lang):
                    keys[key] = keys.get(key, 0) | members
                    self.holding[key] |= members
            self.with_key.append(keys)

    def fitting(self, board: Board) -> WordSet:
        """The words that would have shown this board."""
        fitting = self.everything
        tried = [key for key in self.holding if key not in board.untried]
        for cell, chars, keys in zip(board.cells, self.with_char, self.with_key, strict=False):
            if cell is None:
                for char, members in chars.items():
                    if (key := key_of(char, self.lang)) is None or key in tried:
                        fitting ^= fitting & members
            elif not board.exact_accents and (key := key_of(cell, self.lang)):
                fitting &= keys.get(key, 0)
            else:
                fitting &= chars.get(cell, 0)
        for wrong in board.wrong_words:
            fitting &= ~self.spelled_by(wrong, board)
        return fitting

    def spelled_by(self, guess: str, board: Board) -> WordSet:
        """The words whose keys, laid on the letters of the board, are this whole-word guess."""
        places = [
            keys
            for cell, keys in zip(board.cells, self.with_key, strict=False)
            if cell is None or key_of(cell, self.lang)
        ]
        spelled = self.everything if len(places) == len(guess) else 0
        for key, keys in zip(guess, places, strict=False):
            spelled &= keys.get(key, 0)
        return spelled


class Fit(NamedTuple):
    """A board and the words that fit it."""

    board: Board
    shelf: Shelf
    members: WordSet

    @property
    def size(self) -> int:
        return self.members.bit_count()

    def counts(self) -> dict[str, int]:
        """How many of the words hold each untried key."""
        members, holding = self.members, self.shelf.holding
        return {key: (members & holding[key]).bit_count() for key in self.board.untried}

    def words(self) -> list[str]:
        lowest_bit_first = f"{self.members:b}"[::-1]
        return list(compress(self.shelf.words, map("1".__eq__, lowest_bit_first)))


class Index:
    """A whole list. Each length is shelved the first time that a board asks for it."""

    def __init__(self, texts: Iterable[str], lang: str) -> None:
        self._lang = lang
        self._texts: dict[int, list[str]] = defaultdict(list)
        for text in texts:
            text = " ".join(unicodedata.normalize("NFC", text).split())
            self._texts[len(text)].append(text)
        self._shelves: dict[int, Shelf] = {}

    def fit(self, board: Board) -> Fit:
        shelf = self._shelf(len(board.cells))
        return Fit(board, shelf, shelf.fitting(board))

    def as_written(self, fit: Fit) -> list[str]:
        """The words of a fit as the list wrote them. Of two that differ in case, the first."""
        texts = self._texts.get(len(fit.board.cells), [])
        written = {spelling(text): text for text in reversed(texts)}
        return [written[word] for word in fit.words()]

    def texts(self) -> list[str]:
        return [text for texts in self._texts.values() for text in texts]

    def _shelf(self, length: int) -> Shelf:
        if length not in self._texts:
            return Shelf([], self._lang)
        # Two threads may both build a shelf. They build the same one, so no lock is needed.
        if length not in self._shelves:
            words = sorted(dict.fromkeys(map(spelling, self._texts[length])))
            self._shelves[length] = Shelf(words, self._lang)
        return self._shelves[length]


def _sets_by_char(column: Sequence[str]) -> dict[str, WordSet]:
    # Setting the bits of an integer one by one would copy it each time.
    bitmaps = {char: bytearray(len(column) // 8 + 1) for char in sorted(set(column))}
    for number, char in enumerate(column):
        bitmaps[char][number >> 3] |= 1 << (number & 7)
    return {char: int.from_bytes(bitmap, "little") for char, bitmap in bitmaps.items()}
