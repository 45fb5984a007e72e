"""Anki's exports: notes or cards in plain text, and packages.

A package is a zip archive that holds a SQLite database, since 2022 compressed with zstd.
"""

import io
import json
import re
import sqlite3
import sys
import zipfile
from collections import defaultdict
from contextlib import closing
from itertools import count

from hangman.engine.errors import Message
from hangman.importing.formats.delimited import split_rows
from hangman.importing.formats.markup import without_html
from hangman.importing.formats.office import UNZIP_ERRORS, unpack
from hangman.importing.limits import LARGEST_UNPACKED, UNPACKS_TOO_LARGE, ListError
from hangman.importing.options import ListOptions, separator_named
from hangman.importing.table import (
    Kind,
    Report,
    Row,
    Table,
    check_cells,
    check_length,
    tidy,
    tidy_rows,
    whole_number,
)

COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_READ_AS_ANKI = Message("Read as an Anki export, without its formatting, sounds or cloze marks.")
_CLOZE_GAP = "[...]"
_SPECIAL_COLUMNS = ("guid", "notetype", "deck", "tags")
_SETTING = re.compile(
    r"#(separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):(.*)", re.I
)
_TOP = re.compile(r"(?:[ \t]*+(?:#[^\n]*+)?(?:\n|\Z)){1,50}")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]|\[anki:play:[^\[\]]*+\]|\[\[type:[^\[\]]*+\]\]", re.I)
_CLOZE = re.compile(r"\{\{c[\d,]++::([^{}]*+)\}\}")
_CLOZE_SPAN = re.compile(r"""<span class=["']?cloze\b""")
_ANSWER_RULE = re.compile(r"""<hr id=["']{0,2}answer["']{0,2}>""", re.I)
_MOST_FIELDS = 1000
_DAMAGED = Message("The Anki package is damaged or incomplete. Export it again.")
_NEEDS_TEXT = Message(
    "This Anki package cannot be opened here. In Anki, export the deck as “Notes in Plain Text”."
)
_SEPARATOR = "\x1f"
_MOST_MILLION_STEPS = 100


def read_anki_text(text: str, options: ListOptions, report: Report) -> Table:
    """Settings on lines that start with #, and then fields."""
    top = found[0] if (found := _TOP.match(text)) else ""
    settings = {key.lower(): value for key, value in _SETTING.findall(top)}
    report.notes.append(_READ_AS_ANKI)
    if settings:
        text = "\n" * top.count("\n") + text[len(top) :]
    separator = separator_named(options.separator) or _separator(text, settings)
    headings = _headings(settings, separator)
    has_html = settings.get("html", "").strip().lower() != "false"
    rows = split_rows(text, separator, report)
    check_length(len(rows), spare=0)
    for row in rows:
        row.cells = _plain_fields(row.cells, has_html)
    rows = tidy_rows(rows)
    _mark_cards(rows, report)
    if rows and ("deck" in settings or "deck" in headings):
        _name_decks(rows, headings, tidy(settings.get("deck", "")))
    return Table(rows, headings if any(headings) else ())


def _separator(text: str, settings: dict[str, str]) -> str:
    """The one that is declared, unless a spreadsheet has since saved the file with another."""
    name = settings.get("separator", "")
    declared = separator_named(name.strip() or name[:1]) or "\t"
    may_be_one_field = name and not any(key.endswith(" column") for key in settings)
    others = ["\t"] if may_be_one_field else ["\t", ";", "|", ",", " - "]
    return next((each for each in [declared, *others] if each in text), declared)


def _name_decks(rows: list[Row], headings: list[str], default: str) -> None:
    """Give every row a deck, in a column of its own if the file has none."""
    if "deck" not in headings:
        headings += [""] * (len(rows[0].cells) - len(headings)) + ["deck"]
    place = headings.index("deck")
    for row in rows:
        row.cells += [""] * (place + 1 - len(row.cells))
        row.cells[place] = _own_name(row.cells[place] or default)


def _mark_cards(rows: list[Row], report: Report) -> None:
    """A note that is asked both ways gives two cards, and a cloze card may not show its answer."""
    seen = set()
    for row in rows:
        sides = tuple(row.cells)
        if _CLOZE_GAP in row.cells[0]:
            row.kind = Kind.CLOZE_CARD
            report.doubt(
                Message("Some cloze cards were left out. In Anki, export “Notes in Plain Text”.")
            )
        elif sides[::-1] in seen and sides not in seen:
            row.kind = Kind.REVERSED_CARD
        else:
            seen.add(sides)


