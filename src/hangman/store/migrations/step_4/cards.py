"""Cards no longer follow the edits of lists, and games are counted apart from written words."""

import json
from contextlib import suppress
from sqlite3 import Connection

from hangman.engine.errors import HangmanError
from hangman.words.accepted import read_entry
from hangman.words.entry import Entry

_STATEMENTS = """
UPDATE cards SET home = 'list'
    WHERE status = 'unlisted' AND coalesce(home, '') NOT GLOB '* list:*';
UPDATE cards SET status = 'active' WHERE status = 'unlisted';
CREATE INDEX cards_by_player ON cards (player);
CREATE INDEX cards_by_clue ON cards (player, lang, clue COLLATE NOCASE);
CREATE INDEX cards_introduced ON cards (player, lang, introduced_at);
CREATE INDEX rounds_by_bookmark ON rounds (track, player, lap);
CREATE INDEX rounds_by_start ON rounds (player, track, started_at);
CREATE INDEX rounds_lost ON rounds (track, player, id) WHERE status = 'lost';
DROP INDEX rounds_counted;
CREATE INDEX rounds_counted
    ON rounds (player, origin, lang, category, answer, status, ask, mode, finished_at, misses)
    WHERE status IN ('won', 'lost') AND counts;
CREATE INDEX rounds_of_games
    ON rounds (player, coalesce(finished_at, started_at), id, status, misses)
    WHERE counts AND ask = 'letters' AND mode != 'learn'
    AND status != 'playing' AND (status != 'abandoned' OR moves != '' OR hints != '');
CREATE INDEX rounds_written ON rounds (player, finished_at, status, misses, attempt)
    WHERE status IN ('won', 'lost') AND counts AND ask != 'letters'
"""


def migrate(db: Connection) -> None:
    for statement in _STATEMENTS.split(";\n"):
        db.execute(statement)
    take_played_forms(db)


def take_played_forms(db: Connection) -> None:
    query = "SELECT rowid, player, lang, word, extras FROM cards WHERE home NOT NULL"
    for row in db.execute(query).fetchall():
        with suppress(HangmanError, ValueError, TypeError, AttributeError):  # a damaged row
            _take_played_form(db, *row)


def _take_played_form(
    db: Connection, rowid: int, player: str, lang: str, word: str, extras: str | None
) -> None:
    """A card may hold "auf" for the cell "auf/treten", which its list now plays as "auftreten"."""
    fields = json.loads(extras or "{}")
    entry = read_entry(Entry(word, written=fields.get("written")), lang)
    if entry.text != word:
        # A list that has the new form as another row goes on playing the old one.
        db.execute(
            """UPDATE OR IGNORE cards SET word = ?, extras = ? WHERE rowid = ? AND NOT EXISTS (
                   SELECT 1 FROM lists WHERE player = ? AND NOT is_draft
                   AND cards.home = lang || ' list:' || id AND instr(CAST(rows AS TEXT), ?))""",
            (
                entry.text,
                json.dumps(fields | {"written": entry.written}),
                rowid,
                player,
                f'"text":{json.dumps(entry.text, ensure_ascii=False)}',
            ),
        )
