"""What one visitor's big requests cost the other players: `python -m benchmarks.stalls`.

On loopback, twenty players guess about ten times a second each, while a teacher works with a list,
a record and a class. The run fails if a promise is broken:

- `ordinary`: the others' p95 stays under 30 ms during every step.
- `limits`: no guess waits over a second.

A step shorter than half a second is measured over half a second, to have enough guesses. All
steps are first run unmeasured at a tiny size, since a screen's first use compiles its template.
"""

import asyncio
import multiprocessing
import re
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import chain
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import quantiles
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import psutil

from benchmarks.players import BoardPlayer
from hangman.services import Player, Services
from hangman.store.database import Database
from hangman.ui.web.server import player_id_of
from tests import large
from tests.ui.web.harness import Client, Reply, Server

PLAYERS = 20
PAUSE_SECONDS = 0.1
SHORTEST_SECONDS = 0.5
CLASS_WORDS = 200


class Size(NamedTuple):
    words: int
    rounds: int
    pupils: int
    most_p95_ms: float = float("inf")
    longest_ms: float = 1000


SIZES = {
    "tiny": Size(50, 50, 2),
    "ordinary": Size(5000, 5000, 40, most_p95_ms=30),
    "limits": Size(200_000, 50_000, 300),
}

Step = tuple[str, Callable[[], object]]


def expect(reply: Reply, status: int = 200, text: str = "") -> Reply:
    assert (reply.status, text.encode() in reply.body) == (status, True), reply.body[:3000]
    return reply


def led_to(reply: Reply) -> str:
    return expect(reply, 303).headers["location"].removeprefix("./")


def csv_of(rows: int) -> bytes:
    """100 bytes a row, so that 200,000 rows come close to the limit of 20 MB."""
    rng = Random(rows)

    def word(length: int) -> str:
        return "".join(rng.choices(ascii_lowercase, k=length))

    common = [word(7) for _ in range(5000)]
    lines = (
        f"{word(10)},{' '.join(rng.choices(common, k=10))},{rng.choice(common[:40])}\n"
        for _ in range(rows)
    )
    return ("term,definition,topic\n" + "".join(lines)).encode()


def with_a_list(teacher: Client, size: Size) -> Iterator[Step]:
    """Each step is run before the next is asked for. What lies between them is not measured."""
    content, editor = csv_of(size.words), []

    def play(do: str, mode: str) -> None:
        expect(teacher.get(led_to(teacher.post("lists", do=do, list=list_id))))
        with teacher.board(mode=mode) as board:
            board.guess(*ascii_uppercase)
            board.move("next")

    yield "upload", lambda: editor.append(led_to(teacher.upload("lists", "bring", content)))
    [address] = editor
    list_id = address.partition("list=")[2]
    yield "edit", lambda: expect(teacher.get(address), text=f"{size.words:,} words are ready")
    [layout] = re.findall(r'name="layout" value="(\d+)"', teacher.get(address).text)
    yield "save", lambda: led_to(teacher.post(address, do="save", layout=layout))
    yield "download", lambda: expect(teacher.get(f"list.csv?list={list_id}"))
    yield "play", lambda: play("play", "normal")
    yield "learn", lambda: play("learn", "learn")
    yield "assign", lambda: expect(teacher.get(f"assign?list={list_id}"))
    yield "delete", lambda: led_to(teacher.post("lists", do="delete", list=list_id))


def with_a_record(owner: Client, size: Size) -> Iterator[Step]:
    other, last, files = Client(owner.server), f"otter{size.rounds - 1}", []
    yield "board", lambda: expect(owner.get())
    yield "statistics", lambda: expect(owner.get("statistics"))
    yield "export", lambda: expect(owner.get("history.json"), text=last)
    yield "back up", lambda: files.append(expect(owner.get("hangman-backup.json"), text=last).body)
    yield "restore", lambda: led_to(other.upload("backup", "restore", files[0]))
    expect(other.get("backup"), text=f"{size.rounds:,}")
    yield "erase", lambda: led_to(owner.post("statistics", do="erase"))


def with_a_class(teacher: Client, key: str, size: Size) -> Iterator[Step]:
    results, last = led_to(teacher.get(f"results?teacher={key}")), f"Pupil {size.pupils - 1}"
    yield "teach", lambda: expect(teacher.get("teach"))
    yield "grid", lambda: expect(teacher.get(results), text=last)
    yield "grid as CSV", lambda: expect(teacher.get(results.replace("?", ".csv?")), text=last)
    yield "delete class", lambda: led_to(teacher.post(results, do="delete"))


