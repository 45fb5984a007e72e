"""`hangman class`: whoever can run it has the database anyway, so it asks for no teacher key."""

from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from hangman.classroom import assignments, keeping, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.results import results_of
from hangman.cli import flags
from hangman.cli.games import check_words
from hangman.cli.output import local_player, print_bytes, print_json, print_table, remark
from hangman.engine.errors import HangmanError, Message
from hangman.play import decks
from hangman.services import Player
from hangman.text import names
from hangman.text.spreadsheet import results_csv
from hangman.text.translator import Translator
from hangman.ui.web import links
from hangman.values.rules import CLASS_RULES
from hangman.values.sources import WordFile


def create(args: Namespace, tr: Translator) -> None:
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
    remark(tr("Link for pupils: {link}", link=links.for_pupils(base, code)))
    remark(tr("Results, for you alone: {link}", link=links.for_teacher(base, key)))
    remark(tr("Start the server with “hangman web --host 0.0.0.0”. Your link has a QR code."))


def list_sets(args: Namespace, tr: Translator) -> None:
    found = local_player(tr).db.read(keeping.summaries)
    if args.json:
        print_json([{**one._asdict(), "last_used": _utc(one.last_used)} for one in found])
    elif found:
        print_sets(tr, found)
    else:
        print(tr("There are no class sets here. “hangman class create” makes one."))


def print_sets(tr: Translator, found: list[keeping.Summary]) -> None:
    print_table(
        [tr("Code"), tr("Name"), tr("Language"), tr("Words"), tr("Pupils"), tr("Last used")],
        [
            [code, name, lang, str(words), str(pupils), _utc(last_used).partition("T")[0]]
            for code, name, lang, words, pupils, last_used in found
        ],
    )


def _utc(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat("T", "seconds")


def results(args: Namespace, tr: Translator) -> None:
    print_bytes(results_csv(tr, results_of(*_named(args, tr))))


def close(args: Namespace, tr: Translator) -> None:
    assignments.close(*_named(args, tr))
    remark(tr("The test is closed. Nobody else can start it, and pupils see their marks."))


def delete(args: Namespace, tr: Translator) -> None:
    keeping.delete(*_named(args, tr))
    remark(tr("The set and its results have been deleted."))


def _named(args: Namespace, tr: Translator) -> tuple[Player, Assignment]:
    host = local_player(tr)
    return host, host.db.read(assignments.by_code, args.code)
