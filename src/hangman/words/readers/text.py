"""Text of any layout: find what parts its rows and its cells, and hand it to the right reader."""

from hangman.engine.errors import Message
from hangman.words.headings import names_columns
from hangman.words.readers.delimited import read_delimited
from hangman.words.table import TOP_ROWS, ListOptions, Notes, Row

NEVER = ""
"""The separator that never splits."""

DELIMITERS = ("\t", ";", ",", "|")

_NAMED = {
    "none": NEVER,
    "ninguno": NEVER,
    "tab": "\t",
    "tabulador": "\t",
    "space": " ",
    "espacio": " ",
    "comma": ",",
    "coma": ",",
    "semicolon": ";",
    "punto y coma": ";",
    "colon": ":",
    "dos puntos": ":",
    "pipe": "|",
    "dash": " - ",
    "guion": " - ",
    "equals": "=",
    "newline": "\n",
}


def read_text(text: str, options: ListOptions, notes: Notes) -> list[Row]:
    """The rows of a CSV or TSV file, a Quizlet export or a list typed by hand."""
    separator = separator_named(options.separator)
    text, declared = _take_sep_line(text)
    if separator is None and not options.row_separator:
        separator = declared or _delimiter_of_header(text)
        if separator:
            notes.append(separator_note(separator))
            return read_delimited(text, separator, notes)
    # Without a header there is much more to guess. The game's own packs never pay for that.
    from hangman.words.readers.freeform import read_freeform

    return read_freeform(text, separator, options, notes)


def separator_named(name: str | None) -> str | None:
    """The characters meant by an option such as "tab", "\\t" or "@@"."""
    if not name:
        return None
    return _NAMED.get(name.lower(), name.replace("\\t", "\t").replace("\\n", "\n"))


def separator_note(separator: str) -> Message:
    if separator == "\t":
        return Message("Lines were split at tabs.")
    if separator.isspace():
        return Message("Lines were split at wide spaces.")
    return Message("Lines were split at “{separator}”.", separator=separator.strip())


def _take_sep_line(text: str) -> tuple[str, str | None]:
    """Blank out Excel's "sep=;" line, so that the other lines keep their numbers."""
    first, newline, rest = text.partition("\n")
    declaration = first.strip('" ')
    if newline and declaration[:4].lower() == "sep=" and len(set(declaration[4:]) - {'"'}) == 1:
        return newline + rest, declaration[4]
    return text, None


def _delimiter_of_header(text: str) -> str | None:
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    for place, line in enumerate(lines[:TOP_ROWS]):
        below = lines[place + 1 : place + 6]
        for delimiter in DELIMITERS:
            used_below = not below or any(delimiter in other for other in below)
            if used_below and delimiter in line and names_columns(line.split(delimiter)):
                return delimiter
    return None
