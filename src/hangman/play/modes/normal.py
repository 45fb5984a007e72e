"""Words from the packs, the starter or the player's own list, none twice before all have come."""

from hangman.engine.errors import Message
from hangman.play import decks, runs
from hangman.play.decks import Deck, Draw
from hangman.play.hints import POLICIES, Help
from hangman.play.modes.base import Mode, Standing
from hangman.play.traits import HELP_SETTINGS, RULE_SETTINGS, WORD_SETTINGS, Traits
from hangman.store.rounds import Round
from hangman.values.sources import Drawable, Packs
from hangman.words.entry import Entry, Origin
from hangman.words.levels import LEVELS


class NormalMode(Mode):
    name = "normal"
    traits = Traits(
        Message("Normal"),
        Message("One word after another, with no repeats."),
        section="play",
        settings=(*WORD_SETTINGS, *RULE_SETTINGS, *HELP_SETTINGS),
        can_skip=True,
        keeps_score=True,
    )
    source: Drawable
    _started_over_at: float | None = None

    def series(self) -> str:
        seed = "" if self.source.seed is None else f" seed:{self.source.seed}"
        return f"{self.name} {decks.deck_name(self.source)}{seed}"

    def draw(self, previous: Round | None) -> Draw:
        deck = self.drawable(self.deck())
        if self.source.seed is None:
            return decks.draw(
                self.player, deck, self._started_over_at, first=self._parts_by_level()
            )
        return decks.draw_seeded(deck, self.source.seed, previous.bookmark + 1 if previous else 0)

    def standing(self, current: Round | None) -> Standing:
        keeps_score = self.traits.keeps_score
        return Standing(
            run=runs.before(self.player, self.series(), current) if keeps_score else None
        )

    def help(self, entry: Entry) -> Help:
        source, rules = self.source, self.rules
        if entry.origin is Origin.PACK:
            is_easy = isinstance(source, Packs) and (source.level == "easy" or source.pictures_only)
            return Help(shows_clue=is_easy)
        if entry.origin is Origin.STARTER:
            help_ = Help(shows_clue=True)
        elif rules.hints == "shown" and not entry.clue:
            help_ = Help()  # with no clue to show, there would be no help at all
        else:
            help_ = POLICIES[rules.hints]
        return help_.with_hearing(rules.hear_word)

    def start_over(self, *, launching: bool) -> None:
        # The moment changes the dice, so a word that was seen but never played does not come again.
        self._started_over_at = self.player.now() if launching else None

    def drawable(self, deck: Deck) -> Deck:
        return deck

    def deck(self) -> Deck:
        deck, self.notice = decks.open_or_built_in(self.player, self.source)
        return deck

    def _parts_by_level(self) -> list[Packs]:
        """With no level chosen, a run gets harder. The nearest level stands in for one used up."""
        source = self.source
        if not (self.traits.keeps_score and isinstance(source, Packs) and source.level is None):
            return []
        wanted = LEVELS.index(runs.before(self.player, self.series()).next_level)
        nearest = sorted(LEVELS, key=lambda level: abs(LEVELS.index(level) - wanted))
        return [source._replace(level=level) for level in nearest]
