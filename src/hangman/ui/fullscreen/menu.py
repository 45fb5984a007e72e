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
from hangman.play.modes import friends, listed_modes
from hangman.play.scene import Duel
from hangman.players import settings
from hangman.players.statistics import Statistics, statistics
from hangman.text import choices, coaching, names, progress, writing
from hangman.text import player_record as wording
from hangman.text.board import clue_as_shown
from hangman.text.player_record import Bar
from hangman.text.translator import Translator
from hangman.ui.fullscreen.dialogs import (
    Dialog,
    Form,
    Item,
    ListDialog,
    duel_items,
    field,
    secret_fields,
)
from hangman.ui.fullscreen.page import BulletList, Command, Fitted, Page, PlainText
from hangman.ui.fullscreen.reverse_page import reverse_game
from hangman.ui.fullscreen.state import AppState
from hangman.values import LETTERS, Challenge
from hangman.words.packs import has_lexicon


def _statistics_widgets(tr: Translator, record: Statistics) -> list[Widget]:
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


# A setting is an item that opens the list of its values.

_APPEARANCE = ("ui_lang", "theme", "lower_case", "key_layout")
_NEED_SPEECH = ("hear_word",)


def setting_item(state: AppState, name: str) -> Item:
    picker = choices.pickers(state.tr, state.settings, state.activity)[name]
    values, value = picker.values(), state.settings.shown(name, state.activity)
    opening = partial(_value_list, state, name, picker.label, values, {})
    return Item(picker.label, opening, values.get(value, str(value)))


def mode_list(state: AppState) -> Page:
    tr, modes = state.tr, listed_modes().items()
    titles = {name: tr.message(traits.title) for name, traits in modes}
    summaries = {name: tr.message(traits.summary) for name, traits in modes if traits.summary}
    return _value_list(state, "mode", tr("Mode"), titles, summaries).add_class("with-details")


def _value_list(
    state: AppState, name: str, heading: str, values: Mapping[Any, str], details: Mapping[Any, str]
) -> Page:
    items = [
        Item(label, partial(state.choose, name, value), details.get(value, ""))
        for value, label in values.items()
    ]
    present = state.settings.shown(name, state.activity)
    current = next((n for n, value in enumerate(values) if value == present), 0)
    return ListDialog(state, heading, items, current=current)


class Menu(ListDialog):
    def __init__(self, state: AppState) -> None:
        tr, scene = state.tr, state.session.scene
        applying = settings.that_apply(state.session.activity)
        chosen = [
            Item(tr("Mode"), partial(mode_list, state), tr.message(scene.traits.title)),
            *(setting_item(state, name) for name in applying if name not in _NEED_SPEECH),
            Item(tr("Language and look"), self._appearance, names.language(tr.lang)),
        ]
        in_this_game = []
        if scene.can_skip:
            in_this_game.append(Item(progress.skip_label(tr, scene), state.session.skip))
        if isinstance(scene.progress, Duel):
            in_this_game += duel_items(state, scene.progress)
        if scene.traits.is_study:
            in_this_game.append(Item(tr("Words I am learning"), self._words))
        other_games = [
            Item(tr("Play a challenge"), self._code_form),
            Item(tr("Make a challenge"), partial(challenge_form, state)),
        ]
        if has_lexicon(state.activity.source.lang):
            other_games.append(Item(tr("I'll guess your word"), partial(reverse_game, state)))
        last = [
            Item(tr("Statistics"), self._statistics),
            Item(tr("How to play"), self._help),
            Item(tr("Quit"), lambda: self.app.exit()),
        ]
        super().__init__(state, tr("Menu"), chosen, in_this_game, other_games, last)

    def _appearance(self) -> Page:
        items = [setting_item(self.state, name) for name in _APPEARANCE]
        return ListDialog(self.state, self.tr("Language and look"), items)

    def _words(self, current: int = 0) -> Page:
        tr, state = self.tr, self.state

        async def toggle(place: int, word: own_cards.WordState) -> None:
            own_cards.set_dropped(
                state.player, word.lang, word.entry, is_dropped=not word.is_dropped
            )
            state.session.refresh()
            await self.app.switch_screen(self._words(place))

        items = [
            Item(names.in_full(word.entry), partial(toggle, place, word), writing.state(tr, word))
            for place, word in enumerate(card_box.words(state.player))
        ]
        if not items:
            raise HangmanError(Message("No words yet."))
        intro = tr("Choose a word to drop it, or to take it back.")
        current = min(current, len(items) - 1)
        dialog = ListDialog(state, tr("Words I am learning"), items, current=current, intro=intro)
        return dialog.add_class("with-details")

    def _code_form(self) -> Page:
        code = field(self.tr("Type or paste the code that you were sent:"))
        return Form(self.state, self.tr("Play a challenge"), code, self.state.play_challenge)

    async def _statistics(self) -> Page:
        record = await self.wait_for(partial(statistics, self.state.player))
        return Dialog(self.state, self.tr("Statistics"), _statistics_widgets(self.tr, record))

    def _help(self) -> Page:
        tr, alphabet = self.tr, self.state.session.alphabet
        keys = [
            tr("Every letter is a guess, with no Enter. The other keys are on the bottom line."),
            tr("Your round is saved after each move, so you can quit at any time."),
        ]
        groups = (coaching.rules(tr, alphabet), keys, coaching.tips(tr, alphabet))
        parts = [BulletList(("•", "$accent", line) for line in group) for group in groups]
        return Dialog(self.state, tr("How to play"), parts)


def challenge_form(state: AppState, answered: Challenge | None = None) -> Page:
    """Takes a word for a friend, and shows its code. In answer to theirs, it carries the match."""
    tr, (source, rules, _) = state.tr, state.activity
    heading = tr("Send one back") if answered else tr("Make a challenge")

    def show_code(word: str, clue: str) -> Page:
        rally = answered and friends.rally_after(state.player, answered)
        lang, accents = (answered or source).lang, rules.accents_for(LETTERS)
        made = friends.read_code(code := friends.make_code(word, clue, lang, accents, rally))
        friends.note_sent(state.player, made)
        parts = [
            PlainText(tr("Send this code to a friend. It plays on any copy of the game.")),
            PlainText(code, id="code"),
            PlainText(clue_as_shown(tr, made), mood="warning"),
        ]
        copy = Command("1", tr("Copy"), lambda: dialog.copy(code))
        dialog: Dialog = Dialog(state, heading, parts, also=[copy])
        return dialog.add_class("copyable")

    return Form(state, heading, secret_fields(tr), show_code)
