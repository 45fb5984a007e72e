"""Text with no header to show its layout: tell a table from a list of phrases or of words."""

import re
from collections import Counter
from itertools import dropwhile

from hangman.engine.errors import Message
from hangman.words.entry import LONGEST_ENTRY
from hangman.words.headings import is_title
from hangman.words.numbering import without_numbering
from hangman.words.readers.delimited import read_delimited, split_rows
from hangman.words.readers.lines import MARK, Line, is_mark, numbered_lines, read_lines
from hangman.words.readers.runs import read_numbered_columns, read_titled_runs
from hangman.words.readers.text import DELIMITERS, NEVER, separator_named, separator_note
from hangman.words.table import ListOptions, Notes, Row, check_length

_QUOTED = re.compile(r'(?<![^\n\t;,|]) ?"[^"]*+(?:""[^"]*+)*+"(?= ?(?:[\n\t;,|]|\Z))')
# A program writes no space after a delimiter, and "1,000" has none either.
_FIRST_BREAK = re.compile(rf"(?P<delimiter>\||;(?! )|(?<!\d),(?! )|,(?![ \d]))|{MARK}")
_NEXT_NUMBER = re.compile(r"[,;]? (?=\d{1,6}[.)] )")
_A_MARK = "a dash, colon or equals sign"
_SHARE_NEEDED = {"\t": 0, "|": 1 / 3, ";": 1 / 3, ",": 1 / 3, "; ": 1 / 2, ", ": 3 / 4}


def read_freeform(
    text: str, separator: str | None, options: ListOptions, notes: Notes
) -> list[Row]:
    """The rows of a text. The separator is guessed if it is None."""
    if row_separator := separator_named(options.row_separator):
        return _read_records(_records(text, row_separator), separator, options, notes)
    if separator == NEVER:
        return read_lines(numbered_lines(text), NEVER, options, notes)
    if separator is None and (rows := read_numbered_columns(text)):
        notes.append(separator_note("\t" if "\t" in text else " "))
        return rows
    if separator is None and options.word_column is None and (rows := read_titled_runs(text)):
        notes.append(_entries_note(","))
        return rows
    if "\n" not in text.strip() and text.strip() and row_separator is None:
        return _read_one_line(text, separator, options, notes)
    if separator is None:
        sample = _sample(text)
        if _is_run_of_words(sample) and options.word_column is None:
            return _read_items(text, ",", notes)
        if separator := _guess_delimiter(sample):
            notes.append(separator_note(separator))
    if separator is None or is_mark(separator):
        return read_lines(numbered_lines(text), separator, options, notes)
    return read_delimited(text, separator, notes)


def _sample(text: str) -> list[str]:
    """The first lines, without what would mislead a guess: quoted cells, numbering, a title."""
    lines = _QUOTED.sub("x", text.lstrip()[:100_000]).split("\n")
    filled = [line.strip()[:500] for line in lines if line.strip()][:500]
    below_titles = list(dropwhile(is_title, filled[:3])) + filled[3:]
    return without_numbering(below_titles or filled, notes=[])


def _guess_delimiter(lines: list[str]) -> str | None:
    """Each line votes for what seems to part it; the winner must then be on enough lines."""
    votes = Counter(filter(None, map(_vote, lines)))
    winner = max(votes, key=lambda vote: (votes[vote], vote in DELIMITERS), default="")
    if winner not in _SHARE_NEEDED:
        return None
    having = [line for line in lines if winner[0] in line]
    if winner == ", " and sum(map(_is_sentence, having)) * 2 > len(having):
        return None
    return winner[0] if len(having) >= _SHARE_NEEDED[winner] * len(lines) else None


def _vote(line: str) -> str | None:
    if "\t" in line:
        return "\t"
    if found := _FIRST_BREAK.search(line):
        return found["delimiter"] or _A_MARK
    return next((spaced for spaced in ("; ", ", ") if spaced in line), None)


def _is_sentence(line: str) -> bool:
    """Whether a comma is a pause, as in "Hola, ¿qué tal?" or in a proverb."""
    before = line.partition(",")[0]
    asks = line.endswith(("?", "!")) and not before.endswith(("?", "!"))
    return asks or (len(before.split()) > 2 and not before.endswith(("?", "!", ".")))


def _is_run_of_words(lines: list[str]) -> bool:
    """Whether lines are one long "a, b, c, d" that wraps: after a comma, or into uneven rows."""
    runs = [line.rstrip(",").split(", ") for line in lines if _vote(line.rstrip(",")) == ", "]
    lengths = [len(run) for run in runs]
    are_long = sum(length > 3 for length in lengths) * 2 >= len(lines) > 0
    are_uneven = len(runs) == 1 or len(set(lengths)) > 1
    run_on = max(lengths, default=0) > 2 and len(runs) >= len(lines) - 1 > 0
    run_on = run_on and all(line.endswith(",") for line in lines[:-1])
    are_short = all(len(item.split()) <= 3 for run in runs for item in run)
    return are_short and (run_on or (are_long and are_uneven))


