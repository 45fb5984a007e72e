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
from hangman.ui.classic.line_game import ClassicGame
from hangman.values import Drawable, Packs, WordFile

if TYPE_CHECKING:
    from hangman.players.settings import Defaults

_CLASSIC_RULES = flags.USUAL_RULES._replace(lives=8)


def play(args: Namespace, tr: Translator) -> None:
    if not shell.can_fill_the_screen():
        classic(args, tr)
        return
    defaults = defaults_from(args, tr)
    check_words(defaults.source, defaults.mode, tr)
    from hangman.ui.fullscreen import application, state

    player = Player(open_services())
    with closing(player.db):
        application.run(state.AppState(player, defaults, args.code, new=bool(args.new)))


def defaults_from(args: Namespace, tr: Translator) -> Defaults:
    from hangman.players.settings import Defaults

    flagged = flags.settings_given(args, tr)
    if args.seed is not None:  # the same command must give the same words
        flagged |= {"mode", *WORD_SETTINGS}
    rules = flags.rules(args, flags.USUAL_RULES)
    return Defaults(flags.source(args, tr), rules, flags.mode(args), tr.lang, flagged)


def classic(args: Namespace, tr: Translator) -> None:
    source = flags.source(args, tr)
    asked = Activity(source, flags.rules(args, _CLASSIC_RULES), flags.mode(args))
    check_words(source, asked.mode, tr)
    first, then = asked, None
    if args.code is not None:
        first, then = friends.from_code(args.code, asked.rules), asked
    player = Player(open_services())
    with closing(player.db):
        session = Session(player, first, launching=True, new=bool(args.new), then=then)
        ClassicGame(session, tr).run()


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
        shell.remark(doubt)
    if skipped := len(read.skipped):
        warning = tr.plural(
            "{n} row of the list was skipped. “hangman words check” shows why.",
            "{n} rows of the list were skipped. “hangman words check” shows why.",
            skipped,
        )
        shell.remark(warning)
