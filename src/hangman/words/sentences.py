"""The sentence that an entry is heard and seen in, whole and with a gap for its word."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from hangman.engine.alphabet import LANGUAGES_FOLDER
from hangman.words.entry import Entry, Origin
from hangman.words.grammar import grammar_of, lead_of

GAP = "____"

_MARKED = r"\{([^{}]+)\}|_{2,}"
"""The word in braces, or a gap that is left for it."""
_PROSE = r"[^\s/()\[\]_]+( [^\s/()\[\]_]+){2,}"
"""Three words or more, without the brackets and slashes of a dictionary."""
_SHORTEST_STEM = 4
"""A shorter word begins others by chance, as "to" does "today"."""


class Sentence(NamedTuple):
    whole: str
    gapped: str
    """The same as `whole` if the word is not in it, as "go" is not in "She went home"."""


@lru_cache(maxsize=1024)
def sentence_of(entry: Entry, lang: str) -> Sentence | None:
    """Its own, or a clue that is a sentence with its word, or one that tells homophones apart."""
    if entry.sentence:
        return _with_gap(entry.sentence, entry.text, lang)
    if clue_is_sentence(entry, lang):
        return _with_gap(entry.clue or "", entry.text, lang)
    if entry.clue or entry.picture:
        return None
    shipped = homophones(lang).get(entry.text.lower().replace("’", "'"))
    return _with_gap(shipped, entry.text, lang) if shipped else None


def clue_is_sentence(entry: Entry, lang: str) -> bool:
    """Whether the clue uses the word, as in "My birthday is in February", and does not tell it."""
    clue = entry.clue or ""
    if entry.origin is not Origin.OWN or entry.clue_lang not in (None, lang):
        return False
    rest, uses = re.subn(rf"(?<!\w){_pattern(entry.text)}(?!\w)", "", clue, flags=re.IGNORECASE)
    return bool(uses and re.fullmatch(_PROSE, clue)) and len(re.findall(r"\w+", rest)) > 1


@cache
def homophones(lang: str) -> dict[str, str]:
    """A sentence for each word that sounds like another, by the word in lower case."""
    table = LANGUAGES_FOLDER / lang / "homophones.tsv"
    lines = table.read_text("utf-8").splitlines() if table.is_file() else []
    rows = (line.split("\t") for line in lines if line)
    return {word.lower(): sentence for word, sentence in rows}


def _with_gap(text: str, word: str, lang: str) -> Sentence:
    """Every use of the word is hidden, also without its article or with an ending."""
    bare = word.removeprefix(lead_of(word, grammar_of(lang).leads))
    is_stem = len(bare) >= _SHORTEST_STEM and not re.search(_MARKED, text)
    end = "" if is_stem else r"(?=s?(?!\w))"
    uses = rf"(?<!\w)(?:{_pattern(word)}|{_pattern(bare)}){end}"
    whole = re.sub(_MARKED, lambda marked: marked[1] or word, text)
    return Sentence(whole, re.sub(uses, GAP, re.sub(_MARKED, GAP, text), flags=re.IGNORECASE))


def _pattern(word: str) -> str:
    return re.sub("['’]", "['’]", re.escape(word.rstrip(".!?") or word))
