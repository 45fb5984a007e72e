"""The words that a set of options stands for, and drawing the next one without repeats."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from hangman.engine.errors import HangmanError, Message
from hangman.importing.limits import ListError
from hangman.importing.lists import WordList, read_file
from hangman.importing.options import ListOptions
from hangman.play.host import Player
from hangman.play.options import Options
from hangman.store import lists, rounds
from hangman.words.entry import Entry, fold
from hangman.words.levels import level_of
from hangman.words.packs import pack, pack_names

_NO_MATCH = Message("No word matches that category and level.")
_parsed = lru_cache(maxsize=4)(lists.entries_from_json)


class Deck(NamedTuple):
    name: str
    piles: list[Callable[[], Sequence[Entry]]]
    """Read on demand, so that starting a game opens one category's file and not all."""

    def entries(self) -> list[Entry]:
        return [entry for pile in self.piles for entry in pile()]


class Draw(NamedTuple):
    entry: Entry
    deck: str | None = None
    lap: int = 0


def deck_name(options: Options) -> str:
    if options.saved_list is not None:
        source = f"list:{options.saved_list}"
    elif options.words:
        given = options.list_options._asdict().items()
        reading = "".join(f" {name}={value}" for name, value in given if value is not None)
        # Escaped, because a path may hold bytes that are not text.
        source = f"file:{options.words!a}{reading}"
    else:
        source = "built-in"
    return f"{options.lang} {source} {options.category or '*'} {options.level or '*'}"


def open_deck(player: Player, options: Options) -> Deck:
    """Raises ListError if the player's own list is gone or cannot be read."""
    if options.has_own_list:
        return own_deck(_own_entries(player, options), options)
    names = pack_names(options.lang)
    if options.category:
        if options.category not in names:
            raise unknown_category(options.category, names)
        names = (options.category,)
    piles = [partial(pack, options.lang, name, options.level) for name in names]
    return Deck(deck_name(options), list(piles))


def own_deck(entries: list[Entry], options: Options) -> Deck:
    """Those of a player's own entries that have the chosen category and level."""
    if options.category:
        known = _categories(entries)
        wanted = {name for name in known if fold(name) == fold(options.category)}
        if not wanted:
            raise unknown_category(options.category, known)
        entries = [entry for entry in entries if entry.category in wanted]
    if options.level:
        entries = [e for e in entries if level_of(e.text, options.lang) == options.level]
    if not entries:
        raise HangmanError(_NO_MATCH)
    return Deck(deck_name(options), [lambda: entries])


def own_categories(player: Player, options: Options) -> list[str]:
    try:
        return _categories(_own_entries(player, options))
    except ListError:  # the next round will say what is wrong
        return []


def read_words(options: Options) -> WordList:
    """The player's file as it is now. It is parsed again only if it has changed."""
    path = Path(options.words or "")
    try:
        status = path.stat()
    except (OSError, ValueError):
        return read_file(path, options.lang, options.list_options)  # which names the cause
    edition = (status.st_mtime_ns, status.st_size) if path.is_file() else None
    return _read_edition(path, edition, options.lang, options.list_options)


def draw(player: Player, deck: Deck) -> Draw:
    """A word that the player has not met in this lap of the deck; after the last, a new lap."""
    lap, drawn = player.host.db.read(rounds.current_lap, player.id, deck.name)
    if entry := _any_but(set(drawn), deck, player.host.rng):
        return Draw(entry, deck.name, lap)
    entry = _any_but(drawn[-1:], deck, player.host.rng) or _all(deck)[0]
    return Draw(entry, deck.name, lap + 1)


def draw_seeded(deck: Deck, seed: int, place: int) -> Draw:
    """The word at this place in the order that this list and seed always give."""
    order = _all(deck)
    Random(seed).shuffle(order)
    return Draw(order[place % len(order)], lap=place)


def _own_entries(player: Player, options: Options) -> list[Entry]:
    if options.saved_list is None:
        return read_words(options).entries
    if entries := _parsed(player.host.db.read(lists.entries_json, player.id, options.saved_list)):
        return entries
    raise ListError(Message("That list no longer exists."))


def _categories(entries: list[Entry]) -> list[str]:
    return sorted({entry.category for entry in entries if entry.category}, key=fold)


def _any_but(unwanted: Collection[str], deck: Deck, rng: Random) -> Entry | None:
    for pile in rng.sample(deck.piles, len(deck.piles)):
        if fresh := [entry for entry in pile() if entry.text not in unwanted]:
            return rng.choice(fresh)
    return None


def _all(deck: Deck) -> list[Entry]:
    if entries := deck.entries():
        return entries
    raise HangmanError(_NO_MATCH)


@lru_cache(maxsize=4)
def _read_edition(path: Path, _edition: object, lang: str, options: ListOptions) -> WordList:
    return read_file(path, lang, options)


def unknown_category(name: str, known: Sequence[str]) -> HangmanError:
    if not known:
        return HangmanError(Message("This list has no categories."))
    return HangmanError(
        Message(
            "Unknown category “{name}”. Choose from: {known}.", name=name, known=", ".join(known)
        )
    )
