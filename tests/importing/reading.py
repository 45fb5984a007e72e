"""Making files to read, and their entries in a form that is easy to compare."""

import io
import zipfile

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


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def edited(data, part, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
