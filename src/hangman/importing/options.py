"""What a teacher can tell the reader, in place of a guess."""

from typing import NamedTuple


class ListOptions(NamedTuple):
    """None leaves the guess to the reader. Stored deck names hold these names, in this order."""

    word_column: str | int | None = None
    clue_column: str | int | None = None
    category_column: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    header: bool | None = None
    row_separator: str | None = None
    keep_numbering: bool | None = None
