"""What parts the cells of a line.

Each separator is tried on the first lines. Those that part enough of them are rivals, and the one
that leaves the cleanest words wins. The others may part the lines that it missed.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from hangman.importing import language, wording
from hangman.importing.table import (
    MOST_ROWS,
    SAMPLE,
    TOP_ROWS,
    Row,
    check_length,
    most,
    share,
)
from hangman.words.forms import with_verbs_joined

Line = tuple[int, str]
_Pairs = list[tuple[str, str]]


class Separator(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    least: float = 0
    """The share of the lines that it must part. The commoner in ordinary text, the higher."""
    parts_clues: Callable[[_Pairs, str], bool] = lambda pairs, lang: True
    """Whether what follows it is a clue, and not more of the word."""
    is_delimiter: bool = False
    """A program writes one between all cells. Of any other, only a line's first counts."""


def _are_not_forms(pairs: _Pairs, lang: str) -> bool:
    """False of "der Schuh, die Schuhe", and true of "elefante, elephant"."""
    if not language.are_forms(pairs):
        return True
    own, other = (language.language_of(side, lang) for side in zip(*pairs, strict=True))
    return other not in (None, own or lang)


def _are_no_pauses(pairs: _Pairs, lang: str) -> bool:
    """A comma is only a pause in "Hola, ¿qué tal?" or in a proverb."""

    def is_pause(before: str, after: str) -> bool:
        is_one_question = after.endswith(("?", "!")) and not before.endswith(("?", "!"))
        return is_one_question or (before.count(" ") > 1 and not before.endswith(("?", "!", ".")))

    return share(is_pause(*pair) for pair in pairs) <= 1 / 4 and _are_not_forms(pairs, lang)


def _are_no_notes(pairs: _Pairs, lang: str) -> bool:
    """True of "perro (dog)", but not of "perro (m)" or of a pronunciation: "hammer (jámer)"."""
    insides = [inside for _, inside in pairs]
    if len(set(insides)) <= max(1, len(pairs) / 2) or share(map(wording.is_note, insides)) > 1 / 3:
        return False
    likeness = (SequenceMatcher(None, word.lower(), inside.lower()) for word, inside in pairs)
    are_alike = most(each.ratio() >= 1 / 2 for each in likeness)
    return not are_alike or language.language_of(insides, lang) not in (None, lang)


def _are_meanings(pairs: _Pairs, lang: str) -> bool:
    """A sign that words hold too must be followed by definitions or translations."""
    words, clues = zip(*pairs, strict=True)
    are_longer = share(clue.count(" ") > word.count(" ") + 2 for word, clue in pairs) > 2 / 3
    are_meanings = are_longer or language.are_two_languages(words, clues, lang)
    return are_meanings and _are_not_forms(pairs, lang)


_DASH = r"(?<=\s)(?:--?|[–—−])(?=\s|$)|(?<=[\w)])[-–](?=\s)|(?<=[^\W\d])[–—](?=[^\W\d])"
_ENDS_CLUE = r"(?:$| ?[-–—=:;,→])"
MARKS = (
    Separator("\t", re.compile(r"\t"), is_delimiter=True),
    Separator("→", re.compile(r"[→⇒↔]|-->|<?->|=>")),
    Separator("-", re.compile(_DASH)),
    Separator("=", re.compile(r"=++(?!>)")),
    Separator(":", re.compile(r"：|(?<!\d):++(?!//)|:(?![\d/])"), 1 / 10),  # not 10:30 or http://
)
SURE_MARKS = tuple(mark for mark in MARKS if not mark.least)
"""One line with one of these is enough."""
# A program writes no space after a delimiter, and "1,000" has none either.
_DELIMITERS = (
    Separator("|", re.compile(r"\|"), 2 / 5, is_delimiter=True),
    Separator(";", re.compile(r";(?! )"), 2 / 5, is_delimiter=True),
    Separator(",", re.compile(r"(?<!\d),(?! )|,(?![ \d])"), 2 / 5, is_delimiter=True),
)
_SEPARATORS = (
    *MARKS,
    *_DELIMITERS,
    Separator(";", re.compile(r";"), 1 / 2, is_delimiter=True),
    Separator(
        "(", re.compile(rf" \((?=(?:[^()]|\([^()]*+\))*+\){_ENDS_CLUE})"), 1 / 2, _are_no_notes
    ),
    Separator("[", re.compile(rf" ?\[(?=[^\[\]]*+\]{_ENDS_CLUE})"), 1 / 2, _are_no_notes),
    Separator("{", re.compile(r" ?\{(?=[^{}]*+\}$)"), 1 / 2, _are_no_notes),
    Separator(" ", re.compile(r"(?<=\S) {2,}+(?=\S)"), 1 / 2),
    Separator(",", re.compile(r"(?<!\d),(?! [-¨])|,(?! [-¨]|\d)"), 3 / 4, _are_no_pauses, True),
)
"""Of two that part a text equally well, the earlier wins."""

