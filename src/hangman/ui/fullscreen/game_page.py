"""The page that the game opens on: it draws the session's scene and passes on moves."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from hangman.engine.errors import Message
from hangman.engine.view import Status
from hangman.play.activity import Hint
from hangman.play.scene import Board, Duel, Guessed, Outcome, Scene, Sitting, Stage
from hangman.players import statistics
from hangman.text import board as wording
from hangman.text import coaching, names, progress, terminal, writing
from hangman.text.translator import Translator
from hangman.ui.fullscreen.dialogs import Dialog, Form, duel_score, duel_word_form, field
from hangman.ui.fullscreen.menu import Menu, challenge_form, mode_list, setting_item
from hangman.ui.fullscreen.page import Action, BulletList, Command, Page, PlainText
from hangman.ui.fullscreen.slate import (
    SHIFT,
    AnswerLine,
    Keyboard,
    RoundPanel,
    in_lower_case,
    slots_of,
)
from hangman.ui.fullscreen.state import AppState
from hangman.values import Challenge, Cue, OwnList, Packs

_MESSAGES = ("notices", "result", "about", "clue", "hints", "share")
_RIGHT_ANSWER_SECONDS = 1.2
_LONGEST_CLUE_BESIDE_STAKES = 150
"""A longer clue needs their lines, or it would push the keys off an 80×24 screen."""


class GamePage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self.board_id: str | None = None
        """Of the round that was last drawn."""
        self._drawn: object = None
        self._stage: object = None
        self._just_uncovered: tuple[int, ...] = ()
        self._answer = AnswerLine()
        self._told: set[Message] = set()
        self._notices: list[Message] = []

    @property
    def tr(self) -> Translator:
        state = self.state
        return Translator(state.tr.lang, state.session.alphabet.lower if state.lower_case else None)

    def body(self) -> ComposeResult:
        with VerticalScroll(id="round"):
            yield RoundPanel()
            with Vertical(id="messages"):
                for name in (*_MESSAGES, "feedback"):
                    yield PlainText(id=name)
            yield Keyboard()

    def commands(self) -> list[Command]:
        tr, scene = self.tr, self.state.session.scene
        board = scene.board
        return [
            *(self._in_round(board) if board and not board.is_over else self._after_round(scene)),
            Command("escape", tr("Menu"), partial(Menu, self.state)),
            Command("ctrl+q", tr("Quit"), self.app.exit),
        ]

    def _in_round(self, board: Board) -> list[Command]:
        tr, session = self.tr, self.state.session
        if board.stage is Stage.CARD:
            return [
                Command("enter", tr("Next word"), session.next_round),
                Command("1", tr("I know this one"), session.write_at_once),
            ]
        if board.stage is Stage.WRITING:
            # Once something is typed, a question mark is part of it.
            dont_know = Command("?", tr("I don't know"), partial(session.dont_know, Cue.COVERED))
            return [
                Command("enter", tr("Check"), self._send_answer),
                Command("backspace", tr("Erase"), self._answer.erase),
                Command(SHIFT, tr("Shift"), self._answer.shift, is_listed=False),
                *([] if self._answer.text else [dont_know]),
            ]
        hints = (
            ("?", Hint.CLUE, tr.message(names.HINTS[Hint.CLUE])),
            ("1", Hint.COACH, tr.message(names.HINTS[Hint.COACH])),
            ("2", Hint.REVEAL, tr("Reveal (−♥)")),
        )
        commands = [
            Command(
                key,
                label,
                partial(self._hint, hint),
                is_offered=hint in board.hints_offered,
                is_listed=hint in board.hints_allowed,
            )
            for key, hint, label in hints
        ]
        return [*commands, Command("3", tr("Whole word"), self._whole_word_form)]

    def _way_on(self, scene: Scene) -> tuple[str, Action]:
        tr, state, standing = self.tr, self.state, scene.progress
        if isinstance(standing, Duel) and scene.awaits_word:
            return tr("Choose a word"), partial(duel_word_form, state, standing)
        if isinstance(standing, Sitting) and scene.board is None:
            return tr("Start again"), state.session.start_over
        if label := progress.next_label(tr, scene):
            return label, state.session.next_round
        return tr("Change mode"), partial(mode_list, state)

    def _after_round(self, scene: Scene) -> list[Command]:
        """Enter goes on, and 1 does the one other thing that this ending has to offer."""
        tr, state, session, standing = self.tr, self.state, self.state.session, scene.progress
        commands = [Command("enter", *self._way_on(scene))]
        if scene.can_look_back:
            commands.append(Command("?", tr("Look back"), self._look_back))
        if scene.can_excuse_typo:
            commands.append(Command("1", tr("That was a typo"), session.excuse_typo))
        elif result := progress.shareable(tr, scene):
            commands.append(Command("1", tr("Copy"), partial(self.copy, result)))
        elif isinstance(source := session.activity.source, Challenge):
            commands.append(
                Command("1", tr("Send one back"), partial(challenge_form, state, source))
            )
        elif isinstance(standing, Duel):
            commands.append(Command("1", tr("Score"), partial(duel_score, state)))
        elif scene.board is None and isinstance(standing, Sitting) and standing.to_study:
            commands.append(Command("1", tr("Practise the missed words"), session.practise))
        elif scene.board is None and "new_per_day" in scene.traits.settings:
            goal = setting_item(state, "new_per_day")
            commands.append(Command("1", goal.label, goal.action))
        if scene.can_accept_answer:
            commands.append(Command("2", tr("My answer was right"), session.accept_answer))
        return commands

    async def write(self, text: str) -> None:
        # A letter typed just after the last one of the round must not spoil the result.
        board = self.state.session.scene.board
        if board and board.stage is Stage.LETTERS:
            self._tell(self.state.session.guess(text))
        elif board and board.stage is Stage.WRITING:
            self._answer.add(text)

    def _send_answer(self) -> None:
        text, self._answer.text = self._answer.text, ""
        self.state.session.write(text, Cue.COVERED)
        board = self.state.session.scene.board
        if board and board.is_known:
            go_on = partial(self._go_on_from, board.id)
            self.set_timer(_RIGHT_ANSWER_SECONDS, lambda: self.state.input_queue.put_nowait(go_on))

    async def _go_on_from(self, board_id: str) -> None:
        if self.app.screen is self and self.board_id == board_id:
            self.state.session.next_round()

    async def _hint(self, hint: Hint) -> None:
        ask = partial(self.state.session.hint, hint)
        outcome = await self.wait_for(ask) if hint is Hint.COACH else ask()
        if hint is not Hint.CLUE:  # the clue has a line of its own
            self._tell(outcome)

    def _tell(self, outcome: Outcome) -> None:
        text = wording.outcome(self.tr, outcome)
        if not isinstance(outcome, Guessed):
            self.say(text, "advice")
        elif self.state.session.scene.is_playing:
            self._just_uncovered = outcome.positions
            self.say(text, "good" if outcome.positions else "bad")
        else:  # the result says all but this
            self.state.remark = text if outcome.missed_accents else None

    def _whole_word_form(self) -> Page:
        async def guess(text: str) -> None:
            if text.strip():
                await self.write(text)

        word = field(self.tr("The whole word (a wrong one costs a life):"))
        return Form(self.state, "", word, guess).add_class("over-the-keyboard")

    async def _look_back(self) -> Page:
        tr = self.tr
        steps = await self.wait_for(self.state.session.look_back)
        marks = {True: ("✓", "$success"), False: ("✗", "$error")}
        lines = [
            (*(("♥", "$warning") if step.was_bought else marks[step.hit]), line)
            for step, line in zip(steps, coaching.look_back(tr, steps), strict=True)
        ]
        return Dialog(self.state, tr("Look back"), [BulletList(lines)])

    async def redraw(self) -> None:
        await super().redraw()
        tr, state, scene = self.tr, self.state, self.state.session.scene
        board = scene.board
        self.board_id = board.id if board else None
        drawn = (scene.mode, tr.lang, self.board_id or progress.summary(tr, scene))
        stage = board and (board.stage, board.writing and board.writing.articles)
        is_new = drawn != self._drawn
        if is_new:
            self._just_uncovered, self._notices = (), []
            self.query_one("#round").scroll_home(animate=False)
        if is_new or stage != self._stage:
            self._answer = AnswerLine()
            self.say(self._opening(scene), "quiet")
        self._drawn, self._stage = drawn, stage
        if state.remark:
            self.say(state.remark, "advice")
            state.remark = None
        self._notices += [notice for notice in scene.notices if notice not in self._told]
        self._told.update(scene.notices)
        self.put("overview", self._overview(scene))
        self._draw_messages(scene)
        for look, applies in _looks(scene).items():
            self.set_class(applies, look)
        if board:
            self._draw_board(scene, board)
        if is_new and isinstance(scene.progress, Duel) and scene.awaits_word and not self._notices:
            await self.open(form := duel_word_form(state, scene.progress))
            await form.redraw()

    def _opening(self, scene: Scene) -> str | None:
        tr, board = self.tr, scene.board
        if board is None or board.is_over:
            return None
        if board.trail and not (board.writing or scene.advised_key):
            return tr("Picking up your unfinished round.")
        return progress.prompt(tr, scene) or tr("Type a letter, or click one.")

    def _draw_board(self, scene: Scene, board: Board) -> None:
        tr, state = self.tr, self.state
        keyboard, panel = self.query_one(Keyboard), self.query_one(RoundPanel)
        if board.stage is Stage.WRITING:
            keyboard.show_for_writing(board.view.lang, is_shifted=self._answer.is_shifted)
        else:
            keyboard.show(board.view, state.settings.get("key_layout"), state.lower_case)
        view = in_lower_case(board.view) if state.lower_case else board.view
        if board.stage in (Stage.CARD, Stage.WRITING):
            panel.show(state, view, self._answer.slots(board))
        else:
            panel.show(state, view, slots_of(view, self._just_uncovered), board.article)
        title = progress.run_standing(tr, scene.run) if scene.run else progress.summary(tr, scene)
        panel.border_title = Content(title or "")
        self.put("category", wording.category(tr, board))

    def _draw_messages(self, scene: Scene) -> None:
        """What stands under the word. After a round it takes the keyboard's place too."""
        tr, board, run = self.tr, scene.board, scene.run
        match = terminal.match_by_codes(tr, self.state.session)
        shown: dict[str, str | None] = {"notices": "\n".join(map(tr.message, self._notices))}
        if board is None:
            shown["result"] = progress.summary(tr, scene)
            shown["about"] = terminal.ending(tr, self.state.session)
        elif board.is_over:
            shown["result"] = progress.result(tr, scene, board)
            shown["about"] = terminal.about_the_word(tr, board)
            # A run's result is told in words, and only its copy has squares.
            scored = progress.run_result(tr, run) if run else progress.shareable(tr, scene)
            shown["share"] = terminal.lines(scored, match, progress.prompt(tr, scene))
        elif board.card:
            shown["clue"] = "\n".join(writing.card_back(board.card, board.view.lang))
        else:
            shown["clue"] = terminal.clue(tr, board)
            if len(board.clue or "") <= _LONGEST_CLUE_BESIDE_STAKES:
                stakes = run and progress.stakes(tr, run, board.hints_offered)
                # Where no hint is to be had, its dimmed key says why.
                allowance = progress.allowance(tr, scene) if board.hints_offered else None
                shown["hints"] = terminal.lines(stakes, allowance, match)
        for name in _MESSAGES:
            self.put(name, shown.get(name))

    def _overview(self, scene: Scene) -> str:
        """The heading's right side: the mode, level and language, and the words that are due."""
        tr, source = self.tr, self.state.session.activity.source
        level = source.level if isinstance(source, Packs | OwnList) else None
        named = [scene.traits.summary and scene.traits.title, names.LEVELS.get(level or "")]
        parts = [*map(tr.message, filter(None, named))]
        parts.append(names.language(scene.board.view.lang if scene.board else scene.lang))
        if due := statistics.words_due(self.state.player):
            parts.append(tr.plural("{n} word to review", "{n} words to review", due))
        return " · ".join(parts)


def _looks(scene: Scene) -> dict[str, bool]:
    """Which of the style sheet's classes the page has."""
    board = scene.board
    is_won = bool(board and board.view.status is Status.WON)
    return {
        "empty": board is None,
        "card": bool(board and board.card),
        "no-lives": bool(board and (board.card or (board.writing and board.writing.is_test))),
        "over": bool(board and board.is_over),
        "won": is_won,
        "skipped": bool(board and (board.was_skipped or scene.is_study) and not is_won),
    }
