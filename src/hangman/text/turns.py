"""The wording of games between people: teams that take turns, and words set for others."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.classroom.teams import TeamGame, Undone
from hangman.engine.errors import Message
from hangman.engine.view import Status, View
from hangman.play.activity import Help
from hangman.play.answers import gives_away
from hangman.play.live_round import LiveRound
from hangman.play.turns import BONUS, LETTER_POINTS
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


# A word that somebody typed.


def to_the_room(tr: Translator, view: View) -> str:
    """The headline where nobody keeps score."""
    if view.status is Status.PLAYING:
        return tr("Guess a letter!")
    return tr("Well done!") if view.status is Status.WON else tr("Nobody got this one.")


def whose_word(tr: Translator, players: Sequence[str], setter: int) -> str:
    """`setter` is 0 or 1."""
    return tr(
        "{setter}, choose a word. {guesser}, look away!",
        setter=players[setter],
        guesser=players[1 - setter],
    )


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


def hints_in(tr: Translator, live: LiveRound) -> str | None:
    return board.hints_used(tr, live.board(Help(), tells_category=False))
