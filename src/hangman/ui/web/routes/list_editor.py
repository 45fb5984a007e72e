"""The editor of a list. It is one form, and every button first keeps what was typed in it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from starlette.responses import Response

from hangman.engine.alphabet import languages
from hangman.engine.errors import HangmanError, Message
from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.lists import own_lists
from hangman.lists.editor import CHANGED_ELSEWHERE, PAGE_SIZE, Draft, Reading
from hangman.lists.own_lists import Row
from hangman.lists.rows import (
    LONGEST_CELL,
    Cells,
    cells_of,
    place_of,
    with_answers_typed,
    with_typing,
)
from hangman.text import choices
from hangman.text.choices import or_none
from hangman.text.translator import Translator
from hangman.ui.web.routes.my_words import editor_for, play_list
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import number
from hangman.words.accepted import accepted_answers, words_with_capitals

_FLAG_IN_BRACKETS = re.compile(r" \(--[^()]*\)")


class ShownRow(NamedTuple):
    row: Row
    stored: Cells
    cells: Cells
    """With any typing that could not be stored."""
    answers: tuple[str, ...]
    capitals: list[str]
    """The words of its answers whose capitals can count."""


async def show_editor(visit: Visit, *, asks_first: bool = False) -> Response:
    try:
        draft = _draft(visit)
    except HangmanError as gone:
        if not (strays := [cells for _, _, cells in _typing(visit)]):
            raise
        visit.error = gone
        return visit.page("list_gone.html", strays=strays)
    page, reading = _page(visit.query.get("page", ""), draft), draft.reading

    def said(message: Message) -> str:
        """The reader names the command line's flags, which mean nothing here."""
        return _FLAG_IN_BRACKETS.sub("", visit.tr.message(message))

    stored = draft.page(page)
    # After an error, what was typed may not have been stored.
    is_sent = visit.text("page") == str(page + 1)
    typed, strays = _placed(visit, draft, stored) if is_sent else ({}, [])
    return visit.page(
        "list_editor.html",
        draft=draft,
        facts=draft.facts,
        is_new=own_lists.find(visit.player, draft.facts.id) is None,
        page=page,
        first_number=page * PAGE_SIZE + 1,
        rows=list(_shown_rows(draft, stored, typed)),
        strays=strays,
        longest_cell=LONGEST_CELL,
        languages=choices.word_languages(),
        fields=_fields(visit.tr, reading) if reading else {},
        said=said,
        asks_first=asks_first,
        is_current=_is_current(visit, draft),
    )


def _shown_rows(draft: Draft, page: list[Row], typed: dict[int, Cells]) -> Iterator[ShownRow]:
    lang, capitals_can_count = draft.facts.lang, draft.has_lower_case
    for place, row in enumerate(page):
        stored = cells_of(row)
        answers = accepted_answers(row.entry, lang) if row.is_ticked else (stored.word,)
        has_capitals = capitals_can_count and row.is_ticked
        capitals = words_with_capitals(answers) if has_capitals else []
        yield ShownRow(row, stored, typed.get(place, stored), answers, capitals)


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
    options = _options_sent(visit, draft.reading)
    if options == draft.reading.options:
        return _go(visit, draft, visit.text("page"), "rows" if "reading" in visit.query else "")
    if draft.facts.is_corrected and visit.text("do") != "read_anyway":
        return await show_editor(visit, asks_first=True)
    return _go(visit, await editor_for(visit).read_again(draft, options))


async def save(visit: Visit) -> Response:
    await _saved(visit)
    return visit.redirect(url("lists"), visit.tr("Saved."))


async def save_and_play(visit: Visit) -> Response:
    return play_list(visit, await _saved(visit))


async def save_and_teach(visit: Visit) -> Response:
    return visit.redirect(url("teach", list=await _saved(visit)))


async def _saved(visit: Visit) -> int:
    return await editor_for(visit).save(await _kept(visit))


async def _kept(visit: Visit) -> Draft:
    """The draft, with the name, rows and language of the form."""
    editor, draft = editor_for(visit), _draft(visit)
    if not _is_current(visit, draft):
        raise HangmanError(CHANGED_ELSEWHERE)
    page = _page(visit.text("page"), draft)
    sent, _ = _placed(visit, draft, draft.page(page))
    name = visit.text("name") if _is_changed(visit, "name") else None
    draft = editor.correct(draft, page, sent, name)
    lang = visit.choice("lang", languages()) if _is_changed(visit, "lang") else draft.facts.lang
    if lang != draft.facts.lang:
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
        word, clue, category, sentence = (
            visit.text(f"{prefix}{cell}-{place}")
            for cell in ("word", "clue", "category", "sentence")
        )
        return Cells(f"{prefix}tick-{place}" in visit.form, word, clue, category, sentence)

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


