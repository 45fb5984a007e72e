"""The mark that a finished round gets, and what that does to its word's card."""

from collections.abc import Container
from sqlite3 import Connection

from hangman.engine.game import REVEAL
from hangman.learning import schedule
from hangman.play.activity import Hint, Scheduling
from hangman.services import Player
from hangman.store import cards, rounds
from hangman.store.rounds import Round
from hangman.values import LETTERS, TEST, Cue, Mark, MarkedWord
from hangman.words.entry import Origin

# Whoever has the word in mind may slip once. Whoever tries letters by frequency misses more.
_MISSES_WHEN_SOLVED = 1


def mark_of(finished: Round) -> Mark:
    if finished.status != "won":
        return Mark.LOST
    if finished.ask != LETTERS:
        return Mark.KNOWN if finished.attempt and not finished.misses else Mark.HELPED
    is_solved = finished.misses <= _MISSES_WHEN_SOLVED and not hints_used(finished)
    return Mark.SOLVED if is_solved else Mark.HELPED


def marked(finished: Round) -> MarkedWord:
    cue = next((cue for cue in Cue if cue == finished.cue), None)
    return MarkedWord(finished.entry, mark_of(finished), finished.attempt or None, cue)


def wrote_wrongly(round_: Round) -> bool:
    """A wrong answer is a miss, and a right one ends the round with none."""
    return bool(round_.attempt and round_.misses)


def hints_used(round_: Round) -> tuple[Hint, ...]:
    return tuple([Hint(note.partition(":")[0]) for note in hint_notes(round_)])


def hint_notes(round_: Round) -> list[str]:
    """Such as "clue", "coach:E" and "reveal:T". A bought letter is stored among the moves."""
    asked = [note for note in round_.hints if note.partition(":")[0] in tuple(Hint)]
    return asked + [f"{Hint.REVEAL}:{move[1:]}" for move in round_.moves if move[0] == REVEAL]


# What a finished round does to its word's card.


def keep_card(
    db: Connection, player: Player, finished: Round, scheduling: Scheduling, home: str | None
) -> None:
    """Any round may give a word a card, but only a written answer moves one on.

    `home` names the own list in play, if there is one.
    """
    entry, is_studied = finished.entry, scheduling is Scheduling.WRITTEN
    is_own, needs_card = entry.origin is Origin.OWN, _needs_card(finished, scheduling)
    home = home if is_own else None
    card = known = cards.find(db, player.id, finished.lang, entry)
    if card is None:
        if not needs_card:
            return
        card = schedule.new_card(player, finished.lang, entry, home)
    # A word that is missed elsewhere too no longer rests on the list where it was first met.
    # Learn and Review ask the words of every list, so there the list in play says nothing.
    if needs_card and card.home not in (None, home) and not (is_studied and is_own):
        card = card._replace(entry=entry, home=home)
    if finished.ask != LETTERS:
        card = schedule.graded(player, card, is_right=mark_of(finished) is Mark.KNOWN)
    if is_studied and not known:
        card = card._replace(introduced_at=card.reviewed_at)
    elif finished.ask == TEST:  # the practice after a test is today's work on its words
        card = card._replace(due_at=max(card.due_at, schedule.end_of_today(player)))
    elif not known:  # for whoever goes straight to the review
        card = card._replace(due_at=card.reviewed_at)
    if card != known:
        cards.put(db, card)


def end_test(
    db: Connection,
    player: Player,
    series: str,
    sitting: int = 0,
    *,
    home: str | None = None,
    accepted: Container[str] = (),
) -> None:
    """A test's words join the statistics and the cards, which would have given its marks away.

    `accepted` are the words that a teacher has since taken as right. They need no review.
    """
    for round_ in rounds.of_sitting(db, player.id, series, sitting):
        is_overruled = round_.status == "lost" and round_.entry.text in accepted
        if round_.awaits_its_mark and round_.is_decided and not is_overruled:
            keep_card(db, player, round_, Scheduling.MISSED, home)
    rounds.let_count(db, player.id, series, sitting)


def _needs_card(finished: Round, scheduling: Scheduling) -> bool:
    return {
        Scheduling.NONE: False,
        Scheduling.LOST_OR_NARROWLY_WON: _was_lost_or_narrowly_won(finished),
        Scheduling.MISSED: not mark_of(finished).is_good,
        Scheduling.WRITTEN: finished.ask != LETTERS,
    }[scheduling]


def _was_lost_or_narrowly_won(finished: Round) -> bool:
    """Narrowly is on the last life, or the last quarter of them when there are many."""
    spent = finished.misses + hints_used(finished).count(Hint.REVEAL)
    return spent > 0 and finished.lives - spent <= max(1, finished.lives // 4)
