"""The sentences around a list, such as a worksheet's instructions, and its footnotes."""

from hangman.importing.annotations import STARS
from hangman.importing.table import TOP_ROWS, Row, have_clues, share, touch
from hangman.importing.wording import SENTENCE_ENDS, is_sentence, is_title


def find_prose(rows: list[Row], is_letter: bool) -> set[int]:
    """The places of sentences that are unlike the list and lie outside it."""
    sentences = _sentences(rows)
    if is_letter:
        sentences.update(
            place for place, row in enumerate(rows[:TOP_ROWS]) if is_title(row.filled[0])
        )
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
