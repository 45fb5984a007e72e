"""The commands and their flags, and running one. Each names its module, which loads only then."""

import sys
from argparse import (
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    HelpFormatter,
    Namespace,
)
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import Any

from hangman.cli import flags, shell
from hangman.engine.alphabet import ACCENTS
from hangman.engine.errors import HangmanError
from hangman.engine.game import Lives, check_lives
from hangman.importing.options import ListOptions
from hangman.play.modes import listed_modes
from hangman.text.terminal import explain
from hangman.text.translator import Translator, interface_languages
from hangman.values import ASKS, THEMES
from hangman.words import starter
from hangman.words.packs import LEVELS

_BAD_INPUT = 2
_INTERRUPTED = 130
# A flag added later could make an abbreviation ambiguous, and asking for the width loads `shutil`.
_STYLE: dict[str, Any] = {
    "allow_abbrev": False,
    "formatter_class": partial(HelpFormatter, width=78),
}


def run() -> int:
    """Carry out the command line, and turn a failure into a message. Gives the exit status."""
    shell.prepare_streams()
    tr = Translator(shell.interface_language(sys.argv[1:]))
    try:
        args = parse(sys.argv[1:], tr)
        module, function = args.run.split(".")
        getattr(import_module(f"hangman.cli.{module}"), function)(args, tr)
        sys.stdout.flush()
    except HangmanError as error:
        shell.remark(f"hangman: {explain(tr, error)}")
        return _BAD_INPUT
    except KeyboardInterrupt:
        shell.remark("")
        return _INTERRUPTED
    except BrokenPipeError:  # the reader has all it wants, as with `| head`
        shell.discard_output()
    except OSError as error:
        shell.discard_output()
        shell.remark("hangman: " + tr("The system reported an error: {cause}", cause=error))
        return _BAD_INPUT
    return 0


def parse(arguments: Sequence[str], tr: Translator) -> Namespace:
    """The language may come before the command, and no command means `play`."""
    rest, languages = list(arguments), list[str]()
    while len(rest) > 1 and rest[0] in ("--lang", "--ui-lang"):
        languages, rest = languages + rest[:2], rest[2:]
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help")):
        rest.insert(0, "play")
    shell.translate_argparse(tr)
    args = make_parser(tr, rest[0]).parse_args(rest + languages)
    if args.lang is not None:
        flags.language(args)  # a command that has no use for it must still refuse a wrong one
    return args


def make_parser(tr: Translator, asked: str = "") -> ArgumentParser:
    """If a command is `asked` for, the others are left out, so that it starts sooner."""
    commands, known_flags = _commands(tr), _flags(tr)
    if asked in commands:
        commands = {name: row for name, row in commands.items() if name.split()[0] == asked}
    description = tr("Hangman for players, learners and classes.")
    top = ArgumentParser("hangman", description=description, **_STYLE)
    top.set_defaults(**{flag.lstrip("-").replace("-", "_"): None for flag in known_flags})
    heading: dict[str, Any] = {"title": tr("commands"), "metavar": tr("COMMAND"), "required": True}
    groups = {"": top.add_subparsers(prog=top.prog, **heading)}
    for name, (summary, function, taken) in commands.items():
        group, _, word = name.rpartition(" ")
        parser = groups[group].add_parser(word, help=summary, description=summary, **_STYLE)
        if function is None:
            groups[name] = parser.add_subparsers(prog=parser.prog, **heading)
            continue
        parser.set_defaults(run=function)
        reading = parser.add_argument_group(tr("reading a list (guessed unless given)"))
        for flag in ("--lang", "--ui-lang", *taken):
            (reading if flag in _READING else parser).add_argument(flag, **known_flags[flag])
    return top


_READING = tuple(f"--{name.replace('_', '-')}" for name in ListOptions._fields)
_WORDS = ("--words", "--category", "--level", *_READING)
_STARTER = ("--starter", "--clue-lang")
_RULES = ("--lives", "--accents", "--theme", "--ask")
_GAME = (*_WORDS, *_STARTER, *_RULES, "--mode", "--code", "--seed", "--new")
_SERVER = ("--port", "--no-browser")


