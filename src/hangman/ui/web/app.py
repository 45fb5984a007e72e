"""The browser game as one Starlette app. It needs no network, threads or processes of its own."""

from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute

from hangman.ui.web import conversation, screens
from hangman.ui.web.routes import (
    albums,
    assign,
    backup,
    board,
    cards,
    codes,
    devices,
    hand_ins,
    languages,
    list_editor,
    lists,
    markbook,
    more,
    pupils,
    record,
    results,
    reverse,
    settings,
    sheets,
    slides,
    teach,
    teams,
)
from hangman.ui.web.site import Site
from hangman.ui.web.templating import serve_static


def make_app(site: Site) -> Starlette:
    app = Starlette(
        routes=[
            Route("/static/{version}/{name:path}", serve_static),
            WebSocketRoute("/board/socket", conversation.serve),
            *albums.routes,
            *assign.routes,
            *backup.routes,
            *board.routes,
            *cards.routes,
            *codes.routes,
            *devices.routes,
            *hand_ins.routes,
            *languages.routes,
            *list_editor.routes,
            *lists.routes,
            *markbook.routes,
            *more.routes,
            *record.routes,
            *results.routes,
            *reverse.routes,
            *pupils.routes,
            *settings.routes,
            *sheets.routes,
            *slides.routes,
            *teach.routes,
            *teams.routes,
        ],
        exception_handlers={404: screens.not_found},
    )
    app.router.redirect_slashes = False  # its redirects would lose a proxy's sub-path
    app.state.site = site
    return app
