"""xlsx, xls and ods.

calamine lays a sheet out as a full grid, and a damaged file can make it abort the whole process,
which may be a web server. So the sheet is read by a child process, in `sheets`.
"""

import os
import pickle
import subprocess
import sys
from pathlib import Path

from hangman.engine.errors import Message
from hangman.words.limits import TOO_MANY_CELLS, ListError
from hangman.words.readers.text import read_text
from hangman.words.table import ListOptions, Notes, Table

DAMAGED = Message("The workbook is damaged or incomplete. Save or download it again.")
_MOST_SECONDS = 60


def read_workbook(data: bytes, lang: str, options: ListOptions, notes: Notes) -> Table:
    """The table on one sheet of a workbook."""
    answer = _ask_child(data, lang, options.sheet)
    if isinstance(answer, Message):
        raise ListError(answer)
    table, sheet_notes = answer
    notes.extend(sheet_notes)
    if options.separator and table.width == 1:
        return Table(read_text(_as_text(table), options, notes), sheets=table.sheets)
    return table


def _ask_child(data: bytes, lang: str, sheet: str | int | None) -> Message | tuple[Table, Notes]:
    # -P keeps a "hangman.py" in the current folder from standing in for this package.
    command = [sys.executable, "-P", "-m", "hangman.words.readers.sheets"]
    paths = [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH", "")]
    try:
        child = subprocess.run(
            command,
            input=pickle.dumps((data, lang, sheet)),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
            capture_output=True,
            timeout=_MOST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return Message("The workbook takes too long to read. Save the sheet as CSV.")
    except OSError as error:
        return Message("The workbook reader could not start: {cause}.", cause=error.strerror)
    if child.returncode == 0:
        answer: Message | tuple[Table, Notes] = pickle.loads(child.stdout)
        return answer
    if b"memory allocation" in child.stderr or b"MemoryError" in child.stderr:
        return TOO_MANY_CELLS
    if b"ModuleNotFoundError" in child.stderr:
        cause = child.stderr.decode(errors="replace").strip().splitlines()[-1]
        return Message("The workbook reader could not start: {cause}.", cause=cause)
    return DAMAGED


def _as_text(table: Table) -> str:
    """A sheet whose cells each hold a whole line, as when a CSV is opened in another locale."""
    lines = [""] * table.rows[-1][0]
    for line, cells in table.rows:
        lines[line - 1] = cells[0]
    return "\n".join(lines)
