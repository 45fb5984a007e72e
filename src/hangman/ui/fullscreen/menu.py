"""Everything that is not a move."""

from functools import partial

from hangman.engine.alphabet import alphabet_of
from hangman.play.modes.challenge import make_code
from hangman.play.statistics import statistics
from hangman.text import how_to_play, progress
from hangman.ui.fullscreen.dialogs import Choice, Field, Form, Reading, Row, secret_fields
from hangman.ui.fullscreen.record import record_parts
from hangman.ui.fullscreen.riddle import riddle_form
from hangman.ui.fullscreen.seat import Seat
from hangman.ui.fullscreen.settings import Setting, picker, settings
from hangman.ui.fullscreen.widgets import Listing, Words


class Menu(Choice):
    def __init__(self, seat: Seat) -> None:
        tr, scene = seat.tr, seat.session.scene
        *others, last = [Row(s.label, partial(self._pick, s), s.shown) for s in settings(seat)]
        rows = [
            *others,
            last._replace(ends_group=True),
            Row(tr("Play a challenge"), self._ask_code),
            Row(tr("Make a challenge"), self._ask_challenge),
            Row(tr("I'll guess your word"), lambda: self.open(riddle_form(seat)), ends_group=True),
            Row(tr("Statistics"), self._show_statistics),
            Row(tr("How to play"), self._show_help, ends_group=True),
        ]
        if abandon := progress.abandon(tr, scene):
            rows.append(Row(abandon, self._abandon))
        super().__init__(seat, tr("Menu"), [*rows, Row(tr("Quit"), lambda: self.app.exit())])

    async def _pick(self, setting: Setting) -> None:
        await self.open(picker(self.seat, setting))

    async def _abandon(self) -> None:
        self.seat.session.abandon()
        await self.back_to_game()

    async def _ask_code(self) -> None:
        async def play(code: str) -> None:
            self.seat.change(challenge=code)
            await self.back_to_game()

        field = Field(self.tr("Type or paste the code that you were sent:"))
        await self.open(Form(self.seat, self.tr("Play a challenge"), [field], play))

    async def _ask_challenge(self) -> None:
        tr, heading = self.tr, self.tr("Make a challenge")

        async def show_code(word: str, clue: str) -> None:
            code = make_code(word, clue, self.seat.session.options.lang)
            note = Words(tr("Send this code to a friend. It plays on any copy of the game."))
            parts = [note, Words(code, id="code")]
            await self.close()
            await self.open(Reading(self.seat, heading, parts, to_copy=code).add_class("copyable"))

        await self.open(Form(self.seat, heading, secret_fields(tr), show_code))

    async def _show_statistics(self) -> None:
        session = self.seat.session
        record = await self.think(partial(statistics, session.player, session.options.timezone))
        await self.open(Reading(self.seat, self.tr("Statistics"), record_parts(self.tr, record)))

    async def _show_help(self) -> None:
        tr, session = self.tr, self.seat.session
        lang = board.view.lang if (board := session.scene.board) else session.options.lang
        keys = [
            tr("Every letter is a guess, with no Enter. The other keys are on the bottom line."),
            tr("Your round is saved after each move, so you can quit at any time."),
        ]
        groups = (
            how_to_play.rules(tr, alphabet_of(lang)),
            keys,
            how_to_play.tips(tr, alphabet_of(lang)),
        )
        parts = [Listing(("•", "$accent", line) for line in group) for group in groups]
        await self.open(Reading(self.seat, tr("How to play"), parts))
