"""The boards that are open now, so that one player's tabs agree."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Nudge = Callable[[], object]


class OpenTabs:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_player: dict[str, list[Nudge]] = {}

    @contextmanager
    def listening(self, player_id: str, nudge: Nudge) -> Iterator[None]:
        with self._lock:
            self._by_player.setdefault(player_id, []).append(nudge)
        try:
            yield
        finally:
            with self._lock:
                self._by_player[player_id].remove(nudge)
                if not self._by_player[player_id]:
                    del self._by_player[player_id]

    def nudge(self, player_id: str, but: Nudge | None = None) -> None:
        """Tell a player's boards to look again. Any thread may call it."""
        with self._lock:
            for nudge in self._by_player.get(player_id, ()):
                if nudge is not but:
                    nudge()
