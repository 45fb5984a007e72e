"""Entries that share a line: "1) cat 2) dog", "perro,dog;gato,cat" or "cat, dog and sun"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.importing import language, wording
from hangman.importing.limits import MOST_ENTRIES
from hangman.importing.separators import (
    ANY_MARK,
    ANY_SEPARATOR,
    QUOTED,
    hide_brackets,
    sample_lines,
)
from hangman.importing.table import Report, check_length, most, share
from hangman.importing.wording import is_term, number_of
from hangman.words.entry import LONGEST_ENTRY

Line = tuple[int, str]
"""A text, after the number of its line."""

_COUNTER = re.compile(
    r"(?<![^\s,;])\(?(?:(\d{1,4})(?:\.-|[.):]| ?[-–](?= )|(?=\s))|([a-z])[.)])(?!\d)"
)
_LABEL = re.compile(r"([^:\t]{1,200}?)(?: ?:(?![\d/])| [-–—] )")
_PLAIN_WORDS = re.compile(r"[^\W\d][\w'’-]*+(?: [\w'’-]++)?\*?")
_GAPS = ("\t", "|", ";", ",", "  ", " ")
"""What may part the words of a line. A word may hold the later ones."""


class _Run(NamedTuple):
    label: str
    words: list[str]


def filled_lines(text: str, first: int = 1) -> list[Line]:
    """The lines that are not blank, or enough of them to refuse the list."""
    lines = (each for each in enumerate(text.split("\n"), first) if each[1].strip(" \t,;\xa0"))
    return list(islice(lines, 2 * MOST_ENTRIES))


def items_between(text: str, between: str, given: str | None) -> list[Line]:
    """The entries that a row separator parts. A line break belongs to a clue, but parts words."""
    items: list[Line] = []
    number, mark = 1, re.compile(re.escape(given)) if given else ANY_MARK
    for piece in text.split(between):
        if lines := filled_lines(piece, number):
            items += [(lines[0][0], piece)] if given != "" and mark.search(piece) else lines
            check_length(len(items))
        number += piece.count("\n") + between.count("\n")
    return [(number, item.strip()) for number, item in items]


def numbered_items(text: str, report: Report) -> list[Line]:
    """The items of "1) sadly 2) badly", or of columns such as "1. because    6. which"."""
    top = [_cut_at_counters(line) for _, line in filled_lines(text[:10_000])]
    counts = [[n for item in items if (n := number_of(item))] for items in top]
    numbers = [n for each in counts for n in each]
    if share(each[1:] for each in counts if each) < 1 / 2:
        return []
    is_one_count = sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))
    if not (is_one_count or wording.is_sequence(list(map(str, numbers)))):
        return []
    report.notes.append(Message("The line was split into entries at its numbers."))
    items = _parted(text, _cut_at_counters)
    in_order = iter(sorted((x for x in items if number_of(x[1])), key=lambda x: number_of(x[1])))
    return [next(in_order) if is_one_count and number_of(item[1]) else item for item in items]


def _cut_at_counters(line: str) -> list[str]:
    """A line's label, if it has one, and its items, each numbered as "1. " is."""
    found = list(islice(_COUNTER.finditer(line), 2 * MOST_ENTRIES))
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


def records_of_line(text: str, given: str | None, report: Report) -> list[Line]:
    """The entries of one line such as "perro,dog;gato,cat", as Quizlet writes it."""
    start = text.strip()[:20_000]
    symbols = Counter(re.findall(r"[;|#@/*~$%&+^\\]+|,", start))
    for between, _ in sorted(symbols.most_common(4), key=lambda symbol: symbol[0] == ","):
        pieces = [piece for piece in start.split(between) if piece.strip()] or [""]
        found = ANY_SEPARATOR.search(pieces[0]) or re.search("[;,]", pieces[0])
        within = given or (found[0] if found else between)
        if pieces[1:] and between not in within and most(within in piece for piece in pieces):
            report.notes.append(_entries_note(between))
            return _parted(text, partial(_records, between=between, within=within))
    return []


