"""What a mode declares about itself. The session and the front ends read this, not its name."""

from enum import Enum, auto
from typing import NamedTuple

WORD_SETTINGS = ("source", "lang", "clue_lang", "category", "level", "pictures_only")
"""Those that choose the words."""
RULE_SETTINGS = ("lives", "accents")
HELP_SETTINGS = ("list_hints", "hear_word")


class Scheduling(Enum):
    """Which finished words get a card, and so come back in Learn and Review."""

    NONE = auto()
    LOST_OR_NARROWLY_WON = auto()
    NOT_KNOWN = auto()
    ALL = auto()


class Traits(NamedTuple):
    settings: tuple[str, ...] = ()
    """The names of the settings that make a difference."""
    can_skip: bool = False
    """Only where another word is as good as this one. Elsewhere it would give back lives."""
    counts: bool = True
    """Whether its rounds are part of the player's statistics."""
    scheduling: Scheduling = Scheduling.LOST_OR_NARROWLY_WON
    ends_on_result: bool = False
    """With no word left to play, the last result shows again."""

    @property
    def draws_from_list(self) -> bool:
        return "source" in self.settings
