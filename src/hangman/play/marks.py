"""The mark that a finished round gets."""

from hangman.engine.game import REVEAL
from hangman.play.hints import Hint
from hangman.store.rounds import Round
from hangman.values.marks import Cue, Mark, MarkedWord
from hangman.values.rules import LETTERS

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
    return tuple(Hint(note.partition(":")[0]) for note in hint_notes(round_))


def hint_notes(round_: Round) -> list[str]:
    """Such as "clue", "coach:E" and "reveal:T". A bought letter is stored among the moves."""
    asked = [note for note in round_.hints if note.partition(":")[0] in tuple(Hint)]
    bought = [move.removeprefix(REVEAL) for move in round_.moves if move.startswith(REVEAL)]
    return asked + [f"{Hint.REVEAL}:{key}" for key in bought]
