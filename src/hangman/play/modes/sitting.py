"""Some words that each come once and end on a summary, and then practice of those missed."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from hangman.importing.limits import ListError
from hangman.play import decks, marks
from hangman.play.activity import STUDY_HELP, Activity, Help, Scheduling
from hangman.play.decks import Deck, Draw
from hangman.play.marks import marked
from hangman.play.modes.base import RESULT_SECONDS, Mode, Standing
from hangman.play.modes.normal import NormalMode
from hangman.play.scene import Sitting
from hangman.services import Player
from hangman.store import rounds
from hangman.store.rounds import Round
from hangman.values import (
    LETTERS,
    TEST,
    WRITE,
    Drawable,
    Mark,
    MarkedWord,
    OwnList,
    Rules,
    SavedWords,
)
from hangman.words.entry import Entry

BUILT_IN_WORDS = 10
"""So many make a sitting. An own list or an assignment is played whole."""
SCORES_SHOWN = 5


class Score(NamedTuple):
    """How a finished sitting went. A later correction to the list does not change it."""

    finished_at: float
    ask: str
    number: int
    known: int
    total: int


class Week(NamedTuple):
    """How a saved list's last sittings went."""

    scores: list[Score]
    """Oldest first."""
    missed: tuple[Entry, ...]
    """In the last of them, and not put right in its practice."""
    can_practise: bool
    """A sitting's practice is open until the next one of its kind begins."""


class SittingMode(Mode):
    """A round's bookmark is the number of its sitting."""

    @abstractmethod
    def first_series(self) -> str:
        """That of the first tries."""

    @abstractmethod
    def practice_series(self) -> str: ...

    @abstractmethod
    def first_tries(self, number: int) -> Sitting:
        """A test has no results until its end."""

    def number(self) -> int:
        """That of the latest sitting."""
        return 0

    def series(self) -> str:
        return self.first_series()

    def standing(self, current: Round | None) -> Standing:
        return Standing(self.progress(current.bookmark if current else self.number()))

    def progress(self, number: int) -> Sitting:
        if not (sitting := self.first_tries(number)).is_complete:
            return sitting
        return sitting._replace(is_practised=self.practice_after(sitting, number).is_complete)

    def practice_after(self, first: Sitting, number: int) -> Sitting:
        latest = {word.entry: word for word in self.results(self.practice_series(), number)}
        results = tuple(latest.get(entry, MarkedWord(entry, Mark.LOST)) for entry in first.to_study)
        ask = LETTERS if first.ask == LETTERS else WRITE
        return first._replace(ask=ask, total=len(results), results=results, is_practice=True)

    def results(self, series: str, number: int) -> tuple[MarkedWord, ...]:
        return tuple(marked(r) for r in self._rounds(series, number) if r.is_decided)

    def _rounds(self, series: str, number: int) -> list[Round]:
        return self.player.db.read(rounds.of_sitting, self.player.id, series, number)


class Practice(SittingMode):
    """The missed words come round in turn until each goes well. The first tries stand."""

    name = "practice"

    def series(self) -> str:
        return self.practice_series()

    def draw(self, previous: Round | None) -> Draw | None:
        number = self.number()
        practice = self.progress(number)
        tried = [word.entry for word in self.results(self.series(), number)]
        least_tried = min(practice.to_study, key=tried.count, default=None)
        return least_tried and Draw(least_tried, bookmark=number, ask=practice.ask)

    def help(self, entry: Entry) -> Help:
        help_ = Help(shows_clue=True) if self.rules.ask == LETTERS else STUDY_HELP
        return help_.with_hearing(self.rules.hear_word)

    def progress(self, number: int) -> Sitting:
        return self.practice_after(super().progress(number), number)

    def start_over(self, *, launching: bool) -> None:
        """Practice has no start of its own."""


