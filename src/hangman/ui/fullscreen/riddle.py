"""“I'll guess your word”: the computer names a letter, and the player marks where it falls."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from hangman.engine.view import Status
from hangman.play.riddle import Riddle
from hangman.text import coaching, names
from hangman.ui.fullscreen.commands import Command
from hangman.ui.fullscreen.dialogs import Field, Form
from hangman.ui.fullscreen.page import Page
from hangman.ui.fullscreen.seat import Seat
from hangman.ui.fullscreen.stage import Stage
from hangman.ui.fullscreen.widgets import Words
from hangman.ui.fullscreen.word import POSITION_MARK, Slot, slots_of

_STEPS = {"left": -1, "right": 1}


def riddle_form(seat: Seat) -> Form:
    """Asks for the word's length, and then gives way to the riddle."""
    tr, options = seat.tr, seat.session.options

    async def start(lengths: str) -> None:
        riddle = Riddle.of_lengths(lengths, options.lang, options.lives)
        await form.back_to_game()
        page = RiddlePage(seat)
        await form.open(page)
        await page.pose(riddle)

    field = Field(tr("How many letters does it have?") + " " + tr("For two words: 3 5"))
    intro = tr("Think of a word, and I will guess it.")
    form = Form(seat, tr("I'll guess your word"), [field], start, intro=intro)
    return form


class RiddlePage(Page):
    _riddle: Riddle
    _key: str | None = None
    """The letter in question, until the game is over."""
    _marked: frozenset[int] = frozenset()
    _cursor = 1

    def body(self) -> ComposeResult:
        with VerticalScroll(id="table"):
            yield Stage()
            with Vertical(id="talk"):
                for name in ("result", "about", "said"):
                    yield Words(id=name)

    async def pose(self, riddle: Riddle) -> None:
        """Go to this point of the game, and think of the next letter."""
        tr, view = self.tr, riddle.view
        self._riddle, self._key, self._marked = riddle, None, frozenset()
        self._draw()
        self.say(None)
        if view.status is not Status.PLAYING:
            return
        coach = self.seat.session.player.host.coach
        advice = await self.think(partial(coach.advise, view, exact_accents=False))
        self._key, self._cursor = advice.key, self._blanks()[0]
        if doubt := coaching.riddle_doubt(tr, riddle, advice):
            self.say(doubt, "warning")

    def commands(self) -> list[Command]:
        tr = self.tr
        if self._key is None:
            again = Command("enter", tr("Play again"), lambda: self.open(riddle_form(self.seat)))
            commands = [again]
        else:
            verdict = tr("That is all") if self._marked else tr("It is not there")
            commands = [
                Command(" ", tr("Mark"), lambda: self._mark(self._cursor)),
                Command("enter", verdict, partial(self._answer, self._key)),
            ]
        if self._riddle.answers:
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

    async def tap(self, target: str) -> None:
        if target.startswith(POSITION_MARK):
            self._mark(int(target.removeprefix(POSITION_MARK)))
        else:
            await super().tap(target)

    def _blanks(self) -> list[int]:
        return [n for n, letter in enumerate(self._riddle.letters, 1) if letter is None]

    def _mark(self, position: int) -> None:
        if self._key is None:
            return
        if position not in self._blanks():
            self._riddle.answer(self._key, [position])  # which refuses it, and says why
        self._marked ^= {position}
        self._cursor = position
        self.say(None)

    async def _answer(self, key: str) -> None:
        await self.pose(self._riddle.answer(key, self._marked))

    async def _undo(self) -> None:
        """Marks not yet confirmed go first."""
        if self._marked:
            self._marked = frozenset()
        else:
            await self.pose(self._riddle.undo())

    async def settle(self) -> None:
        await super().settle()
        self._draw()

    def _draw(self) -> None:
        tr, view = self.tr, self._riddle.view
        slots = [self._with_marks(slot) for slot in slots_of(view)]
        self.query_one(Stage).show(self.seat, view, slots, numbered=True)
        self.put("aside", names.LANGUAGES[view.lang])
        self.put("category", tr("I'll guess your word"))
        if view.status is Status.PLAYING:
            self.put("result", self._key and coaching.riddle_question(tr, self._key))
        else:
            self.put("result", coaching.riddle_result(tr, view))
        how = tr("Mark each place: click it, type its number (1–9), or use ← → and Spacebar.")
        self.put("about", self._key and how, "quiet")

    def _with_marks(self, slot: Slot) -> Slot:
        if slot.position in self._marked:
            slot = slot._replace(char=self._key, style="bold $accent", rule_style="$accent")
        if self._key and slot.position == self._cursor:
            slot = slot._replace(style="bold reverse $accent")
        return slot
