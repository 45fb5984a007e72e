"""The result of a homework, as plain text for a pupil to paste into a message."""

from hangman.play.progress import SetProgress, Verdict
from hangman.text import names
from hangman.text.translator import Translator
from hangman.words.entry import fold

_MARKS = {Verdict.KNOWN: "✓", Verdict.HELPED: "~", Verdict.LOST: "✕"}


def hand_in(tr: Translator, progress: SetProgress) -> str:
    """In alphabetical order, so that a teacher finds each word in the same place every time."""
    results = sorted(progress.results, key=lambda result: fold(result[0].text))
    return "\n".join(
        [
            tr("Homework: {name}", name=progress.name),
            tr("Name: {name}", name=progress.nickname),
            tr("Known: {known} of {total}", known=progress.known, total=progress.total),
            "",
            *(
                f"{_MARKS[verdict]} {entry.text} · {names.verdict(tr, verdict)}"
                for entry, verdict in results
            ),
            "",
            tr("Self-reported. Each word shows the first try."),
        ]
    )
