"""The wording of what surrounds a round: the daily word, the review, a duel, a class set."""

from math import ceil

from hangman.engine.view import Status
from hangman.play.scene import Daily, Duel, Lesson, Review, Scene
from hangman.text import names
from hangman.text.translator import Translator

_SQUARES = {True: "🟩", False: "🟥", None: "🟨"}


def summary(tr: Translator, scene: Scene) -> str | None:
    """One line on where the player stands in this mode."""
    match scene.progress:
        case Daily(day, streak):
            return tr("Daily word, {day} · Streak: {streak}", day=day, streak=streak)
        case Review() as review:
            return _review(tr, review)
        case Duel((first, second), _):
            return tr("Player 1: {first} · Player 2: {second}", first=first, second=second)
        case Lesson() as lesson:
            return _lesson(tr, lesson, is_playing=bool(scene.board and not scene.board.is_over))
    if scene.mode == "evil":
        return tr.message(names.MODE_SUMMARIES["evil"])
    return tr("A challenge for you") if scene.mode == "challenge" else None


def prompt(tr: Translator, scene: Scene) -> str | None:
    """What to do, or what to expect, where the mode has something to say."""
    board = scene.board
    match scene.progress:
        case Duel(_, setter) if board is None:
            return tr(
                "Player {setter}, choose a word. Player {guesser}, look away!",
                setter=setter,
                guesser=3 - setter,
            )
        case Duel(_, setter) if board and not board.is_over:
            return tr("Player {guesser}, your turn to guess.", guesser=3 - setter)
        case Daily() if board and board.is_over and not scene.has_next:
            return tr("Come back tomorrow for the next word.")
        case Lesson(nickname=str(), to_study=to_study) if board is None:
            if to_study:
                return tr("These words are worth another look. They are now in your review.")
            return tr("You knew every word. Well done!")
    return None


def abandon(tr: Translator, scene: Scene) -> str | None:
    """The name of the command that abandons, where there is something to abandon."""
    if isinstance(scene.progress, Duel):
        return tr("New match")
    return (
        tr("Skip word") if scene.can_abandon and scene.board and not scene.board.is_over else None
    )


def shareable(tr: Translator, scene: Scene, theme: str) -> str | None:
    """A finished daily word as squares, with no letter of it."""
    board = scene.board
    if not isinstance(scene.progress, Daily) or not board or not board.is_over:
        return None
    view = board.view
    score = view.lives_left if view.status is Status.WON else "X"
    heading = f"{names.title(tr, theme)} {scene.progress.day} ({view.lang.upper()})"
    hints = f" 💡{len(board.hints_used)}" if board.hints_used else ""
    return f"{heading} {score}/{view.lives}{hints}\n" + "".join(
        map(_SQUARES.__getitem__, board.trail)
    )


def _review(tr: Translator, review: Review) -> str:
    if review.due:
        return tr.plural("{n} word is due for review.", "{n} words are due for review.", review.due)
    if review.due_in:
        return tr(
            "To review the words that are due, change the language of the words to {language}.",
            language=names.LANGUAGES[review.due_in],
        )
    if review.wait_seconds is None:
        return tr("Nothing to review yet. Words that you lose or barely win come back here.")
    return tr(
        "Nothing is due. The next word comes back in {time}.", time=_span(tr, review.wait_seconds)
    )


def _span(tr: Translator, seconds: float) -> str:
    minutes = max(1, ceil(seconds / 60))
    if minutes < 60:
        return tr.plural("{n} minute", "{n} minutes", minutes)
    if minutes < 24 * 60:
        return tr.plural("{n} hour", "{n} hours", round(minutes / 60))
    return tr.plural("{n} day", "{n} days", round(minutes / 60 / 24))


def _lesson(tr: Translator, lesson: Lesson, *, is_playing: bool) -> str:
    if lesson.nickname is None:
        return tr.plural("{n} word", "{n} words", lesson.total)
    if lesson.played == lesson.total:
        where = tr("You guessed {won} of {total}", won=lesson.won, total=lesson.total)
    else:
        where = tr("Word {n} of {total}", n=lesson.played + is_playing, total=lesson.total)
    return f"{lesson.nickname} · {where}"
