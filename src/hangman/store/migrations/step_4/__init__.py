"""Moves the rows of version 3 into the tables that 4.sql has made."""

from sqlite3 import Connection

from hangman.store.migrations.step_4 import assignments, cards, lists, matches, settings

_REPLACED = (
    *("class_sets", "pupils", "removed_pupils", "homework", "given_links", "hand_ins", "seats"),
    *("released_lists", "drafts", "parts", "bundles", "released_matches"),
)


def move_rows(db: Connection) -> None:
    for part in (assignments, lists, settings, matches):
        part.migrate(db)
    cards.take_played_forms(db)
    for table in _REPLACED:
        db.execute(f"DROP TABLE {table}")
