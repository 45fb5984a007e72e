"""What every page shares: the settings, the session in play and the input that waits its turn."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from hangman.learning import schedule
from hangman.play.activity import RULE_SETTINGS, WORD_SETTINGS, Activity
from hangman.play.modes import friends, traits_of
from hangman.play.session import Session, open_or_fall_back
from hangman.players.settings import Defaults, Settings
from hangman.services import Player
from hangman.text.translator import Translator
from hangman.values import Challenge, Language

Step = Callable[[], Awaitable[None]]

_NEED_A_MODE_THAT_USES_THEM = frozenset({"source", "category", "level", "ask", *RULE_SETTINGS})


def _settings_at_launch(player: Player, defaults: Defaults) -> Settings:
    """A flag also stands for the mode and the words, if the remembered ones would ignore it."""
    flagged, given = defaults.flagged, defaults.values()
    settings = Settings(player, defaults)
    if (flagged & _NEED_A_MODE_THAT_USES_THEM).difference(traits_of(settings.get("mode")).settings):
        flagged |= {"mode"}
        settings = Settings(player, defaults._replace(flagged=flagged))
    activity = settings.activity(settings.get("mode"))
    if any(settings.shown(name, activity) != given[name] for name in flagged & set(WORD_SETTINGS)):
        return Settings(player, defaults._replace(flagged=flagged.union(WORD_SETTINGS)))
    return settings


class AppState:
    def __init__(
        self, player: Player, defaults: Defaults, code: str | None = None, *, new: bool = False
    ) -> None:
        """`code` is a challenge to start with, and `new` abandons the unfinished round."""
        self.player = player
        self.settings = _settings_at_launch(player, defaults)
        self.input_queue: asyncio.Queue[Step] = asyncio.Queue()
        self.copied: list[str] = []
        """Printed on leaving, since a terminal may ignore a request to use the clipboard."""
        self.remark: str | None = None
        """For the game's page to show when it is next on top."""
        self._rules_wait = defaults.flagged.isdisjoint(RULE_SETTINGS)
        open_ = partial(self._open, code=code, launching=True, new=new)
        asked = self.activity
        # Words that a flag names must be there. Remembered ones may be gone, and then give way.
        flagged = defaults.source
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

    def change(self, stored: Callable[[Player], None]) -> None:
        """Change something that the session reads, such as a duel's match."""
        stored(self.player)
        self.session.refresh()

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
