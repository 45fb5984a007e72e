"""`hangman data backup` and `hangman data restore`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from hangman.cli.output import local_player, print_record, remark
from hangman.engine.errors import HangmanError, Message
from hangman.players import restoring
from hangman.players.backup import backup_of, too_large
from hangman.text import backup as wording
from hangman.text.translator import Translator

LARGEST_BACKUP = 256 * 2**20
"""Over half a million rounds."""


def backup(args: Namespace, tr: Translator) -> None:
    print_record(tr, backup_of)
    if sys.stdout.isatty():
        remark(tr("To keep it, run: hangman data backup > hangman-backup.json"))


def restore(args: Namespace, tr: Translator) -> None:
    try:
        with Path(args.file).open("rb") as file:
            # A pipe has no size to ask for, so no more is read than it takes to refuse it.
            is_too_large = os.fstat(file.fileno()).st_size > LARGEST_BACKUP
            content = b"" if is_too_large else file.read(LARGEST_BACKUP + 1)
    except OSError as error:
        raise HangmanError(
            Message("Cannot use “{file}”. {cause}", file=args.file, cause=error.strerror)
        ) from error
    if is_too_large or len(content) > LARGEST_BACKUP:
        raise HangmanError(too_large(LARGEST_BACKUP))
    contents = restoring.read(content)
    print(wording.outcome(tr, restoring.restore(local_player(tr), contents)))
