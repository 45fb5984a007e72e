"""`hangman words list`."""

from argparse import Namespace

from hangman.cli import flags
from hangman.cli.output import print_json, print_table
from hangman.play.decks import NoBuiltInWords
from hangman.text import names
from hangman.text.translator import Translator
from hangman.words import starter
from hangman.words.entry import Entry, Origin
from hangman.words.packs import pack, pack_level


def list_words(args: Namespace, tr: Translator) -> None:
    lang, is_starter = flags.language(args), flags.wants_starter(args)
    shown = names.topics(tr) if is_starter else names.packs(tr, lang)
    if not shown:
        raise NoBuiltInWords(lang)
    if args.category is not None:
        name = names.find_built_in(tr, args.category, lang, starter=is_starter)
        shown = {name: shown[name]}
    if is_starter:
        words = {name: starter.entries(lang, flags.clue_language(args), name) for name in shown}
    else:
        words = {name: pack(lang, name, args.level) for name in shown}
    if args.json:
        print_json([_as_json(entry, lang, name) for name in sorted(words) for entry in words[name]])
        return
    rows = [[shown[name], name, str(len(entries))] for name, entries in words.items()]
    print_table([tr("Category"), "--category", tr("Words")], rows)
    print(tr.plural("{n} word", "{n} words", sum(map(len, words.values()))))


def _as_json(entry: Entry, lang: str, category: str) -> dict[str, str | None]:
    fields = {"text": entry.text, "clue": entry.clue, "category": category}
    if entry.origin is Origin.STARTER:
        return {**fields, "level": None, "picture": entry.picture}
    return {**fields, "level": pack_level(lang, category, entry.text)}
