"""A coach that thinks in a process of its own. In a thread it would hold up every other player."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

from hangman.play.host import Coach, T


class WorkerCoach(Coach):
    def __init__(self) -> None:
        self._pool = _start_worker()

    def run(self, question: Callable[..., T], *about: object) -> T:
        try:
            return self._pool.submit(question, *about).result()
        except BrokenProcessPool:
            self._pool = _start_worker()
            return self._pool.submit(question, *about).result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _start_worker() -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_the_server)
    pool.submit(os.getpid)  # starts it now, so that the first hint does not wait for that
    return pool


def _follow_the_server() -> None:
    """Leave Ctrl-C to the server, and end when it does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
