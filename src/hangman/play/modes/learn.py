"""Review and Learn: the words that are due, and a few new ones each day."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.learning import schedule
from hangman.play import card_box, decks
from hangman.play.activity import RULE_SETTINGS, STUDY_HELP, WORD_SETTINGS, Help, Scheduling, Traits
from hangman.play.card_box import CardBox, Coverage, box_of
from hangman.play.decks import Deck, Draw
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Learn, Review
from hangman.store import cards, rounds
from hangman.store.cards import Card
from hangman.store.rounds import CARD, Round
from hangman.values import LETTERS, WRITE, Drawable, WordFile
from hangman.words import starter
from hangman.words.entry import Entry, Origin

_SHARE_IN_A_GAP = 1 / 3
"""Of the reviews of a starter word that is learned."""
_MOST_IN_HAND = 5
"""So many new words are shown before the first of them is played."""
_NOT_CHOSEN = Deck("", ())
"""Until a list is chosen, Learn has only the words that are due."""


class _NewWords(NamedTuple):
    """The day's new words, by their next step: a card, then hangman, and then writing."""

    to_show: list[Entry]
    to_play: list[Entry]
    to_write: list[Entry]


class ReviewMode(Mode):
    name = "review"
    traits = Traits(
        Message("Review"),
        Message("Words you lost or barely won come back."),
        section="learn",
        settings=("lang", *RULE_SETTINGS, "hear_word"),
        is_study=True,
        scheduling=Scheduling.WRITTEN,
    )

    def draw(self, previous: Round | None) -> Draw | None:
        card = box_of(self.player).first_due(self.source.lang)
        return card and self.asking(card)

    def standing(self, current: Round | None) -> Standing:
        review, next_due_at = self.review(box_of(self.player), self.source.lang)
        return Standing(review, review.due > 0, next_due_at)

    def wants(self, unfinished: Round) -> bool:
        card = box_of(self.player).standing(unfinished.lang, unfinished.entry)
        return card is not None and not card.is_dropped

    def help(self, entry: Entry) -> Help:
        can_hear = self.rules.hear_word and entry.origin is not Origin.PACK
        return STUDY_HELP.with_hearing(can_hear)

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        found = self.player.db.read(cards.with_clue, self.player.id, lang, entry.clue)
        return (card.entry for card in found)

    def asking(self, card: Card) -> Draw:
        entry = card.entry
        if card.is_learned and entry.origin is Origin.STARTER:
            dice = self.player.dice("gap", card.lang, entry.text, card.reviewed_at)
            if dice.random() < _SHARE_IN_A_GAP:
                entry = starter.in_its_gap(entry, card.lang)
        return Draw(entry, lang=card.lang, ask=WRITE)

    def review(self, box: CardBox, lang: str | None) -> tuple[Review, float | None]:
        """What is due in this language or in all and, if nothing is, when something will be."""
        due, coming = box.count_due(), box.next_due()
        here = {each: count for each, count in due.items() if lang in (None, each)}
        if lang and (due or lang in coming):  # or else another language's card is worth waiting for
            due_at = coming.get(lang)
        else:
            due_at = min(coming.values(), default=None)
        wait = None if due_at is None else max(0, due_at - self.player.now())
        review = Review(sum(here.values()), wait, min(due.keys() - here.keys(), default=None))
        return review, None if review.due else due_at


class LearnMode(ReviewMode):
    name = "learn"
    traits = Traits(
        Message("Learn"),
        Message("The words that are due, then a few new ones each day."),
        section="learn",
        settings=(*WORD_SETTINGS, *RULE_SETTINGS, "hear_word", schedule.RATION_SETTING),
        is_study=True,
        scheduling=Scheduling.WRITTEN,
    )

    _file_as_copied: Deck | None = None

    def draw(self, previous: Round | None) -> Draw | None:
        """Words that are due come first, starting with those in the list's own language."""
        deck, box, coverage = self._survey()
        if card := box.first_due(self.source.lang):
            # The list in play may have the word too, with its clue in another language.
            listed = deck.by_identity.get(card.entry.identity)
            if listed and (listed.clue or listed.picture):
                card = card._replace(entry=listed)
            return self.asking(card)
        due = filter(None, map(box.first_due, box.count_due()))
        if card := min(due, key=lambda card: card.due_at, default=None):
            return self.asking(card)
        to_show, to_play, to_write = self._new_words(coverage)
        if to_show and not to_write and len(to_play) < _MOST_IN_HAND:
            return Draw(to_show[0], ask=CARD)
        if to_play:
            return Draw(to_play[0], ask=LETTERS)
        return Draw(to_write[0], ask=WRITE) if to_write else None

    def standing(self, current: Round | None) -> Standing:
        (_, box, coverage), player = self._survey(), self.player
        review, next_due_at = self.review(box, None)
        unseen, day_end = len(coverage.unseen), schedule.end_of_today(player)
        new_today = min(unseen, self._room())
        learn = Learn(review, new_today, unseen, len(coverage.learned), coverage.total)
        if current and current.is_decided and (card := box.standing(current.lang, current.entry)):
            learn = learn._replace(keeps_lapsing=schedule.keeps_lapsing(card))
        # There is always something to go on to: the next word, or the end of the day's sitting.
        return Standing(learn, True, min(day_end, next_due_at or day_end))

    def wants(self, unfinished: Round) -> bool:
        _, _, coverage = self._survey()
        is_new = unfinished.lang == coverage.lang and unfinished.entry.identity in coverage.unseen
        return is_new or super().wants(unfinished)

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        return [*super().same_list(entry, lang), *decks.asked_alike(self._deck(), entry)]

    def cards_to_come(self) -> list[Draw]:
        _, _, coverage = self._survey()
        return [Draw(entry, ask=CARD) for entry in self._new_words(coverage).to_show]

    def _deck(self) -> Deck:
        """Raises if the chosen words cannot be read, or there are none."""
        if not isinstance(self.source, Drawable):
            return _NOT_CHOSEN
        deck = decks.open_deck(self.player, self.source)
        if not deck.listed:
            raise HangmanError(deck.when_empty)
        return deck

    def _survey(self) -> tuple[Deck, CardBox, Coverage]:
        player, source, deck = self.player, self.source, self._deck()
        if isinstance(source, WordFile) and deck is not self._file_as_copied:
            card_box.copy_from_file(player, source, decks.whole_list(player, source))
            self._file_as_copied = deck
        box = box_of(player)
        return deck, box, box.coverage(source, deck)

    def _room(self) -> int:
        """How many more new words the day's ration allows."""
        player, today = self.player, schedule.start_of_today(self.player)
        introduced = player.db.read(cards.count_introduced, player.id, self.source.lang, today)
        return max(0, schedule.new_per_day(player) - introduced)

    def _new_words(self, coverage: Coverage) -> _NewWords:
        """The words that were begun today keep their place in the ration."""
        player, room = self.player, self._room()
        steps = f"{rounds.LEARNT_SINCE} AND ask != '{WRITE}' ORDER BY started_at"
        since = schedule.start_of_today(player)
        today = player.db.read(rounds.select, steps, player.id, self.series(), since)
        played = {round_.entry.identity for round_ in today if round_.is_decided}
        begun = dict.fromkeys(round_.entry.identity for round_ in today)
        in_hand = [coverage.unseen[word] for word in begun if word in coverage.unseen][:room]
        others = (entry for word, entry in coverage.unseen.items() if word not in begun)
        return _NewWords(
            to_show=list(islice(others, room - len(in_hand))),
            to_play=[entry for entry in in_hand if entry.identity not in played],
            to_write=[entry for entry in in_hand if entry.identity in played],
        )
