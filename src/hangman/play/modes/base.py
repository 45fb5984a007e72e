"""What every mode provides. Only `name`, `traits` and `draw` are required."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import ClassVar, NamedTuple

from hangman.engine.errors import Message
from hangman.play.activity import Activity, Allowance, Help, Traits
from hangman.play.decks import Draw
from hangman.play.live_round import LiveRound
from hangman.play.runs import Run
from hangman.play.scene import PlayedWord, Progress
from hangman.services import Player
from hangman.store.rounds import Round
from hangman.values import Drawable
from hangman.words.entry import Entry

RESULT_SECONDS = 3600
"""How long a result stays for a player who does not go on."""


def is_recent(player: Player, finished: Round) -> bool:
    return player.now() - (finished.finished_at or 0) < RESULT_SECONDS


class Standing(NamedTuple):
    """Where a player stands in a mode. It is worked out between rounds, and not at each move."""

    progress: Progress = None
    has_next: bool = True
    changes_at: float | None = None
    """When the clock alone will change this."""
    run: Run | None = None
    """As it stood before the current round."""
    last_words: tuple[PlayedWord, ...] = ()


class Mode(ABC):
    name: ClassVar[str]
    traits: ClassVar[Traits]

    def __init__(self, player: Player, activity: Activity) -> None:
        """A mode that brings rules of its own replaces `rules`."""
        self.player = player
        self.source = activity.source
        self.rules = activity.rules
        self.notice: Message | None = None

    @property
    def is_own_practice(self) -> bool:
        """Whether the answers are the player's own to mark."""
        return self.traits.is_study or isinstance(self.source, Drawable)

    def series(self) -> str:
        """Names where the words come from. Opening the same series resumes its round."""
        return f"{self.name} {self.source.lang}"

    @abstractmethod
    def draw(self, previous: Round | None) -> Draw | None:
        """The next word, if there is one. It stores nothing, and gives the same word each time.

        `previous` is the series' last round, or None if there is none or a terminal game starts.
        """

    def standing(self, current: Round | None) -> Standing:
        return Standing()

    def help(self, entry: Entry) -> Help:
        return Help()

    def allowance(self, live: LiveRound, standing: Standing) -> Allowance | None:
        """For a round in play, in a mode that keeps hints scarce."""
        return None

    def rivals(self) -> Mapping[str, Entry]:
        """Other words that the answer may turn into, by their spelling on the board."""
        return {}

    def same_list(self, entry: Entry, lang: str) -> Iterable[Entry]:
        """Words that it is listed with: at least all those that share its clue."""
        return ()

    def passed_over(self) -> list[Draw]:
        """Words that the clock has replaced, and that a window may still have keys waiting for."""
        return []

    def cards_to_come(self) -> list[Draw]:
        """The new words that will be shown today."""
        return []

    def start_over(self, *, launching: bool) -> Draw | None:
        """What `--new` means here, besides abandoning a round that can be skipped.

        A word that it gives is stored at once, in place of any unfinished round.
        """
        return None

    def wants(self, unfinished: Round) -> bool:
        """False for a round whose word has since been finished elsewhere, dropped or corrected."""
        return True

    def settle(self, db: Connection, decided: Round) -> list[Round]:
        """The rounds whose results take effect now that this one is stored."""
        return [] if decided.awaits_its_mark else [decided]

    def check_may_start(self, db: Connection) -> None:  # noqa: B027
        """Raises if a word that was drawn may no longer be played."""
