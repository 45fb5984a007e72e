"""An assignment as its teacher sees it: the invitation, the results, each pupil, hand-ins.

Every handler gets its assignment from `_taught`, which is where access is checked.
"""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from starlette.responses import Response

from hangman.classroom import assignments, hand_ins, keeping, participants, results, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.hand_ins import HandIn
from hangman.classroom.results import HARDEST, Results, checksum, results_of
from hangman.engine.errors import HangmanError, Message, StaleChoice, StorageUnavailable
from hangman.engine.written_answer import plain
from hangman.lists import editor, own_lists
from hangman.lists.own_lists import StoredList
from hangman.play import decks
from hangman.text import class_results
from hangman.text.spreadsheet import excel_separator, results_csv
from hangman.ui.web import links
from hangman.ui.web.screens import Handler, Upload, Visit, screen
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import number
from hangman.values import SavedWords
from hangman.words.entry import Entry, clean

_UNCHANGED, _FORBIDDEN, _GONE = 204, 403, 410
_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]')


class _Accepted(NamedTuple):
    """An answer that was added to a word, and that pupils wrote."""

    entry: Entry
    answer: str
    pupils: int
    lists: list[StoredList]
    """The teacher's lists that have the word, but not this answer."""


async def show_results(visit: Visit) -> Response:
    if "teacher" in visit.query:
        visit.site.require_class_sets()
        # A redirect leaves no step in the tab's history, so Back does not show the key either.
        return visit.redirect(
            address_of(visit, assignments.use_key(visit.player, visit.query["teacher"]))
        )
    return await visit.aside(_live_page, _draw_results)


async def download(visit: Visit) -> Response:
    return await visit.aside(_draw_csv)


async def accept_address(visit: Visit) -> Response:
    given = _taught(visit)
    assignments.note_shown(visit.player, given, visit.site.base_url)
    return visit.redirect(address_of(visit, given))


async def file_under(visit: Visit) -> Response:
    given = _taught(visit)
    assignments.file_under(visit.player, given, visit.text("class_name"), visit.text("due"))
    return _changed(visit, given, visit.tr("The class and the due date are saved."))


async def close(visit: Visit) -> Response:
    given = _taught(visit)
    assignments.close(visit.player, given)
    return _changed(visit, given, visit.tr("The test is closed."))


async def accept(visit: Visit, *, is_accepted: bool) -> Response:
    given, word, attempt = _taught(visit), visit.text("word"), clean(visit.text("attempt"))
    results.accept(visit.player, given, word, attempt, is_accepted=is_accepted)
    tell_pupils(visit, given)
    return visit.redirect(address_of(visit, given) + ("#accepted" if is_accepted else "#missed"))


async def accept_in_list(visit: Visit) -> Response:
    given, attempt = _taught(visit), clean(visit.text("attempt"))
    saved = await visit.aside(_accept_in_list, given, attempt)
    notice = visit.tr("Your list “{name}” now accepts “{answer}”.", name=saved.name, answer=attempt)
    return visit.redirect(address_of(visit, given), notice)


async def repeat_missed(visit: Visit) -> Response:
    old, tr = _taught(visit), visit.tr
    missed = await visit.aside(lambda _: results_of(visit.player, old).missed())
    if not missed:
        raise HangmanError(Message("No word has been missed yet."))
    chosen = missed[:HARDEST] if visit.text("only") == "hardest" else missed
    name = tr("{name}: second try", name=old.title)
    made = give_again(visit, old, name=name, entries=tuple(word.entry for word in chosen))
    return visit.redirect(address_of(visit, made), class_results.made_from_missed(tr, made))


async def run_again(visit: Visit) -> Response:
    old, tr = _taught(visit), visit.tr
    name = clean(visit.text("name")) or old.title
    class_name, due = visit.text("class_name"), visit.text("due")
    made = give_again(visit, old, name=name, class_name=class_name, due=due)
    return visit.redirect(address_of(visit, made), class_results.made_again(tr, made))


async def delete(visit: Visit) -> Response:
    given, tr = _taught(visit), visit.tr
    keeping.delete(visit.player, given)
    tell_pupils(visit, given)
    notice = tr("“{name}” and its results have been deleted.", name=given.title)
    return visit.redirect(url("teach"), notice)


async def forget(visit: Visit) -> Response:
    assignments.forget_key(visit.player, _taught(visit))
    return visit.redirect(url("teach"), visit.tr("This browser no longer opens those results."))


