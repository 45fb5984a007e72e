"""Slow work runs in another process, where it holds up no player and can be stopped."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from hangman.engine.errors import HangmanError, Message

T = TypeVar("T")

SECONDS = 10
"""For a hint, or any other job of the standing worker."""
SECONDS_ALONE = 60
MOST_ALONE = 2
"""Jobs that may have a process to themselves at one time. Others wait for their turn."""

_LOW_PRIORITY = 10


class Workers:
    """Call it as `await workers(function, *arguments)`. Both must be picklable."""

    def __init__(self, seconds: float = SECONDS, seconds_alone: float = SECONDS_ALONE) -> None:
        self._seconds, self._seconds_alone = seconds, seconds_alone
        self._standing = _Worker()  # started now, so that the first hint does not wait for that
        self._turn = asyncio.Lock()
        self._turns_alone = asyncio.Semaphore(MOST_ALONE)
        self.jobs_alone = 0
        """How many have been asked for."""

    async def __call__(self, job: Callable[..., T], *arguments: Any, alone: bool = False) -> T:
        """`alone` gives a big job a process of its own, whose memory is freed afterwards."""
        if alone:
            self.jobs_alone += 1
            async with self._turns_alone:
                worker = await asyncio.to_thread(_Worker)
                try:
                    worker.give_way()
                    return await worker.run(job, arguments, self._seconds_alone)
                finally:
                    await asyncio.to_thread(worker.close)  # freeing its memory takes a while
        async with self._turn:
            if not self._standing.is_alive():
                self._standing.close()
                self._standing = _Worker()
            return await self._standing.run(job, arguments, self._seconds)

    def close(self) -> None:
        self._standing.close()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_take_jobs, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def give_way(self) -> None:
        """To the server, where there are too few processors for both."""
        if sys.platform != "win32" and self._process.pid:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, _LOW_PRIORITY)

    async def run(self, job: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        try:
            async with asyncio.timeout(seconds):
                result, error = await asyncio.to_thread(self._exchange, job, arguments)
        except BaseException as cause:
            self.close()  # or its late answer would be taken for the next job's
            if isinstance(cause, TimeoutError):
                raise HangmanError(Message("That took too long, so it was stopped.")) from None
            if isinstance(cause, EOFError | OSError):
                raise HangmanError(Message("That could not be finished. Try again.")) from None
            raise
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        """The pipe is not closed here: a thread may still be reading it."""
        self._process.kill()
        self._process.join()

    def _exchange(
        self, job: Callable[..., T], arguments: tuple[Any, ...]
    ) -> tuple[T, Exception | None]:
        self._pipe.send((job, arguments))
        result, error = self._pipe.recv()
        return result, error


def _take_jobs(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            answer: tuple[object, HangmanError | None]
            try:
                answer = job(*arguments), None
            except HangmanError as error:  # a subclass's own arguments may not survive pickling
                answer = None, HangmanError(error.message)
            pipe.send(answer)


def _end_with_the_server() -> None:
    """Even if the server is killed while this process is busy."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
