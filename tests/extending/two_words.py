"""All that a new mode with an end takes: one class, and one line in the registry."""

from hangman.engine.errors import Message
from hangman.play.activity import Traits
from hangman.play.decks import Draw
from hangman.play.modes.base import Mode
from hangman.store import rounds
from hangman.words.entry import Entry


class TwoWordsMode(Mode):
    name = "two"
    traits = Traits(
        Message("Two words"), Message("A short game."), ending=Message("That was both.")
    )

    def draw(self, previous):
        played = self.player.db.read(rounds.of_series, self.player.id, self.series())
        return next((Draw(Entry(word)) for word in ["up", "ox"][len(played) :]), None)
