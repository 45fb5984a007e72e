"""Rounds, one line at a time: guessed by letters, or answered in writing."""

import sys
from contextlib import suppress

from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status, is_letter
from hangman.play.activity import Hint
from hangman.play.modes import friends
from hangman.play.scene import Board, Duel, Learn, Scene, Sitting, Stage, Writing
from hangman.play.session import Session
from hangman.text import board as wording
from hangman.text import coaching, names, progress, writing
from hangman.text.board import drawing
from hangman.text.translator import Translator
from hangman.ui import terminal
from hangman.ui.classic.commands import Commands, say_outcome
from hangman.ui.classic.console import Keyword, ask, is_terminal, say, say_position, show_and_cover
from hangman.values import Cue


class ClassicGame:
    def __init__(self, session: Session, tr: Translator) -> None:
        self._session = session
        self._commands = Commands(session, tr)
        self._tr = tr
        self._told: set[Message] = set()

    @property
    def _scene(self) -> Scene:
        return self._session.scene

    def run(self) -> None:
        self._welcome()
        with suppress(EOFError):
            goes_on = True
            while goes_on:
                self._warn()
                say()
                if self._scene.awaits_word:
                    self._take_duel_word()
                elif self._scene.board and self._scene.board.card:
                    self._list_new_words()
                elif board := self._scene.board:
                    goes_on = self._play_round(board)
                else:
                    goes_on = self._end_session()
        say(self._tr("Thanks for playing."))

    def _welcome(self) -> None:
        tr, scene = self._tr, self._scene
        say(tr("Welcome to {title}!", title=names.title(tr, scene.theme)))
        if scene.board and scene.board.stage is Stage.WRITING:
            say(tr("Write each answer on a line. ? means that you do not know; /help has more."))
        elif scene.board and Hint.CLUE in scene.board.hints_allowed:
            say(tr("Type a letter or the whole word. ? shows the clue, and /help the rest."))
        elif scene.board or scene.awaits_word:
            say(tr("Type a letter or the whole word. /help lists the commands."))
        if isinstance(scene.progress, Duel) and not any(scene.progress.match.names):
            say(tr("To give the players names, type {command}.", command=Keyword.NAMES.shown(tr)))

    def _list_new_words(self) -> None:
        say(self._tr("Today's new words:"))
        for entry in self._session.see_new_words():
            for line in writing.card_lines(entry, self._scene.lang):
                say("  " + line)

    def _play_round(self, first: Board) -> bool:
        """Whether the game goes on afterwards."""
        say(progress.summary(self._tr, self._scene))
        if not first.is_over:
            self._introduce(first)
        board: Board | None = first
        allowance = None
        while board and board.id == first.id and not board.is_over:
            if board.writing and board.stage is Stage.WRITING:
                self._take_written_answer(board, board.writing)
                self._warn()
            else:
                self._show(board)
                if allowance != (allowance := progress.allowance(self._tr, self._scene)):
                    say(allowance)
                self._take_turn()
            board = self._scene.board
        if board is None or board.id != first.id:
            return True  # a test went on, or a command or another window replaced the round
        if not board.is_known:
            self._show(board)
        self._conclude(board, summary_changed=not first.is_over)
        return self._wants_another(board)

    def _introduce(self, board: Board) -> None:
        tr = self._tr
        if run := self._scene.run:
            say(progress.run_standing(tr, run))
            say(progress.stakes(tr, run, board.hints_offered))
        say(progress.prompt(tr, self._scene))
        if board.trail:
            say(tr("Picking up your unfinished round."))
        if board.view.lang != tr.lang:
            say(tr("Language: {language}", language=names.language(board.view.lang)))
        if board.stage is not Stage.WRITING:
            say(wording.length(tr, board.view))
        self._describe(board)

    def _describe(self, board: Board) -> None:
        if category := wording.category(self._tr, board):
            say(self._tr("Category: {category}", category=category))
        say(terminal.clue(self._tr, board))

    def _take_turn(self) -> None:
        tr = self._tr
        line = ask(tr, tr("Your guess:"))
        say()
        if not self._commands.take(line):
            try:
                say_outcome(tr, self._session.guess(line))
            except HangmanError as refusal:
                say(terminal.explain(tr, refusal))
        self._warn()

    def _take_written_answer(self, board: Board, asked: Writing) -> None:
        """Asks until this word has been answered, or has been replaced."""
        tr = self._tr
        if asked.is_dictated and board.word_to_speak and not asked.articles:
            show_and_cover(tr, board.word_to_speak)
            if is_terminal():  # the sentence was covered too
                say(terminal.clue(tr, board))
        while (now := self._scene.board) and (now.id, now.stage) == (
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
                elif not (asked.is_test or articles) and _is_lone_letter(line, board):
                    self._session.dont_know(Cue.COVERED)
                    say_outcome(tr, self._session.guess(line))
                else:
                    self._write(line)
            except HangmanError as refusal:
                say(terminal.explain(tr, refusal))

    def _write(self, line: str) -> None:
        outcome, board = self._session.write(line, Cue.COVERED), self._scene.board
        if board and board.writing and board.writing.articles:
            say(writing.instruction(self._tr, board))
        else:
            say_outcome(self._tr, outcome)

    def _show(self, board: Board) -> None:
        view = board.view
        if is_terminal():
            say(drawing(self._scene.theme, view.lives, view.lives_left))
        say_position(self._tr, view, board.article)
        say(self._tr("Available letters: {letters}", letters=" ".join(view.available)))

    def _conclude(self, board: Board, *, summary_changed: bool) -> None:
        tr, scene = self._tr, self._scene
        is_won, is_mild = board.view.status is Status.WON, board.was_skipped or scene.is_study
        say()
        result = progress.result(tr, scene, board)
        say(result, "good" if is_won else None if is_mild else "bad")
        for line in terminal.about_the_answer(tr, board):
            say(line)
        say(terminal.written(tr, board))
        self._describe(board)
        say(wording.hints_used(tr, board))
        # A sitting says where it stands with its next word, or in its summary.
        if scene.progress and summary_changed and not isinstance(scene.progress, Sitting):
            say(progress.summary(tr, scene))
        if scene.run and (scored := progress.run_result(tr, scene.run)):
            say(scored)
            say(progress.run_standing(tr, scene.run))
        say(progress.shareable(tr, scene))
        say(progress.prompt(tr, scene))
        if scene.can_excuse_typo:
            say(tr("If that was only a typo, type {command}.", command=Keyword.TYPO.shown(tr)))
        if scene.can_accept_answer:
            say(tr("If your answer was right, type {command}.", command=Keyword.RIGHT.shown(tr)))

    def _wants_another(self, finished: Board) -> bool:
        tr = self._tr
        while (scene := self._scene).board and scene.board.id == finished.id:
            is_last = isinstance(scene.progress, Learn) and not scene.progress.to_go_today
            if isinstance(scene.progress, Sitting) or (is_last and not scene.can_excuse_typo):
                break  # a sitting leads on to its summary with no question
            if finished.is_known and scene.has_next:
                break
            answer = ask(tr, self._question_after_round(scene))
            if answer.strip() == "?" and scene.can_look_back:
                say("\n".join(coaching.look_back(tr, self._session.look_back())))
            elif not self._commands.take(answer):
                if not (scene.has_next and Keyword.YES.matches(tr, answer)):
                    return False
                break
        self._session.next_round()
        return True

    def _question_after_round(self, scene: Scene) -> str:
        tr = self._tr
        if not scene.can_look_back:
            return tr("Play again? (y/n)") if scene.has_next else tr("Press Enter to leave.")
        if scene.has_next:
            return tr("Play again? (y/n, or ? to look back at this round)")
        return tr("Press Enter to leave, or ? to look back at this round.")

    def _end_session(self) -> bool:
        """There is no word to play. True if the player did something that may bring one."""
        tr, scene = self._tr, self._scene
        say(progress.summary(tr, scene))
        for line in terminal.sitting_summary(tr, self._session):
            say(line)
        say(progress.prompt(tr, scene))
        if isinstance(scene.progress, Sitting) and scene.progress.to_study:
            answer = ask(tr, tr("Practise the missed words now? (y/n)"))
            if self._commands.take(answer):
                return True
            if wants_practice := Keyword.YES.matches(tr, answer):
                self._session.practise()
            return wants_practice
        if "new_per_day" not in scene.traits.settings:
            return False
        question = tr(
            "Press Enter to leave, or type {command} to change the new words a day.",
            command=Keyword.GOAL.shown(tr),
        )
        return self._commands.take(ask(tr, question))

    def _take_duel_word(self) -> None:
        tr = self._tr
        say(progress.prompt(tr, self._scene))
        word = ask(tr, tr("Secret word (it stays hidden):"), hidden=True)
        if self._commands.take(word):
            return
        clue = ask(tr, tr("Clue (optional):"), hidden=True)
        try:
            self._session.deal(
                friends.typed_word(self._session.player, word, clue, self._scene.lang)
            )
        except HangmanError as refusal:
            say(terminal.explain(tr, refusal))

    def _warn(self) -> None:
        for notice in self._scene.notices:
            if notice not in self._told:
                self._told.add(notice)
                print(self._tr.message(notice), file=sys.stderr)


def _is_lone_letter(line: str, board: Board) -> bool:
    """Where the answer itself has one letter, a letter is an answer."""
    alphabet = board.view.alphabet
    letters = sum(is_letter(cell, alphabet) for cell in board.view.cells)
    return letters > 1 and len(alphabet.spelling(line)) == len(alphabet.keys_of(line)) == 1
