"""What a board shows besides when people play each other: the scores, the turn and Undo.

A room, a duel, teams at a typed word and the team game all get the same `turns`, which
static/board/projector.js draws.
"""

import zlib
from collections.abc import Sequence

from hangman.classroom import teams
from hangman.classroom.teams import TeamGame, TeamSession
from hangman.play.modes import friends
from hangman.play.session import Session
from hangman.play.turns import TeamRound, places
from hangman.text import progress, turns
from hangman.text.translator import Translator
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.snapshot import Json, card, picture, translator
from hangman.ui.web.visitor import Visitor
from hangman.values import Challenge, Rally

TEAM_GAME = BoardAddress(teams.MODE)
"""No query leads to it, as the team game has a screen and a session of its own."""


def with_people(
    visitor: Visitor, address: BoardAddress, session: Session | TeamSession, drawn: Json
) -> Json:
    """`drawn` is the session's snapshot. That of a game for one comes back as it is."""
    if isinstance(session, TeamSession):
        return _team_game(translator(visitor, address, session.scene), session.game, drawn)
    source, _, mode = session.activity
    if isinstance(source, Challenge):
        return _sent_word(visitor.tr, friends.rally_after(visitor.player, source), drawn)
    if mode == friends.DuelMode.name and drawn["board"]:
        tr, round_ = translator(visitor, address, session.scene), friends.open_round(visitor.player)
        if round_:
            before = friends.table(visitor.player, round_)
            return _typed_word(tr, before, before.playing(round_), drawn)
    return drawn


def _sent_word(tr: Translator, rally: Rally, drawn: Json) -> Json:
    """The match's score takes the place of the streak, which counts other games too."""
    if result := drawn["resultCard"]:
        figures = map(tr.number, rally.scores)
        result["figures"] = dict(zip(turns.rally_names(tr, rally), figures, strict=True))
    if any(rally.scores) or any(rally.names):
        drawn["summary"] = turns.rally_score(tr, rally)
    return drawn | {"streak": None, "next": drawn["next"] and tr("Play another game")}


def _typed_word(tr: Translator, before: friends.Table, played: TeamRound, drawn: Json) -> Json:
    names, round_ = turns.players(tr, before), played.live.round
    if before.is_duel:
        drawn = _in_turns(tr, names, played, drawn["prompt"], drawn)
    else:
        drawn = _in_teams(tr, names, played, drawn)
    return drawn | {
        # A new word or drawing loads no page, which would end full screen.
        "page": zlib.crc32(ascii((tr.lang, before.is_duel, len(names))).encode()),
        "summary": tr("Duel") if before.is_duel else tr("Your word"),
        "nextPrompt": turns.whose_word(tr, before.after(round_)),
        "canUndo": bool(round_.moves),
    }


def _team_game(tr: Translator, game: TeamGame, drawn: Json) -> Json:
    drawn = _in_teams(tr, game.setup.teams, game.round, drawn)
    drawn["board"]["category"] = turns.category(tr, game.round)
    drawn |= {"summary": turns.progress(tr, game), "canUndo": bool(game.moves)}
    if game.is_last_word and drawn["next"]:
        drawn["next"] = tr("See the podium")
    if game.is_finished:
        headline = drawn["board"]["result"] = turns.winner(tr, game)
        words = [card(entry, game.setup.lang, tr.lang) for entry in game.to_revise]
        ending = {"toRevise": words, "note": None if words else turns.nothing_to_revise(tr, game)}
        drawn |= {"summary": None, "prompt": headline, "spoken": headline, "ending": ending}
        drawn["turns"]["team"] = game.winner
    return drawn | {"canLookBack": False}


def _in_teams(tr: Translator, names: Sequence[str], played: TeamRound, drawn: Json) -> Json:
    drawn = _in_turns(tr, names, played, turns.headline(tr, names, played), drawn)
    if earned := turns.earned(tr, played):
        drawn["board"]["result"] = earned
    elif played.live.is_over:
        drawn["turns"]["team"] = None
    return drawn


def _in_turns(
    tr: Translator, names: Sequence[str], played: TeamRound, headline: str, drawn: Json
) -> Json:
    """`team` is the one that is lit: it has the turn, or has just scored."""
    if answer := played.view.answer:  # the headline says who won
        drawn["board"]["result"] = tr("The word was: {answer}", answer=answer)
    if "spoken" in drawn:
        drawn["spoken"] += f" · {headline}"
    standings = zip(names, played.scores, places(played.scores), turns.MASCOTS, strict=False)
    scoreboard = [
        {
            "name": name,
            "score": score,
            "place": place,
            "inWords": progress.points(tr, score),
            "mascot": picture(mascot.emoji),
        }
        for name, score, place, mascot in standings
    ]
    return drawn | {
        "prompt": headline,
        "message": drawn.get("message") or turns.news(tr, played),
        "turns": {"team": played.team if names else None, "teams": scoreboard},
    }
