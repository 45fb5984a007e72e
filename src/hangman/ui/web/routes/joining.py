"""The ways in by a code or a link: to an assignment, or to a friend's challenge."""

import re
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import unquote

from starlette.responses import Response

from hangman.classroom import assignments, hand_ins, participants, pupils, sharing, short_codes
from hangman.classroom.assignments import Assignment
from hangman.engine.errors import HangmanError, Message
from hangman.play.modes.friends import read_code
from hangman.players import devices
from hangman.text import class_results
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.routes.class_pages import collect_from
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.words.entry import clean, fold


def door(
    visit: Visit, address: BoardAddress, assignment: Assignment, link: str | None = None
) -> Response:
    """The page that asks who is playing. `link` is a packed one that is not stored yet."""
    here = pupils.here(visit.player, assignment)
    started = {fold(pupil.name) for pupil in here}
    return visit.page(
        "who.html",
        assignment=assignment,
        address=address,
        link=link,
        in_brief=class_results.rules(visit.tr, assignment),
        theme=assignment.rules.theme,
        here=here,
        known_names=[name for name in pupils.names_on(visit.player) if fold(name) not in started],
    )


async def join(visit: Visit) -> Response:
    address = BoardAddress.read(visit.query)
    assignment, by_code = address.assignment(visit), address.class_code is not None
    pupil = pupils.join(visit.player, assignment, visit.text("nickname"), by_code=by_code)
    return visit.redirect(address.for_pupil(pupil).url(visit))


async def show_name(visit: Visit) -> Response:
    address = BoardAddress.read(visit.query)
    assignment = address.assignment(visit)
    for pupil in pupils.here(visit.player, assignment):
        if pupil.id == address.pupil:
            return visit.page(
                "correct_name.html",
                assignment=assignment,
                address=address,
                pupil=pupil,
                theme=assignment.rules.theme,
            )
    return visit.redirect(address.url(visit))


async def correct_name(visit: Visit) -> Response:
    address, name = BoardAddress.read(visit.query), visit.text("corrected")
    participants.correct_name(visit.player, address.assignment(visit), address.pupil or "", name)
    return visit.redirect(address.url(visit))


async def show_link(visit: Visit) -> Response:
    """A fragment is no part of a request, so open-link.js sends it in a form."""
    if not visit.form:
        return visit.page("open_link.html")
    try:
        return open_link(visit, sharing.find(visit.text("link")) or "")
    except HangmanError as error:
        visit.error = visit.error or error
        return visit.page("open_link.html")


def open_link(visit: Visit, packed: str) -> Response:
    linked, player = sharing.read(packed), visit.player
    if linked.teacher_key:
        return visit.redirect(url("results", link=sharing.teach(player, linked).id))
    if not linked.id:
        return visit.page("shared_list.html", shared=linked, link=packed)
    own = player.db.read(assignments.own, player.id, linked.id)
    return door(visit, BoardAddress(homework=linked.id), own or linked, packed)


async def start(visit: Visit) -> Response:
    linked = sharing.read(visit.text("link"))
    pupil = sharing.start(visit.player, linked, visit.text("nickname"))
    return visit.redirect(BoardAddress(homework=linked.id, pupil=pupil).url(visit))


async def keep(visit: Visit) -> Response:
    linked = sharing.read(visit.text("link"))
    sharing.keep_copy(visit.player, linked)
    notice = visit.tr("“{name}” is now one of your lists.", name=linked.name)
    return visit.redirect(url("lists"), notice)


# Finds a code, or a link to one of the game's screens, in what somebody typed or pasted.

_CODE_IN_A_LINK = re.compile(r"[?&](?:amp;)?(?:code|class)=([\w-]+)", re.ASCII)
_CHALLENGE = re.compile(r"\bH\d[A-Z0-8]{10,}\b", re.ASCII | re.IGNORECASE)
_PUNCTUATION = " .,;:!?¡¿()[]<>\"'“”„«»‘’…"
_AFTER_THE_QUERY = re.compile(r"[^\w=&;%+-]", re.ASCII)
_OF_THE_FRONT_PAGE = re.compile(r"\b(?:teacher|homework)=")


def find_code(pasted: str) -> str | None:
    """The code by itself, in a link, or among words. What is alone is taken even if mistyped."""
    text = clean(pasted)
    if found := _CODE_IN_A_LINK.search(unquote(text)):
        return found[1]
    text = text.strip(_PUNCTUATION)
    is_one_word = re.fullmatch(r"[\w-]*", text)
    if is_one_word or short_codes.find(short_codes.tidy(text)) == short_codes.tidy(text):
        return text
    with suppress(HangmanError):
        read_code(text)  # an app may have broken it into lines
        return text
    words = " ".join(word for word in text.split() if "/" not in word)
    found = _CHALLENGE.search(words)
    return found[0] if found else short_codes.find(words)


def find_address(pasted: str, screens: Collection[str], base_url: str) -> str | None:
    """The same screen here, whichever copy of the game the link was made on."""
    text = clean(pasted)
    for word in f"{text} {unquote(text)}".split():
        address = word.rpartition("://")[2].partition("#")[0].rstrip(_PUNCTUATION)
        path, _, rest = address.partition("?")
        _, slash, screen = path.rpartition("/")
        query = _AFTER_THE_QUERY.split(rest, maxsplit=1)[0].replace("&amp;", "&")
        is_ours = screen or _OF_THE_FRONT_PAGE.search(query) or base_url in word
        if slash and screen in screens and is_ours:
            return f"./{screen}?{query}".removesuffix("?")
    return None


# Typing in a code that somebody gave you.

_MOST_STARTED_SHOWN = 100
_LONGEST_CLASS_CODE = assignments.CODE_LENGTH + 2
"""As it may be mistyped. A challenge's code is much longer."""


async def show_entry(visit: Visit) -> Response:
    return visit.page("code.html", started=pupils.started(visit.player)[:_MOST_STARTED_SHOWN])


async def enter(visit: Visit) -> Response:
    pasted = visit.text("code")
    if hand_ins.is_in(pasted):
        return await collect_from(visit, pasted.encode(errors="replace"))
    if (packed := sharing.find(pasted)) is not None:
        return open_link(visit, packed)
    screens = [route.path.removeprefix("/") for route in visit.request.app.routes]
    there = find_address(pasted, screens, visit.site.base_url)
    code = find_code(pasted)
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
    screen("/who", show_name, rename=correct_name),
    screen("/list", show_link, open=show_link, start=start, keep=keep),
    screen("/code", show_entry, enter=enter),
]
