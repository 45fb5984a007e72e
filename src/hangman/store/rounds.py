"""Stored rounds. A round holds facts (rules, entry, moves), and is replayed from them."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.engine.alphabet import EDITION, Alphabet, alphabet_of
from hangman.store import entries
from hangman.values.rules import LETTERS, TEST
from hangman.words.entry import Entry

PLAYING = "playing"
ABANDONED = "abandoned"
STATUSES = (PLAYING, "won", "lost", ABANDONED)

CARD = "card"
"""A new word is only shown. Once it has been seen, its round is stored as abandoned."""


class Round(NamedTuple):
    player: str
    series: str
    """Names where its word came from, such as "daily en". Opening a series resumes its round."""
    token: str
    """Names the round to a front end, also before it is stored and has an `id`."""
    mode: str
    lang: str
    accents: str
    lives: int
    entry: Entry
    started_at: float
    deck: str | None = None
    """The list that the word was drawn from; None if it was not drawn at random."""
    bookmark: int = 0
    """The number by which its mode finds where it belongs, such as a cycle or a day."""
    counts: bool = True
    """Whether it is part of the player's statistics."""
    alphabet_edition: int = EDITION
    ask: str = LETTERS
    """One of `rules.ASKS`, or CARD."""
    attempt: str | None = None
    """The first written answer, as it was typed. It is empty if the player did not know."""
    cue: str | None = None
    """One of `marks.Cue`."""
    moves: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    status: str = PLAYING
    misses: int = 0
    finished_at: float | None = None
    revision: int = 0
    """How many times it was changed."""
    id: int = 0
    """0 until it is stored, which happens at its first move."""

    @property
    def alphabet(self) -> Alphabet:
        return alphabet_of(self.lang, self.accents).as_of(self.alphabet_edition)

    @property
    def is_decided(self) -> bool:
        """Won or lost, rather than in play or abandoned."""
        return self.status in ("won", "lost")

    @property
    def awaits_its_mark(self) -> bool:
        """A word of a test counts only once its marks may be shown."""
        return self.ask == TEST and not self.counts


