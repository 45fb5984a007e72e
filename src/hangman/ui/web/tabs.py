"""The boards that are open now, so that a change made in one place shows in the others."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

Listener = Callable[[], object]


def browser_topic(browser: str) -> str:
    """Notified when a browser is paired or signed out, and so is no longer who it was."""
    return f"browser {browser}"


class OpenTabs:
    """A topic is a player's id, the code of a class set, or a `browser_topic`."""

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
