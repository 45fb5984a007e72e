"""One module per format, chosen by a file's content and never by its name.

The game reads its own packs through here at every start, so a format that needs a library is
imported only when a file has it.
"""

import re

from hangman.words.readers.encoding import decode
from hangman.words.readers.text import read_text
from hangman.words.table import ListOptions, Notes, Table

_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_MARKUP = ("<?xml", "<!doctype", "<kvtml", "<html", "<!--", "<svg")
# A list copied from a chat or a wiki comes with code fences, or a rule under its header.
_MARKDOWN_RULE = r"(?m)^ *+(?:```\w*+|\| ?:?--[-:| ]*+) *+$"


def read_table(data: bytes, lang: str, options: ListOptions, notes: Notes) -> Table:
    """The table that a file holds."""
    if data.startswith(_WORKBOOKS):
        from hangman.words.readers.workbook import read_workbook

        return read_workbook(data, lang, options, notes)
    text = decode(data, options.encoding, notes)
    if "```" in text or ("|" in text and "--" in text):
        text = re.sub(_MARKDOWN_RULE, "", text)
    start = text.lstrip()[:20].lower()
    if start.startswith(_MARKUP):
        from hangman.words.readers.kvtml import read_kvtml

        return read_kvtml(text.lstrip(" \t"), lang, notes)
    if start.startswith("#") or "{{c1::" in text or ("[" in text and "[sound:" in text.lower()):
        from hangman.words.readers.anki import read_anki

        if table := read_anki(text, options, notes):
            return table
    return Table(read_text(text, options, notes))
