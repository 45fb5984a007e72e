"""Where a pupil's link leads, and where a teacher pastes many at once."""

from starlette.responses import Response

from hangman.classroom import assignments, hand_ins
from hangman.classroom.hand_ins import HandIn
from hangman.engine.errors import HangmanError, Message
from hangman.text import hand_ins as wording
from hangman.ui.web.routes.results import address_of
from hangman.ui.web.screens import Upload, Visit, screen

_TOO_LARGE = Message(
    "Paste up to {most} MB at a time. Nothing was added.", most=hand_ins.LARGEST_PASTE // 2**20
)
_SHORT_PASTE = 4000
"""Bytes. Reading so few is quicker than sending them to a worker."""
_FORBIDDEN = 403


async def show(visit: Visit) -> Response:
    """A fragment is no part of a request, so open-hand-in.js sends it in the page's form."""
    return visit.page("collect.html", problems=[])


async def collect(visit: Visit) -> Response:
    _, pasted = await visit.upload() or ("", b"")
    return await collect_from(visit, pasted)


async def collect_from(visit: Visit, pasted: bytes) -> Response:
    if len(pasted) <= _SHORT_PASTE:
        paste = hand_ins.read_paste(pasted)
    else:
        paste = await visit.site.work(hand_ins.read_paste, pasted)
    collected = await visit.aside(lambda _: hand_ins.collect(visit.player, paste))
    if collected.assignments:
        notice = "\n".join(wording.collected(visit.tr, collected))
        return visit.redirect(address_of(visit, collected.assignments[0][0]), notice)
    problems = wording.problems(visit.tr, collected)
    if len(problems) > 1:
        visit.error = HangmanError(Message("None of these links could be added."))
        return visit.page("collect.html", problems=problems)
    [(_, _, hand_in)] = paste.found
    if isinstance(hand_in, HandIn) and _is_for_another_teacher(visit, hand_in):
        link = pasted.decode(errors="replace").strip()
        return visit.page("send_to_teacher.html", _FORBIDDEN, hand_in=hand_in, link=link)
    raise HangmanError(collected.refusals[0].reason)


def _is_for_another_teacher(visit: Visit, hand_in: HandIn) -> bool:
    given, player = hand_in.assignment, visit.player
    return given.is_sealed and not player.db.read(assignments.taught, player.id, given.id)


routes = [
    screen("/hand-in", show, Upload(hand_ins.LARGEST_PASTE, _TOO_LARGE, "pasted"), collect=collect)
]
