"""What a mode must say, and what it may change."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from hangman.engine.errors import Message
from hangman.play.decks import Draw
from hangman.play.host import Player
from hangman.play.options import Options
from hangman.play.scene import Hint, Progress
from hangman.store import rounds
from hangman.store.rounds import Round
from hangman.words.entry import Entry


class Mode(ABC):
    name: str
    hints: tuple[Hint, ...] = tuple(Hint)
    shows_clue = False
    feeds_review = True
    can_abandon = True

    def __init__(self, player: Player, options: Options) -> None:
        self.player = player
        self.db = player.host.db
        self.options = options
        self.lang = options.lang
        self.lives = options.lives
        self.notice: Message | None = None

    @abstractmethod
    def track(self) -> str:
        """Equal for equal options, so that starting again finds the unfinished round."""

    @abstractmethod
    def draw(self, previous: Round | None) -> Draw | None:
        """The next word, if there is one."""

    def progress(self, current: Round | None) -> Progress:
        return None

    def has_next(self, progress: Progress) -> bool:
        return True

    def resumes(self, last: Round, *, launching: bool) -> bool:
        """Whether to open on the track's last round rather than draw a word."""
        return last.status == "playing"

    def keeps(self, shown: Round, last: Round | None) -> bool:
        """Whether a window that catches up stays on the round that it shows, even if it is over."""
        return last is not None and shown.id == last.id and shown.status != "abandoned"

    def begin_run(self) -> None:  # noqa: B027 (most modes have nothing to do)
        """A terminal game starts with nothing to resume."""

    def abandon(self) -> None:
        if self.can_abandon:
            self.db.write(rounds.abandon, self.player.id, self.track())

    def rivals(self) -> Mapping[str, Entry]:
        """Other words that the answer may turn into, by their spelling on the board."""
        return {}

    def tells_category(self) -> bool:
        return True
