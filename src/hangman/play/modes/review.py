"""Words that were lost or barely won come back when they are due, with the clue showing."""

from hangman.play.decks import Draw
from hangman.play.modes.base import Mode
from hangman.play.scene import Progress, Review
from hangman.store import cards
from hangman.store.rounds import Round
from hangman.words.entry import Entry
from hangman.words.packs import languages_with_words


class ReviewMode(Mode):
    name = "review"
    shows_clue = True
    can_abandon = False  # the same word would still be the one that is due

    def track(self) -> str:
        return f"review {self.lives} {self.lang}"

    def draw(self, previous: Round | None) -> Draw | None:
        card = self.db.read(cards.soonest, self.player.id, self.lang)
        if card is None or card.due_at > self.player.host.clock():
            return None
        return Draw(Entry(card.word, card.clue, card.category))

    def progress(self, current: Round | None) -> Review:
        now = self.player.host.clock()
        card = self.db.read(cards.soonest, self.player.id, self.lang)
        due = {
            lang: self.db.read(cards.count_due, self.player.id, lang, now)
            for lang in languages_with_words()
        }
        other = next((lang for lang in due if due[lang] and lang != self.lang), None)
        return Review(due[self.lang], max(0, card.due_at - now) if card else None, other)

    def has_next(self, progress: Progress) -> bool:
        return isinstance(progress, Review) and progress.due > 0
