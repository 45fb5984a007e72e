"""`hangman words list`."""

from argparse import Namespace

from hangman.cli import flags
from hangman.cli.output import print_json, print_table
from hangman.text import names
from hangman.text.translator import Translator
from hangman.words.packs import pack, pack_level


def list_words(args: Namespace, tr: Translator) -> None:
    lang = flags.language(args)
    shown = names.packs(tr, lang)
    if args.category is not None:
        name = names.find_built_in(tr, args.category, lang)
        shown = {name: shown[name]}
    packs = {name: pack(lang, name, args.level) for name in shown}
    if args.json:
        print_json(
            [
                {
                    "text": entry.text,
                    "clue": entry.clue,
                    "category": name,
                    "level": pack_level(lang, name, entry.text),
                }
                for name in sorted(packs)
                for entry in packs[name]
            ]
        )
        return
    rows = [[shown[name], name, str(len(entries))] for name, entries in packs.items()]
    print_table([tr("Category"), "--category", tr("Words")], rows)
    print(tr.plural("{n} word", "{n} words", sum(map(len, packs.values()))))
