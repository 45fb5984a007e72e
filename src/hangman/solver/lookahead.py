"""Chooses the key that wins most of the words that fit, with the lives that are left.

A key splits the words into families by what the board would show, and the family that lacks the
key has one life fewer. A position is judged by how many of its words a plan loses. The plan of
depth 0 always tries the commonest key. A plan of depth n tries, at every turn, whichever of a few
common keys loses least under depth n - 1. The search deepens until its budget is spent.
"""

from contextlib import suppress
from operator import attrgetter
from typing import NamedTuple

from hangman.solver.index import Fit, Shelf, WordSet

# Work is counted and never timed, so that every machine gives the same answer.
BUDGET = 30_000
"""In steps: one step is counting or splitting a set of words."""
STEPS_TO_TRY_A_KEY = 0.25
WORDS_PER_EXTRA_STEP = 4_000
"""A step takes longer when more words fit, so the budget shrinks with their number."""

KEYS_AT_DEPTH = (10, 5, 4, 3, 2)
"""How many keys are compared for this turn at each depth: the best go on to the next."""
KEYS_IN_LATER_TURNS = 5
RARE = 0.4
"""In later turns, a key with less than this part of the commonest one's count is not tried."""


class Family(NamedTuple):
    """Words that would all show the same after a key."""

    size: int
    words: WordSet


class Option(NamedTuple):
    """A key to try in one position. Options sort by `hits`, and then by `number`."""

    hits: int
    """How many of the position's words hold the key."""
    number: int
    """Its place in the search's keys."""
    holders: WordSet
    """Every word of the search that holds it."""


def best_key(fit: Fit, lives: int) -> str:
    """The key to try when at least one word fits."""
    counts = fit.counts()
    commonest = max(counts, key=counts.__getitem__)
    # No search is needed for a key that is in every word, since it costs nothing. Nor is one
    # needed with no more words than lives, since each miss rules out at least one word.
    if counts[commonest] == fit.size or fit.size <= lives:
        return commonest
    return _Search(fit).best_key(lives)


class _OutOfBudget(Exception):
    pass


class _Estimate(NamedTuple):
    depth: int
    lost: int


class _Search:
    """One search. It keeps nothing afterwards, so no answer depends on the ones before it."""

    def __init__(self, fit: Fit) -> None:
        self._exact_accents = fit.position.exact_accents
        # A shelf of only the words that fit has smaller integers, which are faster.
        whole = fit.members == fit.shelf.everything
        self._shelf = fit.shelf if whole else Shelf(fit.words(), fit.position.alphabet)
        # Reversed, so that a tie goes to the key that the board lists first.
        self._keys = fit.position.untried[::-1]
        self._steps_left = BUDGET / (1 + fit.size / WORDS_PER_EXTRA_STEP)
        self._patterns: dict[int, list[WordSet]] = {}
        self._options: dict[WordSet, list[Option]] = {}
        self._families: dict[tuple[WordSet, int], list[Family]] = {}
        self._estimates: dict[tuple[WordSet, int], _Estimate] = {}

    def best_key(self, lives: int) -> str:
        words, size = self._shelf.everything, len(self._shelf.words)
        every_key = [
            Option(0, number, self._shelf.holding[key]) for number, key in enumerate(self._keys)
        ]
        options = self._rank(words, size, every_key)
        contenders = options
        best = options[0]
        with suppress(_OutOfBudget):
            for depth, width in enumerate(KEYS_AT_DEPTH):
                # The best key so far is judged first, so the budget may run out at any point.
                lost: dict[Option, int] = {}
                for option in contenders[:width]:
                    lost[option] = self._lost_after(
                        option, words, size, lives, options, depth, size
                    )
                    contenders = sorted(lost, key=lambda option: (lost[option], -option.hits))
                    best = contenders[0]
                    if not lost[best]:
                        return self._keys[best.number]
        return self._keys[best.number]

    def _lost(self, words: WordSet, size: int, lives: int, keys: list[Option], depth: int) -> int:
        """How many of these words the plan of this depth loses. Only `keys` can tell them apart."""
        if size <= lives:
            return 0
        if not lives:
            return size
        known = self._estimates.get((words, lives))
        if known and (known.depth >= depth or not known.lost):
            return known.lost
        if self._steps_left < 0:
            raise _OutOfBudget
        options = self._options.get(words) or self._rank(words, size, keys)
        if not options:  # The words differ only by accents that the board does not show.
            return 0
        lost, option = size, options[0]
        if depth and option.hits < size:
            lost, option = self._least_lost(words, size, lives, options, depth - 1)
        if lost:
            lost = min(lost, self._lost_after(option, words, size, lives, options, depth, lost))
        self._estimates[words, lives] = _Estimate(depth, lost)
        return lost

    def _least_lost(
        self, words: WordSet, size: int, lives: int, options: list[Option], depth: int
    ) -> tuple[int, Option]:
        least, best = size, options[0]
        for option in options[:KEYS_IN_LATER_TURNS]:
            if not least or option.hits < RARE * options[0].hits:
                break
            lost = self._lost_after(option, words, size, lives, options, depth, least)
            if lost < least:
                least, best = lost, option
        return least, best

    def _lost_after(
        self,
        option: Option,
        words: WordSet,
        size: int,
        lives: int,
        keys: list[Option],
        depth: int,
        enough: int,
    ) -> int:
        """The words lost after trying a key. Counting stops once it reaches `enough`."""
        hits, number, holders = option
        self._steps_left -= STEPS_TO_TRY_A_KEY
        lost = self._lost(words & ~holders, size - hits, lives - 1, keys, depth)
        if hits > lives and lost < enough:
            for count, family in self._families.get((words, number)) or self._split(words, option):
                if count <= lives or lost >= enough:
                    break
                lost += self._lost(family, count, lives, keys, depth)
        return lost

    def _rank(self, words: WordSet, size: int, keys: list[Option]) -> list[Option]:
        """The keys that tell these words apart, commonest first."""
        self._steps_left -= 1
        options = [
            Option(hits, number, holders)
            for _, number, holders in keys
            if (hits := (words & holders).bit_count())
        ]
        options.sort(reverse=True)
        # A key that shows the same in every word tells none of them apart.
        while options and options[0].hits == size and len(self._split(words, options[0])) == 1:
            del options[0]
        self._options[words] = options
        return options

    def _split(self, words: WordSet, option: Option) -> list[Family]:
        """The families of the words that hold a key, largest first."""
        self._steps_left -= 1
        left = option.hits
        families = []
        for pattern in self._patterns.get(option.number) or self._find_patterns(option.number):
            if family := words & pattern:
                families.append(Family(count := family.bit_count(), family))
                if not (left := left - count):
                    break
        families.sort(key=attrgetter("size"), reverse=True)
        self._families[words, option.number] = families
        return families

    def _find_patterns(self, number: int) -> list[WordSet]:
        """For each way that a key can fall on the board, the words where it does. Usual first."""
        key, shelf = self._keys[number], self._shelf
        patterns = [shelf.holding[key]]
        for column in shelf.with_char if self._exact_accents else shelf.with_key:
            for char, there in column.items():
                if shelf.alphabet.key_of(char) == key:
                    halves = ((words & there, words & ~there) for words in patterns)
                    patterns = [half for pair in halves for half in pair if half]
        self._patterns[number] = sorted(patterns, key=int.bit_count, reverse=True)
        return self._patterns[number]
