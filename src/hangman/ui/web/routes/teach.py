"""The teacher's home: any words with all that can be done with them, the classes, the lists."""

from contextlib import suppress
from typing import NamedTuple

from starlette.responses import Response

from hangman.classroom import assignments, participants, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.results import name_order
from hangman.engine.errors import HangmanError
from hangman.lists import own_lists
from hangman.players.settings import word_settings
from hangman.text import class_results
from hangman.ui.web import word_picker
from hangman.ui.web.long_lists import number
from hangman.ui.web.routes.lists import start_playing
from hangman.ui.web.routes.results import address_of, as_usable
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.word_picker import FIRST_CATEGORY
from hangman.values.rules import LETTERS
from hangman.words.entry import fold

_MORE_THAN_A_LINK_HOLDS = 5000
"""Words. Such a list is not even read."""


class _Listed(NamedTuple):
    given: Assignment
    address: str
    by_code: int
    by_link: int


async def show(visit: Visit) -> Response:
    return await visit.aside(_draw)


async def play(visit: Visit) -> Response:
    visit.choose("normal", **word_settings(word_picker.sent(visit, FIRST_CATEGORY).source))
    return start_playing(visit, LETTERS)


async def share_list(visit: Visit) -> Response:
    return await visit.aside(_draw_shared_list)


def _draw(visit: Visit) -> Response:
    lists = own_lists.saved_lists(visit.player)
    newest = lists[0].id if lists else None
    return visit.page(
        "teach.html",
        picked=word_picker.offered(visit, FIRST_CATEGORY, first_list=newest),
        classes=_by_class(visit),
        lists=lists,
        wording=class_results,
    )


def _by_class(visit: Visit) -> list[list[_Listed]]:
    """Classes by name, and then what has no class. In each, the newest assignment is first."""
    classes: dict[str, list[_Listed]] = {}
    for given in assignments.all_taught(visit.player):
        counts = visit.player.db.read(participants.counts, given)
        listed = _Listed(as_usable(visit, given), address_of(visit, given), *counts)
        classes.setdefault(fold(given.class_name), []).append(listed)
    return [classes[name] for name in sorted(classes, key=lambda n: (not n, name_order(n)))]


def _draw_shared_list(visit: Visit) -> Response:
    saved, packed = own_lists.require(visit.player, number(visit.query.get("list", ""))), None
    if saved.size < _MORE_THAN_A_LINK_HOLDS:
        entries = own_lists.entries(visit.player, saved)
        with suppress(HangmanError):  # they do not fit
            packed = sharing.for_colleague(saved.name, saved.lang, entries)
    return visit.page(
        "share_list.html", saved=saved, packed=packed, safe_length=sharing.SAFE_LENGTH
    )


routes = [screen("/teach", show, play=play), screen("/share-list", share_list)]
