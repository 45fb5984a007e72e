"""Assignments as part of a record: in its backup, and when they are deleted or pruned."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from hangman.classroom import assignments, participants, short_codes
from hangman.classroom.assignments import ASSIGNMENTS, Assignment
from hangman.classroom.participants import PARTICIPANTS, Participant
from hangman.services import LOCAL_PLAYER, Player

_THIS_RECORD = "here"
"""In a backup, the device of a pupil who played in the record itself."""
_DELETED_CODES_KEPT = 10_000
"""So that an old link can say what happened."""


class Papers(NamedTuple):
    """All that a record holds of assignments. One that came by a link has the link's words."""

    assignments: tuple[Assignment, ...] = ()
    participants: tuple[Participant, ...] = ()
    teacher_keys: tuple[str, ...] = ()


class Summary(NamedTuple):
    """An assignment with a code, as the host sees it."""

    code: str
    name: str
    lang: str
    words: int
    pupils: int
    last_used: float


def for_backup(db: Connection, player: str) -> Papers:
    """The record's own rows, with no player's id. What was written by a code is the teacher's."""
    own = "player = ? ORDER BY rowid"
    keys = db.execute("SELECT teacher_key FROM teacher_keys WHERE player = ?", (player,))
    return Papers(
        tuple(each._replace(player="") for each in ASSIGNMENTS.select(db, own, player)),
        tuple(
            each._replace(player="", device=_THIS_RECORD if each.device == player else None)
            for each in PARTICIPANTS.select(db, own, player)
        ),
        tuple(key for (key,) in keys),
    )


def restore(db: Connection, player: Player, given: Papers) -> tuple[int, int]:
    """Adds what is missing. Gives how many assignments and how many results gained something."""
    before = _holdings(db, player.id)
    for key in given.teacher_keys:
        db.execute("REPLACE INTO teacher_keys VALUES (?, ?)", (player.id, key))
    here = {}
    for each in given.assignments:
        # A visitor gets a new code, or restoring would tell them which codes are in use.
        wanted = short_codes.tidy(each.code or "") if player.id == LOCAL_PLAYER else None
        code = each.code and assignments.free_code(db, wanted)
        row = assignments.take_in(db, player, each._replace(code=code))
        here[each.id] = _take_accepted(db, row, each) if each.teacher_key else row
    results = sum(
        participants.take_in(db, home, _on_device(pupil, player.id, home))
        for pupil in given.participants
        if (home := here.get(pupil.assignment))
    )
    return len(_holdings(db, player.id) - before), results


def series_held_by_teachers(db: Connection, player: str) -> set[str]:
    """The series whose rounds go on a teacher's paper. No file may add a round to them."""
    query = "SELECT id FROM participants WHERE device = ? AND by_code"
    return {Participant(id_, "").series for (id_,) in db.execute(query, (player,))}


def erase(db: Connection, player: str) -> None:
    """The record's own assignments go. A result that a teacher holds only loses its device."""
    _delete_assignments(db, "player = ?", player)
    PARTICIPANTS.update(db, {"device": None, "awaits_marks": False}, "device = ?", player)
    db.execute("DELETE FROM teacher_keys WHERE player = ?", (player,))


def count_held_by_teachers(db: Connection, player: str) -> int:
    """The results from this record's devices that erasing it leaves with their teachers."""
    query = "SELECT count(*) FROM participants WHERE device = ?1 AND player != ?1"
    return int(db.execute(query, (player,)).fetchone()[0])


def delete(teacher: Player, assignment: Assignment) -> None:
    """Delete it with all its results. A link that has gone out goes on working."""
    teacher.db.delete(
        _delete_assignments, "player = ? AND id = ?", assignment.player, assignment.id
    )


