"""HTML and Markdown formatting, and when it is no part of a word."""

import re

from hangman.engine.errors import Message
from hangman.importing.table import Report, Row, share, tidy, tidy_rows

_HIDDEN = re.compile(r"<(style|script|rt)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h[1-6])\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?![\s*_])([^*_`\n]{1,300})(?<!\s)\1(?!\w)")
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300})\]\([^()\n]{0,500}\)")
_IN_HTML = re.compile(r"<(\w++)[^<>]*+>.*</\1>|.+(?:<br ?/?>|&nbsp;)", re.I)
_IN_MARKDOWN = re.compile(r"(?:(\*{1,3}|`)[^*`]++\1|_[^_]++_)(?!\w)")


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    import html  # its table of entities is slow to load

    return html.unescape(tidy(_TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", text)))))


def without_markdown(text: str) -> str:
    """A link leaves its text, and a picture leaves nothing."""
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))


def unwrap_columns(rows: list[Row], report: Report) -> list[Row]:
    """Remove formatting if it wraps most of a column. A lone <b> may be what is being taught."""
    for wrapping, remove in ((_IN_HTML, without_html), (_IN_MARKDOWN, without_markdown)):
        columns = zip(*(row.cells for row in rows[:200]), strict=True)
        wrapped = ([wrapping.match(cell) for cell in column if cell] for column in columns)
        if any(sum(map(bool, cells)) > 1 and share(cells) > 1 / 2 for cells in wrapped):
            report.notes.append(Message("Formatting around the words or clues was removed."))
            rows = tidy_rows(row._replace(cells=list(map(remove, row.cells))) for row in rows)
    return rows
