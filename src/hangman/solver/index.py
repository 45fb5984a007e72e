"""Finds the words that fit a board.

A set of words is an integer: bit n stands for the nth word of that length. Filtering is then one
`&` per cell, and counting is `bit_count`, however many words there are.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet, facts_of
from hangman.engine.view import Cells, View, is_letter

# Matches a word in an outline of the board, which has "a" for each letter. DON'T is one word.
_WORD = re.compile(r"a+(?:'a+)*")


@cache
def keys_by_use(alphabet: Alphabet) -> str:
    """Commonest first. This order breaks ties, and is all that an empty list has to go on."""
    own_order = facts_of(alphabet.lang).get("solver order", "")
    return "".join(dict.fromkeys(own_order + alphabet.commonest))


class Position(NamedTuple):
    alphabet: Alphabet
    cells: Cells
    untried: str
    """The keys that a blank may hide, commonest first."""
    wrong_words: tuple[str, ...]
    exact_accents: bool
    """Whether a shown E rules out É. It does in a game, but not in a pattern that someone typed."""

    @classmethod
    def of(cls, view: View, exact_accents: bool = True) -> "Position":
        shown = {view.alphabet.key_of(cell) for cell in view.cells if cell}
        available = set(view.available) - shown
        untried = "".join([key for key in keys_by_use(view.alphabet) if key in available])
        wrong_words = tuple([miss for miss in view.misses if len(miss) > 1])
        return cls(view.alphabet, view.cells, untried, wrong_words, exact_accents)

    def words(self) -> list["Position"]:
        """Each word of a phrase as a position of its own."""
        outline = "".join(map(self._outline, self.cells))
        return [self._part(slice(*word.span())) for word in _WORD.finditer(outline)]

    def _part(self, span: slice) -> "Position":
        before, after = self.cells[: span.start], self.cells[span.stop :]
        wrong_words: tuple[str, ...] = ()
        # A wrong phrase rules out one of its words only when all the others were right.
        if all(before + after):
            head, tail = self._shown_keys(before), self._shown_keys(after)
            wrong_words = tuple(
                wrong.removeprefix(head).removesuffix(tail)
                for wrong in self.wrong_words
                if wrong.startswith(head) and wrong.endswith(tail)
            )
        return self._replace(cells=self.cells[span], wrong_words=wrong_words)

    def _outline(self, cell: str | None) -> str:
        if is_letter(cell, self.alphabet):
            return "a"
        return "'" if cell in ("'", "’") else " "

    def _shown_keys(self, cells: Cells) -> str:
        return self.alphabet.keys_of("".join(filter(None, cells)))


WordSet = int


class Shelf:
    """Words of one length, as the board spells them, and which of them have what where."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.everything: WordSet = (1 << len(words)) - 1
        self.with_char = [_sets_by_char(column) for column in zip(*words, strict=True)]
        self.with_key = [_sets_by_key(chars, alphabet) for chars in self.with_char]
        self.holding = {
            key: _union(keys.get(key, 0) for keys in self.with_key) for key in alphabet.keys
        }
        self._with_letter = [_union(keys.values()) for keys in self.with_key]

    def fitting(self, position: Position) -> WordSet:
        """The words that would have shown this board."""
        if not self.words:
            return 0
        fitting, ruled_out = self.everything, 0
        shown = {self.alphabet.key_of(cell) for cell in position.cells if cell}
        tried = self.holding.keys() - position.untried
        for key in tried - shown:
            ruled_out |= self.holding[key]
        hits = tried & shown
        for place, cell in enumerate(position.cells):
            if cell is None:
                fitting &= self._with_letter[place]
                for key in hits:
                    ruled_out |= self.with_key[place].get(key, 0)
            elif not position.exact_accents and (cell_key := self.alphabet.key_of(cell)):
                fitting &= self.with_key[place].get(cell_key, 0)
            else:
                fitting &= self.with_char[place].get(cell, 0)
        for wrong in position.wrong_words:
            ruled_out |= self.spelled_by(wrong, position)
        return fitting & ~ruled_out

    def spelled_by(self, guess: str, position: Position) -> WordSet:
        """The words whose keys, laid on the letters of the board, are this whole-word guess."""
        places = [
            keys
            for cell, keys in zip(position.cells, self.with_key, strict=False)
            if is_letter(cell, self.alphabet)
        ]
        spelled = self.everything if len(places) == len(guess) else 0
        for key, keys in zip(guess, places, strict=False):
            spelled &= keys.get(key, 0)
        return spelled


class Fit(NamedTuple):
    """A board and the words that fit it."""

    position: Position
    shelf: Shelf
    members: WordSet

    @property
    def size(self) -> int:
        return self.members.bit_count()

    def holding(self, key: str) -> int:
        """How many of the words hold a key."""
        return (self.members & self.shelf.holding[key]).bit_count()

    def counts(self) -> dict[str, int]:
        """How many of the words hold each untried key."""
        members, holding = self.members, self.shelf.holding
        return {key: (members & holding[key]).bit_count() for key in self.position.untried}

    def words(self) -> list[str]:
        lowest_bit_first = f"{self.members:b}"[::-1]
        return list(compress(self.shelf.words, map("1".__eq__, lowest_bit_first)))


class Index:
    """A whole list. Each length is shelved the first time that a board asks for it."""

    def __init__(self, texts: Iterable[str], alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._texts: dict[int, list[str]] = defaultdict(list)
        for text in texts:
            text = " ".join(unicodedata.normalize("NFC", text).split())
            self._texts[len(alphabet.spelling(text))].append(text)
        self._shelves: dict[int, Shelf] = {}

    def fit(self, position: Position) -> Fit:
        shelf = self._shelf(len(position.cells))
        return Fit(position, shelf, shelf.fitting(position))

    def as_written(self, fit: Fit) -> list[str]:
        """The words of a fit as the list wrote them. Of two that differ in case, the first."""
        texts = self._texts.get(len(fit.position.cells), [])
        written = {self._alphabet.spelling(text): text for text in reversed(texts)}
        return [written[word] for word in fit.words()]

    def texts(self) -> list[str]:
        return [text for texts in self._texts.values() for text in texts]

    def _shelf(self, length: int) -> Shelf:
        if length not in self._texts:
            return Shelf([], self._alphabet)
        # Two threads may both build a shelf. They build the same one, so no lock is needed.
        if length not in self._shelves:
            words = sorted(dict.fromkeys(map(self._alphabet.spelling, self._texts[length])))
            self._shelves[length] = Shelf(words, self._alphabet)
        return self._shelves[length]


def _sets_by_char(column: Sequence[str]) -> dict[str, WordSet]:
    # Setting the bits of an integer one by one would copy it each time.
    bitmaps = {char: bytearray(len(column) // 8 + 1) for char in sorted(set(column))}
    for number, char in enumerate(column):
        bitmaps[char][number >> 3] |= 1 << (number & 7)
    return {char: int.from_bytes(bitmap, "little") for char, bitmap in bitmaps.items()}


def _sets_by_key(chars: dict[str, WordSet], alphabet: Alphabet) -> dict[str, WordSet]:
    keys: dict[str, WordSet] = {}
    for char, members in chars.items():
        if key := alphabet.key_of(char):
            keys[key] = keys.get(key, 0) | members
    return keys


def _union(sets: Iterable[WordSet]) -> WordSet:
    return reduce(or_, sets, 0)