async def show_pupil(visit: Visit) -> Response:
    return await visit.aside(_live_page, _draw_pupil)


async def rename_pupil(visit: Visit) -> Response:
    given, pupil = _taught(visit), visit.query.get("pupil", "")
    name = participants.rename(visit.player, given, pupil, visit.text("nickname"))
    return _changed(visit, given, visit.tr("The pupil is now “{name}”.", name=name))


async def remove_pupil(visit: Visit) -> Response:
    given, pupil = _taught(visit), visit.query.get("pupil", "")
    name = participants.remove(visit.player, given, pupil)
    notice = visit.tr("“{name}” has been removed.", name=name)
    if visit.player.db.read(assignments.taught, visit.player.id, given.id):
        return _changed(visit, given, notice)
    return visit.redirect(url("teach"), notice)


async def give_place_back(visit: Visit) -> Response:
    given, pupil = _taught(visit), visit.query.get("pupil", "")
    name = participants.give_place_back(visit.player, given, pupil, visit.text("other"))
    return _changed(visit, given, visit.tr("“{name}” has their place back.", name=name))


# What the teacher's other screens use too


def address_of(visit: Visit, given: Assignment, screen: str = "results", **query: object) -> str:
    named = {"set": given.code} if as_usable(visit, given).code else {"link": given.id}
    return url(screen, **named, **query)


def as_usable(visit: Visit, given: Assignment) -> Assignment:
    """A backup from a server brings codes that nobody can join here. Links take their place."""
    return given if visit.site.is_shared else given._replace(code=None, has_link=True)


def for_giving(visit: Visit) -> dict[str, Any]:
    """What a form that makes an assignment needs. Sent twice with one `once`, it makes one."""
    return {"classes": assignments.class_names(visit.player), "once": assignments.new_key()}


def give_again(visit: Visit, old: Assignment, **changes: Any) -> Assignment:
    once = visit.text("once")
    return sharing.give_again(visit.player, as_usable(visit, old), once=once, **changes)


def tell_pupils(visit: Visit, given: Assignment) -> None:
    if given.code:
        visit.site.tabs.notify(given.code)


def csv_download(visit: Visit, name: str, write: Callable[[str], bytes]) -> Response:
    """`write` takes the separator. Excel splits on its own region's, which is the browser's too."""
    name = clean(_NOT_IN_A_FILE_NAME.sub(" ", name)).strip(". ") or "results"
    return visit.download(f"{name}.csv", write(excel_separator(visit.caller.locale)), "text/csv")


def _taught(visit: Visit) -> Assignment:
    if "link" not in visit.query:
        visit.site.require_class_sets()
    id_, code = visit.query.get("link", ""), visit.query.get("set", "")
    return as_usable(visit, assignments.require_taught(visit.player, id_=id_, code=code))


def _changed(visit: Visit, given: Assignment, notice: str) -> Response:
    tell_pupils(visit, given)
    return visit.redirect(address_of(visit, given), notice)


def _live_page(visit: Visit, draw: Callable[..., Response]) -> Response:
    """An open page asks again and again, with the checksum of the results that it shows."""
    given = _taught(visit)
    with suppress(StorageUnavailable):
        assignments.note_opened(visit.player, given)
    # The sum is taken first, so a word that is finished meanwhile shows at the next asking.
    current = checksum(visit.player, given)
    if visit.query.get("seen") == str(current):
        return Response(status_code=_UNCHANGED)
    return draw(
        visit,
        given=given,
        results=results_of(visit.player, given),
        checksum=current,
        address_of=partial(address_of, visit),
        wording=class_results,
    )


def _draw_results(visit: Visit, **values: Any) -> Response:
    given: Assignment = values["given"]
    pupils_link = teacher_link = None
    with suppress(HangmanError):  # words that were given by a code may not fit in a link
        if given.has_link and given.has_clues:
            pupils_link = sharing.for_pupils(given)
        if not visit.site.is_shared:
            teacher_link = f"{visit.link('list')}#{sharing.for_teacher(given)}"
    if visit.site.is_shared:
        teacher_link = visit.link("", teacher=given.teacher_key)
    return visit.page(
        "results.html",
        **values,
        **for_giving(visit),
        pupils_link=pupils_link,
        teacher_link=teacher_link,
        moved_from=_moved_from(visit, given, has_pupils=bool(values["results"].pupils)),
        accepted=_accepted(visit, values["results"]),
        hardest=HARDEST,
        safe_length=sharing.SAFE_LENGTH,
    )


