"""What a view says about the answer, and about each word of a phrase."""

import re
from functools import cache
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.languages import facts_of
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
