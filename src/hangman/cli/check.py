"""`hangman words check`."""

from argparse import Namespace

from hangman.cli import flags
from hangman.cli.output import print_json, print_table
from hangman.importing.lists import WordList, read_file
from hangman.text.translator import Translator
from hangman.words.entry import clean

_PREVIEW_ROWS = 40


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
    print_table(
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
