"""The page that the game opens on: it draws the session's scene and passes on moves."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message as Event

from hangman.engine.errors import Message
from hangman.engine.view import Status
from hangman.play.activity import Hint
from hangman.play.scene import Board, Duel, Guessed, Outcome, Scene, Sitting, Stage
from hangman.players import statistics
from hangman.text import board as wording
from hangman.text import coaching, names, progress, writing
from hangman.text.translator import Translator
from hangman.ui import terminal
from hangman.ui.fullscreen.dialogs import DuelDialogs, Field, Form, TextDialog
from hangman.ui.fullscreen.menu import Menu, mode_item, setting_item
from hangman.ui.fullscreen.page import BulletList, Command, Page, PlainText
from hangman.ui.fullscreen.slate import (
    SHIFT,
    AnswerLine,
    Keyboard,
    RoundPanel,
    in_lower_case,
    slots_of,
)
from hangman.ui.fullscreen.state import AppState
from hangman.values import Cue, OwnList, Packs

_MESSAGES = ("notices", "result", "accents", "about", "clue", "hints", "share", "feedback")
_RIGHT_ANSWER_SECONDS = 1.2
_LONGEST_CLUE_BESIDE_STAKES = 150
"""A longer clue needs their lines, or it would push the keys off an 80×24 screen."""


class TimeToGoOn(Event):
    """A right answer has shown for long enough."""

    def __init__(self, board_id: str) -> None:
        super().__init__()
        self.board_id = board_id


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
                for name in _MESSAGES:
                    yield PlainText(id=name)
            yield Keyboard()

    def commands(self) -> list[Command]:
        tr, scene = self.tr, self.state.session.scene
        board = scene.board
        return [
            *(self._in_round(board) if board and not board.is_over else self._after_round(scene)),
            Command("escape", tr("Menu"), lambda: self.open(Menu(self))),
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
        return [*commands, Command("3", tr("Whole word"), self._ask_whole_word)]

    def _after_round(self, scene: Scene) -> list[Command]:
        tr, state = self.tr, self.state
        duel = DuelDialogs(self, scene.progress) if isinstance(scene.progress, Duel) else None
        if duel and scene.awaits_word:
            commands = [Command("enter", tr("Choose a word"), duel.ask_word)]
        elif isinstance(scene.progress, Sitting) and scene.board is None:
            commands = [Command("enter", tr("Start again"), state.session.start_over)]
            if scene.progress.to_study:
                commands.append(
                    Command("1", tr("Practise the missed words"), state.session.practise)
                )
        elif label := progress.next_label(tr, scene):
            commands = [Command("enter", label, state.session.next_round)]
        else:
            commands = [Command("enter", tr("Change mode"), mode_item(self).action)]
        commands += self._objections(scene)
        if scene.can_look_back:
            commands.append(Command("?", tr("Look back"), self._look_back))
        if result := progress.shareable(tr, scene):
            commands.append(Command("1", tr("Copy"), partial(self.copy, result)))
        if duel:
            commands.append(Command("1", tr("Score"), duel.show_score))
        if scene.board is None and "new_per_day" in scene.traits.settings:
            goal = setting_item(self, "new_per_day")
            commands.append(Command("1", goal.label, goal.action))
        return commands

    def _objections(self, scene: Scene) -> list[Command]:
        """What a player can say against a wrong answer's mark."""
        tr, session = self.tr, self.state.session
        commands = []
        if scene.can_excuse_typo:
            commands.append(Command("1", tr("That was a typo"), session.excuse_typo))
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
            self.set_timer(_RIGHT_ANSWER_SECONDS, partial(self.post_message, TimeToGoOn(board.id)))

    async def go_on_from(self, board_id: str) -> None:
        if self.app.screen is self and self.board_id == board_id:
            self.state.session.next_round()

    async def _hint(self, hint: Hint) -> None:
        ask = partial(self.state.session.hint, hint)
        outcome = await self.wait_for(ask) if hint is Hint.COACH else ask()
        if hint is not Hint.CLUE:  # the clue has a line of its own
            self._tell(outcome)

    def _tell(self, outcome: Outcome) -> None:
        board = self.state.session.scene.board
        if board is None or not isinstance(outcome, Guessed):
            self.say(wording.outcome(self.tr, outcome), "advice")
            return
        self._just_uncovered = outcome.positions
        text = wording.outcome(self.tr, outcome)
        self.say(None if board.is_over else text, "good" if outcome.positions else "bad")
        if board.is_over and outcome.missed_accents:
            self.put("accents", text, "warning")

    async def _ask_whole_word(self) -> None:
        async def guess(text: str) -> None:
            if text.strip():
                await self.write(text)
            await self.back_to_game()

        field = Field(self.tr("The whole word (a wrong one costs a life):"))
        await self.open(Form(self.state, "", [field], guess, classes="over-the-keyboard"))

    async def _look_back(self) -> None:
        tr = self.tr
        steps = await self.wait_for(self.state.session.look_back)
        marks = {True: ("✓", "$success"), False: ("✗", "$error")}
        lines = [
            (*(("♥", "$warning") if step.was_bought else marks[step.hit]), line)
            for step, line in zip(steps, coaching.look_back(tr, steps), strict=True)
        ]
        await self.open(TextDialog(self.state, tr("Look back"), [BulletList(lines)]))

    async def redraw(self) -> None:
        await super().redraw()
        state, scene = self.state, self.state.session.scene
        self.board_id = scene.board.id if scene.board else None
        drawn = (scene.mode, self.tr.lang, self.board_id or progress.summary(self.tr, scene))
        is_new, self._drawn = drawn != self._drawn, drawn
        board = scene.board
        stage = board and (board.stage, board.writing and board.writing.articles)
        is_new_step, self._stage = is_new or stage != self._stage, stage
        if is_new:
            self._just_uncovered, self._notices = (), []
            self.put("accents", None)
            self.query_one("#round").scroll_home(animate=False)
        if is_new_step:
            self._answer = AnswerLine()
            self.say(self._opening(scene), "quiet")
        if state.remark:
            self.say(state.remark, "advice")
            state.remark = None
        self._draw(scene)
        if is_new and isinstance(scene.progress, Duel) and scene.awaits_word and not self._notices:
            await DuelDialogs(self, scene.progress).ask_word()

    def _opening(self, scene: Scene) -> str | None:
        tr, board = self.tr, scene.board
        if board is None or board.is_over:
            return None
        if board.trail and not (board.writing or scene.advised_key):
            return tr("Picking up your unfinished round.")
        return progress.prompt(tr, scene) or tr("Type a letter, or click one.")

    def _draw(self, scene: Scene) -> None:
        tr, board, state = self.tr, scene.board, self.state
        self._notices += [notice for notice in scene.notices if notice not in self._told]
        self._told.update(scene.notices)
        self.put("notices", "\n".join(map(tr.message, self._notices)), "warning")
        self.put("overview", self._overview(scene))
        self.set_class(board is None, "empty")
        self.set_class(board is not None and board.is_over, "over")
        self.set_class(board is not None and board.view.status is Status.WON, "won")
        is_mild = scene.is_study and not self.has_class("won")
        self.set_class(board is not None and (board.was_skipped or is_mild), "skipped")
        self.set_class(board is not None and board.stage is Stage.CARD, "card")
        self.put("category", board and wording.category(tr, board))
        if board and board.card:
            self.put("clue", "\n".join(writing.card_back(board.card, board.view.lang)))
        else:
            self.put("clue", board and terminal.clue(tr, board))
        if board:
            self._draw_keys(board)
            if state.lower_case:
                board = board._replace(view=in_lower_case(board.view))
            panel = self.query_one(RoundPanel)
            if board.stage in (Stage.CARD, Stage.WRITING):
                panel.show(self.state, board.view, self._answer.slots(board))
            else:
                slots = slots_of(board.view, self._just_uncovered)
                panel.show(self.state, board.view, slots, board.article)
            title = (
                progress.run_standing(tr, scene.run) if scene.run else progress.summary(tr, scene)
            )
            panel.border_title = Content(title or "")
        self._draw_ending(scene, board)

    def _draw_keys(self, board: Board) -> None:
        keyboard, state = self.query_one(Keyboard), self.state
        if board.stage is Stage.WRITING:
            keyboard.show_for_writing(board.view.lang, is_shifted=self._answer.is_shifted)
        else:
            keyboard.show(board.view, state.settings.get("key_layout"), state.lower_case)

    def _draw_ending(self, scene: Scene, board: Board | None) -> None:
        """What stands in the keyboard's place after a round, or when there is no word to play."""
        tr = self.tr
        shown: dict[str, str | None] = dict.fromkeys(["result", "about", "hints", "share"])
        if board is None:
            lines = [*terminal.sitting_summary(tr, self.state.session), progress.prompt(tr, scene)]
            shown |= {
                "result": progress.summary(tr, scene),
                "about": "\n".join(filter(None, lines)),
            }
        elif board.is_over:
            category = wording.category(tr, board)
            about = [
                *terminal.about_the_answer(tr, board),
                terminal.written(tr, board),
                category and tr("Category: {category}", category=category),
            ]
            # A run's result is told in words, and only its copy has squares.
            closing = [
                progress.run_result(tr, scene.run) if scene.run else progress.shareable(tr, scene),
                progress.prompt(tr, scene),
            ]
            shown = {
                "result": progress.result(tr, scene, board),
                "about": "\n".join(filter(None, about)),
                "hints": wording.hints_used(tr, board),
                "share": "\n".join(filter(None, closing)),
            }
        elif len(board.clue or "") <= _LONGEST_CLUE_BESIDE_STAKES:
            stakes = scene.run and progress.stakes(tr, scene.run, board.hints_offered)
            shown["hints"] = "\n".join(filter(None, [stakes, progress.allowance(tr, scene)]))
        for name, text in shown.items():
            self.put(name, text)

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
