"""Rounds, one line at a time."""

import sys
from contextlib import suppress

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status, View
from hangman.play.hints import Hint
from hangman.play.scene import Board, Guessed, Outcome
from hangman.play.session import Session
from hangman.text import board as wording
from hangman.text import coaching, how_to_play, names, progress
from hangman.text.drawings import drawing
from hangman.text.translator import Translator
from hangman.ui.classic.console import ask, is_terminal, say
from hangman.words.entry import fold

# Commands start with a sign, because any word may be a guess. Both languages always work.
_HINTS = {
    **dict.fromkeys(["?", "/clue", "/pista"], Hint.CLUE),
    **dict.fromkeys(["/coach", "/consejo"], Hint.COACH),
    **dict.fromkeys(["/reveal", "/letra"], Hint.REVEAL),
}
_HELP = ("/help", "/ayuda")
YES = ("y", "yes", "s", "si")


class ClassicGame:
    def __init__(self, session: Session, tr: Translator, theme: str) -> None:
        self._session = session
        self._tr = tr
        self._theme = theme
        self._told: set[Message] = set()

    def run(self) -> None:
        tr = self._tr
        say(tr("Welcome to {title}!", title=names.title(tr, self._theme)))
        say(tr("Type a letter or the whole word. ? shows the clue, and /help the rest."))
        with suppress(EOFError):
            while self._play_round() and self._wants_another():
                self._session.next_round()
        say(tr("Thanks for playing."))

    def _play_round(self) -> bool:
        """False if there was no word to play."""
        self._warn()
        say()
        while self._session.scene.awaits_word:
            self._take_duel_word()
        scene = self._session.scene
        say(progress.summary(self._tr, scene))
        if scene.board is None:
            return False
        if not scene.board.is_over:
            self._introduce(scene.board)
        self._show(scene.board.view)
        while (board := self._session.scene.board) and not board.is_over:
            self._take_turn(board.view)
        if board:
            self._conclude(board, summary_changed=not scene.board.is_over)
        return True

    def _introduce(self, board: Board) -> None:
        tr = self._tr
        say(progress.prompt(tr, self._session.scene))
        if board.trail:
            say(tr("Picking up your unfinished round."))
        say(wording.length(tr, board.view))
        self._describe(board)

    def _describe(self, board: Board) -> None:
        tr = self._tr
        if board.category:
            say(tr("Category: {category}", category=wording.category(tr, board)))
        if board.clue:
            say(tr("Clue: {clue}", clue=board.clue))

    def _take_turn(self, view: View) -> None:
        line = ask(self._tr("Your guess:"))
        command = line.strip().lower()
        say()
        try:
            if command in _HELP:
                self._help(view.lang)
            elif command in _HINTS:
                self._tell(self._session.hint(_HINTS[command]))
            elif command.startswith("/"):
                say(self._tr("That is not a command. /help lists them."))
            else:
                self._tell(self._session.guess(line))
        except HangmanError as refusal:
            say(self._tr.message(refusal.message))
        self._warn()
        if board := self._session.scene.board:
            self._show(board.view)

    def _tell(self, outcome: Outcome) -> None:
        mood = ("good" if outcome.positions else "bad") if isinstance(outcome, Guessed) else None
        say(wording.outcome(self._tr, outcome), mood)

    def _show(self, view: View) -> None:
        if is_terminal():
            say(drawing(self._theme, view.lives, view.lives_left))
        show_position(self._tr, view)
        say(self._tr("Available letters: {letters}", letters=" ".join(view.available)))

    def _conclude(self, board: Board, *, summary_changed: bool) -> None:
        tr, scene = self._tr, self._session.scene
        say()
        say(wording.result(tr, board), "good" if board.view.status is Status.WON else "bad")
        self._describe(board)
        say(wording.hints_used(tr, board))
        if scene.progress and summary_changed:
            say(progress.summary(tr, scene))
        say(progress.shareable(tr, scene, self._theme))
        say(progress.prompt(tr, scene))

    def _wants_another(self) -> bool:
        tr, has_next = self._tr, self._session.scene.has_next
        question = (
            tr("Play again? (y/n, or ? to look back at this round)")
            if has_next
            else tr("Press Enter to leave, or ? to look back at this round.")
        )
        while (answer := fold(ask(question))) == "?":
            say("\n".join(coaching.look_back(tr, self._session.look_back())))
        return has_next and answer in YES

    def _take_duel_word(self) -> None:
        tr = self._tr
        say(progress.prompt(tr, self._session.scene))
        word = ask(tr("Secret word (it stays hidden):"), hidden=True)
        clue = ask(tr("Clue (optional):"), hidden=True)
        try:
            self._session.set_word(word, clue)
        except HangmanError as refusal:
            say(tr.message(refusal.message))

    def _help(self, lang: str) -> None:
        tr = self._tr
        for line in how_to_play.rules(tr, alphabet_of(lang)) + how_to_play.tips(
            tr, alphabet_of(lang)
        ):
            say(line)
        say(tr("Commands: ? (clue), /coach (a good letter), /reveal (a letter for a life), /quit"))
        say()

    def _warn(self) -> None:
        for notice in self._session.scene.notices:
            if notice not in self._told:
                self._told.add(notice)
                print(self._tr.message(notice), file=sys.stderr)


def show_position(tr: Translator, view: View) -> None:
    say(wording.spaced(view))
    say(tr("Lives: {n}", n=view.lives_left))
    say(wording.misses(tr, view))
