"""The commands about words: `hangman words`, `hangman solve` and `hangman challenge`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from getpass import getpass
from typing import TYPE_CHECKING

from hangman.cli import flags
from hangman.cli.shell import local_player, print_json, print_table, remark
from hangman.engine.errors import HangmanError, Message
from hangman.importing.options import ListOptions
from hangman.play import coach
from hangman.play.decks import NoBuiltInWords
from hangman.play.modes.friends import make_code, read_code
from hangman.play.reverse import read_position
from hangman.text import coaching, names
from hangman.text.board import clue_as_shown
from hangman.text.translator import Translator
from hangman.ui.classic.guesser import play_reverse
from hangman.values import Starter
from hangman.words import starter
from hangman.words.entry import Entry, Origin, clean
from hangman.words.packs import pack, pack_level, require_lexicon

if TYPE_CHECKING:
    from hangman.importing.lists import WordList
    from hangman.importing.result import Choice


def list_words(args: Namespace, tr: Translator) -> None:
    source = flags.source(args, tr)
    lang = source.lang
    shown = names.topics(tr) if args.starter else names.packs(tr, lang)
    if not shown:
        raise NoBuiltInWords(lang)
    words = {
        name: starter.entries(lang, source.clue_lang, name)
        if isinstance(source, Starter)
        else pack(lang, name, args.level)
        for name in shown
        if source.category in (None, name)
    }
    if args.json:
        print_json(
            [_entry_as_json(entry, lang, name) for name in sorted(words) for entry in words[name]]
        )
        return
    rows = [[shown[name], name, str(len(entries))] for name, entries in words.items()]
    print_table([tr("Category"), "--category", tr("Words")], rows)
    print(tr.plural("{n} word", "{n} words", sum(map(len, words.values()))))


def _entry_as_json(entry: Entry, lang: str, category: str) -> dict[str, str | None]:
    fields = {"text": entry.text, "clue": entry.clue, "category": category}
    if entry.origin is Origin.STARTER:
        return {**fields, "level": None, "picture": entry.picture}
    return {**fields, "level": pack_level(lang, category, entry.text)}


# `hangman words check`.

_PREVIEW_ROWS = 40


def check(args: Namespace, tr: Translator) -> None:
    from hangman.importing.lists import choices_for, contents_of, read_file  # slow to load

    options = flags.list_options(args)
    read = read_file(args.words, flags.language(args), options)
    if args.json:
        _print_as_json(read, tr)
        return
    _print_entries(read, tr)
    skipped = tr.plural("{n} row was skipped:", "{n} rows were skipped:", len(read.skipped))
    _print_section(skipped, _skipped_rows(read, tr))
    _print_section(tr("Check these guesses:"), map(tr.message, read.doubts))
    if read.rivals:
        _, *others = choices_for(contents_of(args.words), read.lang, options, read)
        _print_section(tr("Other ways to read it:"), (_as_flags(c, options) for c in others))
    _print_section(tr("How the file was read:"), map(tr.message, read.notes))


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
    _print_rest(count - _PREVIEW_ROWS, tr)


def _print_rest(count: int, tr: Translator) -> None:
    if count > 0:
        print(tr("…and {n} more; --json prints them all.", n=tr.number(count)))


def _print_section(heading: str, lines: Iterable[str]) -> None:
    if shown := [f"  {clean(line)}" for line in lines]:
        print("", heading, *shown, sep="\n")


def _skipped_rows(read: WordList, tr: Translator) -> Iterator[str]:
    has_sheets = len({row.sheet for row in read.rows}) > 1
    for row in read.skipped:
        said = tr(
            "Line {line}, “{text}”: {reason}", line=row.line, text=row.text, reason=row.reason
        )
        yield f"[{row.sheet}] {said}" if has_sheets else said


def _as_flags(choice: Choice, given: ListOptions) -> str:
    """The flags that ask for another reading, and its first words."""
    changed = zip(ListOptions._fields, choice.options, given, strict=True)
    asked = " ".join(_flag(name, new) for name, new, old in changed if new != old)
    words = ", ".join(f"{word} ({clue})" if clue else word for word, clue in choice.first)
    return f"{asked}: {words}, …"


def _flag(name: str, value: object) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    text = str(value).replace("\t", "tab")
    return f"--{flag} {text}" if text[0].isalnum() else f'--{flag}="{text}"'


# `hangman solve`.

_WORDS_SHOWN = 30


def solve(args: Namespace, tr: Translator) -> None:
    lang, lives = flags.language(args), args.lives or 6
    require_lexicon(lang)
    if args.pattern is None:
        if args.json or args.missed:
            raise HangmanError(Message("--missed and --json need a pattern, such as _E_E____."))
        play_reverse(local_player(tr), tr, lang, lives)
        return
    view = read_position(args.pattern, args.missed, lang, lives)
    advice = None if view.answer else coach.advise(view, exact_accents=False)
    words = coach.fitting_words(view)
    if args.json:
        print_json({"letter": advice and advice.key, "count": len(words), "words": words})
        return
    print(coaching.advice(tr, advice) if advice else tr("No blank is left to guess."))
    if words:
        print(", ".join(words[:_WORDS_SHOWN]))
    _print_rest(len(words) - _WORDS_SHOWN, tr)


# `hangman challenge`.


def challenge(args: Namespace, tr: Translator) -> None:
    lang = flags.language(args)
    is_typed = sys.stdin.isatty()
    try:
        word = getpass(tr("Secret word (it stays hidden):") + " ") if is_typed else input()
    except EOFError:
        word = ""
    code = make_code(word, args.clue, lang, args.accents or "loose")
    print(code)
    if (note := clue_as_shown(tr, read_code(code))) is not None:
        remark(note)
    if is_typed:
        remark(tr("Your friend plays it with: hangman --code {code}", code=code))
