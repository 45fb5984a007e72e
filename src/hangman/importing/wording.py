"""Evidence of wording: what a line's own words and numbering suggest that it is.

The words that lists use about themselves are data, in each language's headings.txt.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from hangman.engine.alphabet import LANGUAGES_FOLDER, languages
from hangman.importing.table import TOP_ROWS, Row, share
from hangman.words.entry import fold
from hangman.words.grammar import note_words

SENTENCE_ENDS = (".", "!", "?", ":", "…")
SMALL_WORDS = ("articles", "conjunctions", "links")
"""The kinds of words like "the", "and" or "of"."""

_TOKEN = re.compile(r"[^\W\d_]+|\d+|#")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_REGION = re.compile(r"(?<=^[a-z]{2})[-_][A-Z]{2}$")  # the "-GB" of "en-GB"
_PHONETIC = re.compile("[ɐ-ɒɔɕɘɚ-ʯˈˌːð]|^/.+/$")

_MARKER = (
    r"(?:\(?\d{1,6}(?:\.-|[.)])(?:\s+|(?=[^\W\d]|[¿¡]))"  # 1. 1) (1) 1.-
    r"|\d{1,6}(?:\.\d{1,3}){1,3}[.)]\s+"  # 1.2.
    r"|[-–—*+>]\s+(?:\[[ xX]\]\s+)?"
    r"|[•·●○◦▪■□☐✓✔➢➤►‣⁃\uf0a7\uf0b7\uf0d8]\s*)"  # the last three are Word's own bullets
    r"(?=\S)"
)
# These may be the entry's own ("E. coli", "3 little pigs", "-ing"), so most items must have one.
_COUNTER = (
    r"\(?((?:[a-zA-Z]|[ivxlIVXL]{2,8}|\d{1,3}[a-z])(?=[.)])|\d{1,6})"  # a. IV. 1a) 1
    r"(?:\.-|[.)]|\s?[-–—:])?\s+(?=\S)"
)
_SUB_BULLETS = ("o\t", "o  ")  # Word's second level; a single one is the Spanish for "or"
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = ["x" * tens + units for tens in range(4) for units in _UNITS]


class Role(StrEnum):
    """What a column holds. In a heading such as "Word meaning", the earlier role wins."""

    LABEL = "label"
    """Anything that is never played, such as a row number, a level or a date."""
    CLUE = "clue"
    SENTENCE = "sentence"
    TRANSLATION = "translation"
    CATEGORY = "category"
    REMARK = "remark"
    WORD = "word"
    NAME = "name"
    """The word in "Name, Description", and a pupil in "Name, Word"."""


class Heading(NamedTuple):
    """What a heading says about its column."""

    role: Role | None = None
    lang: str | None = None
    is_sure: bool = False
    """False for everyday words, such as "answer", which may as well be entries."""

    @property
    def is_known(self) -> bool:
        return bool(self.role or self.lang)


def tokens(text: str) -> list[str]:
    """The words and numbers of a text, without case or accents: "Pista_1" gives pista and 1."""
    return _TOKEN.findall(fold(text[:200].replace("º", "o")))


def simplified(text: str) -> str:
    return " ".join(tokens(text))


@cache
def terms(*kinds: str, lang: str | None = None) -> frozenset[str]:
    """The simplified terms of some kinds, in one language or in all."""
    return frozenset(t for code, kind, t in _vocabulary() if kind in kinds and lang in (None, code))


def is_term(text: str, *kinds: str) -> bool:
    return simplified(text) in terms(*kinds)


@lru_cache(maxsize=256)
def read_heading(text: str) -> Heading:
    """Understand "PISTA", "hint2" or "Traducción al inglés". Other text gives an unknown one."""
    words = tokens(_CAMEL_CASE.sub(" ", _REGION.sub("", text[:200])))
    if whole := _headings().get(" ".join(words)):
        return whole
    if len(words) > 1:
        # The "en" of "word_en" is a language, and that of "palabra en inglés" is not.
        ends = (words[-1], words[0]) if "_" in text else (words[-1],)
        words = [w for w in words if w not in terms("fillers") and not w.isdigit()]
        words += [word for word in ends if _look_up(word).lang]
    found = [_look_up(word) for word in words]
    if not all(heading.is_known for heading in found):
        return Heading()
    roles = {heading.role for heading in found}
    return Heading(
        role=next((role for role in Role if role in roles), None),
        lang=next((heading.lang for heading in found if heading.lang), None),
        is_sure=any(heading.is_sure for heading in found),
    )


def _look_up(word: str) -> Heading:
    forms = (word, word.removesuffix("s"), word.removesuffix("es")) if len(word) > 3 else (word,)
    return next(filter(None, map(_headings().get, forms)), Heading())


@cache
def _headings() -> dict[str, Heading]:
    """A term of several kinds has the kind that the files name first."""
    headings: dict[str, Heading] = {}
    for kind in dict.fromkeys(kind for _, kind, _ in _vocabulary()):
        name, _, lang = kind.removesuffix("?").partition(" ")
        if name in (*Role, "language"):
            heading = Heading(None if lang else Role(name), lang or None, not kind.endswith("?"))
            headings = dict.fromkeys(terms(kind), heading) | headings
    return {code: Heading(lang=code) for code in languages()} | headings


@cache
def _vocabulary() -> list[tuple[str, str, str]]:
    """Every term, after its language and its kind. A file's lines read "kind: term, term"."""
    return [
        (path.parent.name, kind, simplified(term))
        for path in sorted(LANGUAGES_FOLDER.glob("*/headings.txt"))
        for kind, listed in re.findall(r"(?m)^([^#:\n]+):(.*)", path.read_text("utf-8"))
        for term in listed.split(",")
    ]


