"""“Your word”: typing a word for others, to be played at this screen or sent as a link."""

from typing import Any

from starlette.responses import Response

from hangman.engine.alphabet import ACCENTS, languages
from hangman.play.activity import Activity, Help
from hangman.play.modes import friends
from hangman.play.modes.friends import Table
from hangman.play.session import Session
from hangman.text import board as board_wording
from hangman.text import choices, names, progress, turns
from hangman.ui.web import snapshot
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.routes.team_game import projected, sent_teams
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.templating import url
from hangman.values import LETTERS, Challenge, Language, Rally

_MODE = friends.DuelMode.name
_BOARD = BoardAddress(_MODE)


async def show_form(visit: Visit) -> Response:
    if "history" in visit.query:
        history = friends.history(visit.player)
        return visit.page("your_word_history.html", history=history, progress=progress)
    return _form_for_here(visit, "room")


def show_board(visit: Visit, session: Session) -> Response:
    """With no word on it, the form stands in."""
    if session.scene.board is None:
        return _form_for_here(visit, "duel")
    table = friends.table(visit.player)
    return projected(visit, "your_word_board.html", _BOARD, session, table=table)


def _form_for_here(visit: Visit, kind: str) -> Response:
    """It offers the sides of the match in play or, before there is one, this kind."""
    table, round_ = friends.table(visit.player), friends.open_round(visit.player)
    if table != Table():
        kind = "duel" if table.is_duel else "teams" if table.teams else "room"
    return _form(
        visit,
        "your_word.html",
        visit.activity(_MODE).source.lang,
        table=table,
        kind=kind,
        unfinished=round_.token if round_ and not round_.is_decided else "",
    )


def _form(visit: Visit, template: str, lang: str, **values: Any) -> Response:
    return visit.page(
        template,
        lang=lang,
        languages=choices.word_languages(),
        accents=choices.translated(visit.tr, names.ACCENTS),
        usual_accents=visit.settings.rules(_MODE, Language(lang)).accents_for(LETTERS),
        wording=turns,
        **values,
    )


async def set_word(visit: Visit) -> Response:
    """What the form does not say stays as it is."""
    source, rules, _ = visit.activity(_MODE)
    lang = visit.choice("lang", languages()) if "lang" in visit.form else source.lang
    if "accents" in visit.form:
        rules = rules._replace(accents=visit.choice("accents", ACCENTS))
    word, clue, sides = visit.text("word"), visit.text("clue"), _sides(visit)
    draw = friends.typed_word(visit.player, word, clue, lang, sides, visit.text("replacing"))
    Session(visit.player, Activity(Language(lang), rules, _MODE), rules_wait=True).deal(draw)
    if lang != source.lang:
        visit.choose(_MODE, lang=lang)
    return visit.redirect(_BOARD.url(visit))


def _sides(visit: Visit) -> Table:
    match visit.text("kind"):
        case "room":
            return Table(teams=())
        case "duel":
            return Table((visit.text("first"), visit.text("second")))
        case "teams":
            return Table(teams=sent_teams(visit))
    return friends.table(visit.player)


async def switch_drawing(visit: Visit) -> Response:
    visit.choose(_MODE, theme=visit.choice("theme", names.THEMES))
    return visit.redirect(_BOARD.url(visit))


async def new_match(visit: Visit) -> Response:
    friends.new_match(visit.player)
    return visit.redirect(url("your-word"))


# Sending a word, sending one back, and seeing how the friend did.


async def show_sending(visit: Visit) -> Response:
    """`made` is a code to pass on, and `after` one that is being answered."""
    if (code := visit.query.get("made")) and not visit.error:
        made = friends.read_code(code)
        note = board_wording.clue_as_shown(visit.tr, made)
        return visit.page("your_word_sent.html", code=code, made=made, note=note, wording=turns)
    if not (code := visit.query.get("after")):
        return _form(visit, "challenge.html", visit.activity(_MODE).source.lang, rally=None)
    answered = friends.read_code(code)
    rally = friends.rally_after(visit.player, answered)
    if rally.replay is None:
        return visit.redirect(url("", code=code))
    return _form(visit, "challenge.html", answered.lang, rally=rally)


async def send(visit: Visit) -> Response:
    lang, accents = visit.choice("lang", languages()), visit.choice("accents", ACCENTS)
    name, after = visit.text("sender").strip(), visit.query.get("after")
    rally = friends.rally_after(visit.player, friends.read_code(after)) if after else Rally()
    rally = rally._replace(names=(name, rally.names[1]))
    word, clue = visit.text("word"), visit.text("clue")
    code = friends.make_code(word, clue, lang, accents, rally if name or after else None)
    friends.note_sent(visit.player, friends.read_code(code))
    return visit.redirect(url("challenge", made=code))


def show_replay(visit: Visit, challenge: Challenge) -> Response | None:
    """How the friend did comes first, until the player goes on to the word that they sent back."""
    rally, tr, player = challenge.rally, visit.tr, visit.player
    if not (rally and rally.replay) or "seen" in visit.query:
        return None
    if friends.has_begun(player, challenge):
        return None
    live = friends.replayed(rally.replay)
    played = live.moves_played()
    views = [played[0][0], *(after for _, _, after in played)]
    return visit.page(
        "replay.html",
        code=friends.code_of(challenge),
        notice=friends.was_sent(player, challenge) and tr.message(friends.OWN_WORD),
        score=turns.rally_score(tr, friends.rally_after(player, challenge)),
        verdict=turns.verdict(tr, rally.names[0], views[-1]),
        guesses=[live.outcome(number) for number in range(len(played))],
        hints=board_wording.hints_used(tr, live.board(Help())),
        frames=[
            {"word": snapshot.word(tr, view), "drawing": snapshot.drawing(tr, view, visit.theme)}
            for view in views
        ],
        wording=board_wording,
    )


ACTIONS = {"set_word": set_word, "make": send, "switch": switch_drawing, "new_match": new_match}

routes = [screen("/your-word", show_form, **ACTIONS), screen("/challenge", show_sending, make=send)]