ANY_MARK = re.compile("|".join(each.pattern.pattern for each in MARKS))
_ANY_DELIMITER = re.compile("|".join(each.pattern.pattern for each in _DELIMITERS))
ANY_SEPARATOR = re.compile(f"{ANY_MARK.pattern}|{_ANY_DELIMITER.pattern}")
_SYMBOL = re.compile(r"""(?<=[\w)?!]) ?(?:[^\w\s()\[\]<"'’«»“”„¿¡?!,;|]|_)++ ?(?=[\w(¿¡])""")
_IN_WORDS = ("/", "-", "_", "&", ".", "+", "*", "@", "·", "...", "…")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_BRACKETED = re.compile(r"\([^()\t]*+\)|\[[^\[\]\t]*+\]|<\w[^<>\t]*+>|&[a-z#]\w{2,6};")
QUOTED = re.compile(r'(?<![^\n\t;,|]) ?"[^"]*+(?:""[^"]*+)*+"(?= ?(?:[\n\t;,|]|\Z))')
WIDEST_ROW = 20


def filled_lines(text: str, first: int = 1) -> list[Line]:
    """The lines that are not blank."""
    lines = enumerate(text.split("\n"), first)
    filled = (each for each in lines if each[1].strip(" \t,;\xa0"))
    kept = list(islice(filled, MOST_ROWS + 1))
    check_length(len(kept))
    return kept


def sample_lines(text: str) -> list[str]:
    """The first lines, without what would mislead: numbers, quoted cells, titles and prose."""
    lines = filled_lines(QUOTED.sub("x", text.lstrip()[:100_000]))[:SAMPLE]
    rows = [Row(number, [line.strip()[:500] or "x"]) for number, line in lines]
    rows = rows[len(wording.opening_comment(rows)) :]
    frame = wording.letter_frame(rows)
    body = [row.text for row in rows if row not in frame and any(map(str.isalpha, row.text))]
    untitled = [x for x in body if not wording.is_title(x) or "\t" in x or x.count(",") > 1]
    listed = [line for line in untitled if not _is_prose(line)]
    are_sentences_listed = not frame and len(listed) * 2 <= len(untitled)
    return wording.without_numbering((untitled if are_sentences_listed else listed) or body)


def _is_prose(line: str) -> bool:
    is_parted = ANY_SEPARATOR.search(line) or line.count(",") > 1
    return wording.is_sentence(line) and not is_parted and "  " not in line


def find_separators(text: str, lang: str) -> list[Separator]:
    """The separator that parts a text best, and then those for the lines that it misses."""
    top = [line[:500] for line in text.lstrip()[:20_000].split("\n") if line.strip()]
    sample = [with_verbs_joined(line, lang) for line in sample_lines(text)]
    rivals = [*_SEPARATORS, *_made_up_separators(sample)]
    chosen: list[Separator] = []
    lines = sample
    while lines:
        merits = {}
        for rival in rivals:
            rows = (cut(line, [rival])[1] for line in lines)
            pairs = [(cells[0], cells[1]) for cells in rows if len(cells) > 1]
            has_header = not chosen and rival.is_delimiter and _has_header(top, rival.name)
            is_common = _is_common(rival, len(pairs), len(lines), len(sample))
            if has_header or (is_common and rival.parts_clues(pairs, lang)):
                merits[rival] = has_header, _clean_words(pairs, lang), not language.are_forms(pairs)
        if not merits:
            break
        best = max(merits, key=merits.__getitem__)
        chosen.append(best)
        rivals = [each for each in _SEPARATORS if each.name != "," and each not in chosen]
        lines = [line for line in lines if not cut(line, [best])[0]]
    return chosen


