"""Reading a visitor's long lists into memory in a thread, before a page or a board needs them."""

from collections.abc import Iterable
from contextlib import suppress

from hangman.engine.errors import HangmanError
from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.modes import listed_modes, mode_for
from hangman.ui.web.visitor import Visitor
from hangman.values.sources import SavedWords

_MOST_DIGITS = 15
_QUICK_TO_READ = 1000
"""So many words take a few milliseconds."""


async def load_long_lists(visitor: Visitor, named: Iterable[str] = ()) -> None:
    """Those that are chosen in some mode, and those whose ids the request has `named`."""
    if visitor.player.db.read(own_lists.has_more_than, visitor.player.id, _QUICK_TO_READ):
        await visitor.site.aside(_load, visitor, list(named))


def number(text: str) -> int:
    """0, which no list or page has, for any text that is not a number."""
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else 0


def _load(visitor: Visitor, named: list[str]) -> None:
    """Whatever is wrong with a list is told by the page that uses it."""
    player = visitor.player
    for name in listed_modes():
        with suppress(HangmanError):
            if isinstance((activity := visitor.settings.activity(name)).source, SavedWords):
                mode = mode_for(player, activity)
                mode.draw(None)
                mode.rivals()
    for text in named:
        with suppress(HangmanError):
            saved = own_lists.require(player, number(text))
            decks.own_categories(player, SavedWords(saved.lang, saved.id))
