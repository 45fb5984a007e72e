"""Text becomes rows and cells.

What stands around the list is taken off first. The rest is parted into `items`, which are its lines
unless several entries share one. Then each item is cut into cells, where `separators` says.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from hangman.engine.errors import Message
from hangman.importing import items, language, wording
from hangman.importing.formats.delimited import read_delimited
from hangman.importing.formats.markup import unwrap_columns
from hangman.importing.items import Line, filled_lines
from hangman.importing.options import NEVER, ListOptions, separator_named
from hangman.importing.separators import (
    MARKS,
    SURE_MARKS,
    WIDEST_ROW,
    Separator,
    cut,
    find_separators,
    is_parted,
)
from hangman.importing.table import (
    SAMPLE,
    TOP_ROWS,
    Kind,
    Report,
    Row,
    Table,
    check_length,
    most,
    share,
    tidy_rows,
    whole_number,
)

NUMBERING_REMOVED = Message("Numbers or bullets in front of the words were removed.")

_INVISIBLE = re.compile("[\u200b\u200c\u200e\u200f\u2060]")
_COMMENT = re.compile(
    r"""(?: (?: (\"{3}|'{3}).*?\1 | [/(]\*.*?\*[/)] | <!--.*?--> | ---\n\w+:.*?\n---  # a block
    | (?:\#[^\W\d] | % | // | --\  | ;\ ) [^\n]*+  # a line
    | \#(?!\#) [^\n]*+ (?=\n\#(?!\#))  # "# " begins a heading, unless the next line has it too
    ) \n )++""",
    re.VERBOSE | re.DOTALL,
)
_SENDER = re.compile(r"[@\d]|^[A-ZÀ-Þ][\w.]* [A-ZÀ-Þ]")
"""An address, a class or a full name."""


def split(table: Table, lang: str, options: ListOptions, report: Report) -> Table:
    """A table with rows in place of its text."""
    rows = _rows_of_text(table, lang, options, report) if table.text else table.rows
    rows = unwrap_columns(rows, report)
    if rows and len(rows[0].cells) == 1 and not table.headings:
        rows = _in_twos(rows, lang, options, report)
    return table._replace(rows=rows, text="")


def _rows_of_text(table: Table, lang: str, options: ListOptions, report: Report) -> list[Row]:
    text = _INVISIBLE.sub("", table.text)
    lines = filled_lines(text)
    if '"' not in text:  # or a quoted cell may take up several lines
        check_length(len(lines))
    given = separator_named(options.separator) if options.separator else table.separator
    if options.header is False:
        return tidy_rows(_rows(text, given, lang, options, report))
    around, source = _around(lines), text.split("\n")
    for row in around:
        source[row.line - 1] = ""
    body = _rows("\n".join(source), given, lang, options, report)
    for row in body:
        row.kind = table.kinds.get(row.line, Kind.ENTRY)
    above = [row for row in around if body and row.line < body[0].line]
    return tidy_rows([*above, *body, *around[len(above) :]])


def _around(lines: list[Line]) -> list[Row]:
    """The lines of a program's opening comment, and those of a letter around its list."""
    texts = [text.strip()[:500] for _, text in lines[:SAMPLE]]
    found = _COMMENT.match("\n".join(texts))
    count = found[0].count("\n") if found else 0
    if count and _COMMENT.match(texts[count] + "\n"):
        count = 0  # all the lines look like comments
    start, end = _letter_body(texts[count:])
    letter = lines[count : count + start] + (lines[count + end :] if len(lines) <= SAMPLE else [])
    comment = [Row(number, [text], kind=Kind.TITLE) for number, text in lines[:count]]
    return comment + [Row(number, [text], kind=Kind.PROSE) for number, text in letter]


def _letter_body(texts: list[str]) -> tuple[int, int]:
    """Where the lines between a greeting and a closing start and end."""
    below = (b for a, b in pairwise(texts[:12]) if _is_formula(a, "greetings"))
    if any(_is_formula(text, "greetings", "closings") for text in below):
        return 0, len(texts)  # the list teaches greetings
    start = _after_greeting(texts)
    last = range(max(start + 1, len(texts) - 6), len(texts))
    ends = (n for n in last if _ends_letter(texts[n:], texts[start:n], is_greeted=start > 0))
    return start, next(ends, len(texts))


def _is_formula(text: str, *kinds: str) -> bool:
    """Whether a line is a greeting or a closing, and not an entry that teaches one."""
    is_bare = text[:1].isupper() and not is_parted(text.rstrip(",:"))
    return is_bare and text.count(" ") < 7 and wording.starts_with(text, *kinds)


def _after_greeting(texts: list[str]) -> int:
    """The place of the line below "Dear parents,". 0 if the lines are no letter."""
    for place, text in enumerate(texts[:-2][:12]):
        if _is_formula(text, "greetings"):
            opening, *body = texts[place + 1 :]
            is_mail_above = place < 3 or share(":" in line for line in texts[:place]) >= 1 / 2
            is_introduced = wording.is_sentence(opening) or wording.names_words(opening)
            is_introduced &= " " in opening and not most(map(wording.is_sentence, body))
            has_comma = text.endswith((",", ":")) or any(x.endswith(",") for x in body[-6:])
            return place + 1 if is_mail_above and (has_comma or is_introduced) else 0
    return 0


def _ends_letter(end: list[str], body: list[str], is_greeted: bool) -> bool:
    """Whether the last lines are a closing or a signature. A list may teach "Thank you"."""
    is_closing = _is_formula(end[0], "closings")
    if is_closing and end[0].endswith(","):
        return True
    if any(map(is_parted, end[:2])) or wording.without_numbering(end) != end:
        return False
    if not end[0][:1].isupper() or any(text.isalpha() and text.islower() for text in end):
        return False
    stands_out = most(not text[:1].isupper() or is_parted(text) for text in body)
    if not is_greeted:
        is_named = stands_out and any(map(_SENDER.search, end[1:]))
        return is_closing and (is_named or "@" in end[-1])
    is_signed = " " in end[0] and _is_formula(end[0], "signatures")
    are_names = len(body) > 3 and len(end) > 1 and all(" " in x and x[0].isupper() for x in end)
    return is_closing or is_signed or (stands_out and are_names)


def _rows(
    text: str, given: str | None, lang: str, options: ListOptions, report: Report
) -> list[Row]:
    """Read as CSV if a delimiter parts the lines, and else as a person typed them."""
    if given == "\n" and not options.row_separator:
        given = NEVER  # the lines are paired later
    found = _items(text, given, lang, options, report)
    if given is None:
        start = "\n".join(item.replace("\n", " ") for _, item in found[:SAMPLE]) or text
        separators = find_separators(start, lang)
    else:
        # Clues hold these too, so only the first one in a line counts.
        is_mark = given != "\t" and given.strip() in ("", "-", "–", "—", ":", "=", "(", "[")
        asked = Separator(given, re.compile(re.escape(given)), is_delimiter=not is_mark)
        separators = [] if given == NEVER else [asked]
    if found or not (separators and separators[0].is_delimiter):
        return _typed_rows(found or filled_lines(text), separators, options, report)
    first, *others = separators
    if given is None:
        report.notes.append(_separator_note(first.name))
    rows = read_delimited(text, first.name, report)
    for row in rows:
        if others and len(row.cells) == 1 and not row.typed:
            row.typed, row.cells = row.cells[0], cut(row.cells[0].strip(), others)[1]
    return rows


def _items(
    text: str, given: str | None, lang: str, options: ListOptions, report: Report
) -> list[Line]:
    """The text of each entry, or nothing if the entries are simply the lines."""
    between = separator_named(options.row_separator)
    if between:
        return items.items_between(text, between, given)
    if NEVER in (between, given):
        return []
    may_be_words = options.word_column is None
    found = items.numbered_items(text, report) if may_be_words and not given else []
    if not found and "\n" not in text.strip():
        found = items.records_of_line(text, given, report)
    return found or (items.words_along_lines(text, given, lang, report) if may_be_words else [])


def _typed_rows(
    lines: list[Line], separators: list[Separator], options: ListOptions, report: Report
) -> list[Row]:
    """A row for each line, which remembers its bullet and indent for the headings step."""
    check_length(len(lines))
    written = [line.strip() for _, line in lines]
    texts = written if options.keep_numbering else wording.without_numbering(written)
    if texts != written:
        report.notes.append(NUMBERING_REMOVED)
    if any(each in MARKS for each in separators):  # further down, the writer may change marks
        separators = [*separators, *SURE_MARKS]
    width = _width_wanted(texts[:TOP_ROWS], separators, options)
    used: dict[str, None] = {}
    rows = []
    for (number, line), whole, text in zip(lines, written, texts, strict=True):
        name, cells = cut(text, separators, width)
        used[name] = None
        margin = line[: len(line) - len(line.lstrip())].expandtabs(4)
        indent = len(margin) // 2 + whole.startswith(("> ", ": "))
        rows.append(Row(number, cells, text, whole.removesuffix(text), indent))
    notes = [_separator_note(name) for name in used if name]
    if notes or len({number for number, _ in lines}) == len(lines):
        report.notes.extend(notes or [Message("Each line was read as one entry.")])
    return rows


def _width_wanted(top: list[str], separators: list[Separator], options: ListOptions) -> int:
    """Two, so that a clue may hold the mark, unless a header or an option needs more columns."""
    rows = [cut(text, separators, WIDEST_ROW)[1] for text in top]
    widths = [whole_number(choice) or 0 for choice in options.columns if choice is not None]
    widths += [len(cells) for cells in rows if wording.names_columns(cells)][:1]
    if separators and separators[0].name == " " and not options.separator:
        widths += sorted(map(len, rows))[len(rows) // 3 :][:1]  # wide spaces line up columns
    return min(max([2, *widths]), WIDEST_ROW)


def _separator_note(separator: str) -> Message:
    if separator == "\t":
        return Message("Lines were split at tabs.")
    if separator.isspace():
        return Message("Lines were split at wide spaces.")
    return Message("Lines were split at “{separator}”.", separator=separator.strip())


def _in_twos(rows: Sequence[Row], lang: str, options: ListOptions, report: Report) -> Sequence[Row]:
    """One column as two, if its lines take turns in two languages, as a copied web page's do."""
    is_asked = separator_named(options.separator) == "\n"
    if not is_asked and (options.separator or options.header is False):
        return rows
    lines = [row for row in rows if row.kind is Kind.ENTRY and not wording.is_title(row.text)]
    pairs = wording.two_by_two(lines)
    sides = [[pair[side].cells[0] for pair in pairs[:SAMPLE]] for side in (0, 1)]
    # Indents would show the clues, and a line with a number of its own is an entry.
    is_flat = len({row.indent for row in lines[:SAMPLE]}) == 1
    may_be_pairs = is_flat and pairs[2:] and not pairs[0][1].bullet[:1].isdigit()
    if not (is_asked or (may_be_pairs and language.are_two_languages(sides[0], sides[1], lang))):
        return rows
    found = {language.language_of(side, lang) for side in sides}
    # Three short words may all be another language's by chance.
    is_sure = is_asked or bool(found - {None, lang} and (None not in found or pairs[3:]))
    said = Message("The lines were read in twos, as a word and its clue.")
    report.tell(said, is_sure, {"separator": "none"})
    for word, clue in pairs:
        word.cells, word.typed, clue.cells = word.cells + clue.cells, "", []
    return tidy_rows(rows)
