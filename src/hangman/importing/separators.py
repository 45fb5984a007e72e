"""What parts the cells of a line.

Each separator is tried on the first lines. Those that part enough of them are rivals, and the one
that leaves the cleanest words wins. The others may part the lines that it missed.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import islice
from typing import NamedTuple

from hangman.importing import language, wording
from hangman.importing.table import SAMPLE, TOP_ROWS, most, share
from hangman.words.forms import with_verbs_joined

_Pairs = list[tuple[str, str]]


class _Found(IntEnum):
    """Where else a sign is found. The nearer to a word, the more evidence it needs."""

    NOWHERE = auto()
    IN_NAMES = auto()
    """As in "Mission: Impossible", so one line among many is not enough."""
    IN_CLUES = auto()
    """It must part half of the lines."""
    IN_ENTRIES = auto()
    """What follows it must also be no note or form, as in "perro (m)" or "go, went"."""
    IN_PHRASES = auto()
    """It must also part three lines in four, and be no mere pause, as in "sí, por favor"."""
    IN_WORDS = auto()
    """What follows it must be a translation or a definition, unlike the "known" of "well-known"."""


class Separator(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    found: _Found = _Found.NOWHERE
    is_delimiter: bool = False
    """A program writes one between all cells. Of any other, only a line's first counts."""


# The dash of "das Zimmer, –" says that the plural has no ending.
_DASH = r"(?<=\s)(?<!, )(?:--?|[–—−])(?=\s|$)|(?<=[\w)])[-–](?=\s)|(?<=[^\W\d])[–—](?=[^\W\d])"
_ENDS_CLUE = r"(?:$| ?[-–—=:;,→])"
SURE_MARKS = (
    Separator("\t", re.compile(r"\t"), is_delimiter=True),
    Separator("→", re.compile(r"[→⇒↔]|-->|<?->|=>")),
    Separator("-", re.compile(_DASH)),
    Separator("=", re.compile(r"=++(?!>)")),
)
# The colons of "10:30" and "http://" part nothing.
MARKS = (
    *SURE_MARKS,
    Separator(":", re.compile(r"：|(?<!\d):++(?!//)|:(?![\d/])"), _Found.IN_NAMES),
)
# A program writes no space after a delimiter, and "1,000" has none either.
_DELIMITERS = (
    Separator("|", re.compile(r"\|"), _Found.IN_CLUES, is_delimiter=True),
    Separator(";", re.compile(r";(?! )"), _Found.IN_CLUES, is_delimiter=True),
    Separator(",", re.compile(r"(?<!\d),(?! )|,(?![ \d])"), _Found.IN_CLUES, is_delimiter=True),
)
_SEPARATORS = (
    *MARKS,
    *_DELIMITERS,
    Separator(";", re.compile(r";"), _Found.IN_CLUES, is_delimiter=True),
    Separator("(", re.compile(rf" \((?=(?:[^()]|\([^()]*+\))*+\){_ENDS_CLUE})"), _Found.IN_ENTRIES),
    Separator("[", re.compile(rf" ?\[(?=[^\[\]]*+\]{_ENDS_CLUE})"), _Found.IN_ENTRIES),
    Separator("{", re.compile(r" ?\{(?=[^{}]*+\}$)"), _Found.IN_ENTRIES),
    Separator(" ", re.compile(r"(?<=\S) {2,}+(?=\S)"), _Found.IN_CLUES),
    Separator(",", re.compile(r"(?<!\d),(?! [-¨])|,(?! [-¨]|\d)"), _Found.IN_PHRASES, True),
)
"""Of two that part a text equally well, the earlier wins."""

ANY_MARK = re.compile("|".join(each.pattern.pattern for each in MARKS))
ANY_SEPARATOR = re.compile("|".join(each.pattern.pattern for each in MARKS + _DELIMITERS))
QUOTED = re.compile(r'(?<![^\n\t;,|]) ?"[^"]*+(?:""[^"]*+)*+"(?= ?(?:[\n\t;,|]|\Z))')
WIDEST_ROW = 20

_SYMBOL = re.compile(r"""(?<=[\w)?!]) ?(?:[^\w\s()\[\]<"'’«»“”„¿¡?!,;|]|_)++ ?(?=[\w(¿¡])""")
_IN_WORDS = ("/", "-", "_", "&", ".", "+", "*", "@", "·", "...", "…")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_BRACKETED = re.compile(r"\([^()\t]*+\)|\[[^\[\]\t]*+\]|<\w[^<>\t]*+>|&[a-z#]\w{2,6};")


def sample_lines(text: str) -> list[str]:
    """The first lines, without what would mislead: numbers, quoted cells, titles and prose."""
    lines = (line.strip()[:500] for line in QUOTED.sub("x", text.lstrip()[:100_000]).split("\n"))
    body = list(islice((line for line in lines if any(map(str.isalpha, line))), SAMPLE))
    untitled = [x for x in body if not wording.is_title(x) or "\t" in x or x.count(",") > 1]
    listed = [line for line in untitled if is_parted(line) or not wording.is_sentence(line)]
    are_sentences_listed = len(listed) * 2 < len(untitled)
    return wording.without_numbering((untitled if are_sentences_listed else listed) or body)


def is_parted(line: str) -> bool:
    """Whether a line has anything that may part a word from its clue."""
    return bool(ANY_SEPARATOR.search(line)) or line.count(",") > 1 or "  " in line


