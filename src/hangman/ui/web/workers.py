"""Where the server runs slow work, so that no guess waits for it."""

from collections.abc import Callable
from typing import Any, TypeVar

import anyio
from anyio import to_process, to_thread

from hangman.engine.errors import HangmanError, Message
from hangman.services import Player

T = TypeVar("T")

SECONDS = 60
MOST_PROCESSES = 3
MOST_THREADS = 4


class Workers:
    """Each method is a `Work`. Jobs beyond the most that can run wait for their turn."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._processes = anyio.CapacityLimiter(MOST_PROCESSES)
        self._threads = anyio.CapacityLimiter(MOST_THREADS)

    async def in_process(self, job: Callable[..., T], *arguments: Any, alone: bool = False) -> T:
        """For reading files and for the coach. The process is killed at the time limit."""
        if any(isinstance(argument, Player) for argument in arguments):
            return await self.in_thread(job, *arguments)
        try:
            async with self._processes:  # the wait for a turn is not part of the time
                with anyio.fail_after(self._seconds):
                    return await to_process.run_sync(
                        _with_plain_refusals, job, arguments, cancellable=True
                    )
        except TimeoutError:
            raise HangmanError(Message("That took too long, so it was stopped.")) from None
        except anyio.BrokenWorkerProcess:
            raise HangmanError(Message("That could not be finished. Try again.")) from None

    async def in_thread(self, job: Callable[..., T], *arguments: Any, alone: bool = False) -> T:
        """For big reads of the database."""
        return await to_thread.run_sync(job, *arguments, limiter=self._threads)


def _with_plain_refusals(job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return job(*arguments)
    except HangmanError as error:  # a subclass's own arguments may not survive pickling
        raise HangmanError(error.message) from None
