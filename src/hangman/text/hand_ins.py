"""What collecting hand-ins did."""

from hangman.classroom.hand_ins import Collected, Refusal
from hangman.text import class_results
from hangman.text.translator import Translator

_MOST_NAMED = 10


def collected(tr: Translator, outcome: Collected) -> list[str]:
    """First what went well, and then a line for each thing that needs the teacher's eye."""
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
                name=class_results.full_name(given),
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
    line, words, reason = refusal
    if words:
        return tr("Line {line}, after “{words}”: {reason}", line=line, words=words, reason=reason)
    return tr("Line {line}: {reason}", line=line, reason=reason)
