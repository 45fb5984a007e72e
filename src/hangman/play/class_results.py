"""What a teacher learns from a set: each pupil's progress, and the words to teach again."""

from collections import defaultdict
from typing import NamedTuple

from hangman.play.host import Host
from hangman.store import classes
from hangman.store.classes import Attempt, ClassSet
from hangman.words.entry import Entry


class PupilResult(NamedTuple):
    nickname: str
    attempts: dict[str, Attempt]
    """By word."""

    @property
    def won(self) -> int:
        return sum(attempt.status == "won" for attempt in self.attempts.values())


class WordResult(NamedTuple):
    entry: Entry
    played: int
    lost: int
    misses: int


class Results(NamedTuple):
    pupils: list[PupilResult]
    words: list[WordResult]
    """Most often lost first; among equals, most wrong guesses first."""

    def most_missed(self) -> list[Entry]:
        return [word.entry for word in self.words if word.lost]


def results(host: Host, class_set: ClassSet) -> Results:
    by_player: dict[str, dict[str, Attempt]] = defaultdict(dict)
    by_word = defaultdict(list)
    for attempt in host.db.read(classes.attempts, class_set.code):
        by_player[attempt.player][attempt.answer] = attempt
        by_word[attempt.answer].append(attempt)
    nicknames = host.db.read(classes.pupils, class_set.code)
    words = [
        WordResult(
            entry,
            played=len(by_word[entry.text]),
            lost=sum(attempt.status == "lost" for attempt in by_word[entry.text]),
            misses=sum(attempt.misses for attempt in by_word[entry.text]),
        )
        for entry in class_set.entries
    ]
    return Results(
        [PupilResult(nickname, by_player[player]) for player, nickname in nicknames.items()],
        sorted(words, key=lambda word: (-word.lost, -word.misses)),
    )
