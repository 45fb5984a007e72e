"""`hangman play` and `hangman classic`."""

import sys
from argparse import Namespace
from contextlib import closing

from hangman.cli import flags, streams
from hangman.play import decks, own_lists
from hangman.play.modes import traits_of
from hangman.play.options import Options
from hangman.play.services import Player, open_services
from hangman.play.session import Session
from hangman.text.drawings import DEFAULT_THEME
from hangman.text.translator import Translator

_CLASSIC_LIVES = 8


def play(args: Namespace, tr: Translator) -> None:
    if not streams.can_fill_the_screen():
        classic(args, tr)
        return
    session = _launch(args, tr, flags.round_options(args, tr))
    from hangman.ui.fullscreen import run

    with closing(session.player.db):
        run(session, tr, args.theme or DEFAULT_THEME)


def classic(args: Namespace, tr: Translator) -> None:
    from hangman.ui.classic.game import ClassicGame

    session = _launch(args, tr, flags.round_options(args, tr, _CLASSIC_LIVES))
    with closing(session.player.db):
        ClassicGame(session, tr, args.theme or DEFAULT_THEME).run()


def check_words(options: Options, tr: Translator) -> None:
    """A list that is bad at launch is an error; one that goes bad later is only a notice."""
    if not traits_of(options.mode).draws_from_list and (
        options.words or options.category or options.level
    ):
        unused = tr("This mode brings its own words, so it uses no list, category or level.")
        print(unused, file=sys.stderr)
    if options.words is None:
        return
    read = own_lists.read_words(options)
    decks.entries_for(options)
    if skipped := len(read.skipped):
        warning = tr.plural(
            "{n} row of the list was skipped. “hangman words check” shows why.",
            "{n} rows of the list were skipped. “hangman words check” shows why.",
            skipped,
        )
        print(warning, file=sys.stderr)


def _launch(args: Namespace, tr: Translator, options: Options) -> Session:
    check_words(options, tr)
    return Session(Player(open_services()), options, launching=True, new=args.new)
