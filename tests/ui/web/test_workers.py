"""Slow work has a time limit, and no worker is left behind."""

import asyncio
import multiprocessing
import os
import time
from contextlib import closing

import pytest

from hangman.engine.errors import HangmanError
from hangman.play.modes.challenge import read_code
from hangman.ui.web.workers import MOST_ALONE, Workers


def run(test, **limits):
    with closing(Workers(**limits)) as workers:
        asyncio.run(test(workers))
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("job", "argument", "said"), [(time.sleep, 600, "took too long"), (os._exit, 1, "Try again")]
)
def test_a_worker_that_hangs_or_dies_is_replaced_once(job, argument, said):
    async def test(work):
        first = await work(os.getpid)
        failure, *later = await asyncio.gather(
            work(job, argument), work(os.getpid), work(os.getpid), return_exceptions=True
        )
        assert said in str(failure)
        [child] = multiprocessing.active_children()
        assert later == [child.pid, child.pid]
        assert child.pid != first

    run(test, seconds=4)


def test_a_refusal_comes_back_and_the_worker_stays():
    async def test(work):
        first = await work(os.getpid)
        with pytest.raises(HangmanError, match="mistyped"):
            await work(read_code, "nonsense")
        assert await work(os.getpid) == first

    run(test)


def test_big_jobs_take_turns_in_processes_that_end_with_them():
    async def test(work):
        jobs = asyncio.gather(*(work(os.getpid, alone=True) for _ in range(MOST_ALONE + 1)))
        most_at_once = 0
        while not jobs.done():
            most_at_once = max(most_at_once, len(multiprocessing.active_children()))
            await asyncio.sleep(0.01)
        assert most_at_once == 1 + MOST_ALONE
        assert len(set(await jobs)) == MOST_ALONE + 1
        assert len(multiprocessing.active_children()) == 1

    run(test)
