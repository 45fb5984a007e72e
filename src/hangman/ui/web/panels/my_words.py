"""“My words”: bring a list, play it, and manage the lists that were kept."""

from pathlib import PurePath

import streamlit as st

from hangman.play import own_data
from hangman.play.own_data import SavedList
from hangman.text import names
from hangman.ui.web import markup, navigation
from hangman.ui.web.panels import preview
from hangman.ui.web.panels.confirm import confirmed
from hangman.ui.web.panels.pickers import kept_pick, name_input
from hangman.ui.web.site import Visitor


def draw(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("My words"))
    with markup.showing_errors(tr):
        _new_list(visitor)
    if kept := own_data.saved_lists(visitor.player):
        markup.heading(tr("Your lists"), 3)
    for saved in kept:
        with st.container(border=True):
            _saved_list(visitor, saved)


def _new_list(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.paragraph(
        tr("Bring your list as it is: text, Excel, CSV, Quizlet or Anki. Only you see it.")
    )
    upload = st.file_uploader(tr("Upload a file (up to 20 MB)"), key="upload")
    if upload:
        data = upload.getvalue()
    else:
        label, example = tr("Or paste the words, one a line"), tr("owl - Hoots at night")
        data = st.text_area(label, placeholder=example, key="pasted").encode(errors="replace")
        st.button(tr("Read my list"))  # any tap outside the box sends its text
        if not data.strip():
            return
    lang = kept_pick(
        "list-lang", tr("Language of the words"), names.LANGUAGES, visitor.settings.lang
    )
    read = preview.draw(tr, data, lang)
    suggested = PurePath(upload.name).stem if upload else tr("My list")
    name = name_input(tr("Name of the list"), suggested, key="list-name")
    with st.container(horizontal=True):
        plays = st.button(tr("Save and play"), type="primary")
        teaches = st.button(tr("Save and share with a class"))
    markup.heading(tr("How the file was read:"), 3)
    markup.bullets(map(tr.message, read.notes))
    if plays or teaches:
        list_id = own_data.save_list(visitor.player, name, lang, read.entries)
        if plays:
            _play(visitor, list_id, lang)
        else:
            navigation.go("class", list=str(list_id))
        st.rerun()


def _saved_list(visitor: Visitor, saved: SavedList) -> None:
    tr = visitor.tr
    size = tr.plural("{n} word", "{n} words", saved.size)
    markup.heading(saved.name, 4)
    markup.paragraph(f"{size} · {names.LANGUAGES[saved.lang]}")
    with st.container(horizontal=True):
        st.button(
            tr("Play"), key=f"play-{saved.id}", on_click=_play, args=(visitor, saved.id, saved.lang)
        )
        if st.button(tr("Rename"), key=f"rename-{saved.id}"):
            st.session_state["renaming"] = saved.id
        if confirmed(f"list-{saved.id}", tr("Delete"), tr("Delete this list for good?"), tr):
            own_data.delete_list(visitor.player, saved.id)
            visitor.announce_change()
            st.rerun()
    if st.session_state.get("renaming") == saved.id:
        with st.form(f"name-{saved.id}", border=False):
            name = st.text_input(tr("New name"), saved.name, autocomplete="off")
            if st.form_submit_button(tr("Save")):
                own_data.rename_list(visitor.player, saved.id, name)
                del st.session_state["renaming"]
                st.rerun()


def _play(visitor: Visitor, list_id: int, lang: str) -> None:
    # The language too, so that the review opens on the words missed in this list.
    visitor.choose(source=list_id, lang=lang, mode="normal", category=None, level=None)
    navigation.go()
