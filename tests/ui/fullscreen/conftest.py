import asyncio
import inspect
import re
from contextlib import asynccontextmanager
from functools import partial

import pytest
from textual import events

from hangman.play import coach
from hangman.play.modes import daily
from hangman.players.settings import Defaults
from hangman.solver.solver import Strategy
from hangman.ui.fullscreen import game_page
from hangman.ui.fullscreen.application import HangmanApp
from hangman.ui.fullscreen.state import AppState
from hangman.values import Rules, WordFile
from hangman.words.entry import Entry

FEW_WORDS = ["tiger", "timer", "tired", "liger", "otter", "melon", "noon"]
TIGER = ("tiger", "A big cat with stripes", "Wild animals")
KEY_NAMES = {"\r": "enter", "\x1b": "escape", "\t": "tab", "\b": "backspace", " ": "space"}
KEY_NAMES |= {"←": "left", "→": "right", "↑": "up", "↓": "down", "②": "f2"}


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    asyncio.run(
        test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
    )
    return True


class Window:
    """A player at the game: they type, click and read the screen."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def session(self):
        return self.app.state.session

    @property
    def view(self):
        return self.session.scene.board.view

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen as one line, without its frames."""
        return " ".join(re.sub("[│┃║]", " ", " ".join(self.lines)).split())

    def burst(self, keys):
        """All at once, as a terminal delivers quick typing. Pilot.press waits after each key."""
        for key in keys:
            name = KEY_NAMES.get(key, key)
            self.app.post_message(events.Key(name, None if key in "←→↑↓②" else key))

    async def type(self, *bursts):
        """The player looks at the screen between one burst and the next."""
        for keys in bursts:
            self.burst(keys)
            await self._until_taken()
        await self.rest()

    async def let_pass(self, seconds):
        self.session.player.services.clock.now += seconds
        self.app.check_clock()
        await self.rest()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.rest()

    async def _until_taken(self):
        await self.pilot.pause(0)
        await asyncio.wait_for(self.app.state.input_queue.join(), 30)

    async def rest(self):
        await self._until_taken()
        await self.pilot.pause()
        shown = None
        while shown != (shown := self.lines):  # a new screen takes several passes to lay out
            await self.pilot.pause(0)

    def find(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        return line.index(text) + len(text) // 2, y

    async def click(self, text):
        await self.pilot.click(offset=self.find(text))
        await self.rest()

    async def menu(self, *labels):
        """Opens the menu, and chooses the row that starts with each label in turn."""
        self.burst("\x1b")
        for label in labels:
            await self._until_taken()
            rows = self.app.screen.query_one("OptionList")
            texts = [row.prompt.plain[2:] for row in rows.options]
            rows.highlighted = [text.startswith(label) for text in texts].index(True)
            self.burst("\r")
        await self.rest()


@pytest.fixture(autouse=True)
def right_answers_stay(monkeypatch):
    """Or the game would go on by itself while a slow test still reads the screen."""
    monkeypatch.setattr(game_page, "_RIGHT_ANSWER_SECONDS", 3600)


@pytest.fixture
def play(player, tmp_path, monkeypatch):
    """Opens the game on a list of these (word, clue, category) rows. Each option is a flag."""
    monkeypatch.setattr(daily, "word_of", lambda day, lang: Entry("melon", "A sweet fruit"))
    monkeypatch.setattr(coach, "_strategy", partial(Strategy, FEW_WORDS))

    @asynccontextmanager
    async def opened(*entries, size=(80, 24), ui=None, theme="gallows", **options):
        rows = [("word", "clue", "category"), *(entries or [TIGER])]
        words = tmp_path / "words.tsv"
        words.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
        lang, mode = options.get("lang", "en"), options.get("mode", "normal")
        kind = options.pop("kind", None)
        narrowing = {name: options[name] for name in ("category", "level") if name in options}
        source = kind(lang, **narrowing) if kind else WordFile(lang, str(words), **narrowing)
        rules = Rules(theme=theme, **{n: options[n] for n in Rules._fields if n in options})
        flagged = frozenset(options.keys() & {"lang", "mode", "lives", "accents"})
        defaults = Defaults(source, rules, mode, ui or lang, flagged)
        state = AppState(player, defaults, options.get("challenge"))
        async with HangmanApp(state).run_test(size=size) as pilot:
            window = Window(pilot)
            await window.rest()
            yield window

    return opened
