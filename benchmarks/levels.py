"""Check the letter model of own lists' levels: `python -m benchmarks.levels`.

A simulated casual player plays every built-in word, rated as if it came from an own list. The
player's habits are guesses about people, not measurements of them.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from statistics import mean

from hangman.engine.alphabet import alphabet_of, facts_of
from hangman.engine.game import Game
from hangman.engine.view import Status, View
from hangman.words.packs import (
    LEVELS,
    familiarities,
    languages_with_words,
    level_of,
    lexicon,
    pack_names,
)

LIVES = 6
ROUNDS_PER_WORD = 5
OPENING_VOWELS = 3
NOISE = 0.5
"""The standard deviation of the logarithm of the player's error about a letter's frequency."""
RECALL = {1: 0.9, 2: 0.7, 3: 0.5}
"""By familiarity, the chance of seeing the word in one turn when nearly all of it shows."""
ENOUGH_SHOWN = 0.4
"""The share of the letters below which no word comes to mind."""


@cache
def letter_counts(lang: str) -> Counter[str]:
    """A feel for the language, taken from the solver's lexicon and not from the packs alone."""
    return Counter(alphabet_of(lang).keys_of("".join(lexicon(lang))))


def letter_order(lang: str, rng: Random) -> list[str]:
    """A few vowels first, then the other letters by how common the player believes them to be."""
    counts = letter_counts(lang)
    belief = {key: counts[key] * rng.lognormvariate(0, NOISE) for key in alphabet_of(lang).keys}
    order = sorted(belief, key=belief.__getitem__, reverse=True)
    opening = [key for key in order if key in facts_of(lang)["vowels"]][:OPENING_VOWELS]
    return opening + [key for key in order if key not in opening]


def chance_of_recognising(view: View, letters: int, familiarity: int) -> float:
    shown = 1 - view.cells.count(None) / letters
    return RECALL[familiarity] * max(0, shown - ENOUGH_SHOWN) / (1 - ENOUGH_SHOWN)


def wins(word: str, lang: str, familiarity: int, rng: Random) -> bool:
    """Play one round, with no clue."""
    game = Game.new(word, lang, LIVES)
    letters = len(alphabet_of(lang).keys_of(word))
    order = iter(letter_order(lang, rng))
    while game.view.status is Status.PLAYING:
        recognised = rng.random() < chance_of_recognising(game.view, letters, familiarity)
        game = game.guess(word if recognised else next(order))
    return game.view.status is Status.WON


def words_of(lang: str) -> Iterator[tuple[str, int, str]]:
    for name in pack_names(lang):
        for word, familiarity in familiarities(lang, name).items():
            yield word, familiarity, level_of(word, lang)


def win_rates(lang: str, rounds: int) -> dict[str, list[float]]:
    """By level, the share of rounds won on each of its words."""
    rng = Random(1)
    rates: dict[str, list[float]] = {level: [] for level in LEVELS}
    for word, familiarity, level in words_of(lang):
        rates[level].append(mean(wins(word, lang, familiarity, rng) for _ in range(rounds)))
    return rates


def main() -> None:
    print(f"{ROUNDS_PER_WORD} rounds a word at {LIVES} lives")
    for lang in languages_with_words():
        rates = win_rates(lang, ROUNDS_PER_WORD)
        everything = [rate for level in LEVELS for rate in rates[level]]
        for label, group in {**rates, "all": everything}.items():
            print(
                f"{lang} {label:6} {len(group):5} words  won {mean(group):5.1%}"
                f"  {mean(group) / mean(everything):.2f} times the rate on all words"
            )


if __name__ == "__main__":
    main()
