"""A web visitor's remembered choices, laid over the options that the host started with."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.engine.lives import Lives
from hangman.play import own_data
from hangman.play.host import Player
from hangman.play.options import DECK_MODES, Options
from hangman.store import players

BUILT_IN = "built-in"
HOSTS_FILE = "file"


class Settings(NamedTuple):
    lang: str
    ui_lang: str
    theme: str
    mode: str = "normal"
    lives: Lives = 6
    category: str | None = None
    level: str | None = None
    source: str | int = BUILT_IN
    """BUILT_IN, HOSTS_FILE or the id of one of the visitor's lists. Never a path."""


def load(player: Player, defaults: Settings) -> Settings:
    """A choice stands until its default changes, so a host's new flag is never ignored."""
    stored = player.host.db.read(players.settings, player.id)
    chosen = {
        name: choice["value"]
        for name, choice in stored.items()
        if name in Settings._fields and choice["default"] == getattr(defaults, name)
    }
    settings = defaults._replace(**chosen)
    if isinstance(settings.source, int) and settings.mode in DECK_MODES:
        langs = {saved.id: saved.lang for saved in own_data.saved_lists(player)}
        if settings.source not in langs:
            return settings._replace(source=defaults.source, category=defaults.category)
        return settings._replace(lang=langs[settings.source])
    return settings


def change(player: Player, defaults: Settings, **choices: Any) -> None:
    def store(db: Connection) -> None:
        stored = players.settings(db, player.id)
        for name, value in choices.items():
            stored[name] = {"value": value, "default": getattr(defaults, name)}
        players.put_settings(db, player.id, stored)

    player.host.db.write(store)


def to_options(settings: Settings, hosts: Options) -> Options:
    source = settings.source if settings.mode in DECK_MODES else BUILT_IN
    return hosts._replace(
        lang=settings.lang,
        mode=settings.mode,
        lives=settings.lives,
        category=settings.category,
        level=settings.level,
        words=hosts.words if source == HOSTS_FILE else None,
        saved_list=source if isinstance(source, int) else None,
    )
