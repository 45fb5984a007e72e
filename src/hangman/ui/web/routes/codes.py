"""Making a challenge, and typing in a code that somebody gave you."""

from starlette.responses import Response

from hangman.classroom import assignments, hand_ins, pupils, sharing
from hangman.engine.alphabet import ACCENTS, languages
from hangman.engine.errors import HangmanError, Message
from hangman.play.modes.challenge import make_code, read_code
from hangman.players import devices
from hangman.text import choices, names
from hangman.text.board import clue_as_shown
from hangman.ui.web import pasted_codes
from hangman.ui.web.boards import BoardAddress
from hangman.ui.web.routes.hand_ins import collect_from
from hangman.ui.web.routes.pupils import open_link
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.values import short_codes

_MOST_STARTED_SHOWN = 100
_LONGEST_CLASS_CODE = assignments.CODE_LENGTH + 2
"""As it may be mistyped. A challenge's code is much longer."""


async def show_challenge(visit: Visit) -> Response:
    code = visit.query.get("made")
    made = read_code(code) if code else None
    return visit.page(
        "challenge.html",
        code=code,
        clue=made and made.clue,
        clue_note=made and clue_as_shown(visit.tr, made),
        languages=choices.word_languages(),
        accents=choices.translated(visit.tr, names.ACCENTS),
    )


async def make_challenge(visit: Visit) -> Response:
    lang, accents = visit.choice("lang", languages()), visit.choice("accents", ACCENTS)
    code = make_code(visit.text("word"), visit.text("clue"), lang, accents)
    return visit.redirect(url("challenge", made=code))


async def show_entry(visit: Visit) -> Response:
    return visit.page("code.html", started=pupils.started(visit.player, _MOST_STARTED_SHOWN))


async def enter(visit: Visit) -> Response:
    pasted = visit.text("code")
    if hand_ins.is_in(pasted):
        return await collect_from(visit, pasted.encode(errors="replace"))
    if (packed := sharing.find(pasted)) is not None:
        return open_link(visit, packed)
    screens = [route.path.removeprefix("/") for route in visit.request.app.routes]
    there = pasted_codes.find_address(pasted, screens, visit.site.base_url)
    code = pasted_codes.find_code(pasted)
    # A link to a page may come with the code that is to be typed there.
    if there and code is None:
        return visit.redirect(there)
    if code is None:
        raise HangmanError(Message("There is no code or link of the game's in that text."))
    if len(short_codes.tidy(code)) == devices.CODE_LENGTH:
        return visit.redirect(url("pair", code=code))
    # A wrong code is refused here, beside what was typed.
    if len(short_codes.tidy(code)) <= _LONGEST_CLASS_CODE:
        address = BoardAddress(class_code=short_codes.tidy(code))
        address.assignment(visit)
    else:
        address = BoardAddress(challenge=code)
        address.open(visit)
    return visit.redirect(address.url(visit))


routes = [
    screen("/challenge", show_challenge, make=make_challenge),
    screen("/code", show_entry, enter=enter),
]
