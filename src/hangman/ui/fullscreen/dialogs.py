"""The pages that open over the game: a list to choose from, a form, a text, and the duel's."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from hangman.play.modes.friends import name_players, new_match, take_back, typed_word
from hangman.play.scene import Duel
from hangman.text import progress
from hangman.text.translator import Translator
from hangman.ui import terminal
from hangman.ui.fullscreen.page import (
    Action,
    BulletList,
    Clicked,
    Command,
    Page,
    PlainText,
    perform,
)
from hangman.ui.fullscreen.state import AppState
from hangman.words.entry import clean, fold


class Dialog(Page):
    def __init__(self, state: AppState, heading: str, classes: str | None = None) -> None:
        super().__init__(state, classes)
        self._heading = heading

    def body(self) -> ComposeResult:
        card = VerticalScroll(*self.contents(), PlainText(id="feedback"), id="card")
        card.border_title = Content(self._heading)
        card.can_focus = isinstance(self, TextDialog)
        yield card

    def contents(self) -> Sequence[Widget]:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return [Command("escape", self.tr("Back"), self.close)]

    def on_mount(self) -> None:
        # Textual's own first focus comes later than a quick typist's next key.
        self.set_focus(next(widget for widget in self.query("#card, #card *") if widget.can_focus))


class Item(NamedTuple):
    label: str
    action: Action
    detail: str = ""
    ends_group: bool = False


class ListDialog(Dialog):
    def __init__(
        self,
        state: AppState,
        heading: str,
        items: Sequence[Item],
        current: int = 0,
        *,
        intro: str = "",
    ) -> None:
        super().__init__(state, heading)
        self._items = items
        self._current = current
        self._intro = intro

    def contents(self) -> Sequence[Widget]:
        options = OptionList()
        for item in self._items:
            options.add_option(Option(self._draw(item, is_current=False)))
            if item.ends_group:
                options.add_option(None)
        options.highlighted = self._current
        return [PlainText(self._intro, id="intro"), options]

    async def redraw(self) -> None:
        """Moves the pointer, which marks the current item where colour cannot."""
        await super().redraw()
        options = self.query_one(OptionList)
        before, self._current = self._current, options.highlighted or 0
        for index in (before, self._current):
            prompt = self._draw(self._items[index], is_current=index == self._current)
            options.replace_option_prompt_at_index(index, prompt)

    def _draw(self, item: Item, *, is_current: bool) -> Content:
        column = max((cell_len(other.label) for other in self._items if other.detail), default=0)
        gap = " " * (column + 2 - cell_len(item.label)) if item.detail else ""
        return Content.assemble(
            "▸ " if is_current else "  ", item.label, gap, (item.detail, "italic")
        )

    def commands(self) -> list[Command]:
        return [Command("enter", self.tr("Choose"), self._choose), *super().commands()]

    async def write(self, text: str) -> None:
        """A letter goes to the next item that starts with it."""
        options = self.query_one(OptionList)
        start = (options.highlighted or 0) + 1
        for index in (*range(start, len(self._items)), *range(start)):
            if fold(self._items[index].label).startswith(fold(text) or text):
                options.highlighted = index
                return

    def on_option_list_option_selected(self, _event: OptionList.OptionSelected) -> None:
        self.post_message(Clicked(self.screen, "enter"))

    async def _choose(self) -> None:
        self.say(None)
        await perform(self._items[self.query_one(OptionList).highlighted or 0].action)


class Field(NamedTuple):
    label: str
    is_secret: bool = False
    text: str = ""


def secret_fields(tr: Translator) -> list[Field]:
    return [Field(tr("Secret word (it stays hidden):"), True), Field(tr("Clue (optional):"))]


class Form(Dialog):
    """`submit` gets each field's text. If it refuses them, the form stays as it was typed."""

    def __init__(
        self,
        state: AppState,
        heading: str,
        fields: Sequence[Field],
        submit: Callable[..., Awaitable[None]],
        *,
        intro: str = "",
        also: Sequence[Command] = (),
        classes: str | None = None,
    ) -> None:
        super().__init__(state, heading, classes)
        self._fields = fields
        self._submit = submit
        self._also = also
        self._intro = intro

    def contents(self) -> Sequence[Widget]:
        widgets: list[Widget] = [PlainText(self._intro, id="intro")]
        for label, is_secret, text in self._fields:
            widgets += [PlainText(label), Input(text, password=is_secret, select_on_focus=False)]
        return widgets

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.tr("Continue"), self._go_on),
            *self._also,
            *super().commands(),
        ]

    async def write(self, text: str) -> None:
        if isinstance(field := self.focused, Input):
            field.replace(text if text.isprintable() else clean(text), *field.selection)

    async def _go_on(self) -> None:
        fields = list(self.query(Input))
        is_last = self.focused is fields[-1]
        self.focus_next()  # from the last field back to the first, in case they are refused
        if is_last:
            await self._submit(*(field.value for field in fields))


