"""What each setting is called and what it may be. The page and the full-screen menu draw these.

A value of None leaves a choice open.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from hangman.engine.alphabet import languages
from hangman.engine.errors import Message
from hangman.engine.game import MOST_LIVES
from hangman.importing.limits import ListError
from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.activity import Activity
from hangman.players import settings
from hangman.players.settings import BUILT_IN, HOSTS_FILE, STARTER, Settings
from hangman.services import Player
from hangman.text import names
from hangman.text.translator import Translator, interface_languages
from hangman.values import OwnList, Packs, Source, Starter, WordFile
from hangman.words import starter
from hangman.words.entry import fold
from hangman.words.packs import languages_with_words

T = TypeVar("T")

MOST_CATEGORIES = 2000
"""A menu of more is slow to draw and of no use. --category can still name any."""

_NEW_WORDS_A_DAY = (0, 5, 10, 15, 20, 30, 50)


class Picker(NamedTuple):
    label: str
    values: Callable[[], Mapping[Any, str]]
    """With their names. Listed only on request, since that may read the player's file."""


def pickers(tr: Translator, current: Settings, activity: Activity) -> dict[str, Picker]:
    """By the name of the setting. `settings.that_apply` says which to offer."""
    source, player = activity.source, current.player
    return {
        "source": Picker(tr("Words"), lambda: sources(tr, current)),
        "lang": Picker(
            tr("Language of the words"),
            lambda: word_languages(settings.languages_offered(activity.mode, source)),
        ),
        "clue_lang": Picker(
            tr("Language of the clues"),
            lambda: or_none(tr("Same as the interface"), named_languages(starter.languages())),
        ),
        "category": Picker(tr("Category"), lambda: categories(tr, player, source)),
        "level": Picker(tr("Level"), lambda: levels(tr, player, source)),
        "pictures_only": _switch(tr("Pictures only"), tr("No"), tr("Yes")),
        **rule_pickers(tr),
        "new_per_day": Picker(tr("New words a day"), lambda: {n: str(n) for n in _NEW_WORDS_A_DAY}),
        "ui_lang": Picker(
            tr("Language of the interface"), lambda: named_languages(interface_languages())
        ),
        "lower_case": _switch(tr("Letters"), tr("CAPITALS"), tr("lower case")),
        "key_layout": Picker(
            tr("Keys"), lambda: {"abc": tr("In ABC order"), "typing": tr("As on a keyboard")}
        ),
    }


def rule_pickers(tr: Translator) -> dict[str, Picker]:
    """By the name of the rule."""
    lives = {n: str(n) for n in range(1, MOST_LIVES + 1)}
    accents = {"auto": tr("Count only when writing"), **translated(tr, names.ACCENTS)}
    return {
        "ask": Picker(tr("How words are asked"), lambda: translated(tr, names.ASKS)),
        "hints": Picker(tr("Hints"), lambda: translated(tr, names.HINT_POLICIES)),
        "lives": Picker(tr("Lives"), lambda: {**lives, "auto": tr("By the word's length")}),
        "accents": Picker(tr("Accents"), lambda: accents),
        "hear_word": _switch(tr("Offer “Hear the word”"), tr("No"), tr("Yes")),
        "theme": Picker(tr("Drawing"), lambda: translated(tr, names.THEMES)),
    }


def sources(tr: Translator, current: Settings) -> dict[str | int, str]:
    named: dict[str | int, str] = {
        BUILT_IN: tr("Built-in words"),
        STARTER: tr("Words for beginners"),
    }
    if isinstance(current.defaults.source, WordFile):
        named[HOSTS_FILE] = tr("The list given at the start")
    return named | {saved.id: saved.name for saved in own_lists.saved_lists(current.player)}


def word_languages(codes: Collection[str] | None = None) -> dict[str, str]:
    """These, or all. The ones that have built-in words come first."""
    codes = codes or languages()
    return named_languages(set(languages_with_words()) & set(codes)) | named_languages(codes)


def named_languages(codes: Iterable[str]) -> dict[str, str]:
    return {
        code: names.language(code)
        for code in sorted(codes, key=lambda code: fold(names.language(code)))
    }


def categories(tr: Translator, player: Player | None, source: Source) -> dict[str | None, str]:
    if isinstance(source, OwnList):
        try:
            largest = decks.whole_list(player, source).derived(_largest_categories)
        except ListError:  # the next round will say what is wrong
            largest = []
        named = {name: name for name in largest}
        if source.category and fold(source.category) not in map(fold, largest):
            named[source.category] = source.category
    else:
        named = names.topics(tr) if isinstance(source, Starter) else names.packs(tr, source.lang)
    if isinstance(source, Packs | Starter):
        named = {
            category: name
            for category, name in named.items()
            if settings.has_enough(None, source._replace(category=category))
        }
    return or_none(tr("All categories"), named)


def _largest_categories(deck: decks.Deck) -> list[str]:
    """In alphabetical order."""
    sizes = Counter(entry.category for entry in deck.listed if entry.category)
    return sorted(sorted(name for name, _ in sizes.most_common(MOST_CATEGORIES)), key=fold)


def levels(tr: Translator, player: Player | None, source: Source) -> dict[str | None, str]:
    named = translated(tr, names.LEVELS)
    if isinstance(source, OwnList):
        named = {
            level: name
            for level, name in named.items()
            if level == source.level or settings.has_enough(player, source._replace(level=level))
        }
    return or_none(tr("All levels"), named)


def _switch(label: str, off: str, on: str) -> Picker:
    return Picker(label, lambda: {False: off, True: on})


def translated(tr: Translator, messages: Mapping[T, Message]) -> dict[T, str]:
    return {value: tr.message(message) for value, message in messages.items()}


def or_none(name: str, named: Mapping[T, str]) -> dict[T | None, str]:
    options: dict[T | None, str] = {None: name}
    options.update(named.items())
    return options
