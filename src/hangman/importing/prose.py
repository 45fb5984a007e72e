"""The sentences around a list: a letter's greeting and signature, or a worksheet's instructions."""

from hangman.importing.table import Row, share
from hangman.importing.wording import SENTENCE_ENDS, is_sentence, is_title, starts_with

_EDGE = 12
"""A greeting or a closing is within this many rows of its end of the text."""


def find_prose(rows: list[Row], is_letter: bool) -> set[int]:
    """The places of the rows that are not of the list. A list of sentences has none."""
    have_clues = share(len(row.filled) > 1 for row in rows[:200]) > 1 / 2
    sentences = _sentences(rows, have_clues)
    if is_letter:
        sentences.update(place for place, row in enumerate(rows[:_EDGE]) if is_title(row.text))
    plain = [place for place in range(len(rows)) if place not in sentences]
    if not sentences or len(plain) * (2 if is_letter else 1) <= len(sentences):
        return set()
    sample = [rows[place] for place in plain[:200]]
    are_short = share(row.filled[0].count(" ") < 2 for row in sample) > 0.9
    are_marked = have_clues or share(row.is_bulleted for row in sample) > 2 / 3
    are_close = share(_touches(rows, place, place + 1) for place in plain[:200]) >= 1 / 2

    def is_outside(place: int) -> bool:
        is_at_edge = not plain[0] < place < plain[-1]
        is_long = rows[place].text.count(" ") > 3
        is_set_apart = are_close and not any(
            _touches(rows, place, other) and other not in sentences
            for other in (place - 1, place + 1)
        )
        if is_letter or are_marked:
            return is_at_edge or is_set_apart or is_long
        return are_short and (
            is_set_apart or (is_at_edge and is_long and rows[place].text[0].isupper())
        )

    return set(filter(is_outside, sentences))


def _sentences(rows: list[Row], have_clues: bool) -> set[int]:
    found: set[int] = set()
    for place, row in enumerate(rows):
        if row.is_bulleted or (have_clues and len(row.filled) > 1 and row.cells[0].count(" ") < 7):
            continue
        text = row.text
        is_last_line = place - 1 in found and not rows[place - 1].text.endswith(SENTENCE_ENDS)
        may_be_prose = not have_clues or len(row.filled) == 1 or text.endswith(SENTENCE_ENDS)
        if may_be_prose and (is_sentence(text) or (is_last_line and text.endswith(SENTENCE_ENDS))):
            found.add(place)
    return found


def find_letter_frame(rows: list[Row]) -> set[int]:
    """Everything down to "Dear parents," and from "Kind regards," on."""

    def is_formula(kind: str, place: int, neighbour: int) -> bool:
        text = rows[place].text
        is_punctuated = text.endswith((",", "!", ":")) or not _touches(rows, place, neighbour)
        return (
            text[0].isupper() and text.count(" ") < 7 and is_punctuated and starts_with(kind, text)
        )

    count = len(rows)
    top, bottom = range(min(_EDGE, count - 2)), range(max(2, count - _EDGE), count)
    greetings = [place for place in top if is_formula("greetings", place, place + 1)]
    closings = [place for place in bottom if is_formula("closings", place, place - 1)]
    start = greetings[0] + 1 if greetings else 0
    end = next((place for place in closings if place > start and count - place < 7), count)
    # A list of greetings has several, and no sentence or comma to show that it is a letter.
    formulas = [rows[place].text for place in (start - 1, end) if 0 <= place < count]
    beside = rows[start : start + 1] + rows[end - 1 : end]
    is_letter = any(text.endswith(",") for text in formulas) or any(
        is_sentence(row.text) and row.text.count(" ") > 3 and len(row.filled) == 1 for row in beside
    )
    is_mail_above = all(
        len(row.filled) > 1 or ":" in row.text or row.indent or start < 4
        for row in rows[: max(start - 1, 0)]
    )
    if not is_letter or len(greetings) > 1 or not is_mail_above:
        return set()
    return {*range(start), *range(end, count)}


def _touches(rows: list[Row], place: int, other: int) -> bool:
    """Whether two neighbouring rows have no blank line between them."""
    return 0 <= other < len(rows) and abs(rows[other].line - rows[place].line) <= 1
