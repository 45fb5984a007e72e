"""An assignment as its teacher sees it: the invitation, the results, each pupil, hand-ins."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.responses import Response
from starlette.routing import Route

from hangman.classroom import assignments, hand_ins, keeping, participants, results, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.results import HARDEST, PupilResult, Results, results_of
from hangman.engine.errors import HangmanError, Message, StaleChoice, StorageUnavailable
from hangman.lists import editor, own_lists
from hangman.text import class_results
from hangman.text.spreadsheet import excel_separator, results_csv
from hangman.ui.web import links
from hangman.ui.web.screens import Upload, Visit, in_a_thread, screen
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import number
from hangman.words.entry import clean

_UNCHANGED, _FORBIDDEN, _GONE = 204, 403, 410
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]')

_AboutAssignment = Callable[[Visit, Assignment], Response]


def _teachers_screen(path: str, show: _AboutAssignment, **actions: _AboutAssignment) -> Route:
    """A screen about the assignment that its address names, for that one's teachers alone.

    Its handlers run in a thread. After an action, the pupils' open boards look again.
    """

    @in_a_thread
    def draw(visit: Visit) -> Response:
        if "teacher" in visit.query:
            visit.site.require_class_sets()
            # A redirect leaves no step in the tab's history, so Back does not show the key either.
            return _to_results(visit, assignments.use_key(visit.player, visit.query["teacher"]))
        try:
            return show(visit, _taught(visit))
        except assignments.NotTheTeacher as refusal:
            visit.error = refusal
            return visit.page("set_refused.html", _FORBIDDEN, given=None)

    async def act(action: _AboutAssignment, visit: Visit) -> Response:
        response = await visit.aside(action, given := _taught(visit))
        tell_pupils(visit, given)
        return response

    handlers = {name: partial(act, action) for name, action in actions.items()}
    return screen(path, draw, None, **handlers)


def _taught(visit: Visit) -> Assignment:
    id_, code = visit.query.get("link", ""), visit.query.get("set", "")
    return as_usable(visit, assignments.require_taught(visit.player, id_=id_, code=code))


def _to_results(visit: Visit, given: Assignment, notice: str | None = None) -> Response:
    return visit.redirect(address_of(given), notice)


def _live(show: Callable[[Visit, Results, int], Response]) -> _AboutAssignment:
    """An open page asks again and again, with the checksum of the results that it shows."""

    def show_if_changed(visit: Visit, given: Assignment) -> Response:
        with suppress(StorageUnavailable):
            assignments.note_opened(visit.player, given)
        # The sum is taken first, so a word that is finished meanwhile shows at the next asking.
        checksum = results.checksum(visit.player, given)
        if visit.query.get("seen") == str(checksum):
            return Response(status_code=_UNCHANGED)
        return show(visit, results_of(visit.player, given), checksum)

    return show_if_changed


# The results


@_live
def show_results(visit: Visit, found: Results, checksum: int) -> Response:
    given, pupils_link, teacher_link = found.assignment, None, None
    with suppress(HangmanError):  # words that were given by a code may not fit in a link
        if given.has_link and given.has_clues:
            pupils_link = sharing.for_pupils(given)
        if not visit.site.is_shared:
            teacher_link = f"{visit.link('list')}#{sharing.for_teacher(given)}"
    if visit.site.is_shared:
        teacher_link = visit.link("", teacher=given.teacher_key)
    # An address that works only on this computer counts once a pupil has joined through it.
    here = visit.site.base_url
    if given.code and given.shown_at_url is None and (found.pupils or not links.is_local(here)):
        with suppress(StorageUnavailable):
            assignments.note_shown(visit.player, given, here)
    return teachers_page(
        visit,
        "results.html",
        given=given,
        results=found,
        checksum=checksum,
        **for_giving(visit),
        pupils_link=pupils_link,
        teacher_link=teacher_link,
        lists_lacking=partial(results.lists_lacking, visit.player),
        hardest=HARDEST,
        safe_length=sharing.SAFE_LENGTH,
    )


def download(visit: Visit, given: Assignment) -> Response:
    found = results_of(visit.player, given)
    return csv_download(visit, given.title, partial(results_csv, visit.tr, found))


def accept_address(visit: Visit, given: Assignment) -> Response:
    assignments.note_shown(visit.player, given, visit.site.base_url)
    return _to_results(visit, given)


def file_under(visit: Visit, given: Assignment) -> Response:
    assignments.file_under(visit.player, given, visit.text("class_name"), visit.text("due"))
    return _to_results(visit, given, visit.tr("The class and the due date are saved."))


def close(visit: Visit, given: Assignment) -> Response:
    participants.close_test(visit.player, given)
    return _to_results(visit, given, visit.tr("The test is closed."))


def accept(visit: Visit, given: Assignment, *, is_accepted: bool = True) -> Response:
    word, attempt = visit.text("word"), clean(visit.text("attempt"))
    results.accept(visit.player, given, word, attempt, is_accepted=is_accepted)
    return visit.redirect(address_of(given) + ("#accepted" if is_accepted else "#missed"))


def accept_in_list(visit: Visit, given: Assignment) -> Response:
    player, attempt = visit.player, clean(visit.text("attempt"))
    saved = own_lists.require(player, number(visit.text("list")))
    entry = next((entry for entry in given.entries if entry.text == visit.text("word")), None)
    if not (entry and player.add(editor.accept_answer, player, saved.id, entry, attempt)):
        raise StaleChoice
    notice = visit.tr("Your list “{name}” now accepts “{answer}”.", name=saved.name, answer=attempt)
    return _to_results(visit, given, notice)


def repeat_missed(visit: Visit, old: Assignment) -> Response:
    if not (missed := results_of(visit.player, old).missed()):
        raise HangmanError(Message("No word has been missed yet."))
    chosen = missed[:HARDEST] if visit.text("only") == "hardest" else missed
    name = visit.tr("{name}: second try", name=old.title)
    return give_again(visit, old, name=name, entries=tuple(word.entry for word in chosen))


def run_again(visit: Visit, old: Assignment) -> Response:
    name = clean(visit.text("name")) or old.title
    return give_again(visit, old, name=name, class_name=visit.text("class_name"))


def delete(visit: Visit, given: Assignment) -> Response:
    keeping.delete(visit.player, given)
    notice = visit.tr("“{name}” and its results have been deleted.", name=given.title)
    return visit.redirect(url("teach"), notice)


def forget(visit: Visit, given: Assignment) -> Response:
    assignments.forget_key(visit.player, given)
    return visit.redirect(url("teach"), visit.tr("This browser no longer opens those results."))


# One pupil's result


@_live
def show_pupil(visit: Visit, found: Results, checksum: int) -> Response:
    given = found.assignment
    try:
        pupil = _pupil(visit, found)
    except participants.UnknownPupil as refusal:
        visit.error = refusal
        return teachers_page(visit, "set_refused.html", _GONE, given=given)
    return teachers_page(
        visit, "pupil.html", given=given, results=found, checksum=checksum, pupil=pupil
    )


def rename_pupil(visit: Visit, given: Assignment) -> Response:
    pupil, name = _pupil(visit, results_of(visit.player, given)), clean(visit.text("nickname"))
    visit.player.add(participants.rename, pupil.participant, name)
    return _to_results(visit, given, visit.tr("The pupil is now “{name}”.", name=name))


def remove_pupil(visit: Visit, given: Assignment) -> Response:
    pupil = _pupil(visit, results_of(visit.player, given))
    keeping.remove(visit.player, [pupil.participant])
    is_left = visit.player.db.read(assignments.taught, visit.player.id, given.id)
    notice = visit.tr("“{name}” has been removed.", name=pupil.name)
    return visit.redirect(address_of(given) if is_left else url("teach"), notice)


def give_place_back(visit: Visit, given: Assignment) -> Response:
    one, other = visit.query.get("pupil", ""), visit.text("other")
    name = participants.give_place_back(visit.player, given, one, other)
    return _to_results(visit, given, visit.tr("“{name}” has their place back.", name=name))


def _pupil(visit: Visit, found: Results) -> PupilResult:
    for pupil in found.pupils:
        if pupil.id == visit.query.get("pupil"):
            return pupil
    raise participants.UnknownPupil


# Where a pupil's link leads, and where a teacher pastes many at once

_TOO_LARGE = Message(
    "Paste up to {most} MB at a time. Nothing was added.", most=hand_ins.LARGEST_PASTE // 2**20
)
_SHORT_PASTE = 4000
"""Bytes. Reading so few is quicker than sending them to a worker."""


async def show_hand_in(visit: Visit) -> Response:
    """A fragment is no part of a request, so open-hand-in.js sends it in the page's form."""
    return visit.page("collect.html", problems=[])


