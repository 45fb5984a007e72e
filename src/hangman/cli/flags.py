"""The flags that several commands share, and the options that they stand for."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path

from hangman.cli.language import system_language
from hangman.engine.alphabet import ACCENTS, alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.lives import Lives, check_lives
from hangman.importing.options import ListOptions
from hangman.play.options import MODES, THEMES, Options
from hangman.text import names
from hangman.text.translator import Translator, interface_languages
from hangman.words import starter
from hangman.words.levels import LEVELS
from hangman.words.packs import pack_names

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
        "--clue-lang", choices=starter.LANGUAGES, help=tr("language of the beginners' clues")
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
    parser.add_argument("--mode", choices=MODES, help=tr("the way to play"))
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
    return next((lang for lang in wanted if lang in starter.LANGUAGES), "en")


def wants_starter(args: Namespace) -> bool:
    given = vars(args)
    if given.get("starter") and (given.get("words") is not None or given.get("level")):
        raise HangmanError(Message("--starter takes no --words or --level."))
    return bool(given.get("starter"))


def list_options(args: Namespace) -> ListOptions:
    return ListOptions(*(getattr(args, name) for name in ListOptions._fields))


def round_options(args: Namespace, tr: Translator, default_lives: int = 6) -> Options:
    """A command may leave out any of the flags that `add_round` adds."""
    given = vars(args)
    lang, category, is_starter = language(args), args.category, wants_starter(args)
    if category is not None and args.words is None:
        category = names.find_built_in(tr, category, lang, starter=is_starter)
    return Options(
        lang=lang,
        mode=given.get("mode") or "normal",
        lives=given.get("lives") or default_lives,
        category=category,
        level=args.level,
        seed=given.get("seed"),
        words=None if args.words is None else str(Path(args.words).absolute()),
        list_options=list_options(args),
        challenge=given.get("code"),
        accents=given.get("accents") or "loose",
        starter=is_starter,
        clue_lang=clue_language(args),
    )
