"""The little that the tools must know of a language's grammar, from tools/grammars/LANG.txt."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hangman.engine.alphabet import read_fields
from hangman.words.entry import fold

GRAMMARS = Path(__file__).parent / "grammars"


class Grammar(NamedTuple):
    small_words: list[str]
    """Articles, prepositions and the like, without accents. They give nothing away."""
    endings: list[str]
    """What a short word loses to leave its stem. The first that fits is taken."""
    stem_changes: list[list[str]]
    """Vowels that change under stress, such as ue for o in dormir and duerme."""
    one_letter_words: list[str]
    dictionary: str
    """The name of Hunspell's dictionary."""
    nouns_have_capitals: bool


@cache
def grammar_of(lang: str) -> Grammar:
    fields = {name: text.split() for name, text in read_fields(GRAMMARS / f"{lang}.txt").items()}
    changes = [change.split("=") for change in fields["stem changes"]]
    return Grammar(
        fields["small words"],
        fields["endings"],
        changes,
        fields["one-letter words"],
        fields["dictionary"][0],
        fields.get("nouns have capitals") == ["yes"],
    )


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)


def leaks(text: str, clue: str, lang: str) -> list[str]:
    """The words of a clue that give its answer away."""
    grammar = grammar_of(lang)
    words = _content_words(text, grammar)
    return [
        other
        for other in _content_words(clue, grammar)
        if any(_related(word, other, grammar) for word in words)
    ]


def _content_words(text: str, grammar: Grammar) -> list[str]:
    return [word for word in words_in(fold(text)) if word not in grammar.small_words]


def _related(word: str, other: str, grammar: Grammar) -> bool:
    """Whether a word of a clue shows a word of the answer, its stem or a part of it."""
    if word in other or (len(other) >= 3 and other in word):
        return True
    for changed, plain in grammar.stem_changes:
        word, other = word.replace(changed, plain), other.replace(changed, plain)
    stem = next((word.removesuffix(end) for end in grammar.endings if word.endswith(end)), word)
    return (
        (len(word) >= 4 and word[:4] in other)
        or (len(other) >= 4 and other[:4] in word)
        or any(word[start : start + 5] in other for start in range(len(word) - 4))
        or (len(stem) == 3 and other.startswith(stem))
    )
