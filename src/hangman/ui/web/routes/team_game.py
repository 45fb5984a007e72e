"""The team game: /teams sets one up, and /team-game is its board."""

from random import Random
from typing import Any

from starlette.responses import Response

from hangman.classroom import teams
from hangman.classroom.teams import Setup, TeamGame, TeamSession, UnfinishedGame
from hangman.engine.alphabet import EDITION
from hangman.play.session import Session
from hangman.play.turns import MOST_TEAMS
from hangman.players.settings import has_accents
from hangman.text import turns
from hangman.ui.web import controls, word_picker
from hangman.ui.web.between_people import TEAM_GAME, with_people
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.screens import Visit, in_a_thread, screen
from hangman.ui.web.snapshot import snapshot
from hangman.values import CLASS_RULES, LETTERS, Source
from hangman.words.entry import clean


def show_setup(visit: Visit) -> Response:
    match, picked = teams.stored(visit.player), word_picker.offered(visit)
    return visit.page(
        "teams.html",
        picked=picked,
        last=match and match.game,
        rule_fields=_rule_fields(visit, picked.source),
        rules=teams,
        wording=turns,
    )


async def start(visit: Visit) -> Response:
    picked, words = word_picker.sent(visit), visit.text("words").strip()
    setup = Setup(
        teams=sent_teams(visit),
        pile=teams.shuffled(picked.entries, Random(picked.source.seed)),
        words=int(words) if words.isdecimal() and len(words) < 4 else 0,
        lang=picked.source.lang,
        rules=CLASS_RULES._replace(**controls.sent(visit, _rule_fields(visit, picked.source))),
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
            wording=turns,
        )
    return visit.redirect("./team-game")


async def show_board(visit: Visit) -> Response:
    if not teams.stored(visit.player):
        return visit.redirect("./teams")
    return projected(visit, "team_game.html", TEAM_GAME, TeamSession(visit.player))


def sent_teams(visit: Visit) -> tuple[str, ...]:
    """A team that was given no name has its mascot's."""
    mascots = turns.MASCOTS[: visit.choice("teams", range(1, MOST_TEAMS + 1))]
    return tuple(
        clean(visit.text(f"team{number}")) or visit.tr.message(mascot.name)
        for number, mascot in enumerate(mascots)
    )


def projected(
    visit: Visit,
    template: str,
    address: BoardAddress,
    session: Session | TeamSession,
    **values: Any,
) -> Response:
    """A page that extends projector.html."""
    scene = session.scene
    return visit.page(
        template,
        address=address,
        scene=scene,
        snapshot=with_people(visit, address, session, snapshot(visit, address, scene)),
        theme=scene.theme,
        wording=turns,
        **values,
    )


def _rule_fields(visit: Visit, source: Source) -> list[controls.Field]:
    usual = visit.settings.rules("normal", source)
    usual = usual._replace(theme=CLASS_RULES.theme, accents=usual.accents_for(LETTERS))
    names = ("lives", "accents", "theme") if has_accents(source.lang) else ("lives", "theme")
    return controls.of_rules(visit.tr, usual, names)


routes = [screen("/teams", in_a_thread(show_setup), start=start), screen("/team-game", show_board)]
