"""Gives the memory of a long list back to the system once its request is answered.

The GNU C library keeps freed memory for reuse, so a few large uploads would leave the server
hundreds of megabytes larger for good. Where another library is in use, nothing is done.
"""

import asyncio
import ctypes
import platform

from starlette.types import ASGIApp, Receive, Scope, Send

from hangman.ui.web.workers import Workers

_M_ARENA_MAX = -8  # from malloc.h


def returning_memory(app: ASGIApp, workers: Workers) -> ASGIApp:
    if platform.libc_ver()[0] != "glibc":
        return app
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)  # a thread's heap of its own cannot be trimmed in full

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        before = workers.jobs_alone
        await app(scope, receive, send)
        if scope["type"] == "http" and workers.jobs_alone != before:
            await asyncio.to_thread(libc.malloc_trim, 0)

    return serve