def _is_common(separator: Separator, parted: int, left: int, total: int) -> bool:
    """Whether a separator parts enough lines: a mark of them all, another of those left."""
    if separator in SURE_MARKS:
        return parted > 0
    # Alone among many, "Mission: Impossible" is a name, and a double space a slip.
    fewest = 1 if total <= 4 and separator.name != " " else 2
    return parted >= max(fewest, separator.least * (total if separator in MARKS else left))


def _clean_words(pairs: _Pairs, lang: str) -> int:
    """How many words have no other separator left in them. One may part forms or synonyms."""
    words, clues = [word for word, _ in pairs], [clue for _, clue in pairs]
    parts = (ANY_SEPARATOR.split(_hide_brackets(word), maxsplit=1) for word in words)
    left = [(each[0], each[1]) for each in parts if each[1:]]
    are_one_entry = (left and "\t" not in "".join(words)) and (
        language.are_forms(left) or language.is_translation(clues, [x for _, x in left], lang)
    )
    return len(pairs) - (0 if are_one_entry else len(left))


def _has_header(top: list[str], delimiter: str) -> bool:
    """Whether the delimiter parts a first line into names of columns."""
    for place, line in enumerate(top[:TOP_ROWS]):
        below = top[place + 1 : place + 6]
        if delimiter in line and wording.names_columns(line.split(delimiter)):
            return not below or any(delimiter in other for other in below)
    return False


def _made_up_separators(sample: list[str]) -> Iterator[Separator]:
    """Symbols that most lines share, such as the "#" of "thunder#grzmot"."""
    found = (_SYMBOL.findall(_hide_brackets(line)) for line in sample)
    counts = Counter(symbol for symbols in found for symbol in dict.fromkeys(symbols))
    for symbol, count in counts.most_common(2):
        encloses = most(line.endswith(symbol.strip()) for line in sample)  # ladder /ˈlædə/
        if count > 1 and not encloses and not ANY_MARK.fullmatch(symbol.strip()):
            made_up = Separator(symbol, re.compile(re.escape(symbol)), 2 / 3)
            is_in_words = symbol.strip() in _IN_WORDS
            yield made_up._replace(parts_clues=_are_meanings) if is_in_words else made_up


def cut(text: str, separators: Sequence[Separator], width: int = 2) -> tuple[str, list[str]]:
    """The first of the separators that a line has, and the cells that it makes."""
    if _unquote(text) != text or (wording.is_marked_heading(text) and not text[0].islower()):
        return "", [_unquote(text)]
    outside_brackets = _hide_brackets(text)
    for name, pattern, *_ in separators:
        closing = _BRACKETS.get(name.strip())
        places = pattern.finditer(text[:1000] if closing else outside_brackets)
        found = list(islice(places, WIDEST_ROW if name == "\t" else width - 1))
        if found and (found[0].start() > 0 or name in "\t,;|"):
            starts = [0, *(each.end() for each in found)]
            ends = [*(each.start() for each in found), len(text)]
            cells = [_unquote(text[a:b].strip()) for a, b in zip(starts, ends, strict=True)]
            if closing and (place := _hide_brackets(cells[-1]).find(closing)) >= 0:
                cells[-1] = cells[-1][:place] + cells[-1][place + 1 :]
            filled = list(filter(None, cells))
            return name, filled if len(filled) == 2 else cells  # more tabs only line the clues up
    return "", [text]


def _hide_brackets(text: str) -> str:
    """Hide the marks inside brackets and HTML tags, as in "Haus (pl: Häuser) - house"."""
    return _BRACKETED.sub(lambda found: "x" * len(found[0]), text)


def _unquote(text: str) -> str:
    """Undo the quotes that a spreadsheet puts around a lone cell with a comma in it."""
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text
