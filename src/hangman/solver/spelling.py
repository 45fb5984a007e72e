"""Guesses at a word that is not in the list, from how the listed words are spelled.

The model gives the odds of each next letter after the few letters before it, and after the whole
start of the word when listed words start that way too. Filling the blanks from left to right, and
keeping the likeliest fillings, tells how likely the word is to hold each key.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import nlargest

from hangman.engine.alphabet import Alphabet
from hangman.solver.index import Position, keys_by_use

CONTEXT = 3
"""How many letters the model looks back."""
MOST_WORDS_COUNTED = 20_000
FILLINGS_KEPT = 100
MOST_FILLINGS = 2_000
"""Over all the cells of a board, so that a very long answer takes no longer."""
REMEMBERED_CONTEXTS = 4_096

EDGE = " "
"""Stands before a word and after it."""
_PAST_EVERY_KEY = "\uffff"

Odds = dict[str, float]


class SpellingModel:
    def __init__(self, texts: Iterable[str], alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._words = _words_in_keys(texts, alphabet)
        # Neighbours in a dictionary are much alike, so an even sample of a long list is enough.
        stride = len(self._words) // MOST_WORDS_COUNTED + 1
        self._followers = _count_followers(self._words[::stride])
        weights = {key: 0.87**rank for rank, key in enumerate(EDGE + keys_by_use(alphabet))}
        self._odds_with_no_list = {key: w / sum(weights.values()) for key, w in weights.items()}
        self._odds_after = lru_cache(maxsize=REMEMBERED_CONTEXTS)(self._find_odds_after)

    def chances(self, position: Position, words: int = 1) -> Odds:
        """How likely a word is to hold each untried key, were it one of so many `words`."""
        cells = [
            self._alphabet.key_of(cell) if cell else position.untried for cell in position.cells
        ]
        kept = max(1, min(FILLINGS_KEPT, MOST_FILLINGS // (len(cells) * words)))
        fillings = [(1.0, "")]
        for keys in [*filter(None, cells), EDGE]:
            longer = []
            for weight, start in fillings:
                odds = self._next_letter(start)
                longer += [(weight * odds[key], start + key) for key in keys]
            fillings = nlargest(kept, longer)
            total = sum(weight for weight, _ in fillings)
            fillings = [(weight / total, start) for weight, start in fillings]
        return {key: sum(w for w, word in fillings if key in word) for key in position.untried}

    def _next_letter(self, start: str) -> Odds:
        odds = self._odds_after((EDGE * CONTEXT + start)[-CONTEXT:])
        return _blend(self._continuations(start), odds) if len(start) >= CONTEXT else odds

    def _find_odds_after(self, context: str) -> Odds:
        vaguer = self._odds_after(context[1:]) if context else self._odds_with_no_list
        return _blend(self._followers.get(context, {}), vaguer)

    def _continuations(self, start: str) -> dict[str, int]:
        """How many listed words go on from this start with each letter."""
        words, counts = self._words, {}
        first = bisect_left(words, start)
        while first < len(words) and words[first].startswith(start):
            letter = words[first][len(start)]
            end = bisect_left(words, start + letter + _PAST_EVERY_KEY, first)
            counts[letter], first = end - first, end
        return counts


def _blend(counts: Mapping[str, int], vaguer: Odds) -> Odds:
    """Odds from what was seen, with more room for the unseen the more it varied (Witten-Bell)."""
    if not counts:
        return vaguer
    total = sum(counts.values()) + len(counts)
    room = len(counts) / total
    odds = {key: room * chance for key, chance in vaguer.items()}
    for key, count in counts.items():
        odds[key] += count / total
    return odds


def _words_in_keys(texts: Iterable[str], alphabet: Alphabet) -> list[str]:
    """Every single word, in keys and with its closing edge, sorted."""
    text = alphabet.spelling(EDGE.join(texts))
    for char in set(text):
        text = text.replace(char, alphabet.key_of(char) or EDGE)
    return sorted([word + EDGE for word in text.split()])


def _count_followers(words: list[str]) -> dict[str, dict[str, int]]:
    """For each run of up to CONTEXT letters, the letters that came next.

    A shorter run counts the different runs that it ends, not its uses (Kneser-Ney): it is asked
    only about runs never seen, where one very common ending is poor evidence.
    """
    padded = [EDGE * CONTEXT + word for word in words]
    runs = Counter(
        word[start : start + CONTEXT + 1] for word in padded for start in range(len(word) - CONTEXT)
    )
    followers: dict[str, dict[str, int]] = defaultdict(dict)
    for _ in range(CONTEXT + 1):
        for run, count in runs.items():
            followers[run[:-1]][run[-1]] = count
        runs = Counter(run[1:] for run in runs)
    return followers
