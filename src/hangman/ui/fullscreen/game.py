"""The page that the game opens on: it draws the session's scene and passes on moves."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from hangman.engine.errors import Message
from hangman.engine.view import Status
from hangman.play.scene import Board, Guessed, Hint, Outcome, Scene
from hangman.text import board as wording
from hangman.text import coaching, names, progress
from hangman.ui.fullscreen.commands import Command
from hangman.ui.fullscreen.dialogs import Field, Form, Reading, secret_fields
from hangman.ui.fullscreen.keyboard import Keyboard
from hangman.ui.fullscreen.menu import Menu
from hangman.ui.fullscreen.page import Page
from hangman.ui.fullscreen.seat import Seat
from hangman.ui.fullscreen.settings import mode_setting, picker
from hangman.ui.fullscreen.stage import Stage
from hangman.ui.fullscreen.widgets import Listing, Words
from hangman.ui.fullscreen.word import slots_of


class GamePage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._showing: object = None
        self._fresh: tuple[int, ...] = ()
        self._told: set[Message] = set()
        self._notices: list[Message] = []

    def body(self) -> ComposeResult:
        with VerticalScroll(id="table"):
            yield Stage()
            with Vertical(id="talk"):
                for name in ("notices", "result", "about", "clue", "hints", "share", "said"):
                    yield Words(id=name)
            yield Keyboard()

    def commands(self) -> list[Command]:
        tr, scene = self.tr, self.seat.session.scene
        board = scene.board
        return [
            *(self._moves(board) if board and not board.is_over else self._ways_on(scene)),
            Command("escape", tr("Menu"), lambda: self.open(Menu(self.seat))),
            Command("ctrl+q", tr("Quit"), self.app.exit),
        ]

    def _moves(self, board: Board) -> list[Command]:
        tr, offered = self.tr, board.hints_offered
        clue, coach = (tr.message(names.HINTS[hint]) for hint in (Hint.CLUE, Hint.COACH))
        return [
            Command("?", clue, self._ask_clue, Hint.CLUE in offered),
            Command("1", coach, self._ask_coach, Hint.COACH in offered),
            Command("2", tr("Reveal (−♥)"), self._buy_letter, Hint.REVEAL in offered),
            Command("3", tr("Whole word"), self._ask_whole_word),
        ]

    def _ways_on(self, scene: Scene) -> list[Command]:
        tr, seat = self.tr, self.seat
        if scene.awaits_word:
            return [Command("enter", tr("Choose a word"), self._ask_duel_word)]
        if scene.has_next:
            ways = [Command("enter", tr("Next word"), seat.session.next_round)]
        else:
            modes = partial(picker, seat, mode_setting(seat))
            ways = [Command("enter", tr("Change mode"), lambda: self.open(modes()))]
        if scene.board:
            ways.append(Command("?", tr("Look back"), self._look_back))
        if result := progress.shareable(tr, scene, seat.theme):
            ways.append(Command("1", tr("Copy"), partial(self.copy, result)))
        return ways

    async def write(self, text: str) -> None:
        # A letter typed just after the last one of the round must not spoil the result.
        if (board := self.seat.session.scene.board) and not board.is_over:
            self._tell(self.seat.session.guess(text))

    def _ask_clue(self) -> None:
        self.seat.session.hint(Hint.CLUE)  # from now on the scene has it

    def _buy_letter(self) -> None:
        self._tell(self.seat.session.hint(Hint.REVEAL))

    async def _ask_coach(self) -> None:
        self._tell(await self.think(partial(self.seat.session.hint, Hint.COACH)))

    def _tell(self, outcome: Outcome) -> None:
        mood = "advice"
        if isinstance(outcome, Guessed):
            self._fresh = outcome.positions
            mood = "good" if outcome.positions else "bad"
        board = self.seat.session.scene.board
        self.say(None if board and board.is_over else wording.outcome(self.tr, outcome), mood)

    async def _ask_whole_word(self) -> None:
        async def guess(text: str) -> None:
            if text.strip():
                await self.write(text)
            await self.back_to_game()

        field = Field(self.tr("The whole word (a wrong one costs a life):"))
        await self.open(Form(self.seat, "", [field], guess, classes="over-the-keyboard"))

    async def _ask_duel_word(self) -> None:
        async def set_word(word: str, clue: str) -> None:
            self.seat.session.set_word(word, clue)
            await self.back_to_game()

        tr, scene = self.tr, self.seat.session.scene
        score, prompt = progress.summary(tr, scene) or "", progress.prompt(tr, scene) or ""
        form = Form(self.seat, score, secret_fields(tr), set_word, intro=prompt)
        await self.open(form)
        await form.settle()

    async def _look_back(self) -> None:
        tr = self.tr
        steps = await self.think(self.seat.session.recap)
        marks = {True: ("✓", "$success"), False: ("✗", "$error")}
        lines = zip(steps, coaching.look_back(tr, steps), strict=True)
        listing = Listing((*marks[step.hit], line) for step, line in lines)
        nothing = Words(tr("You made no guess of your own in this round."))
        await self.open(Reading(self.seat, tr("Look back"), [listing if steps else nothing]))

    async def settle(self) -> None:
        await super().settle()
        scene = self.seat.session.scene
        showing = (self.seat.session, self.tr, scene.board and scene.board.round_id)
        is_new, self._showing = showing != self._showing, showing
        if is_new:
            self._fresh, self._notices = (), []
            self.say(self._opening(scene), "quiet")
            self.query_one("#table").scroll_home(animate=False)
        self._draw(scene)
        if is_new and scene.awaits_word and not self._notices:
            await self._ask_duel_word()

    def _opening(self, scene: Scene) -> str | None:
        tr, board = self.tr, scene.board
        if board is None or board.is_over:
            return None
        if board.trail:
            return tr("Picking up your unfinished round.")
        return progress.prompt(tr, scene) or tr("Type a letter, or click one.")

    def _draw(self, scene: Scene) -> None:
        tr, board = self.tr, scene.board
        self._notices += [notice for notice in scene.notices if notice not in self._told]
        self._told.update(scene.notices)
        self.put("notices", "\n".join(map(tr.message, self._notices)), "warning")
        self.put("aside", self._settings_in_brief(scene))
        self.set_class(board is None, "empty")
        self.set_class(board is not None and board.is_over, "over")
        self.set_class(board is not None and board.view.status is Status.WON, "won")
        category = board and board.category and names.category(tr, board.category)
        self.put("category", category)
        self.put("clue", board and board.clue and tr("Clue: {clue}", clue=board.clue))
        if board:
            self._draw_board(scene, board)
        self._draw_ending(scene, category)

    def _draw_board(self, scene: Scene, board: Board) -> None:
        stage = self.query_one(Stage)
        stage.show(self.seat, board.view, slots_of(board.view, self._fresh))
        stage.border_title = Content(progress.summary(self.tr, scene) or "")
        self.query_one(Keyboard).show(board.view)

    def _draw_ending(self, scene: Scene, category: str | None) -> None:
        """What stands in the keyboard's place after a round, or when there is no word to play."""
        tr, board = self.tr, scene.board
        shown: dict[str, str | None] = dict.fromkeys(["result", "about", "hints", "share"])
        if board is None:
            shown |= {"result": progress.summary(tr, scene), "about": progress.prompt(tr, scene)}
        elif board.is_over:
            farewell = [progress.shareable(tr, scene, self.seat.theme), progress.prompt(tr, scene)]
            shown = {
                "result": wording.result(tr, board.view),
                "about": category and tr("Category: {category}", category=category),
                "hints": wording.hints_used(tr, board),
                "share": "\n".join(filter(None, farewell)),
            }
        for name, text in shown.items():
            self.put(name, text)

    def _settings_in_brief(self, scene: Scene) -> str:
        options = self.seat.session.options
        level = options.level if scene.mode == options.mode and not scene.progress else None
        named = [names.MODES.get(scene.mode), names.LEVELS.get(level or "")]
        language = names.LANGUAGES[scene.board.view.lang if scene.board else options.lang]
        return " · ".join([*map(self.tr.message, filter(None, named)), language])
