"""Taking all of one's data as a file, and bringing it back."""

from starlette.responses import Response

from hangman.engine.errors import HangmanError, Message
from hangman.players import restoring
from hangman.players.backup import backup_of, too_large
from hangman.text import backup as wording
from hangman.ui.web.routes.record import offer
from hangman.ui.web.screens import Upload, Visit, screen

LARGEST_BACKUP = 64 * 2**20


async def show(visit: Visit) -> Response:
    return visit.page("backup.html")


async def download(visit: Visit) -> Response:
    return await visit.aside(offer, "hangman-backup.json", backup_of)


async def restore(visit: Visit) -> Response:
    if (upload := await visit.upload()) is None:
        raise HangmanError(Message("Choose a backup file first."))
    given = await visit.site.work(restoring.read, upload[1])
    restored = await visit.site.aside(restoring.restore, visit.player, given)
    visit.reload()
    return visit.redirect("./backup", wording.outcome(visit.tr, restored))


routes = [
    screen("/backup", show, Upload(LARGEST_BACKUP, too_large(LARGEST_BACKUP)), restore=restore),
    screen("/hangman-backup.json", download),
]
