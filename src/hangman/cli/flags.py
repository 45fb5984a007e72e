"""The flags that several commands share, and the options that they stand for."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path

from hangman.cli.language import system_language
from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError
from hangman.engine.lives import Lives, check_lives
from hangman.importing.options import ListOptions
from hangman.play.options import MODES, Options
from hangman.text import names
from hangman.text.drawings import THEMES
from hangman.text.translator import Translator
from hangman.words.levels import LEVELS

DEFAULT_PORT = 8501


def add_languages(parser: ArgumentParser, tr: Translator) -> None:
    parser.add_argument("--lang", metavar="L", help=tr("language of the words"))
    parser.add_argument(
        "--ui-lang", choices=("en", "es"), help=tr("language of the interface, if it differs")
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
    add_lives(parser, tr)
    parser.add_argument("--theme", choices=THEMES, help=tr("the picture that counts the lives"))
    parser.add_argument("--mode", choices=MODES, default="normal", help=tr("the way to play"))
    parser.add_argument("--code", metavar=tr("CODE"), help=tr("play a friend's challenge"))
    parser.add_argument("--seed", type=int, metavar="N", help=tr("same list and seed, same words"))
    parser.add_argument("--new", action="store_true", help=tr("abandon the unfinished round"))


def language(args: Namespace) -> str:
    return alphabet_of(args.lang or system_language()).lang


def list_options(args: Namespace) -> ListOptions:
    return ListOptions(*(getattr(args, name) for name in ListOptions._fields))


def round_options(args: Namespace, tr: Translator, default_lives: int = 6) -> Options:
    lang, category = language(args), args.category
    if category is not None and args.words is None:
        category = names.find_built_in(tr, category, lang)
    return Options(
        lang=lang,
        mode=args.mode,
        lives=args.lives or default_lives,
        category=category,
        level=args.level,
        seed=args.seed,
        words=None if args.words is None else str(Path(args.words).absolute()),
        list_options=list_options(args),
        challenge=args.code,
    )
