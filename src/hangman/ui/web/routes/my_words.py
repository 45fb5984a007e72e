"""My words: bringing a list, and using those that were saved."""

from contextlib import suppress
from pathlib import PurePath

from starlette.responses import Response

from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import FILE_TOO_LARGE, LARGEST_FILE, ListError
from hangman.lists import own_lists
from hangman.lists.editor import DAYS_KEPT, Editor
from hangman.lists.own_lists import StoredList
from hangman.play import decks
from hangman.play.modes.sitting import Practice, Week, week_of
from hangman.text import names
from hangman.text.spreadsheet import excel_separator, list_csv
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.screens import Upload, Visit, screen
from hangman.ui.web.templating import url
from hangman.ui.web.visitor import number
from hangman.values import GENTLE_THEME, LETTERS, TEST, WRITE, SavedWords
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
    if (upload := visit.upload) is None:
        raise HangmanError(Message("Choose a file, or paste some words."))
    name, data = upload
    today = names.date(visit.tr, visit.player.now(), visit.caller.timezone)
    dated = visit.tr("Words of {date}", date=today)
    draft = await editor_for(visit).bring(PurePath(name).stem, data, if_untitled=dated)
    return visit.redirect(url("edit-list", list=draft.facts.id))


async def play(visit: Visit) -> Response:
    return play_list(visit, number(visit.text("list")))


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


def play_list(visit: Visit, list_id: int) -> Response:
    """The name of the button that was pressed ends in how the words are to be asked."""
    _choose(visit, "normal", list_id)
    ask = visit.text("do").rpartition("_")[2]
    return start_playing(visit, ask if ask in (WRITE, TEST) else LETTERS)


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
]
