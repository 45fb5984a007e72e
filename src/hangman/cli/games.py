"""`hangman play` and `hangman classic`."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING

from hangman.cli import flags, shell
from hangman.lists import own_lists
from hangman.play import decks
from hangman.play.activity import WORD_SETTINGS, Activity
from hangman.play.modes import friends, traits_of
from hangman.play.session import Session
from hangman.services import Player, open_services
from hangman.text.translator import Translator
from hangman.values import Drawable, Packs, WordFile
from hangman.words.entry import clean

if TYPE_CHECKING:
    from hangman.ui.fullscreen import Launch

_CLASSIC_LIVES = 8


def play(args: Namespace, tr: Translator) -> None:
    if not shell.can_fill_the_screen():
        classic(args, tr)
        return
    launch = launch_from(args, tr)
    check_words(launch.defaults.source, launch.defaults.mode, tr)
    from hangman.ui.fullscreen import run

    player = Player(open_services())
    with closing(player.db):
        run(player, launch)


def classic(args: Namespace, tr: Translator) -> None:
    from hangman.ui.classic.line_game import ClassicGame

    source = flags.source(args, tr)
    asked = Activity(source, flags.game_rules(args, lives=_CLASSIC_LIVES), flags.mode(args))
    check_words(source, asked.mode, tr)
    first, then = asked, None
    if args.code is not None:
        first, then = friends.from_code(args.code, asked.rules), asked
    player = Player(open_services())
    with closing(player.db):
        ClassicGame(Session(player, first, launching=True, new=args.new, then=then), tr).run()


def check_words(source: Drawable, mode: str, tr: Translator) -> None:
    """A list that is bad at launch is an error; one that goes bad later is only a notice."""
    is_narrowed = not isinstance(source, Packs) or source.category or source.level
    if is_narrowed and not traits_of(mode).draws_from_list:
        unused = tr("This mode brings its own words, so it uses no list, category or level.")
        shell.remark(unused)
    if not isinstance(source, Packs):
        decks.entries_of(source)
    if not isinstance(source, WordFile):
        return
    read = own_lists.read_words(source)
    if read.doubts:
        doubt = tr(
            "The list may be misread. {doubt} “hangman words check” shows more.",
            doubt=read.doubts[0],
        )
        shell.remark(clean(doubt))
    if skipped := len(read.skipped):
        warning = tr.plural(
            "{n} row of the list was skipped. “hangman words check” shows why.",
            "{n} rows of the list were skipped. “hangman words check” shows why.",
            skipped,
        )
        shell.remark(warning)


def launch_from(args: Namespace, tr: Translator) -> Launch:
    from hangman.players.settings import Defaults
    from hangman.ui.fullscreen import Launch

    flagged = flags.settings_given(args, tr)
    if args.seed is not None:  # the same command must give the same words
        flagged |= {"mode", *WORD_SETTINGS}
    rules = flags.game_rules(args)
    defaults = Defaults(flags.source(args, tr), rules, flags.mode(args), tr.lang, flagged)
    return Launch(defaults, args.code, args.new)
