"""Lists typed by hand: an entry a line, perhaps with a clue after a dash, colon or equals sign."""

import re
from collections import Counter
from itertools import islice, takewhile

from hangman.engine.errors import Message
from hangman.words.headings import is_title, names_columns
from hangman.words.limits import MOST_ENTRIES
from hangman.words.numbering import without_numbering
from hangman.words.readers.text import NEVER, separator_note
from hangman.words.table import TOP_ROWS, ListOptions, Notes, Row, check_length, whole_number

Line = tuple[int, str]

_MARKS = {
    "\t": r"\t",
    "→": r"→|-->|->|=>",
    "-": r"(?<=\s)(?:--?|[–—−])(?=\s|$)|(?<=\w)[-–](?=\s)|(?<=[^\W\d])[–—](?=[^\W\d])",
    "=": r"=",
    ":": r"(?<!\d):(?!//)|:(?![\d/])",  # not in 10:30 or http://
}
MARK = "|".join(_MARKS.values())
_WIDE_SPACE = r"(?<=\S) {2,}+(?=\S)"
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060"))
_WIDEST_ROW = 20


def numbered_lines(text: str) -> list[Line]:
    """The lines that are not blank, trimmed."""
    lines = enumerate(text.translate(_INVISIBLE).split("\n"), 1)
    filled = ((number, line.strip()) for number, line in lines if line and not line.isspace())
    kept = list(islice(filled, MOST_ENTRIES + TOP_ROWS + 1))
    check_length(len(kept))
    return kept


def is_mark(separator: str) -> bool:
    """Whether a separator is one that clues hold too, so that only the first one counts."""
    return separator != "\t" and separator.strip() in ("", "-", "–", "—", ":", "=", "(")


def read_lines(
    lines: list[Line], separator: str | None, options: ListOptions, notes: Notes
) -> list[Row]:
    """A row for each line. The marks that part word from clue are guessed if none is given."""
    texts = [text for _, text in lines]
    if not options.keep_numbering:
        texts = without_numbering(texts, notes)
    if separator is None:
        marks = _guess_marks(texts)
    else:
        marks = {} if separator == NEVER else {separator: re.compile(re.escape(separator))}
    splits = _splits_wanted(texts, list(marks.values()), options)
    titles = _count_titles(texts) if separator is None and options.header is not False else 0
    used: dict[str, None] = {}
    rows: list[Row] = []
    for (number, _), text in zip(lines, texts, strict=True):
        cells = [_unquote(text)]
        is_whole = cells[0] != text or len(rows) < titles
        for name, mark in () if is_whole else marks.items():
            if len(parts := mark.split(text, splits)) > 1 and (parts[0] or separator):
                cells, used[name] = [_unquote(part.strip()) for part in parts], None
                break
        if separator and separator.strip() == "(" and len(cells) > 1:
            cells[-1] = _without_closing_bracket(cells[-1])
        rows.append((number, cells))
    if separator is None:
        notes.extend(map(separator_note, used))
        if not used:
            notes.append(Message("Each line was read as one entry."))
    return rows


def _guess_marks(texts: list[str]) -> dict[str, re.Pattern[str]]:
    """The marks in use, the commonest first."""
    patterns = {name: re.compile(pattern) for name, pattern in _MARKS.items()}
    any_mark = re.compile(MARK)
    votes: Counter[str] = Counter()
    for text in texts:
        if (found := any_mark.search(text)) and found.start() > 0 and found.end() < len(text):
            name = next(name for name, mark in patterns.items() if mark.match(text, found.start()))
            votes[name] += 1
    # One "Mission: Impossible" among plain entries is a name, not a word and its clue.
    if set(votes) == {":"} and votes[":"] * (4 if votes[":"] == 1 else 10) < len(texts):
        votes.clear()
    if not votes and _is_in_columns(texts):
        return {" ": re.compile(_WIDE_SPACE)}
    order = sorted(votes, key=lambda name: (name != "\t", name != "→", -votes[name]))
    return {name: patterns[name] for name in order}


def _is_in_columns(texts: list[str]) -> bool:
    """Whether spaces line the clues up. Two of them alone may be a slip of the thumb."""
    wide = sum("   " in text for text in texts)
    return len(texts) > 1 and wide * 2 >= len(texts) and all("  " in text for text in texts[1:])


def _splits_wanted(texts: list[str], marks: list[re.Pattern[str]], options: ListOptions) -> int:
    """One, so that a clue may hold the mark, unless a header or an option needs more columns."""
    choices = (options.word_column, options.clue_column, options.category_column)
    widths = [whole_number(choice) or 0 for choice in choices if choice is not None]
    if marks:
        top = (marks[0].split(text, _WIDEST_ROW) for text in texts[:TOP_ROWS])
        widths.append(next((len(cells) for cells in top if names_columns(cells)), 0))
    return min(max([2, *widths]), _WIDEST_ROW) - 1


def _count_titles(texts: list[str]) -> int:
    """How many lines at the top are like "Unit 3: Animals", and so must not be split."""
    count = len(list(takewhile(is_title, texts[:4])))
    if count == len(texts[:4]):
        return 0
    for place, text in enumerate(texts[:count]):
        # An entry may have "unit 3" in its clue: then it is split like the entries below.
        mark = re.search(MARK, text)
        if mark and mark[0] in texts[count] and not is_title(text[: mark.start()]):
            return count if "___" in text else place
    return count


def _without_closing_bracket(clue: str) -> str:
    """The "dog" of "dog)", left by splitting "perro (dog)" at its opening bracket."""
    before, _, after = clue.rpartition(")")
    return before + after if clue.count(")") > clue.count("(") else clue


def _unquote(text: str) -> str:
    """Undo the quotes that a spreadsheet puts around a lone cell with a comma in it."""
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text
