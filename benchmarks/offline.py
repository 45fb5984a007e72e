"""The offline edition beside bare Pyodide, as npm has it: `python -m benchmarks.offline`.

It times first visits from a gzipping host at 10 Mbit/s. With `--installed` it times instead a start
with no network, and a guess beside the served page's.
"""

import gzip
import random
import shutil
import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks import servers
from benchmarks.page import STOPWATCH, press
from hangman.classroom import sharing
from hangman.classroom.assignments import Assignment
from hangman.values import CLASS_RULES
from hangman.words.entry import Entry
from tests.ui.offline.host import Host, await_game, await_whole_game, kill_worker
from tests.ui.web.harness import find_chromium, next_word
from tools.site import downloads

BYTES_A_SECOND = 10e6 / 8
PACKET = 16 * 1024
FIRST_VISITS = 3
STARTS = 9
GUESSES = 60
WINDOW = ViewportSize(width=1280, height=800)
HOMEWORK = Assignment("Zoo", "es", (Entry("gato", "cat"),), CLASS_RULES, id="0" * 16)

BARE_FIRST_START = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
console.log("done");
</script>"""

# A pupil who loses no time: she gives her name, and presses a key as soon as there is one.
QUICK_PUPIL = """
new MutationObserver((_, observer) => {
  const name = document.querySelector("[name=nickname]");
  if (!name) return;
  observer.disconnect();
  name.value = "Ana";
  setTimeout(() => name.form.requestSubmit());
}).observe(document, { childList: true, subtree: true });
addEventListener("DOMContentLoaded", () => {
  const key = document.querySelector("[data-key]:enabled");
  const say = () => requestAnimationFrame(() => setTimeout(() => console.log("done")));
  document.addEventListener("scene", () => key.disabled && say());
  key?.click();
});
"""

# The same kind of worker, reading from the same kind of cache, with nothing of the game's.
BARE_WORKER = """
import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "./"];
self.oninstall = (event) => event.waitUntil(caches.open("bare").then((c) => c.addAll(FILES)));
self.fetch = (address) => caches.match(address);
self.onfetch = (event) => event.respondWith(
  event.request.url.endsWith("/start")
    ? loadPyodide({ indexURL: registration.scope, createPyodideModule })
        .then((pyodide) => new Response(pyodide.runPython("'started'")))
    : caches.match("./"));
