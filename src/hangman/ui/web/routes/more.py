"""The list of all else, and how to play."""

from starlette.responses import Response

from hangman.engine.alphabet import alphabet_of
from hangman.play.modes import listed_modes
from hangman.text import how_to_play
from hangman.ui.web.screens import Visit, screen


async def show_more(visit: Visit) -> Response:
    return visit.page("more.html", modes=listed_modes())


async def show_help(visit: Visit) -> Response:
    source, rules, _ = visit.activity()
    tr, alphabet = visit.tr, alphabet_of(source.lang, rules.accents_for())
    return visit.page(
        "help.html", rules=how_to_play.rules(tr, alphabet), tips=how_to_play.tips(tr, alphabet)
    )


routes = [screen("/more", show_more), screen("/help", show_help)]
