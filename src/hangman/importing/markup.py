"""HTML and Markdown formatting, and when it is no part of a word."""

import re

from hangman.engine.errors import Message
from hangman.importing.table import Report, Row, share, tidy

_HIDDEN = re.compile(r"<(style|script|rt)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h[1-6])\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?![\s*_])([^*_`\n]{1,300})(?<!\s)\1(?!\w)")
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300})\]\([^()\n]{0,500}\)")
_WRAPPED = re.compile(r"<(\w+)[^<>]*+>.*</\1>|(\*{1,3}|_{1,2}|`)[^*_`]+\2(?!\w)", re.I)


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    import html  # its table of entities is slow to load

    return html.unescape(tidy(_TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", text)))))


def without_markdown(text: str) -> str:
    """A link leaves its text, and a picture leaves nothing."""
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))


def unwrap_columns(rows: list[Row], report: Report) -> None:
    """Remove formatting that wraps most of a column. A lone <b> may be what is being taught."""
    top = (row.cells for row in rows[:200])
    for place, column in enumerate(zip(*top, strict=True)):
        wrapped = [_WRAPPED.match(cell) for cell in column if cell]
        if sum(map(bool, wrapped)) > 1 and share(wrapped) > 1 / 2:
            for row in rows:
                cell = row.cells[place]
                row.cells[place] = tidy(without_markdown(without_html(cell))) or cell
            report.notes.append(Message("Formatting around the words or clues was removed."))
