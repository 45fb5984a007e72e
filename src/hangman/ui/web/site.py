"""What one running copy of the app knows. Its host says who calls, and where work runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hangman.classroom.code_attempts import CodeAttempts
from hangman.engine.errors import HangmanError, Message
from hangman.players.settings import Defaults
from hangman.services import Player, Services
from hangman.ui.web.tabs import OpenTabs
from hangman.ui.web.turns import Turns
from hangman.ui.web.user_agents import kind_of
from hangman.work import Work, work_here

if TYPE_CHECKING:
    from starlette.requests import HTTPConnection

NO_CLASS_SETS = Message(
    "Class sets and their results need a server (“hangman web”). "
    "Here, a list can be shared as a link instead."
)

_MOST_NOTICES = 1000


class Launch(NamedTuple):
    """The flags of `hangman web`."""

    defaults: Defaults
    """For every visitor. A language that no flag gave follows their browser."""
    challenge: str | None = None
    new: bool = False
    address: str = "127.0.0.1"
    port: int = 8501
    public_url: str | None = None


class Caller(NamedTuple):
    """Who sent a request."""

    player_id: str
    """That of the browser's own record. Once it is paired, it plays as another."""
    address: str
    languages: str
    """Those that the browser prefers, as an Accept-Language header lists them."""
    timezone: str | None
    is_recognised: bool
    """False on a first visit, and on every visit if cookies are blocked."""
    user_agent: str = ""

    @property
    def kind(self) -> str:
        return kind_of(self.user_agent)


@dataclass
class Site:
    services: Services
    launch: Launch
    base_url: str
    """Where other people reach the app, ending in a slash."""
    identify: Callable[["HTTPConnection"], Caller]
    work: Work = work_here
    """For reading files and for the coach."""
    aside: Work = work_here
    """For `Visit.aside`. It stays in this process."""
    is_shared: bool = True
    """False in the offline edition, where each browser has a database that no other can reach."""
    other_urls: list[str] = field(default_factory=list)
    """Where people on this computer's other networks reach it."""
    tabs: OpenTabs = field(default_factory=OpenTabs)
    turns: Turns = field(default_factory=Turns)
    attempts: CodeAttempts = field(default_factory=CodeAttempts)
    notices: dict[str, str] = field(default_factory=dict)
    """What each player's next page will say."""
    _started_afresh: set[str] = field(default_factory=set)

    @property
    def play_address(self) -> str:
        """The ordinary game is on the front page, unless the host's flags put another there."""
        launch = self.launch
        return "./" if launch.defaults.mode == "normal" and launch.challenge is None else "./play"

    def require_class_sets(self) -> None:
        if not self.is_shared:
            raise HangmanError(NO_CLASS_SETS)

    def starts_afresh(self, player: Player) -> bool:
        """With `--new`, true once for each visitor."""
        if not self.launch.new or player.id in self._started_afresh:
            return False
        self._started_afresh.add(player.id)
        return True

    def leave_notice(self, player_id: str, notice: str) -> None:
        self.notices[player_id] = notice
        if len(self.notices) > _MOST_NOTICES:
            del self.notices[next(iter(self.notices))]

    def take_notice(self, player_id: str) -> str | None:
        return self.notices.pop(player_id, None)
