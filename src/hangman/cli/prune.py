"""`hangman data prune`."""

from argparse import Namespace

from hangman.classroom import keeping
from hangman.cli.classes import print_sets
from hangman.cli.output import local_player
from hangman.engine.errors import HangmanError, Message
from hangman.players import pruning
from hangman.text.translator import Translator
from hangman.ui.classic.console import confirms


def prune(args: Namespace, tr: Translator) -> None:
    if not args.older_than.isdecimal() or len(args.older_than) > 9:
        raise HangmanError(Message("--older-than takes a whole number of days, such as 180."))
    days, services = int(args.older_than), local_player(tr).services
    unused = pruning.find_unused(services, days)
    if not unused.set_codes and not unused.visitors:
        print(tr("Nothing has been unused for that long."))
        return
    print(tr("This would remove:"))
    _print_counts(tr, unused)
    if unused.set_codes:
        print()
        summaries = services.db.read(keeping.summaries)
        print_sets(tr, [one for one in summaries if one.code in unused.set_codes])
    print()
    if not args.yes and not confirms(tr, tr("Remove them for good? (y/n)")):
        raise HangmanError(Message("Nothing was removed. Answer y, or add --yes."))
    gone = pruning.prune(services, days, unused)
    print(tr("Removed:"))
    _print_counts(tr, gone)


def _print_counts(tr: Translator, unused: pruning.Unused) -> None:
    visitors = tr.plural(
        "{n} visitor, with their rounds and lists",
        "{n} visitors, with their rounds and lists",
        len(unused.visitors),
    )
    class_sets = tr.plural(
        "{n} class set, with its results",
        "{n} class sets, with their results",
        len(unused.set_codes),
    )
    print(f"  {visitors}\n  {class_sets}")
