"""What the public interface takes as a list of words: strings, or what `load_words` returns."""

from collections.abc import Iterable
from typing import Protocol

from hangman.engine.errors import HangmanError, Message


class HasText(Protocol):
    @property
    def text(self) -> str: ...


WordsOrEntries = Iterable[str | HasText]


def texts_of(words: WordsOrEntries) -> list[str]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise _not_words(words)
    return [word if isinstance(word, str) else _text(word) for word in words]


def _text(word: HasText) -> str:
    text = getattr(word, "text", None)
    if not isinstance(text, str):
        raise _not_words(word)
    return text


def _not_words(found: object) -> HangmanError:
    return HangmanError(Message("Expected a list of words, and found {found}.", found=repr(found)))
