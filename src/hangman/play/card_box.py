"""The cards that a player has, and how each is asked. It all follows from the lists as they are.

A card from a saved list exists while some saved list has its word. Any other card stays: one from
built-in words, from an assignment, or from a file until that file is opened without the word.
A stored card that does not exist keeps its schedule, for when its word is in a list again.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from math import inf, nextafter
from sqlite3 import Connection
from threading import Lock
from weakref import WeakKeyDictionary

from hangman.engine.errors import HangmanError
from hangman.importing.limits import ListError
from hangman.learning import schedule
from hangman.learning.own_cards import WordState
from hangman.lists import own_lists
from hangman.lists.own_lists import StoredList
from hangman.play import decks
from hangman.play.decks import Deck
from hangman.services import Player
from hangman.store import cards
from hangman.store.cards import IN_REVIEW, Card, Moment, Standing
from hangman.store.database import Database
from hangman.store.rounds import Round
from hangman.values import Drawable, Packs, SavedWords, Source, Starter, WordFile
from hangman.words import starter
from hangman.words.accepted import accepting
from hangman.words.entry import Entry, Origin, fold

Identity = tuple[str, str]
_Key = tuple[str, Identity]
"""A card's language and word."""


def by_identity(deck: Deck) -> dict[Identity, Entry]:
    """For `Deck.derived`."""
    found: dict[Identity, Entry] = {}
    for entry in deck.listed:
        found.setdefault(entry.identity, entry)
    return found


class Coverage:
    """How far a player is with one deck."""

    def __init__(self, lang: str, in_order: Iterable[tuple[Identity, Entry]]) -> None:
        self.lang = lang
        self.unseen = dict(in_order)
        """The words that have no card, in the order in which they are taught."""
        self.learned: set[Identity] = set()
        self.dropped: set[Identity] = set()
        self._size = len(self.unseen)
        self._met: set[Identity] = set()

    @property
    def total(self) -> int:
        return self._size - len(self.dropped)

    def first_unseen(self, count: int) -> list[Entry]:
        return list(islice(self.unseen.values(), count))

    def note(self, card: Standing) -> None:
        word = card.identity
        if card.lang != self.lang or not (self.unseen.pop(word, None) or word in self._met):
            return
        self._met.add(word)
        self.learned.discard(word)
        self.dropped.discard(word)
        if card.is_dropped or card.is_learned:
            (self.dropped if card.is_dropped else self.learned).add(word)


