"""The coach's wording: a letter with its reason, and the look back at a round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangman.engine.view import Status, View
from hangman.text.translator import Translator

if TYPE_CHECKING:
    from hangman.play.riddle import Riddle
    from hangman.solver.coach import Advice, Step


def advice(tr: Translator, given: Advice) -> str:
    return tr("Try {key}. {reason}", key=given.key, reason=reason(tr, given))


def reason(tr: Translator, given: Advice) -> str:
    if not given.fitting:
        return tr("No word I know fits, but the spelling points to {key}.", key=given.key)
    return tr.plural(
        "I know just one word that fits, and it has {key}.",
        "{key} is in {share}% of the {n} words that still fit.",
        given.fitting,
        key=given.key,
        share=_percent(given.containing, given.fitting),
    )


def look_back(tr: Translator, steps: list[Step]) -> list[str]:
    """One line for each guess. A better letter is named the first time only."""
    lines, named = [], set()
    for step in steps:
        better = step.better if step.better and step.better.key not in named else None
        if better:
            named.add(better.key)
        lines.append(_step(tr, step._replace(better=better)))
    return lines


def riddle_question(tr: Translator, key: str) -> str:
    return tr("Does it have the letter {key}? Where?", key=key)


def riddle_doubt(tr: Translator, riddle: Riddle, given: Advice) -> str | None:
    """A gentle word, once the player's answers fit no known word."""
    if riddle.answers and not given.fitting:
        return tr("No word I know fits. If an answer was wrong, undo it; otherwise I will go on.")
    return None


def riddle_result(tr: Translator, view: View) -> str:
    """How "I'll guess your word" ended."""
    if view.status is Status.WON:
        return tr("I got it! Your word is {answer}.", answer=view.answer)
    return tr("I am out of lives. You beat me!")


def _step(tr: Translator, step: Step) -> str:
    line = tr(
        "{guess}, {verdict}. Words that fit: {before} → {after}.",
        guess=step.guess,
        verdict=tr("a hit") if step.hit else tr("a miss"),
        before=tr.number(step.before),
        after=tr.number(step.after),
    )
    if not step.better:
        return line
    better = tr(
        "{key} was a better bet: it was in {share}% of them.",
        key=step.better.key,
        share=_percent(step.better.containing, step.better.fitting),
    )
    return f"{line} {better}"


def _percent(part: int, whole: int) -> int:
    """Rounded, but 100 only for a certainty."""
    return 100 if part == whole else min(99, round(100 * part / whole))
