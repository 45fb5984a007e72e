"""The wording of a team game."""

from typing import NamedTuple

from hangman.classroom.teams import BONUS, LETTER_POINTS, TeamGame, Undone
from hangman.engine.errors import Message
from hangman.engine.view import Status
from hangman.play.answers import gives_away
from hangman.text import board
from hangman.text.translator import Translator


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
    return tr("Word {n} of {total}", n=len(game.rounds), total=game.setup.words)


def category(tr: Translator, game: TeamGame) -> str | None:
    """None where its name would give the word away."""
    name = board.category(tr, game.round.board)
    return name if name and not gives_away(name, game.round.entry.text, game.setup.lang) else None


def headline(tr: Translator, game: TeamGame) -> str:
    """Whose turn it is, or how the word or the game ended."""
    if game.is_finished:
        return _winners(tr, game)
    team, shown = game.setup.teams[game.round.team], game.round.board
    if not shown.is_over:
        return tr("Your turn, {team}!", team=team)
    if shown.view.status is Status.WON:
        return tr("Well done, {team}!", team=team)
    return tr("This word was skipped.") if shown.was_skipped else tr("Nobody got this one.")


def news(tr: Translator, game: TeamGame) -> str:
    """What the last guess did, or before any, how long the word is."""
    turns = game.round.turns
    return board.outcome(tr, turns[-1].guessed) if turns else board.length(tr, game.round.view)


def result(tr: Translator, game: TeamGame) -> str | None:
    """What solving the word earned, or else what the word was."""
    if game.is_finished:
        return _winners(tr, game)
    view = game.round.view
    if view.status is Status.WON:
        letters = game.round.turns[-1].points - BONUS
        return tr("+{points} and a bonus of {bonus}!", points=letters, bonus=BONUS)
    return view.answer and tr("The word was: {answer}", answer=view.answer)


def next_label(tr: Translator, game: TeamGame) -> str:
    return tr("See the podium") if game.is_last_word else tr("Next word")


def undone(tr: Translator, what: Undone) -> str:
    if what.key:
        return tr("{key} is taken back.", key=what.key)
    return tr("The last step is taken back.")


def nothing_to_revise(tr: Translator, game: TeamGame) -> str:
    return tr("None. The class solved every word!") if game.played else tr("No word was played.")


def _winners(tr: Translator, game: TeamGame) -> str:
    teams = game.setup.teams
    winners = [teams[standing.team] for standing in game.standings if standing.place == 1]
    if len(teams) == 1:
        return tr("Well done, {team}!", team=teams[0])
    if len(winners) > 1:
        return tr("It is a tie!")
    return tr("First place: {team}!", team=winners[0])
