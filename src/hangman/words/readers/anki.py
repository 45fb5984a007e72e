"""Anki's "Notes in Plain Text": settings on lines that start with #, then delimited fields."""

import html
import re

from hangman.engine.errors import Message
from hangman.words.limits import ListError
from hangman.words.readers.delimited import split_rows
from hangman.words.readers.text import read_text, separator_named
from hangman.words.table import ListOptions, Notes, Row, Table, tidy, whole_number

_SPECIAL_COLUMNS = ("guid", "notetype", "deck", "tags")
_SETTING = re.compile(
    r"#(separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):(.*)", re.I
)
_TOP = re.compile(r"(?:[ \t]*+(?:#[^\n]*+)?(?:\n|\Z)){1,50}")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]|\[anki:play:[^\[\]]*+\]", re.I)
_CLOZE = re.compile(r"\{\{c\d++::([^{}]*+)\}\}")
_HIDDEN = re.compile(r"<(style|script|rt)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h[1-6])\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)
_MOST_FIELDS = 1000


def read_anki(text: str, options: ListOptions, notes: Notes) -> Table | None:
    """The table of an Anki export, or None if the text is not one."""
    top = found[0] if (found := _TOP.match(text)) else ""
    settings = {key.lower(): value for key, value in _SETTING.findall(top)}
    if not settings and not (_SOUND.search(text) or _CLOZE.search(text)):
        return None
    notes.append(Message("Read as an Anki export, without its formatting, sounds or cloze marks."))
    if settings:
        text = "\n" * top.count("\n") + text[len(top) :]
    declared = settings.get("separator", "")
    separator = separator_named(options.separator or declared.strip() or declared[:1])
    if not options.separator and not (separator and separator in text):
        # Undeclared, or changed since by a spreadsheet.
        is_lone_field = separator and not any(key.endswith(" column") for key in settings)
        separator = "\t" if "\t" in text or is_lone_field else None
    rows = split_rows(text, separator, notes) if separator else read_text(text, options, notes)
    headings = _headings(settings, separator or ",")
    has_html = settings.get("html", "").strip().lower() != "false"
    for _, cells in rows:
        cells[:] = [_plain(cell, has_html) for cell in cells]
    _name_decks(rows, headings, settings.get("deck", ""))
    return Table(rows, headings=headings if any(headings) else None)


def _headings(settings: dict[str, str], separator: str) -> list[str]:
    names = settings.get("columns", "").split(separator)[:_MOST_FIELDS]
    headings = [tidy(name.strip('"')) for name in names]
    for name in _SPECIAL_COLUMNS:
        if (value := settings.get(f"{name} column")) is None:
            continue
        number = whole_number(value)
        if number is None or number > _MOST_FIELDS:
            raise ListError(
                Message(
                    "The Anki setting “#{name} column” is not a column’s number.",
                    name=name,
                )
            )
        if number:
            headings.extend([""] * (number - len(headings)))
            headings[number - 1] = name
    return headings


def _name_decks(rows: list[Row], headings: list[str], deck_of_all: str) -> None:
    """Give each row its deck's own name as a category: "Spanish::Food" is "Food"."""
    if "deck" not in headings:
        width = max(len(headings), *(len(cells) for _, cells in rows), 0)
        if not deck_of_all.strip() or width > 20:
            return
        headings.extend([""] * (width - len(headings)) + ["deck"])
        for _, cells in rows:
            cells.extend([""] * (width - len(cells)) + [tidy(deck_of_all)])
    column = headings.index("deck")
    for _, cells in rows:
        if column < len(cells):
            cells[column] = cells[column].rpartition("::")[2]


def _plain(field: str, has_html: bool) -> str:
    if "[" in field:
        field = _SOUND.sub(" ", field)
    if "{{" in field:
        for _ in range(3):  # Anki nests clozes up to three deep.
            field = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], field)
    if has_html and ("<" in field or "&" in field):
        field = _TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", field)))
        field = html.unescape(tidy(field))
    return field
