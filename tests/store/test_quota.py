"""One quota in bytes. Past it something new is refused, and nothing else changes."""

from contextlib import closing

import pytest

from hangman import HangmanError
from hangman.lists import own_lists
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players import own_data
from hangman.players.backup import backup_of
from hangman.players.restoring import read, restore
from hangman.players.statistics import statistics
from hangman.services import Player, Services
from hangman.store import quota
from hangman.store.database import Database
from hangman.words.entry import Entry
from tests.support import give, win

WORDS = [Entry(f"otter{n}", "c" * 290) for n in range(200)]
"""About 65 kB."""


@pytest.fixture
def visitor(home, clock):
    with closing(Database(home / "hangman.db", is_server=True)) as db:
        yield lambda name, address="10.0.0.1": Player(Services(db, clock), name, address=address)


def save(player):
    return own_lists.save(player, "List", "en", WORDS)


def test_a_visitor_who_is_at_the_limit_plays_on_and_makes_room_by_deleting(visitor, monkeypatch):
    monkeypatch.setattr(quota, "FOR_A_VISITOR", 150_000)
    ana = visitor("ana")
    first, made = save(ana), give(ana, WORDS)
    for more in (save, lambda player: give(player, made.entries)):
        with pytest.raises(HangmanError, match="Delete a list or an assignment"):
            more(ana)
    assert [saved.id for saved in own_lists.saved_lists(ana)] == [first]
    win(Session(ana, Activity()))
    save(visitor("ben"))
    own_lists.delete(ana, first)
    save(ana)


@pytest.mark.parametrize(
    ("address", "same", "other"),
    [
        ("10.0.0.1", "::ffff:10.0.0.1", "::ffff:10.0.0.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_an_address_has_so_much_a_day_whatever_its_cookies(
    visitor, home, clock, monkeypatch, address, same, other
):
    monkeypatch.setattr(quota, "FOR_AN_ADDRESS_IN_A_DAY", 100_000)
    save(visitor("first", address))
    with pytest.raises(HangmanError, match="tomorrow"):
        save(visitor("second", same))
    give(visitor("pupil", address), WORDS[:5])
    save(visitor("third", other))
    clock.now += 24 * 3600
    save(visitor("second", same))
    assert address.encode() not in b"".join(file.read_bytes() for file in home.iterdir())


def test_a_full_server_deletes_nothing_and_refuses_a_backup_whole(visitor, monkeypatch):
    ana, ben = visitor("ana"), visitor("ben")
    win(Session(ana, Activity()))
    save(ana)
    monkeypatch.setattr(quota, "FOR_THE_SERVER", 0)
    with pytest.raises(HangmanError, match="server is full"):
        restore(ben, read(backup_of(ana)))
    assert (statistics(ben).played, len(own_lists.saved_lists(ana))) == (0, 1)
    for _ in range(50):
        win(Session(ben, Activity(), launching=True))
    own_data.erase(ana)
    assert (statistics(ben).played, own_lists.saved_lists(ana)) == (50, [])


def test_there_is_none_without_a_server(player, monkeypatch):
    monkeypatch.setattr(quota, "FOR_A_VISITOR", 0)
    assert own_lists.find(player, save(player))