async def collect(visit: Visit) -> Response:
    _, pasted = visit.upload or ("", b"")
    return await collect_from(visit, pasted)


async def collect_from(visit: Visit, pasted: bytes) -> Response:
    if len(pasted) <= _SHORT_PASTE:
        paste = hand_ins.read_paste(pasted)
    else:
        paste = await visit.site.work(hand_ins.read_paste, pasted)
    collected = await visit.aside(lambda _: hand_ins.collect(visit.player, paste))
    if collected.assignments:
        notice = "\n".join(class_results.collected(visit.tr, collected))
        return _to_results(visit, collected.assignments[0][0], notice)
    problems = class_results.problems(visit.tr, collected)
    if len(problems) > 1:
        visit.error = HangmanError(Message("None of these links could be added."))
        return visit.page("collect.html", problems=problems)
    refusal = collected.refusals[0].error
    if not isinstance(refusal, hand_ins.ForItsTeacher):
        raise refusal
    link = pasted.decode(errors="replace").strip()
    return visit.page("send_to_teacher.html", _FORBIDDEN, **refusal.message.values, link=link)


# What the teacher's other screens use too


def address_of(given: Assignment, screen: str = "results", **query: object) -> str:
    named = {"set": given.code} if given.code else {"link": given.id}
    return url(screen, **named, **query)


