"""Plain values that the store, the games and the front ends share. None touches a database."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from hangman.engine.alphabet import ACCENTS
from hangman.engine.errors import HangmanError, Message
from hangman.engine.game import MOST_LIVES, Lives
from hangman.importing.options import ListOptions
from hangman.words.entry import Entry

# Where the words come from. Each kind of source carries the language of its words.


class Packs(NamedTuple):
    """The built-in words."""

    lang: str = "en"
    category: str | None = None
    level: str | None = None
    pictures_only: bool = False
    seed: int | None = None
    """Fixes the order of the words."""


class Starter(NamedTuple):
    """The words for beginners, with their translations as clues."""

    lang: str
    clue_lang: str = "en"
    category: str | None = None
    pictures_only: bool = False
    seed: int | None = None


class SavedWords(NamedTuple):
    """One of the player's saved lists."""

    lang: str
    id: int
    category: str | None = None
    level: str | None = None
    seed: int | None = None


class WordFile(NamedTuple):
    """A list on the disk. Only the command line names one, never a web visitor."""

    lang: str
    path: str
    reading: ListOptions = ListOptions()
    category: str | None = None
    level: str | None = None
    seed: int | None = None


class Replay(NamedTuple):
    """How a friend played the word that they were sent."""

    lang: str
    word: str
    accents: str
    lives: int
    moves: tuple[str, ...]
    hints: tuple[str, ...]
    alphabet_edition: int


class Rally(NamedTuple):
    """A match that goes to and fro in codes. Of each pair, the first is the sender's."""

    names: tuple[str, str] = ("", "")
    scores: tuple[int, int] = (0, 0)
    replay: Replay | None = None


class Challenge(NamedTuple):
    """One word that a friend sent as a code."""

    lang: str
    word: str
    clue: str | None
    accents: str = "loose"
    rally: Rally | None = None


class Language(NamedTuple):
    """No list at all, for a mode that finds its own words, such as the daily word."""

    lang: str = "en"


OwnList = SavedWords | WordFile
Drawable = Packs | Starter | OwnList
"""The sources that words are drawn from, and that a category narrows."""
Source = Drawable | Challenge | Language


# The rules that words are played by, for a player, a class set, a link and a team game alike.

LETTERS, WRITE, TEST = ASKS = ("letters", "write", "test")
"""Hangman; a written answer, with hangman as the help; one written answer, marked at the end."""

HINT_POLICIES = ("shown", "clue", "all", "none")
THEMES = ("gallows", "snowman")
GENTLE_THEME = "snowman"


class Rules(NamedTuple):
    lives: Lives = 6
    accents: str = "loose"
    hints: str = "all"
    """The help that comes with an own list or an assignment. Built-in words bring their own."""
    hear_word: bool = False
    theme: str = "gallows"
    """The drawing that counts the lives."""
    ask: str = LETTERS

    def accents_for(self, ask: str | None = None) -> str:
        """The accent rule of a round. By "auto", accents count where a word is to be written."""
        if self.accents != "auto":
            return self.accents
        return "loose" if (ask or self.ask) == LETTERS else "strict"


CLASS_RULES = Rules(hints="shown", theme=GENTLE_THEME)
"""What a teacher starts from."""

CHOICES: dict[str, tuple[object, ...]] = {
    "lives": (*range(1, MOST_LIVES + 1), "auto"),
    "accents": ("auto", *ACCENTS),
    "hints": HINT_POLICIES,
    "hear_word": (False, True),
    "theme": THEMES,
    "ask": ASKS,
}


def checked_rules(rules: Rules) -> Rules:
    """Rules from a link or a file, which anyone could have written."""
    for name, value in rules._asdict().items():
        # Python takes True for 1 and 6.0 for 6, and a stored value must be neither.
        if not any(type(value) is type(known) and value == known for known in CHOICES[name]):
            said = Message(
                "The rule “{rule}” cannot be {value}.", rule=name, value=ascii(value)[:30]
            )
            raise HangmanError(said)
    return rules


# How well a word went.


class Mark(StrEnum):
    KNOWN = "known"
    """Written rightly at the first try, with no help but the clue or hearing the word."""
    SOLVED = "solved"
    """Won as hangman, with no hint and at most one miss. That says nothing of its spelling."""
    HELPED = "helped"
    """Any other win."""
    LOST = "lost"

    @property
    def is_good(self) -> bool:
        """The best that the way of asking allows, so that the word needs no practice."""
        return self in (Mark.KNOWN, Mark.SOLVED)


class Cue(StrEnum):
    """How a word that was to be written was given, other than by its clue."""

    HEARD = "heard"
    COVERED = "covered"
    """It was shown and then covered."""
    READ = "read"
    """Somebody beside the player read it out."""


class MarkedWord(NamedTuple):
    entry: Entry
    mark: Mark
    attempt: str | None = None
    """The first written answer, where there was one."""
    cue: Cue | None = None


# The player's own date, which may differ from the server's.


def today(now: float, timezone: str | None) -> date:
    return datetime.fromtimestamp(now, _zone(timezone)).date()


def moment_of(day: date, hour: int, timezone: str | None) -> float:
    return datetime.combine(day, time(hour), _zone(timezone)).timestamp()


def next_midnight(now: float, timezone: str | None) -> float:
    return moment_of(today(now, timezone) + timedelta(1), 0, timezone)


def _zone(name: str | None) -> tzinfo | None:
    """None, which is this computer's zone, for a name that is no zone's."""
    if name is None:
        return None
    from zoneinfo import ZoneInfo

    return ZoneInfo(name) if name in _zone_names() else None


@cache
def _zone_names() -> set[str]:
    from zoneinfo import available_timezones

    return available_timezones()


def in_utc(moment: float) -> str:
    """As files give a time: "2026-03-02T09:15:04+00:00"."""
    return datetime.fromtimestamp(moment, UTC).isoformat("T", "seconds")
