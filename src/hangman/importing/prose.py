"""The text around a list: a letter's greeting and signature, instructions, and footnotes."""

from hangman.importing.annotations import STARS
from hangman.importing.table import TOP_ROWS, Row, have_clues, share, touch
from hangman.importing.wording import SENTENCE_ENDS, is_sentence, is_title, names_words, starts_with

_EDGE = 12
"""A greeting or a closing is within this many rows of its end of the text."""


def find_letter_frame(rows: list[Row]) -> set[int]:
    """The places of everything down to "Dear parents," and from "Kind regards," on."""
    if (count := len(rows)) < 3:
        return set()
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
    if not (text[0].isupper() and text.count(" ") < 7 and starts_with(text, kind)):
        return False
    is_by_sentence = rows[neighbour].text.endswith((".", ":")) and len(rows[place].filled) == 1
    return text.endswith((",", "!", ":")) or is_by_sentence or not touch(rows, place, neighbour)


def find_prose(rows: list[Row], is_letter: bool) -> set[int]:
    """The places of sentences that are unlike the list and lie outside it."""
    sentences = _sentences(rows)
    if is_letter:
        sentences.update(n for n, row in enumerate(rows[:TOP_ROWS]) if is_title(row.filled[0]))
        sentences.update(n for n in (0, len(rows) - 1) if rows[n].filled[0].count(" ") > 4)
        last = max(sentences, default=0)
        if len(rows) - 3 <= last > len(sentences) + 1 and len(rows[-1].filled) == 1:
            sentences.update(range(last, len(rows)))  # a name signed without a closing
    plain = [place for place in range(len(rows)) if place not in sentences]
    if not sentences or len(plain) * (2 if is_letter else 1) <= len(sentences):
        return set()
    sample = [rows[place] for place in plain[:200]]
    are_short = share(row.filled[0].count(" ") < 2 for row in sample) > 0.8
    are_marked = share(row.bullet or len(row.filled) > 1 for row in sample) > 2 / 3
    are_close = share(touch(rows, place, place + 1) for place in plain[:200]) >= 1 / 2

    def is_outside(place: int) -> bool:
        text, neighbours = rows[place].text, {place - 1, place + 1} - sentences
        is_at_edge = not plain[0] < place < plain[-1]
        is_set_apart = are_close and not any(touch(rows, place, n) for n in neighbours)
        is_long = text.count(" ") > 3 and (text.endswith(SENTENCE_ENDS) or place + 1 in sentences)
        if is_letter or are_marked:
            return is_at_edge or is_set_apart or is_long
        return are_short and (is_set_apart or (is_at_edge and is_long and plain[0] > 0))

    return set(filter(is_outside, sentences))


def find_footnotes(rows: list[Row]) -> set[int]:
    """The places of last lines such as "* tricky word", which explain a mark beside the words."""
    top = rows[:200]
    marks = {row.filled[0][1:][-1:] for row in top} & set(STARS)
    marks -= {row.bullet[:1] for row in top[:2]}
    last = range(max(2, len(rows) - 3), len(rows))
    return {n for n in last if (rows[n].bullet + rows[n].text)[0] in marks and " " in rows[n].text}


def _sentences(rows: list[Row]) -> set[int]:
    is_table = have_clues(rows)
    found: set[int] = set()
    for place, row in enumerate(rows):
        if row.bullet or (is_table and len(row.filled) > 1):
            continue
        text = row.text
        runs_on = place - 1 in found and not rows[place - 1].text.endswith(SENTENCE_ENDS)
        if is_sentence(text) or (runs_on and text.endswith(SENTENCE_ENDS)):
            found.add(place)
    return found
