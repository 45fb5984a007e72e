"""When a word comes back for review. FSRS does the spacing; this grades the rounds for it."""

from datetime import UTC, datetime
from sqlite3 import Connection

from hangman.engine.game import REVEAL
from hangman.store import cards
from hangman.store.rounds import Round


def needs_study(finished: Round) -> bool:
    """Lost, or won on the last life (the last quarter of them, when there are many)."""
    spent = finished.misses + sum(move.startswith(REVEAL) for move in finished.moves)
    return spent > 0 and finished.lives - spent <= max(1, finished.lives // 4)


def record(db: Connection, finished: Round, now: float) -> None:
    """Add a word that needs study, or move on one that is already under review."""
    known = cards.find(db, finished.player, finished.lang, finished.answer)
    if not known and not needs_study(finished):
        return
    from fsrs import Card, Rating, Scheduler, State

    if finished.status == "lost":
        rating = Rating.Again
    else:
        rating = Rating.Hard if needs_study(finished) else Rating.Good
    card = Card(card_id=0)
    if known:
        card = Card(
            card_id=0,
            state=State(known.state),
            step=known.step,
            stability=known.stability,
            difficulty=known.difficulty,
            last_review=datetime.fromtimestamp(known.reviewed_at, UTC),
        )
    # FSRS's fuzzing would draw on the global random generator.
    scheduler = Scheduler(enable_fuzzing=False)
    card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(now, UTC))
    cards.put(
        db,
        cards.Card(
            player=finished.player,
            lang=finished.lang,
            word=finished.answer,
            clue=finished.clue or (known.clue if known else None),
            category=finished.category,
            state=card.state.value,
            step=card.step,
            stability=card.stability,
            difficulty=card.difficulty,
            reviewed_at=now,
            # A newly missed word is due at once, for whoever goes straight to the review.
            due_at=card.due.timestamp() if known else now,
        ),
    )
