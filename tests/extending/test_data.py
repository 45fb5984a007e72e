"""A language, and a field of an entry, are added with no other change to the code."""

import asyncio
import shutil
from pathlib import Path

import pytest
from hangman.lists.editing import rows
from hangman.lists.editing.editor import Editor

import hangman
from hangman.classroom import access, sets, team_matches
from hangman.classroom.teams import Setup, TeamGame
from hangman.lists import list_links, own_lists
from hangman.play.activity import Activity
from hangman.play.session import Session
from hangman.players.backup.reading import read
from hangman.players.backup.restoring import restore
from hangman.players.backup.writing import backup_of
from hangman.services import Player
from hangman.store import cards, rounds
from hangman.values.records import WordSet
from hangman.values.rules import CLASS_RULES
from hangman.values.sources import SavedWords
from hangman.words.entry import Entry, Origin
from tests.support import lose
from tests.ui.web.harness import Client, Server

# Any other field is free text, and gets its own name as its value.
SPECIAL = {
    "text": "otter",
    "written": "otter (m)",
    "origin": Origin.STARTER,
    "picture": "🦦",
    "clue_lang": "fr",
}
WHOLE = Entry(**{name: SPECIAL.get(name, name) for name in Entry._fields})


def saved(player):
    return own_lists.require(player, own_lists.save(player, "Mine", "en", [WHOLE]))


def through_a_link(player):
    return list_links.read(list_links.make(WordSet("Mine", "en", CLASS_RULES, [WHOLE]))).entries


def through_a_list(player):
    return own_lists.entries(player, saved(player))


def through_the_editor(player):
    """Its row is unticked and ticked again, so that the entry is made anew from the cells."""

    async def work_here(job, *arguments, **_):
        return job(*arguments)

    async def edit():
        editor = Editor(player, work_here, "en")
        draft, cells = await editor.open(saved(player).id), rows.Row(WHOLE).cells
        for is_ticked in (False, True):
            draft = editor.correct(draft, 0, {0: cells._replace(is_ticked=is_ticked)})
        return await editor.save(draft)

    return own_lists.entries(player, own_lists.require(player, asyncio.run(edit())))


def through_a_team_game(player):
    team_matches.start(player, TeamGame.new(Setup(("A",), (WHOLE,), 1, "en")))
    return team_matches.stored(player).game.setup.pile


def through_a_backup(player):
    """In a list, a round, a card and a class set."""
    lose(Session(player, Activity(SavedWords("en", saved(player).id))))
    sets.create(player, WordSet("Mine", "en", CLASS_RULES, [WHOLE]))
    other = Player(player.services, "other")
    restore(other, read(backup_of(player)))
    [stored_list], [class_set] = own_lists.saved_lists(other), access.taught_sets(other)
    [round_], [card] = (other.db.read(table.of_player, other.id) for table in (rounds, cards))
    return [*own_lists.entries(other, stored_list), *class_set.entries, round_.entry, card.entry]


@pytest.mark.parametrize(
    "travel",
    [through_a_link, through_a_list, through_the_editor, through_a_team_game, through_a_backup],
)
def test_every_field_of_an_entry_travels(player, travel):
    assert set(travel(player)) == {WHOLE}


def test_a_column_of_the_starter_is_a_language_as_far_as_the_pages_buttons(tmp_path, monkeypatch):
    package = shutil.copytree(Path(hangman.__file__).parent, tmp_path / "copy" / "hangman")
    table = package / "data" / "starter.tsv"
    header, greeting, *others = table.read_text("utf-8").splitlines()
    lines = [f"{header}\tnl", f"{greeting}\thoi", *(f"{row}\tde hond" for row in others)]
    table.write_text("\n".join(lines), "utf-8")
    (package / "data" / "languages" / "nl" / "starter.txt").write_text("articles: de het\n")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))

    with Server(tmp_path / "home") as site:
        visitor = Client(site)
        page = visitor.get("learn", Accept_Language="es").text
        assert ("Estoy aprendiendo neerlandés" in page, ">Hoi<" in page) == (True, True)
        visitor.post("languages", do="topic", lang="nl", topic="animals")
        with visitor.board() as board:
            word = board.guess("hond")["board"]["word"]
    assert (word["lang"], word["article"], word["status"]) == ("nl", "de", "won")
