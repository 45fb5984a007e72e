"""xlsx, xls and ods.

calamine lays a sheet out as a full grid, and a damaged file can make it abort the whole process,
which may be a web server. So it runs in a child process. A browser has neither, and uses openpyxl.
"""

import os
import pickle
import sys
from importlib.util import find_spec
from pathlib import Path

from hangman.engine.errors import Message
from hangman.importing.formats.archive import DAMAGED
from hangman.importing.formats.sheets import Sheet, read_with_openpyxl
from hangman.importing.limits import TOO_MANY_CELLS, ListError
from hangman.importing.options import ListOptions
from hangman.importing.table import (
    Contents,
    Report,
    Row,
    Table,
    Text,
    some_of,
    tidy,
    tidy_rows,
    whole_number,
)
from hangman.importing.vocabulary import simplified

_MOST_SECONDS = 60
_NO_LIBRARY = Message("This workbook cannot be opened here. Copy its cells and paste them.")


def read_workbook(data: bytes, options: ListOptions, report: Report) -> Contents:
    """The sheet asked for, or else all that hold anything. Hidden ones are the last resort."""
    sheets = _read_sheets(data)
    names = [tidy(sheet.name) for sheet in sheets]
    if options.sheet is None or options.sheet == "":
        filled = [sheet for sheet in sheets if any(map(any, sheet.grid))]
        chosen = [sheet for sheet in filled if not sheet.is_hidden] or filled
    else:
        chosen = [sheets[_place_of(options.sheet, names)]]
    if lines := [line for sheet in chosen for line in sheet.respelled_lines]:
        report.notes.append(
            Message(
                "Lines where a date, time or TRUE/FALSE was turned into text: {lines}.",
                lines=some_of(lines),
            )
        )
    return Contents([_part(sheet, options) for sheet in chosen], names)


def _part(sheet: Sheet, options: ListOptions) -> Table | Text:
    rows = tidy_rows(Row(line, cells) for line, cells in enumerate(sheet.grid, 1))
    if options.separator and rows and len(rows[0].cells) == 1:
        # Each cell holds a whole line, as when a CSV file is opened in another locale.
        return Text("\n".join("".join(cells) for cells in sheet.grid), sheet=tidy(sheet.name))
    return Table(rows, sheet=tidy(sheet.name))


def _read_sheets(data: bytes) -> list[Sheet]:
    if sys.platform != "emscripten" and find_spec("python_calamine"):
        return _ask_child(data)
    if b"xl/workbook.xml" in data and find_spec("openpyxl"):
        return read_with_openpyxl(data)
    raise ListError(_NO_LIBRARY)


def _ask_child(data: bytes) -> list[Sheet]:
    import subprocess

    # -P keeps a "hangman.py" in the current folder from standing in for this package.
    command = [sys.executable, "-P", "-m", Sheet.__module__]
    paths = [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH", "")]
    try:
        child = subprocess.run(
            command,
            input=data,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
            capture_output=True,
            timeout=_MOST_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        too_slow = Message("The workbook takes too long to read. Save the sheet as CSV.")
        raise ListError(too_slow) from error
    except OSError as error:
        raise ListError(_NO_LIBRARY) from error
    if child.returncode:
        if b"memory allocation" in child.stderr or b"MemoryError" in child.stderr:
            raise ListError(TOO_MANY_CELLS)
        cannot_import = b"ImportError" in child.stderr or b"ModuleNotFoundError" in child.stderr
        raise ListError(_NO_LIBRARY if cannot_import else DAMAGED)
    answer = pickle.loads(child.stdout)
    if isinstance(answer, Message):
        raise ListError(answer)
    return [Sheet(*fields) for fields in answer]


def _place_of(choice: str | int, names: list[str]) -> int:
    # A name comes first: sheets are often called "2025" or "3".
    if isinstance(choice, str):
        for spell in (tidy, simplified):
            if spell(choice) and spell(choice) in (known := list(map(spell, names))):
                return known.index(spell(choice))
    number = whole_number(choice)
    if number is not None and 1 <= number <= len(names):
        return number - 1
    raise ListError(
        Message(
            "There is no sheet “{sheet}”. The sheets are: {known}.",
            sheet=tidy(str(choice)),
            known=some_of(names),
        )
    )
