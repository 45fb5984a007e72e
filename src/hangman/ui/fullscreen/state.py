"""What every page shares: the command line's wishes, the settings and the session in play."""

from functools import partial
from typing import NamedTuple

from hangman.learning import schedule
from hangman.play.activity import RULE_SETTINGS, WORD_SETTINGS, Activity
from hangman.play.modes import friends, traits_of
from hangman.play.session import Session, open_or_fall_back
from hangman.players.settings import Defaults, Settings
from hangman.services import Player
from hangman.text.translator import Translator
from hangman.values import Challenge, Language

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


# What every page shares: the session in play and the settings that it was opened with.


class AppState:
    def __init__(self, player: Player, launch: Launch) -> None:
        self.player = player
        self.settings = launch.settings(player)
        self.copied: list[str] = []
        """Printed on leaving, since a terminal may ignore a request to use the clipboard."""
        self.remark: str | None = None
        """For the game's page to show when it is next on top."""
        self._rules_wait = launch.defaults.flagged.isdisjoint(RULE_SETTINGS)
        open_ = partial(self._open, code=launch.challenge, launching=True, new=launch.new)
        asked = self.activity
        # Words that a flag names must be there. Remembered ones may be gone, and then give way.
        flagged = launch.defaults.source
        is_flagged = asked.source in (flagged, Language(flagged.lang))
        self.session = open_(asked) if is_flagged else open_or_fall_back(open_, asked, self.tr.lang)

    @property
    def tr(self) -> Translator:
        return Translator(self.settings.get("ui_lang"))

    @property
    def activity(self) -> Activity:
        """What the menu's choices stand for. A challenge may be in play before it."""
        return self.settings.activity(self.settings.get("mode"))

    @property
    def lower_case(self) -> bool:
        return bool(self.settings.get("lower_case"))

    def choose(self, name: str, value: object) -> None:
        """Change a setting and remember it. If it is refused, nothing changes."""
        before, shown = self.activity, self.session.scene.board
        tried = self.settings.trying(before.mode, **{name: value})
        wanted = tried.activity(tried.get("mode"))
        self._rules_wait |= name in RULE_SETTINGS
        if name == "mode":
            self.session = open_or_fall_back(self._open, wanted, self.tr.lang)
        elif wanted != before:
            self.session = self._open(wanted, self._challenge_in_play())
        self.settings.choose(before.mode, **{name: value})
        if name == schedule.RATION_SETTING:
            self.session.refresh()

        scene = self.session.scene
        is_same_round = shown and scene.board and shown.id == scene.board.id
        if not is_same_round and scene.has_next:
            self.session.leave_result()  # one may be left from the last time in this mode
        elif scene.is_playing and name in RULE_SETTINGS and wanted != before:
            self.remark = self.tr("This applies from the next word.")

    def play_challenge(self, code: str) -> None:
        self.session = self._open(self.activity, code, launching=True)

    def _challenge_in_play(self) -> str | None:
        source = self.session.activity.source
        return friends.code_of(source) if isinstance(source, Challenge) else None

    def _open(
        self,
        activity: Activity,
        code: str | None = None,
        *,
        launching: bool = False,
        new: bool = False,
    ) -> Session:
        """With a `code`, its challenge comes first."""
        return Session(
            self.player,
            activity if code is None else friends.from_code(code, activity.rules),
            launching=launching,
            new=new,
            rules_wait=self._rules_wait,
            then=None if code is None else activity,
        )
