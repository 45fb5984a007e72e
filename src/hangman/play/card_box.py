"""The cards that a player has, and how each is asked. It all follows from the lists as they are.

A card from a saved list exists while some saved list has its word. Any other card stays: one from
built-in words, from an assignment, or from a file until that file is opened without the word.
A stored card that does not exist keeps its schedule, for when its word is in a list again.
"""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import islice
from operator import itemgetter
from sqlite3 import Connection
from threading import Lock
from weakref import WeakKeyDictionary

from hangman.engine.alphabet import languages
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
from hangman.store.cards import Card, Standing
from hangman.store.rounds import Round
from hangman.values import Drawable, Packs, SavedWords, Source, Starter, WordFile
from hangman.words import starter
from hangman.words.accepted import accepting
from hangman.words.entry import Entry, Origin, fold

Identity = tuple[str, str]
_Key = tuple[str, Identity]
"""A card's language and word."""


class Coverage:
    """How far a player is with one deck."""

    def __init__(self, lang: str, in_order: Iterable[tuple[Identity, Entry]]) -> None:
        self.lang = lang
        self._words = dict(in_order)
        self.unseen = dict(self._words)
        """The words that have no card, in the order in which they are taught."""
        self.learned: set[Identity] = set()
        self._dropped: set[Identity] = set()

    @property
    def total(self) -> int:
        return len(self._words) - len(self._dropped)

    def note(self, card: Standing) -> None:
        if card.lang == self.lang and (word := card.identity) in self._words:
            self.unseen.pop(word, None)
            self.learned.discard(word)
            self._dropped.discard(word)
            if card.is_dropped or card.is_learned:
                (self._dropped if card.is_dropped else self.learned).add(word)


class CardBox:
    """A player's cards in memory. It reads only those that changed, so a word's cost is flat."""

    def __init__(self, player: Player, lists: list[StoredList]) -> None:
        self._player = player
        self.lists = lists
        self._stored: dict[_Key, Standing] = {}
        """In the order in which they were written."""
        self._existing: dict[_Key, Standing] = {}
        self._queues: dict[str, list[tuple[float, Identity]]] = {lang: [] for lang in languages()}
        """By language, the words that are not dropped and when each is due, the soonest first."""
        self._due_from = cache(partial(schedule.due_from, player))
        self._coverages: WeakKeyDictionary[Deck, Coverage] = WeakKeyDictionary()
        self._lock = Lock()

    def standing(self, lang: str, entry: Entry) -> Standing | None:
        return self._existing.get((lang, entry.identity))

    def standings(self) -> list[Standing]:
        return list(self._existing.values())

    def due_from(self, card: Standing) -> float:
        return self._due_from(card.is_in_review, card.due_at)

    def count_due(self) -> dict[str, int]:
        """By language. A language with nothing due is left out."""
        now = self._player.now()
        return {
            lang: bisect_right(queue, now, key=itemgetter(0))
            for lang, queue in self._queues.items()
            if queue and queue[0][0] <= now
        }

    def first_due(self, lang: str) -> Card | None:
        """The card that has waited longest in this language, as it is to be asked."""
        due = islice(self._queues[lang], self.count_due().get(lang, 0))
        return next(filter(None, (self.as_it_is_now(lang, word) for _, word in due)), None)

    def next_due(self) -> dict[str, float]:
        """By language, when its first word is due. A language with no card is left out."""
        return {lang: queue[0][0] for lang, queue in self._queues.items() if queue}

    def coverage(self, source: Source, deck: Deck) -> Coverage:
        """A teacher's order and the starter's mean something. A pack's is only the alphabet's."""
        with self._lock:
            if deck not in self._coverages:
                in_order = list(deck.by_identity.items())
                if isinstance(source, Packs):
                    self._player.dice("learn", source.lang).shuffle(in_order)
                self._coverages[deck] = coverage = Coverage(source.lang, in_order)
                for card in self._existing.values():
                    coverage.note(card)
            return self._coverages[deck]

    def as_it_is_now(self, lang: str, word: Identity) -> Card | None:
        """With its source's present entry, or None if it is damaged."""
        if not (card := self._player.db.read(cards.of_word, self._player.id, lang, word)):
            return None
        for source in _sources(card, self.lists):
            with suppress(HangmanError):  # offline, a language's words may not be at hand
                if entry := decks.open_deck(self._player, source).by_identity.get(word):
                    return card._replace(entry=_renewed(card.entry, entry))
        return card

    def catch_up(self) -> bool:
        """Take in the cards that were written since. False if some were deleted or moved."""
        with self._lock:
            newest = next(reversed(self._stored.values()), None)
            written, ends = self._player.db.read(cards.written_after, self._player.id, newest)
            unlisted = self._in_no_list(written)
            for card in written:
                self._take_in(card, exists=(card.lang, card.identity) not in unlisted)
            kept = self._stored.values()
            return ends == [*islice(kept, 1), *islice(reversed(kept), 1)]

    def _take_in(self, card: Standing, *, exists: bool) -> None:
        key, queue = (card.lang, card.identity), self._queues[card.lang]
        self._stored.pop(key, None)
        self._stored[key] = card
        old = self._existing.pop(key, None)
        if old and not old.is_dropped:
            del queue[bisect_left(queue, (self.due_from(old), old.identity))]
        if exists:
            self._existing[key] = card
            if not card.is_dropped:
                insort(queue, (self.due_from(card), card.identity))
            for coverage in self._coverages.values():
                coverage.note(card)
        elif old:
            self._coverages.clear()

    def _in_no_list(self, written: list[Standing]) -> set[_Key]:
        """Of those that need one. No more lists are opened than it takes to find them all."""
        sought = {(card.lang, card.identity) for card in written if cards.needs_a_list(card.home)}
        for saved in self.lists:
            if any(lang == saved.lang for lang, _ in sought):
                with suppress(ListError):
                    deck = decks.whole_list(self._player, SavedWords(saved.lang, saved.id))
                    words = deck.by_identity
                    sought = {key for key in sought if key[0] != saved.lang or key[1] not in words}
        return sought


