"""The solver: it goes on the listed answers that fit, a phrase's words, or spelling alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import prod

from hangman.engine.alphabet import Alphabet, alphabet_of
from hangman.engine.errors import HangmanError, Message
from hangman.engine.view import Status, View
from hangman.engine.word_input import WordsOrEntries, texts_of
from hangman.solver.index import Fit, Index, Position
from hangman.solver.lookahead import best_key
from hangman.solver.spelling import SpellingModel

REMEMBERED_CHOICES = 1024
WEIGHT_OF_A_USE = 10
"""How much more a word weighs for each listed phrase that uses it, so that THE beats TIE."""


class Strategy:
    def __init__(self, texts: Iterable[str], alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.index = Index(texts, alphabet)
        # Openings take the longest and every player meets them, so choices are remembered.
        self._best_key = lru_cache(maxsize=REMEMBERED_CHOICES)(best_key)

    def fits(self, view: View, exact_accents: bool = True) -> list[Fit]:
        """What fits a game in play: the whole answer if any does, else each of its words."""
        position = Position.of(view, exact_accents)
        if view.status is not Status.PLAYING or all(view.cells):
            raise HangmanError(Message("This round is over."))
        if not position.untried:
            raise HangmanError(Message("There is no letter left to try."))
        whole = self.index.fit(position)
        if whole.members:
            return [whole]
        return [self.index.fit(word) for word in position.words()]

    def choose(self, view: View, fits: Sequence[Fit]) -> str:
        """The key to try next, given the view's `fits`."""
        first = fits[0]
        if first.members and first.position.cells == view.cells:
            return self._best_key(first, view.lives_left)
        unfinished = [fit for fit in fits if not all(fit.position.cells)]
        chances = [self._chances(fit, len(unfinished)) for fit in unfinished]
        # The key that is least likely to miss in every word.
        return min(first.position.untried, key=lambda key: prod(1 - word[key] for word in chances))

    def _chances(self, fit: Fit, open_words: int) -> dict[str, float]:
        """How likely one word of the answer is to hold each untried key."""
        if not fit.members:
            return self._spelling.chances(fit.position, open_words)
        # The total has one extra, since the word may be none of those that fit.
        counts, total = Counter(fit.counts()), fit.size + 1
        uses, index = self._words_of_phrases
        for word in index.fit(fit.position).words():
            weight = WEIGHT_OF_A_USE * uses[word]
            counts.update(dict.fromkeys(self.alphabet.keys_of(word), weight))
            total += weight
        return {key: counts[key] / total for key in fit.position.untried}

    @cached_property
    def _words_of_phrases(self) -> tuple[Counter[str], Index]:
        phrases = (self.alphabet.spelling(text) for text in self.index.texts() if " " in text)
        uses = Counter(word for phrase in phrases for word in phrase.split())
        return uses, Index(uses, self.alphabet)

    @cached_property
    def _spelling(self) -> SpellingModel:
        return SpellingModel(self.index.texts(), self.alphabet)


class Solver:
    """Plays to win with the lives that are left, knowing a list of words and only the view.

    The same list and view always give the same key. Threads may share one solver.
    """

    def __init__(self, words: WordsOrEntries, lang: str = "en") -> None:
        self._texts = texts_of(words)
        self._lang = alphabet_of(lang).lang
        self._strategies: dict[Alphabet, Strategy] = {}

    def suggest(self, view: View) -> str:
        """An untried key, under the view's accent rule. The answer need not be in the list."""
        strategy = strategy_for(self, view)
        return strategy.choose(view, strategy.fits(view))


def strategy_for(solver: Solver, view: View) -> Strategy:
    """The strategy for a view's accent rule. It stays off the class, whose names are public."""
    if view.lang != solver._lang:
        raise HangmanError(
            Message(
                "The solver’s language is “{solver}” and the game’s is “{game}”.",
                solver=solver._lang,
                game=view.lang,
            )
        )
    if view.alphabet not in solver._strategies:
        solver._strategies[view.alphabet] = Strategy(solver._texts, view.alphabet)
    return solver._strategies[view.alphabet]
