"""The computer never commits to a word: any in the deck that still fits may be the answer."""

from collections import Counter
from collections.abc import Mapping

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import board_cells
from hangman.engine.view import Cells
from hangman.play.decks import Deck
from hangman.play.modes.normal import NormalMode
from hangman.play.scene import Hint
from hangman.words.entry import Entry

_MOST_WORDS = 5000


class EvilMode(NormalMode):
    name = "evil"
    hints = (Hint.COACH, Hint.REVEAL)  # a word that is not chosen yet has no clue
    feeds_review = False

    def deck(self) -> Deck:
        """A huge list is thinned, since every move goes through all the words that fit."""
        deck = super().deck()
        entries = deck.entries()
        return Deck(deck.name, [lambda: entries[:: len(entries) // _MOST_WORDS + 1]])

    def drawable(self, deck: Deck) -> Deck:
        """The word drawn only settles the length, and dodging takes many words of that length."""
        shapes = {entry: self._shape(entry) for entry in deck.entries()}
        sizes = Counter(shapes.values())
        enough = max(sizes.values(), default=0) / 2
        roomy = [entry for entry, shape in shapes.items() if sizes[shape] > enough]
        return Deck(f"evil {deck.name}", [lambda: roomy])

    def rivals(self) -> Mapping[str, Entry]:
        return {
            alphabet_of(self.lang).spelling(entry.text): entry for entry in self.deck().entries()
        }

    def tells_category(self) -> bool:
        return self.options.category is not None

    def _shape(self, entry: Entry) -> Cells:
        return board_cells(alphabet_of(self.lang).spelling(entry.text), "", alphabet_of(self.lang))
