"""Statistics, and taking or erasing one's data."""

import streamlit as st

from hangman.play import own_data
from hangman.play.statistics import statistics
from hangman.text import statistics as wording
from hangman.ui.web import markup
from hangman.ui.web.panels.confirm import confirmed
from hangman.ui.web.site import Visitor


def draw(visitor: Visitor) -> None:
    tr = visitor.tr
    record = statistics(visitor.player, st.context.timezone)
    markup.heading(tr("Statistics"))
    if record.played:
        markup.figures(wording.figures(tr, record))
        for title, bars in wording.charts(tr, record).items():
            markup.chart(title, bars)
    else:
        markup.news(wording.empty(tr))
    _own_data(visitor)


def _own_data(visitor: Visitor) -> None:
    tr = visitor.tr
    markup.heading(tr("Your data"), 3)
    markup.paragraph(
        tr("It is kept on this server under an anonymous cookie, and goes nowhere else.")
    )
    if st.session_state.pop("erased", False):
        markup.news(tr("Your data has been erased."))
    st.download_button(
        tr("Download my history"),
        lambda: own_data.export_history(visitor.player),
        "history.json",
        "application/json",
        on_click="ignore",
    )
    warning = tr("This erases your rounds, review, settings, lists and class sets for good.")
    if confirmed("erase", tr("Erase my data"), warning, tr):
        own_data.erase(visitor.player)
        visitor.announce_change()
        st.session_state["erased"] = True
        st.rerun()
