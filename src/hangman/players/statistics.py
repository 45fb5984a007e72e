"""What a player's rounds add up to: albums, statistics and the words that are due."""

import re
from bisect import bisect
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from itertools import count, takewhile
from math import ceil
from typing import NamedTuple

from hangman import values
from hangman.engine.alphabet import languages
from hangman.engine.errors import HangmanError
from hangman.learning import schedule
from hangman.play import card_box, runs
from hangman.play.modes import daily, listed_modes
from hangman.play.modes.normal import NormalMode
from hangman.players import settings
from hangman.services import Player
from hangman.store import tallies
from hangman.words.entry import Entry
from hangman.words.packs import languages_with_words, pack, pack_names

_WORDS_FOR_FIRST_STAR = 3
MOST_STARS = 3


class Album(NamedTuple):
    lang: str
    category: str
    solved: tuple[Entry, ...]
    """In the order in which they were first won."""
    missing: tuple[Entry, ...]

    @property
    def total(self) -> int:
        return len(self.solved) + len(self.missing)

    @property
    def stars(self) -> int:
        return sum(len(self.solved) >= needed for needed in self.needed_for_stars)

    @property
    def to_next_star(self) -> int:
        """In words; 0 once the album is full."""
        still_needed = (needed - len(self.solved) for needed in self.needed_for_stars)
        return next((words for words in still_needed if words > 0), 0)

    @property
    def needed_for_stars(self) -> list[int]:
        return sorted([min(_WORDS_FOR_FIRST_STAR, self.total), ceil(self.total / 2), self.total])


def albums(player: Player, lang: str) -> list[Album]:
    """Those that are not begun too."""
    won = _places(player, lang)
    return [_album(lang, category, won) for category in pack_names(lang)]


def album(player: Player, lang: str, category: str) -> Album:
    return _album(lang, category, _places(player, lang, category))


def languages_begun(player: Player) -> list[str]:
    db, offered = player.db, languages_with_words()
    return [lang for lang in offered if db.read(tallies.has_won_built_in, player.id, lang)]


def _places(player: Player, lang: str, category: str | None = None) -> dict[tuple[str, str], int]:
    won = player.db.read(tallies.words_won, player.id, lang, category)
    return {word: place for place, word in enumerate(won)}


def _album(lang: str, category: str, places: dict[tuple[str, str], int]) -> Album:
    entries = {(category, entry.text): entry for entry in pack(lang, category)}
    solved = sorted(entries.keys() & places.keys(), key=places.__getitem__)
    missing = tuple(entry for word, entry in entries.items() if word not in places)
    return Album(lang, category, tuple(entries[word] for word in solved), missing)


# A player's record, derived from their stored rounds.

_MOST_MISSED = 10
_DAYS_AHEAD = 7


class CategoryTally(NamedTuple):
    category: str
    is_built_in: bool
    played: int
    won: int


class WordRecord(NamedTuple):
    """Of the words that were written, in Learn or anywhere else."""

    written: int
    known: int
    """How many of those answers were right at the first try."""
    learned: int
    being_learned: int
    days_in_a_row: int
    """On which a word was written. Today does not break it until it is over."""
    due: list[int]
    """On each day of a week from today, which also has the words that are overdue."""


class Statistics(NamedTuple):
    """All but `words` and `albums` is about games: hangman outside Learn."""

    played: int
    won: int
    streak: int
    best_streak: int
    daily_streaks: dict[str, int]
    """By language."""
    wins_by_misses: dict[int, int]
    categories: list[CategoryTally]
    """Most played first."""
    most_missed: list[tuple[str, int]]
    best_run: int
    albums: list[Album]
    """Those that are begun, in any language. The fullest comes first."""
    words: WordRecord


def current_streak(player: Player) -> int:
    return player.db.read(tallies.wins_in_a_row, player.id)


def statistics(player: Player) -> Statistics:
    results = player.db.read(tallies.results, player.id)
    streaks = list(map(len, re.split(f"[{tallies.GIVEN_UP}{tallies.LOST}]", results)))
    ends = Counter(results)
    lost, _ = ends.pop(tallies.LOST, 0), ends.pop(tallies.GIVEN_UP, 0)
    spread = Counter({ord(end) - ord(tallies.FAULTLESS): wins for end, wins in ends.items()})
    today = values.today(player.now(), player.timezone)
    return Statistics(
        played=spread.total() + lost,
        won=spread.total(),
        streak=streaks[-1],
        best_streak=max(streaks),
        daily_streaks={lang: daily.streak(player, lang, today) for lang in languages_with_words()},
        wins_by_misses={misses: spread[misses] for misses in range(max(spread, default=-1) + 1)},
        categories=list(map(CategoryTally._make, player.db.read(tallies.by_category, player.id))),
        most_missed=player.db.read(tallies.most_missed, player.id, _MOST_MISSED),
        best_run=runs.best_score(player, NormalMode.name),
        albums=_albums_begun(player),
        words=_word_record(player),
    )


def _word_record(player: Player) -> WordRecord:
    box, today = card_box.box_of(player), schedule.day_of(player, player.now())
    kept = [card for card in box.standings() if not card.is_dropped]
    learned = sum(card.is_learned for card in kept)
    ends = [schedule.start_of(player, today + timedelta(n + 1)) for n in range(_DAYS_AHEAD)]
    due_on = Counter(bisect(ends, card.due_at) for card in kept)
    return WordRecord(
        *player.db.read(tallies.count_written, player.id),
        learned=learned,
        being_learned=len(kept) - learned,
        days_in_a_row=_days_in_a_row(player, today),
        due=[due_on[day] for day in range(_DAYS_AHEAD)],
    )


def _days_in_a_row(player: Player, today: date) -> int:
    def wrote(days_ago: int) -> bool:
        day = today - timedelta(days_ago)
        span = (schedule.start_of(player, each) for each in (day, day + timedelta(1)))
        return player.db.read(tallies.wrote_between, player.id, *span)

    return wrote(0) + sum(takewhile(bool, map(wrote, count(1))))


def _albums_begun(player: Player) -> list[Album]:
    begun: list[Album] = []
    for lang in languages_begun(player):
        with suppress(HangmanError):  # offline, a language's words may not be at hand
            begun += (album for album in albums(player, lang) if album.solved)
    return sorted(begun, key=lambda album: -len(album.solved) / album.total)


# What a player is reminded of outside Learn.


def words_due(player: Player) -> int:
    """0 for a player who has never studied, to whom a lost word is just a lost game."""
    return sum(card_box.count_due(player).values()) if _has_studied(player) else 0


def _has_studied(player: Player) -> bool:
    """Looking at Learn stores nothing, so it is a choice or a round there that tells."""
    modes = [name for name, traits in listed_modes().items() if traits.is_study]
    if any(key.partition(".")[0] in modes for key in settings.stored(player)):
        return True
    series = [f"{mode} {lang}" for mode in modes for lang in languages()]
    return player.db.read(tallies.has_played_any, player.id, series)