class TextDialog(Dialog):
    def __init__(
        self, state: AppState, heading: str, parts: Sequence[Widget], *, to_copy: str | None = None
    ) -> None:
        super().__init__(state, heading)
        self._parts = parts
        self._to_copy = to_copy

    def contents(self) -> Sequence[Widget]:
        return self._parts

    def commands(self) -> list[Command]:
        commands = [Command("enter", self.tr("Back to the game"), self.back_to_game)]
        if self._to_copy:
            commands.append(Command("1", self.tr("Copy"), partial(self.copy, self._to_copy)))
        return commands + super().commands()


# The dialogs of a duel: the secret word, the players' names, the score and a new match.


class DuelDialogs:
    """Opens each over this page."""

    def __init__(self, page: Page, duel: Duel) -> None:
        self._page = page
        self._state = page.state
        self._tr = page.tr
        self._duel = duel

    def menu_items(self) -> list[Item]:
        tr = self._tr
        can_take_back = self._state.session.scene.can_take_back
        return [
            *([Item(tr("Take the word back"), self._take_back)] if can_take_back else []),
            Item(tr("Name the players"), self.ask_names),
            Item(tr("Score and history"), self.show_score),
            Item(tr("New match"), self.confirm_new_match),
        ]

    async def ask_word(self) -> None:
        tr, session = self._tr, self._state.session

        async def set_word(word: str, clue: str) -> None:
            session.deal(typed_word(session.player, word, clue, session.scene.lang))
            await form.back_to_game()

        form = Form(
            self._state,
            progress.score(tr, self._duel.match),
            secret_fields(tr),
            set_word,
            intro=progress.prompt(tr, session.scene) or "",
            also=[Command("f2", tr("Name the players"), self.ask_names)],
        )
        await self._page.open(form)
        await form.redraw()

    async def _take_back(self) -> None:
        take_back(self._state.player)
        self._state.session.refresh()
        await self._page.back_to_game()

    async def ask_names(self) -> None:
        tr = self._tr

        async def set_names(first: str, second: str) -> None:
            name_players(self._state.player, (first, second))
            self._state.session.refresh()
            await form.back_to_game()

        fields = [
            Field(tr("Name of player {number}:", number=number), text=name or "")
            for number, name in enumerate(self._duel.match.names, 1)
        ]
        form = Form(self._state, tr("Name the players"), fields, set_names)
        await self._page.open(form)

    async def show_score(self) -> None:
        tr = self._tr
        parts: list[Widget] = []
        for number, (score, points) in enumerate(terminal.duel_history(tr, self._state.player)):
            if number == 1:
                parts.append(PlainText(tr("Earlier matches"), mood="quiet"))
            parts.append(PlainText(score, mood="score"))
            parts.append(BulletList(("•", "$accent", point) for point in points))
        await self._page.open(TextDialog(self._state, tr("Score and history"), parts))

    async def confirm_new_match(self) -> None:
        tr = self._tr

        async def start() -> None:
            new_match(self._state.player)
            self._state.session.refresh()
            await question.back_to_game()

        answers = [Item(tr("No"), self._page.close), Item(tr("Yes"), start)]
        intro = tr("Start a new match? This one stays in the history.")
        question = ListDialog(self._state, tr("New match"), answers, intro=intro)
        await self._page.open(question)
