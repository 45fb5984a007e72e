"""Playing as the same player on another device, and signing any of them out."""

from math import ceil
from textwrap import wrap
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hangman.engine.errors import HangmanError, Message
from hangman.players import devices
from hangman.services import Player
from hangman.text import devices as wording
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.site import browser_topic
from hangman.ui.web.templating import url
from hangman.values.errors import StorageUnavailable

_NEEDS_A_SERVER = Message(
    "Pairing two devices needs a server. Here you can move your games with a backup file."
)


async def show(visit: Visit) -> Response:
    current = devices.current_code(visit.player)
    return visit.page(
        "devices.html",
        code=current and "-".join(wrap(current.code, 3)),
        minutes=current and ceil(current.seconds_left / 60),
        **sharing(visit),
        needs_a_server=_NEEDS_A_SERVER,
    )


def sharing(visit: Visit) -> dict[str, Any]:
    """What device_parts.html needs."""
    browser = visit.caller.player_id
    return {
        "others": devices.others(visit.player, browser),
        "is_paired": devices.is_paired(visit.site.services, browser),
        "device_wording": wording,
    }


async def tell_whose(request: Request) -> Response:
    """Not a screen, since a page that merely asks this is not in use."""
    visit = Visit(request)
    known = visit.whose() if visit.caller.is_recognised else None
    return JSONResponse(known, headers={"cache-control": "no-store"})


async def make_code(visit: Visit) -> Response:
    _require_server(visit)
    devices.make_code(visit.player, visit.caller.player_id, visit.caller.kind)
    return visit.redirect("./devices")


async def cancel_code(visit: Visit) -> Response:
    devices.cancel_code(visit.player)
    return visit.redirect("./devices")


async def enter_code(visit: Visit) -> Response:
    _owner_of(visit, visit.text("code"))
    return visit.redirect(url("pair", code=visit.text("code")))


async def sign_out(visit: Visit) -> Response:
    _require_server(visit)
    notice, browser = visit.tr("This browser is signed out."), visit.caller.player_id
    # A second tap, or a tab that was left open, must not sign out of the record that came next.
    if visit.text("record") in ("", visit.record_mark):
        devices.sign_out(visit.player, browser)
        visit.site.tabs.notify(browser_topic(browser))
    return visit.redirect("./devices", notice)


async def sign_out_other(visit: Visit) -> Response:
    _require_server(visit)
    browser = visit.text("device")
    if browser != visit.caller.player_id and devices.sign_out(visit.player, browser):
        visit.site.tabs.notify(browser_topic(browser))
        visit.site.leave_notice(
            browser, visit.tr("This browser was signed out from another device.")
        )
    return visit.redirect("./devices", visit.tr("That device can no longer reach your games."))


async def ask(visit: Visit) -> Response:
    """A link alone never pairs, since anyone could send one."""
    code = visit.query.get("code", "")
    try:
        owner = _owner_of(visit, code)
    except StorageUnavailable:
        raise
    except HangmanError as error:
        visit.error = error
        return visit.page("pair.html", theirs=None)
    return visit.page("pair.html", theirs=devices.record_size(owner))


async def pair(visit: Visit) -> Response:
    code, browser = visit.query.get("code", ""), visit.caller.player_id
    _owner_of(visit, code)
    devices.pair(visit.site.services, browser, visit.caller.kind, code)
    visit.site.tabs.notify(browser_topic(browser))
    visit.reload()
    notice = visit.tr("Done. This browser is now the same player as your other device.")
    return visit.redirect(visit.site.play_address, notice)


def _owner_of(visit: Visit, code: str) -> Player:
    _require_server(visit)
    with visit.site.attempts.counting(visit.player, visit.caller.address, code):
        return devices.owner_of(visit.site.services, code)


def _require_server(visit: Visit) -> None:
    if not visit.site.is_shared:
        raise HangmanError(_NEEDS_A_SERVER)


routes = [
    screen(
        "/devices",
        show,
        code=make_code,
        cancel=cancel_code,
        enter=enter_code,
        out=sign_out,
        other=sign_out_other,
    ),
    screen("/pair", ask, pair=pair),
    Route("/whose.json", tell_whose),
]
