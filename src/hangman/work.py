"""Where a slow function runs. A server sends it elsewhere, so that its other players go on."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from hangman.engine.errors import HangmanError, Message

T = TypeVar("T")

UNFINISHED = Message("That could not be finished. Try again.")


class Work(Protocol):
    async def __call__(self, job: Callable[..., T], *arguments: Any) -> T:
        """The result of `job(*arguments)`.

        It may run in another process. So the job is a module's own function, and it takes and
        returns plain values, never a Player or a database.
        """


async def work_here(job: Callable[..., T], *arguments: Any) -> T:
    """The Work of a program in which nobody else is waiting."""
    return job(*arguments)


def in_a_worker(job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """What a worker process runs. It is here so that a worker need not import the server."""
    try:
        return job(*arguments)
    except HangmanError as error:  # a subclass's own arguments may not survive pickling
        raise HangmanError(error.message) from None
    except KeyboardInterrupt:  # Ctrl-C reaches the workers too
        raise HangmanError(UNFINISHED) from None
