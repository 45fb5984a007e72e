"""What a command has around it: its streams, its language and its ways to print."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from itertools import pairwise

from hangman.engine.errors import Message
from hangman.services import Player, open_services
from hangman.text.translator import Translator, interface_language_for, interface_languages


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # PowerShell starts a pipe with a byte order mark.
        encoding = "utf-8-sig" if _is_unicode(sys.stdin) else sys.stdin.encoding
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else encoding, errors="replace")


def can_fill_the_screen() -> bool:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and _is_unicode(sys.stdout) and os.environ.get("TERM") != "dumb"


def _is_unicode(stream: object) -> bool:
    return str(getattr(stream, "encoding", "")).lower().replace("-", "") == "utf8"


def discard_output() -> None:
    """Drops what could not be written, which Python would otherwise try again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


# Which language the command line speaks, argparse's own sentences included.

_ARGPARSE_SENTENCES = (
    Message("usage: "),
    Message("%(prog)s: error: %(message)s\n"),
    Message("options"),
    Message("positional arguments"),
    Message("show this help message and exit"),
    Message("argument %(argument_name)s: %(message)s"),
    Message("invalid choice: %(value)r (choose from %(choices)s)"),
    Message("invalid %(type)s value: %(value)r"),
    Message("expected one argument"),
    Message("the following arguments are required: %s"),
    Message("unrecognized arguments: %s"),
)


def system_language() -> str:
    """The code of the system's language, which the game may not have."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    if not setting:
        import locale  # Windows sets none of these, and calls it "Spanish_Mexico"

        setting = locale.getlocale()[0] or ""
    name = re.split("[^a-z]", setting.lower())[0]
    if len(name) > 2:
        import locale

        return locale.normalize(name).partition("_")[0]
    return name


def interface_language(arguments: Sequence[str]) -> str:
    """The language to speak. It is found before parsing, as the parser's help and errors use it."""
    given = dict(pairwise(part for argument in arguments for part in argument.split("=", 1)))
    for flag in ("--ui-lang", "--lang"):
        if given.get(flag) in interface_languages():
            return given[flag]
    return interface_language_for(system_language())


def translate_argparse(tr: Translator) -> None:
    """argparse looks its sentences up through `_`, but Python ships no translations for them."""
    known = {sentence.template: tr.message(sentence) for sentence in _ARGPARSE_SENTENCES}
    vars(argparse)["_"] = lambda sentence: known.get(sentence, sentence)


# Standard output is for what a script would capture; the rest goes to standard error.

_WIDEST_COLUMN = 44


def print_bytes(data: bytes) -> None:
    """Prints a file, whose encoding must not depend on the console's."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def print_json(value: object) -> None:
    import json  # slow to load, and not needed to start a game

    print_bytes(json.dumps(value, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n")


def remark(text: str) -> None:
    """It may quote an argument or a file, whose control characters must not reach the terminal."""
    harmless = (char if char.isprintable() or char.isspace() else "?" for char in text)
    print("".join(harmless), file=sys.stderr)


def local_player(tr: Translator) -> Player:
    """The terminal's user, who is told if anything is wrong with their saved games."""
    player = Player(open_services())

    def tell(message: Message) -> None:
        if message in player.db.notices:  # any other trouble ends the command with an error
            remark(tr.message(message))

    for notice in player.db.notices:
        tell(notice)
    player.db.on_trouble = tell
    return player


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    widths = [
        min(_WIDEST_COLUMN, max(map(len, cells))) for cells in zip(headings, *rows, strict=True)
    ]
    for row in (headings, ["-" * width for width in widths], *rows):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
