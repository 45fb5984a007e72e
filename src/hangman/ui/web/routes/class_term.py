"""A class's page: its markbook, each pupil's term, and the words to revise."""

from functools import partial

from starlette.responses import Response

from hangman.classroom import markbook
from hangman.classroom.markbook import Markbook, Row
from hangman.classroom.participants import UnknownPupil
from hangman.engine.errors import HangmanError, Message
from hangman.text import class_results
from hangman.text.spreadsheet import markbook_csv
from hangman.ui.web.routes import class_pages
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.words.entry import clean


async def show(visit: Visit) -> Response:
    return await visit.aside(_draw_class)


async def download(visit: Visit) -> Response:
    book = await visit.aside(_book)
    write = partial(markbook_csv, visit.tr, book, visit.player.now(), visit.player.timezone)
    return await visit.aside(class_pages.csv_download, book.name, write)


async def revise(visit: Visit) -> Response:
    """Gives the words that the page showed and the teacher left ticked."""
    name, ticked = clean(visit.text("name")) or visit.tr("Revision"), visit.form.getlist("word")
    if not ticked:
        raise HangmanError(Message("Tick at least one word."))
    offered = await visit.aside(lambda _: markbook.revision(_book(visit), name))
    entries = tuple(entry for entry in offered.entries if entry.text in ticked)
    if len(entries) < len(set(ticked)):
        raise HangmanError(Message("The list has changed. Check the words, then try again."))
    made = class_pages.give_again(visit, offered, entries=entries, due=visit.text("due"))
    return visit.redirect(
        class_pages.address_of(visit, made), class_results.made_from_missed(visit.tr, made)
    )


async def show_pupil(visit: Visit) -> Response:
    return await visit.aside(_draw_pupil)


async def merge(visit: Visit) -> Response:
    book = await visit.aside(_book)
    row, into = _row(book, visit.query.get("pupil")), _row(book, visit.text("into"))
    markbook.merge(visit.player, row, into)
    notice = visit.tr("“{name}” now counts as “{other}”.", name=row.name, other=into.name)
    return visit.redirect(url("class", name=book.name), notice)


async def separate(visit: Visit) -> Response:
    book = await visit.aside(_book)
    markbook.separate(visit.player, _row(book, visit.query.get("pupil")))
    return visit.redirect(
        url("class", name=book.name), visit.tr("Each name has its own row again.")
    )


async def remove(visit: Visit) -> Response:
    book = await visit.aside(_book)
    row = _row(book, visit.query.get("pupil"))
    markbook.remove(visit.player, row)
    for column in book.columns:
        class_pages.tell_pupils(visit, column.assignment)
    notice = visit.tr("“{name}” has been removed.", name=row.name)
    return visit.redirect(url("class", name=book.name), notice)


def _book(visit: Visit) -> Markbook:
    """It holds only what this visitor teaches."""
    return markbook.of_class(visit.player, visit.query.get("name", ""))


def _key(row: Row) -> str:
    """What names a row in an address. A pupil's name would end up in a proxy's log."""
    return row.participants[0].assignment + row.participants[0].id


def _row(book: Markbook, key: str | None) -> Row:
    for row in book.rows:
        if any(pupil.assignment + pupil.id == key for pupil in row.participants):
            return row
    raise UnknownPupil


def _draw_class(visit: Visit) -> Response:
    book = _book(visit)
    try:
        revision = markbook.revision(book, visit.tr("Revision"))
    except HangmanError:
        revision = None
    missed = {(word.lang, word.entry.text): word for word in book.missed()}
    words = [missed[revision.lang, entry.text] for entry in revision.entries] if revision else []
    giving = class_pages.for_giving(visit)
    return _page(visit, "markbook.html", book, revision=revision, missed=words, **giving)


def _draw_pupil(visit: Visit) -> Response:
    book = _book(visit)
    row = _row(book, visit.query.get("pupil"))
    return _page(visit, "class_pupil.html", book, row=row, missed=book.missed(row))


def _page(visit: Visit, template: str, book: Markbook, **values: object) -> Response:
    return visit.page(
        template,
        200,
        book=book,
        key=_key,
        address_of=partial(class_pages.address_of, visit),
        wording=class_results,
        **values,
    )


routes = [
    screen("/class", show, revise=revise),
    screen("/class.csv", download),
    screen("/class-pupil", show_pupil, merge=merge, separate=separate, remove=remove),
]
