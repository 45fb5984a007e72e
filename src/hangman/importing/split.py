"""Text becomes rows and cells.

First the text is parted into items, which are its lines unless they hold several entries each.
Then each item is cut into cells, where `separators` says.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice, pairwise

from hangman.engine.errors import Message
from hangman.importing import language, wording
from hangman.importing.formats.delimited import read_delimited, split_rows
from hangman.importing.formats.markup import unwrap_columns
from hangman.importing.options import NEVER, ListOptions, separator_named
from hangman.importing.separators import (
    ANY_MARK,
    ANY_SEPARATOR,
    MARKS,
    QUOTED,
    SURE_MARKS,
    WIDEST_ROW,
    Line,
    Separator,
    cut,
    filled_lines,
    find_separators,
    sample_lines,
)
from hangman.importing.table import (
    MOST_ROWS,
    SAMPLE,
    TOP_ROWS,
    Report,
    Row,
    Table,
    check_length,
    most,
    share,
    tidy_rows,
    whole_number,
)
from hangman.importing.wording import number_of
from hangman.words.entry import LONGEST_ENTRY

NUMBERING_REMOVED = Message("Numbers or bullets in front of the words were removed.")

_INVISIBLE = re.compile("[\u200b\u200c\u200e\u200f\u2060]")
_COUNTER = re.compile(
    r"(?<![^\s,;])\(?(?:(\d{1,4})(?:\.-|[.):]| ?[-–](?= )|(?=\s))|([a-z])[.)])(?!\d)"
)
_LABEL = re.compile(r"([^:]{1,200}?)(?: ?:(?![\d/])| [-–—] )")
_PLAIN_WORDS = re.compile(r"[^\W\d][\w'’-]*+(?: [\w'’-]++)?\*?")


def split(table: Table, lang: str, options: ListOptions, report: Report) -> Table:
    """A table with rows in place of its text."""
    rows = table.rows
    if table.text:
        rows = _rows(table, lang, options, report)
        if table.unformat:
            rows = [Row(row.line, table.unformat(row.cells)) for row in rows]
        rows = tidy_rows(rows)
    rows = unwrap_columns(rows, report)
    if rows and len(rows[0].cells) == 1 and not table.headings:
        rows = _in_twos(rows, lang, options, report)
    return table._replace(rows=rows, text="", separator="\t" if "\t" in table.text else None)


def _rows(table: Table, lang: str, options: ListOptions, report: Report) -> list[Row]:
    """Read as CSV if a delimiter parts the lines, and else as a person typed them."""
    text = _INVISIBLE.sub("", table.text)
    given = separator_named(options.separator) if options.separator else table.separator
    if given == "\n" and not options.row_separator:
        given = NEVER  # the lines are paired later
    if '"' not in text:  # or a quoted cell may take up several lines
        check_length(len(filled_lines(text)), spare=0 if table.has_cards else TOP_ROWS)
    if table.unformat and given:
        return split_rows(text, given, report)  # a program wrote it, without slips
    items = _items(text, given, lang, options, report)
    if given is not None:
        # Clues hold these too, so only the first one in a line counts.
        is_mark = given != "\t" and given.strip() in ("", "-", "–", "—", ":", "=", "(", "[")
        asked = Separator(given, re.compile(re.escape(given)), is_delimiter=not is_mark)
        separators = [] if given == NEVER else [asked]
    else:
        start = "\n".join(item.replace("\n", " ") for _, item in items[:SAMPLE]) or text
        separators = find_separators(start, lang)
    if items or not (separators and separators[0].is_delimiter):
        return _typed_rows(items or filled_lines(text), separators, options, report)
    first, *others = separators
    if given is None:
        report.notes.append(_separator_note(first.name))
    rows = read_delimited(text, first.name, report)
    for row in rows if others else ():
        if len(row.cells) == 1 and not row.typed:
            row.typed, row.cells = row.cells[0], cut(row.cells[0].strip(), others)[1]
    return rows


def _typed_rows(
    lines: list[Line], separators: list[Separator], options: ListOptions, report: Report
) -> list[Row]:
    """A row for each line, which remembers its bullet and indent for the headings step."""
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


# What parts the entries, where line ends do not


def _items(
    text: str, given: str | None, lang: str, options: ListOptions, report: Report
) -> list[Line]:
    """The text of each entry, or nothing if the entries are simply the lines."""
    between = separator_named(options.row_separator)
    if between:
        return _items_as_asked(text, between, given)
    if NEVER in (between, given):
        return []
    is_one_line = "\n" not in text.strip()
    may_be_words = options.word_column is None
    if not given and may_be_words and (items := _numbered_items(text)):
        report.notes.append(Message("The line was split into entries at its numbers."))
        return items
    if is_one_line:
        items = _records(text, given, report)
        return items or (_words_of_one_line(text, given, report) if may_be_words else [])
    return _runs(text, lang, report) if may_be_words and not given else []


def _parted(text: str, part: Callable[[str], Sequence[str]]) -> list[Line]:
    items: list[Line] = []
    for number, line in filled_lines(text):
        items += [(number, item) for item in part(line)]
        check_length(len(items))
    return items


def _items_as_asked(text: str, between: str, given: str | None) -> list[Line]:
    """A line break belongs to a clue, but it parts bare words."""
    items: list[Line] = []
    number, mark = 1, re.compile(re.escape(given)) if given else ANY_MARK
    for piece in text.split(between):
        if lines := filled_lines(piece, number):
            items += [(lines[0][0], piece)] if given != NEVER and mark.search(piece) else lines
            check_length(len(items))
        number += piece.count("\n") + between.count("\n")
    return [(number, item.strip()) for number, item in items]


def _numbered_items(text: str) -> list[Line]:
    """The items of "1) sadly 2) badly", or of columns such as "1. because    6. which"."""
    top = [_cut_at_counters(line) for _, line in filled_lines(text[:10_000])]
    counts = [[n for item in items if (n := number_of(item))] for items in top]
    if share(each[1:] for each in counts if each) < 1 / 2:
        return []
    numbers = [n for each in counts for n in each]
    is_along = wording.is_sequence(list(map(str, numbers))) and len(set(numbers)) > 1
    if sorted(numbers) != list(range(min(numbers), min(numbers) + len(numbers))):
        return _parted(text, _cut_at_counters) if is_along else []
    items = _parted(text, _cut_at_counters)
    in_order = iter(sorted((x for x in items if number_of(x[1])), key=lambda x: number_of(x[1])))
    return [next(in_order) if number_of(item[1]) else item for item in items]


def _cut_at_counters(line: str) -> list[str]:
    """A line's label, if it has one, and its items, each numbered as "1. " is."""
    found = list(islice(_COUNTER.finditer(line), MOST_ROWS + 1))
    label = line[: found[0].start()].strip() if found else ""
    if not found or (label and not (label.endswith(":") and found[1:])):
        return [line]
    style = re.sub(r"\w", "", found[0][0])
    found = [each for each in found if re.sub(r"\w", "", each[0]) == style]
    ends = [*(each.start() for each in found[1:]), len(line)]
    items = [line[each.end() : end].strip(" \t,;") for each, end in zip(found, ends, strict=True)]
    if not all(any(map(str.isalpha, item)) for item in items):
        return [line]
    numbers = (each[1] or ord(each[2]) - ord("a") + 1 for each in found)
    return [*filter(None, [label]), *map("{}. {}".format, numbers, items)]


