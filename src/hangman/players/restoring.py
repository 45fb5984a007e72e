"""Adding a backup to a player's record, all of it or none.

What is missing is added, by ids that are the same in every database. Of two cards for a word the
newer stands, and otherwise what is here stays. Nothing is removed, and nothing counts twice.

Every other player's move waits for the one transaction. So `read` does the slow work beforehand and
leaves the rows in a database of their own, from which SQLite copies them.
"""

import json
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from hangman.classroom import assignments, keeping, participants
from hangman.classroom.assignments import Assignment
from hangman.classroom.keeping import Papers
from hangman.engine.errors import HangmanError, Message, StorageUnavailable
from hangman.importing.limits import MOST_ENTRIES
from hangman.lists import own_lists
from hangman.lists.own_lists import StoredList
from hangman.players import backup
from hangman.players.backup import DamagedBackup, Record
from hangman.services import Player
from hangman.store import files, players, schema
from hangman.store.cards import CARDS
from hangman.store.fields import CountingConnection
from hangman.store.matches import DUEL, MATCHES
from hangman.store.rounds import RESTORED, ROUNDS
from hangman.words.accepted import checked_entry
from hangman.words.entry import LONGEST_NAME, Entry, shortened

_WRONG_VALUES = (
    *(HangmanError, LookupError, TypeError, ValueError, AttributeError),
    *(OverflowError, RecursionError, sqlite3.Error, zlib.error),
)

# In characters of JSON. Pages read these whole, so a file must not make them huge.
_LARGEST_SETTINGS = 100_000
_LARGEST_FACTS = 2**20
_LARGEST_FACTS_OF_A_DUEL = 2000

_START_OF_A_LIST = 4000
"""So many bytes of two lists are compared."""

_SAME_ROUND = "(theirs.token, theirs.started_at) = (ours.token, ours.started_at)"
_GAME = "CASE WHEN track = 'duel' OR track GLOB 'daily *' THEN track || ' ' || lap ELSE track END"
"""What a round is a part of: a day's word, a duel, or else its whole series."""
_IS_APART = f"{_GAME} IN given.apart"
_IN_PLAY_HERE = """
    SELECT track FROM main.rounds WHERE player = :player AND NOT dismissed AND status = 'playing'"""
_DUEL_IN_PLAY = """
    SELECT id FROM main.matches WHERE player = :player AND kind = 'duel'
    ORDER BY changed_at DESC, id DESC LIMIT 1"""


class Backup(NamedTuple):
    """A backup that is checked and ready to be stored. It is quick to send to another process."""

    rows: bytes
    """The file of a database that holds its rounds, cards, matches and lists."""
    settings: dict[str, Any]
    papers: Papers
    unreadable: int


class Restored(NamedTuple):
    """How many of each were added or brought up to date."""

    rounds: int
    cards: int
    lists: int
    assignments: int
    results: int
    other: int
    games_left_out: int = 0
    """A player has one team game and one of "I'll guess your word", and those here stay."""
    unreadable: int = 0

    @property
    def has_changes(self) -> bool:
        return any(self._replace(games_left_out=0, unreadable=0))


def read(content: bytes) -> Backup:
    """Anyone can write a backup, so every value is checked. Slow, and needs no database."""
    data, hidden, version = backup.unseal(content)
    with closing(_empty_stage()) as stage:
        try:
            if version == backup.VERSION:
                record = backup.record_in(data, hidden)
            else:
                from hangman.players import old_backups  # slow to load

                record, stage.unreadable = old_backups.record_in(data, hidden)
            _require_modest(record.settings)
            _stage_games(stage, record)
            _stage_lists(stage, record)
            papers = _checked_papers(stage, record.papers)
        except _WRONG_VALUES as error:
            raise DamagedBackup from error
        with _temporary_path() as path, closing(files.connect(path)) as file:
            stage.backup(file)
            return Backup(path.read_bytes(), record.settings, papers, stage.unreadable.total())


