"""Some words that each come once and end on a summary, and then practice of those missed."""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from sqlite3 import Connection
from typing import NamedTuple

from hangman.importing.limits import ListError
from hangman.play import decks, marks
from hangman.play.activity import STUDY_HELP, Activity, Help, Scheduling
from hangman.play.decks import Deck, Draw
from hangman.play.modes.base import Mode, Standing, is_recent
from hangman.play.modes.normal import NormalMode
from hangman.play.scene import Sitting
from hangman.services import Player
from hangman.store import rounds
from hangman.store.rounds import ABANDONED, Round
from hangman.values import LETTERS, TEST, WRITE, Drawable, MarkedWord, Rules, SavedWords
from hangman.words.entry import Entry, Origin

BUILT_IN_WORDS = 10
"""So many make a sitting. An own list or an assignment is played whole."""
SCORES_SHOWN = 5


class Tries:
    """How the words of a deck have gone in one sitting, as the deck has them now.

    It reads each round once, so a word costs the same however many came before it.
    """

    def __init__(self, series: str, number: int, deck: Deck, order: Iterable[Entry]) -> None:
        self.series = series
        self.number = number
        self.deck = deck
        self.results: dict[str, MarkedWord] = {}
        """The last of each word."""
        self.missed: dict[str, Entry] = {}
        """The words whose last try did not go well. The one that has waited longest is first."""
        self.withdrawn: dict[int, Round] = {}
        """By id, the rounds whose word has since been corrected or taken out."""
        self.last: Round | None = None
        self._order = iter(order)
        self._coming = next(self._order, None)

    def untried(self) -> Entry | None:
        while self._coming and self._coming.text in self.results:
            self._coming = next(self._order, None)
        return self._coming

    def caught_up(self, player: Player) -> "Tries":
        """The last round is read again, since its mark may have been mended."""
        for round_ in _decided(player, self.series, self.number, self.last.id if self.last else 0):
            self.last = round_
            if entry := self.deck.find(round_.entry.text):
                self.results[entry.text] = word = marks.marked(round_)._replace(entry=entry)
                self.missed.pop(entry.text, None)
                if not word.mark.is_good:
                    self.missed[entry.text] = entry
            else:
                self.withdrawn[round_.id] = round_
        return self


def _decided(player: Player, series: str, number: int, since: int = 0) -> list[Round]:
    condition = f"{rounds.AT_BOOKMARK} AND id >= ? AND status IN ('won', 'lost') ORDER BY id"
    return player.db.read(rounds.select, condition, player.id, series, number, since)


class SittingMode(Mode):
    """A round's bookmark is the number of its sitting."""

    @abstractmethod
    def first_series(self) -> str:
        """That of the first tries."""

    @abstractmethod
    def practice_series(self) -> str: ...

    @abstractmethod
    def first_tries(self, number: int) -> Sitting: ...

    def number(self) -> int:
        """That of the latest sitting."""
        return 0

    def series(self) -> str:
        return self.first_series()

    def standing(self, current: Round | None) -> Standing:
        return Standing(self.progress(current))

    def progress(self, current: Round | None) -> Sitting:
        first = self.first_tries(current.bookmark if current else self.number())
        if not first.is_complete:
            return first
        practice = self.practice_after(first).caught_up(self.player)
        return first._replace(is_practised=not (practice.untried() or practice.missed))

    def practice_after(self, first: Sitting) -> Tries:
        series = self.practice_series()
        return Tries(series, first.number, Deck(series, first.to_study), first.to_study)


class Practice(SittingMode):
    """The missed words come round in turn until each goes well. The first tries stand."""

    name = "practice"

    def series(self) -> str:
        return self.practice_series()

    def draw(self, previous: Round | None) -> Draw | None:
        tries = self._practice.caught_up(self.player)
        entry = tries.untried() or next(iter(tries.missed.values()), None)
        return entry and Draw(entry, bookmark=tries.number, ask=self._ask)

    def progress(self, current: Round | None) -> Sitting:
        tries = self._practice.caught_up(self.player)
        total, good = tries.deck.size, len(tries.results) - len(tries.missed)
        results = tuple(tries.results.values()) if good == total else ()
        sitting = self.followed._replace(ask=self._ask, total=total, played=good, results=results)
        return sitting._replace(is_practice=True)

    def help(self, entry: Entry) -> Help:
        help_ = Help(shows_clue=True) if self._ask == LETTERS else STUDY_HELP
        return help_.with_hearing(self.rules.hear_word)

    def start_over(self, *, launching: bool) -> None:
        """Practice has no start of its own."""

    @cached_property
    def followed(self) -> Sitting:
        """The sitting whose missed words these are."""
        return self.first_tries(self.number())

    @cached_property
    def _practice(self) -> Tries:
        return self.practice_after(self.followed)

    @property
    def _ask(self) -> str:
        return LETTERS if self.rules.ask == LETTERS else WRITE


# Play, where the words are to be written


class Score(NamedTuple):
    """How a finished sitting went. A later correction to the list does not change it."""

    finished_at: float
    ask: str
    number: int
    known: int
    total: int


