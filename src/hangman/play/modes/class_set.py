"""A pupil plays through a class set, once, in an order of their own, and may then practise."""

from random import Random
from sqlite3 import Connection

from hangman.play import pupils
from hangman.play.decks import Draw
from hangman.play.hints import POLICIES, Help
from hangman.play.learning import verdict
from hangman.play.modes.base import Mode, Standing
from hangman.play.options import Options
from hangman.play.progress import SetProgress, Verdict
from hangman.play.services import Player
from hangman.play.traits import Scheduling, Traits
from hangman.store import class_sets, rounds
from hangman.store import pupils as stored_pupils
from hangman.store.rounds import Round
from hangman.words.entry import Entry, Origin


class ClassSetMode(Mode):
    name = "class"
    traits = Traits(scheduling=Scheduling.NOT_KNOWN)

    def __init__(self, player: Player, options: Options) -> None:
        self._set = player.db.read(pupils.find_set, options.class_code or "")
        rules = self._set.rules
        super().__init__(
            player, options._replace(lang=rules.lang, lives=rules.lives, accents=rules.accents)
        )

    def series(self) -> str:
        return class_sets.series(self._set.code)

    def join(self, nickname: str) -> None:
        pupils.join(self.player, self._set.code, nickname)

    def draw(self, previous: Round | None) -> Draw | None:
        if self.player.db.read(self._nickname) is None:
            return None
        order = list(self._set.entries)
        Random(self._set.code + self.player.id).shuffle(order)
        played = {entry.text for entry, _ in self._first_results()}
        return next((Draw(entry) for entry in order if entry.text not in played), None)

    def standing(self, current: Round | None) -> Standing:
        return Standing(self._progress())

    def help(self, entry: Entry) -> Help:
        help_ = POLICIES[self._set.rules.hints]
        # A translation, or a picture in place of any clue, is the question itself.
        if entry.origin is Origin.STARTER or (entry.picture and not entry.clue):
            help_ = help_._replace(shows_clue=True)
        return help_.with_hearing(self._set.rules.hear_word)

    def check_may_start(self, db: Connection) -> None:
        if self._nickname(db) is None:
            raise pupils.NotInSet

    def _progress(self) -> SetProgress:
        code, db = self._set.code, self.player.db
        nickname = db.read(self._nickname)
        progress = SetProgress(
            code=code,
            name=self._set.name,
            lang=self.lang,
            nickname=nickname,
            total=len(self._set.entries),
            results=self._first_results(),
            theme=self._set.rules.theme,
            was_removed=not nickname and db.read(stored_pupils.was_removed, code, self.player.id),
        )
        if progress.is_complete and progress.to_study:
            return progress._replace(is_practised=self._practice_after(progress).is_complete)
        return progress

    def _practice_after(self, first: SetProgress) -> SetProgress:
        practised = self._results(class_sets.practice_series(self._set.code))
        latest = {entry.text: result for entry, result in practised}
        results = tuple((entry, latest.get(entry.text, Verdict.LOST)) for entry in first.to_study)
        return first._replace(total=len(results), results=results, is_practice=True)

    def _nickname(self, db: Connection) -> str | None:
        """Raises UnknownSet once the teacher has deleted the set."""
        pupils.require_set(db, self._set.code)
        return stored_pupils.nickname(db, self._set.code, self.player.id)

    def _first_results(self) -> tuple[tuple[Entry, Verdict], ...]:
        return self._results(class_sets.series(self._set.code))

    def _results(self, series: str) -> tuple[tuple[Entry, Verdict], ...]:
        played = self.player.db.read(rounds.of_series, self.player.id, series)
        return tuple((round_.entry, verdict(round_)) for round_ in played if round_.is_decided)


class PracticeMode(ClassSetMode):
    """The words that were not known come round in turn until each is. The teacher sees none."""

    name = "practice"

    def series(self) -> str:
        return class_sets.practice_series(self._set.code)

    def draw(self, previous: Round | None) -> Draw | None:
        waiting = self._progress().to_study
        practised = [entry.text for entry, _ in self._results(self.series())]
        fewest_tries = min(waiting, key=lambda entry: practised.count(entry.text), default=None)
        return Draw(fewest_tries) if fewest_tries else None

    def help(self, entry: Entry) -> Help:
        return Help(shows_clue=True).with_hearing(self._set.rules.hear_word)

    def _progress(self) -> SetProgress:
        return self._practice_after(super()._progress())