def as_usable(visit: Visit, given: Assignment) -> Assignment:
    """A backup from a server brings codes that nobody can join here. Links take their place."""
    return given if visit.site.is_shared else given._replace(code=None, has_link=True)


def teachers_page(visit: Visit, template: str, status: int = 200, **values: Any) -> Response:
    return visit.page(template, status, address_of=address_of, wording=class_results, **values)


def for_giving(visit: Visit) -> dict[str, Any]:
    """What a form that makes an assignment needs. Sent twice with one `once`, it makes one."""
    return {"classes": assignments.class_names(visit.player), "once": assignments.new_key()}


def give_again(visit: Visit, old: Assignment, **changes: Any) -> Response:
    """Give an assignment like `old`, by the form's due date, and go to its page."""
    once, due = visit.text("once"), visit.text("due")
    made = sharing.give_again(visit.player, as_usable(visit, old), once, due=due, **changes)
    return _to_results(visit, made, class_results.ready(visit.tr, made))


def tell_pupils(visit: Visit, given: Assignment) -> None:
    if given.code:
        visit.site.tabs.notify(given.code)


def csv_download(visit: Visit, name: str, write: Callable[[str], bytes]) -> Response:
    """`write` takes the separator. Excel splits on its own region's, which is the browser's too."""
    name = clean(_NOT_IN_A_FILE_NAME.sub(" ", name)).strip(". ") or "results"
    return visit.download(f"{name}.csv", write(excel_separator(visit.caller.locale)), "text/csv")


routes = [
    _teachers_screen(
        "/results",
        show_results,
        repeat_missed=repeat_missed,
        run_again=run_again,
        file_under=file_under,
        close=close,
        accept=accept,
        undo_accept=partial(accept, is_accepted=False),
        accept_in_list=accept_in_list,
        delete=delete,
        forget=forget,
        accept_address=accept_address,
    ),
    _teachers_screen("/results.csv", download),
    _teachers_screen(
        "/pupil", show_pupil, rename=rename_pupil, remove=remove_pupil, give_back=give_place_back
    ),
    screen(
        "/hand-in",
        show_hand_in,
        Upload(hand_ins.LARGEST_PASTE, _TOO_LARGE, "pasted"),
        collect=collect,
    ),
]
