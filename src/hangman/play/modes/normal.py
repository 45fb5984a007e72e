"""Words from the packs, the starter or the player's own list, none twice before all have come."""

from hangman.engine.errors import Message
from hangman.importing.limits import ListError
from hangman.play import decks
from hangman.play.decks import Deck, Draw
from hangman.play.hints import POLICIES, Help
from hangman.play.modes.base import Mode
from hangman.play.options import Options
from hangman.play.traits import HELP_SETTINGS, RULE_SETTINGS, WORD_SETTINGS, Traits
from hangman.store.rounds import Round
from hangman.words.entry import Entry, Origin
from hangman.words.packs import pack_names


class NormalMode(Mode):
    name = "normal"
    traits = Traits((*WORD_SETTINGS, *RULE_SETTINGS, *HELP_SETTINGS), can_skip=True)
    _started_over_at: float | None = None

    def series(self) -> str:
        seed = "" if self.options.seed is None else f" seed:{self.options.seed}"
        return f"{self.name} {decks.deck_name(self.options)}{seed}"

    def draw(self, previous: Round | None) -> Draw:
        deck = self.drawable(self.deck())
        if self.options.seed is None:
            return decks.draw(self.player, deck, self._started_over_at)
        return decks.draw_seeded(deck, self.options.seed, previous.cycle + 1 if previous else 0)

    def help(self, entry: Entry) -> Help:
        options = self.options
        if entry.origin is Origin.PACK:
            return Help(shows_clue=options.level == "easy" or options.pictures_only)
        if entry.origin is Origin.STARTER:
            help_ = Help(shows_clue=True)
        elif options.list_hints == "shown" and not entry.clue:
            help_ = Help()  # with no clue to show, there would be no help at all
        else:
            help_ = POLICIES[options.list_hints]
        return help_.with_hearing(options.hear_word)

    def start_over(self, *, launching: bool) -> None:
        # Or a word that was seen but never played would come again.
        self._started_over_at = self.player.now() if launching else None

    def drawable(self, deck: Deck) -> Deck:
        return deck

    def deck(self) -> Deck:
        self.notice = None
        try:
            return decks.open_deck(self.player, self.options)
        except ListError as error:
            if not pack_names(self.lang):
                raise ListError(error.cause) from error
            self.notice = Message(
                "Your word list cannot be read, so these are built-in words. {cause}",
                cause=error.cause,
            )
            return decks.open_deck(self.player, Options(self.lang))
