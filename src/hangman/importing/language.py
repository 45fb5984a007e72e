"""Evidence of language: a column's letters, and which of its words the lexicons know."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache, lru_cache

from hangman.engine.alphabet import alphabet_of, languages
from hangman.engine.errors import HangmanError
from hangman.importing.table import most, share, spread
from hangman.importing.wording import terms
from hangman.words.entry import fold
from hangman.words.packs import has_lexicon, lexicon

_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{3,}+(?![^()\[\]]*+[)\]])")  # not in brackets
_LOOKED_UP = 24
# Where the letters suit several languages, the more widely taught is the better guess.
_WIDELY_TAUGHT = ("en", "es", "fr", "de", "it", "pt", "ru", "uk", "pl", "nl", "sv", "tr", "cs")
_COMPOUNDING = ("de",)
"""Languages that join words so freely that no lexicon can list the results."""


def is_spelled_in(text: str, lang: str) -> bool:
    """Whether the language has every letter of the text, marks included."""
    alphabet = alphabet_of(lang, "strict")
    return all(char in alphabet.keys for char in alphabet.spelling(text) if char.isalpha())


def suits(text: str, lang: str, rival: str | None = "en") -> bool:
    """Whether a text may be in a language. With no lexicon, it must not be the rival's."""
    if alphabet_of(lang).is_foreign(text):
        return False
    words = _WORD.findall(text[:200])[:6]
    words = [word for word in words if word.lower() not in terms("articles")] or words
    if _lexicon(lang):
        return share(_is_known(word, lang) for word in words) >= 1 / 2
    is_rivals = rival and _lexicon(rival) and most(_is_known(word, rival) for word in words)
    return is_spelled_in(" ".join(words), lang) and not is_rivals


def telling(cells: Sequence[str]) -> list[str]:
    """A few cells to look up. Words of one or two letters are the same in many languages."""
    return [cell for cell in spread(cells, _LOOKED_UP) if _WORD.search(cell[:200])]


def fit(cells: Sequence[str], lang: str) -> float:
    """The share of the cells that suit a language."""
    rival = None if _lexicon(lang) else language_of(cells, lang)
    return share(suits(cell, lang, rival) for cell in telling(cells))


def language_of(cells: Sequence[str], likeliest: str, fewest_words: int = 3) -> str | None:
    """The language of some cells, if a lexicon knows their words or their letters tell."""
    words = _words(cells)
    possible = _spelling_all(words, likeliest) if len(words) >= fewest_words else []
    known: dict[str, float] = {}
    for lang in filter(_lexicon, possible):
        known[lang] = share(_is_known(word, lang) for word in words)
        if known[lang] > 9 / 10:
            return lang  # without opening the other lexicons
    if not known:  # letters that no language with a lexicon has, such as ř or ж, say enough
        return next(iter(possible), None)
    return max(known, key=known.__getitem__) if max(known.values()) > 1 / 2 else None


def likeliest_language(cells: Sequence[str], hint: str) -> str | None:
    """The language to propose. None for a script that no keyboard has."""
    words = _words(cells) or spread(cells, _LOOKED_UP)
    guesses = _spelling_all(words, hint) or _in_script(words, hint)
    return language_of(cells, hint, fewest_words=1) or next(iter(guesses), None)


def is_translation(
    cells: Sequence[str], words: Sequence[str], lang: str, least_lead: float = 0
) -> bool:
    """Whether the words are in a language, and the cells in another."""
    if _is_other_script(cells, lang):
        return not _is_other_script(words, lang)
    cells, words = telling(cells), telling(words)
    lead = fit(words, lang) - fit(cells, lang)
    if len(_words(cells)) < 3 or lead <= 0 or lead < least_lead:
        return False
    for other in filter(_lexicon, _in_script(cells, lang)):
        # Lexicons share many words, so each must know its own side better than the other.
        if other != lang and (known := fit(cells, other)) > 2 / 3:
            other_lead = known - fit(words, other)
            return other_lead >= least_lead and lead + other_lead >= 1 / 2
    # Names and jargon are in no lexicon either, so unknown words must show more.
    found = language_of(cells, lang)
    are_common = most(cell[0].islower() for cell in cells)
    have_other_letters = share(not is_spelled_in(cell, lang) for cell in cells) >= 1 / 4
    return (lead >= 1 / 4 and found not in (None, lang) and not has_lexicon(found)) or (
        are_common and lead > 1 / 2 and (have_other_letters or len(cells) > 4)
    )


