"""The full-screen game, drawn with Textual."""

import asyncio
import os
import signal

from hangman.services import Player
from hangman.ui.fullscreen.application import INTERRUPTED, HangmanApp
from hangman.ui.fullscreen.state import AppState, Launch

__all__ = ["Launch", "run"]


def run(player: Player, launch: Launch) -> None:
    """Play until the player quits. Ctrl-C raises KeyboardInterrupt once the terminal is back."""
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]  # empty means unset, but not to Textual
    state = AppState(player, launch)
    app = HangmanApp(state)
    asyncio.run(_run_until_signalled(app))
    for text in dict.fromkeys(state.copied):
        print(text)
    if app.return_code == INTERRUPTED:
        raise KeyboardInterrupt
    if app.return_code:
        raise SystemExit(app.return_code)


async def _run_until_signalled(app: HangmanApp) -> None:
    """Left to itself, a signal would end the process with the terminal still in raw mode."""
    loop = asyncio.get_running_loop()

    def leave(number: int, _frame: object) -> None:
        loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    before = {number: signal.signal(number, leave) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        await app.run_async()
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
