"""The child process that reads one sheet: a request on standard input, the answer on its output."""

import datetime
import io
import pickle
import sys
from contextlib import suppress

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from hangman.engine.alphabet import alphabet_of
from hangman.engine.errors import Message
from hangman.words.headings import fold, is_title, names_columns
from hangman.words.limits import (
    LARGEST_UNPACKED,
    MOST_CELLS,
    TOO_MANY_CELLS,
    UNPACKS_TOO_LARGE,
    ListError,
)
from hangman.words.readers.container import PASSWORD, check_container
from hangman.words.readers.delimited import header_width
from hangman.words.readers.workbook import DAMAGED
from hangman.words.table import TOP_ROWS, Notes, Table, row_text, some_of, tidy, whole_number

_MOST_MEMORY = 2**30


def main() -> None:
    _limit_resources()
    data, lang, sheet = pickle.load(sys.stdin.buffer)
    answer: Message | tuple[Table, Notes]
    try:
        answer = read_sheet(data, lang, sheet)
    except ListError as error:
        answer = error.message
    except PasswordError:
        answer = PASSWORD
    except CalamineError as error:
        answer = TOO_MANY_CELLS if "limit exceeded" in str(error) else DAMAGED
    pickle.dump(answer, sys.stdout.buffer)


def _limit_resources() -> None:
    """A second guard, on systems that have it, for a size that the container did not reveal."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def read_sheet(data: bytes, lang: str, choice: str | int | None) -> tuple[Table, Notes]:
    """The sheet asked for, or else the first one with words, hidden ones last."""
    check_container(data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [tidy(sheet.name) for sheet in sheets]
    if choice is None or choice == "":
        order = sorted(
            range(len(sheets)), key=lambda n: sheets[n].visible != SheetVisibleEnum.Visible
        )
    else:
        order = [_place_of(choice, names)]
    best: tuple[Table, Notes] = Table([], sheets=names), []
    for place in order:
        notes = [Message("The sheet “{sheet}” was read.", sheet=names[place])]
        if others := names[:place] + names[place + 1 :]:
            notes.append(Message("Sheets not used: {sheets}.", sheets=some_of(others)))
        table = _table(workbook.get_sheet_by_name(sheets[place].name), names, notes)
        if not _has_words(best[0], lang):
            best = (table, notes) if table.rows else best
        elif _has_words(table, lang) and header_width(table.rows):
            best = table, notes
        if _has_words(best[0], lang) and not _may_be_cover(best[0]):
            break
    return best


def _place_of(choice: str | int, names: list[str]) -> int:
    # A name comes first: sheets are often called "2025" or "3".
    if isinstance(choice, str):
        for spell in (tidy, fold):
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


def _has_words(table: Table, lang: str) -> bool:
    rows = (cells for _, cells in table.rows if alphabet_of(lang).keys_of("".join(cells)))
    return any(not names_columns(cells) for cells in rows)


def _may_be_cover(table: Table) -> bool:
    """Whether a sheet is a few lines of prose, which give way to a later sheet with a header."""
    texts = [row_text(cells) for _, cells in table.rows[: TOP_ROWS + 1]]
    if len(texts) > TOP_ROWS or header_width(table.rows):
        return False
    lone = [text for text in texts if " | " not in text]
    return sum(len(text.split()) > 2 or is_title(text) for text in lone) * 2 >= len(texts)


def _table(sheet: CalamineSheet, names: list[str], notes: Notes) -> Table:
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MOST_CELLS:
        raise ListError(TOO_MANY_CELLS)
    values = sheet.to_python(skip_empty_area=False)
    grid = [[cell if isinstance(cell, str) else _shown(cell) for cell in row] for row in values]
    converted = [
        line
        for line, row in enumerate(values, 1)
        if not all(type(cell) in (str, int, float) for cell in row)
    ]
    if converted:
        notes.append(
            Message(
                "Lines where a date, time or TRUE/FALSE was turned into text: {lines}.",
                lines=some_of(converted),
            )
        )
    _fill_merged_cells(grid, sheet)
    if sum(sum(map(len, row)) for row in grid) > LARGEST_UNPACKED:
        raise ListError(UNPACKS_TOO_LARGE)
    return Table(enumerate(grid, 1), sheets=names)


def _fill_merged_cells(grid: list[list[str]], sheet: CalamineSheet) -> None:
    """A category merged down several rows belongs to each of them."""
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(grid) and left < len(grid[top]):
            for row in grid[top + 1 : bottom + 1]:
                if any(row):
                    row[left] = row[left] or grid[top][left]


def _shown(value: object) -> str:
    """A cell much as a spreadsheet shows it: 1984, not 1984.0."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(":00")
    return str(value)


if __name__ == "__main__":
    main()
