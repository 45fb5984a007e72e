"""Two people at one screen take turns. A word guessed scores for the guesser, else the setter."""

from hangman.play.modes.base import Mode
from hangman.play.scene import Duel
from hangman.store import rounds
from hangman.store.rounds import Round


class DuelMode(Mode):
    name = "duel"
    feeds_review = False

    def track(self) -> str:
        return f"duel {self.lives} {self.lang}"

    def draw(self, previous: Round | None) -> None:
        """The players type the words."""

    def progress(self, current: Round | None) -> Duel:
        played = self.db.read(rounds.on_track, self.player.id, self.track())
        scores = [0, 0]
        for turn, round_ in enumerate(played):
            if round_.status != "playing":
                scores[(turn + (round_.status == "won")) % 2] += 1
        turn = len(played) - bool(current)
        return Duel((scores[0], scores[1]), setter=turn % 2 + 1)

    def begin_run(self) -> None:
        self.abandon()

    def abandon(self) -> None:
        """Ends the match: the next one starts from nil."""
        self.db.write(rounds.clear_track, self.player.id, self.track())
