"""The kinds of help, who is offered which, and a clue that keeps its answer to itself."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hangman.words.entry import fold


class Hint(StrEnum):
    CLUE = "clue"
    COACH = "coach"
    REVEAL = "reveal"
    HEAR = "hear"
    """The browser says the word. It is the one case where the answer leaves early."""


class Help(NamedTuple):
    """What a round offers."""

    hints: tuple[Hint, ...] = (Hint.CLUE, Hint.COACH, Hint.REVEAL)
    shows_clue: bool = False
    """A clue that shows from the start is the question, and not a hint."""

    def with_hearing(self, is_wanted: bool) -> "Help":
        return self._replace(hints=(*self.hints, Hint.HEAR)) if is_wanted else self


POLICIES = {
    "shown": Help((), shows_clue=True),
    "clue": Help((Hint.CLUE,)),
    "all": Help(),
    "none": Help(()),
}
"""What a teacher may choose for a class set, and a player for their own lists."""

_BLANKED = "____"
_SHORTEST_STEM = 4
_SHORTEST_PART_OF_A_COMPOUND = 6


@lru_cache(maxsize=1024)
def without_answer(clue: str, answer: str) -> str:
    """The clue with the answer blanked out, and each of its longer words, in any case or accents.

    "She climbed two ladders." becomes "She climbed two ____s."
    """
    folded = [fold(char) or " " for char in clue]
    # A character may fold to several, as ß does to ss.
    place_in_clue = [place for place, chars in enumerate(folded) for _ in chars]
    whole = fold(answer)
    longer_words = [word for word in re.findall(r"\w+", whole) if len(word) >= _SHORTEST_STEM]
    pattern = "|".join(_sought(text) for text in (whole, *longer_words) if text)
    for found in reversed(list(re.finditer(pattern, "".join(folded))) if pattern else []):
        start, end = place_in_clue[found.start()], place_in_clue[found.end() - 1] + 1
        clue = clue[:start] + _BLANKED + clue[end:]
    return clue


def _sought(text: str) -> str:
    """The shorter a word, the likelier it lies inside another by chance, as art does in start."""
    before = "" if len(text) >= _SHORTEST_PART_OF_A_COMPOUND else r"(?<!\w)"
    after = "" if len(text) >= _SHORTEST_STEM else r"(?=s?(?!\w))"
    return before + re.escape(text) + after
