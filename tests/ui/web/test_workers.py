"""Slow work has a time limit, and no worker is left behind."""

import asyncio
import os
import signal
import time

import psutil
import pytest

from hangman.engine.errors import HangmanError
from hangman.play.modes.friends import read_code
from hangman.ui.web.server import MOST_PROCESSES, Workers


@pytest.mark.parametrize(
    ("seconds", "job", "argument", "said"),
    [(0.1, time.sleep, 600, "took too long"), (600, os._exit, 1, "Try again")],
)
def test_a_worker_that_hangs_or_dies_is_replaced(seconds, job, argument, said):
    async def test():
        work = Workers().in_process
        first = await work(os.getpid)
        with pytest.raises(HangmanError, match=said):
            await Workers(seconds).in_process(job, argument)
        assert await work(os.getpid) != first
        assert not psutil.pid_exists(first)

    asyncio.run(test())


def test_a_refusal_comes_back_and_the_worker_stays():
    async def test():
        work = Workers().in_process
        first = await work(os.getpid)
        with pytest.raises(HangmanError, match="mistyped"):
            await work(read_code, "nonsense")
        with pytest.raises(HangmanError, match="could not be finished"):
            await work(signal.default_int_handler, signal.SIGINT, None)
        assert await work(os.getpid) == first

    asyncio.run(test())


def test_many_jobs_share_a_few_processes():
    async def test():
        work = Workers().in_process
        return set(await asyncio.gather(*(work(os.getpid) for _ in range(3 * MOST_PROCESSES))))

    workers = asyncio.run(test())
    assert len(workers) <= MOST_PROCESSES
    assert os.getpid() not in workers
