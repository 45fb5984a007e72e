"""What restoring a backup did."""

from hangman.players.restoring import Restored
from hangman.text.translator import Translator


def outcome(tr: Translator, restored: Restored) -> str:
    counts = {name: tr.number(count) for name, count in restored._asdict().items()}
    said = []
    if restored.has_changes:
        said.append(
            tr(
                "The backup is restored. Rounds: {rounds}. Words to review: {cards}. "
                "Lists: {lists}. Assignments: {assignments}. Pupils' results: {results}.",
                **counts,
            )
        )
    if restored.unreadable:
        said.append(tr("Items left out as unreadable: {unreadable}.", **counts))
    if restored.games_left_out:
        said.append(
            tr("A team game or “I'll guess your word” was not restored, as you have one here.")
        )
    return " ".join(said) or tr("Everything in this backup is already here. Nothing was changed.")