def restore(player: Player, given: Backup) -> Restored:
    def store(db: Connection, path: Path) -> Restored:
        db.execute("ATTACH ? AS given", (str(path),))
        db.execute("PRAGMA given.cache_size = -100000")  # in kB, which holds all of it
        games, games_left_out = _add_matches(db, player.id)
        assignments, results = keeping.restore(db, player, given.papers)
        restored = Restored(
            rounds=_add_rounds(db, player.id),
            cards=_add_cards(db, player.id),
            lists=_add_lists(db, player.id),
            assignments=assignments,
            results=results,
            other=games + _add_settings(db, player.id, given.settings),
            games_left_out=games_left_out,
            unreadable=given.unreadable,
        )
        if restored.has_changes:
            players.mark_seen(db, player.id, player.now())
        return restored

    player.db.require_saving()
    with _temporary_path() as path:
        path.write_bytes(given.rows)
        try:
            restored = player.add(store, path)
        except (UnicodeError, OverflowError) as error:  # text or a number that SQLite cannot hold
            raise DamagedBackup from error
        finally:
            with suppress(sqlite3.OperationalError, StorageUnavailable):  # it was never attached
                player.db.read(lambda db: db.execute("DETACH given"))
    player.db.require_saving()
    return restored


# Checking a backup's rows. One that the game would refuse is left out, and counted on the stage.


def _empty_stage() -> CountingConnection:
    stage = files.in_memory()
    query = "SELECT name FROM sqlite_master WHERE type = 'index' AND sql NOT NULL"
    for (index,) in stage.execute(query).fetchall():
        stage.execute(f"DROP INDEX {index}")
    stage.execute("CREATE UNIQUE INDEX same_round ON rounds (started_at, token)")
    stage.execute("CREATE TABLE known (id INTEGER PRIMARY KEY)")  # rounds that are here already
    stage.execute("CREATE TABLE apart (game TEXT PRIMARY KEY)")  # games that gain no round
    return stage


def _stage_games(stage: CountingConnection, record: Record) -> None:
    for round_ in sorted(record.rounds, key=lambda each: each.started_at):  # a run has this order
        if entry := _playable(stage, round_.entry, round_.lang):
            with suppress(sqlite3.IntegrityError):  # of two copies of a round, the first stands
                ROUNDS.add(stage, round_._replace(entry=entry, id=0, revision=0))
    stage.execute("UPDATE rounds SET dismissed = status != 'playing'")
    for card in record.cards:
        if entry := _playable(stage, card.entry, card.lang):
            CARDS.add(stage, card._replace(entry=entry, if_typo=None), replacing=True)
    last_of_kind = {match.kind: match for match in record.matches}
    for match in record.matches:
        is_duel = match.kind == DUEL
        if len(json.dumps(match.facts)) > (_LARGEST_FACTS_OF_A_DUEL if is_duel else _LARGEST_FACTS):
            stage.unreadable["matches"] += 1
        elif is_duel or match is last_of_kind[match.kind]:
            MATCHES.add(stage, match._replace(player=""))


def _stage_lists(stage: CountingConnection, record: Record) -> None:
    for id_, name, lang, entries, saved_at, former_id in record.lists:
        listed = [entry for given in entries if (entry := _playable(stage, given, lang))]
        if 0 < len(listed) <= MOST_ENTRIES:
            name = shortened(name, LONGEST_NAME) or "?"  # backup 1 took one in which nothing shows
            saved = StoredList(id_, name, lang, len(listed), "", saved_at, former_id=former_id)
            own_lists.put(stage, saved, own_lists.pack(listed))
        else:
            stage.unreadable["lists"] += 1


def _checked_papers(stage: CountingConnection, given: Papers) -> Papers:
    kept: list[Assignment] = []
    for assignment in given.assignments:
        try:
            kept.append(assignments.checked(assignment))
        except HangmanError:
            stage.unreadable["assignments"] += 1
    return Papers(
        tuple(kept), tuple(map(participants.checked, given.participants)), given.teacher_keys
    )


def _playable(stage: CountingConnection, entry: Entry, lang: str) -> Entry | None:
    """A byte of a clue that could not be decoded is no reason to lose the word."""
    clue = entry.clue and entry.clue.replace("\N{REPLACEMENT CHARACTER}", "?")
    try:
        return checked_entry(entry._replace(clue=clue), lang)
    except HangmanError:
        stage.unreadable["words"] += 1
        return None


# Adding them to a record