def names_columns(cells: list[str]) -> bool:
    """Whether a row reads as a header: "word, clue" does, but "word, palabra" does not."""
    known = {cell: heading for cell in cells[:50] if (heading := read_heading(cell)).is_known}
    meanings = {(each.role, each.lang, names_sentences(cell)) for cell, each in known.items()}
    return len(meanings) > 1 and any(heading.is_sure for heading in known.values())


def names_words(text: str) -> bool:
    """Whether a text speaks of the list's words, as "This week's words" does."""
    words = tokens(text)
    is_plural = len(words) > 1 or text.endswith(("s", "S")) or is_term(text, "titles")
    return is_plural and any(read_heading(word) == (Role.WORD, None, True) for word in words)


def is_title(text: str) -> bool:
    """Whether a text reads like the name of a list more than like an entry."""
    if text.isalpha():
        return False  # as most entries are
    words = [word for word in tokens(text) if word != "#"]
    spaced = f" {' '.join(words)} "
    return (
        is_marked_heading(text)
        or ("___" in text and starts_with(text, "name?"))
        or any(word in terms("sections") and after.isdigit() for word, after in pairwise(words))
        or (len(words) > 1 and any(f" {term} " in spaced for term in terms("titles")))
    )


def is_marked_heading(text: str) -> bool:
    """Whether a line is marked as a heading: "Animals:", "# Animals" or "[Animals]"."""
    if text.startswith(("#", "//")):
        return text.lstrip("#/").startswith(" ")
    return text.endswith(":") or (text[:1] + text[-1:] in ("[]", "==") and len(text) > 4)


def section_label(text: str) -> tuple[str, str] | None:
    """The "unit" and the "3" of a text that starts like "Unit 3"."""
    if not any(map(str.isdigit, text[:20])):
        return None
    name, number = next(pairwise(tokens(text.replace("#", " "))), ("", ""))
    return (name, number) if name in terms("sections") and number.isdigit() else None


def names_sections(cells: Sequence[str]) -> bool:
    """Whether a row heads lists that stand side by side: "Week 1, Week 2"."""
    labels = {label for cell in cells if (label := section_label(cell))}
    # "Unit 1, Lesson 2" is a title.
    return len(labels) == sum(map(bool, cells)) > 1 and len({name for name, _ in labels}) == 1


