"""Serves the app on a port, with uvicorn."""

import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from hangman.services import Services
from hangman.ui import ports
from hangman.ui.web import cookies, links
from hangman.ui.web.app import make_app
from hangman.ui.web.gate import Gate
from hangman.ui.web.site import Launch, Site
from hangman.ui.web.socket import LONGEST_MESSAGE
from hangman.ui.web.templating import environment
from hangman.ui.web.workers import Workers

_OPEN_FILES = (65_536, 24_576, 10_240)  # macOS refuses more than its own limit, whatever it reports
# By default the collector would stop to look at every open board several times a minute.
_COLLECTOR_THRESHOLDS = (20_000, 20, 20)
# A guess lets a busy thread in at each call to SQLite or the socket, by default for 5 ms.
_THREAD_TURN_SECONDS = 0.0003
_ADDRESS_SECONDS = 5


def serve(services: Services, launch: Launch, on_ready: Callable[[Site], None]) -> None:
    """Runs until it is interrupted. `on_ready` is called once the port takes connections."""
    base_url, *others = links.base_urls(launch.public_url, launch.address, launch.port)
    _raise_open_file_limit()
    os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would import from the current folder
    # Leave by the ordinary way, so that the workers and the database are closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ports.listen(launch.address, launch.port) as listener:
        workers = Workers()
        site = Site(
            services, launch, base_url, cookies.identify, workers.in_process, workers.in_thread
        )
        site.other_urls = others
        if launch.address in links.EVERY_ADDRESS:
            threading.Thread(target=_follow_address, args=(site,), daemon=True).start()
        config = uvicorn.Config(
            Gate(make_app(site), site),
            lifespan="off",
            log_level="error",
            access_log=False,
            server_header=False,
            backlog=ports.BACKLOG,
            timeout_graceful_shutdown=3,
            ws="websockets-sansio",
            ws_max_size=LONGEST_MESSAGE,
            ws_per_message_deflate=False,  # it would cost each player 300 kB of memory
        )
        config.load()
        for template in ("base.html", "macros.html", "board.html"):
            environment().get_template(template)  # so that the first visitor does not wait for it
        gc.freeze()  # what is loaded by now stays, so the collector need not pause to look at it
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        on_ready(site)
        uvicorn.Server(config).run([listener])


def _follow_address(site: Site) -> None:
    """A laptop may join another network while the game runs."""
    launch = site.launch
    while True:
        time.sleep(_ADDRESS_SECONDS)
        with suppress(OSError):  # An adapter may go away while it is being read.
            found = links.base_urls(launch.public_url, launch.address, launch.port)
            site.base_url, *site.other_urls = found


def _raise_open_file_limit() -> None:
    """Each open board is a file, and a usual limit is 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
