"""Statistics, and taking or erasing one's data."""

from collections.abc import Callable

from starlette.responses import Response

from hangman.engine.errors import HangmanError, Message
from hangman.players import devices, own_data
from hangman.players.statistics import statistics
from hangman.services import Player
from hangman.text import statistics as wording
from hangman.ui.web.routes.devices import sharing
from hangman.ui.web.screens import Visit, screen
from hangman.ui.web.site import browser_topic


async def show(visit: Visit) -> Response:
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


routes = [screen("/statistics", show, erase=erase), screen("/history.json", export)]
