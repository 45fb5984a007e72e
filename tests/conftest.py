import os
import signal

import pytest
from hypothesis import settings

from hangman.services import Player, Services
from hangman.store.database import Database
from tests.support import Clock

# Or each of the hundreds of processes that the tests start would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A background job ignores Ctrl-C, and the games that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "driver"} & set(item.fixturenames):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own and an English system."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HANGMAN_HOME", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Its bytes. Copying them is ten times quicker than running every migration."""
    path = tmp_path_factory.mktemp("empty") / "hangman.db"
    database = Database(path)
    database.write(lambda db: db.execute("UPDATE dice SET secret = 'the same in every run'"))
    database.close()
    return path.read_bytes()


@pytest.fixture
def services(home, clock, empty_database):
    if not (path := home / "hangman.db").exists():
        home.mkdir(exist_ok=True)
        path.write_bytes(empty_database)
    database = Database(path)
    yield Services(database, clock)
    database.close()


@pytest.fixture
def player(services):
    return Player(services, timezone="UTC")


@pytest.fixture
def word_file(tmp_path):
    """Writes these lines as a list, and gives its path."""

    def write(*lines, name="words.txt"):
        path = tmp_path / name
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return str(path)

    return write
