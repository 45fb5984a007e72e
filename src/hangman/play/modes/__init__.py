"""The ways to play. A mode says which word comes next; the session does everything else."""

from hangman.play.host import Player
from hangman.play.modes.base import Mode
from hangman.play.modes.challenge import ChallengeMode
from hangman.play.modes.daily import DailyMode
from hangman.play.modes.duel import DuelMode
from hangman.play.modes.evil import EvilMode
from hangman.play.modes.lesson import LessonMode
from hangman.play.modes.normal import NormalMode
from hangman.play.modes.review import ReviewMode
from hangman.play.options import Options

_BY_NAME: dict[str, type[Mode]] = {
    mode.name: mode for mode in (NormalMode, DailyMode, ReviewMode, DuelMode, EvilMode)
}


def mode_for(player: Player, options: Options) -> Mode:
    if options.class_code is not None:
        return LessonMode(player, options)
    if options.challenge is not None:
        return ChallengeMode(player, options)
    return _BY_NAME[options.mode](player, options)
