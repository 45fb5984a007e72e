"""A player on the page: whose record they have, and their settings over the host's flags."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any
from zlib import crc32

from hangman.engine.errors import HangmanError, Message, StorageUnavailable
from hangman.lists import own_lists
from hangman.play import card_box, decks
from hangman.play.activity import Activity
from hangman.play.modes import listed_modes, mode_for
from hangman.players import devices, statistics
from hangman.players.settings import Defaults, Settings
from hangman.services import Player
from hangman.text.translator import Translator, browser_language
from hangman.ui.web.site import Caller, Site
from hangman.values import SavedWords

NO_COOKIES = Message("Cookies are blocked, so your rounds and settings cannot be kept.")

_translator = lru_cache(Translator)


class Visitor:
    def __init__(self, site: Site, caller: Caller) -> None:
        self.site = site
        self.caller = caller
        self._activities: dict[str, Activity] = {}

    @cached_property
    def player(self) -> Player:
        """Looked up when first needed, since the database may be out of reach."""
        player = devices.player_on(self.site.services, self.caller.player_id)
        address = self.caller.address if self.site.is_shared else None  # and so no quota
        return player._replace(timezone=self.caller.timezone, address=address)

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.player, self._defaults)

    @property
    def tr(self) -> Translator:
        """Even without the database, a page has to say what is wrong."""
        try:
            return _translator(self.settings.get("ui_lang"))
        except StorageUnavailable:
            return _translator(self._defaults.ui_lang)

    @property
    def theme(self) -> str:
        """For a screen that has no game of its own."""
        with suppress(StorageUnavailable):
            return self.activity().rules.theme
        return self._defaults.rules.theme

    def activity(self, mode: str = "normal") -> Activity:
        if mode not in self._activities:
            self._activities[mode] = self.settings.activity(mode)
        return self._activities[mode]

    def choose(self, mode: str = "normal", /, **choices: Any) -> None:
        self.settings.choose(mode, **choices)
        self._activities.clear()

    def reload(self) -> None:
        self._activities.clear()
        for name in ("player", "settings"):
            vars(self).pop(name, None)

    @property
    def record_mark(self) -> str:
        """Names the record in a form, so that a page left open cannot act on the next one."""
        return _checksum(self.player.id)

    def whose(self) -> dict[str, str | None] | None:
        """What static/whose.js watches, to leave an open page after a sign-out.

        `sharing` changes with the other devices and the code, and is None with neither.
        """
        with suppress(StorageUnavailable):
            shared_by = [device.id for device in devices.others(self.player, self.caller.player_id)]
            if showing := devices.current_code(self.player):
                shared_by.append(showing.code)
            return {
                "record": self.record_mark,
                "sharing": _checksum(" ".join(sorted(shared_by))) if shared_by else None,
            }
        return None

    def words_due(self) -> int:
        with suppress(StorageUnavailable):
            return statistics.words_due(self.player)
        return 0

    @cached_property
    def _defaults(self) -> Defaults:
        return self.site.launch.defaults.for_visitor(browser_language(self.caller.languages))


class UseOfBoard:
    """A board can be played for hours with no new page. This notes that, but not at every move."""

    def __init__(self, site: Site, caller: Caller) -> None:
        self._services, self._caller = site.services, caller
        self._noted_at = site.services.clock()

    def note(self, move: dict[str, Any]) -> None:
        now = self._services.clock()
        if move.get("do") != "look" and now - self._noted_at >= devices.USE_SECONDS:
            self._noted_at = now
            with suppress(StorageUnavailable):
                devices.note_use(self._services, self._caller.player_id, self._caller.kind)


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


# Reading a visitor's long lists into memory in a thread, before a page or a board needs them.

_MOST_DIGITS = 15
_QUICK_TO_READ = 1000
"""So many words take a few milliseconds."""


async def load_long_lists(visitor: Visitor, named: Iterable[str] = ()) -> None:
    """Those that cards or modes use, and those whose ids the request has `named`."""
    if not visitor.site.is_shared:  # there is no thread, and nobody else to hold up
        return
    if visitor.player.db.read(own_lists.has_more_than, visitor.player.id, _QUICK_TO_READ):
        await visitor.site.aside(_load, visitor, list(named))


def number(text: str) -> int:
    """0, which no list or page has, for any text that is not a number."""
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else 0


def _load(visitor: Visitor, named: list[str]) -> None:
    """Whatever is wrong with a list is told by the page that uses it."""
    player = visitor.player
    with suppress(HangmanError):
        card_box.box_of(player)
    for name in listed_modes():
        with suppress(HangmanError):
            if isinstance((activity := visitor.settings.activity(name)).source, SavedWords):
                mode = mode_for(player, activity)
                if draw := mode.draw(None):
                    mode.same_list(draw.entry, activity.source.lang)
                mode.rivals()
    for text in named:
        with suppress(HangmanError):
            saved = own_lists.require(player, number(text))
            decks.own_categories(player, SavedWords(saved.lang, saved.id))
