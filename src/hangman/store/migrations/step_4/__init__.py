"""From version 3 to 4, a part for each subject."""

from sqlite3 import Connection

from hangman.store.migrations.step_4 import assignments, cards, lists, records, settings


def migrate(db: Connection) -> None:
    for part in (assignments, lists, settings, records, cards):
        part.migrate(db)
