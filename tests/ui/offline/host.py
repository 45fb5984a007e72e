"""A plain file host on loopback, and what a browser does to a service worker."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.ui.web.harness import free_port
from tools.site.__main__ import site_files, write_site

SUB_PATH = "school/games/"

_BUILT = {}
"""Each site's files, by its flags. A list stands for its content, wherever it lies."""

UNTIL_CACHED = """async (files) => {
  for (const file of files) {
    while (!(await caches.match(file))) await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


class Host:
    """Like `Server`, but it builds the site with these flags, and serves it under a sub-path."""

    def __init__(self, home, *flags):
        self.home, self.port = home, free_port()
        self.folder = home / SUB_PATH
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/{SUB_PATH}"
        self.asked = []
        """The path of each request that has come."""
        self.before_reply = lambda path: None
        self.publish(*flags)
        self.start()

    def publish(self, *flags):
        key = tuple(flag.read_bytes() if isinstance(flag, Path) else flag for flag in flags)
        if key not in _BUILT:
            _BUILT[key] = site_files(list(map(str, flags)))
        write_site(self.folder, _BUILT[key])

    def packs(self):
        return [f"/{SUB_PATH}files/{file.name}" for file in self.folder.glob("files/*")]

    def handler(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *details):
                super().__init__(*details, directory=host.home)

            def do_GET(self):
                host.asked.append(self.path)
                host.before_reply(self.path)
                # Two builds may be written within the one second that this header can tell apart.
                del self.headers["If-Modified-Since"]
                super().do_GET()

            def log_message(self, *_):
                pass

        return Handler

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), self.handler())
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def kill(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def await_game(page):
    """Waits until the loader has handed over."""
    expect(page.locator("link[rel=manifest]")).to_be_attached(timeout=90_000)
    page.wait_for_load_state()


def await_whole_game(page, host):
    """Waits for the background download, which ends with the licences."""
    page.evaluate(UNTIL_CACHED, [*host.packs(), f"{host.url}NOTICE.txt"])


def kill_worker(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.detach()


def post(page, screen, **fields):
    """Sends a form from the page, since only its requests pass through the worker."""
    send = """async ([screen, fields]) =>
        (await fetch(screen, { method: "POST", body: new URLSearchParams(fields) })).status"""
    return page.evaluate(send, [screen, {name: str(value) for name, value in fields.items()}])


def change(page, **settings):
    for name, value in settings.items():
        assert post(page, "settings", do="change", changed=name, **{name: value}) == 200
