"""Every screen, form, move and command, by cost: `python -m benchmarks.everything`.

Each is timed with a usual record and with one ten times as large. A move may not grow with the
record, and nothing else may grow faster than it does. The run fails if something does.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser, _SubParsersAction
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page as Tab
from playwright.sync_api import sync_playwright

from benchmarks import samples
from benchmarks.tour import Edition, Fields, Json, Page, Tour, relative
from hangman.cli.parser import make_parser
from hangman.text.translator import Translator
from tests.ui.offline.host import Host, await_game, post
from tests.ui.web.harness import Client, OpenBoard, Server, find_chromium, free_port

GROWTH = 10
WARM_UP = 0.04
"""The share of the usual size for a first, unmeasured tour, which loads modules and templates."""
MOST_GROWTH_OF_A_MOVE = 2
MOST_GROWTH = 2.5 * GROWTH
"""A usual record fits in caches that a large one does not. A square would be 100."""
NOISE_MS = {"served": 3, "offline": 15, "command": 30}
"""So much is allowed on top, since most work takes less than the machine varies by."""
STARTS = 15
VISITORS = 40

Times = dict[tuple[str, str], float]
Record = tuple[samples.Size, bytes]


class Served:
    def __init__(self, server: Server, clock: Callable[[], float]) -> None:
        self._client, self._clock = Client(server), clock
        self._line = ExitStack()
        self._board: OpenBoard | None = None

    def ask(self, address: str, fields: Fields | None = None, file: bytes | None = None) -> Page:
        client, start = self._client, self._clock()
        if fields is None:
            reply = client.get(address)
        elif file:
            reply = client.upload(address, dict(fields)["do"], file)
        else:
            reply = client.post(address, **{n: [v for m, v in fields if m == n] for n, _ in fields})
        while reply.status == 303:
            address = relative(reply.headers["location"])
            reply = client.get(address)
        ms, is_page = 1000 * (self._clock() - start), "html" in reply.headers["content-type"]
        self.close()
        return Page(reply.status, address, reply.text if is_page else "", ms)

    def move(self, hello: Json, move: Json) -> tuple[Json, float]:
        self._board = self._board or self._line.enter_context(self._client.board(**hello))
        start = self._clock()
        return self._board.move(**move), 1000 * (self._clock() - start)

    def close(self) -> None:
        """An open board would be drawn again after every form."""
        self._line.close()
        self._board = None


class Offline:
    """Only a page's own requests pass through its service worker, so the page sends them."""

    _ASK = """async ([address, fields, file]) => {
      const body = fields && (file ? new FormData() : new URLSearchParams());
      for (const [name, value] of fields ?? []) body.append(name, value);
      if (file) body.append("file", new Blob([file]), "file.txt");
      const start = performance.now();
      const reply = await fetch(`./${address}`, { method: body ? "POST" : "GET", body });
      const text = await reply.text(), isPage = /html/.test(reply.headers.get("content-type"));
      return [reply.status, reply.url, isPage ? text : "", performance.now() - start];
    }"""
    _MOVE = """async (body) => {
      const start = performance.now();
      const reply = await (await fetch("board/move", { method: "POST", body })).text();
      return [reply, performance.now() - start];
    }"""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        post(tab, "statistics", do="erase")

    def ask(self, address: str, fields: Fields | None = None, file: bytes | None = None) -> Page:
        sent = [address, fields and list(map(list, fields)), file and file.decode("cp1252")]
        status, url, html, ms = self._tab.evaluate(self._ASK, sent)
        return Page(status, relative(url), html, ms)

    def move(self, hello: Json, move: Json) -> tuple[Json, float]:
        reply, ms = self._tab.evaluate(self._MOVE, json.dumps({"hello": hello, "move": move}))
        return json.loads(reply), ms


def tours(visitor: Callable[[], Edition], records: list[Record]) -> list[Times]:
    times = []
    for size, backup in records:
        tour = Tour(visitor(), size)
        times.append(tour.take(backup))
    print("Not reached:", *tour.not_reached(), flush=True)
    return times[1:]


def served(records: list[Record], folder: Path, by_cpu: bool) -> list[Times]:
    with Server(folder / "served") as server, ExitStack() as visitors:
        report_memory(server)
        processor = ~server.process.pid << 3 | 2  # as Linux's clock_getcpuclockid gives
        clock = (lambda: time.clock_gettime(processor)) if by_cpu else time.perf_counter
        return tours(lambda: visitors.enter_context(closing(Served(server, clock))), records)


def report_memory(server: Server) -> None:
    """It should level off, as visitors who have left hold none."""
    process, megabytes = psutil.Process(server.process.pid), []
    for visitors in (VISITORS, (GROWTH - 1) * VISITORS):
        for _ in range(visitors):
            with Client(server).board() as board:
                board.guess(*"eatrnsio")
        megabytes.append(process.memory_info().rss / 1e6)
    usual, large = megabytes
    print(
        f"Server memory: {usual:.0f} MB after {VISITORS} visitors, {large:.0f} MB after × {GROWTH}"
    )


def offline(records: list[Record], folder: Path, by_cpu: bool) -> list[Times]:
    with sync_playwright() as playwright, Host(folder / "site") as host:
        tab = playwright.chromium.launch(executable_path=find_chromium()).new_page(locale="en")
        tab.goto(host.url + "help")
        await_game(tab)
        return tours(lambda: Offline(tab), records)


