"""What a player asked to play."""

from typing import NamedTuple

from hangman.engine.lives import Lives
from hangman.importing.options import ListOptions

MODES = ("normal", "daily", "review", "duel", "evil")
DECK_MODES = ("normal", "evil")
"""Those that draw from a list, where its category and level matter."""

PACK_MARK = "@"
"""Starts a built-in category's name in a stored round."""


class Options(NamedTuple):
    lang: str = "en"
    mode: str = "normal"
    lives: Lives = 6
    category: str | None = None
    level: str | None = None
    seed: int | None = None
    words: str | None = None
    """The path of a list. Only the command line sets it, never a web visitor."""
    list_options: ListOptions = ListOptions()
    saved_list: int | None = None
    challenge: str | None = None
    class_code: str | None = None
    timezone: str | None = None
    """An IANA name; None is this computer's."""

    @property
    def has_own_list(self) -> bool:
        return self.words is not None or self.saved_list is not None
