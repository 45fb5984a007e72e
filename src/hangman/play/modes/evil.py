"""The computer never commits to a word: any in the deck that still fits may be the answer."""

from collections import Counter
from collections.abc import Mapping

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.engine.game import board_cells
from hangman.play.decks import Deck
from hangman.play.hints import Help, Hint
from hangman.play.modes.normal import NormalMode
from hangman.play.traits import RULE_SETTINGS, Scheduling, Traits
from hangman.words.entry import Entry

_SUMMARY = Message("The computer keeps changing its word, but never lies.")


class EvilMode(NormalMode):
    name = "evil"
    traits = Traits(
        Message("Evil"),
        _SUMMARY,
        caption=_SUMMARY,
        icon="horns",
        settings=("source", "lang", "category", "level", *RULE_SETTINGS),
        can_skip=True,
        scheduling=Scheduling.NONE,
    )

    def drawable(self, deck: Deck) -> Deck:
        return deck.derived(_of_common_shapes, self.source.lang)

    def help(self, entry: Entry) -> Help:
        return Help((Hint.COACH, Hint.REVEAL))  # a word that is not chosen yet has no clue

    def rivals(self) -> Mapping[str, Entry]:
        return self.deck().derived(_by_spelling, self.source.lang)

    def tells_category(self) -> bool:
        return self.source.category is not None


def _by_spelling(deck: Deck, lang: str) -> dict[str, Entry]:
    spelling = alphabet_of(lang).spelling
    return {spelling(entry.text): entry for entry in deck.entries()}


def _of_common_shapes(deck: Deck, lang: str) -> Deck:
    """The word drawn only settles the length, and dodging takes many words of that length."""
    alphabet, entries = alphabet_of(lang), deck.entries()
    shapes = [board_cells(alphabet.spelling(entry.text), "", alphabet) for entry in entries]
    sizes = Counter(shapes)
    enough = max(sizes.values()) / 2
    common = [entry for entry, shape in zip(entries, shapes, strict=True) if sizes[shape] > enough]
    return Deck(f"evil {deck.name}", common)
