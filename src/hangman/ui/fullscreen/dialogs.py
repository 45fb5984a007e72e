"""The pages that open over the game: a list to choose from, a form, a text, and the duel's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList

from hangman.play.modes import friends
from hangman.play.scene import Duel
from hangman.text import progress, terminal
from hangman.text.translator import Translator
from hangman.ui.fullscreen.page import Action, Clicked, Command, Page, PlainText
from hangman.ui.fullscreen.state import AppState
from hangman.words.entry import clean, fold


class Dialog(Page):
    """A card with these `parts`, under a line of `intro`. `also` adds to its commands."""

    def __init__(
        self,
        state: AppState,
        heading: str,
        parts: Sequence[Widget],
        intro: str | None = None,
        also: Sequence[Command] = (),
    ) -> None:
        super().__init__(state)
        around = PlainText(intro, id="intro"), *parts, PlainText(id="feedback")
        self._card = VerticalScroll(*around, id="card")
        self._card.border_title = Content(heading)
        # With nothing in it to take the focus, the card takes it, so that the arrows scroll.
        self._first = next((part for part in parts if part.can_focus), self._card)
        self._card.can_focus = self._first is self._card
        self._also = also

    def body(self) -> ComposeResult:
        yield self._card

    def commands(self) -> list[Command]:
        return [self.enter_command(), *self._also, Command("escape", self.tr("Back"), self.close)]

    def enter_command(self) -> Command:
        return Command("enter", self.tr("Back to the game"), self.back_to_game)

    def on_mount(self) -> None:
        # Textual's own first focus comes later than a quick typist's next key.
        self.set_focus(self._first)

    async def finish(self, action: Action) -> None:
        """Goes back to the game after an action, unless it led elsewhere or was refused."""
        self.say(None)
        await self.perform(action)
        if self.app.screen is self:
            await self.back_to_game()


class Item(NamedTuple):
    label: str
    action: Action
    detail: str = ""


class ListDialog(Dialog):
    def __init__(
        self,
        state: AppState,
        heading: str,
        *groups: Sequence[Item],
        current: int = 0,
        intro: str | None = None,
    ) -> None:
        self._items = [item for group in groups for item in group]
        self._column = max((cell_len(i.label) for i in self._items if i.detail), default=0) + 2
        self._current = current
        # None draws a line between two groups.
        rows = [row for group in filter(None, groups) for row in (None, *map(self._draw, group))]
        self._options = OptionList(*rows[1:])
        self._options.highlighted = current
        super().__init__(state, heading, [self._options], intro)

    async def redraw(self) -> None:
        """Moves the pointer, which marks the current item where colour cannot."""
        await super().redraw()
        before, self._current = self._current, self._options.highlighted or 0
        for index, pointer in {before: " ", self._current: "▸"}.items():
            row = self._draw(self._items[index], pointer)
            self._options.replace_option_prompt_at_index(index, row)

    def _draw(self, item: Item, pointer: str = " ") -> Content:
        gap = " " * (self._column - cell_len(item.label)) if item.detail else ""
        return Content.assemble(f"{pointer} {item.label}{gap}", (item.detail, "italic"))

    def enter_command(self) -> Command:
        action = self._items[self._options.highlighted or 0].action
        return Command("enter", self.tr("Choose"), partial(self.finish, action))

    async def write(self, text: str) -> None:
        """A letter goes to the next item that starts with it."""
        start = self._current + 1
        for index in (*range(start, len(self._items)), *range(start)):
            if fold(self._items[index].label).startswith(fold(text) or text):
                self._options.highlighted = index
                return

    def on_option_list_option_selected(self, _event: OptionList.OptionSelected) -> None:
        self.post_message(Clicked(self.screen, "enter"))


def field(label: str, text: str | None = None, *, is_secret: bool = False) -> list[Widget]:
    return [PlainText(label), Input(text, password=is_secret, select_on_focus=False)]


def secret_fields(tr: Translator) -> list[Widget]:
    word = field(tr("Secret word (it stays hidden):"), is_secret=True)
    return word + field(tr("Clue (optional):"))


class Form(Dialog):
    """`submit` gets each field's text. If it refuses them, the form stays as it was typed."""

    def __init__(
        self,
        state: AppState,
        heading: str,
        fields: Sequence[Widget],
        submit: Callable[..., object],
        intro: str | None = None,
        also: Sequence[Command] = (),
    ) -> None:
        super().__init__(state, heading, fields, intro, also)
        self._submit = submit

    def enter_command(self) -> Command:
        return Command("enter", self.tr("Continue"), self._go_on)

    async def write(self, text: str) -> None:
        if isinstance(box := self.focused, Input):
            box.replace(text if text.isprintable() else clean(text), *box.selection)

    async def _go_on(self) -> None:
        boxes = list(self.query(Input))
        is_last = self.focused is boxes[-1]
        self.focus_next()  # from the last field back to the first, in case they are refused
        if is_last:
            await self.finish(partial(self._submit, *(box.value for box in boxes)))


# The dialogs of a duel: the secret word, the players' names, the score and a new match.


def duel_items(state: AppState, duel: Duel) -> list[Item]:
    tr = state.tr
    take_back = Item(tr("Take the word back"), partial(state.change, friends.take_back))
    return [
        *([take_back] if state.session.scene.can_take_back else []),
        Item(tr("Name the players"), partial(_names_form, state, duel)),
        Item(tr("Score and history"), partial(duel_score, state)),
        Item(tr("New match"), partial(_new_match_question, state)),
    ]


def duel_word_form(state: AppState, duel: Duel) -> Form:
    tr, session = state.tr, state.session

    def set_word(word: str, clue: str) -> None:
        session.deal(friends.typed_word(state.player, word, clue, session.scene.lang))

    heading, intro = progress.score(tr, duel.match), progress.prompt(tr, session.scene)
    naming = Command("f2", tr("Name the players"), partial(_names_form, state, duel))
    return Form(state, heading, secret_fields(tr), set_word, intro, [naming])


def duel_score(state: AppState) -> Dialog:
    history = terminal.duel_history(state.tr, friends.history(state.player))
    return Dialog(state, state.tr("Score and history"), [PlainText(history)])


def _names_form(state: AppState, duel: Duel) -> Form:
    tr, fields = state.tr, []
    for number, name in enumerate(duel.match.names, 1):
        fields += field(tr("Name of player {number}:", number=number), name)

    def set_names(first: str, second: str) -> None:
        state.change(lambda player: friends.name_players(player, (first, second)))

    return Form(state, tr("Name the players"), fields, set_names)


def _new_match_question(state: AppState) -> ListDialog:
    tr = state.tr
    no = Item(tr("No"), lambda: question.close())
    yes = Item(tr("Yes"), partial(state.change, friends.new_match))
    intro = tr("Start a new match? This one stays in the history.")
    question: ListDialog = ListDialog(state, tr("New match"), [no, yes], intro=intro)
    return question
