"""Stored rounds. A round holds facts (rules, answer, clue, moves), and is replayed from them."""

from sqlite3 import Connection
from typing import Any, NamedTuple


class Round(NamedTuple):
    player: str
    track: str
    """Names the options it was started with. Starting again on a track resumes its round."""
    mode: str
    lang: str
    lives: int
    answer: str
    clue: str | None
    category: str | None
    started_at: float
    deck: str | None = None
    """The list that the word was drawn from; None if it was not drawn at random."""
    lap: int = 0
    """The pass through the deck, in which no word comes twice. With a seed, the round's number."""
    moves: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    status: str = "playing"
    misses: int = 0
    finished_at: float | None = None
    id: int = 0


_SELECT = f"SELECT {', '.join(Round._fields)} FROM rounds"
_GIVEN = [field for field in Round._fields if field != "id"]


def by_id(db: Connection, player: str, round_id: int) -> Round | None:
    found = _select(db, "id = ? AND player = ?", round_id, player)
    return found[0] if found else None


def latest(db: Connection, player: str, track: str) -> Round | None:
    found = _select(db, "track = ? AND player = ? ORDER BY id DESC LIMIT 1", track, player)
    return found[0] if found else None


def on_track(db: Connection, player: str, track: str) -> list[Round]:
    return _select(db, "track = ? AND player = ? ORDER BY id", track, player)


def of_player(db: Connection, player: str) -> list[Round]:
    return _select(db, "player = ? ORDER BY id", player)


def start(db: Connection, new: Round, after: int | None) -> Round:
    """Add a round after the one with this id, unless another window did: then return that one."""
    last = latest(db, new.player, new.track)
    if last and last.id != after:
        return last
    names = ", ".join(_GIVEN)
    values = ", ".join(f":{name}" for name in _GIVEN)
    cursor = db.execute(f"INSERT INTO rounds ({names}) VALUES ({values})", _to_row(new))
    return new._replace(id=cursor.lastrowid or 0)


def advance(db: Connection, before: Round, after: Round) -> bool:
    """Store a round's next state. False if another window moved first, so nothing counts twice."""
    was = _to_row(before)
    cursor = db.execute(
        """UPDATE rounds SET answer = :answer, clue = :clue, category = :category, moves = :moves,
               hints = :hints, status = :status, misses = :misses, finished_at = :finished_at
           WHERE id = :id AND player = :player AND status = 'playing'
               AND moves = :old_moves AND hints = :old_hints""",
        {**_to_row(after), "old_moves": was["moves"], "old_hints": was["hints"]},
    )
    return cursor.rowcount == 1


def abandon(db: Connection, player: str, track: str) -> None:
    db.execute(
        """UPDATE rounds SET status = 'abandoned' WHERE status = 'playing'
           AND id = (SELECT max(id) FROM rounds WHERE track = ? AND player = ?)""",
        (track, player),
    )


def clear_track(db: Connection, player: str, track: str) -> None:
    db.execute("DELETE FROM rounds WHERE track = ? AND player = ?", (track, player))


def current_lap(db: Connection, player: str, deck: str) -> tuple[int, list[str]]:
    """The player's lap through a deck, and the words drawn in it, oldest first."""
    where = "FROM rounds WHERE player = ? AND deck = ?"
    [lap] = db.execute(f"SELECT coalesce(max(lap), 0) {where}", (player, deck)).fetchone()
    drawn = db.execute(f"SELECT answer {where} AND lap = ? ORDER BY id", (player, deck, lap))
    return lap, [answer for (answer,) in drawn]


def finished_tracks(db: Connection, player: str, prefix: str) -> dict[str, str]:
    """The status of the player's finished rounds on tracks that start so, by the track's rest."""
    rows = db.execute(
        """SELECT track, status FROM rounds INDEXED BY rounds_by_track
           WHERE track BETWEEN ? AND ? AND player = ? AND status IN ('won', 'lost')""",
        (prefix, prefix + "~", player),
    )
    return {track.removeprefix(prefix): status for track, status in rows}


def _select(db: Connection, condition: str, *values: object) -> list[Round]:
    stored = map(Round._make, db.execute(f"{_SELECT} WHERE {condition}", values))
    return [row._replace(moves=_words(row.moves), hints=_words(row.hints)) for row in stored]


def _words(text: Any) -> tuple[str, ...]:
    return tuple(text.split())


def _to_row(round_: Round) -> dict[str, object]:
    return {**round_._asdict(), "moves": " ".join(round_.moves), "hints": " ".join(round_.hints)}
