"""What one running server knows, and who is visiting it."""

import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hangman.play import settings
from hangman.play.attempts import CodeAttempts
from hangman.play.host import Host, Player
from hangman.play.options import Options
from hangman.play.settings import Settings
from hangman.text.translator import Translator
from hangman.ui.web.tabs import OpenTabs
from hangman.words.packs import languages_with_words

COOKIE = "hangman_player"


@dataclass(frozen=True)
class Launch:
    """The flags of `hangman web`: the defaults for every visitor. None follows the browser."""

    options: Options
    lang: str | None
    ui_lang: str | None
    theme: str
    new: bool
    address: str
    port: int
    public_url: str | None


@dataclass
class Site:
    host: Host
    launch: Launch
    base_url: str
    tabs: OpenTabs = field(default_factory=OpenTabs)
    attempts: CodeAttempts = field(default_factory=CodeAttempts)
    _started_afresh: set[str] = field(default_factory=set)

    def visitor(self, cookies: Mapping[str, str], locale: str | None) -> "Visitor":
        # Only a hash is stored, so a copy of the database opens nobody's browser record.
        secret = cookie_in(cookies) or new_cookie()
        player = Player(self.host, hashlib.sha256(secret.encode()).hexdigest()[:32])
        spoken = (locale or "").lower().partition("-")[0]
        launch, options = self.launch, self.launch.options
        lang = launch.lang or (spoken if spoken in languages_with_words() else "en")
        defaults = Settings(
            lang=lang,
            ui_lang=launch.ui_lang or lang,
            theme=launch.theme,
            mode=options.mode,
            lives=options.lives,
            category=options.category,
            level=options.level,
            source=settings.HOSTS_FILE if options.words else settings.BUILT_IN,
        )
        return Visitor(self, player, defaults)

    def starts_afresh(self, player: Player) -> bool:
        """With `--new`, true once for each visitor."""
        if not self.launch.new or player.id in self._started_afresh:
            return False
        self._started_afresh.add(player.id)
        return True


@dataclass
class Visitor:
    site: Site
    player: Player
    defaults: Settings

    @cached_property
    def settings(self) -> Settings:
        return settings.load(self.player, self.defaults)

    @property
    def tr(self) -> Translator:
        return Translator(self.settings.ui_lang)

    @property
    def options(self) -> Options:
        return settings.to_options(self.settings, self.site.launch.options)

    def reload(self) -> None:
        vars(self).pop("settings", None)

    def choose(self, **choices: Any) -> None:
        settings.change(self.player, self.defaults, **choices)
        self.announce_change()

    def announce_change(self) -> None:
        """Bring the visitor's boards up to date."""
        self.reload()
        self.site.tabs.nudge(self.player.id)


def new_cookie() -> str:
    return os.urandom(16).hex()


def cookie_in(cookies: Mapping[str, str]) -> str | None:
    value = cookies.get(COOKIE, "")
    return value if re.fullmatch("[0-9a-f]{32}", value) else None