def remove(teacher: Player, pupils: Iterable[Participant]) -> None:
    """Delete these results. Their pupils may join or hand in again.

    An assignment that only hand-ins have told of goes with the last of them.
    """

    def store(db: Connection) -> None:
        for pupil in pupils:
            key = pupil.player, pupil.assignment
            _delete_pupils(db, "player = ? AND assignment = ? AND id = ?", *key, pupil.id)
            home = assignments.own(db, *key)
            if home and not home.has_clues and participants.counts(db, home) == (0, 0):
                _delete_assignments(db, "player = ? AND id = ?", *key)

    teacher.db.delete(store)


def summaries(db: Connection) -> list[Summary]:
    """Newest first. One is used when its teacher opens it, or a pupil plays it or hands in."""
    query = """SELECT code, assignments.name, lang, json_array_length(entries),
                   count(participants.id), max(used_at, coalesce(max(active_at), 0))
               FROM assignments LEFT JOIN participants
                   ON participants.player = assignments.player AND assignment = assignments.id
               WHERE code NOT NULL AND json_valid(entries)
               GROUP BY assignments.rowid ORDER BY assignments.rowid DESC"""
    return list(map(Summary._make, db.execute(query)))


def members(db: Connection) -> list[tuple[str, str]]:
    """Each code beside each of its teachers, and beside each of its pupils' devices."""
    query = """SELECT code, player FROM assignments WHERE code NOT NULL
               UNION SELECT code, teacher_keys.player
                   FROM assignments JOIN teacher_keys USING (teacher_key) WHERE code NOT NULL
               UNION SELECT code, device FROM assignments JOIN participants
                   ON participants.player = assignments.player AND assignment = assignments.id
                   WHERE code NOT NULL AND device NOT NULL"""
    return db.execute(query).fetchall()


def delete_by_code(db: Connection, code: str) -> None:
    _delete_assignments(db, "code = ?", code)


def _delete_assignments(db: Connection, condition: str, *values: object) -> None:
    query = f"SELECT player, id, teacher_key, code FROM assignments WHERE {condition}"
    for owner, id_, key, code in db.execute(query, values).fetchall():
        _delete_pupils(db, "player = ? AND assignment = ?", owner, id_)
        db.execute("DELETE FROM teacher_keys WHERE teacher_key = ?", (key,))
        if code:
            db.execute("REPLACE INTO deleted_sets VALUES (?)", (code,))
            oldest = "DELETE FROM deleted_sets WHERE rowid <= last_insert_rowid() - ?"
            db.execute(oldest, (_DELETED_CODES_KEPT,))
    ASSIGNMENTS.delete(db, condition, *values)


def _delete_pupils(db: Connection, condition: str, *values: object) -> None:
    """Their rounds go with them. The words in their review stay."""
    query = f"SELECT id, device FROM participants WHERE {condition}"
    for id_, device in db.execute(query, values).fetchall():
        pupil = Participant(id_, "")
        played = (device, pupil.series, pupil.practice_series)
        db.execute("DELETE FROM rounds WHERE player = ? AND track IN (?, ?)", played)
    PARTICIPANTS.delete(db, condition, *values)


def _take_accepted(db: Connection, home: Assignment, given: Assignment) -> Assignment:
    """A word gains the answers that its teacher went on to accept on another device."""
    theirs = {entry.text: entry.accepted for entry in given.entries}
    entries = tuple(
        entry._replace(accepted=theirs[entry.text])
        if set(entry.accepted) < set(theirs.get(entry.text, ()))
        else entry
        for entry in home.entries
    )
    return home if entries == home.entries else assignments.change(db, home, entries=entries)


def _holdings(db: Connection, player: str) -> set[tuple[str, bool, str]]:
    query = """SELECT id, teacher_key NOT NULL, entries FROM assignments WHERE player = ?1
               OR teacher_key IN (SELECT teacher_key FROM teacher_keys WHERE player = ?1)"""
    return set(db.execute(query, (player,)))


def _on_device(pupil: Participant, player: str, home: Assignment) -> Participant:
    """A link is played in the record's own row, so only there can a pupil go on with it."""
    is_here = pupil.device and (pupil.by_code or home.player == player)
    return pupil._replace(device=player if is_here else None)