def commands(records: list[Record], folder: Path, by_cpu: bool) -> list[Times]:
    report_start(folder)
    return [time_commands(*record, folder, by_cpu) for record in records[1:]]


def command_names(parser: ArgumentParser) -> Iterator[list[str]]:
    groups = [action for action in parser._actions if isinstance(action, _SubParsersAction)]
    for name, command in groups[0].choices.items() if groups else ():
        yield from ([name, *rest] for rest in list(command_names(command)) or [[]])


def time_commands(size: samples.Size, backup: bytes, folder: Path, by_cpu: bool) -> Times:
    home, times = folder / f"home-{size.words}", Times()

    def run(name: str, *arguments: object, label: str = "") -> str:
        command = ["-m", "hangman", *name.split(), *arguments]
        printed, *ms = run_python(command, "Ctrl-C", HANGMAN_HOME=str(home))
        times["command", f"{name} {label}".strip()] = ms[by_cpu]
        return printed

    (file := folder / "file").write_bytes(backup)
    run("data restore", file)
    for label, write in samples.FORMATS.items():
        file.write_bytes(write(samples.invented_pairs(size.words)))
        run("words check", file, "--lang", "es", label=label)
    code = run("class create", "--category", "animals", "--ask", "test").split()[0]
    serving = ["--no-browser", "--port", free_port()]
    arguments = {
        **dict.fromkeys(("web", "streamlit"), serving),
        **dict.fromkeys(("class results", "class close", "class delete"), (code,)),
        "solve": ["_E_E____"],
        "data prune": ["--older-than", "30", "--yes"],
        "data erase": ["--yes"],
    }
    for name in map(" ".join, command_names(make_parser(Translator("en")))):
        if name not in ("data restore", "words check", "class create"):
            run(name, *arguments.get(name, ()))
    return times


def run_python(arguments: list[object], ready: str, **environment: str) -> tuple[str, float, float]:
    """What it printed, and its milliseconds by the clock and of CPU.

    It is stopped at a line with `ready` in it. If it reads a line, it gets a word.
    """
    environment = {**os.environ, "LANGUAGE": "en", "PYTHONDONTWRITEBYTECODE": "", **environment}
    command, printed, start = [sys.executable, *map(str, arguments)], [], time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, encoding="utf-8", **pipes) as process:
        process.stdin.write("otter\n")
        process.stdin.close()
        for line in process.stdout:
            printed.append(line)
            if ready in line:
                process.kill()
        _, status, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status and ready not in "".join(printed[-1:]) and not os.WIFSIGNALED(status):
        raise SystemExit(f"This failed: {' '.join(command)}")
    return "".join(printed), 1000 * seconds, 1000 * (used.ru_utime + used.ru_stime)


def report_start(folder: Path) -> None:
    """Finding the usual data folder loads a library, which HANGMAN_HOME spares."""
    game = ["-c", "from hangman.cli import main; main()", "classic", "--new"]
    usual = {"HANGMAN_HOME": "", "XDG_DATA_HOME": str(folder), "HOME": str(folder)}
    trials = [(["-c", "pass"], {}), (game, usual), (game, {"HANGMAN_HOME": str(folder / "named")})]
    runs = [[run_python(a, "Letters:", **e)[1] for a, e in trials] for _ in range(STARTS)]
    bare, in_usual, in_named = map(median, zip(*runs, strict=True))
    print(
        f"hangman classic to its prompt: {in_usual:.0f} ms, {in_usual / bare:.1f} times"
        f" python -c pass ({bare:.0f} ms); with HANGMAN_HOME, {in_named / bare:.1f} times"
    )


PARTS = {"served": served, "offline": offline, "command": commands}


def report(part: str, usual: Times, large: Times, most_rows: int) -> bool:
    """Prints the costliest, and all that grow too fast. Gives whether any does."""
    print(f"{part:8}{'usual ms':>9}{f'× {GROWTH} ms':>9}{'growth':>8}   of {len(large)}")
    any_grows = False
    for row, work in enumerate(sorted(usual.keys() & large.keys(), key=large.get, reverse=True)):
        (kind, name), before, after = work, usual[work], large[work]
        most = MOST_GROWTH_OF_A_MOVE if kind == "move" else MOST_GROWTH
        any_grows |= (grows := after > most * before + NOISE_MS[part])
        if grows or row < most_rows:
            figures = f"{before:9.1f}{after:9.1f}{after / before:8.1f}"
            print(f"{kind:8}{figures}   {name}{'   GROWS' * grows}")
    moves = [[ms for (kind, _), ms in each.items() if kind == "move"] for each in (usual, large)]
    if all(moves):
        before, after = map(median, moves)
        print(f"{'move':8}{before:9.1f}{after:9.1f}{after / before:8.1f}   the median one")
    print(flush=True)
    return any_grows


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=PARTS, action="append", help="by default, every part")
    parser.add_argument("--top", type=int, default=sys.maxsize, help="rows to print of each part")
    parser.add_argument(
        "--cpu", action="store_true", help="for a busy Linux machine: the server's or command's CPU"
    )
    args = parser.parse_args()
    sizes = [samples.USUAL.times(factor) for factor in (WARM_UP, 1, GROWTH)]
    records, grows = [(size, samples.backup(size)) for size in sizes], []
    with tempfile.TemporaryDirectory() as folder:
        for part in args.only or PARTS:
            grows.append(report(part, *PARTS[part](records, Path(folder), args.cpu), args.top))
    sys.exit("Something grows too fast." if any(grows) else 0)


if __name__ == "__main__":
    main()
