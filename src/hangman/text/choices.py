"""What each picker offers, as values with their names. None leaves a choice open."""

from collections.abc import Mapping
from typing import TypeVar

from hangman.engine.errors import Message
from hangman.engine.lives import MOST_LIVES, Lives
from hangman.play import decks
from hangman.play.host import Player
from hangman.play.options import Options
from hangman.text import names
from hangman.text.translator import Translator

T = TypeVar("T")


def categories(tr: Translator, player: Player, options: Options) -> dict[str | None, str]:
    if options.has_own_list:
        named = {name: name for name in decks.own_categories(player, options)}
    else:
        named = names.packs(tr, options.lang)
    return or_none(tr("All categories"), named)


def levels(tr: Translator) -> dict[str | None, str]:
    return or_none(tr("All levels"), translated(tr, names.LEVELS))


def lives(tr: Translator) -> dict[Lives, str]:
    counts: dict[Lives, str] = {n: str(n) for n in range(1, MOST_LIVES + 1)}
    return {**counts, "auto": tr("By the word's length")}


def themes(tr: Translator) -> dict[str, str]:
    return translated(tr, names.THEMES)


def translated(tr: Translator, messages: Mapping[T, Message]) -> dict[T, str]:
    return {value: tr.message(message) for value, message in messages.items()}


def or_none(name: str, named: Mapping[T, str]) -> dict[T | None, str]:
    options: dict[T | None, str] = {None: name}
    options.update(named.items())
    return options
