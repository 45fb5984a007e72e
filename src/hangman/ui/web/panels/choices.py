"""The options of pickers that several panels share, each as values with their names."""

from collections.abc import Mapping
from typing import Any, TypeVar

import streamlit as st

from hangman.engine.errors import HangmanError
from hangman.engine.lives import MOST_LIVES, Lives
from hangman.play import decks, own_data, settings
from hangman.play.options import Options
from hangman.text import names
from hangman.text.translator import Translator
from hangman.ui.web.site import Visitor

T = TypeVar("T")


def pick(label: str, named: Mapping[T, str], first: object = None, **widget: Any) -> T:
    """A drop-down list that starts on `first`. Its options are plain text, never Markdown."""
    values = list(named)
    # Streamlit tells options apart by their names, and takes None for "nothing chosen".
    shown = list(named.values())
    shown = [
        name if shown.index(name) == n else f"{name} ({n + 1})" for n, name in enumerate(shown)
    ]
    start = next((n for n, value in enumerate(values) if value == first), 0)
    place: int = st.selectbox(
        label, range(len(values)), start, format_func=shown.__getitem__, filter_mode=None, **widget
    )
    return values[place]


def or_none(name: str, named: Mapping[T, str]) -> dict[T | None, str]:
    """The same options after a first one that leaves the choice open."""
    options: dict[T | None, str] = {None: name}
    options.update(named.items())
    return options


def sources(visitor: Visitor) -> dict[str | int, str]:
    tr = visitor.tr
    named: dict[str | int, str] = {settings.BUILT_IN: tr("Built-in words")}
    if visitor.site.launch.options.words:
        named[settings.HOSTS_FILE] = tr("This server's list")
    return named | {saved.id: saved.name for saved in own_data.saved_lists(visitor.player)}


def categories(visitor: Visitor, options: Options) -> dict[str, str]:
    if not options.words and options.saved_list is None:
        return names.packs(visitor.tr, options.lang)
    try:
        whole = decks.open_deck(visitor.player, options._replace(category=None, level=None))
    except HangmanError:  # the board says what is wrong with the list
        return {}
    return {name: name for name in sorted({e.category for e in whole.entries() if e.category})}


def levels(tr: Translator) -> dict[str | None, str]:
    return or_none(tr("All levels"), {n: tr.message(name) for n, name in names.LEVELS.items()})


def lives(tr: Translator) -> dict[Lives, str]:
    counts: dict[Lives, str] = {n: str(n) for n in range(1, MOST_LIVES + 1)}
    return {**counts, "auto": tr("By the word's length")}


def themes(tr: Translator) -> dict[str, str]:
    return {theme: tr.message(name) for theme, name in names.THEMES.items()}
