"""What a board shows besides when its word came from a person: the score, the turn and Undo."""

import zlib

from hangman.classroom.teams import Setup, TeamGame
from hangman.engine.view import Status
from hangman.play.live_round import LiveRound
from hangman.play.modes import friends
from hangman.play.modes.friends import Table
from hangman.play.scene import Scene
from hangman.play.session import Session
from hangman.play.turns import TeamRound
from hangman.text import board as wording
from hangman.text import progress, turns
from hangman.text.translator import Translator
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.snapshot import Json, team_scores, translator
from hangman.ui.web.visitor import Visitor
from hangman.values import Challenge, Rules


def with_people(visitor: Visitor, address: BoardAddress, session: Session, drawn: Json) -> Json:
    """`drawn` is the session's snapshot. That of any other game comes back as it is."""
    source = session.activity.source
    if isinstance(source, Challenge) and source.rally:
        rally = friends.rally_after(visitor.player, source)
        if card := drawn["resultCard"]:
            figures = map(visitor.tr.number, rally.scores)
            card["figures"] = dict(zip(turns.rally_names(visitor.tr, rally), figures, strict=True))
        return drawn | {"summary": turns.rally_score(visitor.tr, rally)}
    if session.activity.mode == friends.DuelMode.name:
        return _at_one_screen(visitor, address, session.scene, drawn)
    return drawn


def undo(session: Session, move: Json) -> None:
    """A move that is sent again counts only if the round is still as its window saw it."""
    seen = move.get("moves", 0) if move.get("resent") else None
    friends.undo(session.player, move["round"], seen)
    session.refresh()


def _at_one_screen(visitor: Visitor, address: BoardAddress, scene: Scene, drawn: Json) -> Json:
    """For your-word/board.js. A new word or drawing loads no page, which would end full screen."""
    if not (scene.board and (round_ := friends.open_round(visitor.player))):
        return drawn
    tr, table = translator(visitor, address, scene), friends.table(visitor.player, round_)
    live, view, teams = LiveRound.replay(round_, {}), scene.board.view, table.sides.teams
    news = wording.outcome(tr, live.outcome()) if round_.moves else wording.length(tr, view)
    drawn |= {
        "page": zlib.crc32(ascii((tr.lang, teams is None, table.sides.size)).encode()),
        "summary": tr("Your word"),
        "message": drawn.get("message") or news,
        "nextPrompt": tr("Type the next word."),
        "moves": len(round_.moves),
        "canUndo": bool(round_.moves),
    }
    if view.status is Status.LOST:  # the headline may be telling another player that they scored
        drawn["board"]["result"] = tr("The word was: {answer}", answer=view.answer)
    if teams is None:
        return drawn | _duel(tr, table, live)
    if not teams:
        return drawn | {"prompt": turns.to_the_room(tr, view)}
    before = table.before(round_)
    game = _as_game(teams, table.in_turns(round_, before.words), before.scores)
    drawn["board"]["result"] = turns.result(tr, game)
    if "spoken" in drawn:
        drawn["spoken"] += f" · {turns.headline(tr, game)}"
    return drawn | {"turns": team_scores(tr, game), "prompt": turns.headline(tr, game)}


def _duel(tr: Translator, table: Table, live: LiveRound) -> Json:
    """The guesser's card is lit, and at the end the scorer's."""
    names = tuple(progress.player_name(tr, table.duel, number) for number in (1, 2))
    setter = table.before(live.round).words % 2
    lit = setter if live.game.view.status is Status.LOST else 1 - setter
    game = _as_game(names, TeamRound(live, lit), table.scores)
    return {
        "summary": tr("Duel"),
        "turns": team_scores(tr, game) | {"team": lit},
        "nextPrompt": turns.whose_word(tr, names, table.words % 2),
    }


def _as_game(names: tuple[str, ...], played: TeamRound, carried: tuple[int, ...]) -> TeamGame:
    """A team game of this one word, which is drawn and worded like any other."""
    round_ = played.live.round
    setup = Setup(names, (round_.entry,), 1, round_.lang, Rules(), round_.alphabet_edition)
    return TeamGame(setup, (played,), carried=carried)
