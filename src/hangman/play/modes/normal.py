"""Words from the built-in packs or the player's own list, none twice before all have come."""

from hangman.engine.errors import Message
from hangman.importing.limits import ListError
from hangman.play import decks
from hangman.play.decks import Deck, Draw
from hangman.play.modes.base import Mode
from hangman.play.options import Options
from hangman.store.rounds import Round


class NormalMode(Mode):
    name = "normal"
    _starts_over = False

    def track(self) -> str:
        seed = "" if self.options.seed is None else f" seed:{self.options.seed}"
        return f"{self.name} {self.lives} {decks.deck_name(self.options)}{seed}"

    def draw(self, previous: Round | None) -> Draw:
        deck = self.drawable(self.deck())
        if self.options.seed is None:
            return decks.draw(self.player, deck)
        place = previous.lap + 1 if previous and not self._starts_over else 0
        self._starts_over = False
        return decks.draw_seeded(deck, self.options.seed, place)

    def drawable(self, deck: Deck) -> Deck:
        return deck

    def resumes(self, last: Round, *, launching: bool) -> bool:
        if last.status != "playing" or last.moves or last.hints:
            return last.status == "playing"
        # An untouched round gives way to a seed's first word, and to an edit of the list.
        if self.options.seed is not None and launching:
            first = decks.draw_seeded(self.drawable(self.deck()), self.options.seed, 0)
            return (first.entry.text, first.lap) == (last.answer, last.lap)
        word = (last.answer, last.clue)
        return not self.options.words or any(word == entry[:2] for entry in self.deck().entries())

    def begin_run(self) -> None:
        self._starts_over = True

    def deck(self) -> Deck:
        self.notice = None
        try:
            return decks.open_deck(self.player, self.options)
        except ListError as error:
            self.notice = Message(
                "Your word list cannot be read, so these are built-in words. {cause}",
                cause=error.message.values.get("cause", error.message),  # without the host's path
            )
            return decks.open_deck(self.player, Options(self.lang))
