"""The team game: /teams sets one up, and /team-game is its board."""

from random import Random

from starlette.responses import Response

from hangman.classroom import teams
from hangman.classroom.teams import Setup, TeamGame, TeamSession, UnfinishedGame
from hangman.engine.alphabet import EDITION
from hangman.players.settings import has_accents
from hangman.text import teams as wording
from hangman.ui.web import fields, word_picker
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.snapshot import TEAM_GAME, TEAM_HELLO, with_turns
from hangman.values.rules import CLASS_RULES, LETTERS
from hangman.values.sources import Source
from hangman.words.entry import LONGEST_NICKNAME, clean

_SETUP, _BOARD = "./teams", "./team-game"
_TEAM_COUNTS = range(1, teams.MOST_TEAMS + 1)


async def show_setup(visit: Visit) -> Response:
    match = teams.stored(visit.player)
    picked = word_picker.offered(visit)
    return visit.page(
        "teams.html",
        picked=picked,
        last=match and match.game,
        team_counts={count: count for count in _TEAM_COUNTS},
        rule_fields=_rule_fields(visit, picked.source),
        longest_name=LONGEST_NICKNAME,
        rules=teams,
        wording=wording,
    )


async def start(visit: Visit) -> Response:
    picked, words = word_picker.sent(visit), visit.text("words").strip()
    setup = Setup(
        teams=tuple(
            clean(visit.text(f"team{number}")) or visit.tr.message(mascot.name)
            for number, mascot in enumerate(wording.MASCOTS[: visit.choice("teams", _TEAM_COUNTS)])
        ),
        pile=teams.shuffled(picked.entries, Random(picked.source.seed)),
        words=int(words) if words.isdecimal() and len(words) < 4 else 0,
        lang=picked.source.lang,
        rules=CLASS_RULES._replace(**fields.sent(visit, _rule_fields(visit, picked.source))),
        alphabet_edition=EDITION,
    )
    try:
        teams.start(visit.player, TeamGame.new(setup), replacing=visit.text("replacing"))
    except UnfinishedGame as unfinished:
        sent = {name: visit.text(name) for name in visit.form if name != "do"}
        return visit.page(
            "teams_replace.html",
            last=unfinished.match.game,
            fields={**sent, "replacing": unfinished.match.row.id},
            wording=wording,
        )
    return visit.redirect(_BOARD)


async def show_board(visit: Visit) -> Response:
    if not teams.stored(visit.player):
        return visit.redirect(_SETUP)
    session = TeamSession(visit.player)
    return visit.page(
        "team_game.html",
        title=visit.tr("Team game"),
        address=TEAM_GAME,
        hello=TEAM_HELLO,
        scene=session.scene,
        snapshot=with_turns(visit, session),
        theme=session.game.setup.rules.theme,
        chooser=None,
        wording=wording,
    )


def _rule_fields(visit: Visit, source: Source) -> list[fields.Field]:
    usual = visit.settings.rules("normal", source)
    usual = usual._replace(theme=CLASS_RULES.theme, accents=usual.accents_for(LETTERS))
    names = ("lives", "accents", "theme") if has_accents(source.lang) else ("lives", "theme")
    return fields.of_rules(visit.tr, usual, names)


routes = [screen("/teams", show_setup, start=start), screen("/team-game", show_board)]
