"""Slows down whoever tries class codes at random, without shutting out a school."""

import threading
from collections import defaultdict

from hangman.engine.errors import HangmanError, Message
from hangman.play import pupils
from hangman.play.services import Player

WINDOW_SECONDS = 600
MOST_PER_VISITOR = 20
MOST_PER_ADDRESS = 1000


class CodeAttempts:
    """Counts different wrong codes in fixed windows of time, in memory."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._window = 0
        self._wrong: dict[str, set[int]] = defaultdict(set)

    def admit(self, visitor: Player, address: str, code: str) -> None:
        """Raises unless the code is right. Pupils who already joined are never turned away."""
        if pupils.has_joined(visitor, code):
            return
        with self._lock:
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
                visitor.db.read(pupils.find_set, code)
            except pupils.UnknownSet:
                self._wrong[visitor.id].add(hash(code))
                self._wrong[address].add(hash(code))
                raise
