"""Statistics and play after 100,000 rounds: `python -m benchmarks.history`."""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from sqlite3 import Connection

from hangman.play.activity import Activity
from hangman.play.decks import Deck, open_deck
from hangman.play.session import Session
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import rounds
from hangman.store.database import Database
from hangman.values import Packs

ROUNDS = 100_000


def fill(db: Connection, deck: Deck) -> None:
    rng, entries = Random(1), deck.entries()
    for n in range(ROUNDS):
        cycle, place = divmod(n, len(entries))
        misses = rng.randint(0, 6)
        played = rounds.Round(
            *("local", f"normal {deck.name}", str(n), "normal", "en", "loose", 6, entries[place]),
            started_at=n,
            deck=deck.name,
            bookmark=cycle,
            moves=tuple("EATRNSIO"),
            status="lost" if misses == 6 else "won",
            misses=misses,
            finished_at=n,
        )
        rounds.dismiss(db, rounds.add(db, played))


def best_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "db"))) as db:
        player = Player(Services(db, time.time))
        fresh = best_ms(lambda: Session(player, Activity(), new=True).guess("e"))
        db.write(fill, open_deck(player, Packs()))
        reading = best_ms(lambda: db.read(rounds.of_player, player.id))
        counting = best_ms(lambda: statistics(player))
        seasoned = best_ms(lambda: Session(player, Activity(), new=True).guess("e"))
    ratio = reading / counting
    print(
        f"Statistics {counting:.0f} ms   reading every round {reading:.0f} ms   ratio {ratio:.1f}"
    )
    print(f"A new round and a guess {seasoned:.1f} ms   with no history {fresh:.1f} ms")


if __name__ == "__main__":
    main()
