"""Rounds, one line at a time: guessed by letters, or answered in writing."""

import sys
from contextlib import suppress

from hangman.engine.errors import Message
from hangman.engine.view import Status, is_letter
from hangman.play.activity import Hint
from hangman.play.modes.friends import typed_word
from hangman.play.scene import Board, Duel, Learn, Scene, Sitting, Stage, Writing
from hangman.play.session import Session
from hangman.text import board as wording
from hangman.text import coaching, names, progress, terminal, writing
from hangman.text.translator import Translator
from hangman.ui.classic.commands import Commands
from hangman.ui.classic.console import (
    Keyword,
    Leaving,
    ask,
    is_terminal,
    say,
    say_outcome,
    say_position,
    saying_refusals,
    show_and_cover,
)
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
        with suppress(Leaving):
            while True:
                self._warn()
                say()
                scene = self._scene
                if scene.awaits_word:
                    self._take_duel_word()
                elif scene.board is None:
                    self._end_session(scene)
                elif scene.board.card:
                    self._list_new_words()
                else:
                    self._play_round(scene, scene.board)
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

    def _play_round(self, scene: Scene, first: Board) -> None:
        """It ends early where a test goes on, or a command or another window replaces the word."""
        say(progress.summary(self._tr, scene))
        if not first.is_over:
            self._introduce(scene, first)
        allowance = None
        while (board := scene.board) and board.id == first.id:
            if board.is_over:
                self._conclude(scene, board, summary_changed=not first.is_over)
                self._offer_another(board)
                return
            with saying_refusals(self._tr):
                if board.writing and board.stage is Stage.WRITING:
                    self._take_written_answer(board, board.writing)
                else:
                    self._show(scene, board)
                    if allowance != (allowance := progress.allowance(self._tr, scene)):
                        say(allowance)
                    self._take_guess()
            self._warn()
            scene = self._scene

    def _introduce(self, scene: Scene, board: Board) -> None:
        tr = self._tr
        if scene.run:
            say(progress.run_standing(tr, scene.run))
            say(progress.stakes(tr, scene.run, board.hints_offered))
        say(progress.prompt(tr, scene))
        say(terminal.match_by_codes(tr, self._session))
        if board.trail:
            say(tr("Picking up your unfinished round."))
        if board.view.lang != tr.lang:
            say(tr("Language: {language}", language=names.language(board.view.lang)))
        if board.stage is not Stage.WRITING:
            say(wording.length(tr, board.view))
        say(terminal.category(tr, board))
        say(terminal.clue(tr, board))

    def _show(self, scene: Scene, board: Board) -> None:
        view = board.view
        if is_terminal():
            say(wording.drawing(scene.theme, view.lives, view.lives_left))
        say_position(self._tr, view, board.article)
        say(self._tr("Available letters: {letters}", letters=" ".join(view.available)))

    def _take_guess(self) -> None:
        line = ask(self._tr, self._tr("Your guess:"))
        say()
        if not self._commands.take(line):
            say_outcome(self._tr, self._session.guess(line))

    def _take_written_answer(self, board: Board, asked: Writing) -> None:
        tr, session = self._tr, self._session
        if asked.is_dictated and board.word_to_speak and not asked.articles:
            show_and_cover(tr, board.word_to_speak, terminal.clue(tr, board))
        line = ask(tr, tr("Your answer:"))
        if line.strip() == "?":
            session.dont_know(Cue.COVERED)
        elif not (asked.is_test or asked.articles) and _is_lone_letter(line, board):
            session.dont_know(Cue.COVERED)
            say_outcome(tr, session.guess(line))
        elif not self._commands.take(line):
            outcome, now = session.write(line, Cue.COVERED), self._scene.board
            if now and now.writing and now.writing.articles:
                say(writing.instruction(tr, now))
            else:
                say_outcome(tr, outcome)

    def _conclude(self, scene: Scene, board: Board, *, summary_changed: bool) -> None:
        tr = self._tr
        if not board.is_known:
            self._show(scene, board)
        is_won, is_mild = board.view.status is Status.WON, board.was_skipped or scene.is_study
        say()
        say(progress.result(tr, scene, board), "good" if is_won else None if is_mild else "bad")
        say(terminal.about_the_word(tr, board))
        # A sitting says where it stands with its next word, or in its summary.
        if scene.progress and summary_changed and not isinstance(scene.progress, Sitting):
            say(progress.summary(tr, scene))
        if scene.run and (scored := progress.run_result(tr, scene.run)):
            say(scored)
            say(progress.run_standing(tr, scene.run))
        say(progress.shareable(tr, scene))
        say(terminal.match_by_codes(tr, self._session))
        say(progress.prompt(tr, scene))
        if scene.can_excuse_typo:
            say(tr("If that was only a typo, type {command}.", command=Keyword.TYPO.shown(tr)))
        if scene.can_accept_answer:
            say(tr("If your answer was right, type {command}.", command=Keyword.RIGHT.shown(tr)))

    def _offer_another(self, finished: Board) -> None:
        tr = self._tr
        while (scene := self._scene).board and scene.board.id == finished.id:
            if _goes_straight_on(scene, finished):
                break
            answer = ask(tr, _question_after_round(tr, scene))
            if answer.strip() == "?" and scene.can_look_back:
                say("\n".join(coaching.look_back(tr, self._session.look_back())))
            elif scene.has_next and Keyword.YES.matches(tr, answer):
                break
            elif not self._commands.take(answer):
                raise Leaving
        self._session.next_round()

    def _end_session(self, scene: Scene) -> None:
        """There is no word to play, so the player leaves or does something that may bring one."""
        tr = self._tr
        say(progress.summary(tr, scene))
        say(terminal.ending(tr, self._session))
        if isinstance(scene.progress, Sitting) and scene.progress.to_study:
            answer = ask(tr, tr("Practise the missed words now? (y/n)"))
            if Keyword.YES.matches(tr, answer):
                self._session.practise()
                return
        elif "new_per_day" in scene.traits.settings:
            question = tr(
                "Press Enter to leave, or type {command} to change the new words a day.",
                command=Keyword.GOAL.shown(tr),
            )
            answer = ask(tr, question)
        else:
            raise Leaving
        if not self._commands.take(answer):
            raise Leaving

    def _take_duel_word(self) -> None:
        tr, session = self._tr, self._session
        say(progress.prompt(tr, self._scene))
        word = ask(tr, tr("Secret word (it stays hidden):"), hidden=True)
        if not self._commands.take(word):
            clue = ask(tr, tr("Clue (optional):"), hidden=True)
            with saying_refusals(tr):
                session.deal(typed_word(session.player, word, clue, self._scene.lang))

    def _warn(self) -> None:
        for notice in self._scene.notices:
            if notice not in self._told:
                self._told.add(notice)
                print(self._tr.message(notice), file=sys.stderr)


def _goes_straight_on(scene: Scene, finished: Board) -> bool:
    """Whether no question follows a round: in a sitting, after a known word, and to end Learn."""
    if isinstance(scene.progress, Sitting) or (finished.is_known and scene.has_next):
        return True
    is_last = isinstance(scene.progress, Learn) and not scene.progress.to_go_today
    return is_last and not scene.can_excuse_typo


def _question_after_round(tr: Translator, scene: Scene) -> str:
    if not scene.can_look_back:
        return tr("Play again? (y/n)") if scene.has_next else tr("Press Enter to leave.")
    if scene.has_next:
        return tr("Play again? (y/n, or ? to look back at this round)")
    return tr("Press Enter to leave, or ? to look back at this round.")


def _is_lone_letter(line: str, board: Board) -> bool:
    """Where the answer itself has one letter, a letter is an answer."""
    alphabet = board.view.alphabet
    letters = sum(is_letter(cell, alphabet) for cell in board.view.cells)
    return letters > 1 and len(alphabet.spelling(line)) == len(alphabet.keys_of(line)) == 1
