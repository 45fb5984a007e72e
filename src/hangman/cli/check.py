"""`hangman words check`."""

from argparse import Namespace

from hangman.cli import flags
from hangman.cli.output import print_json, print_table
from hangman.engine.errors import Message
from hangman.importing.lists import WordList, choices_for, contents_of, read_file
from hangman.importing.options import ListOptions
from hangman.importing.result import Choice
from hangman.text.translator import Translator
from hangman.words.entry import clean

_PREVIEW_ROWS = 40


def check(args: Namespace, tr: Translator) -> None:
    read = read_file(args.words, flags.language(args), flags.list_options(args))
    if args.json:
        _print_as_json(read, tr)
        return
    _print_entries(read, tr)
    _print_skipped(read, tr)
    _print_remarks(tr("Check these guesses:"), read.doubts, tr)
    if read.rivals:
        options = flags.list_options(args)
        choices = choices_for(contents_of(args.words), read.lang, options, read)
        _print_choices(choices[1:], options, tr)
    _print_remarks(tr("How the file was read:"), read.notes, tr)


def _print_as_json(read: WordList, tr: Translator) -> None:
    print_json(
        {
            "entries": [
                {"text": entry.text, "clue": entry.clue, "category": entry.category}
                for entry in read.entries
            ],
            "skipped": [
                {"line": row.line, "text": row.text, "reason": tr.message(row.reason)}
                for row in read.skipped
                if row.reason
            ],
            "doubts": [tr.message(doubt) for doubt in read.doubts],
            "notes": [tr.message(note) for note in read.doubts + read.notes],
        }
    )


def _print_entries(read: WordList, tr: Translator) -> None:
    count = len(read.entries)
    print(tr.plural("{n} word is ready to play.", "{n} words are ready to play.", count))
    print()
    shown = read.entries[:_PREVIEW_ROWS]
    columns = {
        tr("Word"): [entry.text for entry in shown],
        tr("Clue"): [entry.clue or "" for entry in shown],
        tr("Category"): [entry.category or "" for entry in shown],
        tr("As written"): [entry.written or "" for entry in shown],
    }
    used = {heading: cells for heading, cells in columns.items() if any(cells)}
    print_table(list(used), [list(row) for row in zip(*used.values(), strict=True)])
    if count > _PREVIEW_ROWS:
        print(tr("…and {n} more; --json prints them all.", n=tr.number(count - _PREVIEW_ROWS)))


def _print_skipped(read: WordList, tr: Translator) -> None:
    if not (skipped := read.skipped):
        return
    print()
    print(tr.plural("{n} row was skipped:", "{n} rows were skipped:", len(skipped)))
    has_sheets = len({row.sheet for row in read.rows}) > 1
    for row in skipped:
        said = tr(
            "Line {line}, “{text}”: {reason}", line=row.line, text=row.text, reason=row.reason
        )
        print(f"  [{row.sheet}] {clean(said)}" if has_sheets else f"  {clean(said)}")


def _print_choices(choices: list[Choice], given: ListOptions, tr: Translator) -> None:
    if choices:
        print()
        print(tr("Other ways to read it:"))
    for choice in choices:
        changed = zip(ListOptions._fields, choice.options, given, strict=True)
        asked = " ".join(_flag(name, new) for name, new, old in changed if new != old)
        words = ", ".join(f"{word} ({clue})" if clue else word for word, clue in choice.first)
        print(f"  {clean(asked)}: {words}, …")


def _flag(name: str, value: object) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    text = str(value).replace("\t", "tab")
    return f"--{flag} {text}" if text[0].isalnum() else f'--{flag}="{text}"'


def _print_remarks(heading: str, remarks: list[Message], tr: Translator) -> None:
    if remarks:
        print()
        print(heading)
        for remark in remarks:
            print(f"  {clean(tr.message(remark))}")
