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
        due = self._due_here(learning.count_due(self.player))
        if not due:
            return None
        # One language at a time, starting with the mode's own.
        lang = self.lang if self.lang in due else min(due)
        card = self.player.db.read(cards.soonest, self.player.id, lang)
        return Draw(card.entry, lang=lang) if card else None

    def standing(self, current: Round | None) -> Standing:
        review, next_due_at = self.review()
        return Standing(review, review.due > 0, next_due_at)

    def help(self, entry: Entry) -> Help:
        can_hear = self.options.hear_word and entry.origin is not Origin.PACK
        return Help(shows_clue=True).with_hearing(can_hear)

    def review(self) -> tuple[Review, float | None]:
        """What is due and, if nothing is, when something will be."""
        due = learning.count_due(self.player)
        here = self._due_here(due)
        card = self.player.db.read(cards.soonest, self.player.id, self.only_language())
        wait = max(0, card.due_at - self.player.now()) if card else None
        review = Review(sum(here.values()), wait, min(due.keys() - here.keys(), default=None))
        return review, card.due_at if card and not review.due else None

    def only_language(self) -> str | None:
        """None where the words of every language come back."""
        return self.lang

    def _due_here(self, due: dict[str, int]) -> dict[str, int]:
        return {lang: n for lang, n in due.items() if self.only_language() in (None, lang)}
