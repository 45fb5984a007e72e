"""`hangman web` and `hangman streamlit`: the games in a browser."""

import webbrowser
from argparse import Namespace
from contextlib import closing, suppress
from importlib.util import find_spec

from hangman.cli import flags
from hangman.cli.games import check_words
from hangman.cli.shell import remark
from hangman.engine.errors import HangmanError, Message
from hangman.play import decks
from hangman.play.modes.friends import read_code
from hangman.players.settings import Defaults
from hangman.services import open_services
from hangman.text.translator import Translator
from hangman.ui.web import links
from hangman.ui.web.site import Launch, Site
from hangman.values import Packs, Rules, WordFile

_WEB_EXTRA = ("anyio", "jinja2", "python_multipart", "segno", "starlette", "uvicorn", "websockets")


def serve(args: Namespace, tr: Translator) -> None:
    launch = read_launch(args, tr)
    if not all(map(find_spec, _WEB_EXTRA)):
        raise HangmanError(
            Message(
                "The browser game needs the “web” extra. "
                'In the project\'s folder, run: pip install ".[web]"'
            )
        )
    from hangman.ui.web import server

    def warn(message: Message) -> None:
        # The console may be a file on the very disk that is full.
        with suppress(OSError):
            remark(tr.message(message))

    def announce(site: Site) -> None:
        print(greeting(tr, site.launch, site.base_url, *site.other_urls), flush=True)
        for notice in filter(None, [*site.services.db.notices, site.services.db.trouble]):
            warn(notice)
        site.services.db.on_trouble = warn
        if not args.no_browser:
            webbrowser.open(site.base_url if args.public_url else _own_url(site.launch))

    services = open_services(is_server=True)
    with closing(services.db):
        server.serve(services, launch, announce)


def read_launch(args: Namespace, tr: Translator) -> Launch:
    source, mode = flags.source(args, tr), flags.mode(args)
    check_words(source, mode, tr)
    if args.code is not None:
        read_code(args.code)
    rules = flags.rules(args, flags.USUAL_RULES._replace(hints="shown"))
    return Launch(
        Defaults(source, rules, mode, tr.lang, flags.settings_given(args, tr)),
        challenge=args.code,
        new=bool(args.new),
        address=args.host,
        port=args.port,
        public_url=args.public_url,
    )


def greeting(tr: Translator, launch: Launch, base_url: str, *other_urls: str) -> str:
    lines = [tr("Play at {url}", url=_own_url(launch))]
    if not links.is_loopback(launch.address):
        lines.append(tr("Serving your whole network. Others can join at {url}", url=base_url))
        lines += [tr("On another network of this computer: {url}", url=url) for url in other_urls]
    elif launch.public_url:
        lines.append(tr("Links point to {url}", url=base_url))
    return "\n".join([*lines, tr("Press Ctrl-C to stop.")])


def _own_url(launch: Launch) -> str:
    return links.url_of(links.own_address(launch.address), launch.port)


def serve_streamlit(args: Namespace, tr: Translator) -> None:
    source, lives = flags.source(args, tr), flags.rules(args, Rules()).lives
    assert isinstance(source, Packs | WordFile)  # since it takes no --starter
    check_words(source, "normal", tr)
    decks.entries_of(source)  # so that a choice with no words fails here, and not on the page
    if not find_spec("streamlit"):
        raise HangmanError(
            Message(
                "The Streamlit game needs the “streamlit” extra. "
                'In the project\'s folder, run: pip install ".[streamlit]"'
            )
        )
    from hangman.ui import streamlit

    flagged = [name for name in ("lang", "ui_lang") if vars(args)[name]]

    def announce(url: str) -> None:
        print(tr("Play at {url}", url=url), tr("Press Ctrl-C to stop."), sep="\n", flush=True)
        if not args.no_browser:
            webbrowser.open(url)

    streamlit.serve(lambda: streamlit.show(source, lives, tr, flagged), args.port, announce)
