"""A player's record: their devices, their statistics, backups and erasing."""

from collections.abc import Callable
from math import ceil
from textwrap import wrap
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hangman.engine.errors import HangmanError, Message, StorageUnavailable
from hangman.players import devices, own_data, restoring
from hangman.players.backup import backup_of, too_large
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.text import player_record as wording
from hangman.ui.web.screens import Upload, Visit, screen
from hangman.ui.web.site import browser_topic
from hangman.ui.web.templating import url

_NEEDS_A_SERVER = Message(
    "Pairing two devices needs a server. Here you can move your games with a backup file."
)


async def show_devices(visit: Visit) -> Response:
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


# Statistics, and taking or erasing one's data.


async def show_statistics(visit: Visit) -> Response:
    return await visit.aside(_draw_statistics)


async def export(visit: Visit) -> Response:
    return await visit.aside(offer, "history.json", own_data.export_history)


async def erase(visit: Visit) -> Response:
    notice, browser = visit.tr("Your data has been erased."), visit.caller.player_id
    # A second tap, or a tab that was left open, must not erase the record that came next.
    if visit.text("record") not in ("", visit.record_mark):
        raise HangmanError(
            Message(
                "This browser no longer has the record that the page showed, "
                "so nothing more was erased."
            )
        )
    if own_data.count_held_by_teachers(visit.player):
        notice += " " + visit.tr(
            "Results that a teacher holds stay there. This device is only unlinked."
        )
    if devices.is_paired(visit.site.services, browser):
        notice += " " + visit.tr("This browser is back at the record that it had before.")
    reached = [browser, *(device.id for device in devices.others(visit.player, browser))]
    await visit.site.aside(own_data.erase, visit.player)
    for each in reached:
        visit.site.tabs.notify(browser_topic(each))
    return visit.redirect("./statistics", notice)


def offer(
    visit: Visit, name: str, make: Callable[[Player, Callable[[Message], None]], str | bytes]
) -> Response:
    """A backup or an export. One that is not whole is first described, as nobody reads the file.

    The page's own links add `?ask`. The bare address always gives the file, for scripts.
    """
    lacks: list[Message] = []
    content = make(visit.player, lacks.append)
    if lacks and "ask" in visit.query:
        return visit.page("not_whole.html", name=name, lacks=lacks)
    return visit.download(name, content, "application/json")


def _draw_statistics(visit: Visit) -> Response:
    return visit.page(
        "statistics.html",
        record=statistics(visit.player),
        wording=wording,
        has_copies=bool(visit.player.db.copies()),
        teachers_hold=own_data.count_held_by_teachers(visit.player),
        **sharing(visit),
    )


# Taking all of one's data as a file, and bringing it back.

LARGEST_BACKUP = 64 * 2**20


async def show_backup(visit: Visit) -> Response:
    return visit.page("backup.html")


async def download(visit: Visit) -> Response:
    return await visit.aside(offer, "hangman-backup.json", backup_of)


async def restore(visit: Visit) -> Response:
    if (upload := visit.upload) is None:
        raise HangmanError(Message("Choose a backup file first."))
    given = await visit.site.work(restoring.read, upload[1])
    restored = await visit.site.aside(restoring.restore, visit.player, given)
    visit.reload()
    return visit.redirect("./backup", wording.outcome(visit.tr, restored))


routes = [
    screen(
        "/devices",
        show_devices,
        code=make_code,
        cancel=cancel_code,
        enter=enter_code,
        out=sign_out,
        other=sign_out_other,
    ),
    screen("/pair", ask, pair=pair),
    Route("/whose.json", tell_whose),
    screen("/statistics", show_statistics, erase=erase),
    screen("/history.json", export),
    screen(
        "/backup", show_backup, Upload(LARGEST_BACKUP, too_large(LARGEST_BACKUP)), restore=restore
    ),
    screen("/hangman-backup.json", download),
]
