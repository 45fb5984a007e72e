"""The way into an assignment, by its code or its link. It always asks who is there first."""

from starlette.responses import Response

from hangman.classroom import assignments, participants, pupils, sharing
from hangman.classroom.assignments import Assignment
from hangman.engine.errors import HangmanError
from hangman.text import class_results
from hangman.ui.web.boards import BoardAddress
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.words.entry import fold


def door(
    visit: Visit, address: BoardAddress, assignment: Assignment, link: str | None = None
) -> Response:
    """`link` is the packed one that was opened. Nothing is stored until a pupil starts it."""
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
        is_closed=bool(address.class_code and assignment.closed_at),
        can_keep=link and sharing.can_be_copied(assignment),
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


routes = [
    screen("/who", show_name, rename=correct_name),
    screen("/list", show_link, open=show_link, start=start, keep=keep),
]
