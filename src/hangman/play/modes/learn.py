"""Review and Learn: the words that are due, and a few new ones each day."""

from collections.abc import Iterable

from hangman.engine.errors import HangmanError, Message
from hangman.learning import schedule
from hangman.learning.schedule import NewWords
from hangman.play import card_box, decks
from hangman.play.activity import RULE_SETTINGS, STUDY_HELP, WORD_SETTINGS, Help, Scheduling, Traits
from hangman.play.card_box import CardBox, Coverage, box_of, by_identity
from hangman.play.decks import Deck, Draw
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Learn, Review
from hangman.store import cards, rounds
from hangman.store.cards import Card
from hangman.store.rounds import CARD, Round
from hangman.values import WRITE, Drawable, WordFile
from hangman.words import starter
from hangman.words.entry import Entry, Origin

_SHARE_IN_A_GAP = 1 / 3
"""Of the reviews of a starter word that is learned."""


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
        moment = schedule.this_moment(self.player)
        card = box_of(self.player).first_due(self.player, moment, self.source.lang)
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
        due = box.count_due(schedule.this_moment(self.player))
        here = {each: count for each, count in due.items() if lang in (None, each)}
        due_at = box.next_due_at(self.player, lang)
        if due_at is None and not due:  # there may still be cards in another language
            due_at = box.next_due_at(self.player, None)
        wait = None if due_at is None else max(0, due_at - self.player.now())
        review = Review(sum(here.values()), wait, min(due.keys() - here.keys(), default=None))
        return review, None if review.due else due_at


# Learning a list: the words that are due, then a few new ones each day.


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
        (box, coverage), player = self._survey(), self.player
        moment = schedule.this_moment(player)
        if card := box.first_due(player, moment, self.source.lang):
            return self.asking(card._replace(entry=self._as_listed(card.entry)))
        if card := box.first_due(player, moment, None):
            return self.asking(card)
        step = self._new_words(coverage).next_step()
        return step and Draw(step[0], ask=step[1])

    def standing(self, current: Round | None) -> Standing:
        (box, coverage), player = self._survey(), self.player
        review, next_due_at = self.review(box, None)
        unseen, day_end = len(coverage.unseen), schedule.this_moment(player).day_end
        new_today = min(unseen, self._room())
        learn = Learn(review, new_today, unseen, len(coverage.learned), coverage.total)
        if current and current.is_decided:
            card = player.db.read(cards.find, player.id, current.lang, current.entry)
            keeps_lapsing = card and not card.is_learned and card.lapses >= schedule.MANY_LAPSES
            learn = learn._replace(keeps_lapsing=bool(keeps_lapsing))
        # There is always something to go on to: the next word, or the end of the day's sitting.
        return Standing(learn, True, min(day_end, next_due_at or day_end))

    def wants(self, unfinished: Round) -> bool:
        _, coverage = self._survey()
        is_new = unfinished.lang == coverage.lang and unfinished.entry.identity in coverage.unseen
        return is_new or super().wants(unfinished)

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        alike = list(super().same_list(entry, lang))
        if isinstance(self.source, Drawable):
            alike += decks.asked_alike(decks.open_deck(self.player, self.source), entry)
        return alike

    def cards_to_come(self) -> list[Draw]:
        _, coverage = self._survey()
        return [Draw(entry, ask=CARD) for entry in self._new_words(coverage).to_show]

    def _survey(self) -> tuple[CardBox, Coverage]:
        """Raises if the chosen words cannot be read, or there are none."""
        player, source = self.player, self.source
        if not isinstance(source, Drawable):
            return box_of(player), Coverage(source.lang, ())
        deck = decks.open_deck(player, source)
        if not deck.listed:
            raise HangmanError(deck.when_empty)
        if isinstance(source, WordFile) and deck is not self._file_as_copied:
            card_box.copy_from_file(player, source, decks.whole_list(player, source))
            self._file_as_copied = deck
        box = box_of(player)
        return box, box.coverage(player, source, deck)

    def _room(self) -> int:
        """How many more new words the day's ration allows."""
        player, today = self.player, schedule.start_of_today(self.player)
        introduced = player.db.read(cards.count_introduced, player.id, self.source.lang, today)
        return max(0, schedule.new_per_day(player) - introduced)

    def _new_words(self, coverage: Coverage) -> NewWords:
        player, room = self.player, self._room()
        since = schedule.start_of_today(player)
        today = player.db.read(rounds.begun_since, player.id, self.series(), since)
        begun = filter(None, (coverage.unseen.get(round_.entry.identity) for round_ in today))
        coming = list(dict.fromkeys((*coverage.first_unseen(room), *begun)))
        return schedule.sort_by_step(coming, today, room)

    def _as_listed(self, kept: Entry) -> Entry:
        """The list in play may have the word too, with its clue in another language."""
        if not isinstance(self.source, Drawable):
            return kept
        entry = decks.open_deck(self.player, self.source).derived(by_identity).get(kept.identity)
        return entry if entry and (entry.clue or entry.picture) else kept
