"""Everything that is not a move: statistics, settings and the menu that leads to them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from textual.containers import ItemGrid
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from hangman.engine.errors import HangmanError, Message
from hangman.learning import own_cards
from hangman.play import card_box
from hangman.play.modes import listed_modes
from hangman.play.modes.friends import make_code, read_code
from hangman.play.scene import Duel
from hangman.players import settings
from hangman.players.statistics import Statistics, statistics
from hangman.text import choices, coaching, names, progress, writing
from hangman.text import player_record as wording
from hangman.text.board import clue_as_shown
from hangman.text.player_record import Bar
from hangman.text.translator import Translator
from hangman.ui.fullscreen.dialogs import (
    DuelDialogs,
    Field,
    Form,
    Item,
    ListDialog,
    TextDialog,
    secret_fields,
)
from hangman.ui.fullscreen.page import BulletList, Fitted, Page, PlainText
from hangman.ui.fullscreen.reverse_page import open_reverse
from hangman.ui.fullscreen.state import AppState
from hangman.values import LETTERS
from hangman.words.packs import has_lexicon


def statistics_widgets(tr: Translator, record: Statistics) -> list[Widget]:
    parts: list[Widget] = []
    for section in wording.sections(tr, record):
        figures = [
            Static(Content.assemble((figure, "bold $accent"), "\n", label))
            for label, figure in section.figures.items()
        ]
        parts.append(PlainText(section.title, mood="chart-title"))
        parts.append(ItemGrid(*figures, min_column_width=17, classes="figures"))
        for title, bars in section.charts.items():
            parts += [PlainText(title, mood="chart-title"), Chart(bars)]
    return parts or [PlainText(wording.empty(tr))]


class Chart(Fitted):
    def __init__(self, bars: Sequence[Bar]) -> None:
        super().__init__()
        self._bars = bars

    def lay_out(self, width: int) -> list[Content]:
        label_width = max(1, width // 3)
        full = max(1, width - label_width - 14)
        lines = []
        for label, share, figure in self._bars:
            filled = max(round(share * full), share > 0)
            name = Content(label).truncate(label_width, ellipsis=True, pad=True)
            bar = ("■" * filled, "$primary"), ("·" * (full - filled), "$border-blurred")
            lines.append(Content.assemble(name, " ", *bar, " ", figure))
        return lines


# The menu's settings: an item for each, which opens the list of its values.

APPEARANCE = ("ui_lang", "theme", "lower_case", "key_layout")
_NEED_SPEECH = ("hear_word",)


def of_the_mode(state: AppState) -> list[str]:
    """The names of the settings that make a difference in the present mode."""
    applying = settings.that_apply(state.session.activity)
    return [name for name in applying if name not in _NEED_SPEECH]


def setting_item(page: Page, name: str) -> Item:
    state = page.state
    picker = choices.pickers(page.tr, state.settings, state.activity)[name]
    values, value = picker.values(), state.settings.shown(name, state.activity)
    return Item(
        picker.label,
        lambda: page.open(_value_list(state, name, picker.label, values)),
        values.get(value, str(value)),
    )


def mode_item(page: Page) -> Item:
    tr, state = page.tr, page.state
    modes = {name: tr.message(traits.title) for name, traits in listed_modes().items()}
    summaries = {name: tr.message(t.summary) for name, t in listed_modes().items() if t.summary}
    return Item(
        tr("Mode"),
        lambda: page.open(_value_list(state, "mode", tr("Mode"), modes, summaries)),
        tr.message(state.session.scene.traits.title),
    )


def _value_list(
    state: AppState,
    name: str,
    heading: str,
    values: Mapping[Any, str],
    details: Mapping[Any, str] | None = None,
) -> ListDialog:
    async def choose(value: object) -> None:
        state.choose(name, value)
        await dialog.back_to_game()

    items = [
        Item(label, partial(choose, value), details[value] if details else "")
        for value, label in values.items()
    ]
    present = state.settings.shown(name, state.activity)
    current = next((n for n, value in enumerate(values) if value == present), 0)
    dialog = ListDialog(state, heading, items, current)
    return dialog.add_class("with-details") if details else dialog


# Everything that is not a move.


class Menu(ListDialog):
    def __init__(self, game: Page) -> None:
        state, tr, scene = game.state, game.tr, game.state.session.scene
        chosen = [
            mode_item(game),
            *(setting_item(game, name) for name in of_the_mode(state)),
            Item(tr("Language and look"), self._show_appearance, names.language(tr.lang)),
        ]
        in_this_game = [Item(progress.skip_label(tr, scene), self._skip)] if scene.can_skip else []
        if isinstance(scene.progress, Duel):
            in_this_game += DuelDialogs(game, scene.progress).menu_items()
        if scene.traits.is_study:
            in_this_game.append(Item(tr("Words I am learning"), self._show_words))
        other_games = [
            Item(tr("Play a challenge"), self._ask_code),
            Item(tr("Make a challenge"), self._ask_challenge),
        ]
        if has_lexicon(state.activity.source.lang):
            other_games.append(Item(tr("I'll guess your word"), partial(open_reverse, self)))
        last = [
            Item(tr("Statistics"), self._show_statistics),
            Item(tr("How to play"), self._show_help),
            Item(tr("Quit"), game.app.exit),
        ]
        items = []
        for *others, final in filter(None, (chosen, in_this_game, other_games)):
            items += [*others, final._replace(ends_group=True)]
        super().__init__(state, tr("Menu"), items + last)

    async def _show_appearance(self) -> None:
        items = [setting_item(self, name) for name in APPEARANCE]
        await self.open(ListDialog(self.state, self.tr("Language and look"), items))

    async def _show_words(self) -> None:
        tr, state = self.tr, self.state

        async def toggle(word: own_cards.WordState) -> None:
            own_cards.set_dropped(
                state.player, word.lang, word.entry, is_dropped=not word.is_dropped
            )
            state.session.refresh()
            await self.close()
            await self._show_words()

        items = [
            Item(names.in_full(word.entry), partial(toggle, word), writing.state(tr, word))
            for word in card_box.words(state.player)
        ]
        if not items:
            raise HangmanError(Message("No words yet."))
        intro = tr("Choose a word to drop it, or to take it back.")
        dialog = ListDialog(state, tr("Words I am learning"), items, intro=intro)
        await self.open(dialog.add_class("with-details"))

    async def _skip(self) -> None:
        self.state.session.skip()
        await self.back_to_game()

    async def _ask_code(self) -> None:
        async def play(code: str) -> None:
            self.state.play_challenge(code)
            await self.back_to_game()

        field = Field(self.tr("Type or paste the code that you were sent:"))
        await self.open(Form(self.state, self.tr("Play a challenge"), [field], play))

    async def _ask_challenge(self) -> None:
        tr, heading = self.tr, self.tr("Make a challenge")

        async def show_code(word: str, clue: str) -> None:
            source, rules, _ = self.state.activity
            code = make_code(word, clue, source.lang, rules.accents_for(LETTERS))
            note = PlainText(tr("Send this code to a friend. It plays on any copy of the game."))
            clue_note = PlainText(clue_as_shown(tr, read_code(code)) or "", mood="warning")
            parts = [note, PlainText(code, id="code"), clue_note]
            await self.close()
            await self.open(
                TextDialog(self.state, heading, parts, to_copy=code).add_class("copyable")
            )

        await self.open(Form(self.state, heading, secret_fields(tr), show_code))

    async def _show_statistics(self) -> None:
        record = await self.wait_for(partial(statistics, self.state.player))
        await self.open(
            TextDialog(self.state, self.tr("Statistics"), statistics_widgets(self.tr, record))
        )

    async def _show_help(self) -> None:
        tr, alphabet = self.tr, self.state.session.alphabet
        keys = [
            tr("Every letter is a guess, with no Enter. The other keys are on the bottom line."),
            tr("Your round is saved after each move, so you can quit at any time."),
        ]
        groups = (coaching.rules(tr, alphabet), keys, coaching.tips(tr, alphabet))
        parts = [BulletList(("•", "$accent", line) for line in group) for group in groups]
        await self.open(TextDialog(self.state, tr("How to play"), parts))
