"""Lines that belong to the entry above: a clue written below its word, or one that wraps."""

from itertools import pairwise

from hangman.engine.alphabet import alphabet_of
from hangman.importing import language
from hangman.importing.table import Row, share
from hangman.importing.vocabulary import simplified, terms
from hangman.importing.wording import SENTENCE_ENDS


def find_clues_below(rows: list[Row], lang: str) -> set[int]:
    """The places of clues that are indented or quoted below their words, or alternate with them."""
    deeper = {n for n in range(1, len(rows)) if rows[n].indent > rows[n - 1].indent}
    # Several items under one line are a group and its name.
    alone = {n for n in deeper if n + 1 == len(rows) or rows[n + 1].indent < rows[n].indent}
    if len(alone) > 1 and len(alone) * 2 > len(deeper) and len(alone) * 4 >= len(rows):
        return {n for n in range(1, len(rows)) if rows[n].indent > rows[0].indent}
    if len(rows) < 6 or len(rows) % 2 or any(len(row.filled) > 1 for row in rows[:200:2]):
        return set()
    pairs = list(zip(rows[:200:2], rows[1:200:2], strict=True))
    words, clues = [word.text for word, _ in pairs], [clue.text for _, clue in pairs]
    is_foreign = alphabet_of(lang).is_foreign
    are_unlike = all(
        (clue.text.count(" ") > word.text.count(" ") + 1 and word.text.count(" ") < 3)
        or is_foreign(clue.text) != is_foreign(word.text)
        or (word.is_bulleted and not clue.is_bulleted)
        for word, clue in pairs
    )
    are_cards = all(clue.line == word.line + 1 for word, clue in pairs) and all(
        word.line > clue.line + 1 for (_, clue), (word, _) in pairwise(pairs)
    )
    if are_cards and not are_unlike:
        are_longer = share(c.count(" ") > w.count(" ") for w, c in zip(words, clues, strict=True))
        are_unlike = (
            are_longer > 2 / 3 or abs(language.fit(words, lang) - language.fit(clues, lang)) > 0.4
        )
    return set(range(1, len(rows), 2)) if are_unlike else set()


def find_wrapped_clues(rows: list[Row]) -> set[int]:
    """The places of lines without a clue of their own that carry on a definition."""
    with_clues = [row.filled for row in rows[:200] if len(row.filled) > 1]
    if len(with_clues) < 2 or len(with_clues) * 3 < len(rows[:200]):
        return set()
    longest_word = max(cells[0].count(" ") for cells in with_clues)
    found: set[int] = set()
    for place in range(1, len(rows)):
        above, row = rows[place - 1], rows[place]
        if len(row.filled) > 1 or row.is_bulleted or row.line != above.line + 1:
            continue
        before, text = above.filled[-1], row.text
        if not (place - 1 in found or (len(above.filled) > 1 and before.count(" ") > 1)):
            continue
        is_cut_short = before.endswith((",", ";")) or _is_linking(before.rpartition(" ")[2])
        reads_on = (
            not text[0].isupper()
            and not before.endswith(SENTENCE_ENDS)
            and (
                text.endswith(".")
                or text.count(" ") > max(longest_word, 1)
                or (text.count(" ") > longest_word and _is_linking(text.partition(" ")[0]))
            )
        )
        if row.indent > above.indent or reads_on or (is_cut_short and before.count(" ") > 2):
            found.add(place)
    return found


def _is_linking(word: str) -> bool:
    """Whether a word is one like "the", "of" or "and", which a clue does not end with."""
    return any(simplified(word) in terms(kind) for kind in ("articles", "conjunctions", "links"))
