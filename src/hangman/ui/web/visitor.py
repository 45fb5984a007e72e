"""A player on the page: their settings, laid over the host's flags and the browser's language."""

from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from hangman.engine.errors import Message
from hangman.play.activity import Activity
from hangman.players import devices, reminders
from hangman.players.settings import Defaults, Settings
from hangman.services import Player
from hangman.text.translator import Translator, browser_language
from hangman.ui.web.site import Caller, Site
from hangman.values.errors import StorageUnavailable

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
        return player._replace(timezone=self.caller.timezone, address=self.caller.address or None)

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

    def words_due(self) -> int:
        with suppress(StorageUnavailable):
            return reminders.words_due(self.player)
        return 0

    @cached_property
    def _defaults(self) -> Defaults:
        return self.site.launch.defaults.for_visitor(browser_language(self.caller.languages))
