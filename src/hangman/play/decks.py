"""The words that a source stands for, and drawing the next one without repeats."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from random import Random
from sqlite3 import Connection
from threading import Lock
from typing import NamedTuple, TypeVar, cast

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import MOST_ENTRIES, ListError
from hangman.lists import own_lists
from hangman.services import Player
from hangman.store.fields import MOST_COUNTED
from hangman.values import LETTERS, Drawable, OwnList, Packs, SavedWords, Source, Starter, WordFile
from hangman.words.entry import Entry, fold
from hangman.words.packs import LEVELS, level_of, mixed_packs, pack, pack_level, pack_names

T = TypeVar("T")

FEWEST_WORDS = 5
"""A choice of fewer would come round again at once."""

_MOST_KEPT = 3 * MOST_ENTRIES
"""So many words stay in memory, in the decks that were opened last."""
_BLIND_DRAWS = 10
"""Of a long list, so many words are tried before all of it is searched for a fresh one."""

_NO_MATCH = Message("No word matches that category and level.")
_NO_PICTURES = Message("None of these words has a picture.")
_PARTLY_DAMAGED = Message("Some words of this list are damaged, and are left out.")


class NoBuiltInWords(HangmanError):
    def __init__(self, lang: str) -> None:
        super().__init__(
            Message(
                "There are no built-in words in {language} yet. You can play a list of your own.",
                language=alphabet_of(lang).translated_name,
            )
        )


class Deck:
    """Some entries in their order. It never changes, so what follows from it is worked out once."""

    def __init__(
        self,
        name: str,
        listed: Sequence[Entry],
        when_empty: Message = _NO_MATCH,
        notice: Message | None = None,
    ) -> None:
        self.name = name
        self._listed = listed
        self.when_empty = when_empty
        self.notice = notice
        self._derived: dict[Hashable, object] = {}

    @cached_property
    def listed(self) -> Sequence[Entry]:
        """A word may come twice here: in two packs, or with two senses."""
        return self._listed

    def piles(self, dice: Random) -> Iterator[Sequence[Entry]]:
        """All of `listed`, in parts and in the order in which to draw from them."""
        yield self.listed

    @property
    def size(self) -> int:
        return len(self._by_text)

    def entries(self) -> list[Entry]:
        """Each word once. Raises if there is none. The list is shared, and must not be changed."""
        if not self.listed:
            raise HangmanError(self.when_empty)
        return self._entries

    def find(self, text: str) -> Entry | None:
        return self._by_text.get(text)

    @cached_property
    def by_identity(self) -> dict[tuple[str, str], Entry]:
        """Each sense of each word, in their order."""
        found: dict[tuple[str, str], Entry] = {}
        for entry in self.listed:
            found.setdefault(entry.identity, entry)
        return found

    def derived(self, work_out: Callable[..., T], *arguments: Hashable) -> T:
        """`work_out(deck, *arguments)`, which is kept for as long as the deck is."""
        key = (work_out, *arguments)
        if key not in self._derived:
            self._derived[key] = work_out(self, *arguments)
        return cast(T, self._derived[key])

    @cached_property
    def _by_text(self) -> dict[str, Entry]:
        by_text: dict[str, Entry] = {}
        for entry in self.listed:
            by_text.setdefault(entry.text, entry)
        return by_text

    @cached_property
    def _entries(self) -> list[Entry]:
        return list(self._by_text.values())


class _Mix(Deck):
    """Built-in packs. Each is read when it is first needed, so that one word costs one file."""

    def __init__(self, source: Packs) -> None:
        super().__init__(deck_name(source), (), _NO_PICTURES if source.pictures_only else _NO_MATCH)
        self._source, self._names = source, _pack_names(source)

    @cached_property
    def listed(self) -> Sequence[Entry]:
        return [entry for name in self._names for entry in self._pile(name)]

    def piles(self, dice: Random) -> Iterator[Sequence[Entry]]:
        return map(self._pile, dice.sample(self._names, len(self._names)))

    def _pile(self, name: str) -> Sequence[Entry]:
        listed = pack(self._source.lang, name, self._source.level)
        return _pictured(listed) if self._source.pictures_only else listed


class _Shelf:
    """The own lists that were opened last. Safe to share between threads."""

    def __init__(self) -> None:
        self._decks: dict[Hashable, tuple[object, Deck]] = {}
        self._words = 0
        self._lock = Lock()

    def open(self, key: Hashable, edition: object, read: Callable[[], Deck]) -> Deck:
        """The deck is read if it is not here, or if its edition has changed."""
        kept = self._decks.get(key)
        deck = kept[1] if kept and kept[0] == edition else read()
        with self._lock:
            self._forget(key)
            self._decks[key] = (edition, deck)
            self._words += len(deck.listed)
            while self._words > _MOST_KEPT:
                self._forget(next(iter(self._decks)))
        return deck

    def _forget(self, key: Hashable) -> None:
        if kept := self._decks.pop(key, None):
            self._words -= len(kept[1].listed)


_shelf = _Shelf()


# A source's names, which rounds and cards are stored under


def deck_name(source: Drawable) -> str:
    """Its wording is part of the database's format."""
    level = None if isinstance(source, Starter) else source.level
    return f"{_list_name(source)} {source.category or '*'} {level or '*'}"


