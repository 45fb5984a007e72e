"""The `hangman` command. Each subcommand is imported only when it runs."""

import io
import os
import sys
from importlib import import_module

from hangman.cli.language import interface_language
from hangman.cli.parser import parse
from hangman.engine.errors import HangmanError
from hangman.text.translator import Translator

_BAD_INPUT = 2
_INTERRUPTED = 130


def main() -> int:
    _tolerate_any_encoding()
    tr = Translator(interface_language(sys.argv[1:]))
    try:
        args = parse(sys.argv[1:], tr)
        module, function = args.run.split(":")
        getattr(import_module(f"hangman.cli.{module}"), function)(args, tr)
        sys.stdout.flush()
    except HangmanError as error:
        print(f"hangman: {_harmless(tr.message(error.message))}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants, as with `| head`. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _harmless(text: str) -> str:
    """An error may quote an argument, whose control characters must not reach the terminal."""
    return "".join(char if char.isprintable() or char.isspace() else "?" for char in text)
