"""The wording of what surrounds a round: a run, the daily word, learning, a duel, a sitting."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from hangman.engine.view import Status
from hangman.play.activity import Hint
from hangman.play.runs import RunRound, Word
from hangman.play.scene import Board, Daily, Duel, DuelMatch, Learn, Review, Scene, Sitting
from hangman.text import board as wording
from hangman.text import names, writing
from hangman.text.names import duration
from hangman.text.translator import Translator
from hangman.values import LETTERS, TEST

_SQUARES = {True: "🟩", False: "🟥", None: "🟨"}
_MOST_SQUARES = 30


# A run


def run_standing(tr: Translator, shown: RunRound) -> str:
    """For a terminal, which has one line for it."""
    score, best = tr.number(shown.run.score), tr.number(shown.run.best_so_far)
    if not shown.run.best:
        return tr("Score: {score}", score=score)
    return tr("Score: {score} · Best run: {best}", score=score, best=best)


def points(tr: Translator, count: int) -> str:
    return tr.plural("{n} point", "{n} points", count)


@lru_cache(maxsize=1024)
def costs(word: Word) -> dict[Hint, int]:
    return {hint: word.cost_of_hint(takes_life=hint is Hint.REVEAL) for hint in Hint}


def stakes(tr: Translator, shown: RunRound, hints: Iterable[Hint]) -> str:
    """For a terminal: what the word is worth, and what each of these hints would take off."""
    worth = tr("This word is worth {points}.", points=points(tr, shown.word.points))
    prices = (priced(tr.message(names.HINTS[hint]), shown, hint) for hint in hints)
    return f"{worth} {' · '.join(prices)}".strip()


def allowance(tr: Translator, scene: Scene) -> str | None:
    """How many hints are left, or when they open."""
    return tr.message(scene.allowance.note) if scene.allowance else None


def priced(label: str, shown: RunRound | None, hint: Hint) -> str:
    return f"{label} −{price}" if shown and (price := costs(shown.word)[hint]) else label


def run_result(tr: Translator, shown: RunRound) -> str | None:
    """What a finished round did to the run."""
    run = shown.run
    if shown.has_ended:
        said = tr.plural(
            "Your run is over: {points} from {n} word.",
            "Your run is over: {points} from {n} words.",
            run.words,
            points=points(tr, run.score),
        )
    elif shown.word.is_won:
        said = f"+{points(tr, shown.word.points)}"
        if run.words > 1:
            said += " · " + tr.plural("{n} win in a row!", "{n} wins in a row!", run.words)
        if shown.has_earned_a_hint:
            said += " " + tr("You earned a hint.")
    else:
        return None
    return f"{said} {tr('A new best run!')}" if shown.is_new_best else said


def _shareable_run(tr: Translator, shown: RunRound, heading: str) -> str | None:
    """A run that has ended, with a square for each word and no letter of any."""
    if not shown.has_ended:
        return None
    run = shown.run
    words = tr.plural("{n} word", "{n} words", run.words)
    squares = "🟩" * run.words if run.words <= _MOST_SQUARES else f"🟩×{run.words}"
    trophy = " 🏆" * shown.is_new_best
    return f"{heading}\n{points(tr, run.score)} · {words}{trophy}\n{squares}🟥"


# Any mode


def summary(tr: Translator, scene: Scene) -> str | None:
    """One line on where the player stands in this mode."""
    match scene.progress:
        case Daily(day, streak):
            return tr("Daily word, {day} · Streak: {streak}", day=day, streak=streak)
        case Review() as review:
            return _review(tr, review)
        case Learn() as learn:
            return _learn(tr, learn)
        case Duel(match):
            return score(tr, match)
        case Sitting() as progress:
            return _sitting(tr, progress, is_playing=scene.is_playing)
    said = scene.traits.caption if scene.board else scene.traits.ending
    return tr.message(said) if said else None


def result(tr: Translator, scene: Scene, board: Board) -> str:
    """Everyone compares the daily word, so its result owns up to any hint."""
    if isinstance(scene.progress, Daily) and board.view.status is Status.WON and board.hints_used:
        return tr("You won, with help.")
    return wording.result(tr, board, is_study=scene.is_study)


def prompt(tr: Translator, scene: Scene) -> str | None:
    """What to do, or what to expect, where the mode has something to say."""
    board = scene.board
    if key := scene.advised_key:
        return tr("The coach says: try {key}.", key=key)
    if board and (instruction := writing.instruction(tr, board)):
        return instruction
    match scene.progress:
        case Duel() as duel:
            return _duel_prompt(tr, duel, scene)
        case Daily() if board and board.is_over and not scene.has_next:
            return tr("Come back tomorrow for the next word.")
        case Learn(keeps_lapsing=True):
            return tr("This word keeps slipping away. Try a better clue, or drop it for now.")
        case Learn() if board and board.is_over and not board.writing:
            return tr("Soon you will write it from memory.")
        case Learn() | Review() if board and board.is_over and not board.is_known:
            is_excused = board.writing and board.writing.differences and not scene.can_excuse_typo
            again = tr("This one comes back soon, for more practice.")
            return tr("Counted as a typo.") if is_excused else again
        case Learn() as learn if board is None and learn.total:
            return _end_of_learning(tr, learn)
        case Sitting() as sitting if board is None:
            return _end_of_sitting(tr, sitting)
    return None


def next_label(tr: Translator, scene: Scene) -> str | None:
    """The name of the command that goes on from a result, if there is anything to go on to."""
    if scene.board and scene.board.card:
        return tr("Next word")
    if scene.board is None or scene.is_playing or not scene.has_next:
        return None
    match scene.progress:
        case Sitting(is_complete=True):
            return tr("See my summary")
        case Learn(to_go_today=0):
            return tr("Finish")
        case Daily():
            return tr("Today's word")
    return tr("Next word")


def skip_label(tr: Translator, scene: Scene) -> str:
    return tr("End run") if scene.run and scene.run.skip_ends_run else tr("Skip word")


def player_name(tr: Translator, match: DuelMatch, number: int) -> str:
    return match.names[number - 1] or tr("Player {number}", number=number)


def score(tr: Translator, match: DuelMatch) -> str:
    return " · ".join(
        tr("{name}: {points}", name=player_name(tr, match, number), points=points)
        for number, points in enumerate(match.scores, 1)
    )


def shareable(tr: Translator, scene: Scene) -> str | None:
    """A finished daily word as hearts and squares, or a run that has ended. It has no letter."""
    board, title = scene.board, names.title(tr, scene.theme)
    if scene.run:
        return _shareable_run(tr, scene.run, f"{title} ({scene.lang.upper()})")
    if not isinstance(scene.progress, Daily) or not board or not board.is_over:
        return None
    view = board.view
    left = view.lives_left if view.status is Status.WON else 0
    hearts = "❤️" * left + "🖤" * (view.lives - left)
    heading = f"{title} {scene.progress.day} ({view.lang.upper()})"
    hints = f" 💡{len(board.hints_used)} {tr('with help')}" if board.hints_used else ""
    return f"{heading} {hearts}{hints}\n" + "".join(_SQUARES[move] for move in board.trail)


class ResultCard(NamedTuple):
    """What the end of a daily word, a run or a match shows."""

    figures: dict[str, str]
    """By label."""
    rows: list[tuple[str, tuple[bool | None, ...]]]
    """Each word's label and guesses."""
    spread: tuple[tuple[str, int, bool], ...] = ()
    """Each column's label and count, and whether this word is in it."""


