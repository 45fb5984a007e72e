"""The wording of an assignment's rules and results, and of collecting hand-ins."""

from hangman import values
from hangman.classroom.assignments import Assignment
from hangman.classroom.hand_ins import Collected, Refusal
from hangman.classroom.participants import Answer
from hangman.classroom.results import PupilResult
from hangman.engine.errors import Message
from hangman.text import names, progress
from hangman.text.translator import Translator
from hangman.values import LETTERS, TEST, WRITE

_KINDS = {WRITE: Message("Practice"), TEST: Message("Test"), LETTERS: Message("Game")}
_MOST_NAMED = 10
"""Words, assignments or refused links."""


def kind(tr: Translator, given: Assignment) -> str:
    return tr.message(_KINDS[given.rules.ask])


def full_name(given: Assignment) -> str:
    return f"{given.class_name} · {given.title}" if given.class_name else given.title


def rules(tr: Translator, given: Assignment) -> str:
    """One line on what an assignment's pupils play."""
    chosen = given.rules
    parts = [
        tr.plural("{n} word", "{n} words", len(given.entries)),
        names.language(given.lang),
        tr.message(
            names.HINT_POLICIES[chosen.hints] if chosen.ask == LETTERS else names.ASKS[chosen.ask]
        ),
    ]
    if isinstance(chosen.lives, int) and chosen.ask != TEST:
        parts.append(tr.plural("{n} life", "{n} lives", chosen.lives))
    if chosen.accents == "strict":
        parts.append(tr("Accents count"))
    if chosen.hear_word:
        parts.append(tr("Hear the word"))
    return " · ".join(parts)


def when(tr: Translator, given: Assignment, timezone: str | None) -> str:
    """Its due date, or else the day that it was given. Empty if neither is known."""
    if given.due_date:
        return tr("Due {date}", date=names.day(tr, given.due_date))
    return names.date(tr, given.made_at, timezone) if given.made_at else ""


def short_date(tr: Translator, given: Assignment, timezone: str | None) -> str:
    """The same day without its year, for the head of a narrow column."""
    day = given.due_date or (values.today(given.made_at, timezone) if given.made_at else None)
    months = tr("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec").split("|")
    return tr("{day} {month}", day=day.day, month=months[day.month - 1]) if day else ""


def attempt(tr: Translator, tried: Answer | None) -> str:
    """What a cell of the grid stands for."""
    if tried is None:
        return names.mark(tr, None)
    parts = [names.mark(tr, tried.mark)]
    if tried.misses:
        parts.append(tr.plural("{n} miss", "{n} misses", tried.misses))
    if tried.hints:
        parts.append(tr.plural("{n} hint", "{n} hints", tried.hints))
    if tried.cue:
        parts.append(tr.message(names.CUES[tried.cue]))
    return " · ".join(parts)


def share(good: int, total: int) -> int:
    """As a percentage. A half is rounded up."""
    return (200 * good + total) // (2 * total)


def percent(tr: Translator, good: int, total: int) -> str:
    return tr("{percent}%", percent=share(good, total)) if total else ""


def average(tr: Translator, pupils: list[PupilResult]) -> str:
    """Of those who have finished."""
    finished = [pupil for pupil in pupils if pupil.is_finished]
    return percent(tr, sum(p.good for p in finished), sum(len(p.answers) for p in finished))


def score(tr: Translator, given: Assignment, pupil: PupilResult) -> str:
    """There is no percentage before the end, as it would count the words to come as wrong."""
    good, total = pupil.good, len(given.entries)
    if given.rules.ask != TEST or not pupil.is_finished:
        return progress.tally(tr, given.rules.ask, good, total)
    part = percent(tr, good, total)
    return tr("Score: {known} of {total} ({share})", known=good, total=total, share=part)


def remarks(tr: Translator, pupil: PupilResult) -> list[str]:
    """What a teacher should know before she trusts whose result this is."""
    found = []
    if pupil.earlier_names:
        found.append(tr("Earlier: {names}", names=", ".join(pupil.earlier_names)))
    if pupil.participant.by_code and pupil.participant.device is None:
        found.append(tr("Erased their data"))
    return found


def ready(tr: Translator, made: Assignment) -> str:
    """The notice of an assignment that was made from another."""
    named = ", ".join(made.words[:_MOST_NAMED]) + "…" * (len(made.words) > _MOST_NAMED)
    return tr("“{name}” is ready, with these words: {words}", name=full_name(made), words=named)


def collected(tr: Translator, outcome: Collected) -> list[str]:
    """What collecting did: first what went well, then a line for each thing to look into."""
    counts = []
    if outcome.added:
        counts.append(tr.plural("{n} hand-in added.", "{n} hand-ins added.", outcome.added))
    if repeated := outcome.repeated:
        counts.append(
            tr.plural("{n} hand-in was here already.", "{n} hand-ins were here already.", repeated)
        )
    lines = [" ".join(counts), *problems(tr, outcome)]
    for given, count in outcome.assignments[1 : _MOST_NAMED + 1]:
        lines.append(
            tr.plural(
                "{n} link was for “{name}”. Its results are under Teach.",
                "{n} links were for “{name}”. Its results are under Teach.",
                count,
                name=full_name(given),
            )
        )
    if outcome.is_own:  # a pupil must not take it for good news that the work is handed in
        caution = tr(
            "If this is your result, send its link to your teacher. Opening it sends nothing."
        )
        return ["", caution, *lines]
    return lines


def problems(tr: Translator, outcome: Collected) -> list[str]:
    lines = [_refusal(tr, refusal) for refusal in outcome.refusals[:_MOST_NAMED]]
    if more := len(outcome.refusals) - len(lines):
        lines.append(
            tr.plural("{n} more link was not added.", "{n} more links were not added.", more)
        )
    if outcome.other_links:
        lines.append(
            tr.plural(
                "{n} other link is not a hand-in. If a pupil is missing, a mail filter may have "
                "replaced theirs: click it in the email.",
                "{n} other links are not hand-ins. If a pupil is missing, a mail filter may have "
                "replaced theirs: click it in the email.",
                outcome.other_links,
            )
        )
    return lines


def _refusal(tr: Translator, refusal: Refusal) -> str:
    line, words, reason = refusal.line, refusal.lead_in, refusal.error.message
    if words:
        return tr("Line {line}, after “{words}”: {reason}", line=line, words=words, reason=reason)
    return tr("Line {line}: {reason}", line=line, reason=reason)
