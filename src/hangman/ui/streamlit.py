"""The Streamlit game: one small page, on Streamlit's public API only."""

import os
import random
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send

from hangman.engine.errors import HangmanError, InvalidGuess, RepeatedGuess
from hangman.engine.game import Game, Lives
from hangman.engine.view import Status, View, key_state
from hangman.play import decks
from hangman.text import board, choices, names
from hangman.text.board import drawing
from hangman.text.translator import Translator, browser_language, interface_languages
from hangman.ui import ports
from hangman.values import Drawable, Packs, WordFile
from hangman.words.entry import Entry, fold
from hangman.words.packs import languages_with_words, pack_names


class Visit:
    """What one browser session holds: its game and its score. Nothing is stored."""

    entry: Entry
    game: Game

    def __init__(self) -> None:
        self.source: Drawable | None = None
        """What the game in play was drawn from; None while a new game is wanted."""
        self.won = 0
        self.played = 0
        self._seen: set[Entry] = set()

    def ask_for_new_game(self) -> None:
        self.source = None

    def new_game(self, source: Drawable, lives: Lives) -> None:
        """Draws a word that this visit has not seen, as long as there is one."""
        entries = decks.entries_of(source)
        if self._seen.issuperset(entries):
            self._seen = self._seen.difference(entries) | {self.entry}
        self.entry = random.choice([e for e in entries if e not in self._seen] or entries)
        self.game = Game.new(self.entry.text, source.lang, lives)
        self.source = source
        self._seen.add(self.entry)

    def guess(self, key: str) -> None:
        # A quick second click can arrive before the page has disabled its key.
        with suppress(InvalidGuess, RepeatedGuess):
            self.game = self.game.guess(key)
            self.played += self.game.view.status is not Status.PLAYING
            self.won += self.game.view.status is Status.WON


# The page. Streamlit runs `show` from the top after every click.
#
# Streamlit renders Markdown nearly everywhere, so whatever comes from a word list goes only to
# `st.text`, `st.code`, a picker's options or a code span.

_KEY_WIDTH = 44
# On a phone the title moves into Streamlit's empty toolbar, so that every key fits on the screen.
_STYLE = """<style>
.st-key-loss code { color: inherit; font-size: 1em; }
@media (max-width: 640px) {
  .st-key-page { margin-top: -3rem; }
  .st-key-page h2 { position: fixed; top: 0; left: 3.5rem; z-index: 999990; font-size: 1.5rem; }
  .st-key-page pre { padding: 0.4rem 0.75rem; line-height: 1.1; }
  .st-key-keys { gap: 0.25rem; }
}
/* Here the sidebar lies over the page, and a tap that closes it must not play a key. */
@media (max-width: 767px) {
  body:has(.stSidebar[data-collapsed="false"]) .st-key-page { pointer-events: none; }
}
</style>"""


def show(
    launched: Packs | WordFile, lives: Lives, tr: Translator, flagged: Collection[str]
) -> None:
    """`flagged` has "lang" and "ui_lang" if the command line gave them."""
    spoken = browser_language(st.context.headers.get("accept-language", ""), tr.lang)
    is_any_language = isinstance(launched, Packs) and "lang" not in flagged
    if is_any_language and launched.category in (None, *pack_names(spoken)):
        launched = launched._replace(lang=spoken)
    if "ui_lang" not in flagged:
        tr = Translator(_interface_language(launched, flagged, spoken))
    st.set_page_config(page_title=tr("Hangman"))
    st.html(_STYLE)
    with st.container(key="page"):
        st.header(tr("Hangman"), anchor=False)
        _show_game(tr, launched, lives)


def _show_game(tr: Translator, launched: Packs | WordFile, lives: Lives) -> None:
    visit: Visit = st.session_state.setdefault("visit", Visit())
    try:
        with st.sidebar:
            source = _choose_words(tr, launched)
        if source != visit.source:
            visit.new_game(source, lives)
    except HangmanError as error:
        st.text(tr.message(error.message))
        return

    view = visit.game.view
    left, right = st.columns([1, 2], gap="xsmall")
    with left.container(horizontal=True):
        st.code(drawing("gallows", view.lives, view.lives_left), language=None, width="content")
        with st.container(gap="xsmall"):
            st.text(board.lives(tr, view))
            st.text(tr("You guessed {won} of {total}", won=visit.won, total=visit.played))
            st.button(tr("New game"), key="new-game", on_click=visit.ask_for_new_game)
    # In a container, so that the keys keep their place in Streamlit's tree when a line is added.
    with right.container(gap="xsmall"):
        if category := visit.entry.category:
            category = names.category(tr, category, visit.entry.origin)
            st.text(tr("Category: {category}", category=category))
        # A long phrase breaks between its words only.
        words = ("\N{NO-BREAK SPACE}".join(word) for word in view.pattern.split(" "))
        st.code("   ".join(words), language=None, wrap_lines=True)
        if view.status is Status.WON:
            st.success(board.view_result(tr, view))
        elif view.status is Status.LOST:
            answer = _as_markdown(view.answer or "")
            st.container(key="loss").error(board.view_result(tr, view._replace(answer=answer)))
    with right:
        _show_keys(visit, view)


