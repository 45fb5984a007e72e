"""The framed part of a round: the drawing and lives beside the word and its misses."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content

from hangman.engine.view import View
from hangman.text import board as wording
from hangman.text.drawings import drawing
from hangman.ui.fullscreen.seat import Seat
from hangman.ui.fullscreen.widgets import Words
from hangman.ui.fullscreen.word import Slot, Word


class Stage(Horizontal):
    def compose(self) -> ComposeResult:
        with Vertical(id="picture"):
            yield Words(id="drawing")
            yield Words(id="hearts")
        with Vertical(id="puzzle"):
            yield Words(id="category")
            yield Container(Word(), id="word")
            yield Words(id="lives")

    def show(
        self, seat: Seat, view: View, slots: Sequence[Slot], *, numbered: bool = False
    ) -> None:
        tr = seat.tr
        tally = wording.lives(tr, view)
        if misses := wording.misses(tr, view):
            tally += " · " + misses
        shown = {
            "#drawing": drawing(seat.theme, view.lives, view.lives_left),
            "#hearts": "♥" * view.lives_left + "·" * (view.lives - view.lives_left),
            "#lives": tally,
        }
        for selector, text in shown.items():
            self.query_one(selector, Words).show(text)
        self.query_one(Word).show(slots, numbered=numbered)
        self.border_subtitle = Content(wording.length(tr, view))
