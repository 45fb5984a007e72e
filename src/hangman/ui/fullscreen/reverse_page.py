"""“I'll guess your word”: the computer names a letter, and the player marks where it falls."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from hangman.engine.view import Status
from hangman.play import coach, reverse
from hangman.play.reverse import ReverseGame
from hangman.text import coaching, names
from hangman.ui.fullscreen.dialogs import Form, field
from hangman.ui.fullscreen.page import Command, Page, PlainText
from hangman.ui.fullscreen.slate import POSITION_MARK, RoundPanel, Slot, slots_of
from hangman.ui.fullscreen.state import AppState

_STEPS = {"left": -1, "right": 1}


def reverse_game(state: AppState) -> Page:
    """The unfinished game, or else the form that starts one."""
    game = reverse.unfinished(state.player)
    return ReversePage(state, game) if game else _length_form(state)


def _length_form(state: AppState) -> Page:
    tr, (source, rules, _) = state.tr, state.activity

    def start(lengths: str) -> Page:
        game = ReverseGame.of_lengths(lengths, source.lang, rules.lives)
        reverse.start(state.player, game)
        return ReversePage(state, game)

    length = field(tr("How many letters does it have?") + " " + tr("For two words: 3 5"))
    intro = tr("Think of a word, and I will guess it.")
    return Form(state, tr("I'll guess your word"), length, start, intro)


class ReversePage(Page):
    def __init__(self, state: AppState, game: ReverseGame) -> None:
        super().__init__(state)
        self._game = game
        self._key: str | None = None
        """The letter in question, except while thinking and after the end."""
        self._marked: set[int] = set()
        self._cursor = 1

    def body(self) -> ComposeResult:
        with VerticalScroll(id="round"):
            yield RoundPanel(classes="numbered")
            with Vertical(id="messages"):
                for name in ("result", "about", "feedback"):
                    yield PlainText(id=name)

    def commands(self) -> list[Command]:
        tr = self.tr
        commands = []
        if self._game.view.status is not Status.PLAYING:
            commands = [Command("enter", tr("Play again"), partial(_length_form, self.state))]
        elif self._key:
            verdict = tr("That is all") if self._marked else tr("It is not there")
            commands = [
                Command(" ", tr("It is here"), lambda: self._mark(self._cursor)),
                Command("enter", verdict, partial(self._answer, self._key)),
                Command("f2", tr("New word"), partial(_length_form, self.state)),
            ]
        if self._game.answers:
            commands.append(Command("backspace", tr("Undo"), self._undo))
        return [*commands, Command("escape", tr("Back"), self.back_to_game)]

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
            self._marked = set()
        else:
            await self._store(self._game.undo())

    async def _store(self, changed: ReverseGame) -> None:
        if stored := reverse.advance(self.state.player, self._game, changed):
            self._game, self._key, self._marked = stored, None, set()
            self.say(None)
        else:  # erased in another window
            await self.back_to_game()

    async def redraw(self) -> None:
        """Thinks of the next letter, if none is in question."""
        await self._draw()
        game = self._game
        if self._key is None and game.view.status is Status.PLAYING:
            advice = await self.wait_for(partial(coach.advise, game.view, exact_accents=False))
            self._key, self._cursor = advice.key, self._blanks()[0]
            self.say(coaching.doubt(self.tr, game, advice), "warning")
            await self._draw()

    async def _draw(self) -> None:
        await super().redraw()
        tr, view = self.tr, self._game.view
        slots = [self._with_marks(slot) for slot in slots_of(view)]
        self.query_one(RoundPanel).show(self.state, view, slots)
        self.put("overview", names.language(view.lang))
        self.put("category", tr("I'll guess your word"))
        if view.status is Status.PLAYING:
            self.put("result", self._key and coaching.question(tr, self._key))
        else:
            self.put("result", coaching.result(tr, view))
        how = tr("Mark each place: click it, type its number (1–9), or use ← → and Spacebar.")
        self.put("about", self._key and how, "quiet")

    def _with_marks(self, slot: Slot) -> Slot:
        if slot.position in self._marked:
            slot = slot._replace(char=self._key, style="bold $accent", rule_style="$accent")
        if self._key and slot.position == self._cursor:
            slot = slot._replace(style="bold reverse $accent")
        return slot
