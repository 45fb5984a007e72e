"""A class's page: its markbook, each pupil's term, and the words to revise."""

from functools import partial

from starlette.responses import Response

from hangman.classroom import assignments, keeping, markbook
from hangman.classroom.markbook import Markbook, Row
from hangman.engine.errors import StaleChoice
from hangman.text.spreadsheet import markbook_csv
from hangman.ui.web import word_picker
from hangman.ui.web.routes import class_pages
from hangman.ui.web.routes.class_pages import teachers_page
from hangman.ui.web.screens import Visit, in_a_thread, screen
from hangman.ui.web.templating import url
from hangman.words.entry import clean


@in_a_thread
def show(visit: Visit) -> Response:
    return teachers_page(visit, "markbook.html", book=_book(visit), **class_pages.for_giving(visit))


@in_a_thread
def download(visit: Visit) -> Response:
    book = _book(visit)
    write = partial(markbook_csv, visit.tr, book, visit.player.timezone)
    return class_pages.csv_download(visit, book.name, write)


@in_a_thread
def revise(visit: Visit) -> Response:
    """Give the words that the page showed and the teacher left ticked."""
    if not (revision := _book(visit).revision()):
        raise StaleChoice
    entries = word_picker.ticked_among(visit, [word.entry for word in revision.words])
    name = clean(visit.text("name")) or visit.tr("Revision")
    return class_pages.give_again(visit, revision.like, name=name, entries=tuple(entries))


@in_a_thread
def show_pupil(visit: Visit) -> Response:
    book, row = _book_and_row(visit)
    return teachers_page(visit, "class_pupil.html", book=book, row=row)


@in_a_thread
def merge(visit: Visit) -> Response:
    book, row = _book_and_row(visit)
    markbook.merge(visit.player, row, into := book.row(visit.text("into")))
    notice = visit.tr("“{name}” now counts as “{other}”.", name=row.name, other=into.name)
    return visit.redirect(url("class", name=book.name), notice)


@in_a_thread
def separate(visit: Visit) -> Response:
    book, row = _book_and_row(visit)
    markbook.separate(visit.player, row)
    notice = visit.tr("Each name has its own row again.")
    return visit.redirect(url("class", name=book.name), notice)


async def remove(visit: Visit) -> Response:
    book, row = await visit.aside(_book_and_row)
    keeping.remove(visit.player, row.participants)
    for column in book.columns:
        class_pages.tell_pupils(visit, column.assignment)
    notice = visit.tr("“{name}” has been removed.", name=row.name)
    is_left = book.name in assignments.class_names(visit.player)
    return visit.redirect(url("class", name=book.name) if is_left else url("teach"), notice)


def _book(visit: Visit) -> Markbook:
    """The class that the address names, as far as this visitor teaches it."""
    return markbook.of_class(visit.player, visit.query.get("name", ""))


def _book_and_row(visit: Visit) -> tuple[Markbook, Row]:
    book = _book(visit)
    return book, book.row(visit.query.get("pupil"))


routes = [
    screen("/class", show, revise=revise),
    screen("/class.csv", download),
    screen("/class-pupil", show_pupil, merge=merge, separate=separate, remove=remove),
]
