"""The large list of each language that the solver knows. tools/build_lexicons.py writes it."""

from functools import cache
from pathlib import Path

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.languages import LANGUAGES_FOLDER


@cache
def has_lexicon(lang: str) -> bool:
    return _path(lang).exists()


def require_lexicon(lang: str) -> None:
    if not has_lexicon(lang):
        name = alphabet_of(lang).translated_name
        raise HangmanError(Message("The coach knows no words in {language}.", language=name))


def lexicon(lang: str) -> list[str]:
    """Every word and phrase, in its true spelling. Each call reads the file."""
    require_lexicon(lang)
    return _path(lang).read_text("utf-8").splitlines()


def _path(lang: str) -> Path:
    return LANGUAGES_FOLDER / alphabet_of(lang).lang / "lexicon.txt"
