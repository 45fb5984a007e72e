"""Assignments and pupils put straight into a running server's database, which is quicker than
clicking, and reading its pages without a browser."""

import html
import re
import time
from contextlib import closing, contextmanager
from urllib.parse import parse_qsl

from hangman.classroom import assignments, sharing
from hangman.classroom.assignments import Assignment
from hangman.services import Player, Services
from hangman.store.database import Database
from hangman.ui.web.server import COOKIE, player_id_of
from hangman.words.entry import Entry
from tests.support import class_rules, give, join

ZOO = [Entry("otter", "Floats"), Entry("lion", "Roars")]


@contextmanager
def stored(server, player_id):
    with closing(Database(server.home / "hangman.db")) as db:
        yield Player(Services(db, time.time), player_id)


def id_of(visitor):
    """The player behind a Client, or behind a browser's page."""
    if hasattr(visitor, "cookie"):
        return player_id_of(visitor.cookie.partition("=")[2])
    [secret] = (cookie["value"] for cookie in visitor.context.cookies() if cookie["name"] == COOKIE)
    return player_id_of(secret)


def make_set(server, teacher, entries=ZOO, name="Zoo", lang="en", **more):
    with stored(server, id_of(teacher)) as player:
        return give(player, entries, name, lang, **more)


@contextmanager
def joined(server, class_set, nickname):
    """The session of a pupil who has no browser."""
    with stored(server, f"pupil {nickname} of {class_set.code}") as player:
        yield join(player, class_set, nickname)


def link_to(entries, lang="en"):
    return sharing.for_pupils(
        Assignment("Week 1", lang, tuple(entries), class_rules(), id="1" * 16)
    )


def board_at(reply):
    """The address that a pupil was sent to, and its board's first message."""
    address = reply.headers["location"].removeprefix("./")
    return address, dict(parse_qsl(address.partition("?")[2]))


def taught_by(client):
    """Newest first."""
    with stored(client.server, id_of(client)) as player:
        return assignments.all_taught(player)


def followed(client, reply):
    return client.get(reply.headers["location"].removeprefix("./"))


def as_read(markup):
    """Without what only a screen reader is told."""
    seen = re.sub(r'<span class="unseen">.*?</span>', "", markup)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", seen)).split())


def rows_in(markup):
    """Each pupil's row of a grid or a markbook."""
    body = markup.partition("<tbody>")[2].partition("</tbody>")[0]
    return [as_read(row) for row in re.findall("(?s)<tr>.*?</tr>", body)]


def rows_of(page):
    return rows_in(page.text)


def ticked(page):
    words = re.findall(r'name="word"[^>]* value="([^"]*)"[^>]* checked', page.text)
    return list(map(html.unescape, words))


def once_of(page):
    return re.search(r'name="once" value="(\w+)"', page.text)[1]