_ENTRY_COLUMNS = ("answer", "clue", "category", "origin", "extras")
RENAMED = {"series": "track", "bookmark": "lap"}  # released column names stay
_FIELDS = [field for field in Round._fields if field != "entry"]
_COLUMNS = [*_ENTRY_COLUMNS, *(RENAMED.get(field, field) for field in _FIELDS)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM rounds"
_CHANGING = (
    *_ENTRY_COLUMNS,
    "ask",
    "attempt",
    "cue",
    "moves",
    "hints",
    "status",
    "misses",
    "finished_at",
    "revision",
)
# Once the file has been replaced an id may be another round's, so the token is checked too.
_ADVANCE = f"""UPDATE rounds SET {", ".join(f"{name} = :{name}" for name in _CHANGING)}
    WHERE id = :id AND player = :player AND token = :token AND revision = :revision - 1"""


def by_id(db: Connection, player: str, round_id: int) -> Round | None:
    return next(iter(select(db, "id = ? AND player = ?", round_id, player)), None)


def latest(db: Connection, player: str, series: str) -> Round | None:
    found = select(db, "track = ? AND player = ? ORDER BY id DESC LIMIT 1", series, player)
    return next(iter(found), None)


def last_begun(db: Connection, player: str, series: str) -> Round | None:
    """Not always the `latest`, since a backup may bring older rounds later."""
    condition = "track = ? AND player = ? ORDER BY started_at DESC LIMIT 1"
    return next(iter(select(db, condition, series, player)), None)


def undismissed(db: Connection, player: str, series: str) -> list[Round]:
    """The rounds that the player has not gone on from, newest first."""
    query = "INDEXED BY rounds_undismissed WHERE player = ? AND track = ? AND NOT dismissed"
    rows = db.execute(f"{_SELECT} {query} ORDER BY id DESC", (player, series))
    return list(map(_from_row, rows))


def of_series(db: Connection, player: str, series: str) -> list[Round]:
    return select(db, "track = ? AND player = ? ORDER BY id", series, player)


def count_decided(db: Connection, player: str, series: str) -> int:
    query = """SELECT count(*) FROM rounds
               WHERE track = ? AND player = ? AND status IN ('won', 'lost')"""
    return int(db.execute(query, (series, player)).fetchone()[0])


def let_count(db: Connection, player: str, series: str) -> None:
    db.execute("UPDATE rounds SET counts = 1 WHERE track = ? AND player = ?", (series, player))


def begun_since(db: Connection, player: str, series: str, moment: float) -> list[Round]:
    condition = "track = ? AND player = ? AND started_at >= ? ORDER BY id"
    return select(db, condition, series, player, moment)


def of_sitting(db: Connection, player: str, series: str, sitting: int) -> list[Round]:
    return select(db, "track = ? AND player = ? AND lap = ? ORDER BY id", series, player, sitting)


def of_player(db: Connection, player: str) -> list[Round]:
    return select(db, "player = ? ORDER BY id", player)


def select(db: Connection, condition: str, *values: object) -> list[Round]:
    return list(map(_from_row, db.execute(f"{_SELECT} WHERE {condition}", values)))


def start(db: Connection, new: Round, after: int) -> Round | None:
    """Add a round after the one with this id (0 for none). None if another window did first."""
    last = latest(db, new.player, new.series)
    if (last.id if last else 0) != after:
        return None
    db.execute(
        """UPDATE rounds INDEXED BY rounds_undismissed SET dismissed = 1
           WHERE player = ? AND track = ? AND NOT dismissed AND status != 'playing'""",
        (new.player, new.series),
    )
    return add(db, new)


def add(db: Connection, new: Round) -> Round:
    names, values = ", ".join(_COLUMNS), ", ".join(f":{name}" for name in _COLUMNS)
    cursor = db.execute(
        f"INSERT INTO rounds ({names}) VALUES ({values})", {**_to_row(new), "id": None}
    )
    return new._replace(id=cursor.lastrowid or 0)


def advance(db: Connection, changed: Round) -> Round | None:
    """Store a round's next state. None if another window moved first, so nothing counts twice."""
    stored = changed._replace(revision=changed.revision + 1)
    return stored if db.execute(_ADVANCE, _to_row(stored)).rowcount == 1 else None


def dismiss(db: Connection, round_: Round) -> None:
    """The player has gone on from this round. If it was still in play, it is abandoned."""
    db.execute(
        """UPDATE rounds SET dismissed = 1, revision = revision + 1,
               status = CASE WHEN status IN ('won', 'lost') THEN status ELSE 'abandoned' END
           WHERE id = ? AND player = ?""",
        (round_.id, round_.player),
    )


def current_cycle(db: Connection, player: str, deck: str) -> tuple[int, list[str]]:
    """The player's pass through a deck, and the words drawn in it, oldest first."""
    where = "FROM rounds WHERE player = ? AND deck = ?"
    [cycle] = db.execute(f"SELECT coalesce(max(lap), 0) {where}", (player, deck)).fetchone()
    drawn = db.execute(f"SELECT answer {where} AND lap = ? ORDER BY id", (player, deck, cycle))
    return cycle, [answer for (answer,) in drawn]


def statuses(db: Connection, player: str, series: str) -> dict[int, str]:
    """The status of the player's rounds in a series, by their bookmark."""
    query = "SELECT lap, status FROM rounds WHERE track = ? AND player = ?"
    return dict(db.execute(query, (series, player)))


def _from_row(values: tuple[Any, ...]) -> Round:
    fields: dict[str, Any] = dict(zip(_FIELDS, values[len(_ENTRY_COLUMNS) :], strict=True))
    fields["moves"] = tuple(fields["moves"].split())
    fields["hints"] = tuple(fields["hints"].split())
    fields["counts"] = bool(fields["counts"])
    return Round(entry=entries.from_columns(values[: len(_ENTRY_COLUMNS)]), **fields)


def _to_row(round_: Round) -> dict[str, object]:
    values = (*entries.to_columns(round_.entry), *(getattr(round_, name) for name in _FIELDS))
    row = dict(zip(_COLUMNS, values, strict=True))
    return {**row, "moves": " ".join(round_.moves), "hints": " ".join(round_.hints)}
