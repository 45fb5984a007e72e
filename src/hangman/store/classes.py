"""Class sets and their pupils. A pupil's moves are ordinary rounds, on the set's track."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.lives import Lives
from hangman.store.lists import entries_from_json, entries_to_json
from hangman.words.entry import Entry


class ClassSet(NamedTuple):
    code: str
    teacher_key: str
    player: str
    """Whoever created the set."""
    name: str
    lang: str
    lives: Lives
    hints: str
    theme: str
    entries: list[Entry]


class Attempt(NamedTuple):
    """One pupil's finished round."""

    player: str
    answer: str
    status: str
    misses: int


_COLUMNS = ", ".join(ClassSet._fields)


def track(code: str) -> str:
    return f"class {code}"


def add(db: Connection, new: ClassSet) -> None:
    db.execute(
        f"INSERT INTO class_sets ({_COLUMNS}) VALUES ({', '.join('?' * len(new))})",
        (*new[:-1], entries_to_json(new.entries)),
    )


def by_code(db: Connection, code: str) -> ClassSet | None:
    return next(iter(_select(db, "code", code)), None)


def by_teacher_key(db: Connection, key: str) -> ClassSet | None:
    return next(iter(_select(db, "teacher_key", key)), None)


def of_player(db: Connection, player: str) -> list[ClassSet]:
    return _select(db, "player", player)


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM class_sets").fetchone()[0])


def delete(db: Connection, code: str) -> None:
    db.execute("DELETE FROM rounds WHERE track = ?", (track(code),))
    db.execute("DELETE FROM pupils WHERE code = ?", (code,))
    db.execute("DELETE FROM class_sets WHERE code = ?", (code,))


def add_pupil(db: Connection, code: str, player: str, nickname: str) -> None:
    query = "INSERT INTO pupils (code, player, nickname) VALUES (?, ?, ?)"
    db.execute(query, (code, player, nickname))


def pupils(db: Connection, code: str) -> dict[str, str]:
    """Nicknames by player, in the order they joined."""
    query = "SELECT player, nickname FROM pupils WHERE code = ? ORDER BY id"
    return dict(db.execute(query, (code,)))


def nickname(db: Connection, code: str, player: str) -> str | None:
    query = "SELECT nickname FROM pupils WHERE code = ? AND player = ?"
    row = db.execute(query, (code, player)).fetchone()
    return row[0] if row else None


def attempts(db: Connection, code: str) -> list[Attempt]:
    query = """SELECT player, answer, status, misses FROM rounds
               WHERE track = ? AND status IN ('won', 'lost')"""
    return list(map(Attempt._make, db.execute(query, (track(code),))))


def _select(db: Connection, column: str, value: str) -> list[ClassSet]:
    query = f"SELECT {_COLUMNS} FROM class_sets WHERE {column} = ? ORDER BY rowid DESC"
    return [
        ClassSet(
            code,
            key,
            player,
            name,
            lang,
            "auto" if lives == "auto" else int(lives),
            hints,
            theme,
            entries_from_json(entries),
        )
        for code, key, player, name, lang, lives, hints, theme, entries in db.execute(
            query, (value,)
        )
    ]
