"""A server reads a long list aside, so that no page or board has to while others wait."""

import asyncio

import pytest

from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.session import Session
from hangman.players.settings import Defaults
from hangman.ui.web.site import Caller, Launch, Site
from hangman.ui.web.visitor import Visitor, load_long_lists
from hangman.values import SavedWords
from hangman.words.entry import Entry

LONG = [Entry(f"otter{n}") for n in range(1001)]


@pytest.fixture
def jobs():
    """Those that were run aside."""
    return []


@pytest.fixture
def visitor(services, jobs):
    async def aside(job, *arguments):
        jobs.append(job)
        return job(*arguments)

    caller = Caller("teacher", "127.0.0.1", "en", "UTC", is_recognised=True)
    site = Site(services, Launch(Defaults()), "", lambda _: caller, aside=aside)
    return Visitor(site, caller)


def test_the_lists_that_are_chosen_or_named_are_read_beforehand(visitor, jobs, monkeypatch):
    player = visitor.player
    chosen, named = (own_lists.save(player, name, "en", LONG) for name in ("Chosen", "Named"))
    visitor.choose("learn", source=chosen)
    asyncio.run(load_long_lists(visitor, [str(named), "built-in", "7"]))
    monkeypatch.delattr(own_lists, "entries")
    assert Session(player, visitor.activity("learn")).scene.progress.total == 1001
    assert (decks.open_deck(player, SavedWords("en", named)).size, len(jobs)) == (1001, 1)


def test_short_lists_need_no_thread(visitor, jobs):
    visitor.choose(source=own_lists.save(visitor.player, "Short", "en", LONG[:1000]))
    asyncio.run(load_long_lists(visitor))
    assert jobs == []
