"""What a player asked to play."""

from typing import NamedTuple

from hangman.engine.lives import Lives
from hangman.importing.options import ListOptions
from hangman.store.class_sets import THEMES as THEMES

MODES = ("normal", "daily", "learn", "review", "duel", "evil")
"""Those that a player picks by name. A challenge or a class set is opened by its code."""

NEW_WORDS_A_DAY = 10


class Options(NamedTuple):
    lang: str = "en"
    """The language of the words, which also gives the alphabet."""
    mode: str = "normal"
    """One of MODES or, beside a `class_code` or `homework`, "practice"."""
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
    accents: str = "loose"
    starter: bool = False
    clue_lang: str = "en"
    """The language of the starter's clues."""
    pictures_only: bool = False
    list_hints: str = "all"
    """The help that comes with the player's own list: one of `hints.POLICIES`."""
    hear_word: bool = False
    new_per_day: int = NEW_WORDS_A_DAY
    has_list_to_learn: bool = True
    """Without one, Learn gives only the words that are due."""
    learns_every_language: bool = False
    """Whether Learn also gives the words that are due in other languages."""
    resumes_any_rules: bool = False
    """Whether to resume a round that has other lives or accents.

    A changed setting waits for the next word, while a flag on the command line applies at once.
    """
    homework: str | None = None
    """The code of a linked list that the player has started."""

    @property
    def has_own_list(self) -> bool:
        return self.words is not None or self.saved_list is not None
