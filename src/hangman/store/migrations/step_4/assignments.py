"""The assignments of version 3."""

from sqlite3 import Connection


def migrate(db: Connection) -> None:
    pass
