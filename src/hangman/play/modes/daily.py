"""One word per language per local date, the same for everyone, playable once."""

from datetime import date, timedelta
from functools import partial
from sqlite3 import Connection

from hangman import values
from hangman.engine.errors import Message
from hangman.play.activity import Activity, Allowance, Traits
from hangman.play.decks import Draw, NoBuiltInWords
from hangman.play.live_round import LiveRound
from hangman.play.modes.base import Mode, Standing
from hangman.play.scene import Daily
from hangman.services import Player
from hangman.store import rounds
from hangman.store.rounds import PLAYING, Round
from hangman.words.packs import pack_names, word_of

_LIVES = 6
_NO_HINTS_YET = Allowance(False, Message("Hints open when half your lives are gone."))
_HINTS_ARE_OPEN = Allowance(True, Message("Hints are open. Your result will show any you use."))
_DAYS_THAT_KEYS_WAIT = 7
"""As long as a browser keeps the moves that it could not send."""


class DailyMode(Mode):
    """A round's bookmark is its day, so a word begun before midnight counts for that day."""

    name = "daily"
    traits = Traits(
        Message("Daily word"),
        Message("The same word for everyone, once a day."),
        section="daily",
        settings=("lang",),
        needs_built_in_words=True,
        ends_on_result=True,
    )

    def __init__(self, player: Player, activity: Activity) -> None:
        super().__init__(player, activity)
        if not pack_names(self.source.lang):
            raise NoBuiltInWords(self.source.lang)
        # The rules are the same for everyone, so that results compare.
        self.rules = self.rules._replace(lives=_LIVES, accents="loose")

    def series(self) -> str:
        return _series(self.source.lang)

    def draw(self, previous: Round | None) -> Draw | None:
        today = self._today()
        if self._was_begun(today):
            return None
        return Draw(word_of(today, self.source.lang), bookmark=today.toordinal())

    def passed_over(self) -> list[Draw]:
        days = (self._today() - timedelta(back) for back in range(1, _DAYS_THAT_KEYS_WAIT + 1))
        lang = self.source.lang
        return [
            Draw(word_of(d, lang), bookmark=d.toordinal()) for d in days if not self._was_begun(d)
        ]

    def standing(self, current: Round | None) -> Standing:
        today = self._today()
        day = today
        if current and date.min.toordinal() <= current.bookmark <= date.max.toordinal():
            day = date.fromordinal(current.bookmark)
        midnight = values.next_midnight(self.player.now(), self.player.timezone)
        has_next = day != today and not self._was_begun(today)
        spread = self._spread() if current and current.is_decided else ()
        daily = Daily(day, streak(self.player, self.source.lang, day), spread)
        return Standing(daily, has_next, midnight)

    def allowance(self, live: LiveRound, standing: Standing) -> Allowance:
        view = live.game.view
        return _NO_HINTS_YET if 2 * view.lives_left > view.lives else _HINTS_ARE_OPEN

    def _spread(self) -> tuple[int, ...]:
        days = self.player.db.read(rounds.count_endings, self.player.id, self.series())
        return tuple(days.get(misses, 0) for misses in (*range(_LIVES), None))

    def _was_begun(self, day: date) -> bool:
        player = self.player
        return bool(player.db.read(rounds.status_at, player.id, self.series(), day.toordinal()))

    def _today(self) -> date:
        return values.today(self.player.now(), self.player.timezone)


def streak(player: Player, lang: str, day: date) -> int:
    """Days won in a row, up to this one. A word that can still be won does not break it."""

    def count(db: Connection) -> int:
        status_on, last = partial(rounds.status_at, db, player.id, _series(lang)), day.toordinal()
        if status_on(last) is None:
            last -= 1
        if status_on(last) == PLAYING:
            last -= 1
        days = 0
        while status_on(last - days) == "won":
            days += 1
        return days

    return player.db.read(count)


def _series(lang: str) -> str:
    return f"daily {lang}"
