"""A pupil plays through a class set, once, in an order of their own."""

from random import Random

from hangman.play import class_sets, schedule
from hangman.play.decks import Draw
from hangman.play.host import Player
from hangman.play.modes.base import Mode
from hangman.play.options import Options
from hangman.play.scene import Lesson
from hangman.store import classes, rounds
from hangman.store.rounds import Round
from hangman.words.entry import Entry


class LessonMode(Mode):
    name = "class"
    can_abandon = False

    def __init__(self, player: Player, options: Options) -> None:
        self._set = class_sets.find(player.host, options.class_code or "")
        super().__init__(player, options._replace(lang=self._set.lang, lives=self._set.lives))
        self.hints = class_sets.HINT_POLICIES[self._set.hints]

    def track(self) -> str:
        return classes.track(self._set.code)

    def draw(self, previous: Round | None) -> Draw | None:
        class_sets.find(self.player.host, self._set.code)  # the teacher may have deleted it
        if self._nickname() is None:
            return None
        order = list(self._set.entries)
        Random(self._set.code + self.player.id).shuffle(order)
        played = {round_.answer for round_ in self._rounds()}
        return next((Draw(entry) for entry in order if entry.text not in played), None)

    def progress(self, current: Round | None) -> Lesson:
        finished = [round_ for round_ in self._rounds() if round_.status != "playing"]
        return Lesson(
            name=self._set.name,
            nickname=self._nickname(),
            played=len(finished),
            won=sum(round_.status == "won" for round_ in finished),
            total=len(self._set.entries),
            to_study=tuple(
                Entry(round_.answer, round_.clue)
                for round_ in finished
                if schedule.needs_study(round_)
            ),
            theme=self._set.theme,
        )

    def _nickname(self) -> str | None:
        return self.db.read(classes.nickname, self._set.code, self.player.id)

    def _rounds(self) -> list[Round]:
        return self.db.read(rounds.on_track, self.player.id, self.track())
