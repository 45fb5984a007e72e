"""A player's cards as they are shown: each word's state, and progress by topic."""

from sqlite3 import Connection
from typing import NamedTuple

from hangman.services import Player
from hangman.store import cards
from hangman.store.cards import ACTIVE, DROPPED
from hangman.words import starter
from hangman.words.entry import Entry


class WordState(NamedTuple):
    entry: Entry
    lang: str
    is_learned: bool
    is_dropped: bool
    lapses: int
    keeps_lapsing: bool
    wait_seconds: float
    """Until it is due."""


def set_dropped(player: Player, lang: str, entry: Entry, *, is_dropped: bool) -> None:
    """A dropped word keeps its card, or Learn would give it again as a new word."""

    def store(db: Connection) -> None:
        if card := cards.find(db, player.id, lang, entry):
            cards.put(db, card._replace(status=DROPPED if is_dropped else ACTIVE))

    player.db.write(store)


# How far a player is with each topic of the starter vocabulary.


class TopicProgress(NamedTuple):
    topic: str
    learned: int
    met: int
    """The words that have a card, whether learned or not."""
    total: int


def topics(player: Player, lang: str, *, pictures_only: bool = False) -> list[TopicProgress]:
    """With `pictures_only`, a topic that has no pictures is left out."""
    stored = player.db.read(cards.of_the_starter, player.id, lang)
    is_learned = {card.identity: card.is_learned for card in stored}
    found = []
    for topic in starter.topics():
        entries = starter.entries(lang, lang, topic)
        if words := [entry.identity for entry in entries if entry.picture or not pictures_only]:
            met = [is_learned[word] for word in words if word in is_learned]
            found.append(TopicProgress(topic, sum(met), len(met), len(words)))
    return found


def next_topic(progress: list[TopicProgress], after: str | None = None) -> str | None:
    """The first that still has new words, going on from `after` and then from the top."""
    start = next((n for n, each in enumerate(progress) if each.topic == after), 0)
    in_turn = progress[start:] + progress[:start]
    return next((each.topic for each in in_turn if each.met < each.total), None)
