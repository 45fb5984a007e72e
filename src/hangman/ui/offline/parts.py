"""Data and libraries that are fetched only when they are first read.

Until then each of a part's files is there but empty, so listing a folder gives the right answer.
Python cannot wait for a download in the middle of a read. So the read raises PartNeeded, and the
adapter fetches the part and runs the request again.
"""

import importlib
import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from hangman.engine.errors import HangmanError, Message

_NOT_HERE = Message(
    "This needs a download that is not on this device yet. Connect to the internet and try again."
)


class PartNeeded(BaseException):
    """Not an Exception, so that no library takes it for a failure of its own."""

    def __init__(self, part: str) -> None:
        self.part = part


class Parts:
    def __init__(self, contents: Mapping[str, Sequence[str]]) -> None:
        """`contents` lists the paths of each part's files, or the names of its packages."""
        self._absent = {item: part for part, items in contents.items() for item in items}
        self.out_of_reach: set[str] = set()
        """Parts whose download failed. Reading one is an error for the player to see."""

    def watch(self) -> None:
        sys.addaudithook(self._on_event)
        sys.meta_path.insert(0, self)

    def mark_loaded(self, part: str) -> None:
        self._absent = {item: other for item, other in self._absent.items() if other != part}
        importlib.invalidate_caches()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """Asked first about every import."""
        self._require(name)

    def _on_event(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(details[0], str | os.PathLike):
            self._require(os.fspath(details[0]))

    def _require(self, item: str) -> None:
        if part := self._absent.get(item):
            raise HangmanError(_NOT_HERE) if part in self.out_of_reach else PartNeeded(part)
