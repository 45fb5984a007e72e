"""The ways to play. A mode declares its traits and says which word comes next."""

from hangman.play.activity import Activity, Traits
from hangman.play.modes.base import Mode
from hangman.play.modes.daily import DailyMode
from hangman.play.modes.friends import ChallengeMode, DuelMode
from hangman.play.modes.learn import LearnMode, ReviewMode
from hangman.play.modes.normal import EvilMode, NormalMode
from hangman.play.modes.sitting import WritingMode, WritingPractice
from hangman.services import Player
from hangman.values import LETTERS, Drawable

MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (
        NormalMode,
        DailyMode,
        LearnMode,
        ReviewMode,
        DuelMode,
        EvilMode,
        ChallengeMode,
    )
}


def listed_modes() -> dict[str, Traits]:
    """Those that a player picks by name: with --mode, in a menu, or by their address."""
    return {name: mode.traits for name, mode in MODES.items() if mode.traits.summary}


def traits_of(mode: str) -> Traits:
    return MODES[mode].traits


def mode_for(player: Player, activity: Activity) -> Mode:
    """Play is a sitting, with its own practice, when its words are to be written."""
    if activity.rules.ask != LETTERS and isinstance(activity.source, Drawable):
        for mode in (WritingMode, WritingPractice):
            if mode.name == activity.mode:
                return mode(player, activity)
    return MODES[activity.mode](player, activity)
