"""`hangman streamlit`."""

import webbrowser
from argparse import Namespace
from importlib.util import find_spec

from hangman.cli import flags
from hangman.cli.games import check_words
from hangman.engine.errors import HangmanError, Message
from hangman.play import decks
from hangman.text.translator import Translator
from hangman.values.rules import Rules


def serve(args: Namespace, tr: Translator) -> None:
    source, lives = flags.packs_or_file(args, tr), flags.rules(args, Rules()).lives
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

    def show_page() -> None:
        streamlit.show(
            source, lives, tr, [name for name in ("lang", "ui_lang") if vars(args)[name]]
        )

    def announce(url: str) -> None:
        print(tr("Play at {url}", url=url), tr("Press Ctrl-C to stop."), sep="\n", flush=True)
        if not args.no_browser:
            webbrowser.open(url)

    streamlit.serve(show_page, args.port, announce)
