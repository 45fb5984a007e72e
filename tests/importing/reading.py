"""Reading a list from a test's text, and its entries in a form that is easy to compare."""

from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions


def read(text, lang="es", **options):
    data = text if isinstance(text, bytes) else text.encode()
    return read_list(data, lang, ListOptions(**options))


def words_of(text, lang="es", **options):
    return [entry.text for entry in read(text, lang, **options).entries]


def pairs(text, lang="es", **options):
    return [(entry.text, entry.clue) for entry in read(text, lang, **options).entries]


def triples(text, lang="es", **options):
    return [entry[:3] for entry in read(text, lang, **options).entries]


def said(words):
    """Every doubt and note of a list, in English."""
    return " ".join(map(str, words.doubts + words.notes))
