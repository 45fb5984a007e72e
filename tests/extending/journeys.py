"""Takes an entry's `points` and the rule `seconds` along every route, and prints what arrives.

test_data.py runs it on a copy of the game that has those two.
"""

import asyncio
import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman.classroom import assignments, hand_ins, pupils, sharing, teams
from hangman.engine.alphabet import EDITION
from hangman.lists import own_lists, rows
from hangman.lists.editor import Editor
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players.backup import backup_of
from hangman.players.settings import Defaults, Settings
from hangman.services import Player, Services
from hangman.store import cards, rounds
from hangman.store.database import Database
from hangman.values import SavedWords
from hangman.words.entry import Entry
from hangman.work import work_here
from tests.support import class_rules, give, handed_in, lose, restore

OTTER = Entry("otter", "Floats", points=7)


async def edit(player, list_id):
    """The clue is changed, so that the entry is made anew from its row's cells."""
    editor = Editor(player, work_here, work_here, "en")
    draft = editor.open(list_id)
    cells = rows.cells_of(draft.page(0)[0])._replace(clue="Swims")
    await editor.save(editor.correct(draft, 0, {0: cells}))


def fill(player):
    list_id = own_lists.save(player, "Mine", "en", [OTTER])
    asyncio.run(edit(player, list_id))
    lose(Session(player, Activity(SavedWords("en", list_id))))
    setup = teams.Setup(("A",), (OTTER,), 1, "en", class_rules(seconds=30), EDITION)
    teams.start(player, teams.TeamGame.new(setup))
    Settings(player, Defaults()).choose("normal", seconds=30)
    give(player, [OTTER], by="both", seconds=30)


def arrivals(player):
    """By route: an entry and rules, or one of them."""
    [saved], [given] = own_lists.saved_lists(player), assignments.all_taught(player)
    [round_], [card] = (player.db.read(table.of_player, player.id) for table in (rounds, cards))
    setup, link = teams.stored(player).game.setup, sharing.for_pupils(given)
    pupil = player._replace(id="pupil")
    handed = hand_ins.read(handed_in(pupil, link, "Ana")).assignment
    shared = sharing.read(sharing.for_colleague("Mine", "en", given.entries))
    found = {
        "list": (own_lists.entries(player, saved)[0], None),
        "round": (round_.entry, None),
        "card": (card.entry, None),
        "settings": (None, Settings(player, Defaults()).activity("normal").rules),
        "team game": (setup.pile[0], setup.rules),
        "shared list": (shared.entries[0], None),
    }
    for route, assignment in {
        "code": player.db.read(assignments.by_code, given.code),
        "link": sharing.read(link),
        "homework": pupils.homework(pupil, given.id),
        "hand-in": handed,
    }.items():
        found[route] = assignment.entries[0], assignment.rules
    return found


with TemporaryDirectory() as folder:
    here, there = (Player(Services(Database(Path(folder, name)), time.time)) for name in "ab")
    fill(here)
    restore(there, backup_of(here))
    routes = arrivals(here) | {f"{name}, restored": each for name, each in arrivals(there).items()}
    for player in (here, there):
        player.db.close()
points = {route: entry.points for route, (entry, _) in routes.items() if entry}
seconds = {route: rules.seconds for route, (_, rules) in routes.items() if rules}
print(json.dumps([points, seconds]))
