"""Mode, words and looks. Each choice is stored at once and remembered."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from hangman.play.options import DECK_MODES
from hangman.text import choices, names
from hangman.ui.web import markup, navigation
from hangman.ui.web.panels.pickers import pick, word_sources
from hangman.ui.web.site import Visitor


def draw(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("Modes and settings"))
    left, right = st.columns(2, gap="large")
    with left:
        _mode(visitor)
        _setting(visitor, "theme", tr("Picture"), choices.themes(tr))
    with right:
        # Only what makes a difference: other modes bring their words, and a list its language.
        if visitor.settings.mode in DECK_MODES:
            _words(visitor)
        if visitor.settings.mode != "daily":
            _setting(visitor, "lives", tr("Lives"), choices.lives(tr))
        if visitor.options.saved_list is None:
            _setting(visitor, "lang", tr("Language of the words"), names.LANGUAGES)
        _setting(visitor, "ui_lang", tr("Language of the interface"), names.LANGUAGES)
    st.button(tr("Play"), type="primary", on_click=navigation.go)


def _mode(visitor: Visitor) -> None:
    tr = visitor.tr
    key = f"mode-{tr.lang}"
    st.session_state[key] = visitor.settings.mode
    st.radio(
        tr("Mode"),
        names.MODES,
        format_func=lambda mode: tr.message(names.MODES[mode]),
        captions=[tr.message(summary) for summary in names.MODE_SUMMARIES.values()],
        key=key,
        on_change=lambda: visitor.choose(mode=st.session_state[key]),
    )


def _words(visitor: Visitor) -> None:
    tr = visitor.tr
    categories = choices.categories(tr, visitor.player, visitor.options)
    _setting(visitor, "source", tr("Words"), word_sources(visitor))
    _setting(visitor, "category", tr("Category"), categories)
    _setting(visitor, "level", tr("Level"), choices.levels(tr))


def _setting(visitor: Visitor, name: str, label: str, named: Mapping[Any, str]) -> None:
    values, current = list(named), getattr(visitor.settings, name)
    key = f"{name}-{visitor.tr.lang}"

    def store() -> None:
        # Another list has other categories.
        cleared = {"category": None} if name == "source" else {}
        visitor.choose(**{name: values[st.session_state[key]]}, **cleared)

    st.session_state[key] = values.index(current) if current in values else 0
    pick(label, named, values[0], key=key, on_change=store)
