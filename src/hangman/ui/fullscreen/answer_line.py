"""What the player has written so far, as the slots that stand in the word's place."""

from hangman.play.answers import LONGEST_ATTEMPT
from hangman.play.scene import Board
from hangman.ui.fullscreen.word import Slot
from hangman.words.entry import clean


class AnswerLine:
    def __init__(self) -> None:
        self.text = ""
        self.is_shifted = False
        """The next key that is clicked gives a capital."""
        self._is_covered = False

    def add(self, typed: str) -> None:
        """The first key covers a dictated word."""
        self.text = (self.text + (typed if typed.isprintable() else clean(typed)))[:LONGEST_ATTEMPT]
        self._is_covered, self.is_shifted = True, False

    def shift(self) -> None:
        self.is_shifted = not self.is_shifted

    def erase(self) -> None:
        self.text = self.text[:-1]

    def slots(self, board: Board) -> list[Slot]:
        is_shown = board.card or (
            board.writing and board.writing.is_dictated and not board.writing.articles
        )
        if is_shown and not self._is_covered:
            return [Slot(char, None, "bold $accent") for char in board.word_to_speak or ""]
        return [*(Slot(char, None) for char in self.text), Slot("▏", None, "$primary")]
