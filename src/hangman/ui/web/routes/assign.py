"""Assigning words to a class: by a code, by a link for home, or both."""

from functools import partial

from starlette.responses import Response

from hangman.classroom import sharing
from hangman.classroom.assignments import Assignment
from hangman.players.settings import has_accents
from hangman.ui.web import fields, ticked_words
from hangman.ui.web.routes.results import address_of, for_giving
from hangman.ui.web.screens import Visit, screen
from hangman.values.rules import CLASS_RULES, WRITE, Rules
from hangman.words.entry import clean

_PRACTICE = CLASS_RULES._replace(ask=WRITE, accents="strict")
_FOLDED_RULES = [name for name in Rules._fields if name != "ask"]


async def show(visit: Visit) -> Response:
    return await visit.aside(_draw)


async def give(visit: Visit, *, by_code: bool, by_link: bool) -> Response:
    if by_code:
        visit.site.require_class_sets()
    wanted, once = await visit.aside(_sent), visit.text("once")
    made = sharing.give(visit.player, wanted, by_code=by_code, by_link=by_link, once=once)
    return visit.redirect(address_of(visit, made))


def _draw(visit: Visit) -> Response:
    offered = ticked_words.offered(visit)
    return visit.page(
        "assign.html",
        **offered,
        **for_giving(visit),
        usual_ask=_PRACTICE.ask,
        rules=fields.of_rules(visit.tr, _PRACTICE, _FOLDED_RULES),
        has_accents=has_accents(offered["picked"].source.lang),
    )


def _sent(visit: Visit) -> Assignment:
    picked = ticked_words.sent(visit)
    rules = Rules(**fields.sent(visit, fields.of_rules(visit.tr, CLASS_RULES)))
    if not has_accents(picked.source.lang):
        rules = rules._replace(accents="loose")
    return Assignment(
        clean(visit.text("name")) or picked.name,
        picked.source.lang,
        tuple(picked.entries),
        rules,
        class_name=visit.text("class_name"),
        due=visit.text("due"),
    )


routes = [
    screen(
        "/assign",
        show,
        create=partial(give, by_code=True, by_link=False),
        make=partial(give, by_code=False, by_link=True),
        both=partial(give, by_code=True, by_link=True),
    )
]