def are_two_languages(some: Sequence[str], others: Sequence[str], likeliest: str) -> bool:
    """Whether two sets of cells are so clearly in different languages that they are pairs."""
    found = filter(None, (language_of(cells, likeliest) for cells in (some, others)))
    return any(
        is_translation(cells, words, lang, least_lead=1 / 2)
        for lang in dict.fromkeys([likeliest, *filter(_lexicon, found)])
        for cells, words in ((some, others), (others, some))
    )


def are_related(columns: Sequence[Sequence[str]], lang: str) -> bool:
    """Whether a later column holds the forms or the translations of the first one's words."""
    first, *others = columns[:12]
    return any(
        are_forms(zip(first, other, strict=True)) or are_two_languages(first, other, lang)
        for other in others
    )


def are_forms(pairs: Iterable[tuple[str, str]]) -> bool:
    """Whether most words are followed by their forms, as in "das Haus" and "die Häuser"."""
    return most(_is_form(word, other) for word, other in pairs if word.strip() and other.strip())


def holds_word(text: str, word: str) -> bool:
    """Whether a text has a word in it, perhaps with another ending."""
    stem = max(_WORD.findall(fold(word[:200]))[::-1], key=len, default="")
    stem = stem[: max(4, len(stem) - 2)]
    return bool(stem) and any(each.startswith(stem) for each in re.split(r"\W", fold(text[:300])))


def _is_form(word: str, others: str) -> bool:
    """Forms share their first two letters, or most of them."""
    first, *forms = (
        fold(form.split()[-1])
        for form in (word[:200], *re.split(r"[,;/:\v]| - ", others[:200])[:3])
        if form.strip()
    )
    return any(
        form[:2] == first[:2] or SequenceMatcher(None, first, form).ratio() > 1 / 2
        for form in forms
    )


def _is_other_script(cells: Sequence[str], lang: str) -> bool:
    return most(map(alphabet_of(lang).is_foreign, spread(cells, _LOOKED_UP)))


def _words(cells: Sequence[str]) -> list[str]:
    found = (word for cell in spread(cells, _LOOKED_UP) for word in _WORD.findall(cell[:200]))
    return spread(list(dict.fromkeys(found)), _LOOKED_UP)


def _in_script(words: Sequence[str], likeliest: str) -> list[str]:
    in_order = dict.fromkeys([likeliest, *_WIDELY_TAUGHT, *languages()])
    letters = "".join(words)[:200]
    scripts = {alphabet_of(lang).script: alphabet_of(lang) for lang in in_order}
    near = {script for script, alphabet in scripts.items() if not alphabet.is_foreign(letters)}
    return [lang for lang in in_order if alphabet_of(lang).script in near]


def _spelling_all(words: list[str], likeliest: str) -> list[str]:
    """The languages that can spell the words, but for a loanword or two."""
    unusual, allowed = [word for word in words if not word.isascii()] or words[:1], len(words) // 12
    near = _in_script(words, likeliest)
    return [lang for lang in near if sum(not is_spelled_in(w, lang) for w in unusual) <= allowed]


@lru_cache(maxsize=2048)
def _is_known(word: str, lang: str) -> bool:
    word, known = word.lower(), _lexicon(lang)
    joints = range(4, min(len(word), 30) - 3) if lang in _COMPOUNDING else ()
    return f"\n{word}\n" in known or any(
        f"\n{word[n:]}\n" in known and f"\n{word[: n - 1]}" in known for n in joints
    )


def _lexicon(lang: str) -> str:
    """Empty if there is none. With no network, the offline edition cannot fetch one either."""
    with suppress(HangmanError):
        return _lexicon_text(lang) if has_lexicon(lang) else ""
    return ""


@cache
def _lexicon_text(lang: str) -> str:
    # One string takes a tenth of the memory of a set, and only a few dozen words are looked up.
    return "\n".join(["", *lexicon(lang), ""]).lower()