def _accepted(visit: Visit, found: Results) -> list[_Accepted]:
    accepted = []
    for entry, answers in (word for word in found.words if word.entry.accepted):
        written = Counter(plain(answer.attempt) for answer in answers if answer.attempt)
        for answer in entry.accepted:
            if pupils := written[plain(answer)]:
                lists = _lists_without(visit, found.assignment.lang, entry, answer)
                accepted.append(_Accepted(entry, answer, pupils, lists))
    return accepted


def _lists_without(visit: Visit, lang: str, entry: Entry, answer: str) -> list[StoredList]:
    """Under another clue the word may mean something else, so that list is not offered."""
    found = []
    for saved in own_lists.saved_lists(visit.player):
        with suppress(HangmanError):  # a damaged list must not hide the results
            if saved.lang == lang:
                own = decks.open_deck(visit.player, SavedWords(lang, saved.id)).find(entry.text)
                if own and own.clue == entry.clue and plain(answer) not in map(plain, own.accepted):
                    found.append(saved)
    return found


def _accept_in_list(visit: Visit, given: Assignment, answer: str) -> StoredList:
    player = visit.player
    saved = own_lists.require(player, number(visit.text("list")))
    entry = next((entry for entry in given.entries if entry.text == visit.text("word")), None)
    if not (entry and player.add(editor.accept_answer, player, saved.id, entry, answer)):
        raise StaleChoice
    return saved


def _moved_from(visit: Visit, given: Assignment, *, has_pupils: bool) -> str | None:
    """The address that a code was shown with, if it is now another. A first showing is noted.

    One that works only on this computer counts once a pupil has joined through it.
    """
    here, shown = visit.site.base_url, given.shown_at_url
    if given.code and shown is None and (has_pupils or not links.is_local(here)):
        with suppress(StorageUnavailable):
            assignments.note_shown(visit.player, given, here)
    return None if shown == here else shown


def _draw_pupil(visit: Visit, **values: Any) -> Response:
    for pupil in values["results"].pupils:
        if pupil.id == visit.query.get("pupil"):
            return visit.page("pupil.html", pupil=pupil, **values)
    visit.error = participants.UnknownPupil()
    return visit.page("set_refused.html", _GONE, **values)


def _draw_csv(visit: Visit) -> Response:
    found = results_of(visit.player, given := _taught(visit))
    return csv_download(visit, given.title, partial(results_csv, visit.tr, found))


def _explaining_refusal(handler: Handler) -> Handler:
    async def respond(visit: Visit) -> Response:
        try:
            return await handler(visit)
        except assignments.NotTheTeacher as refusal:
            visit.error = refusal
            return visit.page("set_refused.html", _FORBIDDEN, given=None)

    return respond


# Where a pupil's link leads, and where a teacher pastes many at once.

_TOO_LARGE = Message(
    "Paste up to {most} MB at a time. Nothing was added.", most=hand_ins.LARGEST_PASTE // 2**20
)
_SHORT_PASTE = 4000
"""Bytes. Reading so few is quicker than sending them to a worker."""


async def show_hand_in(visit: Visit) -> Response:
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
        notice = "\n".join(class_results.collected(visit.tr, collected))
        return visit.redirect(address_of(visit, collected.assignments[0][0]), notice)
    problems = class_results.problems(visit.tr, collected)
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
    screen(
        "/results",
        _explaining_refusal(show_results),
        repeat_missed=repeat_missed,
        run_again=run_again,
        file_under=file_under,
        close=close,
        accept=partial(accept, is_accepted=True),
        undo_accept=partial(accept, is_accepted=False),
        accept_in_list=accept_in_list,
        delete=delete,
        forget=forget,
        accept_address=accept_address,
    ),
    screen("/results.csv", _explaining_refusal(download)),
    screen(
        "/pupil",
        _explaining_refusal(show_pupil),
        rename=rename_pupil,
        remove=remove_pupil,
        give_back=give_place_back,
    ),
    screen(
        "/hand-in",
        show_hand_in,
        Upload(hand_ins.LARGEST_PASTE, _TOO_LARGE, "pasted"),
        collect=collect,
    ),
]
