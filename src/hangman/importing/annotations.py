"""Notes written beside a word, as in "ballena (f)", "rojo/a" or "rhythm*", are not played."""

import re

from hangman.importing.vocabulary import simplified, terms, tokens

_ANY_SIGN = re.compile(r"[^\w ]| n[mf]$")
_BRACKETS = re.compile(r"\([^()]+\)|\[[^\[\]]+\]|\{[^{}]+\}|(?<= )/[^/ ][^/]*(?<! )/(?!\w)")
STARS = "*•●·†‡✓✔★☆⭐"
_LAST_SIGN = re.compile(r""" [^\w\s.?!…:;%)"'»”]+$""")
_ENDING = re.compile(
    r"(?<=\w\w)(?P<sign> ?/ ?|, ?| (?=[-–¨]))(?P<dash>¨?[-–]¨?|¨)?(?P<end>\w*)(?:/\w){0,3}$"
)
_TAG = re.compile(r"(?:, ?(\w+)\.?| ([a-z]+(?=\.)|n[mf])\.?)$")


def bare_word(written: str, lang: str) -> str:
    """The word to guess. Text that is nothing but a note stays as it is."""
    if not _ANY_SIGN.search(written):
        return written
    word = " ".join(_BRACKETS.sub("", _BRACKETS.sub("", written)).split())
    word = _LAST_SIGN.sub("", word)
    if "*" not in word.strip(STARS + " "):  # or the stars are markup, as in "**big** cat"
        word = word.strip(STARS + " ")
    word = re.sub(r" (?=[,.])|,$", "", word) if word != written else word
    if (tag := _TAG.search(word)) and (
        tag[1] in terms("articles") or (tag[1] or tag[2]) in terms("abbreviations")
    ):
        word = word[: tag.start()]
    while (ending := _ENDING.search(word)) and _is_ending(ending, lang):
        word = word[: ending.start()].rstrip(", ")
    return word if any(map(str.isalpha, word)) else written


def is_grammar_note(text: str) -> bool:
    """Whether a text is like "f", "noun" or "der", and so is no clue."""
    return set(tokens(text)) <= terms("abbreviations", "grammar", "articles")


def _is_ending(found: re.Match[str], lang: str) -> bool:
    """True of "alto, -a", "rojo/a" and "rojo/roja", but not of "and/or" or "km/h"."""
    if found["dash"]:
        return len(found["end"]) <= 6
    word, end = found.string[: found.start()].rpartition(" ")[2].lower(), found["end"].lower()
    if "/" not in found["sign"] or len(word) < 3:
        return len(word) > 2 and end in ("a", "e")
    endings, simple = terms("endings", lang=lang) | {"a", "e", "s"}, simplified(end)
    return simple in endings or (end[:3] == word[:3] and simple.endswith(tuple(endings)))
