"""My words: bringing a list, and using the lists that were saved."""

from pathlib import PurePath

from starlette.responses import Response

from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import FILE_TOO_LARGE, LARGEST_FILE
from hangman.lists import own_lists
from hangman.lists.editor import DAYS_KEPT, Editor
from hangman.lists.own_lists import StoredList
from hangman.text import calendar
from hangman.text.list_file import list_csv
from hangman.text.spreadsheet import excel_separator
from hangman.ui.web.boards import BoardAddress
from hangman.ui.web.long_lists import number
from hangman.ui.web.screens import Upload, Visit, screen
from hangman.ui.web.templating import url
from hangman.values.rules import GENTLE_THEME, LETTERS, TEST, WRITE


async def show(visit: Visit) -> Response:
    lists, drafts = own_lists.saved_lists(visit.player), editor_for(visit).drafts()
    saved_ids = {saved.id for saved in lists}
    return visit.page(
        "lists.html",
        lists=lists,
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
    today = calendar.date(visit.tr, visit.player.now(), visit.caller.timezone)
    dated = visit.tr("Words of {date}", date=today)
    draft = await editor_for(visit).bring(PurePath(name).stem, data, if_untitled=dated)
    return visit.redirect(url("edit-list", list=draft.facts.id))


async def play(visit: Visit) -> Response:
    return play_list(visit, number(visit.text("list")), visit.text("do"))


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
    """A parent's spelling list is practised or tested in lower case, with the snowman."""
    looks = {} if ask == LETTERS else {"lower_case": True, "theme": GENTLE_THEME}
    visit.settings.choose_with_these_words("normal", ask=ask, **looks)
    if ask != LETTERS:
        visit.reload()
        if (session := BoardAddress().open(visit)).scene.board is None:
            session.start_over()  # or the summary of the last time would show
    return visit.redirect(visit.site.play_address)


def editor_for(visit: Visit) -> Editor:
    return Editor(visit.player, visit.site.work, visit.site.aside, visit.tr.lang)


def _as_csv(visit: Visit, saved: StoredList) -> bytes:
    separator = excel_separator(visit.caller.languages.partition(",")[0].partition(";")[0])
    return list_csv(own_lists.entries(visit.player, saved), visit.tr, separator)


def _choose(visit: Visit, mode: str, list_id: int) -> None:
    saved = own_lists.require(visit.player, list_id)
    visit.choose(mode, source=saved.id, category=None, level=None)


routes = [
    screen(
        "/lists",
        show,
        Upload(LARGEST_FILE, FILE_TOO_LARGE, pasted="pasted"),
        bring=bring,
        play=play,
        write=play,
        test=play,
        learn=learn,
        rename=rename,
        delete=delete,
        discard=discard,
    ),
    screen("/list.csv", download),
]