def order_name(source: Drawable) -> str:
    """The deck's name with any seed. A series is named after it."""
    return deck_name(source) + ("" if source.seed is None else f" seed:{source.seed}")


def home_of(source: Source) -> str | None:
    """Names the own list that a card follows."""
    return _list_name(source) if isinstance(source, OwnList) else None


def _list_name(source: Drawable) -> str:
    match source:
        case Packs():
            kind = "built-in" + " pictures" * source.pictures_only
        case Starter():
            kind = "starter" + " pictures" * source.pictures_only
        case SavedWords():
            kind = f"list:{source.id}"
        case WordFile():
            given = source.reading._asdict().items()
            reading = "".join(f" {name}={value}" for name, value in given if value is not None)
            # It is escaped, because a path may hold bytes that are not text.
            kind = f"file:{source.path!a}{reading}"
    return f"{source.lang} {kind}"


# Opening a deck


def open_deck(player: Player | None, source: Drawable) -> Deck:
    """Raises ListError if an own list is gone or cannot be read. A saved one needs its player."""
    if not isinstance(source, OwnList):
        return _built_in(source._replace(seed=None))
    whole = whole_list(player, source)
    if not source.category and not source.level:
        return whole
    return whole.derived(_narrowed, source._replace(seed=None))


def whole_list(player: Player | None, source: OwnList) -> Deck:
    """An own list, whatever category and level the source names."""
    source = source._replace(category=None, level=None, seed=None)
    name = deck_name(source)
    if isinstance(source, WordFile):
        edition = own_lists.edition_of(source)
        return _shelf.open(
            source, edition, lambda: Deck(name, own_lists.read_words(source).entries)
        )
    if player is None:
        raise ListError(own_lists.GONE)
    saved = own_lists.require(player, source.id)

    def read() -> Deck:
        listed = own_lists.entries(player, saved)
        return Deck(name, listed, notice=_PARTLY_DAMAGED if len(listed) < saved.size else None)

    return _shelf.open((player.db, player.id, source), (saved.revision, saved.saved_at), read)


def open_or_built_in(player: Player, source: Drawable) -> tuple[Deck, Message | None]:
    """An own list that goes bad during play gives way to built-in words, with a notice."""
    try:
        deck = open_deck(player, source)
        return deck, deck.notice
    except ListError as error:
        if not pack_names(source.lang):
            raise ListError(error.cause) from error
        notice = Message(
            "Your word list cannot be read, so these are built-in words. {cause}",
            cause=error.cause,
        )
        return open_deck(player, Packs(source.lang)), notice


def entries_of(source: Drawable, player: Player | None = None) -> list[Entry]:
    return open_deck(player, source).entries()


def own_categories(player: Player | None, source: OwnList) -> list[str]:
    """Raises ListError as `open_deck` does."""
    return whole_list(player, source).derived(_categories)


def unknown_category(name: str, known: Sequence[str]) -> HangmanError:
    if not known:
        return HangmanError(Message("This list has no categories."))
    return HangmanError(
        Message(
            "Unknown category “{name}”. Choose from: {known}.", name=name, known=", ".join(known)
        )
    )


@lru_cache(maxsize=512)
def _built_in(source: Packs | Starter) -> Deck:
    if isinstance(source, Packs):
        mix, is_narrow = _Mix(source), source.category or source.pictures_only
        if source.level and is_narrow and len(mix.listed) < FEWEST_WORDS:
            nearest = _nearest_in_level(source, LEVELS.index(source.level))
            return Deck(mix.name, nearest[:FEWEST_WORDS], mix.when_empty)
        return mix
    from hangman.words import starter

    listed = list(starter.entries(source.lang, source.clue_lang, source.category))
    if source.pictures_only:
        return Deck(deck_name(source), _pictured(listed), _NO_PICTURES)
    return Deck(deck_name(source), listed)


def _nearest_in_level(source: Packs, wanted: int) -> list[Entry]:
    """The words of every level, with the wanted one first and then its neighbours."""

    def distance(entry: Entry) -> int:
        return abs(LEVELS.index(pack_level(source.lang, entry.category or "", entry.text)) - wanted)

    return sorted(_built_in(source._replace(level=None)).listed, key=distance)


def _pictured(listed: Sequence[Entry]) -> list[Entry]:
    return [entry._replace(clue=None, clue_lang=None) for entry in listed if entry.picture]


