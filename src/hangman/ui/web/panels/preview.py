"""A list as it was read, with a way to correct every guess about it."""

from binascii import crc32
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from hangman.importing.limits import ListError
from hangman.importing.lists import WordList, read_list
from hangman.importing.options import ListOptions
from hangman.text.choices import or_none
from hangman.text.translator import Translator
from hangman.ui.web import markup
from hangman.ui.web.panels.pickers import kept_pick

_ROWS_SHOWN = 200
_ENCODINGS = ("utf-8", "utf-16", "cp1252", "mac-roman", "cp850")
_SAMPLE_LENGTH = 20


def draw(tr: Translator, data: bytes, lang: str) -> WordList:
    """Raises ListError if the list cannot be played as the teacher has set it."""
    edition = str(crc32(data))  # in widget keys, so that a new list starts from new guesses
    pickers, more = st.container(), st.expander(tr("Not read as you meant?"))
    with more:
        options = _format_options(tr, edition)
        try:
            read = _read(data, lang, options)
        except ListError:
            # With no table to pick from, this is the way to try another part of a workbook.
            sheet = st.text_input(tr("Sheet"), key=f"sheet-{edition}") or None
            read = _read(data, lang, options := options._replace(sheet=sheet))
    with pickers:
        if len(read.sheets) > 1:
            sheets = or_none(tr("Automatic"), dict(enumerate(read.sheets, 1)))
            options = options._replace(sheet=kept_pick(f"sheet-{edition}", tr("Sheet"), sheets))
            read = _read(data, lang, options)
        if len(read.headings) > 1:
            read = _pick_columns(tr, partial(_read, data, lang), options, edition)
    _show(tr, read)
    return read


def _read(data: bytes, lang: str, options: ListOptions) -> WordList:
    """Every tap reruns the page, so the last few readings are kept, for this visitor alone."""
    kept: dict[object, WordList] = st.session_state.setdefault("readings", {})
    key = (data, lang, options)
    kept[key] = kept.pop(key) if key in kept else read_list(data, lang, options)
    for old in list(kept)[:-5]:
        del kept[old]
    return kept[key]


def _format_options(tr: Translator, edition: str) -> ListOptions:
    automatic = tr("Automatic")
    separator = st.text_input(
        tr("Between word and clue"), placeholder=automatic, key=f"separator-{edition}"
    )
    row_separator = st.text_input(
        tr("Between entries"), placeholder=automatic, key=f"rows-{edition}"
    )
    headers = {None: automatic, True: tr("Names the columns"), False: tr("Is a word to play")}
    header = kept_pick(f"header-{edition}", tr("The first row"), headers)
    encodings = or_none(automatic, {name: name for name in _ENCODINGS})
    encoding = kept_pick(f"encoding-{edition}", tr("Encoding"), encodings)
    numbering = st.checkbox(tr("Keep leading numbers and bullets"), key=f"numbering-{edition}")
    return ListOptions(
        separator=separator or None,
        row_separator=row_separator or None,
        header=header,
        encoding=encoding,
        keep_numbering=numbering or None,
    )


def _pick_columns(
    tr: Translator, read_with: Callable[[ListOptions], WordList], options: ListOptions, edition: str
) -> WordList:
    """What the teacher leaves alone is still guessed, so the clue makes way for a new word."""
    read = read_with(options)
    named = {
        n: f"{n}: {(heading or sample)[:_SAMPLE_LENGTH]}"
        for n, (heading, sample) in enumerate(zip(read.headings, read.rows[0], strict=True), 1)
    }
    optional = {0: tr("None"), **named}
    left, middle, right = st.columns(3)
    # The clue comes last, as it is guessed from among the columns that are left.
    for role, label, choices, place in [
        ("word", tr("Word column"), named, left),
        ("category", tr("Category column"), optional, right),
        ("clue", tr("Clue column"), optional, middle),
    ]:
        guessed = getattr(read.columns, role) or 0
        with place:
            chosen = kept_pick(f"{role}-{edition}-{hash(options)}", label, choices, guessed)
        if chosen != guessed:
            choice: dict[str, Any] = {f"{role}_column": chosen}
            read = read_with(options := options._replace(**choice))
    return read


def _show(tr: Translator, read: WordList) -> None:
    ready = tr.plural(
        "{n} word is ready to play.", "{n} words are ready to play.", len(read.entries)
    )
    markup.news(ready)
    rows = ([cell or "" for cell in entry] for entry in read.entries[:_ROWS_SHOWN])
    markup.table(ready, [tr("Word"), tr("Clue"), tr("Category")], rows)
    _say_rest(tr, len(read.entries))
    if read.skipped:
        skipped = tr.plural("{n} row was skipped:", "{n} rows were skipped:", len(read.skipped))
        markup.heading(skipped, 3)
        reasons = (
            (row.line, row.text, tr.message(row.reason)) for row in read.skipped[:_ROWS_SHOWN]
        )
        markup.table(skipped, [tr("Line"), tr("Text"), tr("Reason")], reasons)
        _say_rest(tr, len(read.skipped))


def _say_rest(tr: Translator, count: int) -> None:
    if count > _ROWS_SHOWN:
        markup.paragraph(tr("…and {n} more.", n=tr.number(count - _ROWS_SHOWN)))