def _renewed(kept: Entry, present: Entry) -> Entry:
    """A built-in word keeps its added answers, and has no clue if it was learned by its picture."""
    if present.origin is Origin.OWN:
        return present
    if present.picture and not kept.clue:
        present = present._replace(clue=None, clue_lang=kept.clue_lang)
    return present._replace(accepted=tuple(dict.fromkeys(present.accepted + kept.accepted)))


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
    player = player._replace(address=None)
    slot, lists = _slot(player), own_lists.saved_lists(player)
    if slot[0].lists != lists or not slot[0].catch_up():
        box = CardBox(player, lists)
        box.catch_up()
        slot[0] = box  # only once it is whole, since other threads read it
    return slot[0]


@lru_cache(maxsize=256)
def _slot(player: Player) -> list[CardBox]:
    return [CardBox(player, [])]


def count_due(player: Player) -> dict[str, int]:
    return box_of(player).count_due()


def words(player: Player, part: slice = slice(None)) -> list[WordState]:
    """Those that keep lapsing come first and the dropped ones last, each in alphabetical order."""

    def place(card: Standing) -> tuple[bool, bool, str, str]:
        return card.is_dropped, not schedule.keeps_lapsing(card), fold(card.identity[0]), card.lang

    box, now = box_of(player), player.now()
    return [
        WordState(
            starter.with_plain_clue(card.entry, card.lang),
            card.lang,
            bool(standing.is_learned),
            bool(standing.is_dropped),
            card.lapses,
            schedule.keeps_lapsing(standing),
            max(0, box.due_from(standing) - now),
        )
        for standing in sorted(box.standings(), key=place)[part]
        if (card := box.as_it_is_now(standing.lang, standing.identity))
    ]


# A file can be read only while it is played, so its cards keep a copy of what it said.


def copy_from_file(player: Player, file: WordFile, whole: Deck) -> None:
    """Its words' cards become its own. Those whose word has left it need another list."""
    home, listed = decks.home_of(file), whole.by_identity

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
