"""Slows down whoever tries class or pairing codes at random, without shutting out a school."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from hangman.classroom import assignments, pupils
from hangman.classroom.assignments import Assignment
from hangman.classroom.short_codes import WrongCode
from hangman.engine.errors import HangmanError, Message
from hangman.services import Player

WINDOW_SECONDS = 600
MOST_PER_VISITOR = 20
MOST_PER_ADDRESS = 1000


class CodeAttempts:
    """Counts different wrong codes in fixed windows of time, in memory."""

    def __init__(self) -> None:
        self._window = 0
        self._wrong: dict[str, set[int]] = defaultdict(set)

    def admit(self, visitor: Player, address: str, code: str) -> Assignment:
        """Raises unless a class code is right. Pupils who already joined are never turned away."""
        if visitor.db.read(pupils.has_joined, visitor.id, code):
            return visitor.db.read(assignments.by_code, code)
        with self.counting(visitor, address, code):
            return visitor.db.read(assignments.by_code, code)

    @contextmanager
    def counting(self, visitor: Player, address: str, code: str) -> Iterator[None]:
        """Around the look-up of a code. Raises before it once too many were wrong."""
        window = int(visitor.now() // WINDOW_SECONDS)
        if window != self._window:
            self._window = window
            self._wrong.clear()
        if (
            len(self._wrong.get(visitor.id, ())) >= MOST_PER_VISITOR
            or len(self._wrong.get(address, ())) >= MOST_PER_ADDRESS
        ):
            raise HangmanError(Message("Too many wrong codes. Try again in ten minutes."))
        try:
            yield
        except WrongCode:
            self._wrong[visitor.id].add(hash(code))
            self._wrong[address].add(hash(code))
            raise
