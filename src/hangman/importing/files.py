"""A list's bytes from the disk, or the plain cause of the failure."""

import os
from pathlib import Path

from hangman.engine.errors import Message
from hangman.importing.limits import LARGEST_FILE, ListError


def contents_of(path: str | os.PathLike[str]) -> bytes:
    """One byte more than the limit at most, which is enough to refuse the file."""
    try:
        if Path(path).is_dir():
            raise ListError(Message("It is a folder, not a file."))
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise ListError(Message("The file does not exist.")) from error
    except PermissionError as error:
        raise ListError(
            Message("You have no permission to read the file, or another program has locked it.")
        ) from error
    except OSError as error:
        raise ListError(
            Message("The system could not read the file: {cause}.", cause=error.strerror)
        ) from error
