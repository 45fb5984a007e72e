"""Which screen is showing. It lives in the address, so reload, Back and links all work."""

import streamlit as st

PLAY = "play"


def screen() -> str:
    if "teacher" in st.query_params or "set" in st.query_params:
        return "results"
    return st.query_params.get("screen", PLAY)


def go(screen: str = PLAY, **parameters: str) -> None:
    st.query_params.from_dict(parameters if screen == PLAY else {"screen": screen, **parameters})
