"""The few lines that tie the board to Streamlit. The board itself is in assets/."""

from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from hangman.play.modes.challenge import has_played
from hangman.text import names
from hangman.text.translator import Translator
from hangman.ui.web import navigation
from hangman.ui.web.site import Visitor

_ASSETS = Path(__file__).parent / "assets"
_KEY = "board"
_LOADER = """
export default (component) => {
  import(new URL("board/main.js", location.href)).then((board) => board.mount(component));
};
"""


def mount(visitor: Visitor, title: str, *, is_playing: bool) -> None:
    other_lang = next(lang for lang in names.LANGUAGES if lang != visitor.settings.ui_lang)

    def go() -> None:
        st.session_state["has_moved_on"] = True
        navigation.go(str(st.session_state[_KEY]["go"]))

    def switch_language() -> None:
        # In a duel the players' own words stay as they are.
        words = {} if visitor.settings.mode == "duel" else {"lang": other_lang}
        visitor.choose(ui_lang=other_lang, **words)

    page = {
        "isPlaying": is_playing,
        "code": st.query_params.get("code", _hosts_code(visitor)),
        "class": st.query_params.get("class"),
        "locale": st.context.locale,
        "uiLang": visitor.settings.ui_lang,
        "otherLang": other_lang,
        "labels": {
            "language": names.LANGUAGES[other_lang],
            "title": title,
            **_labels(visitor.tr),
        },
    }
    _board()(
        key=_KEY,
        # A bare dict is searched for data frames, and importing pandas would delay the first page.
        data=[page],
        on_go_change=go,
        on_language_change=switch_language,
        on_normal_change=lambda: visitor.choose(mode="normal"),
        on_unfiltered_change=lambda: visitor.choose(category=None, level=None),
    )


def _hosts_code(visitor: Visitor) -> str | None:
    """The host's --code is where a visit starts, not a place to be sent back to."""
    options = visitor.options
    if options.challenge is None or "has_moved_on" in st.session_state:
        return None
    return None if has_played(visitor.player, options) else options.challenge


@cache
def _board() -> ComponentRenderer:
    styles = (
        _ASSETS / name
        for name in ("page.css", "board.css", "round.css", "small-screens.css", "panels.css")
    )
    return st.components.v2.component(
        "hangman_board",
        css="".join(path.read_text("utf-8") for path in styles),
        js=_LOADER,
        isolate_styles=False,
    )


def _labels(tr: Translator) -> dict[str, str]:
    return {
        "back": tr("Back to the game"),
        "keyboard": tr("Keyboard"),
        "hit": tr("in the word"),
        "miss": tr("not in the word"),
        "clue": tr("Clue"),
        "coach": tr("Coach"),
        "reveal": tr("Letter"),
        "revealCost": tr("Reveal a letter for one life"),
        "solve": tr("Whole word"),
        "guess": tr("Guess"),
        "cancel": tr("Cancel"),
        "close": tr("Close"),
        "recap": tr("Look back"),
        "copy": tr("Copy result"),
        "copied": tr("Copied"),
        "secretWord": tr("Secret word (it stays hidden):"),
        "secretClue": tr("Clue (optional):"),
        "nickname": tr("Your nickname"),
        "start": tr("Start"),
        "offline": tr("Reconnecting… Your guesses will count."),
        "menu": tr("Menu"),
        "help": tr("How to play"),
        "settings": tr("Modes and settings"),
        "words": tr("My words"),
        "statistics": tr("Statistics"),
        "riddle": tr("I'll guess your word"),
        "challenge": tr("Challenge a friend"),
        "class": tr("For teachers"),
        "code": tr("Enter a code"),
        "leave": tr("Play other words"),
        "upload": tr("Choose a file"),
        "removeFile": tr("Remove the file"),
        "refusedFile": tr("The file could not be uploaded. It must be 20 MB at most."),
        "openList": tr("Show the options"),
    }
