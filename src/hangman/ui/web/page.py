"""The Streamlit script: the board, and below its header whichever panel was asked for."""

from collections.abc import Callable

import streamlit as st

from hangman.text import names
from hangman.ui.web import component, markup, navigation
from hangman.ui.web.panels import (
    classroom,
    codes,
    my_words,
    record,
    results,
    riddle,
    settings,
)
from hangman.ui.web.site import Site, Visitor, cookie_in

_PANELS: dict[str, Callable[[Visitor], None]] = {
    "settings": settings.draw,
    "words": my_words.draw,
    "statistics": record.draw,
    "riddle": riddle.draw,
    "challenge": codes.draw_challenge,
    "code": codes.draw_entry,
    "class": classroom.draw,
    "results": results.draw,
}
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#1f3d37"/>'
    '<path d="M10 20l6-14 6 14M12 16h8M8 26h16" fill="none" stroke="#f4f1e4" stroke-width="3" '
    'stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


def draw(site: Site) -> None:
    visitor = site.visitor(st.context.cookies, st.context.locale)
    tr, screen = visitor.tr, navigation.screen()
    is_class = "class" in st.query_params or screen == "results"
    title = tr("Class set") if is_class else names.title(tr, visitor.settings.theme)
    st.set_page_config(title, _ICON, layout="wide")
    component.mount(visitor, title, is_playing=screen not in _PANELS)
    if not cookie_in(st.context.cookies):
        markup.problem(tr("Cookies are blocked, so your rounds and settings cannot be kept."))
    if screen in _PANELS:
        with st.container(key="panel"):
            if not site.host.db.is_saving:
                markup.problem(tr.message(site.host.db.notices[-1]))
            with markup.showing_errors(tr):
                _PANELS[screen](visitor)