def _add_rounds(db: Connection, player: str) -> int:
    """A game that went otherwise here stays as it is, so that no score or word counts twice.

    The backup's rounds of it join the history alone, as do those of a teacher's assignment.
    """
    held = keeping.series_held_by_teachers(db, player)
    db.executemany("INSERT INTO given.apart VALUES (?)", [(series,) for series in held])
    for statement in (
        f"""INSERT OR IGNORE INTO given.known SELECT theirs.id
            FROM main.rounds AS ours CROSS JOIN given.rounds AS theirs
            WHERE ours.player = :player AND {_SAME_ROUND}""",
        f"""INSERT OR IGNORE INTO given.apart SELECT {_GAME} FROM main.rounds AS ours
            WHERE player = :player AND status != 'abandoned' AND track NOT GLOB '{RESTORED}*'
            AND NOT EXISTS (SELECT 1 FROM given.rounds AS theirs WHERE {_SAME_ROUND}
                AND (theirs.track, theirs.status) = (ours.track, ours.status))""",
        # An unfinished round is no history, and must not take the board from a game that is here.
        f"""DELETE FROM given.rounds WHERE status = 'playing' AND (
                {_IS_APART} OR track GLOB '{RESTORED}*' OR track IN ({_IN_PLAY_HERE})
                OR track = 'duel' AND lap != ({_DUEL_IN_PLAY}))""",
    ):
        db.execute(statement, {"player": player})
    return _copy(
        db,
        "rounds",
        player,
        "INSERT",
        "id NOT IN given.known",
        id="NULL",
        track=f"CASE WHEN {_IS_APART} THEN '{RESTORED}' || track ELSE track END",
        counts=f"counts AND NOT (mode IN ('daily', 'challenge') AND {_IS_APART})",
    )


def _add_lists(db: Connection, player: str) -> int:
    """The id of a list from before version 4 follows from its words, so an edit changed it.

    Such a list is still known by its former id and its name, if it starts with much the same words.
    """
    query = """SELECT theirs.id, substr(theirs.rows, 1, :start), substr(ours.rows, 1, :start)
               FROM given.lists AS theirs JOIN main.lists AS ours USING (former_id, name, lang)
               WHERE ours.player = :player AND NOT ours.is_draft"""
    for id_, *starts in db.execute(query, {"player": player, "start": _START_OF_A_LIST}).fetchall():
        theirs, ours = ({entry.text for entry in own_lists.unpack(rows)} for rows in starts)
        if len(theirs & ours) > len(theirs - ours):
            db.execute("DELETE FROM given.lists WHERE id = ?", (id_,))
    return _copy(db, "lists", player, "INSERT OR IGNORE", former_id="NULL")


def _add_cards(db: Connection, player: str) -> int:
    query = """DELETE FROM given.cards WHERE reviewed_at <= (
                   SELECT reviewed_at FROM main.cards AS ours WHERE ours.player = ? AND
                   (ours.lang, ours.word, ours.sense) = (cards.lang, cards.word, cards.sense))"""
    db.execute(query, (player,))
    return _copy(db, "cards", player, "REPLACE")


def _add_matches(db: Connection, player: str) -> tuple[int, int]:
    """Gives how many were added, and how many had no place. Only duels can be several."""
    ours, values = "FROM main.matches WHERE player = :player", {"player": player, "duel": DUEL}
    has_no_place = f"FROM given.matches WHERE kind != :duel AND kind IN (SELECT kind {ours})"
    query = f"SELECT count(*) {has_no_place} AND id NOT IN (SELECT id {ours})"
    [left_out] = db.execute(query, values).fetchone()
    db.execute(f"DELETE {has_no_place}", values)
    # They keep their order, and come before those that are here.
    [first] = db.execute(f"SELECT coalesce(min(changed_at), 0) {ours}", values).fetchone()
    place = f"{first} - 1.0 / rowid"
    return _copy(db, "matches", player, "INSERT OR IGNORE", changed_at=place), left_out


def _add_settings(db: Connection, player: str, given: dict[str, Any]) -> bool:
    here = players.settings(db, player)
    if given.keys() <= here.keys():
        return False
    _require_modest(given | here)
    players.put_settings(db, player, given | here)
    return True


def _copy(
    db: Connection, table: str, owner: str, verb: str, where: str = "1", **instead: str
) -> int:
    """The staged rows of a table become a player's. `instead` gives SQL for some columns."""
    columns, instead["player"] = schema.columns(db, table), "?"
    values = ", ".join(instead.get(name, name) for name in columns)
    query = (
        f"{verb} INTO main.{table} SELECT {values} FROM given.{table} WHERE {where} ORDER BY rowid"
    )
    return db.execute(query, (owner,)).rowcount


def _require_modest(settings: dict[str, Any]) -> None:
    if len(json.dumps(settings)) > _LARGEST_SETTINGS:
        raise DamagedBackup


@contextmanager
def _temporary_path() -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Path(folder, "backup")
    except (OSError, sqlite3.Error) as fault:
        if not files.is_of_the_system(fault):
            raise
        no_room = Message("The temporary folder is full or out of reach, so nothing was restored.")
        raise StorageUnavailable(no_room) from fault
