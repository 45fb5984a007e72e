"""“I'll guess your word”."""

from html import escape
from itertools import count

import streamlit as st

from hangman.engine.view import BLANK, Status, View
from hangman.play.riddle import Riddle
from hangman.text import board as wording
from hangman.text import coaching, names
from hangman.text.drawings import drawing
from hangman.text.translator import Translator
from hangman.ui.web import markup
from hangman.ui.web.panels.pickers import pick
from hangman.ui.web.site import Visitor


def draw(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("I'll guess your word"))
    riddle: Riddle | None = st.session_state.get("riddle")
    if riddle is None:
        _set_up(visitor)
        return
    _show(visitor, riddle)
    if riddle.view.status is Status.PLAYING:
        _question(visitor, riddle)
    else:
        markup.news(coaching.riddle_result(tr, riddle.view))
    with st.container(horizontal=True):
        undo = tr("Undo my last answer")
        st.button(undo, on_click=_keep, args=(riddle.undo(),), disabled=not riddle.answers)
        st.button(tr("Another word"), on_click=_keep, args=(None,))


def _keep(riddle: Riddle | None) -> None:
    st.session_state["riddle"] = riddle


def _set_up(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.paragraph(tr("Think of a word, and I will guess it."))
    with st.form("riddle-length", border=False):
        lengths = st.text_input(
            tr("How many letters does it have?"),
            placeholder=tr("5, or 3 5 for two words"),
            autocomplete="off",
            key="riddle-lengths",
        )
        lang = pick(tr("Language of the words"), names.LANGUAGES, visitor.settings.lang)
        if st.form_submit_button(tr("Start"), type="primary"):
            _keep(Riddle.of_lengths(lengths, lang, visitor.settings.lives))
            st.rerun()


def _show(visitor: Visitor, riddle: Riddle) -> None:
    tr, view, theme = visitor.tr, riddle.view, visitor.settings.theme
    misses = wording.misses(tr, view) or ""
    st.html(
        f'<div class="hm-riddle"><pre class="hm-drawing" role="img" '
        f'aria-label="{escape(wording.drawing_in_words(tr, theme, view))}">'
        f"{escape(drawing(theme, view.lives, view.lives_left))}</pre>"
        f"<div><p>{escape(wording.lives(tr, view))}</p><p>{escape(misses)}</p></div>"
        f'<div class="hm-word-box">{_numbered_word(tr, view)}</div></div>'
    )


def _numbered_word(tr: Translator, view: View) -> str:
    """The board's blanks, each over its position."""
    words, positions = view.pattern.split(), count(1)
    groups = (
        "".join(
            f'<span class="hm-cell{" hm-blank" * (char == BLANK)}" '
            f'data-position="{next(positions)}">{char}</span>'
            for char in word
        )
        for word in words
    )
    return (
        f'<div class="hm-word" style="--across: {max(map(len, words))}" role="img" '
        f'aria-label="{escape(wording.spoken_pattern(tr, view))}">'
        + "".join(f'<span class="hm-group">{group}</span>' for group in groups)
        + "</div>"
    )


def _question(visitor: Visitor, riddle: Riddle) -> None:
    tr = visitor.tr
    advice = visitor.player.host.coach.advise(riddle.view, exact_accents=False)
    markup.news(coaching.riddle_question(tr, advice.key))
    if doubt := coaching.riddle_doubt(tr, riddle, advice):
        markup.paragraph(doubt)
    positions = st.pills(
        tr("Mark its positions"),
        [n for n, letter in enumerate(riddle.letters, 1) if letter is None],
        selection_mode="multi",
        key=f"positions-{len(riddle.answers)}",
    )
    verdict = tr("Yes, there") if positions else tr("No, it has no {key}", key=advice.key)
    if st.button(verdict, type="primary", key="riddle-answer"):
        with markup.showing_errors(tr):
            _keep(riddle.answer(advice.key, positions))
            st.rerun()
