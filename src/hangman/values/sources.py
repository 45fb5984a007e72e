"""Where the words come from. Each kind of source carries the language of its words."""

from typing import NamedTuple

from hangman.importing.options import ListOptions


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


class Challenge(NamedTuple):
    """One word that a friend sent as a code."""

    lang: str
    word: str
    clue: str | None
    accents: str = "loose"


class Language(NamedTuple):
    """No list at all, for a mode that finds its own words, such as the daily word."""

    lang: str = "en"


OwnList = SavedWords | WordFile
Drawable = Packs | Starter | OwnList
"""The sources that words are drawn from, and that a category narrows."""
Source = Drawable | Challenge | Language
