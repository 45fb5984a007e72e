"""Seeded damage anywhere in a file: no round vanishes silently, and nothing breaks off."""

import asyncio
import io
import json
import shutil
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

import pytest

from hangman import cli
from hangman.cli import shell
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players.backup import record_in, unseal
from hangman.players.settings import Defaults
from hangman.services import LOCAL_PLAYER, Player, Services
from hangman.store.database import Database
from hangman.ui.web.app import make_app
from hangman.ui.web.site import Caller, Launch, Site
from hangman.values import Packs
from hangman.work import work_here
from tests.support import Clock, win

FILES = 45
"""For the commands, and half as many for the pages."""
PAGE = 4096
COMMANDS = ["stats", "data prune --older-than 0 --yes", "data export", "data backup", "classic"]
SCREENS = ["", "statistics", "learn", "daily", "duel", "teach", "lists", "devices"]
DOWNLOADS = ["history.json", "hangman-backup.json"]


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A file that uses every table, and in which the terminal's user has 33 finished rounds."""
    path = tmp_path_factory.mktemp("sweep") / "hangman.db"
    shutil.copy(Path(__file__).parent / "released" / "v2.db", path)
    with closing(Database(path)) as db:
        db.write(lambda db: db.execute("UPDATE dice SET secret = 'the same in every run'"))
        session = Session(Player(Services(db, Clock())), Activity(Packs("en", "animals")))
        for _ in range(28):
            win(session)
            session.next_round()
        session.guess("e")
    return path.read_bytes()


@cache
def places_in_use(data):
    """Half of the draws fall on the pages that hold the terminal user's rows and their indexes."""
    used = [at for at in range(len(data)) if any(data[max(0, at - 2) : at + 2])]
    pages = {at // PAGE for at in range(0, len(data), PAGE) if b"local" in data[at : at + PAGE]}
    return used, [at for at in used if at // PAGE in pages]


def damaged(data, seed):
    dice, spoilt = Random(seed), bytearray(data)
    at = dice.choice(dice.choice(places_in_use(data)))
    match dice.choice(["bit"] * 6 + ["head of page", "run", "page", "cut"]):
        case "bit":
            spoilt[at] ^= 1 << dice.randrange(8)
        case "head of page":
            spoilt[at - at % PAGE + dice.randrange(110)] ^= 1 << dice.randrange(8)
        case "run":
            spoilt[at : at + 16] = dice.randbytes(16)
        case "page":
            spoilt[at - at % PAGE : at - at % PAGE + PAGE] = bytes(PAGE)
        case "cut":
            del spoilt[at:]
    return spoilt


def rounds_in(name, output):
    if "stats" in name:
        return json.loads(output)["played"]
    return len(
        record_in(*unseal(output)[:2]).rounds if "backup" in name else json.loads(output)["rounds"]
    )


@pytest.fixture
def run(home, monkeypatch, capsysbinary):
    """Runs a command on a file, in this process. Gives its output and its remarks."""
    monkeypatch.setattr(shell, "prepare_streams", lambda: None)

    def run_command(command, data):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "hangman.db").write_bytes(data)
        more = {"stats": "--json", "classic": "--category animals --lives 6"}.get(command, "")
        monkeypatch.setattr(sys, "argv", ["hangman", *command.split(), *more.split()])
        monkeypatch.setattr(sys, "stdin", io.StringIO("z\nx\n"))
        status = cli.main()
        output, remarks = capsysbinary.readouterr()
        assert status == 0 or command == "classic", remarks
        return output, remarks

    return run_command


def served(path, data, player, addresses):
    """Each page's body."""

    async def get(address):
        path, _, query = address.partition("?")
        scope = {"type": "http", "method": "GET", "path": f"/{path}", "headers": []}
        events = asyncio.Queue()
        await app({**scope, "query_string": query.encode()}, None, events.put)
        start, *rest = (events.get_nowait() for _ in range(events.qsize()))
        if start["status"] == 303:
            return await get(dict(start["headers"])[b"location"].decode().removeprefix("./"))
        assert start["status"] < 500, address
        return b"".join(event["body"] for event in rest)

    shutil.rmtree(path.parent, ignore_errors=True)
    path.parent.mkdir()
    path.write_bytes(data)
    with closing(Database(path, is_server=True)) as db:
        caller = Caller(player, "", "en", "UTC", is_recognised=True)
        app = make_app(
            Site(Services(db, Clock()), Launch(Defaults()), "", lambda _: caller, work_here)
        )
        return [asyncio.run(get(address)) for address in addresses]


def test_commands_lose_no_round_silently_and_give_no_traceback(sound, run):
    whole = {name: rounds_in(name, run(name, sound)[0]) for name in COMMANDS[:1] + COMMANDS[2:4]}
    assert (whole["data export"], run("data backup", sound)[1]) == (33, b"")
    told = 0
    for seed in range(FILES):
        command = COMMANDS[seed % len(COMMANDS)]
        output, remarks = run(command, damaged(sound, seed))
        told += bool(remarks)
        if command in whole and rounds_in(command, output) < whole[command]:
            assert remarks, seed
            assert command == "stats" or b'"lacks"' in output, seed
    assert FILES / 4 < told < FILES


def test_pages_lose_no_round_silently_and_give_no_server_error(sound, home):
    path = home / "hangman.db"
    files = served(path, sound, LOCAL_PLAYER, DOWNLOADS)
    whole = {name: rounds_in(name, body) for name, body in zip(DOWNLOADS, files, strict=True)}
    for seed in range(FILES, FILES + FILES // 2):
        name, player = DOWNLOADS[seed % 2], "teacher" if seed % 5 == 0 else LOCAL_PLAYER
        screens = Random(seed).sample(SCREENS, 3)
        *_, body = served(path, damaged(sound, seed), player, [*screens, f"{name}?ask"])
        if b"This file may be incomplete" not in body and player == LOCAL_PLAYER:
            assert rounds_in(name, body) >= whole[name], seed
