"""The samples were exported by the anki library, version 26.9, from one collection."""

import io
import sqlite3
import sys
import zipfile
from contextlib import closing, suppress

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman.importing.limits import ListError
from tests.importing.reading import pairs, read, triples, zipped
from tests.support import SAMPLES

NEW, LEGACY = ((SAMPLES / f"anki-{age}.apkg").read_bytes() for age in ("new", "legacy"))
COLLECTION = zipfile.ZipFile(io.BytesIO(LEGACY)).read("collection.anki21")


@pytest.mark.parametrize("data", [NEW, LEGACY], ids=["zstd", "legacy"])
def test_each_type_of_note_is_read_by_its_own_fields(data):
    assert triples(data) == [
        ("ballena", "whale", "Sea"),
        ("tiburón", "shark", "Sea"),
        ("sartén", "frying pan", "Kitchen"),
        ("El horno quema", "The oven burns", "Kitchen"),
        ("cuchara", "spoon", "Kitchen"),
    ]


def test_the_same_collection_exported_as_cards():
    found = pairs((SAMPLES / "anki-cards.txt").read_bytes())
    assert {("tiburón", "shark"), ("El horno quema", "The oven burns")} < set(found)


def test_a_column_that_only_one_type_of_note_has_can_be_chosen():
    words = read(NEW, word_column="English")
    assert ([entry.text for entry in words.entries], len(words.skipped)) == (["spoon"], 4)


def test_without_zstd_the_advice_is_to_export_text(monkeypatch):
    for package in ("backports", "compression"):
        monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ListError, match="Notes in Plain Text"):
        read(NEW)
    assert len(read(LEGACY).entries) == 5


def test_a_collection_that_unpacks_to_too_much(monkeypatch):
    monkeypatch.setattr("hangman.importing.formats.anki.LARGEST_UNPACKED", 2**20)
    packed = zstandard.compress(bytes(2**20 + 1), 1)
    with pytest.raises(ListError, match="200 MB unpacked"):
        read(zipped({"collection.anki21b": packed}))


def test_a_view_in_place_of_the_notes_is_not_run(tmp_path):
    (path := tmp_path / "collection").write_bytes(COLLECTION)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("ALTER TABLE notes RENAME TO old; CREATE VIEW notes AS SELECT * FROM old")
    with pytest.raises(ListError, match="damaged"):
        read(zipped({"collection.anki21": path.read_bytes()}))


@pytest.mark.parametrize("name", ["collection.anki2", "collection.anki21b"])
def test_a_collection_that_is_no_database(name):
    with pytest.raises(ListError, match="Anki package is damaged"):
        read(zipped({name: "not a database, though long enough"}))


@settings(max_examples=40)
@given(st.integers(0, len(COLLECTION)), st.binary(min_size=1, max_size=2000))
def test_damage_raises_only_list_errors(place, noise):
    damaged = COLLECTION[:place] + noise + COLLECTION[place + len(noise) :]
    with suppress(ListError):
        assert read(zipped({"collection.anki21": damaged})).entries
