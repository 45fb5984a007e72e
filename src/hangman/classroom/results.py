"""What a teacher learns from a set: how each pupil did, and the words to teach again."""

from collections import defaultdict
from typing import NamedTuple

from hangman.play.learning import verdict
from hangman.play.live_round import hints_used
from hangman.play.progress import Verdict
from hangman.play.services import Services
from hangman.store import class_sets
from hangman.store.class_sets import ClassSet
from hangman.words.entry import Entry


class Attempt(NamedTuple):
    """One pupil's first try at one word."""

    verdict: Verdict
    misses: int
    hints: int
    finished_at: float


class PupilResult(NamedTuple):
    nickname: str
    attempts: dict[str, Attempt]
    """By word. A word that was not played is left out."""

    @property
    def known(self) -> int:
        return sum(attempt.verdict is Verdict.KNOWN for attempt in self.attempts.values())


class WordResult(NamedTuple):
    entry: Entry
    attempts: list[Attempt]

    def count_of(self, wanted: Verdict) -> int:
        return sum(attempt.verdict is wanted for attempt in self.attempts)


class Results(NamedTuple):
    pupils: list[PupilResult]
    words: list[WordResult]
    """In the set's order."""

    def to_study(self) -> list[Entry]:
        """The words that someone lost or needed help with. The most often lost come first."""

        def trouble(word: WordResult) -> tuple[int, int]:
            return word.count_of(Verdict.LOST), word.count_of(Verdict.HELPED)

        ranked = sorted(self.words, key=trouble, reverse=True)
        return [word.entry for word in ranked if any(trouble(word))]


def results(services: Services, class_set: ClassSet) -> Results:
    by_player: dict[str, dict[str, Attempt]] = defaultdict(dict)
    by_word = defaultdict(list)
    for round_ in services.db.read(class_sets.decided_rounds, class_set.code):
        attempt = Attempt(
            verdict(round_), round_.misses, len(hints_used(round_)), round_.finished_at or 0
        )
        by_player[round_.player][round_.entry.text] = attempt
        by_word[round_.entry.text].append(attempt)
    nicknames = services.db.read(class_sets.pupils, class_set.code)
    return Results(
        [PupilResult(nickname, by_player[player]) for player, nickname in nicknames.items()],
        [WordResult(entry, by_word[entry.text]) for entry in class_set.entries],
    )
