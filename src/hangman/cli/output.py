"""Standard output is for what a script would capture; the rest goes to standard error."""

import json
import sys
from collections.abc import Callable

from hangman.engine.errors import Message
from hangman.services import Player, open_services
from hangman.text.translator import Translator

_WIDEST_COLUMN = 44


def print_bytes(data: bytes) -> None:
    """For files, whose encoding must not depend on the console's."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def print_json(value: object) -> None:
    print_bytes(json.dumps(value, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n")


def remark(text: str) -> None:
    print(text, file=sys.stderr)


def local_player(tr: Translator) -> Player:
    """The terminal's user, who is told if anything is wrong with their saved games."""
    player = Player(open_services())

    def tell(message: Message) -> None:
        if message in player.db.notices:  # any other trouble ends the command with an error
            remark(tr.message(message))

    for notice in player.db.notices:
        tell(notice)
    player.db.on_trouble = tell
    return player


def print_record(
    tr: Translator, make: Callable[[Player, Callable[[Message], None]], bytes]
) -> None:
    """A backup or an export, and then what it lacks, where that will not scroll away."""
    player, lacks = local_player(tr), list[Message]()
    print_bytes(make(player, lacks.append))
    sys.stdout.flush()
    if lacks:
        remark(tr("This file may be incomplete"))
    for lack in lacks:
        remark(f"  {tr.message(lack)}")


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    widths = [
        min(_WIDEST_COLUMN, max(map(len, cells))) for cells in zip(headings, *rows, strict=True)
    ]
    for row in (headings, ["-" * width for width in widths], *rows):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
