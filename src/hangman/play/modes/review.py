"""Words that were lost or barely won come back when they are due, with the clue showing."""

from hangman.play import learning
from hangman.play.decks import Draw
from hangman.play.hints import Help
from hangman.play.modes.base import Mode, Standing
from hangman.play.progress import Review
from hangman.play.traits import RULE_SETTINGS, Scheduling, Traits
from hangman.store import cards
from hangman.store.rounds import Round
from hangman.words.entry import Entry, Origin


class ReviewMode(Mode):
    name = "review"
    traits = Traits(("lang", *RULE_SETTINGS, "hear_word"), scheduling=Scheduling.ALL)

    def series(self) -> str:
        return f"{self.name} {self.lang}"

    def draw(self, previous: Round | None) -> Draw | None:
        card = self.player.db.read(cards.soonest, self.player.id, self.lang)
        return Draw(card.entry) if card and card.due_at <= self.player.now() else None

    def standing(self, current: Round | None) -> Standing:
        review, next_due_at = self.review()
        return Standing(review, review.due > 0, next_due_at)

    def help(self, entry: Entry) -> Help:
        can_hear = self.options.hear_word and entry.origin is not Origin.PACK
        return Help(shows_clue=True).with_hearing(can_hear)

    def review(self) -> tuple[Review, float | None]:
        """What is due and, if nothing is, when something will be."""
        due = learning.count_due(self.player)
        card = self.player.db.read(cards.soonest, self.player.id, self.lang)
        wait = max(0, card.due_at - self.player.now()) if card else None
        review = Review(due.pop(self.lang, 0), wait, next(iter(due), None))
        return review, card.due_at if card and not review.due else None
