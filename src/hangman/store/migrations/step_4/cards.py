"""A card takes the form of its word that its list now plays."""

import json
from sqlite3 import Connection

from hangman.engine.alphabet import languages
from hangman.words.accepted import read_entry
from hangman.words.entry import Entry


def take_played_forms(db: Connection) -> None:
    query = """SELECT rowid, player, lang, word, CAST(json_extract(extras, '$.written') AS TEXT)
               FROM cards WHERE home NOT NULL AND json_valid(coalesce(extras, '{}'))"""
    for rowid, player, lang, word, written in db.execute(query).fetchall():
        if lang in languages():
            _take_played_form(db, rowid, player, lang, word, written)


def _take_played_form(
    db: Connection, rowid: int, player: str, lang: str, word: str, written: str | None
) -> None:
    """A card may hold "auf" for the cell "auf/treten", which its list now plays as "auftreten"."""
    entry = read_entry(Entry(word, written=written), lang)
    if entry.text != word:
        as_a_row = f'"text":{json.dumps(entry.text, ensure_ascii=False)}'
        # A list that has the new form as another row goes on playing the old one.
        db.execute(
            """UPDATE OR IGNORE cards
               SET word = ?, extras = json_set(coalesce(extras, '{}'), '$.written', ?)
               WHERE rowid = ? AND NOT EXISTS (
                   SELECT 1 FROM lists WHERE player = ? AND NOT is_draft
                   AND cards.home = lang || ' list:' || id AND instr(CAST(rows AS TEXT), ?))""",
            (entry.text, entry.written, rowid, player, as_a_row),
        )