def _records(text: str, given: str | None, report: Report) -> list[Line]:
    """The entries of one line such as "perro,dog;gato,cat", as Quizlet writes it."""
    start = text.strip()[:20_000]
    symbols = Counter(re.findall(r"[;|#@/*~$%&+^\\]+|,", start))
    for between, _ in sorted(symbols.most_common(4), key=lambda symbol: symbol[0] == ","):
        pieces = [piece.strip() for piece in start.split(between) if piece.strip()]
        if len(pieces) < 2 or (given and between in given):
            continue
        within = given or _first_delimiter(pieces[0])
        inner = re.compile(re.escape(within)) if within else ANY_MARK
        if inner.search(pieces[0]) and most(map(inner.search, pieces)):
            report.notes.append(_entries_note(between))
            number, line = filled_lines(text)[0]
            records: list[list[str]] = []
            for piece in filter(str.strip, line.split(between)):
                if inner.search(piece) or not records:  # or it is more of a clue: "to be; to exist"
                    records.append([])
                    check_length(len(records))
                records[-1].append(piece)
            return [(number, between.join(record).strip()) for record in records]
    return []


def _first_delimiter(line: str) -> str | None:
    """The delimiter in a line, or None if it has none or a mark such as a dash comes first."""
    if "\t" in line:
        return "\t"
    if found := ANY_SEPARATOR.search(line):
        return found[0] if found[0] in "|;," else None
    return next((delimiter for delimiter in ";," if delimiter in line), None)


