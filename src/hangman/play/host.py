"""What all players of one process share, with the clock and the dice passed in."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from hangman.engine.view import View
from hangman.play import coach as questions
from hangman.store.database import Database, default_path

LOCAL_PLAYER = "local"


T = TypeVar("T")


class Coach:
    def advise(self, view: View, *, exact_accents: bool = True) -> Any:
        return self.run(questions.advise, view, exact_accents)

    def fitting_words(self, view: View) -> list[str]:
        return self.run(questions.fitting_words, view)

    def recap(self, guesses: Sequence[tuple[View, str, View]]) -> Any:
        return self.run(questions.look_back, guesses)

    def run(self, question: Callable[..., T], *about: object) -> T:
        """Thinks in this thread. A server overrides this, so that nobody else has to wait."""
        return question(*about)


class Host(NamedTuple):
    db: Database
    clock: Callable[[], float]
    rng: Random
    coach: Coach


class Player(NamedTuple):
    """The terminal's user, or a browser's anonymous cookie."""

    host: Host
    id: str = LOCAL_PLAYER


def open_host(coach: Coach | None = None) -> Host:
    return Host(Database(default_path()), time.time, Random(), coach or Coach())
