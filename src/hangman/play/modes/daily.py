"""One word per language per local date, the same for everyone, playable once."""

from datetime import date, datetime, timedelta, tzinfo
from functools import cache

from hangman.play.decks import Draw
from hangman.play.host import Player
from hangman.play.modes.base import Mode
from hangman.play.options import Options
from hangman.play.scene import Daily, Progress
from hangman.store import rounds
from hangman.store.rounds import Round
from hangman.words.daily import word_of

_LIVES = 6  # in every front end, so that results compare


class DailyMode(Mode):
    name = "daily"
    can_abandon = False

    def __init__(self, player: Player, options: Options) -> None:
        super().__init__(player, options._replace(lives=_LIVES))
        self._prefix = f"daily {self.lang} "

    def track(self) -> str:
        return f"{self._prefix}{self._today()}"

    def draw(self, previous: Round | None) -> Draw | None:
        return None if previous else Draw(word_of(self._today(), self.lang))

    def resumes(self, last: Round, *, launching: bool) -> bool:
        return True

    def keeps(self, shown: Round, last: Round | None) -> bool:
        """Midnight does not take away a word that is being played."""
        return shown.track.startswith(self._prefix) and shown.status == "playing"

    def progress(self, current: Round | None) -> Daily:
        day = self._today()
        if current:
            day = date.fromisoformat(current.track.removeprefix(self._prefix))
        return Daily(day, self.streak(day))

    def has_next(self, progress: Progress) -> bool:
        return isinstance(progress, Daily) and progress.day != self._today()

    def streak(self, day: date | None = None) -> int:
        """Days won in a row, up to this one. A day not yet played does not break it."""
        results = self.db.read(rounds.finished_tracks, self.player.id, self._prefix)
        day = day or self._today()
        if str(day) not in results:
            day -= timedelta(days=1)
        streak = 0
        while results.get(str(day - timedelta(days=streak))) == "won":
            streak += 1
        return streak

    def _today(self) -> date:
        return datetime.fromtimestamp(self.player.host.clock(), _zone(self.options.timezone)).date()


def _zone(name: str | None) -> tzinfo | None:
    """None, which is this computer's zone, for a name that is no zone's."""
    if name is None:
        return None
    from zoneinfo import ZoneInfo

    return ZoneInfo(name) if name in _zone_names() else None


@cache
def _zone_names() -> set[str]:
    from zoneinfo import available_timezones

    return available_timezones()
