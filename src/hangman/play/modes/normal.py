"""Words drawn from a deck, none twice before all have come: Play, and its evil twin."""

from collections import Counter
from collections.abc import Mapping

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.engine.game import board_cells
from hangman.play import decks, runs
from hangman.play.activity import (
    HELP_SETTINGS,
    POLICIES,
    RULE_SETTINGS,
    WORD_SETTINGS,
    Activity,
    Allowance,
    Help,
    Hint,
    Scheduling,
    Traits,
)
from hangman.play.decks import Deck, Draw
from hangman.play.live_round import LiveRound
from hangman.play.marks import hints_used
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import PlayedWord
from hangman.services import Player
from hangman.store import rounds
from hangman.store.rounds import PLAYING, Round
from hangman.values import Drawable, Packs
from hangman.words.entry import Entry, Origin
from hangman.words.packs import LEVELS

_LAST_WORDS_SHOWN = 5
_NO_HINTS_LEFT = Allowance(False, Message("No hints left. Every fifth win earns one."))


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

    def __init__(self, player: Player, activity: Activity) -> None:
        super().__init__(player, activity)
        self._cycle = decks.Cycle(player)
        self._started_over_at: float | None = None

    def series(self) -> str:
        return f"{self.name} {decks.order_name(self.source)}"

    def draw(self, previous: Round | None) -> Draw:
        deck = self.drawable(self.deck())
        if self.source.seed is None:
            return self._cycle.draw(deck, self._started_over_at, first=self._parts_by_level())
        order = decks.seeded_order(deck, self.source.seed)
        place = previous.bookmark + 1 if previous else 0
        return Draw(order[place % len(order)], bookmark=place)

    def standing(self, current: Round | None) -> Standing:
        if not self.traits.keeps_score:
            return Standing()
        run = runs.before(self.player, self.series(), current)
        if current is None or current.status in (PLAYING, "won") or not run.words:
            return Standing(run=run)
        return Standing(run=run, last_words=self._words_won_before(current, run.words))

    def allowance(self, live: LiveRound, standing: Standing) -> Allowance | None:
        if standing.run is None or live.round.entry.origin is not Origin.PACK:
            return None
        left = standing.run.hints - len(hints_used(live.round))
        return Allowance(True, Message("Hints left: {n}", n=left)) if left > 0 else _NO_HINTS_LEFT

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

    def _words_won_before(self, last: Round, count: int) -> tuple[PlayedWord, ...]:
        condition = "track = ? AND player = ? AND id < ? AND status = 'won' ORDER BY id DESC"
        key = (last.series, last.player, last.id, min(count, _LAST_WORDS_SHOWN))
        won = self.player.db.read(rounds.select, f"{condition} LIMIT ?", *key)
        return tuple(
            PlayedWord(each.alphabet.spelling(each.entry.text), LiveRound.replay(each, {}).trail)
            for each in reversed(won)
        )

    def _parts_by_level(self) -> list[Packs]:
        """With no level chosen, a run gets harder. The nearest level stands in for one used up."""
        source = self.source
        if not (self.traits.keeps_score and isinstance(source, Packs) and source.level is None):
            return []
        wanted = LEVELS.index(runs.before(self.player, self.series()).next_level)
        nearest = sorted(LEVELS, key=lambda level: abs(LEVELS.index(level) - wanted))
        return [source._replace(level=level) for level in nearest]


# The computer never commits to a word: any in the deck that still fits may be the answer.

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
        """A word that is not chosen yet has no clue."""
        return Help((Hint.COACH, Hint.REVEAL), shows_category=self.source.category is not None)

    def rivals(self) -> Mapping[str, Entry]:
        return self.deck().derived(_by_spelling, self.source.lang)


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