def _words_of_one_line(text: str, given: str | None, report: Report) -> list[Line]:
    """Nothing if the line is a header, a single row or a phrase."""
    line = text.strip()
    delimiter = given or _first_delimiter(QUOTED.sub("x", line[:100_000])) or " "
    check_length(line.count(delimiter))
    is_phrase = line.endswith(("?", "!")) and ", " in line
    if not given and ANY_MARK.search(line) and delimiter != "\t" and _run(line)[0]:
        return _runs(text, "", report)
    if not given and delimiter == " ":
        if ANY_MARK.search(line):
            return []  # a word and its clue
        is_numbered = wording.without_numbering([line]) != [line]
        is_phrase = line.endswith((".", "?", "!", ")", "]")) or is_numbered
        text = re.sub(r"[^\S\n]+", " ", text)
    widest_row = 3 if delimiter == "\t" else 2 if given or delimiter in ";|" else 1
    is_header = delimiter != " " and wording.names_columns(line[:500].split(delimiter))
    is_one_entry = not given and is_phrase and len(line) <= LONGEST_ENTRY
    if is_one_entry or is_header or text.strip().count(delimiter) < widest_row:
        return []
    report.notes.append(_entries_note(delimiter))
    rows = split_rows(text, delimiter, report)
    if rows and '"' not in line and delimiter + " " in line:
        rows[0].cells = _without_conjunction(rows[0].cells)
    return [(row.line, cell.strip()) for row in rows for cell in row.cells if cell.strip()]


def _runs(text: str, lang: str, report: Report) -> list[Line]:
    """The words of lines such as "Week 1: cat, dog and sun." or "cat   hat   mat"."""
    sample = sample_lines(text)
    if _are_runs(sample):
        check_length(text.count(",") + text.count(";"))
        report.notes.append(_entries_note("," if "," in text else ";"))
        return _parted(text, _items_of_run)
    for gap in ("  ", " ") if not any(map(ANY_MARK.search, sample)) else ():
        rows = [words for line in sample if len(words := _spaced_words(line, gap)) > 2]
        # Without its small words, a language's phrases cannot be told from runs.
        are_phrases = gap == " " and (
            len(rows) < len(sample) or not wording.terms("links", lang=lang)
        )
        if rows and len(rows) * 2 >= len(sample) and not are_phrases and not _is_table(rows, lang):
            # A table is longer than it is wide.
            is_sure = gap != " " and len(rows) <= max(map(len, rows))
            rival = {"separator": "none"} if gap == " " else {"word_column": 1}
            report.tell(_entries_note(gap), is_sure, rival)
            return _parted(text, partial(_spaced_words, gap=gap))
    return []


def _is_table(rows: list[list[str]], lang: str) -> bool:
    """Whether words side by side have a header, or are one another's forms or translations."""
    first, *others = zip(*rows, strict=False)
    return wording.names_columns(rows[0]) or any(
        language.are_forms(zip(first, other, strict=True))
        or language.are_two_languages(first, other, lang)
        for other in (others if len(rows) > 2 else ())
    )


def _spaced_words(line: str, gap: str) -> list[str]:
    """The words of "cat   hat   mat". Any other line stays whole."""
    words = re.split(rf"\s{{{len(gap)},}}", line.strip())
    # A sentence has a capital and small words.
    is_phrase = gap == " " and (
        len(words) < 5
        or (words[0].istitle() and not all(map(str.istitle, words)))
        or any(wording.is_term(word, *wording.SMALL_WORDS) for word in words[:50])
    )
    return words if not is_phrase and all(map(_PLAIN_WORDS.fullmatch, words)) else [line]