def _plain_fields(fields: list[str], has_html: bool = True) -> list[str]:
    if len(fields) == 2 and all(map(_CLOZE_SPAN.search, fields)):
        # A cloze card's back has the whole text, and then a break before the extra text.
        last_gap = list(_CLOZE_SPAN.finditer(fields[1]))[-1].end()
        rest, *extra = re.split(r"<br ?/?>", fields[1][last_gap:], maxsplit=1)
        return [_plain(field, has_html) for field in (fields[1][:last_gap] + rest, "".join(extra))]
    plain = [_plain(field, has_html) for field in fields]
    return _card(*plain) if len(plain) == 2 else plain


def _card(front: str, back: str) -> list[str]:
    """A card's back may repeat its front, and a cloze card's back fills the gap in its front."""
    before, bracket, _ = front.partition("[")
    after = front.rpartition("]")[2]
    if bracket and back.startswith(before) and not back.startswith(front):
        end = back.find(after or "  ", len(before) + 1)
        if end >= 0:
            return [back[: end + len(after)], back[end + len(after) :]]
        if _CLOZE_GAP in front or (not after and back.strip() != before.strip()):
            # With the gap at the end, nothing shows where the extra text starts.
            is_one_word = not after and len(back[len(before) :].split()) == 1
            return [back, ""] if is_one_word else [before + _CLOZE_GAP + after, back]
    rest = back.removeprefix(front)
    return [front, rest if rest.startswith(("  ", "\n")) else back]


def _own_name(deck: str) -> str:
    """The "Food" of "Spanish::Food"."""
    return deck.rpartition("::")[2]


def _headings(settings: dict[str, str], separator: str) -> list[str]:
    names = settings.get("columns", "").split(separator)[:_MOST_FIELDS]
    headings = [tidy(name.strip('"')) for name in names]
    for name in _SPECIAL_COLUMNS:
        if (value := settings.get(f"{name} column")) is None:
            continue
        number = whole_number(value)
        if number is None or number > _MOST_FIELDS:
            raise ListError(
                Message("The Anki setting “#{name} column” is not a column’s number.", name=name)
            )
        if number:
            headings.extend([""] * (number - len(headings)))
            headings[number - 1] = name
    return headings


def _plain(field: str, has_html: bool) -> str:
    if "[" in field:
        field = _SOUND.sub(" ", field)
    if "{{" in field:
        for _ in range(3):  # Anki nests clozes up to three deep.
            field = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], field)
    return without_html(_ANSWER_RULE.split(field)[-1]) if has_html else field


def read_apkg(data: bytes, report: Report) -> list[Table]:
    """A table for each type of note: its fields, then its deck. Notes are numbered as lines."""
    try:
        with closing(_open(_collection(data))) as db:
            tables = _tables(db)
    except (sqlite3.Error, LookupError, TypeError, AttributeError, *UNZIP_ERRORS) as error:
        raise ListError(_DAMAGED) from error
    report.notes.append(_READ_AS_ANKI)
    return tables


def _collection(data: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # Beside a newer collection, the oldest holds only a note that says to update Anki.
        name = next(name for name in COLLECTIONS if name in archive.namelist())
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
    check_length(db.execute("SELECT count(*) FROM notes").fetchone()[0], spare=0)
    field_names, deck_names = _names(db)
    decks = dict(
        db.execute("SELECT nid, min(coalesce(nullif(odid, 0), did)) FROM cards GROUP BY 1")
    )
    rows: dict[int, list[Row]] = defaultdict(list)
    cells = 0
    notes = db.execute("SELECT id, mid, flds FROM notes ORDER BY id")
    for line, (note, note_type, fields) in enumerate(notes, 1):
        width = len(field_names[note_type])
        check_cells(cells := cells + width)
        values = [*fields.split(_SEPARATOR, width), *[""] * width][:width]
        rows[note_type].append(
            Row(line, [*_plain_fields(values), deck_names.get(decks.get(note), "")])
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
    names = {id_: _own_name(name.replace(_SEPARATOR, "::")) for id_, name in decks.items()}
    return fields, {id_: name for id_, name in names.items() if name != "Default"}