class WritingMode(SittingMode):
    """Play, where the words are to be written."""

    name = NormalMode.name
    traits = NormalMode.traits._replace(
        can_skip=False, keeps_score=False, scheduling=Scheduling.MISSED
    )
    source: Drawable

    def first_series(self) -> str:
        seed = "" if self.source.seed is None else f" seed:{self.source.seed}"
        return f"{self.rules.ask} {decks.deck_name(self.source)}{seed}"

    def practice_series(self) -> str:
        return f"{Practice.name} {self.first_series()}"

    def first_tries(self, number: int) -> Sitting:
        results = self.results(self.first_series(), number)
        sitting = Sitting(self.rules.ask, self.size(), len(results), results, number)
        is_secret = sitting.ask == TEST and not sitting.is_complete
        return sitting._replace(results=()) if is_secret else sitting

    def size(self) -> int:
        size = self._deck().size
        return size if isinstance(self.source, OwnList) else min(size, BUILT_IN_WORDS)

    def number(self) -> int:
        last = self.player.db.read(rounds.latest, self.player.id, self.first_series())
        return last.bookmark if last else 0

    def results(self, series: str, number: int) -> tuple[MarkedWord, ...]:
        """They follow corrections to a list."""
        played = super().results(series, number)
        if not isinstance(self.source, OwnList):
            return played
        deck = self._deck()
        listed = ((word, deck.find(word.entry.text)) for word in played)
        return tuple(word._replace(entry=entry) for word, entry in listed if entry)

    def draw(self, previous: Round | None) -> Draw | None:
        """A summary stays as long as a result does, and then the next sitting begins."""
        number = self.number()
        if word := self._next_word(number):
            return self._next_word(number + 1) if self._is_closed(number) else word
        self._end_test(number)
        is_recent = previous and self.player.now() - (previous.finished_at or 0) < RESULT_SECONDS
        return None if is_recent else self._next_word(number + 1)

    def standing(self, current: Round | None) -> Standing:
        sitting = self.progress(current.bookmark if current else self.number())
        if current and isinstance(self.source, SavedWords):
            with suppress(ListError):  # built-in words stand in for it
                numbers = decks.whole_list(self.player, self.source).derived(_numbers)
                sitting = sitting._replace(listed_as=numbers.get(current.entry.text))
        return Standing(sitting)

    def scores(self) -> Iterator[Score]:
        """Those of the last few sittings. A test that was left unfinished has none."""
        last = self.number()
        for number in range(max(0, last - SCORES_SHOWN), last + 1):
            played = self._decided(number)
            if not played or any(round_.awaits_its_mark for round_ in played):
                continue
            if number < last or self._is_closed(number) or self.first_tries(number).is_complete:
                known = sum(marks.mark_of(round_).is_good for round_ in played)
                yield Score(played[-1].finished_at or 0, self.rules.ask, number, known, len(played))

    def still_missed(self, number: int) -> tuple[Entry, ...]:
        results = self.results(self.first_series(), number)
        first = Sitting(self.rules.ask, len(results), len(results), results)
        return self.practice_after(first, number).to_study

    def help(self, entry: Entry) -> Help:
        return STUDY_HELP.with_hearing(self.rules.hear_word)

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        return decks.asked_alike(self._deck(), entry)

    def start_over(self, *, launching: bool) -> Draw | None:
        return self._next_word(self.number() + 1)

    def _next_word(self, number: int) -> Draw | None:
        played = {word.entry.text for word in self.results(self.first_series(), number)}
        if len(played) >= self.size():
            return None
        if self.source.seed is None:
            dice = self.player.dice(self.first_series(), number, len(played))
            entry = decks.any_but(played, self._deck(), dice)
        else:
            order = decks.seeded_order(self._deck(), self.source.seed)
            entry = next((entry for entry in order if entry.text not in played), None)
        ask = self.rules.ask
        return entry and Draw(entry, bookmark=number, ask=ask, counts=ask != TEST)

    def _decided(self, number: int) -> list[Round]:
        return [round_ for round_ in self._rounds(self.first_series(), number) if round_.is_decided]

    def _is_closed(self, number: int) -> bool:
        """A marked test takes no more words, and nor does a sitting whose words were replaced."""
        if not (played := self._decided(number)):
            return False
        is_marked = self.rules.ask == TEST and not played[-1].awaits_its_mark
        return is_marked or not self.results(self.first_series(), number)

    def _end_test(self, number: int) -> None:
        player, series = self.player, self.first_series()
        if any(round_.awaits_its_mark for round_ in self._decided(number)):
            home = decks.home_of(self.source)
            player.db.write(marks.end_test, player, series, number, home=home)

    def _deck(self) -> Deck:
        deck, self.notice = decks.open_or_built_in(self.player, self.source)
        return deck


class WritingPractice(Practice, WritingMode):
    pass


def week_of(player: Player, source: SavedWords) -> Week | None:
    """None until the whole list has been practised or tested."""
    modes = {ask: WritingMode(player, Activity(source, Rules(ask=ask))) for ask in (WRITE, TEST)}
    scores = sorted(score for mode in modes.values() for score in mode.scores())
    if not scores:
        return None
    mode, number = modes[scores[-1].ask], scores[-1].number
    missed = mode.still_missed(number)
    can_practise = bool(missed) and number == mode.number() and mode.first_tries(number).is_complete
    return Week(scores[-SCORES_SHOWN:], missed, can_practise)


def _numbers(deck: Deck) -> dict[str, int]:
    return {entry.text: number for number, entry in enumerate(deck.entries(), 1)}
