"""The commands and their flags, and running one. Each names its module, which loads only then."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, HelpFormatter, Namespace, _SubParsersAction
from collections.abc import Sequence
from importlib import import_module

from hangman.cli import flags, shell
from hangman.engine.errors import HangmanError
from hangman.text.translator import Translator
from hangman.ui.terminal import explain

_BAD_INPUT = 2
_INTERRUPTED = 130


def run() -> int:
    """Carry out the command line, and turn a failure into a message. Gives the exit status."""
    shell.prepare_streams()
    tr = Translator(shell.interface_language(sys.argv[1:]))
    try:
        args = parse(sys.argv[1:], tr)
        module, function = args.run.split(":")
        getattr(import_module(f"hangman.cli.{module}"), function)(args, tr)
        sys.stdout.flush()
    except HangmanError as error:
        print(f"hangman: {_harmless(explain(tr, error))}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # the reader has all it wants, as with `| head`
        shell.discard_output()
    except OSError as error:
        shell.discard_output()
        print("hangman:", tr("The system reported an error: {cause}", cause=error), file=sys.stderr)
        return _BAD_INPUT
    return 0


def _harmless(text: str) -> str:
    """An error may quote an argument, whose control characters must not reach the terminal."""
    return "".join(char if char.isprintable() or char.isspace() else "?" for char in text)


def parse(arguments: Sequence[str], tr: Translator) -> Namespace:
    shell.translate_argparse(tr)
    arguments = _command_first(list(arguments))
    args = make_parser(tr, arguments[0]).parse_args(arguments)
    if args.lang is not None:
        flags.language(args)  # a command that has no use for it must still refuse a wrong one
    return args


def make_parser(tr: Translator, asked: str = "") -> ArgumentParser:
    """A terminal game that is `asked` for starts sooner without the other commands."""
    parser = ArgumentParser(
        prog="hangman",
        description=tr("Hangman for players, learners and classes."),
        allow_abbrev=False,
        formatter_class=_Formatter,
    )
    commands = _Commands(parser, tr)
    games = {
        "play": tr("play full-screen in the terminal (the default)"),
        "classic": tr("play line by line"),
    }
    if asked in games:
        _add_terminal_games(commands, {asked: games[asked]}, tr)
    else:
        _add_terminal_games(commands, games, tr)
        _add_other_commands(commands, tr)
    return parser


def _add_other_commands(commands: _Commands, tr: Translator) -> None:
    _add_browser_games(commands, tr)
    _add_words(commands.group("words", tr("list the built-in words, or check your own")), tr)
    _add_tools(commands, tr)
    _add_classes(commands.group("class", tr("share a set of words with a class")), tr)
    _add_data(commands.group("data", tr("look after the saved data")), tr)


def _command_first(arguments: list[str]) -> list[str]:
    """The language may come before the command, and no command means `play`."""
    languages: list[str] = []
    while len(arguments) > 1 and arguments[0] in ("--lang", "--ui-lang"):
        languages, arguments = languages + arguments[:2], arguments[2:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    return arguments + languages


class _Formatter(HelpFormatter):
    """argparse makes one for every flag, and its own loads `shutil` to learn the width."""

    def __init__(self, prog: str) -> None:
        try:
            columns = os.get_terminal_size().columns
        except OSError:
            columns = 0
        super().__init__(prog, width=(columns or 80) - 2)


class _Commands:
    def __init__(self, parser: ArgumentParser, tr: Translator) -> None:
        self._tr = tr
        self._choices: _SubParsersAction[ArgumentParser] = parser.add_subparsers(
            title=tr("commands"), metavar=tr("COMMAND"), required=True, prog=parser.prog
        )

    def add(self, name: str, run: str, summary: str) -> ArgumentParser:
        command = self._parser(name, summary)
        command.set_defaults(run=run)
        flags.add_languages(command, self._tr)
        return command

    def group(self, name: str, summary: str) -> _Commands:
        return _Commands(self._parser(name, summary), self._tr)

    def _parser(self, name: str, summary: str) -> ArgumentParser:
        # No abbreviations: a flag added later could make one that a script uses ambiguous.
        return self._choices.add_parser(
            name, help=summary, description=summary, allow_abbrev=False, formatter_class=_Formatter
        )


def _add_terminal_games(commands: _Commands, summaries: dict[str, str], tr: Translator) -> None:
    for name, summary in summaries.items():
        game = commands.add(name, f"games:{name}", summary)
        flags.add_word_choice(game, tr)
        flags.add_round(game, tr)


def _add_browser_games(commands: _Commands, tr: Translator) -> None:
    web = commands.add("web", "web:serve", tr("play in the browser"))
    flags.add_word_choice(web, tr)
    flags.add_round(web, tr)
    web.add_argument(
        "--host", default="127.0.0.1", help=tr("address to serve on; 0.0.0.0 for a classroom")
    )
    flags.add_public_url(web, tr)
    streamlit = commands.add(
        "streamlit", "web:serve_streamlit", tr("play the small Streamlit game")
    )
    flags.add_word_choice(streamlit, tr)
    flags.add_lives(streamlit, tr)
    for server in (web, streamlit):
        server.add_argument(
            "--port", type=int, default=flags.DEFAULT_PORT, help=tr("port to serve on (8501)")
        )
        server.add_argument("--no-browser", action="store_true", help=tr("do not open the browser"))


def _add_words(commands: _Commands, tr: Translator) -> None:
    listing = commands.add("list", "words:list_words", tr("show the built-in categories"))
    flags.add_filters(listing, tr)
    flags.add_starter(listing, tr)
    flags.add_json(listing, tr)
    check = commands.add("check", "words:check", tr("show how a word list is read"))
    check.add_argument("words", metavar=tr("FILE"), help=tr("your own word list"))
    flags.add_reading(check, tr)
    flags.add_json(check, tr)


def _add_tools(commands: _Commands, tr: Translator) -> None:
    flags.add_json(commands.add("stats", "data:stats", tr("show your statistics")), tr)
    challenge = commands.add(
        "challenge", "words:challenge", tr("turn a word into a code for a friend")
    )
    challenge.add_argument("--clue", metavar=tr("TEXT"), help=tr("a clue to go with the word"))
    flags.add_accents(challenge, tr)
    solve = commands.add(
        "solve", "words:solve", tr("find the best letter, or let the computer guess your word")
    )
    solve.add_argument("pattern", nargs="?", metavar=tr("PATTERN"), help=tr("such as _E_E____"))
    solve.add_argument(
        "--missed", default="", metavar=tr("LETTERS"), help=tr("letters that are not in the word")
    )
    flags.add_lives(solve, tr)
    flags.add_json(solve, tr)


def _add_classes(commands: _Commands, tr: Translator) -> None:
    create = commands.add("create", "data:create_set", tr("make a set and print its code"))
    flags.add_word_choice(create, tr)
    flags.add_round(create, tr)
    create.add_argument("--name", metavar=tr("TEXT"), help=tr("the name that pupils see"))
    create.add_argument(
        "--hints", choices=("all", "clue", "none"), default="all", help=tr("hints that pupils get")
    )
    flags.add_public_url(create, tr)
    flags.add_json(commands.add("list", "data:list_sets", tr("show the class sets")), tr)
    results = commands.add("results", "data:print_results", tr("print a set's results as CSV"))
    close = commands.add(
        "close", "data:close_test", tr("close a test, and show pupils their marks")
    )
    delete = commands.add("delete", "data:delete_set", tr("delete a set with all its results"))
    for command in (results, close, delete):
        command.add_argument("code", metavar=tr("CODE"), help=tr("the set's code"))


def _add_data(commands: _Commands, tr: Translator) -> None:
    commands.add("export", "data:export", tr("print your finished rounds as JSON"))
    commands.add("backup", "data:backup", tr("print a backup of all your data"))
    restore = commands.add("restore", "data:restore", tr("add a backup to your data"))
    restore.add_argument("file", metavar=tr("FILE"), help=tr("a file that “data backup” wrote"))
    erase = commands.add("erase", "data:erase", tr("erase all your saved data"))
    prune = commands.add("prune", "data:prune", tr("remove unused visitors and class sets"))
    prune.add_argument(
        "--older-than", required=True, metavar=tr("DAYS"), help=tr("unused for this many days")
    )
    for command in (erase, prune):
        command.add_argument("--yes", action="store_true", help=tr("do not ask first"))
