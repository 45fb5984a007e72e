"""Making a challenge, and typing in a code that somebody gave you."""

import streamlit as st

from hangman.play import class_sets
from hangman.play.modes.challenge import make_code, read_code
from hangman.text import names
from hangman.ui.web import links, markup, navigation
from hangman.ui.web.panels.pickers import pick
from hangman.ui.web.site import Visitor
from hangman.words.entry import clean


def draw_challenge(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("Challenge a friend"))
    markup.paragraph(
        tr("Your word travels inside the link, hidden from a glance but not encrypted.")
    )
    with st.form("challenge", border=False):
        word = st.text_input(tr("Word or phrase"), autocomplete="off", key="challenge-word")
        clue = st.text_input(tr("Clue (optional):"), autocomplete="off", key="challenge-clue")
        lang = pick(tr("Language of the words"), names.LANGUAGES, visitor.settings.lang)
        is_sent = st.form_submit_button(tr("Make the link"), type="primary")
    if is_sent:
        code = make_code(word, clue, lang)
        markup.copyable(tr("Link"), links.for_challenge(visitor.site.base_url, code), tr("Copy"))
        markup.copyable(tr("Code, for any copy of the game"), code, tr("Copy"))


def draw_entry(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("Enter a code"))
    with st.form("code", border=False):
        code = clean(
            st.text_input(tr("Your class's code, or a challenge code"), autocomplete="off")
        )
        is_sent = st.form_submit_button(tr("Play"), type="primary")
    if not is_sent or not code:
        return
    code = code.rpartition("=")[2]  # a whole link will do too
    # A class code is checked by the board alone, which counts the wrong ones.
    if class_sets.looks_like_code(code):
        navigation.go(**{"class": code})
    else:
        read_code(code)
        navigation.go(code=code)
    st.rerun()
