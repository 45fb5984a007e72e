"""Anki's packages: a zip archive that holds a SQLite database, since 2022 compressed with zstd."""

import io
import json
import sqlite3
import sys
import zipfile
from collections import defaultdict
from contextlib import closing
from itertools import count

from hangman.engine.errors import Message
from hangman.importing.formats.anki import READ_AS_ANKI, own_name, plain_fields
from hangman.importing.formats.archive import ANKI_COLLECTIONS, UNZIP_ERRORS, unpack
from hangman.importing.limits import (
    LARGEST_UNPACKED,
    MOST_CELLS,
    TOO_MANY_CELLS,
    UNPACKS_TOO_LARGE,
    ListError,
)
from hangman.importing.table import Report, Row, Table, check_length, tidy, tidy_rows

_DAMAGED = Message("The Anki package is damaged or incomplete. Export it again.")
_NEEDS_TEXT = Message(
    "This Anki package cannot be opened here. In Anki, export the deck as “Notes in Plain Text”."
)
_SEPARATOR = "\x1f"
_MOST_MILLION_STEPS = 100


def read_apkg(data: bytes, report: Report) -> list[Table]:
    """A table for each type of note: its fields, then its deck. Notes are numbered as lines."""
    try:
        with closing(_open(_collection(data))) as db:
            tables = _tables(db)
    except (sqlite3.Error, LookupError, TypeError, AttributeError, *UNZIP_ERRORS) as error:
        raise ListError(_DAMAGED) from error
    report.notes.append(READ_AS_ANKI)
    return tables


def _collection(data: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # Beside a newer collection, the oldest holds only a note that says to update Anki.
        name = next(name for name in ANKI_COLLECTIONS if name in archive.namelist())
        packed = unpack(archive, name)
    if not name.endswith("b"):
        return packed
    try:
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
    except ImportError as error:
        raise ListError(_NEEDS_TEXT) from error
    try:
        with zstd.ZstdFile(io.BytesIO(packed)) as file:
            unpacked = file.read(LARGEST_UNPACKED + 1)
    except (zstd.ZstdError, EOFError) as error:
        raise ListError(_DAMAGED) from error
    if len(unpacked) > LARGEST_UNPACKED:
        raise ListError(UNPACKS_TOO_LARGE)
    return unpacked


def _open(collection: bytes) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
    if not hasattr(db, "deserialize"):
        raise ListError(_NEEDS_TEXT)
    # These two bytes ask for a write-ahead log, which a database in memory cannot have.
    db.deserialize(collection[:18] + b"\1\1" + collection[20:])
    db.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    # The file may put an endless or enormous view in a table's place.
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 10 * 2**20)
    db.set_authorizer(_refuse_views)
    steps = count()
    db.set_progress_handler(lambda: next(steps) > _MOST_MILLION_STEPS, 1_000_000)
    return db


def _refuse_views(_action: int, *names: str | None) -> int:
    return sqlite3.SQLITE_DENY if names[-1] else sqlite3.SQLITE_OK


def _tables(db: sqlite3.Connection) -> list[Table]:
    field_names, deck_names = _names(db)
    decks = dict(
        db.execute("SELECT nid, min(coalesce(nullif(odid, 0), did)) FROM cards GROUP BY 1")
    )
    rows: dict[int, list[Row]] = defaultdict(list)
    cells = 0
    notes = db.execute("SELECT id, mid, flds FROM notes ORDER BY id")
    for line, (note, note_type, fields) in enumerate(notes, 1):
        check_length(line)
        width = len(field_names[note_type])
        if (cells := cells + width) > MOST_CELLS:
            raise ListError(TOO_MANY_CELLS)
        values = [*fields.split(_SEPARATOR, width), *[""] * width][:width]
        rows[note_type].append(
            Row(line, [*plain_fields(values), deck_names.get(decks.get(note), "")])
        )
    return [
        Table(tidy_rows(found), headings=[*map(tidy, field_names[note_type]), "deck"])
        for note_type, found in rows.items()
    ]


def _names(db: sqlite3.Connection) -> tuple[dict[int, list[str]], dict[int | None, str]]:
    """The fields of each type of note, and the name of each deck but Anki's default."""
    fields: dict[int, list[str]] = defaultdict(list)
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        for note_type, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields[note_type].append(name)
        decks = dict(db.execute("SELECT id, name FROM decks"))
    else:
        models, old_decks = map(json.loads, db.execute("SELECT models, decks FROM col").fetchone())
        for note_type, model in models.items():
            fields[int(note_type)] = [field["name"] for field in model["flds"]]
        decks = {int(id_): deck["name"] for id_, deck in old_decks.items()}
    names = {id_: own_name(name.replace(_SEPARATOR, "::")) for id_, name in decks.items()}
    return fields, {id_: name for id_, name in names.items() if name != "Default"}
