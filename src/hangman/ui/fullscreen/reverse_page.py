"""“I'll guess your word”: the computer names a letter, and the player marks where it falls."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from hangman.engine.view import Status
from hangman.play import coach, reverse
from hangman.play.reverse import ReverseGame
from hangman.text import guess_my_word as wording
from hangman.text import names
from hangman.ui.fullscreen.dialogs import Field, Form
from hangman.ui.fullscreen.page import Command, Page, PlainText
from hangman.ui.fullscreen.slate import POSITION_MARK, RoundPanel, Slot, slots_of

_STEPS = {"left": -1, "right": 1}


async def open_reverse(over: Page) -> None:
    """Resume the unfinished game, or ask for a new word."""
    game = reverse.stored(over.state.player)
    if game and game.view.status is Status.PLAYING:
        await _open_game(over, game)
    else:
        await _ask_length(over)


async def _ask_length(over: Page) -> None:
    state, tr, (source, rules, _) = over.state, over.tr, over.state.activity

    async def start(lengths: str) -> None:
        game = ReverseGame.of_lengths(lengths, source.lang, rules.lives)
        reverse.start(state.player, game)
        await _open_game(form, game)

    field = Field(tr("How many letters does it have?") + " " + tr("For two words: 3 5"))
    intro = tr("Think of a word, and I will guess it.")
    form = Form(state, tr("I'll guess your word"), [field], start, intro=intro)
    await over.open(form)


async def _open_game(over: Page, game: ReverseGame) -> None:
    page = ReversePage(over.state)
    await over.back_to_game()
    await over.open(page)
    await page.show(game)


class ReversePage(Page):
    _game: ReverseGame
    _key: str | None = None
    """The letter in question, except while thinking and after the end."""
    _marked: frozenset[int] = frozenset()
    _cursor = 1

    def body(self) -> ComposeResult:
        with VerticalScroll(id="round"):
            yield RoundPanel()
            with Vertical(id="messages"):
                for name in ("result", "about", "feedback"):
                    yield PlainText(id=name)

    async def show(self, game: ReverseGame) -> None:
        """Go to this point of the game, and think of the next letter."""
        tr, view = self.tr, game.view
        self._game, self._key, self._marked = game, None, frozenset()
        await self.redraw()
        self.say(None)
        if view.status is not Status.PLAYING:
            return
        advice = await self.wait_for(partial(coach.advise, view, exact_accents=False))
        self._key, self._cursor = advice.key, self._blanks()[0]
        if doubt := wording.doubt(tr, game, advice):
            self.say(doubt, "warning")

    def commands(self) -> list[Command]:
        tr = self.tr
        commands = []
        if self._game.view.status is not Status.PLAYING:
            commands = [Command("enter", tr("Play again"), partial(_ask_length, self))]
        elif self._key:
            verdict = tr("That is all") if self._marked else tr("It is not there")
            commands = [
                Command(" ", tr("It is here"), lambda: self._mark(self._cursor)),
                Command("enter", verdict, partial(self._answer, self._key)),
                Command("f2", tr("New word"), partial(_ask_length, self)),
            ]
        if self._game.answers:
            commands.append(Command("backspace", tr("Undo"), self._undo))
        return [*commands, Command("escape", tr("Back"), self.close)]

    async def press(self, key: str, character: str | None = None) -> None:
        if key in _STEPS and self._key:
            blanks = self._blanks()
            self._cursor = blanks[(blanks.index(self._cursor) + _STEPS[key]) % len(blanks)]
        else:
            await super().press(key, character)

    async def write(self, text: str) -> None:
        if len(text) == 1 and text.isdecimal():
            self._mark(int(text))

    async def click(self, target: str) -> None:
        if target.startswith(POSITION_MARK):
            self._mark(int(target.removeprefix(POSITION_MARK)))
        else:
            await super().click(target)

    def _blanks(self) -> list[int]:
        return [n for n, letter in enumerate(self._game.letters, 1) if letter is None]

    def _mark(self, position: int) -> None:
        if self._key is None:
            return
        if position not in self._blanks():
            self._game.answer(self._key, [position])  # which refuses it, and says why
        self._marked ^= {position}
        self._cursor = position
        self.say(None)

    async def _answer(self, key: str) -> None:
        await self._store(self._game.answer(key, self._marked))

    async def _undo(self) -> None:
        """Marks not yet confirmed go first."""
        if self._marked:
            self._marked = frozenset()
        else:
            await self._store(self._game.undo())

    async def _store(self, changed: ReverseGame) -> None:
        if stored := reverse.advance(self.state.player, self._game, changed):
            await self.show(stored)
        else:  # erased in another window
            await self.close()

    async def redraw(self) -> None:
        await super().redraw()
        tr, view = self.tr, self._game.view
        slots = [self._with_marks(slot) for slot in slots_of(view)]
        self.query_one(RoundPanel).show(self.state, view, slots, numbered=True)
        self.put("overview", names.language(view.lang))
        self.put("category", tr("I'll guess your word"))
        if view.status is Status.PLAYING:
            self.put("result", self._key and wording.question(tr, self._key))
        else:
            self.put("result", wording.result(tr, view))
        how = tr("Mark each place: click it, type its number (1–9), or use ← → and Spacebar.")
        self.put("about", self._key and how, "quiet")

    def _with_marks(self, slot: Slot) -> Slot:
        if slot.position in self._marked:
            slot = slot._replace(char=self._key, style="bold $accent", rule_style="$accent")
        if self._key and slot.position == self._cursor:
            slot = slot._replace(style="bold reverse $accent")
        return slot