def find_separators(text: str, lang: str) -> list[Separator]:
    """The separator that parts a text best, and then those for the lines that it misses."""
    top = [line[:500] for line in text.lstrip()[:20_000].split("\n") if line.strip()]
    lines = sample = [with_verbs_joined(line, lang) for line in sample_lines(text)]
    rivals = [*_SEPARATORS, *_made_up_separators(sample)]
    chosen: list[Separator] = []
    while lines:
        merits = {}
        for rival in rivals:
            rows = (cut(line, [rival])[1] for line in lines)
            pairs = [(cells[0], cells[1]) for cells in rows if len(cells) > 1]
            has_header = not chosen and rival.is_delimiter and _has_header(top, rival.name)
            is_common = len(pairs) >= _fewest_parted(rival, len(lines), len(sample))
            if has_header or (is_common and _are_clues(pairs, rival, lang)):
                merits[rival] = has_header, _clean_words(pairs, lang)
        if not merits:
            break
        chosen.append(max(merits, key=merits.__getitem__))
        rivals = [each for each in _SEPARATORS if each.name != "," and each not in chosen]
        lines = [line for line in lines if not cut(line, chosen)[0]]
    return chosen


def _fewest_parted(separator: Separator, left: int, total: int) -> float:
    """How many of the lines that are left a separator must part."""
    if separator.found is _Found.NOWHERE:
        return 1
    fewest = 1 if total <= 4 and separator.name != " " else 2  # a double space may be a slip
    if separator.found is _Found.IN_NAMES:
        return max(fewest, total / 10)
    return max(fewest, left * (3 / 4 if separator.found is _Found.IN_PHRASES else 1 / 2))


def _are_clues(pairs: _Pairs, separator: Separator, lang: str) -> bool:
    """Whether what follows a sign that entries hold too is a clue, and not more of the entry."""
    if separator.found < _Found.IN_ENTRIES:
        return True
    words, rests = zip(*pairs, strict=True)
    is_repeated = len(pairs) > 1 and len(set(rests)) * 2 <= len(pairs)
    if is_repeated or share(map(wording.is_note, rests)) > 1 / 3:
        return False
    if separator.found is _Found.IN_PHRASES and share(_is_pause(*pair) for pair in pairs) > 1 / 4:
        return False
    if language.are_forms(pairs):  # or they are alike in two languages: "elefante, elephant"
        own = language.language_of(words, lang) or lang
        return language.language_of(rests, lang) not in (None, own)
    are_definitions = most(rest.count(" ") > word.count(" ") + 2 for word, rest in pairs)
    is_plain = separator.found < _Found.IN_WORDS or are_definitions
    return is_plain or language.are_two_languages(words, rests, lang)


def _is_pause(before: str, after: str) -> bool:
    """A comma is only a pause in "Hola, ¿qué tal?" or in a proverb."""
    is_unfinished = not before.endswith(("?", "!", "."))
    return is_unfinished and (after.endswith(("?", "!")) or before.count(" ") > 1)


def _clean_words(pairs: _Pairs, lang: str) -> int:
    """How many words have no other separator left in them. One may part forms or synonyms."""
    words, clues = [word for word, _ in pairs], [clue for _, clue in pairs]
    parts = (ANY_SEPARATOR.split(hide_brackets(word), maxsplit=1) for word in words)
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
    found = (_SYMBOL.findall(hide_brackets(line)) for line in sample)
    counts = Counter(symbol for symbols in found for symbol in dict.fromkeys(symbols))
    for symbol, count in counts.most_common(2):
        encloses = most(line.endswith(symbol.strip()) for line in sample)  # ladder /ˈlædə/
        if count > 1 and not encloses and not ANY_MARK.fullmatch(symbol.strip()):
            where = _Found.IN_WORDS if symbol.strip() in _IN_WORDS else _Found.IN_CLUES
            yield Separator(symbol, re.compile(re.escape(symbol)), where)


def cut(text: str, separators: Sequence[Separator], width: int = 2) -> tuple[str, list[str]]:
    """The first of the separators that a line has, and the cells that it makes."""
    if _unquote(text) != text or (wording.is_marked_heading(text) and not text[0].islower()):
        return "", [_unquote(text)]
    outside_brackets = hide_brackets(text)
    for name, pattern, *_ in separators:
        closing = _BRACKETS.get(name.strip())
        places = pattern.finditer(text[:1000] if closing else outside_brackets)
        found = list(islice(places, WIDEST_ROW if name == "\t" else width - 1))
        if found and (found[0].start() > 0 or name in "\t,;|"):
            starts = [0, *(each.end() for each in found)]
            ends = [*(each.start() for each in found), len(text)]
            cells = [_unquote(text[a:b].strip()) for a, b in zip(starts, ends, strict=True)]
            if closing and (place := hide_brackets(cells[-1]).find(closing)) >= 0:
                cells[-1] = cells[-1][:place] + cells[-1][place + 1 :]
            filled = list(filter(None, cells))
            return name, filled if len(filled) == 2 else cells  # more tabs only line the clues up
    return "", [text]


def hide_brackets(text: str) -> str:
    """Hide the marks inside brackets and HTML tags, as in "Haus (pl: Häuser) - house"."""
    return _BRACKETED.sub(lambda found: "x" * len(found[0]), text)


def _unquote(text: str) -> str:
    """Undo the quotes that a spreadsheet puts around a lone cell with a comma in it."""
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text
