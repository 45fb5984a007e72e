"""Many players on one process, each guessing every 1 to 3 s: `python -m benchmarks.load`.

`python -m benchmarks.load 2500` tries only the game, with that many players.
All traffic stays on loopback, and each trial ends by itself.
"""

import asyncio
import gc
import os
import re
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random
from statistics import quantiles
from typing import NamedTuple

from playwright.async_api import async_playwright

from benchmarks import servers
from benchmarks.players import BoardPlayer, ButtonPlayer
from hangman.text.translator import Translator
from tests.ui.web.harness import find_chromium

SECONDS = 30
PATIENCE = 120
CROWDS = (1000, 1500, 2000, 2500)
BASELINE_CROWDS = (2,)


class Trial(NamedTuple):
    players: int
    guesses: int
    finished: int
    p95_ms: float
    cpu_ms_to_join: float
    cpu_ms_a_guess: float
    """The whole server's, so it includes new rounds."""

    def __str__(self) -> str:
        return (
            f"{self.players:5} players  {self.guesses:6} guesses  p95 {self.p95_ms:8.1f} ms"
            f"  CPU {self.cpu_ms_to_join:.2f} ms to join, {self.cpu_ms_a_guess:.2f} ms a guess"
        )


async def trial(server: servers.Running, join: Callable, count: int, seconds: float) -> Trial:
    waits: list[float] = []
    finished = 0

    async def play(player: BoardPlayer | ButtonPlayer, rng: Random) -> None:
        nonlocal finished
        await asyncio.sleep(rng.uniform(0, 2))
        while time.monotonic() < end:
            if player.is_over:
                await player.next_round()
            else:
                start = time.perf_counter()
                await player.guess(rng)
                waits.append(time.perf_counter() - start)
                finished += player.is_over
            await asyncio.sleep(rng.uniform(1, 3))

    async with AsyncExitStack() as stack:
        at_start = server.cpu_seconds()
        players = [await stack.enter_async_context(join()) for _ in range(count)]
        gc.freeze()  # or the simulated players' own collector would pause them all
        end, when_joined = time.monotonic() + seconds, server.cpu_seconds()
        async with asyncio.timeout(seconds + PATIENCE):
            await asyncio.gather(*(play(player, Random(n)) for n, player in enumerate(players)))
        cpu = (when_joined - at_start) / count, (server.cpu_seconds() - when_joined) / len(waits)
    p95 = quantiles(waits, n=20)[-1]
    return Trial(count, len(waits), finished, *(1000 * each for each in (p95, *cpu)))


async def at_baseline(count: int, seconds: float) -> float:
    with servers.baseline() as server:
        done = await trial(server, partial(ButtonPlayer.join, server.port), count, seconds)
    print(f"baseline {done}")
    return done.p95_ms


async def at_game(count: int, seconds: float) -> float:
    with servers.game() as server:
        done = await trial(server, partial(BoardPlayer.join, server.port), count, seconds)
        lost = done.guesses - server.stored_moves()
    print(f"game     {done}  lost {lost}")
    return done.p95_ms


async def at_class_set(count: int, seconds: float) -> None:
    """With the teacher's results open in Chromium."""
    with servers.game() as server:
        made = subprocess.run(
            [sys.executable, "-m", "hangman", "class", "create", "--category", "animals"],
            env={**os.environ, "HANGMAN_HOME": str(server.home)},
            capture_output=True,
            text=True,
            check=True,
        )
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_chromium())
            teacher = await browser.new_page()
            await teacher.goto(server.url + re.findall(r"\?teacher=\w+", made.stderr)[0])
            await teacher.get_by_test_id("class-code").wait_for()
            done = await trial(
                server, partial(BoardPlayer.join, server.port, made.stdout.strip()), count, seconds
            )
            await asyncio.sleep(3)
            cells = await teacher.locator("#grid tbody td[title]").all_text_contents()
        lost = done.guesses - server.stored_moves()
    print(f"class    {done}  lost {lost}")
    shown = sum(Translator("es")("Not played") not in cell for cell in cells)
    print(f"Words finished {done.finished}, on the teacher's screen {shown}")


async def most_held(measure: Callable, crowds: tuple[int, ...], seconds: float) -> int:
    """Each crowd is tried, to show what happens past the limit too."""
    waits = [await measure(count, seconds) for count in crowds]
    return max((count for count, p95 in zip(crowds, waits, strict=True) if p95 < 100), default=0)


async def compare(seconds: float) -> None:
    theirs, ours = await at_baseline(100, seconds), await at_game(100, seconds)
    print(f"p95 with 100 players: ratio {theirs / ours:.0f}")
    await at_class_set(100, seconds)
    theirs = await most_held(at_baseline, BASELINE_CROWDS, seconds)
    ours = await most_held(at_game, CROWDS, seconds)
    print(f"Most players with p95 under 100 ms: baseline {theirs}, game {ours}")


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", type=int, nargs="*", help="each crowd to try on the game alone")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="of each trial")
    args = parser.parse_args()
    servers.limit_open_files(servers.MANY_OPEN_FILES)
    for count in args.players:
        asyncio.run(at_game(count, args.seconds))
    if not args.players:
        asyncio.run(compare(args.seconds))


if __name__ == "__main__":
    main()
