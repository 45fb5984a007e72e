"""When a word is learned: the day, the spacing and the day's ration."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from sqlite3 import Connection
from typing import Any, TypeGuard

from hangman import values
from hangman.services import Player
from hangman.store import cards, players
from hangman.store.cards import IN_REVIEW, Card, Standing
from hangman.store.fields import from_json, to_json
from hangman.words.entry import Entry

_TURNS_AT_HOUR = 4
"""A late evening belongs to the day before."""


def day_of(player: Player, moment: float) -> date:
    day = values.today(moment, player.timezone)
    return day if moment >= start_of(player, day) else day - timedelta(1)


def start_of(player: Player, day: date) -> float:
    return values.moment_of(day, _TURNS_AT_HOUR, player.timezone)


def start_of_today(player: Player) -> float:
    return start_of(player, day_of(player, player.now()))


def end_of_today(player: Player) -> float:
    return start_of(player, day_of(player, player.now()) + timedelta(1))


# When a word comes back. FSRS does the spacing, from written answers only.

_MANY_LAPSES = 8
_MISSED_WORD_WAITS = timedelta(minutes=2)
_GRADED_FIELDS = ("state", "step", "stability", "difficulty", "due_at", "is_learned", "lapses")


def keeps_lapsing(card: Standing) -> bool:
    """Whether it was missed on so many days that it is pointed out, as Anki points out a leech."""
    return card.lapses >= _MANY_LAPSES and not (card.is_learned or card.is_dropped)


def due_from(player: Player, is_in_review: bool, due_at: float) -> float:
    """A word that comes back after days is due all through its day."""
    return start_of(player, day_of(player, due_at)) if is_in_review else due_at


def new_card(player: Player, lang: str, entry: Entry, home: str | None) -> Card:
    """One that has never been graded, and is due at once."""
    now = player.now()
    return Card(entry, player.id, lang, 1, 0, None, None, now, now, False, None, home)


def graded(player: Player, card: Card, *, is_right: bool) -> Card:
    """The card after its word was written rightly at the first try, or was not."""
    now = player.now()
    after_right = _after(player, card, now, is_right=True)
    if is_right:
        return after_right
    if_typo = to_json({name: getattr(after_right, name) for name in _GRADED_FIELDS})
    return _after(player, card, now, is_right=False)._replace(if_typo=if_typo)


def excuse_typo(db: Connection, player: Player, lang: str, entry: Entry) -> None:
    """Grade the last answer as a right one after all."""
    card = cards.find(db, player.id, lang, entry)
    if card and card.if_typo:
        with suppress(ValueError):
            cards.put(db, card._replace(if_typo=None, **from_json(dict[str, Any], card.if_typo)))


def _after(player: Player, card: Card, now: float, *, is_right: bool) -> Card:
    import fsrs  # slow to load

    today, last_day = day_of(player, now), day_of(player, card.reviewed_at)
    is_later_day = last_day < today
    # FSRS's fuzzing would draw on the global random generator.
    steps = (_MISSED_WORD_WAITS,)
    scheduler = fsrs.Scheduler(learning_steps=steps, relearning_steps=steps, enable_fuzzing=False)
    # FSRS counts spans of 24 hours. Given each day's start, it counts Learn's days instead.
    before = fsrs.Card(
        card_id=0,
        state=fsrs.State(card.state),
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        last_review=None if card.stability is None else _as_time(min(last_day, today)),
    )
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    memory, _ = scheduler.review_card(before, rating, _as_time(today))
    is_learned = is_right and (is_later_day or card.is_learned)
    wait = memory.due - _as_time(today)
    if memory.state == IN_REVIEW:
        # A word that is not learned yet has its chance tomorrow.
        due_at = start_of(player, today + (wait if is_learned else timedelta(1)))
    else:
        due_at = now + wait.total_seconds()
    return card._replace(
        state=memory.state.value,
        step=memory.step,
        stability=memory.stability,
        difficulty=memory.difficulty,
        reviewed_at=now,
        due_at=due_at,
        is_learned=is_learned,
        lapses=card.lapses + (is_later_day and not is_right),
        if_typo=None,
    )


def _as_time(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


# How many new words a player takes on each day. It is one number for all their lists.

RATION_SETTING = "new_per_day"
USUAL_RATION = 10
_LARGEST_RATION = 1000


def is_a_ration(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= _LARGEST_RATION


def new_per_day(player: Player) -> int:
    chosen = player.db.read(players.chosen_value, player.id, RATION_SETTING)
    return chosen if is_a_ration(chosen) else USUAL_RATION
