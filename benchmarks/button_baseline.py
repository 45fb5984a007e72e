"""The baseline: hangman as Streamlit is usually written, with a button a letter and no saving."""

import random

import streamlit as st

from hangman import Game, Status
from hangman.engine.alphabet import alphabet_of
from hangman.text.board import drawing

WORDS = ["teléfono", "murciélago", "mariposa", "biblioteca", "pingüino", "montaña"]

if "game" not in st.session_state:
    st.session_state.game = Game.new(random.choice(WORDS), lang="es")
view = st.session_state.game.view
is_over = view.status is not Status.PLAYING

left, right = st.columns(2)
left.code(drawing("gallows", view.lives, view.lives_left), language=None)
left.write(f"Lives: {view.lives_left}")
right.subheader(" ".join(view.pattern).replace("_", r"\_"))
columns = right.columns(7)
for n, key in enumerate(alphabet_of("es").keys):
    if columns[n % 7].button(key, disabled=is_over or key not in view.available):
        st.session_state.game = st.session_state.game.guess(key)
        st.rerun()
if is_over and right.button("Next"):
    del st.session_state.game
    st.rerun()
