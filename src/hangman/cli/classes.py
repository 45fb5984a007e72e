"""`hangman class`: whoever can run it has the database anyway, so it asks for no teacher key."""

from argparse import Namespace
from pathlib import Path

from hangman.cli import flags
from hangman.cli.games import check_words
from hangman.cli.output import local_player, print_bytes, remark
from hangman.engine.errors import HangmanError, Message
from hangman.play import class_results, class_sets, decks
from hangman.text import names
from hangman.text.drawings import GENTLE_THEME
from hangman.text.spreadsheet import results_csv
from hangman.text.translator import Translator
from hangman.ui.web import links


def create(args: Namespace, tr: Translator) -> None:
    options = flags.round_options(args, tr)
    if options.mode != "normal" or options.challenge is not None:
        raise HangmanError(Message("A class set takes no --mode or --code."))
    if not options.words and not options.category:
        raise HangmanError(Message("Choose the set's words with --words or --category."))
    check_words(options, tr)
    base = links.base_url(args.public_url, "0.0.0.0", flags.DEFAULT_PORT)
    teacher = local_player(tr)
    name = Path(options.words).stem if options.words else names.pack(tr, options.category or "")
    made = class_sets.create(
        teacher,
        decks.open_deck(teacher, options).entries(),
        name=args.name or name,
        lang=options.lang,
        lives=options.lives,
        hints=args.hints,
        theme=args.theme or GENTLE_THEME,
    )
    print(made.code, flush=True)
    remark(tr("Link for pupils: {link}", link=links.for_pupils(base, made.code)))
    remark(tr("Results, for you alone: {link}", link=links.for_teacher(base, made.teacher_key)))
    remark(tr("Start the server with “hangman web --host 0.0.0.0”. Your link has a QR code."))


def results(args: Namespace, tr: Translator) -> None:
    host = local_player(tr).host
    print_bytes(results_csv(tr, class_results.results(host, class_sets.find(host, args.code))))


def delete(args: Namespace, tr: Translator) -> None:
    host = local_player(tr).host
    class_sets.delete(host, class_sets.find(host, args.code))
    remark(tr("The set and its results have been deleted."))
