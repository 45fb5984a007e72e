"""`hangman web`."""

import webbrowser
from argparse import Namespace
from importlib.util import find_spec

from hangman.cli import flags
from hangman.cli.games import check_words
from hangman.cli.output import remark
from hangman.engine.errors import HangmanError, Message
from hangman.play.modes.challenge import read_code
from hangman.text.drawings import DEFAULT_THEME
from hangman.text.translator import Translator
from hangman.ui.web import links
from hangman.ui.web.site import Launch, Site


def serve(args: Namespace, tr: Translator) -> None:
    options = flags.round_options(args, tr)
    check_words(options, tr)
    if options.challenge is not None:
        read_code(options.challenge)
    if not all(map(find_spec, ("streamlit", "segno"))):
        raise HangmanError(
            Message(
                "The browser game needs the “web” extra. "
                'In the project\'s folder, run: pip install ".[web]"'
            )
        )
    from hangman.ui.web import server

    def announce(site: Site) -> None:
        own_url = links.url_of(links.own_address(args.host), args.port)
        print(tr("Play at {url}", url=own_url))
        if not links.is_loopback(args.host):
            print(tr("Serving your whole network. Others can join at {url}", url=site.base_url))
        elif args.public_url:
            print(tr("Links point to {url}", url=site.base_url))
        print(tr("Press Ctrl-C to stop."), flush=True)
        for notice in site.host.db.notices:
            remark(tr.message(notice))
        if not args.no_browser:
            webbrowser.open(site.base_url if args.public_url else own_url)

    launch = Launch(
        options=options,
        lang=args.lang,
        ui_lang=args.ui_lang,
        theme=args.theme or DEFAULT_THEME,
        new=args.new,
        address=args.host,
        port=args.port,
        public_url=args.public_url,
    )
    server.serve(launch, announce)
