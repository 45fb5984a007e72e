"""The board of every mode, the forms that stand in for it between words, and the look back."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hangman.classroom import hand_ins, participants, pupils
from hangman.classroom.assignments import Assignment
from hangman.classroom.participants import NotInSet
from hangman.engine.errors import HangmanError, StorageUnavailable
from hangman.play import coach
from hangman.play.modes import MODES, listed_modes, traits_of
from hangman.play.modes.friends import has_played, read_code
from hangman.play.modes.sitting import Practice
from hangman.play.scene import Duel, Learn, Review, Scene, Sitting
from hangman.text import coaching, names, progress, writing
from hangman.ui.web.between_people import with_people
from hangman.ui.web.board_address import BoardAddress
from hangman.ui.web.routes import choosing, your_word
from hangman.ui.web.routes.choosing import word_chooser
from hangman.ui.web.routes.joining import door, join
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.snapshot import Json, snapshot, translator
from hangman.ui.web.templating import file_response, qr_svg, url
from hangman.values import Challenge
from hangman.words.entry import picture_file

_ENDINGS: dict[type, str] = {
    Learn: "learn_ending.html",
    Review: "review_ending.html",
}
"""What stands in for the board of a mode that has no word, by the kind of its progress."""


async def show_front_page(visit: Visit) -> Response:
    query, launch = visit.query, visit.site.launch
    if "teacher" in query:
        return visit.redirect(url("results", teacher=query["teacher"]))
    # The host's --code is where a visit starts, not a place to be sent back to.
    has_no_code = query.keys().isdisjoint(("code", "class", "homework"))
    if (
        has_no_code
        and launch.challenge
        and not has_played(visit.player, read_code(launch.challenge))
    ):
        return visit.redirect(url("", code=launch.challenge))
    return await show(visit)


async def show(visit: Visit) -> Response:
    address = _address(visit)
    shared: Json = {"address": address, "section": traits_of(address.chosen_in).section}
    is_front_page = visit.screen in ("", "play") and not address.is_set
    shared["set_to_resume"] = pupils.to_resume(visit.player) if is_front_page else None
    try:
        assignment = address.assignment(visit) if address.is_set else None
        session = address.open(visit)
    except StorageUnavailable:
        raise
    except NotInSet:
        return door(visit, address, address.assignment(visit))
    except HangmanError as error:
        visit.error = error
        return visit.page("no_words.html", **shared)
    scene, source = session.scene, session.activity.source
    if isinstance(scene.progress, Duel):
        return your_word.show_board(visit, session)
    if isinstance(source, Challenge) and (replay := your_word.show_replay(visit, source)):
        return replay
    if address.mode == Practice.name and not _has_words_to_practise(scene):
        return visit.redirect(address.in_mode("normal").url(visit))
    ending = await _hand_in(visit, address, assignment) if assignment and not scene.board else {}
    return visit.page(
        _template(scene),
        **shared,
        scene=scene,
        snapshot=with_people(visit, address, session, snapshot(visit, address, scene)),
        theme=scene.theme,
        title=assignment.title if assignment else names.title(visit.tr, scene.theme),
        chooser=word_chooser(visit, scene.mode) if scene.mode in MODES else None,
        activity=session.activity,
        progress=progress,
        writing=writing,
        **ending,
        offer=choosing.Offer(visit, address.mode),
    )


async def stop_reminding(visit: Visit) -> Response:
    pupils.stop_reminding(visit.player, visit.text("class"))
    return visit.redirect(visit.here, visit.tr("You can still find the set under “Enter a code”."))


async def start_again(visit: Visit) -> Response:
    """The form names its sitting, so a second tap does not drop the one that the first began."""
    address = BoardAddress()
    session = address.open(visit)
    sitting = session.scene.progress
    if isinstance(sitting, Sitting) and str(sitting.number) == visit.text("sitting"):
        session.start_over()
    return visit.redirect(address.url(visit))


async def look_back(visit: Visit) -> Response:
    address = BoardAddress.read(visit.query)
    session = address.open(visit)
    scene = session.scene
    if not (scene.board and scene.can_look_back):
        return visit.redirect(address.url(visit))
    steps = await visit.site.work(coach.look_back, session.moves_played())
    return visit.page(
        "look_back.html",
        section=traits_of(address.chosen_in).section,
        theme=scene.theme,
        view=scene.board.view,
        steps=zip(steps, coaching.look_back(translator(visit, address, scene), steps), strict=True),
        back=address.url(visit),
    )


async def picture(request: Request) -> Response:
    """Asked for by its emoji, so that its address does not spell the answer."""
    if file := picture_file(request.query_params.get("of", "")):
        return file_response(request, file.name, file.read_bytes(), "public, max-age=604800")
    raise HTTPException(404)


def _address(visit: Visit) -> BoardAddress:
    mode = visit.screen or visit.site.launch.defaults.mode
    return BoardAddress.read({**visit.query, "mode": mode})


async def _hand_in(visit: Visit, address: BoardAddress, assignment: Assignment) -> Json:
    """What a pupil who has finished a link sends to the teacher."""
    pupil = visit.player.db.read(participants.find, assignment, address.pupil or "")
    if pupil is None or pupil.by_code or not pupil.has_finished(assignment):
        return {"hand_in": None}
    link = f"{visit.link('hand-in')}#{hand_ins.make(assignment, pupil)}"
    # It is slow to draw, and a whole class may finish at once.
    return {"hand_in": link, "hand_in_qr": await visit.site.aside(qr_svg, link)}


def _has_words_to_practise(scene: Scene) -> bool:
    return isinstance(scene.progress, Sitting) and scene.progress.total > 0


def _template(scene: Scene) -> str:
    if scene.board:
        return "board.html"
    if isinstance(scene.progress, Sitting):
        return "sitting_ending.html"
    return _ENDINGS.get(type(scene.progress), "ending.html")


_FORMS = {
    "join": join,
    **your_word.ACTIONS,
    "start_again": start_again,
    "stop_reminding": stop_reminding,
}
_SCREENS = ("play", Practice.name, *(mode for mode in listed_modes() if mode != "normal"))

routes = [
    screen("/", show_front_page, **_FORMS),
    *(screen(f"/{name}", show, **_FORMS) for name in _SCREENS),
    screen("/look-back", look_back),
    Route("/picture", picture),
]
