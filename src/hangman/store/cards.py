"""The words that a player is learning or reviewing, each with its place in the schedule."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Annotated, NamedTuple

from hangman.engine.alphabet import alphabet_of, languages
from hangman.store.fields import LAST_TIME, Columns, Count, Table, Text, Time, between, one_of
from hangman.store.rounds import Language, entry_from_columns, entry_to_columns
from hangman.words.entry import Entry

ACTIVE, UNLISTED, DROPPED = STATUSES = ("active", "unlisted", "dropped")
"""An unlisted card waits for its word to be in a list again. A dropped one was not wanted."""

IN_REVIEW = 2
"""FSRS's state for a word that comes back after days. In the others it does after minutes."""


class Card(NamedTuple):
    entry: Entry
    player: str
    lang: Language
    state: Annotated[int, between(1, 3)]
    """This and the next three are FSRS's own."""
    step: Annotated[int, between(0, 10)] | None
    stability: Annotated[float, between(0.001, 10**6)] | None
    difficulty: Annotated[float, between(1, 10)] | None
    reviewed_at: Time
    due_at: Time
    is_learned: bool
    introduced_at: Time | None
    """When Learn gave it as a new word. None for a word that was missed somewhere else."""
    home: Text | None = None
    """Names the own list that the word is from, such as "es list:3"."""
    status: Annotated[str, one_of(STATUSES)] = ACTIVE
    lapses: Count = 0
    """On how many later days it was missed."""
    if_typo: str | None = None
    """After a wrong answer, the fields that the card would have had after a right one, as JSON."""

    @property
    def is_sound(self) -> bool:
        """Whether its word can be played, and FSRS can go on from it."""
        text, is_graded = self.entry.text, self.stability is not None
        return (
            bool(alphabet_of(self.lang).keys_of(text))
            and "\N{REPLACEMENT CHARACTER}" not in text
            and (self.step is None) == (self.state == IN_REVIEW)
            and is_graded == (self.difficulty is not None)
            and (is_graded or self.state == 1)
        )


class Moment(NamedTuple):
    now: float
    day_end: float
    """A word that is in review is due all through the day that its time falls on."""


CARDS = Table(
    "cards",
    Card,
    entry=Columns(
        ("word", "clue", "category", "origin", "extras", "sense"),
        lambda entry: (*entry_to_columns(entry), entry.identity[1]),
        entry_from_columns,
    ),
)

_IN_LANGUAGE = "player = ? AND lang = ?"
_IS_ACTIVE = f"status = '{ACTIVE}'"
_IS_DUE = f"{_IS_ACTIVE} AND (due_at <= ? OR (state = {IN_REVIEW} AND due_at < ?))"


def find(db: Connection, player: str, lang: str, entry: Entry) -> Card | None:
    condition = f"{_IN_LANGUAGE} AND word = ? AND sense = ?"
    return CARDS.find(db, condition, player, lang, *entry.identity)


def first_due(db: Connection, player: str, lang: str, moment: Moment) -> Card | None:
    condition = f"{_IN_LANGUAGE} AND {_IS_DUE} ORDER BY due_at"
    return CARDS.find(db, condition, player, lang, *moment)


def soonest(db: Connection, player: str, lang: str | None) -> list[tuple[bool, float]]:
    """Of one language or of all: the earliest due time in review, and the earliest out of it."""
    query = f"""SELECT state = {IN_REVIEW} AS is_in_review, min(due_at) FROM cards
                WHERE player = ? AND coalesce(?, lang) = lang AND {_IS_ACTIVE}
                AND due_at BETWEEN 0 AND {LAST_TIME} GROUP BY is_in_review"""
    return db.execute(query, (player, lang)).fetchall()


def of_player(db: Connection, player: str) -> list[Card]:
    return CARDS.select(db, "player = ?", player)


def of_list(db: Connection, player: str, list_id: int) -> list[Card]:
    """Whatever the list's language was when they were made."""
    return CARDS.select(db, "player = ? AND home GLOB ?", player, home_in("*", list_id))


def count_due(db: Connection, player: str, moment: Moment) -> dict[str, int]:
    """By language. A language with nothing due, or that this version lacks, is left out."""
    query = f"SELECT lang, count(*) FROM cards WHERE player = ? AND {_IS_DUE} GROUP BY lang"
    return {lang: due for lang, due in db.execute(query, (player, *moment)) if lang in languages()}


def count_introduced(db: Connection, player: str, lang: str, since: float) -> int:
    query = f"SELECT count(*) FROM cards WHERE {_IN_LANGUAGE} AND introduced_at >= ?"
    return int(db.execute(query, (player, lang, since)).fetchone()[0])


class Standing(NamedTuple):
    """As much of a card as counting needs."""

    is_learned: bool
    status: str
    home: str | None


def standings(db: Connection, player: str, lang: str) -> dict[tuple[str, str], Standing]:
    """By `Entry.identity`."""
    query = f"SELECT word, sense, is_learned, status, home FROM cards WHERE {_IN_LANGUAGE}"
    return {
        (word, sense): Standing(bool(is_learned), status, home)
        for word, sense, is_learned, status, home in db.execute(query, (player, lang))
    }


def put(db: Connection, card: Card) -> None:
    CARDS.add(db, card, replacing=True)


def move(
    db: Connection,
    player: str,
    lang: str,
    identities: Iterable[tuple[str, str]],
    home: str | None,
    status: str,
) -> None:
    """Give some cards a home and a status. A card that was dropped stays so."""
    db.executemany(
        f"""UPDATE cards SET home = ?, status = CASE status WHEN '{DROPPED}' THEN status ELSE ? END
            WHERE {_IN_LANGUAGE} AND word = ? AND sense = ?""",
        [(home, status, player, lang, *identity) for identity in identities],
    )


def unlist(db: Connection, player: str, list_id: int) -> None:
    query = f"UPDATE cards SET status = ? WHERE player = ? AND home GLOB ? AND {_IS_ACTIVE}"
    db.execute(query, (UNLISTED, player, home_in("*", list_id)))


def home_in(lang: str, list_id: int) -> str:
    return f"{lang} list:{list_id}"
