"""Class sets and their pupils. A pupil's moves are ordinary rounds, in the set's series."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman.engine.lives import Lives
from hangman.store import entries, rounds
from hangman.store.rounds import Round
from hangman.words.entry import Entry


class SetRules(NamedTuple):
    lang: str
    lives: Lives = 6
    hints: str = "shown"
    """One of `play.hints.POLICIES`."""
    theme: str = "snowman"
    accents: str = "loose"
    hear_word: bool = False


class ClassSet(NamedTuple):
    code: str
    teacher_key: str
    player: str
    """The teacher who owns the set."""
    name: str
    rules: SetRules
    entries: list[Entry]
    used_at: float
    """When it was made, or its teacher last opened it."""
    pupils_gone: int = 0
    """How many pupils have erased their data."""


_PLAIN_FIELDS = [field for field in ClassSet._fields if field not in ("rules", "entries")]
_COLUMNS = (*_PLAIN_FIELDS, *SetRules._fields, "entries")


def series(code: str) -> str:
    return f"class {code}"


def practice_series(code: str) -> str:
    return f"practice {code}"


def add(db: Connection, new: ClassSet) -> None:
    db.execute(
        f"INSERT INTO class_sets ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})",
        (*(getattr(new, name) for name in _PLAIN_FIELDS), *new.rules, entries.to_json(new.entries)),
    )


def by_code(db: Connection, code: str) -> ClassSet | None:
    return next(iter(_select(db, "code = ?", code)), None)


def by_teacher_key(db: Connection, key: str) -> ClassSet | None:
    return next(iter(_select(db, "teacher_key = ?", key)), None)


def of_player(db: Connection, player: str) -> list[ClassSet]:
    return _select(db, "player = ?", player)


def every(db: Connection) -> list[ClassSet]:
    return _select(db, "1")


def codes_of(db: Connection, player: str) -> list[str]:
    return [c for (c,) in db.execute("SELECT code FROM class_sets WHERE player = ?", (player,))]


def exists(db: Connection, code: str) -> bool:
    return db.execute("SELECT 1 FROM class_sets WHERE code = ?", (code,)).fetchone() is not None


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM class_sets").fetchone()[0])


def mark_used(db: Connection, code: str, now: float) -> None:
    db.execute("UPDATE class_sets SET used_at = ? WHERE code = ?", (now, code))


def delete(db: Connection, code: str) -> None:
    db.execute("DELETE FROM rounds WHERE track IN (?, ?)", (series(code), practice_series(code)))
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


def count_as_gone(db: Connection, player: str) -> None:
    """Let the teachers of a pupil's sets see that someone has left, though not who."""
    db.execute(
        """UPDATE class_sets SET pupils_gone = pupils_gone + 1
           WHERE code IN (SELECT code FROM pupils WHERE player = ?)""",
        (player,),
    )


def decided_rounds(db: Connection, code: str) -> list[Round]:
    """Every pupil's first try at each word. Practice is in another series."""
    return rounds.select(db, "track = ? AND status IN ('won', 'lost') ORDER BY id", series(code))


def _select(db: Connection, condition: str, *values: str) -> list[ClassSet]:
    query = f"SELECT {', '.join(_COLUMNS)} FROM class_sets WHERE {condition} ORDER BY rowid DESC"
    found = []
    for row in db.execute(query, values):
        fields = dict(zip(_COLUMNS, row, strict=True))
        fields["lives"] = int(fields["lives"]) if fields["lives"].isdecimal() else "auto"
        fields["hear_word"] = bool(fields["hear_word"])
        fields["entries"] = entries.from_json(fields["entries"])
        rules = SetRules(**{name: fields.pop(name) for name in SetRules._fields})
        found.append(ClassSet(rules=rules, **fields))
    return found