class CardBox:
    """It stays in memory and reads only the cards that changed, so a word's cost does not grow."""

    def __init__(self, lists: list[StoredList]) -> None:
        self.lists = lists
        self._stored: dict[_Key, Standing] = {}
        """In the order in which they were written."""
        self._existing: dict[_Key, Standing] = {}
        self._queues: dict[tuple[str, bool], list[tuple[float, Identity]]] = defaultdict(list)
        """By language and by whether they are in review: those not dropped, the soonest first."""
        self._coverages: WeakKeyDictionary[Deck, Coverage] = WeakKeyDictionary()
        self._lock = Lock()

    def standing(self, lang: str, entry: Entry) -> Standing | None:
        return self._existing.get((lang, entry.identity))

    def standings(self) -> list[Standing]:
        return list(self._existing.values())

    def count_due(self, moment: Moment) -> dict[str, int]:
        """By language. A language with nothing due is left out."""
        due: dict[str, int] = {}
        for lang, _, count in self._due(moment):
            due[lang] = due.get(lang, 0) + count
        return due

    def first_due(self, player: Player, moment: Moment, lang: str | None) -> Card | None:
        """In one language or in any, the card that has waited longest, as it is to be asked."""
        heads: list[Card] = []
        for its_lang, queue, count in self._due(moment):
            if lang in (None, its_lang):
                stored = (
                    player.db.read(cards.of_word, player.id, its_lang, word)
                    for _, word in islice(queue, count)
                )
                heads += islice(filter(None, stored), 1)  # a damaged card is passed over
        first = min(heads, key=lambda card: card.due_at, default=None)
        return first and self.as_it_is_now(player, first)

    def next_due_at(self, player: Player, lang: str | None) -> float | None:
        """When the first word of this language, or of any, is due. None if there is no card."""
        soonest = (
            schedule.due_from(player, is_in_review, due_at)
            for (its_lang, is_in_review), queue in list(self._queues.items())
            if lang in (None, its_lang)
            for due_at, _ in queue[:1]
        )
        return min(soonest, default=None)

    def coverage(self, player: Player, source: Drawable, deck: Deck) -> Coverage:
        """A teacher's order and the starter's mean something. A pack's is only the alphabet's."""
        with self._lock:
            if deck not in self._coverages:
                in_order = list(deck.derived(by_identity).items())
                if isinstance(source, Packs):
                    player.dice("learn", source.lang).shuffle(in_order)
                self._coverages[deck] = coverage = Coverage(source.lang, in_order)
                for card in self._existing.values():
                    coverage.note(card)
            return self._coverages[deck]

    def as_it_is_now(self, player: Player, card: Card) -> Card:
        """With its source's present entry. One that was learned by its picture alone stays so."""
        for source in _sources(card, self.lists):
            with suppress(HangmanError):  # offline, a language's words may not be at hand
                words = decks.open_deck(player, source).derived(by_identity)
                if entry := words.get(card.entry.identity):
                    if entry.origin is not Origin.OWN and entry.picture and not card.entry.clue:
                        entry = entry._replace(clue=None, clue_lang=card.entry.clue_lang)
                    return card._replace(entry=entry)
        return card

    def catch_up(self, player: Player) -> bool:
        """Take in the cards that were written since. False if some were deleted or moved."""
        with self._lock:
            newest = next(reversed(self._stored.values()), None)
            written, ends = player.db.read(cards.written_after, player.id, newest)
            unlisted = self._in_no_list(player, written)
            for card in written:
                key = (card.lang, card.identity)
                self._stored.pop(key, None)
                self._stored[key] = card
                if not self._file(key, None if key in unlisted else card):
                    self._coverages.clear()
            kept = self._stored.values()
            return ends == [*islice(kept, 1), *islice(reversed(kept), 1)]

    def _file(self, key: _Key, card: Standing | None) -> bool:
        """Put a card in place of what was known of it. False if it has ceased to exist."""
        old = self._existing.pop(key, None)
        if old and not old.is_dropped:
            queue = self._queues[old.lang, old.is_in_review]
            del queue[bisect_left(queue, (old.due_at, old.identity))]
        if card is None:
            return old is None
        self._existing[key] = card
        if not card.is_dropped:
            insort(self._queues[card.lang, card.is_in_review], (card.due_at, card.identity))
        for coverage in self._coverages.values():
            coverage.note(card)
        return True

    def _in_no_list(self, player: Player, written: list[Standing]) -> set[_Key]:
        """Of those that need one. No more lists are opened than it takes to find them all."""
        sought: dict[str, set[Identity]] = defaultdict(set)
        for card in written:
            if cards.needs_a_list(card.home):
                sought[card.lang].add(card.identity)
        for saved in self.lists:
            if words := sought.get(saved.lang):
                with suppress(ListError):
                    deck = decks.whole_list(player, SavedWords(saved.lang, saved.id))
                    words -= deck.derived(by_identity).keys() & words
        return {(lang, word) for lang, words in sought.items() for word in words}

    def _due(self, moment: Moment) -> Iterator[tuple[str, list[tuple[float, Identity]], int]]:
        """Each queue that has something due, with its language and how many."""
        for (lang, is_in_review), queue in list(self._queues.items()):
            end = moment.day_end if is_in_review else nextafter(moment.now, inf)
            if count := bisect_left(queue, (end,)):
                yield lang, queue, count


