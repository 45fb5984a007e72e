"""Server memory over 20,000 guesses by passing visitors: `python -m benchmarks.memory`.

The baseline is the same server after its warm-up.
"""

import asyncio
from random import Random

from benchmarks import servers
from benchmarks.players import BoardPlayer

GUESSES_A_VISIT = 10
AT_ONCE = 10
STEP = 2000
WARM_UP_STEPS = 2
STEPS = 10


async def visit(port: int, rng: Random) -> None:
    async with BoardPlayer.join(port) as player:
        for _ in range(GUESSES_A_VISIT):
            if player.is_over:
                await player.next_round()
            await player.guess(rng)


async def megabytes_after_a_step(server: servers.Running, rng: Random) -> float:
    for _ in range(STEP // GUESSES_A_VISIT // AT_ONCE):
        await asyncio.gather(*(visit(server.port, rng) for _ in range(AT_ONCE)))
    return server.process.memory_info().rss / 1e6


async def main() -> None:
    rng = Random(1)
    with servers.game() as server:
        *_, warm = [await megabytes_after_a_step(server, rng) for _ in range(WARM_UP_STEPS)]
        print(f"after {WARM_UP_STEPS * STEP} guesses of warm-up: {warm:.1f} MB")
        for step in range(1, STEPS + 1):
            now = await megabytes_after_a_step(server, rng)
            print(f"{step * STEP:6} more: {now:.1f} MB, ratio {now / warm:.3f}")


if __name__ == "__main__":
    asyncio.run(main())
