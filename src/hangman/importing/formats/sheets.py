"""A workbook's cells as text, by calamine or by openpyxl.

Run as a program, this reads a workbook on standard input and pickles the answer to its output.
"""

import datetime
import io
import pickle
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from hangman.engine.errors import Message
from hangman.importing.formats.archive import DAMAGED, PASSWORD
from hangman.importing.limits import (
    LARGEST_UNPACKED,
    MOST_CELLS,
    MOST_SHEETS,
    TOO_MANY_CELLS,
    UNPACKS_TOO_LARGE,
    ListError,
)

_MOST_MEMORY = 2**30


class Sheet(NamedTuple):
    name: str
    is_hidden: bool
    grid: list[list[str]]
    respelled_lines: list[int]
    """Where a date, a time or a truth value was turned into text."""


def read_with_calamine(data: bytes) -> list[Sheet]:
    import python_calamine as calamine

    def sheets(workbook: calamine.CalamineWorkbook) -> Iterator[Sheet]:
        for facts in workbook.sheets_metadata:
            if facts.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(facts.name)
                last_row, last_column = sheet.end or (0, 0)
                if (last_row + 1) * (last_column + 1) > MOST_CELLS:
                    raise ListError(TOO_MANY_CELLS)
                merged = [(*start, end[0]) for start, end in sheet.merged_cell_ranges or ()]
                is_hidden = facts.visible != calamine.SheetVisibleEnum.Visible
                yield _sheet(facts.name, is_hidden, sheet.to_python(skip_empty_area=False), merged)

    try:
        return _within_limits(sheets(calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))))
    except calamine.PasswordError as error:
        raise ListError(PASSWORD) from error
    except calamine.CalamineError as error:
        raise ListError(TOO_MANY_CELLS if "limit exceeded" in str(error) else DAMAGED) from error


def read_with_openpyxl(data: bytes) -> list[Sheet]:
    """Slower, and only for xlsx, but pure Python."""
    import openpyxl

    def sheets(workbook: openpyxl.Workbook) -> Iterator[Sheet]:
        for sheet in workbook.worksheets:
            if sheet.max_row * sheet.max_column > MOST_CELLS:
                raise ListError(TOO_MANY_CELLS)
            ranges = sheet.merged_cells.ranges
            merged = [(each.min_row - 1, each.min_col - 1, each.max_row - 1) for each in ranges]
            yield _sheet(sheet.title, sheet.sheet_state != "visible", list(sheet.values), merged)

    try:
        return _within_limits(sheets(openpyxl.load_workbook(io.BytesIO(data), data_only=True)))
    except ListError:
        raise
    except Exception as error:  # openpyxl lets through the errors of any of its parts
        raise ListError(DAMAGED) from error


def _within_limits(sheets: Iterable[Sheet]) -> list[Sheet]:
    kept: list[Sheet] = []
    cells = characters = 0
    for sheet in sheets:
        kept.append(sheet)
        if len(kept) > MOST_SHEETS:
            raise ListError(Message("The workbook has too many sheets: the limit is 200."))
        if (cells := cells + sum(map(len, sheet.grid))) > MOST_CELLS:
            raise ListError(TOO_MANY_CELLS)
        characters += sum(sum(map(len, row)) for row in sheet.grid)
        if characters > LARGEST_UNPACKED:
            raise ListError(UNPACKS_TOO_LARGE)
    return kept


def _sheet(
    name: str,
    is_hidden: bool,
    values: Sequence[Sequence[object]],
    merged: list[tuple[int, int, int]],
) -> Sheet:
    grid = [[cell if isinstance(cell, str) else _shown(cell) for cell in row] for row in values]
    # A category merged down several rows belongs to each of them.
    for top, left, bottom in merged:
        if top < len(grid) and left < len(grid[top]):
            for row in filter(any, grid[top + 1 : bottom + 1]):
                row[left] = row[left] or grid[top][left]
    plain = (str, int, float, type(None))
    lines = [n for n, row in enumerate(values, 1) if not all(type(cell) in plain for cell in row)]
    return Sheet(name, is_hidden, grid, lines)


def _shown(value: object) -> str:
    """A cell much as a spreadsheet shows it: 1984, not 1984.0."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return "" if value is None else str(value)


def main() -> None:
    # A second guard, on systems that have it, for a size that the container did not reveal.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    answer: Message | list[tuple[object, ...]]
    try:
        answer = [tuple(sheet) for sheet in read_with_calamine(sys.stdin.buffer.read())]
    except ListError as error:
        answer = error.message
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
