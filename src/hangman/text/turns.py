"""The wording of games between people: teams that take turns, and words set for others."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.classroom.teams import TeamGame
from hangman.engine.errors import Message
from hangman.engine.view import Status, View
from hangman.play.answers import gives_away
from hangman.play.modes.friends import Table
from hangman.play.turns import BONUS, LETTER_POINTS, TeamRound
from hangman.text import board
from hangman.text.translator import Translator
from hangman.values import Rally


class Mascot(NamedTuple):
    emoji: str
    name: Message
    """Of a team that chose none."""


MASCOTS = (
    Mascot("🦊", Message("Foxes")),
    Mascot("🐬", Message("Dolphins")),
    Mascot("🐸", Message("Frogs")),
    Mascot("🐙", Message("Octopuses")),
    Mascot("🐝", Message("Bees")),
    Mascot("🐼", Message("Pandas")),
)


def rules(tr: Translator) -> str:
    return tr(
        "A hit scores {points} for each letter and keeps the turn. A miss passes it. "
        "Solving the word adds {bonus}.",
        points=LETTER_POINTS,
        bonus=BONUS,
    )


def progress(tr: Translator, game: TeamGame) -> str:
    return tr("Word {n} of {total}", n=game.word_number, total=game.setup.words)


def category(tr: Translator, played: TeamRound) -> str | None:
    """None where its name would give the word away."""
    name = board.category(tr, played.board)
    return name if name and not gives_away(name, played.entry.text, played.view.lang) else None


def headline(tr: Translator, teams: Sequence[str], played: TeamRound) -> str:
    """Whose turn it is, or how the word ended. With no teams, it speaks to everyone."""
    shown, team = played.board, teams[played.team] if teams else None
    if not shown.is_over:
        return tr("Your turn, {team}!", team=team) if team else tr("Guess a letter!")
    if shown.view.status is Status.WON:
        return tr("Well done, {team}!", team=team) if team else tr("Well done!")
    return tr("This word was skipped.") if shown.was_skipped else tr("Nobody got this one.")


def news(tr: Translator, played: TeamRound) -> str:
    """What the last guess did, or before any, how long the word is."""
    return board.outcome(tr, played.guessed) if played.guessed else board.length(tr, played.view)


def earned(tr: Translator, played: TeamRound) -> str | None:
    """What a team got for solving the word."""
    if not (played.guessed and played.scores and played.view.status is Status.WON):
        return None
    points = LETTER_POINTS * len(played.guessed.positions)
    return tr("+{points} and a bonus of {bonus}!", points=points, bonus=BONUS)


def winner(tr: Translator, game: TeamGame) -> str:
    if game.winner is None:
        return tr("It is a tie!")
    team = game.setup.teams[game.winner]
    if len(game.setup.teams) == 1:
        return tr("Well done, {team}!", team=team)
    return tr("First place: {team}!", team=team)


def nothing_to_revise(tr: Translator, game: TeamGame) -> str:
    return tr("None. The class solved every word!") if game.played else tr("No word was played.")


# A word that somebody typed.


def players(tr: Translator, table: Table) -> tuple[str, ...]:
    """The names of the teams, or of a duel's two players."""
    if table.teams is not None:
        return table.teams
    return tuple(name or tr("Player {number}", number=n) for n, name in enumerate(table.names, 1))


def whose_word(tr: Translator, table: Table) -> str:
    """Asks for the next word."""
    if not table.is_duel:
        return tr("Type the next word.")
    names = players(tr, table)
    setter, guesser = names[table.setter], names[1 - table.setter]
    return tr("{setter}, choose a word. {guesser}, look away!", setter=setter, guesser=guesser)


def score_line(tr: Translator, sides: Sequence[str], scores: Sequence[int]) -> str:
    return " · ".join(
        tr("{name}: {points}", name=name, points=points)
        for name, points in zip(sides, scores, strict=False)
    )


def rally_names(tr: Translator, rally: Rally) -> tuple[str, str]:
    """For the player who comes first in it."""
    own, other = rally.names[0] or tr("You"), rally.names[1] or tr("Your friend")
    return (tr("You"), tr("Your friend")) if own == other else (own, other)


def rally_score(tr: Translator, rally: Rally) -> str:
    return score_line(tr, rally_names(tr, rally), rally.scores)


def verdict(tr: Translator, name: str, ending: View) -> str:
    name = name or tr("Your friend")
    if ending.status is Status.WON:
        return tr("{name} guessed your word.", name=name)
    return tr("{name} did not guess your word.", name=name)
