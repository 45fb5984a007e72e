"""Asks for a written answer, which is one line."""

from hangman.engine.errors import HangmanError
from hangman.engine.view import is_letter
from hangman.play.scene import Board, Stage, Writing
from hangman.play.session import Session
from hangman.text.translator import Translator
from hangman.text.writing import instruction
from hangman.ui import terminal
from hangman.ui.classic.commands import Commands, say_outcome
from hangman.ui.classic.console import ask, say, show_and_cover
from hangman.values.marks import Cue


class Answering:
    def __init__(self, session: Session, commands: Commands, tr: Translator) -> None:
        self._session = session
        self._commands = commands
        self._tr = tr

    def take(self, board: Board, writing: Writing) -> None:
        """Asks until this word has been answered, or has been replaced."""
        tr = self._tr
        if writing.is_dictated and board.word_to_speak and not writing.articles:
            show_and_cover(tr, board.word_to_speak)
        while (now := self._session.scene.board) and (now.id, now.stage) == (
            board.id,
            Stage.WRITING,
        ):
            articles = now.writing.articles if now.writing else ()
            line = ask(tr, tr("Your answer:"))
            try:
                if line.strip() == "?":
                    self._session.dont_know(Cue.COVERED)
                elif self._commands.take(line):
                    continue
                elif not (writing.is_test or articles) and _is_lone_letter(line, board):
                    self._session.dont_know(Cue.COVERED)
                    say_outcome(tr, self._session.guess(line))
                else:
                    self._write(line)
            except HangmanError as refusal:
                say(terminal.explain(tr, refusal))

    def _write(self, line: str) -> None:
        outcome, board = self._session.write(line, Cue.COVERED), self._session.scene.board
        if board and board.writing and board.writing.articles:
            say(instruction(self._tr, board))
        else:
            say_outcome(self._tr, outcome)


def _is_lone_letter(line: str, board: Board) -> bool:
    """Where the answer itself has one letter, a letter is an answer."""
    alphabet = board.view.alphabet
    letters = sum(is_letter(cell, alphabet) for cell in board.view.cells)
    return letters > 1 and len(alphabet.spelling(line)) == len(alphabet.keys_of(line)) == 1
