"""A set's code and QR code, to project, and below them its results as they come in."""

from html import escape

import segno
import streamlit as st

from hangman.engine.errors import HangmanError, Message
from hangman.play import class_results, class_sets
from hangman.play.class_sets import ClassSet
from hangman.text.spreadsheet import excel_separator, results_csv
from hangman.text.statistics import Bar
from hangman.ui.web import links, markup, navigation
from hangman.ui.web.panels import classroom
from hangman.ui.web.panels.confirm import confirmed
from hangman.ui.web.site import Visitor

_REFRESH_SECONDS = 2


def draw(visitor: Visitor) -> None:
    class_set = _permitted_set(visitor)
    markup.heading(class_set.name or class_set.code)
    _invitation(visitor, class_set)
    _live_results(visitor, class_set)
    _actions(visitor, class_set)


def _permitted_set(visitor: Visitor) -> ClassSet:
    if "teacher" in st.query_params:
        return class_sets.find_by_teacher_key(visitor.player.host, st.query_params["teacher"])
    for class_set in class_sets.created_by(visitor.player):
        if class_set.code == st.query_params.get("set"):
            return class_set
    raise HangmanError(
        Message("Results open only in the browser that made the set, or through its teacher link.")
    )


def _invitation(visitor: Visitor, class_set: ClassSet) -> None:
    tr, site = visitor.tr, visitor.site
    link = links.for_pupils(site.base_url, class_set.code)
    if not site.launch.public_url and links.is_loopback(site.launch.address):
        markup.problem(
            tr("This link works only on this computer. Start the game with --host 0.0.0.0.")
        )
    qr = segno.make_qr(link, error="m").svg_data_uri(scale=10, light="white")
    alternative = tr("QR code of the link")
    project = tr("Full screen, to project")
    way = tr("Scan the code, or open {url} and choose “Enter a code”.", url=site.base_url)
    st.html(
        f'<div class="hm-invitation"><img src="{escape(qr)}" alt="{escape(alternative)}">'
        f'<div><p>{escape(way)}</p><p class="hm-code" data-testid="class-code">{class_set.code}</p>'
        f'<button type="button" data-project>{escape(project)}</button></div></div>'
    )
    markup.copyable(tr("Link for pupils"), link, tr("Copy"))


@st.fragment(run_every=_REFRESH_SECONDS)
def _live_results(visitor: Visitor, class_set: ClassSet) -> None:
    tr, total = visitor.tr, len(class_set.entries)
    results = class_results.results(visitor.player.host, class_set)
    if not results.pupils:
        markup.news(tr("Nobody has joined yet. Results appear here by themselves."))
        return
    pupils = [
        Bar(
            pupil.nickname,
            len(pupil.attempts) / total,
            tr(
                "{played}/{total} played, {won} won",
                played=len(pupil.attempts),
                total=total,
                won=pupil.won,
            ),
        )
        for pupil in results.pupils
    ]
    markup.chart(tr.plural("{n} pupil", "{n} pupils", len(pupils)), pupils)
    words = [
        Bar(
            word.entry.text,
            word.lost / len(pupils),
            tr("missed by {lost} of {played}", lost=word.lost, played=word.played),
        )
        for word in results.words
        if word.played
    ]
    if words:
        markup.chart(tr("Words most missed"), words)


def _actions(visitor: Visitor, class_set: ClassSet) -> None:
    tr, host = visitor.tr, visitor.player.host
    # Excel splits on the separator of its own region, which is the browser's too.
    separator = excel_separator(st.context.locale or "")
    with st.container(horizontal=True):
        st.download_button(
            tr("Download results (CSV)"),
            lambda: results_csv(tr, class_results.results(host, class_set), separator),
            f"{class_set.code}.csv",
            "text/csv",
            on_click="ignore",
        )
        repeats = st.button(tr("New set from the missed words"))
    if repeats:
        _repeat_missed(visitor, class_set)
    with st.expander(tr("Open these results on another device")):
        markup.paragraph(tr("Anyone with this link can see the results and delete the set."))
        link = links.for_teacher(visitor.site.base_url, class_set.teacher_key)
        markup.copyable(tr("Teacher link"), link, tr("Copy"))
    warning = tr("This deletes the set and all its results for good.")
    if confirmed("set", tr("Delete this set"), warning, tr):
        class_sets.delete(host, class_set)
        navigation.go("class")
        st.rerun()


def _repeat_missed(visitor: Visitor, old: ClassSet) -> None:
    tr = visitor.tr
    missed = class_results.results(visitor.player.host, old).most_missed()
    if not missed:
        markup.news(tr("No word has been missed yet."))
        return
    name = tr("{name}: second try", name=old.name)
    made = class_sets.create(
        visitor.player,
        missed,
        name=name,
        lang=old.lang,
        lives=old.lives,
        hints=old.hints,
        theme=old.theme,
    )
    classroom.show(made)
    st.rerun()