def is_sentence(text: str) -> bool:
    """Whether a text is a sentence, or a line of a paragraph."""
    words = text.count(" ") + 1
    return words > 7 or (words > 2 and text.endswith(SENTENCE_ENDS))


def starts_with(text: str, *kinds: str) -> bool:
    """Whether a text starts with a term of these kinds, such as one of the "greetings"."""
    words = tokens(text)
    return any(" ".join(words[:length]) in terms(*kinds) for length in range(1, 7))


def is_note(text: str) -> bool:
    """Whether a text is like "f", "noun", "der" or a pronunciation, and so is no clue."""
    is_grammar = set(tokens(text)) <= _grammar_words()
    return is_grammar or bool(_PHONETIC.search(text))


@cache
def _grammar_words() -> frozenset[str]:
    return terms("grammar", "articles").union(map(simplified, note_words("tags")))


def names_sentences(heading: str) -> bool:
    """True of "Example", and of "Phrase", which may also head the words."""
    return read_heading(heading).role is Role.SENTENCE or is_term(heading, "word or sentence")


def is_download(headings: Sequence[str]) -> bool:
    """Whether a table is headed as the game's own CSV files are, and so is read as written."""
    roles = [read_heading(heading).role for heading in headings[:3]]
    return roles == [Role.WORD, Role.CLUE, Role.CATEGORY] and all(
        map(names_sentences, headings[3:])
    )


def below_titles(rows: list[Row]) -> list[Row]:
    return [row for row in rows[:TOP_ROWS] if not is_title(row.text)] + rows[TOP_ROWS:]


def two_by_two(rows: Sequence[Row]) -> list[tuple[Row, Row]]:
    """Rows in pairs. The odd one out is a title, unless a gap sets only the last row apart."""
    if len(rows) % 2:
        is_last = len(rows) > 1 and rows[-1].after_gap and not rows[1].after_gap
        rows = rows[:-1] if is_last else rows[1:]
    return list(zip(rows[::2], rows[1::2], strict=True))


def without_numbering(items: list[str]) -> list[str]:
    """The items without their numbers or bullets."""
    stripped = _strip(_MARKER, items)
    if sum(item.startswith(_SUB_BULLETS) for item in stripped) > 1:
        stripped = _strip(r"o(?:\t|  )\s*", stripped)
    labels = [found[1] for item in stripped[:25] if (found := re.match(_COUNTER, item))]
    if len(labels) * 3 >= len(items[:25]) * 2 and is_sequence(labels):
        stripped = _strip(_COUNTER, stripped)
    elif sum(item.startswith(("-", "–", "*")) for item in stripped) * 4 >= max(len(items) * 3, 8):
        stripped = _strip(r"[-–*](?=\w)", stripped)
    return stripped


def number_of(item: str) -> int:
    """The 6 of "6. which", or else 0."""
    return int(found[1]) if (found := re.match(r"(\d{1,6})[.)](?!\d)", item)) else 0


def _strip(pattern: str, items: list[str]) -> list[str]:
    match = re.compile(pattern).match
    return [item[found.end() :] if (found := match(item)) else item for item in items]


def is_sequence(labels: Sequence[str]) -> bool:
    """Whether labels count on."""
    return share(_follows(*pair) for pair in pairwise(map(str.lower, labels))) >= 2 / 3


def _follows(before: str, label: str) -> bool:
    """As in 1, 2 or a, b or i, ii or 1a, 1b, 2a. Not so "3D", "4K", or the ordinals 1a, 2a."""
    if before.isdecimal() and label.isdecimal():
        return int(label) == int(before) + 1 or int(label) == 1 < int(before)
    is_next_letter = label == before[:-1] + chr(ord(before[-1]) + 1)
    starts_again = label[-1] == "a" and before[-1] in "bcdefgh"
    return is_next_letter or starts_again or (before, label) in pairwise(_ROMAN)