def _commands(tr: Translator) -> dict[str, tuple[str, str | None, Sequence[str]]]:
    """Each command's summary, function and flags. A group of commands has no function."""
    return {
        "play": (tr("play full-screen in the terminal (the default)"), "games.play", _GAME),
        "classic": (tr("play line by line"), "games.classic", _GAME),
        "web": (
            tr("play in the browser"),
            "web.serve",
            [*_GAME, "--host", "--public-url", *_SERVER],
        ),
        "streamlit": (
            tr("play the small Streamlit game"),
            "web.serve_streamlit",
            [*_WORDS, "--lives", *_SERVER],
        ),
        "words": (tr("list the built-in words, or check your own"), None, []),
        "words list": (
            tr("show the built-in categories"),
            "words.list_words",
            ["--category", "--level", *_STARTER, "--json"],
        ),
        "words check": (
            tr("show how a word list is read"),
            "words.check",
            ["words", *_READING, "--json"],
        ),
        "stats": (tr("show your statistics"), "data.stats", ["--json"]),
        "challenge": (
            tr("turn a word into a code for a friend"),
            "words.challenge",
            ["--clue", "--accents"],
        ),
        "solve": (
            tr("find the best letter, or let the computer guess your word"),
            "words.solve",
            ["pattern", "--missed", "--lives", "--json"],
        ),
        "class": (tr("share a set of words with a class"), None, []),
        "class create": (
            tr("make a set and print its code"),
            "data.create_set",
            [*_GAME, "--name", "--hints", "--public-url"],
        ),
        "class list": (tr("show the class sets"), "data.list_sets", ["--json"]),
        "class results": (tr("print a set's results as CSV"), "data.print_results", ["code"]),
        "class close": (
            tr("close a test, and show pupils their marks"),
            "data.close_test",
            ["code"],
        ),
        "class delete": (tr("delete a set with all its results"), "data.delete_set", ["code"]),
        "data": (tr("look after the saved data"), None, []),
        "data export": (tr("print your finished rounds as JSON"), "data.export", []),
        "data backup": (tr("print a backup of all your data"), "data.backup", []),
        "data restore": (tr("add a backup to your data"), "data.restore", ["file"]),
        "data erase": (tr("erase all your saved data"), "data.erase", ["--yes"]),
        "data prune": (
            tr("remove unused visitors and class sets"),
            "data.prune",
            ["--older-than", "--yes"],
        ),
    }


def _flags(tr: Translator) -> dict[str, dict[str, Any]]:
    """What argparse needs for each. One that was not given is None, so a game can tell."""

    def value(metavar: str, help_: str, **more: object) -> dict[str, Any]:
        return {"metavar": metavar, "help": help_, **more}

    def choice(choices: Sequence[str], help_: str, **more: object) -> dict[str, Any]:
        return {"choices": choices, "help": help_, **more}

    def switch(help_: str, action: object = "store_true") -> dict[str, Any]:
        return {"action": action, "default": None, "help": help_}

    def lives(text: str) -> Lives:
        try:
            return check_lives(int(text) if text.isdecimal() and len(text) < 9 else text)
        except HangmanError as error:
            raise ArgumentTypeError(tr.message(error.message)) from None

    name, text, column, file, code = tr("NAME"), tr("TEXT"), tr("COLUMN"), tr("FILE"), tr("CODE")
    return {
        "--lang": value("L", tr("language of the words, such as en, es, fr or uk")),
        "--ui-lang": choice(interface_languages(), tr("language of the interface, if it differs")),
        "--words": value(file, tr("your own word list")),
        "--category": value(name, tr("only words of this category")),
        "--level": choice(LEVELS, tr("only words of this level")),
        "--starter": switch(tr("use the words for beginners")),
        "--clue-lang": choice(starter.languages(), tr("language of the beginners' clues")),
        "--word-column": value(column, tr("by name, or number from 1")),
        "--clue-column": value(column, tr("the same, or 0 for none")),
        "--category-column": value(column, tr("the same, or 0 for none")),
        "--separator": value(text, tr("what parts a word from its clue")),
        "--encoding": value(name, tr("such as utf-8 or cp1252")),
        "--sheet": value(name, tr("by name, or number from 1")),
        "--header": switch(tr("whether the first row names the columns"), BooleanOptionalAction),
        "--row-separator": value(text, tr("what parts the entries")),
        "--keep-numbering": switch(tr("keep a leading number or bullet as part of the word")),
        "--lives": value("N|auto", tr("1 to 12, or auto: by the word's length"), type=lives),
        "--accents": choice(ACCENTS, tr("strict gives accented letters their own keys")),
        "--theme": choice(THEMES, tr("the drawing that counts the lives")),
        "--ask": choice(ASKS, tr("hangman, a written answer with hangman as help, or a test")),
        "--mode": choice(list(listed_modes()), tr("the way to play")),
        "--code": value(code, tr("play a friend's challenge")),
        "--seed": value("N", tr("same list and seed, same words"), type=int),
        "--new": switch(tr("abandon the unfinished round")),
        "--host": value(
            "HOST", tr("address to serve on; 0.0.0.0 for a classroom"), default="127.0.0.1"
        ),
        "--port": value(
            "PORT", tr("port to serve on (8501)"), type=int, default=flags.DEFAULT_PORT
        ),
        "--public-url": value("URL", tr("address to put in links")),
        "--no-browser": switch(tr("do not open the browser")),
        "--clue": value(text, tr("a clue to go with the word")),
        "--missed": value(tr("LETTERS"), tr("letters that are not in the word"), default=""),
        "--name": value(text, tr("the name that pupils see")),
        "--hints": choice(("all", "clue", "none"), tr("hints that pupils get"), default="all"),
        "--older-than": value(tr("DAYS"), tr("unused for this many days"), required=True),
        "--yes": switch(tr("do not ask first")),
        "--json": switch(tr("print JSON")),
        "words": value(file, tr("your own word list")),
        "pattern": value(tr("PATTERN"), tr("such as _E_E____"), nargs="?"),
        "code": value(code, tr("the set's code")),
        "file": value(file, tr("a file that “data backup” wrote")),
    }
