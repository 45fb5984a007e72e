"""My words: bringing a list, correcting it in the editor, and using those that were saved."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple

from starlette.responses import Response

from hangman.engine.alphabet import languages
from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import FILE_TOO_LARGE, LARGEST_FILE, ListError
from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.lists import own_lists
from hangman.lists.editor import CHANGED_ELSEWHERE, DAYS_KEPT, PAGE_SIZE, Draft, Editor, Reading
from hangman.lists.own_lists import Row, StoredList
from hangman.lists.rows import (
    LONGEST_CELL,
    Cells,
    cells_of,
    other_answers,
    place_of,
    with_answers_typed,
    with_typing,
)
from hangman.play import decks
from hangman.play.modes.sitting import Practice, Week, week_of
from hangman.text import choices, names
from hangman.text.choices import or_none
from hangman.text.spreadsheet import excel_separator, list_csv
from hangman.text.translator import Translator
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.screens import Upload, Visit, screen
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import number
from hangman.values import GENTLE_THEME, LETTERS, TEST, WRITE, SavedWords
from hangman.words.accepted import words_with_capitals
from hangman.words.sentences import sentence_of

_MOST_READ_OUT = 1000


async def show_lists(visit: Visit) -> Response:
    lists, drafts = own_lists.saved_lists(visit.player), editor_for(visit).drafts()
    saved_ids = {saved.id for saved in lists}
    return visit.page(
        "lists.html",
        lists=lists,
        weeks=await visit.aside(_weeks, lists),
        new_drafts=[draft for draft in drafts if draft.id not in saved_ids],
        changed_lists={draft.id for draft in drafts},
        days_kept=DAYS_KEPT,
        largest_file=LARGEST_FILE,
        too_large=visit.tr.message(FILE_TOO_LARGE),
    )


async def bring(visit: Visit) -> Response:
    if (upload := await visit.upload()) is None:
        raise HangmanError(Message("Choose a file, or paste some words."))
    name, data = upload
    today = names.date(visit.tr, visit.player.now(), visit.caller.timezone)
    dated = visit.tr("Words of {date}", date=today)
    draft = await editor_for(visit).bring(PurePath(name).stem, data, if_untitled=dated)
    return visit.redirect(url("edit-list", list=draft.facts.id))


async def play(visit: Visit) -> Response:
    return play_list(visit, number(visit.text("list")), visit.text("do"))


async def practise_missed(visit: Visit) -> Response:
    _choose(visit, "normal", number(visit.text("list")))
    _choose_asking(visit, visit.choice("ask", (WRITE, TEST)))
    return visit.redirect(BoardAddress().in_mode(Practice.name).url(visit))


async def read_out(visit: Visit) -> Response:
    """The words by the numbers that a dictation asks for, for whoever reads them to the player."""
    saved = own_lists.require(visit.player, number(visit.query.get("list", "")))
    deck = await visit.site.aside(decks.whole_list, visit.player, _source(saved))
    words = [(entry, sentence_of(entry, saved.lang)) for entry in deck.entries()[:_MOST_READ_OUT]]
    return visit.page("read_out.html", saved=saved, words=words)


async def learn(visit: Visit) -> Response:
    _choose(visit, "learn", number(visit.text("list")))
    return visit.redirect(url("learn"))


async def rename(visit: Visit) -> Response:
    saved = own_lists.require(visit.player, number(visit.text("list")))
    own_lists.rename(visit.player, saved.id, visit.text("name"))
    return visit.redirect(url("lists"), visit.tr("Saved."))


async def delete(visit: Visit) -> Response:
    own_lists.delete(visit.player, list_id := number(visit.text("list")))
    visit.settings.forget_list(list_id)
    return visit.redirect(url("lists"))


async def discard(visit: Visit) -> Response:
    editor_for(visit).discard(number(visit.text("list")))
    return visit.redirect(url("lists"))


async def download(visit: Visit) -> Response:
    saved = own_lists.require(visit.player, number(visit.query.get("list", "")))
    return visit.download(f"{saved.name}.csv", await visit.aside(_as_csv, saved), "text/csv")


def play_list(visit: Visit, list_id: int, action: str) -> Response:
    _choose(visit, "normal", list_id)
    return start_playing(visit, next((a for a in (WRITE, TEST) if action.endswith(a)), LETTERS))


def start_playing(visit: Visit, ask: str) -> Response:
    _choose_asking(visit, ask)
    if ask != LETTERS:
        visit.reload()
        if (session := BoardAddress().open(visit)).scene.board is None:
            session.start_over()  # or the summary of the last time would show
    return visit.redirect(visit.site.play_address)


def editor_for(visit: Visit) -> Editor:
    return Editor(visit.player, visit.site.work, visit.site.aside, visit.tr.lang)


def _choose_asking(visit: Visit, ask: str) -> None:
    """A parent's spelling list is practised or tested in lower case, with the snowman."""
    looks = {} if ask == LETTERS else {"lower_case": True, "theme": GENTLE_THEME}
    visit.settings.choose_with_these_words("normal", ask=ask, **looks)


def _source(saved: StoredList) -> SavedWords:
    return SavedWords(id=saved.id, lang=saved.lang)


def _weeks(visit: Visit, lists: list[StoredList]) -> dict[int, Week | None]:
    weeks = {}
    for saved in lists:
        with suppress(ListError):  # a damaged list still needs its card, to be mended or deleted
            weeks[saved.id] = week_of(visit.player, _source(saved))
    return weeks


def _as_csv(visit: Visit, saved: StoredList) -> bytes:
    separator = excel_separator(visit.caller.locale)
    return list_csv(own_lists.entries(visit.player, saved), visit.tr, separator)


def _choose(visit: Visit, mode: str, list_id: int) -> None:
    saved = own_lists.require(visit.player, list_id)
    visit.choose(mode, source=saved.id, category=None, level=None)


# The editor's fields for the reading options, which correct the reader's guesses.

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


def fields(tr: Translator, reading: Reading) -> dict[str, Field]:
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


def sent(visit: Visit, reading: Reading) -> ListOptions:
    if "reading" in visit.query:
        picked = (c for n, c in enumerate(reading.choices) if str(n) == visit.query["reading"])
        return next((choice.options for choice in picked), reading.options)
    values: dict[str, Any] = {
        name: visit.choice(name, field.options)
        if field.options
        else visit.text(name)[:_LONGEST_TYPED] or None
        for name, field in fields(visit.tr, reading).items()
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


# The editor of a list. It is one form, and every button first keeps what was typed in it.

_FLAG_IN_BRACKETS = re.compile(r" \(--[^()]*\)")


async def show_editor(visit: Visit, *, asks_first: bool = False) -> Response:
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
        fields=fields(visit.tr, reading) if reading else {},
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
    options = sent(visit, draft.reading)
    if options == draft.reading.options:
        return _go(visit, draft, visit.text("page"), "rows" if "reading" in visit.query else "")
    if draft.facts.is_corrected and visit.text("do") != "read_anyway":
        return await show_editor(visit, asks_first=True)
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


routes = [
    screen(
        "/lists",
        show_lists,
        Upload(LARGEST_FILE, FILE_TOO_LARGE, pasted="pasted"),
        bring=bring,
        play=play,
        write=play,
        test=play,
        missed=practise_missed,
        learn=learn,
        rename=rename,
        delete=delete,
        discard=discard,
    ),
    screen("/list.csv", download),
    screen("/read-out", read_out),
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
        save_and_play=save,
        save_and_write=save,
        save_and_test=save,
        save_and_teach=save,
    ),
]
