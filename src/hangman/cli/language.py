"""Which language the command line speaks, argparse's own sentences included."""

import argparse
import os
import re
from collections.abc import Sequence
from itertools import pairwise

from hangman.engine.errors import Message
from hangman.text.translator import Translator, interface_language_for, interface_languages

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
    """Its code, which may be one that the game does not have."""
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
    """Looked up before parsing, because the parser's help and errors need it."""
    given = dict(pairwise(part for argument in arguments for part in argument.split("=", 1)))
    for flag in ("--ui-lang", "--lang"):
        if given.get(flag) in interface_languages():
            return given[flag]
    return interface_language_for(system_language())


def translate_argparse(tr: Translator) -> None:
    """argparse looks its sentences up through `_`, but Python ships no translations for them."""
    known = {sentence.template: tr.message(sentence) for sentence in _ARGPARSE_SENTENCES}
    vars(argparse)["_"] = lambda sentence: known.get(sentence, sentence)
