"""Mode, words and looks. Each choice is stored at once and remembered."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from hangman.text import names
from hangman.ui.web import markup, navigation
from hangman.ui.web.panels import choices
from hangman.ui.web.site import Visitor


def draw(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("Modes and settings"))
    left, right = st.columns(2, gap="large")
    with left:
        _mode(visitor)
    with right:
        _words(visitor)
    left, right = st.columns(2, gap="large")
    with left:
        _setting(visitor, "lives", tr("Lives"), choices.lives(tr))
        _setting(visitor, "theme", tr("Picture"), choices.themes(tr))
    with right:
        is_fixed = isinstance(visitor.settings.source, int)
        _setting(visitor, "lang", tr("Language of the words"), names.LANGUAGES, disabled=is_fixed)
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
    tr, unused = visitor.tr, visitor.settings.mode not in ("normal", "evil")
    categories = choices.or_none(tr("All categories"), choices.categories(visitor, visitor.options))
    _setting(visitor, "source", tr("Words"), choices.sources(visitor), disabled=unused)
    _setting(visitor, "category", tr("Category"), categories, disabled=unused)
    _setting(visitor, "level", tr("Level"), choices.levels(tr), disabled=unused)


def _setting(
    visitor: Visitor, name: str, label: str, named: Mapping[Any, str], *, disabled: bool = False
) -> None:
    values, current = list(named), getattr(visitor.settings, name)
    key = f"{name}-{visitor.tr.lang}"

    def store() -> None:
        # Another list has other categories.
        cleared = {"category": None} if name == "source" else {}
        visitor.choose(**{name: values[st.session_state[key]]}, **cleared)

    st.session_state[key] = values.index(current) if current in values else 0
    choices.pick(label, named, values[0], key=key, on_change=store, disabled=disabled)
