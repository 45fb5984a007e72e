"""The index beside hangman-solver-rs, and a first hint: `python -m benchmarks.solver_speed`.

hangman-solver-rs (in the `bench` extra) has its list built in, so the index is given that list.
Both must find the same number of words and the same letter counts. Times are CPU time.
"""

import random
import time
from collections.abc import Callable, Iterator

import hangman_solver

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import Game
from hangman.engine.view import Status, View
from hangman.solver.index import Index, Position
from hangman.solver.solver import Solver
from hangman.words.packs import lexicon

GAMES = 500
ENGLISH = hangman_solver.Language.En
Counts = tuple[int, dict[str, int]]

FIRST_HINTS = (
    ("en", "opening", "planets", ""),
    ("en", "three letters in", "planets", "EAO"),
    ("en", "unlisted word", "blorpings", "EAISBGR"),
    ("es", "opening", "ventana", ""),
    ("es", "three letters in", "ventana", "AEO"),
    ("es", "unlisted word", "cantábamos", "AEOSB"),
    ("es", "unlisted phrase", "mañana cantábamos con las ardillas", "AEOSB"),
)


def best_time(work: Callable[[], object]) -> float:
    def once() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(3))


def positions(index: Index, answer: str) -> Iterator[View]:
    """Every position of a game in which the commonest letter is always tried."""
    game = Game.new(answer)
    while game.view.status is Status.PLAYING:
        yield game.view
        counts = index.fit(Position.of(game.view)).counts()
        game = game.guess(max(counts, key=counts.__getitem__))


def compare_indexes() -> None:
    words = [w for n in range(3, 40) for w in hangman_solver.read_words_with_length(ENGLISH, n)]
    index = Index(words, alphabet_of("en"))
    answers = random.Random(1).sample(words, GAMES)
    views = [view for answer in answers for view in positions(index, answer)]
    queries = [(view.pattern.lower(), "".join(view.misses).lower()) for view in views]

    def ours() -> list[Counts]:
        return [((fit := index.fit(Position.of(view))).size, fit.counts()) for view in views]

    def theirs() -> list[Counts]:
        results = (hangman_solver.solve(*query, ENGLISH, 0) for query in queries)
        return [(result.matching_words_count, dict(result.letter_frequency)) for result in results]

    for view, (size, counts), expected in zip(views, ours(), theirs(), strict=True):
        if (size, {key.lower(): count for key, count in counts.items() if count}) != expected:
            raise ValueError(f"The two disagree on {view.pattern} without {view.misses}")
    our_time, their_time = (best_time(side) / len(views) * 1e6 for side in (ours, theirs))
    print(f"Finding and counting: {len(views):,} positions, {len(words):,} words")
    print(f"  hangman-solver-rs {their_time:7.1f} µs")
    print(f"  index             {our_time:7.1f} µs, {their_time / our_time:.1f} times faster")


def time_first_hint(lang: str, name: str, answer: str, tried: str) -> None:
    game = Game.new(answer, lang)
    for key in tried:
        game = game.guess(key)
    cold = best_time(lambda: Solver(lexicon(lang), lang).suggest(game.view))
    solver = Solver(lexicon(lang), lang)
    again = best_time(lambda: solver.suggest(game.view))
    print(f"  {lang} {name:18}{cold * 1000:5.0f} ms; asked again, {again * 1000:.2f} ms")


def main() -> None:
    compare_indexes()
    print("A first hint, with reading the lexicon and building the solver")
    for hint in FIRST_HINTS:
        time_first_hint(*hint)


if __name__ == "__main__":
    main()