def result_card(tr: Translator, scene: Scene) -> ResultCard | None:
    board = scene.board
    if not (board and board.is_over):
        return None
    if scene.run and scene.run.has_ended:
        run = scene.run.run
        figures = {tr("Points"): run.score, tr("Words"): run.words, tr("Best run"): run.best_so_far}
        rows = [*scene.last_words, (board.view.answer or "", board.trail)]
        return ResultCard({label: tr.number(n) for label, n in figures.items()}, list(rows))
    if isinstance(daily := scene.progress, Daily):
        lost = len(daily.spread) - 1
        today = len(board.view.misses) if board.view.status is Status.WON else lost
        spread = tuple(
            (tr("Lost") if misses == lost else str(misses), days, misses == today)
            for misses, days in enumerate(daily.spread)
        )
        figures = {tr("Current streak"): daily.streak, tr("Played"): sum(daily.spread)}
        shown = {label: tr.number(n) for label, n in figures.items()}
        return ResultCard(shown, [("", board.trail)], spread)
    return ResultCard({}, [("", board.trail)]) if scene.mode == "challenge" else None


def _duel_prompt(tr: Translator, duel: Duel, scene: Scene) -> str:
    setter, guesser = (player_name(tr, duel.match, n) for n in (duel.setter, 3 - duel.setter))
    if scene.board is None:
        return tr("{setter}, choose a word. {guesser}, look away!", setter=setter, guesser=guesser)
    if scene.is_playing:
        return tr("{guesser}, your turn to guess.", guesser=guesser)
    return tr("{name} scores!", name=guesser if scene.board.view.status is Status.WON else setter)


