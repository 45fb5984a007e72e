"""The editor's fields for the reading options, which correct the reader's guesses."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hangman.importing.options import ALL_COLUMNS, ListOptions
from hangman.lists.editor import Reading
from hangman.text.choices import or_none
from hangman.text.translator import Translator
from hangman.ui.web.screens import Visit

_ENCODINGS = (
    *("utf-8", "utf-16", "cp1252", "mac-roman", "cp850"),
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "koi8-r", "cp866"),
)
_LONGEST_TYPED = 100
_COLUMN_OPTIONS = ("word_column", "clue_column", "category_column")


class Field(NamedTuple):
    label: str
    options: Mapping[Any, str] | None
    """None where the value is typed."""
    value: object
    is_folded: bool


def fields(tr: Translator, reading: Reading) -> dict[str, Field]:
    """By the name of the option."""
    shown, automatic = in_use(reading), tr("Automatic")
    offered: dict[str, Field] = {}

    def offer(name: str, label: str, options: Mapping[Any, str] | None, folded: bool) -> None:
        offered[name] = Field(label, options, getattr(shown, name), folded)

    if len(reading.sheets) > 1:
        sheets = or_none(automatic, dict(enumerate(reading.sheets, 1)))
        offer("sheet", tr("Sheet"), {shown.sheet: str(shown.sheet), **sheets}, False)
    if len(reading.columns) > 1:
        named = {n: f"{n}: {heading or sample}" for n, heading, sample in reading.columns}
        offer("word_column", tr("Word column"), {**named, ALL_COLUMNS: tr("Every column")}, False)
        offer("clue_column", tr("Clue column"), {0: tr("None"), **named}, False)
        offer("category_column", tr("Category column"), {0: tr("None"), **named}, False)
    offer("separator", tr("Between word and clue"), None, True)
    offer("row_separator", tr("Between entries"), None, True)
    headers = {None: automatic, True: tr("Names the columns"), False: tr("Is a word to play")}
    offer("header", tr("The first row"), headers, True)
    encodings = {name: name for name in (*_ENCODINGS, shown.encoding) if name}
    offer("encoding", tr("Encoding"), or_none(automatic, encodings), True)
    numbering = {None: tr("No"), True: tr("Yes")}
    offer("keep_numbering", tr("Keep leading numbers and bullets"), numbering, True)
    return offered


def sent(visit: Visit, reading: Reading) -> ListOptions:
    if "reading" in visit.query:
        picked = (c for n, c in enumerate(reading.choices) if str(n) == visit.query["reading"])
        return next((choice.options for choice in picked), reading.options)
    values: dict[str, Any] = {
        name: visit.choice(name, field.options)
        if field.options
        else visit.text(name)[:_LONGEST_TYPED] or None
        for name, field in fields(visit.tr, reading).items()
        if name in visit.form
    }
    return changed_to(reading, in_use(reading)._replace(**values))


def in_use(reading: Reading) -> ListOptions:
    """The options, with the columns that the reader guessed filled in. 0 is no column."""
    if reading.options.word_column == ALL_COLUMNS:
        return reading.options._replace(clue_column=0, category_column=0)
    word, clue, category = reading.roles
    return reading.options._replace(
        word_column=word, clue_column=clue or 0, category_column=category or 0
    )


def changed_to(reading: Reading, wanted: ListOptions) -> ListOptions:
    """What was left alone is still guessed, so a clue's column makes way for a new word's."""
    shown = in_use(reading)
    changed = {
        name: value for name, value in wanted._asdict().items() if value != getattr(shown, name)
    }
    taken = {changed[name] for name in _COLUMN_OPTIONS if changed.get(name)}
    splits_anew = bool(changed.keys() & {"sheet", "separator", "row_separator"})
    given_up = {
        name: None
        for name in _COLUMN_OPTIONS
        if splits_anew or getattr(reading.options, name) in taken
    }
    return reading.options._replace(**given_up | changed)
