"""`hangman words list` and `hangman words check`."""

from argparse import Namespace

from hangman.cli import flags
from hangman.cli.output import print_json
from hangman.text import names
from hangman.text.translator import Translator
from hangman.words.entry import clean
from hangman.words.lists import WordList, read_file
from hangman.words.packs import pack, pack_level

_PREVIEW_ROWS = 40
_WIDEST_COLUMN = 44


def list_words(args: Namespace, tr: Translator) -> None:
    lang = flags.language(args)
    shown = names.packs(tr, lang)
    if args.category is not None:
        name = names.find_pack(tr, args.category, lang)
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
    _print_table([tr("Category"), "--category", tr("Words")], rows)
    print(tr.plural("{n} word", "{n} words", sum(map(len, packs.values()))))


def check(args: Namespace, tr: Translator) -> None:
    read = read_file(args.words, flags.language(args), flags.list_options(args))
    if not args.json:
        _preview(read, tr)
        return
    print_json(
        {
            "entries": [
                {"text": entry.text, "clue": entry.clue, "category": entry.category}
                for entry in read.entries
            ],
            "skipped": [
                {"line": row.line, "text": row.text, "reason": tr.message(row.reason)}
                for row in read.skipped
            ],
            "notes": [tr.message(note) for note in read.notes],
        }
    )


def _preview(read: WordList, tr: Translator) -> None:
    print(
        tr.plural("{n} word is ready to play.", "{n} words are ready to play.", len(read.entries))
    )
    print()
    used = [n for n in range(3) if any(entry[n] for entry in read.entries)]
    headings = [tr("Word"), tr("Clue"), tr("Category")]
    _print_table(
        [headings[n] for n in used],
        [[entry[n] or "" for n in used] for entry in read.entries[:_PREVIEW_ROWS]],
    )
    if (rest := len(read.entries) - _PREVIEW_ROWS) > 0:
        print(tr("…and {n} more; --json prints them all.", n=tr.number(rest)))
    if read.skipped:
        print()
        print(tr.plural("{n} row was skipped:", "{n} rows were skipped:", len(read.skipped)))
        for line, text, reason in read.skipped:
            said = tr("Line {line}, “{text}”: {reason}", line=line, text=text, reason=reason)
            print(f"  {clean(said)}")
    if read.notes:
        print()
        print(tr("How the file was read:"))
        for note in read.notes:
            print(f"  {clean(tr.message(note))}")


def _print_table(headings: list[str], rows: list[list[str]]) -> None:
    widths = [
        min(_WIDEST_COLUMN, max(map(len, cells))) for cells in zip(headings, *rows, strict=True)
    ]
    for row in (headings, ["-" * width for width in widths], *rows):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
