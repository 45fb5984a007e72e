"""A second tap before anything is destroyed."""

import streamlit as st

from hangman.text.translator import Translator
from hangman.ui.web import markup


def confirmed(key: str, label: str, warning: str, tr: Translator) -> bool:
    """Any other tap takes the question away again."""
    if st.session_state.get(f"yes-{key}"):
        return True
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button(label, key=f"ask-{key}"):
            st.button(tr("Yes, delete"), key=f"yes-{key}", type="primary")
            st.button(tr("Cancel"), key=f"no-{key}")
            markup.problem(warning)
    return False
