"""The words that a player is learning or reviewing, each with its place in the schedule."""

from sqlite3 import Connection
from typing import Annotated, NamedTuple

from hangman.engine.alphabet import alphabet_of, languages
from hangman.store.fields import LAST_TIME, Columns, Count, Table, Text, Time, between, one_of
from hangman.store.rounds import Language, entry_from_columns, entry_to_columns
from hangman.words.entry import Entry

ACTIVE, DROPPED = STATUSES = ("active", "dropped")

ANY_LIST = "list"
"""The home of a card whose word has left its file."""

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
    """The own list that the word was met in, such as "es list:3". None for any other source."""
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


def needs_a_list(home: str | None) -> bool:
    """Whether a card with this home exists only while a saved list has its word."""
    return home is not None and " file:" not in home


def find(db: Connection, player: str, lang: str, entry: Entry) -> Card | None:
    return of_word(db, player, lang, entry.identity)


def of_word(db: Connection, player: str, lang: str, identity: tuple[str, str]) -> Card | None:
    return CARDS.find(db, f"{_IN_LANGUAGE} AND word = ? AND sense = ?", player, lang, *identity)


def of_player(db: Connection, player: str) -> list[Card]:
    return CARDS.select(db, "player = ? ORDER BY lang, word, sense", player)


def from_own_lists(db: Connection, player: str, lang: str) -> list[Card]:
    return CARDS.select(db, f"{_IN_LANGUAGE} AND home NOT NULL", player, lang)


def with_clue(db: Connection, player: str, lang: str, clue: str | None) -> list[Card]:
    return CARDS.select(db, f"{_IN_LANGUAGE} AND clue = ? COLLATE NOCASE", player, lang, clue)


def count_introduced(db: Connection, player: str, lang: str, since: float) -> int:
    query = f"SELECT count(*) FROM cards WHERE {_IN_LANGUAGE} AND introduced_at >= ?"
    return int(db.execute(query, (player, lang, since)).fetchone()[0])


def put(db: Connection, card: Card) -> None:
    """The only way to change a card. It gets a new rowid, which `written_after` goes by."""
    CARDS.add(db, card, replacing=True)


class Standing(NamedTuple):
    """As much of a card as counting needs. It is far quicker to read."""

    rowid: int
    lang: str
    identity: tuple[str, str]
    home: str | None
    is_learned: bool
    is_dropped: bool
    is_in_review: bool
    due_at: float
    lapses: int


def _standings(db: Connection, player: str, rest: str = "", *values: object) -> list[Standing]:
    """`rest` ends the query."""
    known = ", ".join(f"'{lang}'" for lang in languages())
    query = f"""SELECT rowid, lang, CAST(word AS TEXT), CAST(sense AS TEXT), CAST(home AS TEXT),
                    is_learned != 0, status = '{DROPPED}', state = {IN_REVIEW}, due_at,
                    CAST(lapses AS INTEGER)
                FROM cards INDEXED BY cards_by_player WHERE player = ?
                AND lang IN ({known}) AND due_at BETWEEN 0 AND {LAST_TIME} {rest}"""
    return [
        Standing(rowid, lang, (word, sense), *others)
        for rowid, lang, word, sense, *others in db.execute(query, (player, *values))
    ]


def of_the_starter(db: Connection, player: str, lang: str) -> list[Standing]:
    return _standings(db, player, "AND lang = ? AND sense != ''", lang)


def written_after(
    db: Connection, player: str, newest: Standing | None
) -> tuple[list[Standing], list[Standing]]:
    """The cards written since this one, oldest first; and the oldest and newest of all."""
    return (
        _standings(db, player, "AND rowid > ? ORDER BY rowid", newest.rowid if newest else 0),
        _standings(db, player, "ORDER BY rowid LIMIT 1")
        + _standings(db, player, "ORDER BY rowid DESC LIMIT 1"),
    )
