"""The flags that several commands share, and the source and rules that they stand for."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from hangman.cli.shell import system_language
from hangman.engine.alphabet import ACCENTS, alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.game import Lives, check_lives
from hangman.importing.options import ListOptions
from hangman.play.modes import listed_modes, traits_of
from hangman.text import names
from hangman.text.translator import Translator, interface_languages
from hangman.values import ASKS, LETTERS, THEMES, Drawable, Packs, Rules, Starter, WordFile
from hangman.words import starter
from hangman.words.packs import LEVELS, pack_names

DEFAULT_PORT = 8501


def add_languages(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument(
        "--lang", metavar="L", help=tr("language of the words, such as en, es, fr or uk")
    )
    parser.add_argument(
        "--ui-lang",
        choices=interface_languages(),
        help=tr("language of the interface, if it differs"),
    )


def add_json(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def add_public_url(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument("--public-url", metavar="URL", help=tr("address to put in links"))


def add_filters(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument("--category", metavar=tr("NAME"), help=tr("only words of this category"))
    parser.add_argument("--level", choices=LEVELS, help=tr("only words of this level"))


def add_word_choice(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument("--words", metavar=tr("FILE"), help=tr("your own word list"))
    add_filters(parser, tr)
    add_reading(parser, tr)


def add_starter(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument("--starter", action="store_true", help=tr("use the words for beginners"))
    parser.add_argument(
        "--clue-lang", choices=starter.languages(), help=tr("language of the beginners' clues")
    )


def add_accents(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument(
        "--accents", choices=ACCENTS, help=tr("strict gives accented letters their own keys")
    )


def add_reading(parser: ArgumentParser, tr: Translator) -> None:
    group = parser.add_argument_group(tr("reading a list (guessed unless given)"))
    column = tr("COLUMN")
    group.add_argument("--word-column", metavar=column, help=tr("by name, or number from 1"))
    group.add_argument("--clue-column", metavar=column, help=tr("the same, or 0 for none"))
    group.add_argument("--category-column", metavar=column, help=tr("the same, or 0 for none"))
    group.add_argument(
        "--separator", metavar=tr("TEXT"), help=tr("what parts a word from its clue")
    )
    group.add_argument("--encoding", metavar=tr("NAME"), help=tr("such as utf-8 or cp1252"))
    group.add_argument("--sheet", metavar=tr("NAME"), help=tr("by name, or number from 1"))
    group.add_argument(
        "--header", action=BooleanOptionalAction, help=tr("whether the first row names the columns")
    )
    group.add_argument("--row-separator", metavar=tr("TEXT"), help=tr("what parts the entries"))
    group.add_argument(
        "--keep-numbering",
        action="store_true",
        default=None,
        help=tr("keep a leading number or bullet as part of the word"),
    )


def add_lives(parser: ArgumentParser, tr: Translator) -> None:
    def lives(text: str) -> Lives:
        try:
            return check_lives(int(text) if text.isdecimal() and len(text) < 9 else text)
        except HangmanError as error:
            raise ArgumentTypeError(tr.message(error.message)) from None

    parser.add_argument(
        "--lives", type=lives, metavar="N|auto", help=tr("1 to 12, or auto: by the word's length")
    )


def add_round(parser: ArgumentParser, tr: Translator) -> None:
    """No flag has a default here, so that a game can tell which ones were given."""
    add_starter(parser, tr)
    add_lives(parser, tr)
    add_accents(parser, tr)
    parser.add_argument("--theme", choices=THEMES, help=tr("the drawing that counts the lives"))
    parser.add_argument(
        "--ask", choices=ASKS, help=tr("hangman, a written answer with hangman as help, or a test")
    )
    parser.add_argument("--mode", choices=listed_modes(), help=tr("the way to play"))
    parser.add_argument("--code", metavar=tr("CODE"), help=tr("play a friend's challenge"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("same list and seed, same words"))
    parser.add_argument("--new", action="store_true", help=tr("abandon the unfinished round"))


def language(args: Namespace) -> str:
    """Of the words. The system's is taken only if there are built-in words in it."""
    if args.lang is not None:
        return alphabet_of(args.lang).lang
    return system_language() if pack_names(system_language()) else "en"


def clue_language(args: Namespace) -> str:
    """Not --lang, which is the language being learned."""
    wanted = (vars(args).get("clue_lang"), args.ui_lang, system_language())
    return next((lang for lang in wanted if lang in starter.languages()), "en")


def wants_starter(args: Namespace) -> bool:
    given = vars(args)
    if given.get("starter") and (given.get("words") is not None or given.get("level")):
        raise HangmanError(Message("--starter takes no --words or --level."))
    return bool(given.get("starter"))


def list_options(args: Namespace) -> ListOptions:
    return ListOptions(*(getattr(args, name) for name in ListOptions._fields))


def source(args: Namespace, tr: Translator) -> Drawable:
    if not wants_starter(args):
        return packs_or_file(args, tr)
    lang, topic = language(args), args.category
    if topic is not None:
        topic = names.find_built_in(tr, topic, lang, starter=True)
    return Starter(lang, clue_language(args), topic, seed=args.seed)


def packs_or_file(args: Namespace, tr: Translator) -> Packs | WordFile:
    lang, category, seed = language(args), args.category, vars(args).get("seed")
    if args.words is not None:
        path = str(Path(args.words).absolute())
        return WordFile(lang, path, list_options(args), category, args.level, seed)
    if category is not None:
        category = names.find_built_in(tr, category, lang)
    return Packs(lang, category, args.level, seed=seed)


def rules(args: Namespace, usual: Rules) -> Rules:
    given = {name: value for name in Rules._fields if (value := vars(args).get(name)) is not None}
    return usual._replace(**given)


def game_rules(args: Namespace, **usual: Any) -> Rules:
    """Until someone chooses, accents count in a written answer and not in hangman."""
    return rules(args, Rules(accents="auto", **usual))


def mode(args: Namespace) -> str:
    name = str(args.mode or "normal")
    if args.ask not in (None, LETTERS) and (
        "ask" not in traits_of(name).settings or args.code is not None
    ):
        raise HangmanError(Message("--ask takes no --mode or --code: those ask in their own way."))
    return name


def settings_given(args: Namespace, tr: Translator) -> frozenset[str]:
    """The names of the settings that a flag gave, since a game remembers the others."""
    same_name = ("lang", "ui_lang", "clue_lang", "mode", "category", "level", *Rules._fields)
    given = {name for name in same_name if vars(args).get(name) is not None}
    if args.lang == tr.lang:
        given.add("ui_lang")
    if args.words is not None or args.starter or args.category is not None:
        given.add("source")
    return frozenset(given)