# The fields for the reading options, which correct the reader's guesses.

_ENCODINGS = (
    *("utf-8", "utf-16", "cp1252", "mac-roman", "cp850"),
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "koi8-r", "cp866"),
)
_LONGEST_TYPED = 100
_COLUMN_OPTIONS = ("word_column", "clue_column", "category_column")


class Field(NamedTuple):
    label: str
    options: Mapping[Any, str] | None
    """None where the value is typed."""
    value: object
    is_folded: bool


def _fields(tr: Translator, reading: Reading) -> dict[str, Field]:
    """By the name of the option."""
    shown, automatic = in_use(reading), tr("Automatic")
    offered: dict[str, Field] = {}

    def offer(name: str, label: str, options: Mapping[Any, str] | None, folded: bool) -> None:
        offered[name] = Field(label, options, getattr(shown, name), folded)

    if len(reading.sheets) > 1:
        sheets = or_none(automatic, dict(enumerate(reading.sheets, 1)))
        offer("sheet", tr("Sheet"), {shown.sheet: str(shown.sheet), **sheets}, False)
    if len(reading.columns) > 1:
        named = {n: f"{n}: {heading or sample}" for n, heading, sample in reading.columns}
        offer("word_column", tr("Word column"), {**named, ALL_COLUMNS: tr("Every column")}, False)
        offer("clue_column", tr("Clue column"), {0: tr("None"), **named}, False)
        offer("category_column", tr("Category column"), {0: tr("None"), **named}, False)
    offer("separator", tr("Between word and clue"), None, True)
    offer("row_separator", tr("Between entries"), None, True)
    headers = {None: automatic, True: tr("Names the columns"), False: tr("Is a word to play")}
    offer("header", tr("The first row"), headers, True)
    encodings = {name: name for name in (*_ENCODINGS, shown.encoding) if name}
    offer("encoding", tr("Encoding"), or_none(automatic, encodings), True)
    numbering = {None: tr("No"), True: tr("Yes")}
    offer("keep_numbering", tr("Keep leading numbers and bullets"), numbering, True)
    return offered


def _options_sent(visit: Visit, reading: Reading) -> ListOptions:
    if "reading" in visit.query:
        picked = (c for n, c in enumerate(reading.choices) if str(n) == visit.query["reading"])
        return next((choice.options for choice in picked), reading.options)
    values: dict[str, Any] = {
        name: visit.choice(name, field.options)
        if field.options
        else visit.text(name)[:_LONGEST_TYPED] or None
        for name, field in _fields(visit.tr, reading).items()
        if name in visit.form
    }
    return changed_to(reading, in_use(reading)._replace(**values))


def in_use(reading: Reading) -> ListOptions:
    """The options, with the columns that the reader guessed filled in. 0 is no column."""
    if reading.options.word_column == ALL_COLUMNS:
        return reading.options._replace(clue_column=0, category_column=0)
    word, clue, category = reading.roles
    return reading.options._replace(
        word_column=word, clue_column=clue or 0, category_column=category or 0
    )


def changed_to(reading: Reading, wanted: ListOptions) -> ListOptions:
    """What was left alone is still guessed, so a clue's column makes way for a new word's."""
    shown = in_use(reading)
    changed = {
        name: value for name, value in wanted._asdict().items() if value != getattr(shown, name)
    }
    taken = {changed[name] for name in _COLUMN_OPTIONS if changed.get(name)}
    splits_anew = bool(changed.keys() & {"sheet", "separator", "row_separator"})
    given_up = {
        name: None
        for name in _COLUMN_OPTIONS
        if splits_anew or getattr(reading.options, name) in taken
    }
    return reading.options._replace(**given_up | changed)


routes = [
    screen(
        "/edit-list",
        show_editor,
        keep=keep,
        turn_to=turn_to,
        add_row=add_row,
        swap=swap,
        untick_faulty=untick_faulty,
        read_again=read_again,
        read_anyway=read_again,
        save=save,
        save_and_play=save_and_play,
        save_and_write=save_and_play,
        save_and_test=save_and_play,
        save_and_teach=save_and_teach,
    ),
]
