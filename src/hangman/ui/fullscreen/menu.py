"""Everything that is not a move."""

from functools import partial

from hangman.engine.errors import HangmanError, Message
from hangman.learning import own_cards
from hangman.play.modes.challenge import make_code, read_code
from hangman.play.progress import Duel
from hangman.players.statistics import statistics
from hangman.text import how_to_play, names, progress, writing
from hangman.text.board import clue_as_shown
from hangman.ui.fullscreen import settings
from hangman.ui.fullscreen.dialogs import Field, Form, Item, ListDialog, TextDialog, secret_fields
from hangman.ui.fullscreen.duel import DuelDialogs
from hangman.ui.fullscreen.page import Page
from hangman.ui.fullscreen.reverse import open_reverse
from hangman.ui.fullscreen.statistics import statistics_widgets
from hangman.ui.fullscreen.widgets import BulletList, PlainText
from hangman.values.rules import LETTERS
from hangman.words.lexicon import has_lexicon


class Menu(ListDialog):
    def __init__(self, game: Page) -> None:
        state, tr, scene = game.state, game.tr, game.state.session.scene
        chosen = [
            settings.mode_item(game),
            *(settings.setting_item(game, name) for name in settings.of_the_mode(state)),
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
        items = [settings.setting_item(self, name) for name in settings.APPEARANCE]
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
            for word in own_cards.words(state.player)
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
        groups = (how_to_play.rules(tr, alphabet), keys, how_to_play.tips(tr, alphabet))
        parts = [BulletList(("•", "$accent", line) for line in group) for group in groups]
        await self.open(TextDialog(self.state, tr("How to play"), parts))