def _pack_names(source: Packs) -> Sequence[str]:
    names = pack_names(source.lang)
    if not names:
        raise NoBuiltInWords(source.lang)
    if source.category and source.category not in names:
        raise unknown_category(source.category, names)
    return [source.category] if source.category else mixed_packs(source.lang)


def _narrowed(whole: Deck, source: OwnList) -> Deck:
    """A category is named without regard to case or accents."""
    listed = whole.listed
    if source.category:
        known, folded = whole.derived(_categories), fold(source.category)
        if not (wanted := {name for name in known if fold(name) == folded}):
            raise unknown_category(source.category, known)
        listed = [entry for entry in listed if entry.category in wanted]
    if source.level:
        listed = [entry for entry in listed if level_of(entry.text, source.lang) == source.level]
    return Deck(deck_name(source), listed, notice=whole.notice)


def _categories(deck: Deck) -> list[str]:
    return sorted(sorted({entry.category for entry in deck.listed if entry.category}), key=fold)


# Drawing from one


class Draw(NamedTuple):
    entry: Entry
    deck: str | None = None
    bookmark: int = 0
    counts: bool = True
    lang: str | None = None
    """None is the mode's own."""
    ask: str = LETTERS


class Cycle:
    """The words that a player has met in their present pass through a deck.

    It reads each round once, so a draw costs the same however many came before it.
    """

    def __init__(self, player: Player) -> None:
        self._player = player
        self._met: set[str] = set()
        self._last: tuple[int, int, str] | None = None
        """The id, cycle and word of the last round that was read."""

    def draw(self, deck: Deck, *occasion: object, first: Sequence[Packs] = ()) -> Draw:
        """A word that has not been met or, after the last, one of a new cycle.

        It is the same word until a round is stored, or the `occasion` differs. `first` are parts
        of the deck to take it from, in order of liking.
        """
        self._player.db.read(self._catch_up, deck.name)
        _, number, last_word = self._last or (0, 0, "")
        dice = self._player.dice(deck.name, number, len(self._met), *occasion)
        for unwanted, in_cycle in ((self._met, number), ({last_word}, number + 1)):
            for part in chain((open_deck(None, source) for source in first), [deck]):
                if entry := _any_but(unwanted, part, dice):
                    return Draw(entry, deck.name, in_cycle)
        return Draw(deck.entries()[0], deck.name, number + 1)

    def _catch_up(self, db: Connection, deck: str) -> None:
        of_deck = "FROM rounds WHERE player = :player AND deck = :deck"
        query = f"""SELECT id, lap, answer {of_deck} AND id >= :since
                    AND lap = (SELECT max(lap) {of_deck} AND lap <= {MOST_COUNTED}) ORDER BY id"""
        key = {"player": self._player.id, "deck": deck}
        found = db.execute(query, key | {"since": self._last[0]}).fetchall() if self._last else []
        if found[:1] != [self._last]:  # nothing was read yet, or this is another cycle or deck
            self._met, found = set(), db.execute(query, key | {"since": 0}).fetchall()
        self._met.update(word for _, _, word in found)
        self._last = found[-1] if found else None


def seeded_order(deck: Deck, seed: int) -> list[Entry]:
    """The order that this list and seed always give."""
    return deck.derived(_shuffled, seed)


def in_random_order(deck: Deck, dice: Random) -> Iterator[Entry]:
    """A Fisher-Yates shuffle that does only as much as is taken from it."""
    entries, moved = deck.entries(), dict[int, int]()
    for place in range(len(entries)):
        picked = dice.randrange(place, len(entries))
        yield entries[moved.get(picked, picked)]
        moved[picked] = moved.get(place, place)


def _any_but(unwanted: Collection[str], deck: Deck, dice: Random) -> Entry | None:
    for pile in filter(None, deck.piles(dice)):
        for tried in (dice.choices(pile, k=_BLIND_DRAWS), pile):
            if fresh := [entry for entry in tried if entry.text not in unwanted]:
                return dice.choice(fresh)
    return None


def _shuffled(deck: Deck, seed: int) -> list[Entry]:
    order = deck.entries().copy()
    Random(seed).shuffle(order)
    return order


# Words that are asked alike


def question_of(entry: Entry) -> str | None:
    """What a player is shown to write it from. Two entries may have the same."""
    return entry.clue.casefold() if entry.clue else entry.picture


def asked_alike(deck: Deck, entry: Entry) -> Sequence[Entry]:
    return deck.derived(_by_question).get(question_of(entry), ())


def _by_question(deck: Deck) -> dict[str | None, list[Entry]]:
    alike: dict[str | None, list[Entry]] = {}
    for entry in deck.listed:
        alike.setdefault(question_of(entry), []).append(entry)
    return alike
