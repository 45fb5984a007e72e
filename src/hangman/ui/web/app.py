"""The browser game as one Starlette app. It needs no network, threads or processes of its own."""

from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute

from hangman.ui.web import conversation, screens
from hangman.ui.web.routes import (
    choosing,
    class_pages,
    class_term,
    joining,
    list_editor,
    more,
    my_record,
    my_words,
    playing,
    teach,
    team_game,
    your_word,
)
from hangman.ui.web.site import Site
from hangman.ui.web.templating import serve_static


def make_app(site: Site) -> Starlette:
    app = Starlette(
        routes=[
            Route("/static/{version}/{name:path}", serve_static),
            WebSocketRoute("/board/socket", conversation.serve),
            *more.routes,
            *teach.routes,
            *team_game.routes,
            *my_record.routes,
            *playing.routes,
            *joining.routes,
            *your_word.routes,
            *class_pages.routes,
            *choosing.routes,
            *my_words.routes,
            *list_editor.routes,
            *class_term.routes,
        ],
        exception_handlers={404: screens.not_found},
    )
    app.router.redirect_slashes = False  # its redirects would lose a proxy's sub-path
    app.state.site = site
    return app
