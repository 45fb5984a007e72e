"""Stored rounds. A round holds facts (rules, entry, moves), and is replayed from them."""

from functools import lru_cache
from sqlite3 import Connection
from typing import Annotated, Any, NamedTuple

from hangman.engine.alphabet import ACCENTS, EDITION, Alphabet, alphabet_of, languages
from hangman.engine.game import MOST_LIVES, REVEAL
from hangman.store.fields import (
    Columns,
    Count,
    Table,
    Text,
    Time,
    between,
    load_json,
    one_of,
    to_json,
    to_plain,
)
from hangman.values import ASKS, LETTERS, TEST, Cue
from hangman.words.entry import Entry

PLAYING = "playing"
ABANDONED = "abandoned"
STATUSES = (PLAYING, "won", "lost", ABANDONED)

CARD = "card"
"""A new word is only shown. Once it has been seen, its round is stored as abandoned."""

RESTORED = "restored "
"""Before the series of a round that a backup has brought for the history alone."""

Language = Annotated[str, lambda code: code in languages()]
_Name = Annotated[str, lambda name: name.isalnum() and len(name) <= 32]
_Steps = Annotated[tuple[str, ...], lambda all_: len(all_) <= 200 and "".join(all_).isprintable()]

_IN_COLUMNS = ("text", "clue", "category", "origin")
_MOST_IN_PLAY = 30
"""That are looked at in one series. Version 1 could leave 24, and a backup any number."""


class Round(NamedTuple):
    """Its token and start tell it from any other, in every database."""

    player: str
    series: Text
    """Names where its word came from, such as "daily en". Opening a series resumes its round."""
    token: _Name
    """Names the round to a front end, also before it is stored and has an `id`."""
    mode: Text
    lang: Language
    accents: Annotated[str, one_of(ACCENTS)]
    lives: Annotated[int, between(1, MOST_LIVES)]
    entry: Entry
    started_at: Time
    deck: Text | None = None
    """The list that the word was drawn from; None if it was not drawn at random."""
    bookmark: Count = 0
    """The number by which its mode finds where it belongs, such as a cycle or a day."""
    counts: bool = True
    """Whether it is part of the player's statistics."""
    alphabet_edition: Annotated[int, between(1, EDITION)] = EDITION
    ask: Annotated[str, one_of((*ASKS, CARD))] = LETTERS
    attempt: Text | None = None
    """The first written answer, as it was typed. It is empty if the player did not know."""
    cue: Annotated[str, one_of(Cue)] | None = None
    moves: _Steps = ()
    hints: _Steps = ()
    status: Annotated[str, one_of(STATUSES)] = PLAYING
    misses: Annotated[int, between(0, MOST_LIVES)] = 0
    finished_at: Time | None = None
    revision: Count = 0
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

    @property
    def is_sound(self) -> bool:
        """Whether it can be replayed."""
        alphabet, text = self.alphabet, self.entry.text
        letters = len(alphabet.keys_of(text))
        if not letters or "\N{REPLACEMENT CHARACTER}" in text:
            return False
        if self.status != PLAYING:
            return self.finished_at is not None or not self.is_decided
        guesses = [move.removeprefix(REVEAL) for move in self.moves]
        return all(len(keys) in (1, letters) and not keys.strip(alphabet.keys) for keys in guesses)


@lru_cache(maxsize=4096)  # a round's entry is written again at each move
def entry_to_columns(entry: Entry) -> tuple[str | None, ...]:
    """The fields that queries use have a column each. The others share `extras`, as JSON."""
    extras = {name: value for name, value in to_plain(entry).items() if name not in _IN_COLUMNS}
    return (*(getattr(entry, name) for name in _IN_COLUMNS), to_json(extras) if extras else None)


def entry_from_columns(*values: Any) -> dict[str, Any]:
    extras = values[len(_IN_COLUMNS)]
    return {**(load_json(extras) if extras else {}), **dict(zip(_IN_COLUMNS, values, strict=False))}


def _spaced(column: str) -> Columns:
    return Columns((column,), lambda steps: [" ".join(steps)], str.split)


ROUNDS = Table(
    "rounds",
    Round,
    remembered=4096,  # Learn reads the day's rounds again at each word
    series=Columns(("track",)),
    bookmark=Columns(("lap",)),
    entry=Columns(
        ("answer", "clue", "category", "origin", "extras"), entry_to_columns, entry_from_columns
    ),
    moves=_spaced("moves"),
    hints=_spaced("hints"),
    id=Columns(("id",), lambda number: [number or None]),
)
select = ROUNDS.select

# Conditions that an index serves, which a query must give in full.
AT_BOOKMARK = "player = ? AND track = ? AND lap = ? AND deck IS NULL"
LEARNT_SINCE = "player = ? AND track = ? AND started_at >= ? AND mode = 'learn'"