def _are_runs(lines: list[str]) -> bool:
    """Whether lines such as "a, b, c" are one list of words, and not the rows of a table."""
    runs = {n: _run(line) for n, line in enumerate(lines) if re.search(r", |:\D", line)}
    lengths = {n: len(items) for n, (_, items) in runs.items() if items[1:]}
    others = len(lines) - len(lengths)
    if max(lengths.values(), default=0) < 3 or sum(lengths.values()) < 2 * others:
        return False
    labels = sum(bool(label) for label, _ in runs.values())
    are_labelled = labels > 0 and labels * 2 >= sum(":" in line for line in lines)
    run_on = len(lines) > 1 and all(line.endswith(",") for line in lines[:-1])
    shapes = {(length, lines[n].count(",")) for n, length in lengths.items()}
    are_uneven = len(lengths) == 1 or len(shapes) > 1
    are_long = share(length > 3 for length in lengths.values()) >= 1 / 2
    return are_labelled or run_on or (are_uneven and are_long)


def _items_of_run(line: str) -> list[str]:
    label, items = _run(line.strip())
    is_run = len(items) > 1 or (items and items[0][0].islower())
    return list(filter(None, [label, *items])) if is_run else [line]


def _run(line: str) -> tuple[str, list[str]]:
    """The label and the items of "Week 1: cat, dog and sun." No items if the line is no run."""
    found = _LABEL.match(line)
    label, rest = (found[1], line[found.end() :]) if found else ("", line)
    is_list = bool(label) and wording.names_words(label)
    between = "," if "," in rest else " " if is_list and ";" not in rest else ";"
    items = _without_conjunction(re.split(rf"{between}(?![^()]{{0,40}}\))", rest))
    are_short = share(item.count(" ") < 3 for item in items) > 4 / 5
    if not are_short or any(map(ANY_MARK.search, items)):
        return "", []
    # "ser: be, exist, live" is a word and its clue.
    names_group = label.endswith("s") or " " in label or len(items) > 4
    is_group = found and ":" in found[0] and label[0].isupper() and names_group
    if label and not (len(items) > 1 and (is_list or is_group)):
        return "", []
    return label and label + ":", items


def _without_conjunction(pieces: list[str]) -> list[str]:
    """Split a last item "sun and moon." in two, unless it may be one, like "fish and chips"."""
    items = [piece.strip() for piece in pieces if piece.strip()]
    if len(items) < 2:
        return items
    *others, last = items
    words = last.removesuffix(".").split(" ")
    joins = [n for n, x in enumerate(words[:-1]) if x == "&" or wording.is_term(x, "conjunctions")]
    if not joins or (joins == [0] and wording.is_term(words[0], "articles")):  # "a" may be either
        return items if "." in "".join(items)[:-1] else [*others, last.removesuffix(".")]
    if joins[0] and not last.endswith(".") and share(" " in item for item in others) > 1 / 3:
        return items
    halves = " ".join(words[: joins[0]]), " ".join(words[joins[0] + 1 :])
    return [*others, *filter(None, halves)]


def _entries_note(separator: str) -> Message:
    if separator.isspace():
        return Message("The text was split into entries at its spaces or tabs.")
    return Message("The text was split into entries at “{separator}”.", separator=separator)


def _in_twos(rows: Sequence[Row], lang: str, options: ListOptions, report: Report) -> Sequence[Row]:
    """One column as two, if its lines take turns in two languages, as a copied web page's do."""
    is_asked = separator_named(options.separator) == "\n"
    if not is_asked and (options.separator or options.header is False):
        return rows
    frame = wording.letter_frame(rows)
    lines = [
        row
        for row in rows
        if not (
            row in frame or wording.is_marked_heading(row.text) or wording.section_label(row.text)
        )
    ]
    lines = lines[len(lines) % 2 :]  # the odd one out is a title
    texts = [row.cells[0] for row in lines[:SAMPLE]]
    sides = texts[::2], texts[1::2]
    is_flat = len({row.indent for row in lines[:SAMPLE]}) == 1  # or the indents show the clues
    if not (is_asked or (is_flat and len(texts) >= 6 and language.are_two_languages(*sides, lang))):
        return rows
    found = {language.language_of(side, lang) for side in sides}
    # Three short words may all be another language's by chance.
    is_sure = is_asked or bool(found - {None, lang} and (None not in found or len(texts) > 6))
    said = Message("The lines were read in twos, as a word and its clue.")
    report.tell(said, is_sure, {"separator": "none"})
    for word, clue in islice(pairwise(lines), 0, None, 2):
        word.cells, word.typed, clue.cells = word.cells + clue.cells, "", []
    return tidy_rows(rows)
