"""The greeting and the signature of a letter or an email that holds a list."""

from hangman.importing.table import Row, share, touch
from hangman.importing.wording import is_sentence, names_words, starts_with

_EDGE = 12
"""A greeting or a closing is within this many rows of its end of the text."""


def find_letter_frame(rows: list[Row]) -> set[int]:
    """The places of everything down to "Dear parents," and from "Kind regards," on."""
    count = len(rows)
    top, bottom = range(min(_EDGE, count - 2)), range(max(2, count - _EDGE // 2), count)
    greetings = [place for place in top if _is_formula("greetings", rows, place, place + 1)]
    start = greetings[0] + 1 if greetings else 0
    closings = (n for n in bottom if n > start and _is_formula("closings", rows, n, n - 1))
    end = next(closings, count)
    # A list of greetings has several of them, and no comma or opening to show that it is a letter.
    has_comma = any(rows[n].text.endswith(",") for n in (start - 1, end) if 0 <= n < count)
    opening = rows[start].filled[0] if greetings else ""
    has_opening = opening.count(" ") > 4 or (is_sentence(opening) and names_words(opening))
    are_words = share(row.filled[0].count(" ") < 2 for row in rows[start:end][:200]) >= 1 / 2
    is_mail_above = start < 4 or share(":" in row.text for row in rows[:start]) >= 1 / 2
    are_taught = len(greetings) > 1 or _is_formula("closings", rows, start, start - 1)
    if (has_comma or (has_opening and are_words)) and is_mail_above and not are_taught:
        return {*range(start), *range(end, count)}
    return set()


def _is_formula(kind: str, rows: list[Row], place: int, neighbour: int) -> bool:
    text = rows[place].text
    if not (text[0].isupper() and text.count(" ") < 7 and starts_with(kind, text)):
        return False
    is_by_sentence = rows[neighbour].text.endswith((".", ":")) and len(rows[place].filled) == 1
    return text.endswith((",", "!", ":")) or is_by_sentence or not touch(rows, place, neighbour)