_CHANGING = ("entry", "ask", "attempt", "cue", "moves", "hints", "status", "misses", "finished_at")


def by_id(db: Connection, player: str, round_id: int) -> Round | None:
    return ROUNDS.find(db, "id = ? AND player = ?", round_id, player)


def latest(db: Connection, player: str, series: str) -> Round | None:
    return ROUNDS.find(db, "track = ? AND player = ? ORDER BY id DESC", series, player)


def last_begun(db: Connection, player: str, series: str) -> Round | None:
    """Not always the `latest`, since a backup may bring older rounds later."""
    return ROUNDS.find(db, "track = ? AND player = ? ORDER BY started_at DESC", series, player)


def undismissed(db: Connection, player: str, series: str) -> list[Round]:
    """The rounds that the player has not gone on from, newest first."""
    ids = """SELECT id FROM rounds INDEXED BY rounds_undismissed
             WHERE player = ? AND track = ? AND NOT dismissed ORDER BY id DESC LIMIT ?"""
    return select(db, f"id IN ({ids}) ORDER BY id DESC", player, series, _MOST_IN_PLAY)


def of_series(db: Connection, player: str, series: str) -> list[Round]:
    return select(db, "track = ? AND player = ? ORDER BY id", series, player)


def let_count(db: Connection, player: str, series: str, sitting: int = 0) -> None:
    condition = f"{AT_BOOKMARK} AND status IN ('won', 'lost')"
    ROUNDS.update(db, {"counts": True}, condition, player, series, sitting)


def of_sitting(db: Connection, player: str, series: str, sitting: int) -> list[Round]:
    return select(db, f"{AT_BOOKMARK} ORDER BY id", player, series, sitting)


def of_player(db: Connection, player: str) -> list[Round]:
    return select(db, "player = ? ORDER BY id", player)


def start(db: Connection, new: Round, after: int) -> Round | None:
    """Add a round after the one with this id (0 for none). None if another window did first."""
    last = latest(db, new.player, new.series)
    if (last.id if last else 0) != after:
        return None
    in_play = [r.id for r in undismissed(db, new.player, new.series) if r.status == PLAYING]
    db.execute(
        f"""UPDATE rounds INDEXED BY rounds_undismissed SET dismissed = 1
            WHERE player = ? AND track = ? AND NOT dismissed
            AND id NOT IN ({", ".join("?" * len(in_play))})""",
        (new.player, new.series, *in_play),
    )
    return add(db, new)


def add(db: Connection, new: Round) -> Round:
    return new._replace(id=ROUNDS.add(db, new._replace(id=0) if new.id else new))


def advance(db: Connection, changed: Round) -> Round | None:
    """Store a round's next state. None if another window moved first, so nothing counts twice."""
    changes = {name: getattr(changed, name) for name in _CHANGING}
    changes["revision"] = revision = changed.revision + 1
    # A window may outlive its database, in which the id is then another round's.
    condition = "id = ? AND player = ? AND token = ? AND revision = ?"
    key = (changed.id, changed.player, changed.token, changed.revision)
    return (
        changed._replace(revision=revision) if ROUNDS.update(db, changes, condition, *key) else None
    )


def dismiss(db: Connection, round_: Round) -> None:
    """The player has gone on from this round. If it was still in play, it is abandoned."""
    db.execute(
        """UPDATE rounds SET dismissed = 1, revision = revision + 1,
               status = CASE WHEN status IN ('won', 'lost') THEN status ELSE 'abandoned' END
           WHERE id = ? AND player = ?""",
        (round_.id, round_.player),
    )


def series_of_mode(db: Connection, player: str, mode: str) -> list[str]:
    """Those that have a round. It steps from each name to the next, and so reads one of each."""
    query = "SELECT min(track) FROM rounds WHERE player = ? AND track > ? AND track < ?"
    found = [f"{mode} "]
    while following := db.execute(query, (player, found[-1], f"{mode}!")).fetchone()[0]:
        found.append(following)
    return found[1:]


def status_at(db: Connection, player: str, series: str, bookmark: int) -> str | None:
    """That of the series' last round with this bookmark."""
    query = f"SELECT status FROM rounds WHERE {AT_BOOKMARK} ORDER BY id DESC"
    return next((status for (status,) in db.execute(query, (player, series, bookmark))), None)


def count_endings(db: Connection, player: str, series: str) -> dict[int | None, int]:
    """How many rounds were won with each number of misses, and under None how many were lost."""
    query = """SELECT CASE status WHEN 'won' THEN misses END, count(*) FROM rounds
               WHERE track = ? AND player = ? AND status IN ('won', 'lost') GROUP BY 1"""
    return dict(db.execute(query, (series, player)))