"""
BARE_PAGE = """<!doctype html><script>
self.started = fetch("start").then(() => performance.now());
</script>"""

# Presses a key as soon as the board is there. Times count from the start of the navigation.
FIRST_KEY = """
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
self.times = new Promise((resolve) => addEventListener("DOMContentLoaded", async () => {
  await painted();
  const shown = performance.now(), key = document.querySelector("[data-key]:enabled");
  const move = key ?? document.querySelector("[data-testid=next]");
  document.addEventListener("scene", async () => {
    if (key ? !key.disabled : !document.querySelector("[data-key]:enabled")) return;
    await painted();
    resolve([shown, performance.now()]);
  });
  move.click();
}));
"""


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class SlowHost(Host):
    """A host whose replies are gzipped and share one line. It lets the browser cache nothing."""

    sent = 0
    _free_at = 0.0
    _line = threading.Lock()

    def handler(self) -> Any:
        host = self

        class Handler(super().handler()):  # type: ignore[misc]
            def do_GET(self) -> None:  # noqa: N802
                host.asked.append(self.path)
                file = Path(self.translate_path(self.path))
                file = file / "index.html" if self.path.endswith("/") else file
                if not file.is_file():
                    self.send_head()  # a redirect to the folder, or a 404
                    return
                is_packed = file.suffix in (".bin", ".png", ".zip")
                content = file.read_bytes() if is_packed else gzipped(file)
                self.send_response(200)
                self.send_header("content-type", self.guess_type(file))
                self.send_header("content-length", str(len(content)))
                if not is_packed:
                    self.send_header("content-encoding", "gzip")
                self.end_headers()
                for start in range(0, len(content), PACKET):
                    self.wfile.write(host.carried(content[start : start + PACKET]))

        return Handler

    def carried(self, packet: bytes) -> bytes:
        """Waits as long as the line takes. Time that a late wake-up cost is made up."""
        with self._line:
            now, taken = time.monotonic(), len(packet) / BYTES_A_SECOND
            self._free_at = max(self._free_at, now - taken) + taken
            self.sent += len(packet)
            wait = self._free_at - now
        time.sleep(max(0, wait))
        return packet


def first_visit(browser: Browser, host: SlowHost, address: str) -> tuple[float, float]:
    """The milliseconds and megabytes that a new Spanish browser takes until the page is done."""
    with browser.new_context(locale="es", viewport=WINDOW) as context:
        context.add_init_script(QUICK_PUPIL)
        page = context.new_page()
        host.sent, began = 0, time.monotonic()
        with page.expect_console_message(lambda said: said.text == "done", timeout=90_000):
            page.goto(address, wait_until="commit")
        return (time.monotonic() - began) * 1000, host.sent / 1e6


def time_first_visits(browser: Browser, folder: Path) -> None:
    with SlowHost(folder) as host:
        shutil.copytree(downloads.pyodide(), folder / "bare")
        (folder / "bare" / "index.html").write_text(BARE_FIRST_START)
        for file in (folder / "bare").iterdir():
            gzipped(file)
        addresses = {
            "Bare Pyodide's first start": f"{host.origin}/bare/",
            "First visit to a played key": host.url,
            "The same from a homework link": f"{host.url}list#{sharing.for_pupils(HOMEWORK)}",
        }
        runs = [
            [first_visit(browser, host, address) for address in addresses.values()]
            for _ in range(FIRST_VISITS)
        ]
        medians = [[*map(median, zip(*each, strict=True))] for each in zip(*runs, strict=True)]
        for name, (milliseconds, megabytes) in zip(addresses, medians, strict=True):
            ratio = milliseconds / medians[0][0]
            print(f"{name:32} {milliseconds:7.0f} ms   {megabytes:5.2f} MB   {ratio:.2f}×")
        whole = sum(file.stat().st_size for file in host.folder.glob("files/*"))
        print(f"{'Every pack of the game':45} {whole / 1e6:5.2f} MB")


def install_bare(browser: Browser, host: Host) -> Page:
    shutil.copytree(downloads.pyodide(), host.home / "bare")
    (host.home / "bare" / "worker.js").write_text(BARE_WORKER)
    (host.home / "bare" / "index.html").write_text(BARE_PAGE)
    page = browser.new_page()
    page.goto(f"{host.origin}/bare/")
    page.evaluate("navigator.serviceWorker.register('worker.js', { type: 'module' }).then(() => 0)")
    page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    return page


def cold_start(page: Page, address: str, result: str) -> list[float]:
    page.wait_for_timeout(1000)
    kill_worker(page)
    page.goto(address)
    times: list[float] = page.evaluate(result)
    page.wait_for_timeout(200)
    page.goto("about:blank")
    return times


def guess(page: Page, dice: random.Random) -> float:
    """From a click on a key until its answer is painted."""
    page.bring_to_front()
    if page.get_by_test_id("next").is_visible():
        next_word(page)
    page.wait_for_timeout(dice.uniform(400, 450))  # so that each click finds the page at rest
    press(page, dice.choice(page.locator("[data-key]:enabled").all()), dice)
    milliseconds: float = page.evaluate("window.painted")
    page.wait_for_timeout(400)
    return milliseconds


def report(name: str, ours: float, baseline_name: str, theirs: float) -> None:
    print(f"{name:32} {ours:7.1f} ms   {baseline_name} {theirs:7.1f} ms   {ours / theirs:.2f}×")


def time_installed(browser: Browser, folder: Path) -> None:
    with Host(folder, "--lang", "es") as host, servers.game() as server:
        page, served = (browser.new_page(viewport=WINDOW) for _ in range(2))
        page.goto(host.url)
        await_game(page)
        await_whole_game(page, host)
        served.goto(server.url)
        for each in (page, served):
            each.evaluate(STOPWATCH)
        dice = random.Random(1)
        guesses = [(guess(page, dice), guess(served, dice)) for _ in range(GUESSES)]
        served.close()
        ours, theirs = map(median, zip(*guesses, strict=True))
        report("A guess, stored and painted", ours, "served page ", theirs)
        bare_page = install_bare(browser, host)
    page.add_init_script(FIRST_KEY)
    starts = [
        cold_start(page, host.url, "times")
        + cold_start(bare_page, f"{host.origin}/bare/", "Promise.all([started])")
        for _ in range(STARTS)
    ]
    painted, usable, bare = map(median, zip(*starts, strict=True))
    report("Offline start to a painted board", painted, "bare Pyodide", bare)
    report("Offline start to a played key", usable, "bare Pyodide", bare)


def main() -> None:
    measure = time_installed if "--installed" in sys.argv else time_first_visits
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        measure(playwright.chromium.launch(executable_path=find_chromium()), Path(folder))


if __name__ == "__main__":
    main()
