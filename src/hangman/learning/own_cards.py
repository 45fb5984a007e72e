"""A player's cards: they follow their lists, can be dropped, and show progress by topic.

A card whose word leaves its list is only set aside, so nothing is lost if the word comes back.
"""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

from hangman.learning import schedule
from hangman.services import Player
from hangman.store import cards
from hangman.store.cards import ACTIVE, DROPPED, IN_REVIEW, UNLISTED, Standing
from hangman.words import starter
from hangman.words.accepted import read_entry
from hangman.words.entry import Entry, fold

Identity = tuple[str, str]


class WordState(NamedTuple):
    entry: Entry
    lang: str
    is_learned: bool
    is_dropped: bool
    lapses: int
    wait_seconds: float
    """Until it is due."""

    @property
    def keeps_lapsing(self) -> bool:
        return self.lapses >= schedule.MANY_LAPSES and not self.is_dropped


def words(player: Player) -> list[WordState]:
    """Those that keep lapsing come first and the dropped ones last, each in alphabetical order."""
    now = player.now()
    states = [
        WordState(
            card.entry,
            card.lang,
            bool(card.is_learned),
            card.status == DROPPED,
            card.lapses,
            max(0, schedule.due_from(player, card.state == IN_REVIEW, card.due_at) - now),
        )
        for card in player.db.read(cards.of_player, player.id)
        if card.status != UNLISTED
    ]
    return sorted(states, key=lambda s: (s.is_dropped, not s.keeps_lapsing, fold(s.entry.text)))


def set_dropped(player: Player, lang: str, entry: Entry, *, is_dropped: bool) -> None:
    """A dropped word keeps its card, or Learn would give it again as a new word."""

    def store(db: Connection) -> None:
        if card := cards.find(db, player.id, lang, entry):
            cards.put(db, card._replace(status=DROPPED if is_dropped else ACTIVE))

    player.db.write(store)


def follow(
    player: Player, lang: str, home: str | None, listed: Collection[Identity]
) -> dict[Identity, Standing]:
    """Bring the cards in line with the words of a list. Gives all the cards of its language."""
    standings = player.db.read(cards.standings, player.id, lang)
    taken_in = [
        identity
        for identity, card in standings.items()
        if identity in listed and (card.status == UNLISTED or (home and card.home is None))
    ]
    gone = [
        identity
        for identity, card in standings.items()
        if home and (card.home, card.status) == (home, ACTIVE)
        if identity not in listed
    ]
    if not taken_in and not gone:
        return standings

    def store(db: Connection) -> dict[Identity, Standing]:
        for identity in gone:
            _follow_form(db, player.id, lang, identity, listed)
        cards.move(db, player.id, lang, taken_in, home, ACTIVE)
        cards.move(db, player.id, lang, gone, home, UNLISTED)
        return cards.standings(db, player.id, lang)

    return player.db.write(store)


def _follow_form(
    db: Connection, player: str, lang: str, identity: Identity, listed: Collection[Identity]
) -> None:
    """An older card may hold "auf" for the cell "auf/treten", which is played as "auftreten"."""
    its_key = ("player = ? AND lang = ? AND word = ? AND sense = ?", player, lang, *identity)
    if card := cards.CARDS.find(db, *its_key):
        entry = read_entry(card.entry, lang)
        if entry.identity in listed and not cards.find(db, player, lang, entry):
            cards.CARDS.update(db, {"entry": entry}, *its_key)


# How far a player is with each topic of the starter vocabulary.


class TopicProgress(NamedTuple):
    topic: str
    learned: int
    met: int
    """The words that have a card, whether learned or not."""
    total: int


def topics(player: Player, lang: str, *, pictures_only: bool = False) -> list[TopicProgress]:
    """With `pictures_only`, a topic that has no pictures is left out."""
    standings = player.db.read(cards.standings, player.id, lang)
    found = []
    for topic in starter.topics():
        entries = starter.entries(lang, lang, topic)
        if words := [entry.identity for entry in entries if entry.picture or not pictures_only]:
            met = [standings[word].is_learned for word in words if word in standings]
            found.append(TopicProgress(topic, sum(met), len(met), len(words)))
    return found


def next_topic(progress: list[TopicProgress], after: str | None = None) -> str | None:
    """The first that still has new words, going on from `after` and then from the top."""
    start = next((n for n, each in enumerate(progress) if each.topic == after), 0)
    in_turn = progress[start:] + progress[:start]
    return next((each.topic for each in in_turn if each.met < each.total), None)
