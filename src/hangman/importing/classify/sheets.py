"""Which sheets of a workbook hold words, and which are a cover or a page of marks."""

from hangman.importing.table import TOP_ROWS, Block, Kind, share
from hangman.importing.vocabulary import Role, is_term, read_heading
from hangman.importing.wording import is_sentence, is_title


def sheets_with_words(blocks: list[Block]) -> list[str]:
    """If none looks like a list, then all of them."""
    lettered = [block for block in blocks if _has_letters(block)]
    has_table = any(len(each.entry_rows[0].filled) > 1 or any(each.headings) for each in lettered)
    lists = [block for block in lettered if not _is_aside(block, has_table)]
    return list(dict.fromkeys(block.table.sheet for block in lists or lettered or blocks))


def _has_letters(block: Block) -> bool:
    return any(char.isalpha() for row in block.entry_rows[:200] for char in row.text)


def _is_aside(block: Block, is_beside_a_table: bool) -> bool:
    roles = [read_heading(heading).role for heading in block.headings if heading]
    if roles and all(role in (Role.LABEL, Role.NAME) for role in roles):
        return True
    if any(block.headings) or len(block.items) > TOP_ROWS:
        return False
    if is_term(block.table.sheet, "covers"):
        return True
    # Beside lists of bare words, a sheet of short phrases is one more list.
    fewest_spaces = 2 if is_beside_a_table else 4
    rows = [item.row for item in block.items if item.kind is not Kind.SECTION]
    lone = (row.text if len(row.filled) == 1 and not row.text[0].islower() else "" for row in rows)
    notes = (t.count(" ") >= fewest_spaces or is_sentence(t) or is_title(t) for t in lone)
    return share(notes) >= 1 / 2