def with_refusals(visitor: Client, size: Size) -> Iterator[Step]:
    picture = b"\x89PNG".ljust(100 * size.words, b"\1")

    def send(_: int) -> None:
        expect(visitor.upload("lists", "bring", picture, "a.png"), 400, "is a picture")

    with ThreadPoolExecutor(6) as pool:
        yield "six pictures", lambda: list(pool.map(send, range(6)))
    long_name = {"do": "rename", "name": "é" * min(25_000 + size.words, 170_000)}
    yield "long form", lambda: expect(visitor.post("lists", **long_name), 400, "too large")


def prepared(server: Server, size: Size) -> Iterator[Step]:
    """The record and the class are stored at once, since playing them would take hours."""
    owner, teacher = Client(server), Client(server)
    with closing(Database(server.home / "hangman.db")) as db:

        def player(client: Client) -> Player:
            return Player(Services(db, time.time), player_id_of(client.cookie.partition("=")[2]))

        large.long_record(player(owner), size.rounds)
        key = large.large_class(player(teacher), CLASS_WORDS, size.pupils).teacher_key
    return chain(
        with_a_list(Client(server), size),
        with_a_record(owner, size),
        with_a_class(teacher, key, size),
        with_refusals(Client(server), size),
    )


def others_play(port: int, line: Connection) -> None:
    """In a process of their own. Each message is answered with the waits since the last one."""
    waits: list[float] = []
    moving = [asyncio.Lock() for _ in range(PLAYERS)]

    async def play(rng: Random, move: asyncio.Lock) -> None:
        async with BoardPlayer.join(port) as player:
            while True:
                async with move:
                    start = time.perf_counter()
                    await (player.next_round() if player.is_over else player.guess(rng))
                    waits.append(1000 * (time.perf_counter() - start))
                await asyncio.sleep(PAUSE_SECONDS * rng.uniform(0.5, 1.5))

    async def report() -> None:
        async with asyncio.TaskGroup() as players:
            for seed, move in enumerate(moving):
                players.create_task(play(Random(seed), move))
            await asyncio.sleep(3)  # so that what loads at a round's end has loaded
            while await asyncio.to_thread(line.recv):
                for move in moving:
                    async with move:  # so that a guess that is held up counts in this step
                        pass
                line.send(waits)
                waits.clear()

    asyncio.run(report())


def measure(size: Size) -> bool:
    """Whether every step kept its promise."""
    line, far_end = multiprocessing.Pipe()

    def waits() -> list[float]:
        line.send(True)
        return line.recv()

    def keeps_promise(name: str, step: Callable[[], object]) -> bool:
        waits()
        start = time.perf_counter()
        step()
        seconds = time.perf_counter() - start
        time.sleep(max(SHORTEST_SECONDS - seconds, 0))
        ms, process = waits(), psutil.Process(server.process.pid)
        own, *workers = (each.memory_info().rss / 1e6 for each in [process, *process.children()])
        p95 = quantiles(ms, n=20, method="inclusive")[-1]
        is_kept = p95 < size.most_p95_ms and max(ms) < size.longest_ms
        print(
            f"{name:13}{seconds:6.2f} s {len(ms):5} guesses  p95 {p95:6.1f} ms"
            f"  longest {max(ms):5.0f} ms  server {own:4.0f} MB  workers {sum(workers):4.0f} MB",
            "" if is_kept else " MISSED",
            flush=True,
        )
        return is_kept

    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "home")) as server:
        for _, step in prepared(server, SIZES["tiny"]):
            step()
        steps = prepared(server, size)
        others = multiprocessing.Process(target=others_play, args=(server.port, far_end))
        others.start()
        far_end.close()
        try:
            kept = [keeps_promise("nobody", lambda: time.sleep(2))]
            kept += [keeps_promise(*step) for step in steps]
        finally:
            others.kill()
            others.join()
    return all(kept)


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", choices=SIZES, help="by default, ordinary and then limits")
    chosen, kept = parser.parse_args().size, []
    for name in [chosen] if chosen else ["ordinary", "limits"]:
        size = SIZES[name]
        print(f"{name}: {size.words:,} words, {size.rounds:,} rounds, {size.pupils} pupils")
        kept.append(measure(size))
    sys.exit(0 if all(kept) else "A promise was missed.")


if __name__ == "__main__":
    main()
