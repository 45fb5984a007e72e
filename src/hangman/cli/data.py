"""The commands about what is stored: `hangman class`, `hangman stats` and `hangman data`."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from hangman.classroom import assignments, keeping, participants, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.results import results_of
from hangman.cli import flags
from hangman.cli.games import check_words
from hangman.cli.shell import (
    local_player,
    print_bytes,
    print_json,
    print_table,
    remark,
)
from hangman.engine.errors import HangmanError, Message
from hangman.play import decks
from hangman.players import own_data, restoring
from hangman.players.backup import backup_of, too_large
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.text import names
from hangman.text import player_record as wording
from hangman.text.player_record import as_text
from hangman.text.spreadsheet import results_csv
from hangman.text.translator import Translator
from hangman.ui.classic.console import confirms
from hangman.ui.web import links
from hangman.values import CLASS_RULES, WordFile, in_utc

# `hangman class`: whoever can run it has the database anyway, so it asks for no teacher key.


def create_set(args: Namespace, tr: Translator) -> None:
    source = flags.source(args, tr)
    if flags.mode(args) != "normal" or args.code is not None:
        raise HangmanError(Message("A class set takes no --mode or --code."))
    if not isinstance(source, WordFile) and not source.category:
        raise HangmanError(Message("Choose the set's words with --words or --category."))
    check_words(source, flags.mode(args), tr)
    base = links.base_url(args.public_url, "0.0.0.0", flags.DEFAULT_PORT)
    teacher = local_player(tr)
    name = args.name or (
        Path(source.path).stem
        if isinstance(source, WordFile)
        else names.built_in_category(tr, source.category or "")
    )
    rules = flags.rules(args, CLASS_RULES._replace(accents="auto"))
    wanted = Assignment(name, source.lang, tuple(decks.entries_of(source)), rules)
    made = sharing.give(teacher, wanted, by_code=True, by_link=False)
    assignments.note_shown(teacher, made, base)
    code, key = made.code or "", made.teacher_key or ""
    print(code, flush=True)
    remark(tr("Link for pupils: {link}", link=f"{base}?class={code}"))
    remark(tr("Results, for you alone: {link}", link=f"{base}?teacher={key}"))
    remark(tr("Start the server with “hangman web --host 0.0.0.0”. Your link has a QR code."))


def list_sets(args: Namespace, tr: Translator) -> None:
    found = local_player(tr).db.read(keeping.summaries)
    if args.json:
        print_json([{**one._asdict(), "last_used": in_utc(one.last_used)} for one in found])
    elif found:
        _print_sets(tr, found)
    else:
        print(tr("There are no class sets here. “hangman class create” makes one."))


def _print_sets(tr: Translator, found: list[keeping.Summary]) -> None:
    print_table(
        [tr("Code"), tr("Name"), tr("Language"), tr("Words"), tr("Pupils"), tr("Last used")],
        [
            [code, name, lang, str(words), str(pupils), in_utc(last_used).partition("T")[0]]
            for code, name, lang, words, pupils, last_used in found
        ],
    )


def print_results(args: Namespace, tr: Translator) -> None:
    print_bytes(results_csv(tr, results_of(*_named(args, tr))))


def close_test(args: Namespace, tr: Translator) -> None:
    participants.close_test(*_named(args, tr))
    remark(tr("The test is closed. Nobody else can start it, and pupils see their marks."))


def delete_set(args: Namespace, tr: Translator) -> None:
    keeping.delete(*_named(args, tr))
    remark(tr("The set and its results have been deleted."))


def _named(args: Namespace, tr: Translator) -> tuple[Player, Assignment]:
    host = local_player(tr)
    return host, host.db.read(assignments.by_code, args.code)


# `hangman stats` and `hangman data`.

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
    _print_record(tr, lambda *given: f"{own_data.export_history(*given)}\n".encode())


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


# `hangman data backup` and `hangman data restore`.

LARGEST_BACKUP = 256 * 2**20
"""Over half a million rounds."""


def backup(args: Namespace, tr: Translator) -> None:
    _print_record(tr, backup_of)
    if sys.stdout.isatty():
        remark(tr("To keep it, run: hangman data backup > hangman-backup.json"))


def _print_record(
    tr: Translator, make: Callable[[Player, Callable[[Message], None]], bytes]
) -> None:
    """A backup or an export, and then what it lacks, where that will not scroll away."""
    player, lacks = local_player(tr), list[Message]()
    print_bytes(make(player, lacks.append))
    sys.stdout.flush()
    if lacks:
        remark(tr("This file may be incomplete"))
    for lack in lacks:
        remark(f"  {tr.message(lack)}")


def restore(args: Namespace, tr: Translator) -> None:
    try:
        with Path(args.file).open("rb") as file:
            # A pipe has no size to ask for, so no more is read than it takes to refuse it.
            is_too_large = os.fstat(file.fileno()).st_size > LARGEST_BACKUP
            content = b"" if is_too_large else file.read(LARGEST_BACKUP + 1)
    except OSError as error:
        raise HangmanError(
            Message("Cannot use “{file}”. {cause}", file=args.file, cause=error.strerror)
        ) from error
    if is_too_large or len(content) > LARGEST_BACKUP:
        raise HangmanError(too_large(LARGEST_BACKUP))
    contents = restoring.read(content)
    print(wording.outcome(tr, restoring.restore(local_player(tr), contents)))


# `hangman data prune`.


def prune(args: Namespace, tr: Translator) -> None:
    if not args.older_than.isdecimal() or len(args.older_than) > 9:
        raise HangmanError(Message("--older-than takes a whole number of days, such as 180."))
    days, services = int(args.older_than), local_player(tr).services
    unused = own_data.find_unused(services, days)
    if not unused.set_codes and not unused.visitors:
        print(tr("Nothing has been unused for that long."))
        return
    print(tr("This would remove:"))
    _print_counts(tr, unused)
    if unused.set_codes:
        print()
        summaries = services.db.read(keeping.summaries)
        _print_sets(tr, [one for one in summaries if one.code in unused.set_codes])
    print()
    if not args.yes and not confirms(tr, tr("Remove them for good? (y/n)")):
        raise HangmanError(Message("Nothing was removed. Answer y, or add --yes."))
    gone = own_data.prune(services, days, unused)
    print(tr("Removed:"))
    _print_counts(tr, gone)


def _print_counts(tr: Translator, unused: own_data.Unused) -> None:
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