def _sources(card: Card, lists: list[StoredList]) -> list[Drawable]:
    """Where its word may be found. The list that it was learned from comes first."""
    entry, lang = card.entry, card.lang
    if entry.origin is Origin.STARTER:
        return [Starter(lang, entry.clue_lang or lang, entry.category)]
    if entry.origin is Origin.PACK:
        return [Packs(lang, entry.category)]
    if not cards.needs_a_list(card.home):
        return []
    saved: list[Drawable] = [SavedWords(lang, each.id) for each in lists if each.lang == lang]
    return sorted(saved, key=lambda source: decks.home_of(source) != card.home)


def box_of(player: Player) -> CardBox:
    """As the cards and lists are now. Not to be called within a transaction."""
    slot, lists = _slot(player.db, player.id), own_lists.saved_lists(player)
    box = slot[0]
    if box.lists != lists or not box.catch_up(player):
        box = CardBox(lists)
        box.catch_up(player)
        slot[0] = box
    return box


@lru_cache(maxsize=256)
def _slot(db: Database, player: str) -> list[CardBox]:
    return [CardBox([])]


def count_due(player: Player) -> dict[str, int]:
    """By language. A language with nothing due is left out."""
    return box_of(player).count_due(schedule.this_moment(player))


def words(player: Player) -> list[WordState]:
    """Those that keep lapsing come first and the dropped ones last, each in alphabetical order."""
    now, box = player.now(), box_of(player)
    states = [
        WordState(
            starter.with_plain_clue(box.as_it_is_now(player, card).entry, card.lang),
            card.lang,
            bool(card.is_learned),
            card.status == cards.DROPPED,
            card.lapses,
            max(0, schedule.due_from(player, card.state == IN_REVIEW, card.due_at) - now),
        )
        for card in player.db.read(cards.of_player, player.id)
        if box.standing(card.lang, card.entry)
    ]
    return sorted(states, key=lambda s: (s.is_dropped, not s.keeps_lapsing, fold(s.entry.text)))


# A file can be read only while it is played, so its cards keep a copy of what it said.


def copy_from_file(player: Player, file: WordFile, whole: Deck) -> None:
    """Its words' cards become its own. Those whose word has left it need another list."""
    home, listed = decks.home_of(file), whole.derived(by_identity)

    def copied(card: Card) -> Card:
        if entry := listed.get(card.entry.identity):
            if entry.written == card.entry.written:
                entry = entry._replace(accepted=card.entry.accepted or entry.accepted)
            return card._replace(entry=entry, home=home)
        return card._replace(home=cards.ANY_LIST) if card.home == home else card

    def changed(db: Connection) -> list[Card]:
        stored = cards.from_own_lists(db, player.id, file.lang)
        return [copy for card in stored if (copy := copied(card)) != card]

    def store(db: Connection) -> None:
        for card in changed(db):
            cards.put(db, card)

    if player.db.read(changed):
        player.db.write(store)


# "My answer was right". A saved list keeps the answer. For any other word, its card does.


def keep_answer(db: Connection, player: Player, source: Source, mended: Round) -> None:
    """Its card is graded again. Its list is the one in play, or else one that the card is from."""
    from hangman.lists import editor  # slow to load

    schedule.excuse_typo(db, player, mended.lang, mended.entry)
    card, answer = cards.find(db, player.id, mended.lang, mended.entry), mended.attempt or ""
    lists: list[Source] = [source]
    if card and cards.needs_a_list(card.home):
        lists += _sources(card, own_lists.of_player(db, player.id))
    elif card:
        cards.put(db, card._replace(entry=accepting(card.entry, answer, card.lang)))
    for saved in (each for each in lists if isinstance(each, SavedWords)):
        if editor.accept_answer(db, player, saved.id, mended.entry, answer):
            break


def added_answers(player: Player, round_: Round) -> tuple[str, ...]:
    """Those that the word's card keeps."""
    card = player.db.read(cards.find, player.id, round_.lang, round_.entry)
    if not card or cards.needs_a_list(card.home) or card.entry.written != round_.entry.written:
        return ()
    return card.entry.accepted