def share_learned(tr: Translator, learned: int, total: int) -> str:
    return tr("{learned} of {total} learned", learned=tr.number(learned), total=tr.number(total))


def _learn(tr: Translator, learn: Learn) -> str:
    if not learn.total:
        return _review(tr, learn.review)
    learned = share_learned(tr, learn.learned, learn.total)
    if to_go := learn.to_go_today:
        return f"{learned} · " + tr.plural("{n} word to go today", "{n} words to go today", to_go)
    return learned


def _end_of_learning(tr: Translator, learn: Learn) -> str:
    wait = learn.review.wait_seconds
    if wait is not None and wait < 3600:
        return tr(
            "That is all for now. The next word comes back in {time}.", time=duration(tr, wait)
        )
    if learn.unseen or wait is None:
        return tr("That is all for today. Come back tomorrow for more.")
    return tr("That is all for today. The next word comes back in {time}.", time=duration(tr, wait))


def _review(tr: Translator, review: Review) -> str:
    if review.due:
        return tr.plural("{n} word is due for review.", "{n} words are due for review.", review.due)
    if review.due_in:
        return tr(
            "To review the words that are due, change the language of the words to {language}.",
            language=names.language(review.due_in),
        )
    if review.wait_seconds is None:
        return tr("Nothing to review yet. Words that you lose or barely win come back here.")
    return tr(
        "Nothing is due. The next word comes back in {time}.",
        time=duration(tr, review.wait_seconds),
    )


def tally(tr: Translator, ask: str, good: int, total: int) -> str:
    """Hangman cannot tell who knows a word, so there it is only solved."""
    if ask == LETTERS:
        return tr("Solved: {solved} of {total}", solved=good, total=total)
    return tr("Known: {known} of {total}", known=good, total=total)


def _sitting(tr: Translator, sitting: Sitting, *, is_playing: bool) -> str:
    parts = [sitting.nickname, tr("Practice") if sitting.is_practice else None]
    if sitting.ask == TEST and not sitting.nickname:  # an assignment has said so before its start
        parts.append(tr("Test"))
    if sitting.is_practice or sitting.is_complete:
        parts.append(tally(tr, sitting.ask, sitting.good, sitting.total))
    else:
        parts.append(tr("Word {n} of {total}", n=sitting.played + is_playing, total=sitting.total))
    return " · ".join(filter(None, parts))


def _end_of_sitting(tr: Translator, sitting: Sitting) -> str:
    if sitting.score is not None:
        return tr("You have finished the test.")
    if sitting.to_study:
        return tr("These words are worth another look.")
    if sitting.ask == LETTERS:
        return tr("You solved every word. Well done!")
    if sitting.is_practice:
        return tr("Now you have written them all correctly. Well done!")
    return tr("You knew every word. Well done!")
