"""What is played, the help that it offers, and what its mode declares about itself."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.values import Packs, Rules, Source


class Activity(NamedTuple):
    source: Source = Packs()
    rules: Rules = Rules()
    mode: str = "normal"
    """The name of one of `modes.MODES`."""


# The kinds of help, and who is offered which.


class Hint(StrEnum):
    CLUE = "clue"
    COACH = "coach"
    REVEAL = "reveal"
    HEAR = "hear"
    """The browser says the word, and so is given it before the round ends."""


class Allowance(NamedTuple):
    """How things stand where hints are scarce."""

    is_open: bool
    """Whether another hint can be had now."""
    note: Message


class Help(NamedTuple):
    """What a round offers."""

    hints: tuple[Hint, ...] = (Hint.CLUE, Hint.COACH, Hint.REVEAL)
    shows_clue: bool = False
    """A clue that shows from the start is the question, and not a hint."""
    shows_category: bool = True
    allowance: Allowance | None = None

    def with_hearing(self, is_wanted: bool) -> "Help":
        return self._replace(hints=(*self.hints, Hint.HEAR)) if is_wanted else self


POLICIES = {
    "shown": Help((), shows_clue=True),
    "clue": Help((Hint.CLUE,)),
    "all": Help(),
    "none": Help(()),
}
"""What a teacher may choose for a class set, and a player for their own lists."""

STUDY_HELP = Help((Hint.REVEAL,), shows_clue=True)
"""The coach knows the letters of a dictionary, which teaches nothing about this word."""


# What a mode declares about itself. The session and the front ends read this, not its name.

WORD_SETTINGS = ("source", "lang", "clue_lang", "category", "level", "pictures_only")
"""Those that choose the words."""
RULE_SETTINGS = ("lives", "accents")
HELP_SETTINGS = ("ask", *(r for r in Rules._fields if r not in (*RULE_SETTINGS, "ask", "theme")))
"""The other rules, and so any new one. The drawing is offered with the looks, in every mode."""


class Scheduling(Enum):
    """Which finished words get a card, and so come back in Learn and Review."""

    NONE = auto()
    LOST_OR_NARROWLY_WON = auto()
    MISSED = auto()
    WRITTEN = auto()


class Traits(NamedTuple):
    title: Message
    summary: Message | None = None
    """What a list of modes says of it. One with none is opened by a code, and is not listed."""
    caption: Message | None = None
    """Stands above each of its rounds, where the mode has no progress to show there."""
    ending: Message = Message("There are no more words to play.")
    """What it says when its words have run out, unless its progress says more."""
    section: str = "more"
    """The part of the page's navigation that it is found under."""
    icon: str = "again"
    settings: tuple[str, ...] = ()
    """The names of the settings that make a difference."""
    needs_built_in_words: bool = False
    """Whether it can be played only in the languages that have them."""
    is_study: bool = False
    """Whether it is played to learn words, so that the page asks which and draws a snowman."""
    can_skip: bool = False
    """Only where another word is as good as this one. Elsewhere it would give back lives."""
    counts: bool = True
    """Whether its rounds are part of the player's statistics."""
    keeps_score: bool = False
    """Whether its rounds make runs."""
    scheduling: Scheduling = Scheduling.LOST_OR_NARROWLY_WON
    ends_on_result: bool = False
    """With no word left to play, the last result shows again."""

    @property
    def draws_from_list(self) -> bool:
        return "source" in self.settings
