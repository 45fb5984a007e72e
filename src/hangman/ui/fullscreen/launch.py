"""What the command line asked for, and which remembered choices its flags set aside."""

from typing import NamedTuple

from hangman.play.modes import traits_of
from hangman.play.traits import RULE_SETTINGS, WORD_SETTINGS
from hangman.players.settings import Defaults, Settings
from hangman.services import Player

_NEED_A_MODE_THAT_USES_THEM = frozenset({"source", "category", "level", "ask", *RULE_SETTINGS})


class Launch(NamedTuple):
    defaults: Defaults
    challenge: str | None = None
    new: bool = False

    def settings(self, player: Player) -> Settings:
        """A flag also stands for the mode and the words, if the remembered ones would ignore it."""
        flagged, given = self.defaults.flagged, self.defaults.values()
        settings = Settings(player, self.defaults)
        used = traits_of(settings.get("mode")).settings
        if (flagged & _NEED_A_MODE_THAT_USES_THEM).difference(used):
            settings = _also_flagged(settings, "mode")
        activity, words = settings.activity(settings.get("mode")), flagged & set(WORD_SETTINGS)
        if any(settings.shown(name, activity) != given[name] for name in words):
            settings = _also_flagged(settings, *WORD_SETTINGS)
        return settings


def _also_flagged(settings: Settings, *names: str) -> Settings:
    defaults = settings.defaults
    return Settings(settings.player, defaults._replace(flagged=defaults.flagged.union(names)))
