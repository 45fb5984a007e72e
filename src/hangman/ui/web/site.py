"""What one running copy of the app knows. Its host says who calls, and where work runs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hangman.classroom.code_attempts import CodeAttempts
from hangman.engine.errors import HangmanError, Message
from hangman.players.settings import Defaults
from hangman.services import Player, Services
from hangman.work import Work, work_here

if TYPE_CHECKING:
    from starlette.requests import HTTPConnection

NO_CLASS_SETS = Message(
    "Class sets and their results need a server (“hangman web”). "
    "Here, a list can be shared as a link instead."
)

_MOST_NOTICES = 1000

Listener = Callable[[], object]

# In a User-Agent header the first that is found counts, as each names its forebears too.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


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
    def locale(self) -> str:
        """The one that the browser prefers most, such as "de-CH"."""
        return self.languages.partition(",")[0].partition(";")[0].strip()

    @property
    def kind(self) -> str:
        """Such as "Safari · iPhone", or empty. None of the header's own text is kept."""
        browser, system = (
            next((name for mark, name in names.items() if mark in self.user_agent), None)
            for names in (_BROWSERS, _SYSTEMS)
        )
        if (browser, system) == ("Safari", "Mac"):  # as an iPad calls itself too
            system = "Mac/iPad"
        return " · ".join(filter(None, [browser, system]))


def browser_topic(browser: str) -> str:
    """Notified when a browser is paired or signed out, and so is no longer who it was."""
    return f"browser {browser}"


class OpenTabs:
    """The boards that are open now, so that a change made in one place shows in the others.

    A topic is a player's id, the code of a class set, or a `browser_topic`.
    """

    def __init__(self) -> None:
        self._by_topic: dict[str, list[Listener]] = {}

    @contextmanager
    def listening(self, topics: Iterable[str], listener: Listener) -> Iterator[None]:
        topics = set(topics)
        for topic in topics:
            self._by_topic.setdefault(topic, []).append(listener)
        try:
            yield
        finally:
            for topic in topics:
                self._by_topic[topic].remove(listener)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]

    def notify(self, topic: str, but: Listener | None = None) -> None:
        """Tell the boards that follow this topic to look again."""
        for listener in self._by_topic.get(topic, ()):
            if listener != but:
                listener()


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