class WritingMode(SittingMode):
    name = NormalMode.name
    traits = NormalMode.traits._replace(
        can_skip=False, keeps_score=False, scheduling=Scheduling.MISSED
    )
    source: Drawable
    _tries: Tries | None = None

    def first_series(self) -> str:
        return f"{self.rules.ask} {decks.order_name(self.source)}"

    def practice_series(self) -> str:
        return f"{Practice.name} {self.first_series()}"

    def number(self) -> int:
        last = self.player.db.read(rounds.latest, self.player.id, self.first_series())
        return last.bookmark if last else 0

    def first_tries(self, number: int) -> Sitting:
        tries = self.tries_at(number)
        played = len(tries.results)
        total = played if self._is_closed(tries) else _size(tries.deck)
        results = tuple(tries.results.values()) if played >= total else ()
        return Sitting(self.rules.ask, total, played, results, number)

    def tries_at(self, number: int) -> Tries:
        series, deck, seed = self.first_series(), self._deck(), self.source.seed
        if not self._tries or (self._tries.number, self._tries.deck) != (number, deck):
            at_random = decks.in_random_order(deck, self.player.dice(series, number))
            order = at_random if seed is None else decks.seeded_order(deck, seed)
            self._tries = Tries(series, number, deck, order)
        return self._tries.caught_up(self.player)

    def draw(self, previous: Round | None) -> Draw | None:
        """A summary stays as long as a result does, and then the next sitting begins."""
        tries = self.tries_at(number := self.number())
        if len(tries.results) < _size(tries.deck):
            return self._next_word(number + 1 if self._is_closed(tries) else number)
        if tries.last and tries.last.awaits_its_mark:
            self.player.db.write(self._end_test, tries)
            self._tries = None
        shows_summary = previous and is_recent(self.player, previous)
        return None if shows_summary else self._next_word(number + 1)

    def standing(self, current: Round | None) -> Standing:
        sitting = self.progress(current)
        if current and isinstance(self.source, SavedWords):
            with suppress(ListError):  # built-in words stand in for it
                numbers = decks.whole_list(self.player, self.source).derived(_numbers)
                sitting = sitting._replace(listed_as=numbers.get(current.entry.text))
        return Standing(sitting)

    def scores(self) -> list[Score]:
        """Those of the last few sittings. A test that was left unfinished has none."""
        last, scores = self.number(), []
        for number in range(max(0, last - SCORES_SHOWN), last + 1):
            played = _decided(self.player, self.first_series(), number)
            is_marked = played and not played[-1].awaits_its_mark
            if is_marked and (number < last or self.first_tries(number).is_complete):
                known = sum(marks.mark_of(round_).is_good for round_ in played)
                finished_at = played[-1].finished_at or 0
                scores.append(Score(finished_at, self.rules.ask, number, known, len(played)))
        return scores

    def wants(self, unfinished: Round) -> bool:
        """A word that is not answered yet gives way to a correction of its list."""
        entry = unfinished.entry
        return unfinished.attempt is not None or self._deck().find(entry.text) == entry

    def help(self, entry: Entry) -> Help:
        return STUDY_HELP.with_hearing(self.rules.hear_word)

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        return decks.asked_alike(self._deck(), entry)

    def start_over(self, *, launching: bool) -> Draw | None:
        return self._next_word(self.number() + 1)

    def _next_word(self, number: int) -> Draw | None:
        entry, ask = self.tries_at(number).untried(), self.rules.ask
        return entry and Draw(entry, bookmark=number, ask=ask, counts=ask != TEST)

    def _end_test(self, db: Connection, tries: Tries) -> None:
        """A word that was withdrawn during the test gets no mark."""
        for round_ in tries.withdrawn.values():
            rounds.advance(db, round_._replace(status=ABANDONED))
        marks.end_test(db, self.player, tries.series, tries.number, home=decks.home_of(self.source))

    def _is_closed(self, tries: Tries) -> bool:
        """A marked test takes no more words, and nor does a sitting whose words were replaced.

        Replacing some of them within the hour is a correction, which the sitting follows.
        """
        if not (last := tries.last):
            return False
        is_marked = last.ask == TEST and not last.awaits_its_mark
        was_corrected = tries.results and is_recent(self.player, last)
        return is_marked or bool(tries.withdrawn and not was_corrected)

    def _deck(self) -> Deck:
        deck, self.notice = decks.open_or_built_in(self.player, self.source)
        return deck


class WritingPractice(Practice, WritingMode):
    @cached_property
    def followed(self) -> Sitting:
        """The last that was finished, even if another has been begun since."""
        if not (scores := self.scores()):
            return Sitting(self.rules.ask, 0, 0, ())
        results = tuple(self.tries_at(scores[-1].number).results.values())
        return Sitting(self.rules.ask, len(results), len(results), results, scores[-1].number)


def _size(deck: Deck) -> int:
    is_own = deck.entries()[0].origin is Origin.OWN
    return deck.size if is_own else min(deck.size, BUILT_IN_WORDS)


def _numbers(deck: Deck) -> dict[str, int]:
    return {entry.text: number for number, entry in enumerate(deck.entries(), 1)}


class Week(NamedTuple):
    """How a saved list's last sittings went."""

    scores: list[Score]
    """Oldest first."""
    missed: tuple[Entry, ...]
    """In the last of them, and not put right in its practice."""


def week_of(player: Player, source: SavedWords) -> Week | None:
    """None until the whole list has been practised or tested."""
    modes = {ask: WritingMode(player, Activity(source, Rules(ask=ask))) for ask in (WRITE, TEST)}
    scores = sorted(score for mode in modes.values() for score in mode.scores())
    if not scores:
        return None
    mode, number = modes[scores[-1].ask], scores[-1].number
    practised = _decided(player, mode.practice_series(), number)
    put_right = {round_.entry.text for round_ in practised if marks.mark_of(round_).is_good}
    missed = tuple(e for e in mode.tries_at(number).missed.values() if e.text not in put_right)
    return Week(scores[-SCORES_SHOWN:], missed)
