"""The editor of a list. It is one form, and every button first keeps what was typed in it."""

import re
from collections.abc import Iterator

from starlette.responses import Response

from hangman.engine.alphabet import languages
from hangman.engine.errors import HangmanError, Message
from hangman.lists import own_lists
from hangman.lists.editor import CHANGED_ELSEWHERE, PAGE_SIZE, Draft
from hangman.lists.own_lists import Row
from hangman.lists.rows import (
    LONGEST_CELL,
    Cells,
    cells_of,
    other_answers,
    place_of,
    with_answers_typed,
    with_typing,
)
from hangman.text import choices
from hangman.ui.web import reading_form
from hangman.ui.web.long_lists import number
from hangman.ui.web.routes.lists import editor_for, play_list
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.words.answers import words_with_capitals

_FLAG_IN_BRACKETS = re.compile(r" \(--[^()]*\)")


async def show(visit: Visit, *, asks_first: bool = False) -> Response:
    try:
        draft = _draft(visit)
    except HangmanError as gone:
        if not (typed := [cells for _, _, cells in _typing(visit)]):
            raise
        visit.error = gone
        return visit.page("list_gone.html", strays=typed)
    page, reading = _page(visit.query.get("page", ""), draft), draft.reading

    def said(message: Message) -> str:
        """The reader names the command line's flags, which mean nothing here."""
        return _FLAG_IN_BRACKETS.sub("", visit.tr.message(message))

    shown, lang, can_count = draft.page(page), draft.facts.lang, draft.has_lower_case
    # After an error, what was typed may not have been stored.
    sent, strays = _placed(visit, draft, shown) if visit.text("page") == str(page + 1) else ({}, [])
    return visit.page(
        "list_editor.html",
        draft=draft,
        facts=draft.facts,
        is_new=own_lists.find(visit.player, draft.facts.id) is None,
        page=page,
        first_number=page * PAGE_SIZE + 1,
        rows=[(row, cells_of(row), sent.get(n, cells_of(row))) for n, row in enumerate(shown)],
        answers=[other_answers(row, lang) if row.is_ticked else "" for row in shown],
        capitals=[
            can_count and row.is_ticked and words_with_capitals(row.entry, lang) for row in shown
        ],
        strays=strays,
        longest_cell=LONGEST_CELL,
        languages=choices.word_languages(),
        fields=reading_form.fields(visit.tr, reading) if reading else {},
        said=said,
        asks_first=asks_first,
    )


async def keep(visit: Visit) -> Response:
    return _go(visit, await _kept(visit), visit.query.get("page", ""))


async def turn_to(visit: Visit) -> Response:
    return _go(visit, await _kept(visit), visit.text("go-to"), "rows")


async def add_row(visit: Visit) -> Response:
    draft = editor_for(visit).add_row(await _kept(visit))
    return _go(visit, draft, str(draft.page_count), f"row-{len(draft.lines)}")


async def swap(visit: Visit) -> Response:
    return _go(visit, await editor_for(visit).swap(await _kept(visit)), visit.text("page"))


async def untick_faulty(visit: Visit) -> Response:
    return _go(visit, await editor_for(visit).untick_faulty(await _kept(visit)), visit.text("page"))


async def read_again(visit: Visit) -> Response:
    draft = await _kept(visit)
    if draft.reading is None:
        return _go(visit, draft)
    options = reading_form.sent(visit, draft.reading)
    if options == draft.reading.options:
        return _go(visit, draft, visit.text("page"), "rows" if "reading" in visit.query else "")
    if draft.facts.is_corrected and visit.text("do") != "read_anyway":
        return await show(visit, asks_first=True)
    return _go(visit, await editor_for(visit).read_again(draft, options))


async def save(visit: Visit) -> Response:
    list_id = await editor_for(visit).save(await _kept(visit))
    if visit.text("do") in ("save_and_play", "save_and_write", "save_and_test"):
        return play_list(visit, list_id, visit.text("do"))
    if visit.text("do") == "save_and_teach":
        return visit.redirect(url("teach", list=list_id))
    return visit.redirect(url("lists"), visit.tr("Saved."))


async def _kept(visit: Visit) -> Draft:
    """The draft, with the name, rows and language of the form."""
    editor, draft = editor_for(visit), _draft(visit)
    if not _is_current(visit, draft):
        raise HangmanError(CHANGED_ELSEWHERE)
    page = _page(visit.text("page"), draft)
    sent, _ = _placed(visit, draft, draft.page(page))
    name = visit.text("name") if _is_changed(visit, "name") else None
    draft = editor.correct(draft, page, sent, name)
    if (
        _is_changed(visit, "lang")
        and (lang := visit.choice("lang", languages())) != draft.facts.lang
    ):
        draft = await editor.set_language(draft, lang)
    if (is_on := "capitals" in visit.form) != ("was-capitals" in visit.form):
        draft = await editor.switch_capitals(draft, is_on=is_on)
    return draft


def _is_current(visit: Visit, draft: Draft) -> bool:
    """Whether the rows are still where the form had them."""
    return visit.text("layout") == str(draft.facts.layout)


def _is_changed(visit: Visit, field: str) -> bool:
    """A field that was left as it was shown must not undo what another window did."""
    return field in visit.form and visit.text(field) != visit.form.get(f"was-{field}")


def _typing(visit: Visit) -> Iterator[tuple[int, Cells, Cells]]:
    """Each changed row's place, what it was shown as, and what it is now."""

    def cells(prefix: str, place: int) -> Cells:
        word, clue, category = (
            visit.text(f"{prefix}{cell}-{place}") for cell in ("word", "clue", "category")
        )
        return Cells(f"{prefix}tick-{place}" in visit.form, word, clue, category)

    for place in range(PAGE_SIZE):
        answers = (visit.text(f"{prefix}answers-{place}") for prefix in ("was-", ""))
        before, typed = cells("was-", place), with_answers_typed(cells("", place), *answers)
        if before != typed:
            yield place, before, typed


def _placed(visit: Visit, draft: Draft, page: list[Row]) -> tuple[dict[int, Cells], list[Cells]]:
    """The rows that were typed in, by their place now, and those that are no longer there."""
    is_current = _is_current(visit, draft)
    placed, strays = {}, []
    for old_place, before, typed in _typing(visit):
        place = old_place if is_current else place_of(before, page)
        if place is None or place >= len(page):
            strays.append(typed)
        else:
            placed[place] = with_typing(page[place], before, typed)
    return placed, strays


def _draft(visit: Visit) -> Draft:
    return editor_for(visit).open(number(visit.query.get("list", "")))


def _page(counted_from_1: str, draft: Draft) -> int:
    return max(0, min(number(counted_from_1), draft.page_count) - 1)


def _go(visit: Visit, draft: Draft, page: str = "", part: str = "") -> Response:
    shown = _page(page, draft)
    address = url("edit-list", list=draft.facts.id, page=shown + 1 if shown else None)
    return visit.redirect(f"{address}#{part}" if part else address)


routes = [
    screen(
        "/edit-list",
        show,
        keep=keep,
        turn_to=turn_to,
        add_row=add_row,
        swap=swap,
        untick_faulty=untick_faulty,
        read_again=read_again,
        read_anyway=read_again,
        save=save,
        save_and_play=save,
        save_and_write=save,
        save_and_test=save,
        save_and_teach=save,
    )
]