def _interface_language(launched: Packs | WordFile, flagged: Collection[str], usual: str) -> str:
    """That of the words, once somebody has chosen it."""
    lang: str = st.session_state.get("lang", launched.lang)
    is_chosen = "lang" in flagged or lang != launched.lang
    return lang if is_chosen and lang in interface_languages() else usual


def _as_markdown(text: str) -> str:
    """Markdown that shows this text as it is. A code span is the one place with no syntax."""
    fence = "`" * (text.count("`") + 1)
    return f"{fence} {text} {fence}"


def _choose_words(tr: Translator, launched: Packs | WordFile) -> Packs | WordFile:
    # A list is in one language.
    languages = choices.named_languages(
        [launched.lang] if isinstance(launched, WordFile) else languages_with_words()
    )
    lang = _pick("lang", tr("Language of the words"), languages, launched.lang)
    source = launched._replace(lang=lang or launched.lang)
    categories = choices.categories(tr, None, source)
    source = source._replace(
        category=_pick("category", tr("Category"), categories, launched.category)
    )
    levels = choices.levels(tr, None, source)
    return source._replace(level=_pick("level", tr("Level"), levels, launched.level))


def _pick(name: str, label: str, named: Mapping[Any, str], first: str | None) -> str | None:
    """Other wording or other options make a new picker, which starts on the last one's choice."""
    # To Streamlit, None means that nothing is picked, so the open choice goes by "".
    values, state = [value or "" for value in named], st.session_state
    key, chosen = f"{name} {hash((label, *named.items()))}", fold(state.get(name, first or ""))
    index = next((n for n, value in enumerate(values) if fold(value) == chosen), 0)

    def remember() -> None:
        state[name] = state[key]

    return (
        st.selectbox(label, values, index, lambda v: named[v or None], key, on_change=remember)
        or None
    )


def _show_keys(visit: Visit, view: View) -> None:
    # A row that wraps keeps its order on a phone, where columns would be stacked.
    with st.container(horizontal=True, gap="xsmall", key="keys"):
        for key in view.alphabet.keys:
            state = key_state(key, view)
            st.button(
                {"unused": key, "hit": f":green[**{key}**]", "miss": f":red[~~{key}~~]"}[state],
                key=f"key-{key}",
                on_click=visit.guess,
                args=(key,),
                disabled=state != "unused" or view.status is not Status.PLAYING,
                width=_KEY_WIDTH,
            )


# Starts Streamlit so that it asks nothing, and makes no outside request.

_CONFIG = {
    "server.headless": True,
    "server.fileWatcherType": "none",
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # it would look up this computer's public address
    "logger.level": "warning",
    "client.toolbarMode": "minimal",
    "theme.light.codeFontSize": "1.15rem",
    "theme.dark.codeFontSize": "1.15rem",
}


def serve(show_page: Callable[[], None], port: int, on_ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `on_ready` gets the page's address once it is served."""
    address = os.environ.get("STREAMLIT_SERVER_ADDRESS") or "127.0.0.1"
    ports.listen(address, port).close()
    host = "127.0.0.1" if address in ("0.0.0.0", "::") else address

    @asynccontextmanager
    async def announce(_: object) -> AsyncIterator[None]:
        on_ready(f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/")
        yield

    app = st.App(show_page, lifespan=announce, middleware=[Middleware(_own_page_only)])
    app.run(config={**_CONFIG, "server.address": address, "server.port": port})


def _own_page_only(app: ASGIApp) -> ASGIApp:
    """Refuses another site's websocket. Streamlit would first look up our public address."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            headers = Headers(scope=scope)
            if headers.get("origin", "").partition("://")[2] != headers.get("host"):
                return await send({"type": "websocket.close"})
        return await app(scope, receive, send)

    return guarded