def _read_one_line(
    text: str, separator: str | None, options: ListOptions, notes: Notes
) -> list[Row]:
    """One line is a whole Quizlet set, a single row, a single phrase or a run of words."""
    line = text.strip()
    if not separator and re.match(r"1[.)] .*\s2[.)] ", line[:500]):
        notes.append(Message("The line was split into entries at its numbers."))
        return _read_records(_records(_NEXT_NUMBER.sub("\0", text), "\0"), None, options, notes)
    if records := _guess_records(text, separator, notes):
        return _read_records(records, separator, options, notes)
    found = separator or _vote(_QUOTED.sub("x", line[:100_000]))
    if found == _A_MARK or (not separator and _is_one_phrase(line, found)):
        return read_lines(numbered_lines(text), None, options, notes)
    delimiter = separator or (found or " ")[0]
    widest_row = 3 if delimiter == "\t" else 2 if separator or delimiter in ";|" else 0
    if line.count(delimiter) >= widest_row and options.word_column is None:
        return _read_items(text, delimiter, notes)
    if not separator:
        notes.append(separator_note(delimiter))
    return read_delimited(text, delimiter, notes)


def _is_one_phrase(line: str, delimiter: str | None) -> bool:
    if delimiter == ", ":
        return line.endswith(("?", "!")) and len(line) <= LONGEST_ENTRY
    if delimiter or len(line) > LONGEST_ENTRY:
        return False
    is_list_item = without_numbering([line], notes=[]) != [line]
    return len(line.split()) == 1 or is_list_item or line.endswith((".", "?", "!"))


def _read_items(text: str, delimiter: str, notes: Notes) -> list[Row]:
    if delimiter.isspace():
        notes.append(Message("The line was split into entries at its spaces or tabs."))
    else:
        notes.append(_entries_note(delimiter))
    if delimiter == " ":
        text = re.sub(r"[^\S\n]{2,}|[^\S\n ]", " ", text)
    rows = split_rows(text, delimiter, notes)
    check_length(sum(len(cells) - cells.count("") for _, cells in rows))
    return [(line, [cell]) for line, cells in rows for cell in cells if cell]


def _entries_note(separator: str) -> Message:
    return Message("The text was split into entries at “{separator}”.", separator=separator)


def _guess_records(text: str, separator: str | None, notes: Notes) -> list[Line] | None:
    """Find the ";" in "perro,dog;gato,cat": Quizlet can put a whole set on one line."""
    start = text.strip()[:20_000]
    symbols = Counter(re.findall(r"[;|#@/*~$%&+^\\]+|,", start))
    for between, _ in sorted(symbols.most_common(4), key=lambda symbol: symbol[0] == ","):
        pieces = [piece for piece in start.split(between) if piece.strip()]
        if len(pieces) < 2 or (separator and between in separator):
            continue
        within = separator or _vote(pieces[0].strip())
        if not within:
            continue
        inner = re.compile(MARK if within == _A_MARK else re.escape(separator or within[0]))
        whole = sum(bool(inner.search(piece)) for piece in pieces)
        if whole > 1 and whole * 2 > len(pieces) and inner.search(pieces[0]):
            notes.append(_entries_note(between))
            return _mend(_records(text, between), inner, between)
    return None


def _mend(pieces: list[Line], inner: re.Pattern[str], between: str) -> list[Line]:
    """Give a piece without a clue back to the clue that it was cut from: "to be; to exist"."""
    records: list[tuple[int, list[str]]] = []
    for line, piece in pieces:
        if inner.search(piece) or not records:
            records.append((line, []))
        records[-1][1].append(piece)
    return [(line, between.join(parts)) for line, parts in records]


def _records(text: str, between: str) -> list[Line]:
    records, line = [], 1
    for piece in text.split(between):
        if piece.strip():
            records.append((line + piece.count("\n", 0, len(piece) - len(piece.lstrip())), piece))
            check_length(len(records))
        line += piece.count("\n") + between.count("\n")
    return records


def _read_records(
    records: list[Line], separator: str | None, options: ListOptions, notes: Notes
) -> list[Row]:
    if separator is None:
        flat = "\n".join(record.replace("\n", " ") for _, record in records[:500])
        if separator := _guess_delimiter(_sample(flat)):
            notes.append(separator_note(separator))
    lines: list[Line] = []
    for line, record in records:
        # A line break belongs to a clue; between bare words it parts them.
        has_clue = (
            separator in record if separator else separator is None and re.search(MARK, record)
        )
        parts = [record] if has_clue else record.strip().split("\n")
        check_length(len(lines) + len(parts))
        lines.extend(enumerate((part.strip() for part in parts), line))
    return read_lines(lines, separator, options, notes)
