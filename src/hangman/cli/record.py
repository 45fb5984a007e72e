"""`hangman stats` and `hangman data`."""

from argparse import Namespace

from hangman.cli.output import local_player, print_json, print_record, remark
from hangman.engine.errors import HangmanError, Message
from hangman.players import own_data
from hangman.players.statistics import statistics
from hangman.text.statistics import as_text
from hangman.text.translator import Translator
from hangman.ui.classic.console import confirms

_FIGURES_IN_JSON = ("played", "won", "streak", "best_streak", "daily_streaks", "wins_by_misses")


def stats(args: Namespace, tr: Translator) -> None:
    record = statistics(local_player(tr))
    if not args.json:
        print(as_text(tr, record))
        return
    print_json(
        {
            **{name: getattr(record, name) for name in _FIGURES_IN_JSON},
            "categories": [
                {"category": tally.category, "played": tally.played, "won": tally.won}
                for tally in record.categories
            ],
            "most_missed": [{"word": word, "lost": lost} for word, lost in record.most_missed],
        }
    )


def export(args: Namespace, tr: Translator) -> None:
    print_record(tr, lambda *given: f"{own_data.export_history(*given)}\n".encode())


def erase(args: Namespace, tr: Translator) -> None:
    player = local_player(tr)
    if copies := own_data.copies_erased_with(player):
        names = ", ".join(copy.name for copy in copies)
        remark(tr("This also removes the old copies in the data folder: {names}", names=names))
    if own_data.count_held_by_teachers(player):
        remark(tr("Results that a teacher holds stay there. This device is only unlinked."))
    question = tr("Erase your rounds, review and class sets for good? (y/n)")
    if not args.yes and not confirms(tr, question):
        raise HangmanError(Message("Nothing was erased. Answer y, or add --yes."))
    own_data.erase(player)
    print(tr("Your data has been erased."))
