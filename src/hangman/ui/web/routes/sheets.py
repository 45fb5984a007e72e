"""Print: a form that picks words and a sheet, and then the pages, for the browser to print."""

from starlette.responses import Response

from hangman.classroom import sheets
from hangman.play.answers import answer_of, asks_article
from hangman.ui.web import snapshot, ticked_words
from hangman.ui.web.screens import Visit, screen
from hangman.words.answers import accepted_answers
from hangman.words.entry import LONGEST_NAME, clean


async def show_form(visit: Visit) -> Response:
    return visit.page("print.html", **await visit.aside(ticked_words.offered))


async def show_pages(visit: Visit) -> Response:
    return await visit.aside(_draw_pages)


def _draw_pages(visit: Visit) -> Response:
    picked, kind = ticked_words.sent(visit), visit.choice("sheet", sheets.KINDS)
    entries, lang = picked.entries, picked.source.lang
    name = clean(visit.text("name"))[:LONGEST_NAME] or picked.name
    is_study = kind == sheets.STUDY
    return visit.page(
        "sheets.html",
        kind=kind,
        lang=lang,
        entries=entries,
        name=name,
        pupils_title=name if is_study else sheets.title(name, entries, lang),
        versions={} if is_study else dict(zip("AB", sheets.versions(entries, lang), strict=True)),
        asks_articles=any(asks_article(entry, lang) for entry in entries),
        length=lambda entry: len(answer_of(entry, lang)),
        other_answers=lambda entry: accepted_answers(entry, lang)[1:],
        clue_and_picture=snapshot.clue,
    )


routes = [screen("/print", show_form, pages=show_pages, back=show_form)]
