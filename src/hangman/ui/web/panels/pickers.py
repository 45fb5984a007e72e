"""The inputs that the panels share."""

from collections.abc import Mapping
from typing import Any, TypeVar

import streamlit as st

from hangman.play import own_data, settings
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


def kept_pick(name: str, label: str, named: Mapping[T, str], first: object = None) -> T:
    """One that keeps its choice when its words change language, which Streamlit's would not."""
    kept: dict[object, T] = st.session_state.setdefault("picked", {})
    key = f"{name}-{hash((first, label, *named.items()))}"
    kept[name, first] = pick(label, named, kept.get((name, first), first), key=key)
    return kept[name, first]


def name_input(label: str, suggested: str, key: str) -> str:
    """The suggestion stands until something is typed, and never replaces what was."""
    return st.text_input(label, placeholder=suggested, autocomplete="off", key=key) or suggested


def word_sources(visitor: Visitor) -> dict[str | int, str]:
    tr = visitor.tr
    named: dict[str | int, str] = {settings.BUILT_IN: tr("Built-in words")}
    if visitor.site.launch.options.words:
        named[settings.HOSTS_FILE] = tr("This server's list")
    return named | {saved.id: saved.name for saved in own_data.saved_lists(visitor.player)}
