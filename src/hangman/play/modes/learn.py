"""Review and Learn: the words that are due, and a few new ones each day."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.learning import own_cards, schedule
from hangman.learning.own_cards import Identity
from hangman.learning.schedule import NewWords
from hangman.play import decks
from hangman.play.activity import RULE_SETTINGS, STUDY_HELP, WORD_SETTINGS, Help, Scheduling, Traits
from hangman.play.decks import Deck, Draw
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Learn, Review
from hangman.store import cards, rounds
from hangman.store.rounds import CARD, Round
from hangman.values import WRITE, Drawable, OwnList, Packs
from hangman.words.entry import Entry, Origin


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
        return self.due_word(self.source.lang)

    def standing(self, current: Round | None) -> Standing:
        review, next_due_at = self.review(self.source.lang)
        return Standing(review, review.due > 0, next_due_at)

    def help(self, entry: Entry) -> Help:
        can_hear = self.rules.hear_word and entry.origin is not Origin.PACK
        return STUDY_HELP.with_hearing(can_hear)

    def same_list(self) -> Iterable[Entry]:
        return (card.entry for card in self.player.db.read(cards.of_player, self.player.id))

    def due_word(self, lang: str) -> Draw | None:
        """The one that has waited longest."""
        player = self.player
        card = player.db.read(cards.first_due, player.id, lang, schedule.this_moment(player))
        return card and Draw(card.entry, lang=lang, ask=WRITE)

    def review(self, lang: str | None) -> tuple[Review, float | None]:
        """What is due in this language or in all and, if nothing is, when something will be."""
        due = schedule.count_due(self.player)
        here = {each: count for each, count in due.items() if lang in (None, each)}
        due_at = schedule.next_due_at(self.player, lang)
        if due_at is None and not due:  # there may still be cards in another language
            due_at = schedule.next_due_at(self.player, None)
        wait = None if due_at is None else max(0, due_at - self.player.now())
        review = Review(sum(here.values()), wait, min(due.keys() - here.keys(), default=None))
        return review, None if review.due else due_at


# Learning a list: the words that are due, then a few new ones each day.


class _Survey(NamedTuple):
    listed: dict[Identity, Entry]
    new_today: NewWords
    unseen: int = 0
    learned: int = 0
    total: int = 0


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

    def draw(self, previous: Round | None) -> Draw | None:
        """Words that are due come first, starting with those in the list's own language."""
        survey = self._survey()
        if due := self.due_word(self.source.lang):
            return due._replace(entry=_as_listed(due.entry, survey.listed))
        if others := schedule.count_due(self.player):
            waiting_longest = min(
                others, key=lambda lang: schedule.next_due_at(self.player, lang) or 0
            )
            return self.due_word(waiting_longest)
        step = survey.new_today.next_step()
        return step and Draw(step[0], ask=step[1])

    def standing(self, current: Round | None) -> Standing:
        survey, player = self._survey(), self.player
        (review, next_due_at), day_end = self.review(None), schedule.this_moment(player).day_end
        learn = Learn(review, survey.new_today.size, survey.unseen, survey.learned, survey.total)
        if current and current.is_decided:
            card = player.db.read(cards.find, player.id, current.lang, current.entry)
            keeps_lapsing = card and not card.is_learned and card.lapses >= schedule.MANY_LAPSES
            learn = learn._replace(keeps_lapsing=bool(keeps_lapsing))
        # There is always something to go on to: the next word, or the end of the day's sitting.
        return Standing(learn, True, min(day_end, next_due_at or day_end))

    def same_list(self) -> Iterable[Entry]:
        return chain(self._survey().listed.values(), super().same_list())

    def cards_to_come(self) -> list[Draw]:
        return [Draw(entry, ask=CARD) for entry in self._survey().new_today.to_show]

    def _survey(self) -> _Survey:
        """It goes through the player's cards, and only as far into the list as they reach."""
        player, source = self.player, self.source
        if not isinstance(source, Drawable):
            return _Survey({}, NewWords([], [], []))
        listed, standings = self._in_order(source), self._follow(source)
        met = [card for identity, card in standings.items() if identity in listed]
        kept = [card for card in met if card.status != cards.DROPPED]
        today = schedule.start_of_today(player)
        introduced = player.db.read(cards.count_introduced, player.id, source.lang, today)
        played_today = player.db.read(rounds.begun_since, player.id, self.series(), today)
        room = max(0, schedule.new_per_day(player) - introduced)
        first = islice((identity for identity in listed if identity not in standings), room)
        begun = (round_.entry.identity for round_ in played_today)
        coming = [i for i in dict.fromkeys((*first, *begun)) if i in listed and i not in standings]
        unseen = len(listed) - len(met)
        return _Survey(
            listed,
            schedule.sort_by_step([listed[identity] for identity in coming], played_today, room),
            unseen,
            learned=sum(card.is_learned for card in kept),
            total=unseen + len(kept),
        )

    def _in_order(self, source: Drawable) -> dict[Identity, Entry]:
        """A teacher's order and the starter's mean something. A pack's is only the alphabet's."""
        listed = decks.open_deck(self.player, source).derived(_by_identity)
        if not isinstance(source, Packs):
            return listed
        shuffled = list(listed.items())
        self.player.dice(self.name, source.lang).shuffle(shuffled)
        return dict(shuffled)

    def _follow(self, source: Drawable) -> dict[Identity, cards.Standing]:
        """An own list may have been edited since its cards were made."""
        player, home = self.player, decks.home_of(source)
        if isinstance(source, OwnList):
            deck = decks.whole_list(player, source)
        else:
            deck = decks.open_deck(player, source)
        return own_cards.follow(player, source.lang, home, deck.derived(_by_identity))


def _by_identity(deck: Deck) -> dict[Identity, Entry]:
    """Raises if the deck is empty."""
    found: dict[Identity, Entry] = {}
    for entry in deck.listed:
        found.setdefault(entry.identity, entry)
    if not found:
        raise HangmanError(deck.when_empty)
    return found


def _as_listed(kept: Entry, listed: dict[Identity, Entry]) -> Entry:
    """The list's clue may have been edited since the word was met, or be in another language."""
    entry = listed.get(kept.identity)
    return entry if entry and (entry.clue or entry.picture) else kept
