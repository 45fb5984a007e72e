"""The words, rules and mode that a command's flags stand for."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from hangman.cli.shell import system_language
from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.importing.options import ListOptions
from hangman.play.modes import traits_of
from hangman.text import names
from hangman.text.translator import Translator
from hangman.values import LETTERS, Drawable, Packs, Rules, Starter, WordFile
from hangman.words import starter
from hangman.words.packs import pack_names

DEFAULT_PORT = 8501

USUAL_RULES = Rules(accents="auto")
"""Until someone chooses, accents count in a written answer and not in hangman."""


def language(args: Namespace) -> str:
    """The language of the words. The system's is taken only if there are built-in words in it."""
    if args.lang is not None:
        return alphabet_of(args.lang).lang
    return system_language() if pack_names(system_language()) else "en"


def list_options(args: Namespace) -> ListOptions:
    return ListOptions(*(getattr(args, name) for name in ListOptions._fields))


def source(args: Namespace, tr: Translator) -> Drawable:
    lang, category = language(args), args.category
    if args.starter and (args.words is not None or args.level):
        raise HangmanError(Message("--starter takes no --words or --level."))
    if args.words is not None:
        path = str(Path(args.words).absolute())
        return WordFile(lang, path, list_options(args), category, args.level, args.seed)
    if category is not None:
        category = names.find_built_in(tr, category, lang, starter=bool(args.starter))
    if not args.starter:
        return Packs(lang, category, args.level, seed=args.seed)
    wanted = (args.clue_lang, args.ui_lang, system_language(), "en")
    clue_lang = next(each for each in wanted if each in starter.languages())
    return Starter(lang, clue_lang, category, seed=args.seed)


def rules(args: Namespace, usual: Rules) -> Rules:
    return usual._replace(**_given(args, *Rules._fields))


def mode(args: Namespace) -> str:
    name = str(args.mode or "normal")
    can_be_written = "ask" in traits_of(name).settings and args.code is None
    if args.ask not in (None, LETTERS) and not can_be_written:
        raise HangmanError(Message("--ask takes no --mode or --code: those ask in their own way."))
    return name


def settings_given(args: Namespace, tr: Translator) -> frozenset[str]:
    """The names of the settings that a flag gave, since a game remembers the others."""
    same_name = ("lang", "ui_lang", "clue_lang", "mode", "category", "level", *Rules._fields)
    given = set(_given(args, *same_name))
    if args.lang == tr.lang:
        given.add("ui_lang")
    if _given(args, "words", "starter", "category"):
        given.add("source")
    return frozenset(given)


def _given(args: Namespace, *wanted: str) -> dict[str, Any]:
    return {name: value for name in wanted if (value := vars(args).get(name)) is not None}
