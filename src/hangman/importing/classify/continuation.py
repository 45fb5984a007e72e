"""Lines that belong to the entry above: a clue written below its word, or one that wraps."""

from itertools import chain, pairwise

from hangman.engine.alphabet import alphabet_of
from hangman.importing import language
from hangman.importing.table import Row, share
from hangman.importing.vocabulary import is_term
from hangman.importing.wording import SENTENCE_ENDS

_NARROWEST_PAGE = 50
_LINKS = ("articles", "conjunctions", "links")
"""Words like "the", "and" or "of", which a clue does not end with."""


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
    are_pairs = all(_differ(*pair, lang) for pair in pairs) or _are_cards(pairs, lang)
    return set(range(1, len(rows), 2)) if are_pairs else set()


def _differ(word: Row, clue: Row, lang: str) -> bool:
    is_foreign = alphabet_of(lang).is_foreign
    return (
        word.text.count(" ") < min(3, clue.text.count(" ") - 1)
        or is_foreign(clue.text) > is_foreign(word.text)
        or bool(word.bullet and not clue.bullet)
    )


def _are_cards(pairs: list[tuple[Row, Row]], lang: str) -> bool:
    """Whether lines come in twos, and the second is longer or in another language."""
    gaps = [after.line > row.line + 1 for row, after in pairwise(chain(*pairs))]
    if any(gaps[::2]) or not all(gaps[1::2]):
        return False
    if share(clue.text.count(" ") > word.text.count(" ") for word, clue in pairs) > 2 / 3:
        return True
    words, clues = ([row.text for row in side] for side in zip(*pairs, strict=True))
    return language.fit(words, lang) - language.fit(clues, lang) > language.CLEARLY_BETTER


def find_wrapped_clues(rows: list[Row]) -> set[int]:
    """The places of lines without a clue of their own that carry on a definition."""
    with_clues = [row for row in rows[:200] if len(row.filled) > 1]
    if len(with_clues) < 2 or len(with_clues) * 3 < len(rows[:200]):
        return set()
    most_spaces = max(row.filled[0].count(" ") for row in with_clues)
    margin = max(_NARROWEST_PAGE, *(len(row.text) for row in with_clues))
    found: set[int] = set()
    for place, (above, row) in enumerate(pairwise(rows), 1):
        if len(row.filled) > 1 or row.bullet or row.line != above.line + 1:
            continue
        if place - 1 in found or (len(above.filled) > 1 and " " in above.filled[-1]):
            is_full = len(above.text) + len(row.text.partition(" ")[0]) >= margin
            is_indented = row.indent > above.indent
            if is_indented or _reads_on(above.filled[-1], row.text, most_spaces, is_full):
                found.add(place)
    return found


def _reads_on(before: str, text: str, most_spaces: int, is_full: bool) -> bool:
    """`most_spaces` is that of any word in the list, and `is_full` is true of the line before."""
    if before.endswith(SENTENCE_ENDS):
        return False
    is_definition = before.count(" ") > 1
    if before.endswith((",", ";")) or (is_definition and is_term(before.split()[-1], *_LINKS)):
        return True
    spaces, starts_with_link = text.count(" "), is_term(text.split()[0], *_LINKS)
    signs = (is_definition, spaces > max(most_spaces, 1), starts_with_link and spaces > most_spaces)
    return text[0].islower() and (is_full or text.endswith(".") or sum(signs) > 1)