def _records(line: str, between: str, within: str) -> list[str]:
    """A piece with no separator is more of a clue: "to be; to exist"."""
    check_length(line.count(within) // 2)
    records: list[list[str]] = []
    for piece in filter(str.strip, line.split(between)):
        if within in piece or not records:
            records.append([])
        records[-1].append(piece)
    return [between.join(record).strip() for record in records]


def words_along_lines(text: str, given: str | None, lang: str, report: Report) -> list[Line]:
    """The words of lines such as "Week 1: cat, dog and sun." or "cat   hat   mat"."""
    line = text.strip()
    if "\n" in line:
        sample = [] if given else sample_lines(text)
        gaps = (gap for gap in _GAPS if _are_runs(sample, gap, lang))
    else:
        sample = [line[:10_000]]
        gaps = (gap for gap in ([given] if given else _GAPS) if _is_run(line, gap, given))
    if not (gap := next(gaps, None)):
        return []
    # Lines of short words may be phrases, and a table is longer than it is wide.
    is_wide = gap == "  " and any(len(_run(each, gap).words) >= len(sample) for each in sample)
    is_sure = len(sample) == 1 or not gap.isspace() or is_wide
    rival = {"separator": "none"} if gap == " " else {"word_column": 1}
    report.tell(_entries_note(gap), is_sure, rival)
    gaps_before_words = re.finditer(re.escape(gap) + r" ?\S", text)
    check_length(sum(1 for _ in islice(gaps_before_words, 2 * MOST_ENTRIES)))
    return _parted(text, partial(_items_of_run, gap=gap))


def _items_of_run(line: str, gap: str) -> list[str]:
    label, words = _run(line, gap)
    if label:
        return [label, *words]
    is_prose = line.endswith(wording.SENTENCE_ENDS) and any(x.count(" ") > 2 for x in words)
    return (
        [line] if not words or (not words[3:] and (is_prose or wording.is_title(line))) else words
    )


def _is_run(line: str, gap: str, given: str | None) -> bool:
    """Whether a text's only line is several words, and not a header, a single row or a phrase."""
    label, words = _run(line[:10_000], gap)
    widest_row = 3 if gap == "\t" else 1 if gap in (",", " ") and not given else 2
    if len(words) <= widest_row or (gap != " " and wording.names_columns(words)):
        return False
    is_question = ", " in line and line.endswith(("?", "!"))
    is_entry = line.endswith(tuple(".?!)]")) or wording.without_numbering([line]) != [line]
    is_phrase = is_question or (gap == " " and is_entry)
    return bool(given or label) or not is_phrase or len(line) > LONGEST_ENTRY


def _are_runs(lines: list[str], gap: str, lang: str) -> bool:
    """Whether lines are one list of words, and not the rows of a table."""
    runs = [(line, run) for line in lines if (run := _run(line, gap)).words]
    rows = [run.words for _, run in runs]
    words = [word for row in rows for word in row]
    if all(len(row) < 3 for row in rows) or len(words) < 2 * (len(lines) - len(rows)):
        return False
    if share(word.count(" ") < 3 for word in words) <= 4 / 5:
        return False
    labels = sum(bool(run.label) for _, run in runs)
    if labels and labels * 2 >= sum(":" in line for line in lines):
        return True
    is_wide = len(rows[0]) > max(4, len(rows)) or (len(rows) == 2 and len(rows[0]) > 3)
    is_wide &= len(set(words)) == len(words)  # a table repeats its tags
    if gap.isspace():
        return (is_wide or gap != "\t") and _are_spaced_words(rows, len(lines), gap, lang)
    if gap != "," or not most(", " in line for line, _ in runs):
        return False  # a program wrote the table
    run_on = len(lines) > 1 and all(line.endswith(",") for line in lines[:-1])
    are_uneven = len({(len(run.words), line.count(gap)) for line, run in runs}) > 1
    are_long = share(len(row) > 3 for row in rows) >= 1 / 2
    return run_on or (are_long and (are_uneven or is_wide or len(rows) == 1))


def _are_spaced_words(rows: list[list[str]], lines: int, gap: str, lang: str) -> bool:
    rows = [row for row in rows if row[2:] and all(map(_PLAIN_WORDS.fullmatch, row))]
    if len(rows) * 2 < lines or wording.names_columns(rows[0]):
        return False
    # Without its small words, a language's phrases cannot be told from runs.
    may_be_phrases = len(rows) < lines or not wording.terms("links", lang=lang)
    if gap == " " and (may_be_phrases or any(map(_is_phrase, rows))):
        return False
    return len(rows) < 3 or not language.are_related(list(zip(*rows, strict=False)), lang)


def _is_phrase(words: list[str]) -> bool:
    """A phrase is short, or has small words, or a capital at its start alone."""
    has_capital = words[0].istitle() and not all(map(str.istitle, words))
    return len(words) < 5 or has_capital or any(is_term(x, *wording.SMALL_WORDS) for x in words)


def _run(line: str, gap: str) -> _Run:
    """A line's label and its words. No words if a stronger sign than the gap parts it."""
    found = _LABEL.match(line := line.strip().replace("\xa0", " "))
    label, rest = (found[1], line[found.end() :]) if found else ("", line)
    hidden = QUOTED.sub(lambda cell: "x" * len(cell[0]), hide_brackets(rest))
    pieces = hidden.split(gap)
    stronger = [each for each in takewhile(gap.__ne__, _GAPS[:-2]) if gap in _GAPS]
    if not pieces[1:] or any(map(ANY_MARK.search, pieces)) or any(x in hidden for x in stronger):
        return _Run("", [])
    starts = accumulate((len(piece) + len(gap) for piece in pieces), initial=0)
    cells = (rest[start : start + len(piece)] for start, piece in zip(starts, pieces, strict=False))
    words = list(filter(None, map(str.strip, cells)))
    words = _without_conjunction(words) if gap.strip() and gap + " " in rest else words
    # "ser: be, exist, live" is a word and its clue.
    names_group = label.endswith("s") or " " in label or len(words) > 4
    is_group = found and gap != " " and ":" in found[0] and label[0].isupper() and names_group
    if label and not (words[1:] and (is_group or wording.names_words(label))):
        return _Run("", [])
    return _Run(label and label + ":", words)


def _without_conjunction(items: list[str]) -> list[str]:
    """Split a last item "sun and moon." in two, unless it may be one, like "fish and chips"."""
    if len(items) < 2:
        return items
    *others, last = items
    words = last.removesuffix(".").split(" ")
    joins = [n for n, word in enumerate(words[:-1]) if word == "&" or is_term(word, "conjunctions")]
    if not joins or (joins == [0] and is_term(words[0], "articles")):  # "a" may be either
        return items if "." in "".join(items)[:-1] else [*others, last.removesuffix(".")]
    if joins[0] and not last.endswith(".") and share(" " in item for item in others) > 1 / 3:
        return items
    halves = " ".join(words[: joins[0]]), " ".join(words[joins[0] + 1 :])
    return [*others, *filter(None, halves)]


def _parted(text: str, part: Callable[[str], Iterable[str]]) -> list[Line]:
    items: list[Line] = []
    for number, line in filled_lines(text):
        items += [(number, item) for item in part(line)]
        check_length(len(items))
    return items


def _entries_note(separator: str) -> Message:
    if separator.isspace():
        return Message("The text was split into entries at its spaces or tabs.")
    return Message("The text was split into entries at “{separator}”.", separator=separator)
