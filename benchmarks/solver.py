"""How often the solver wins, how long it thinks and what it holds: `python -m benchmarks.solver`.

It plays every word of Debian's wamerican and wspanish, which must be installed. Words that have
shown the same so far share one call of `suggest`. Each row runs in a new process. Times are CPU
time and include building whatever a call was the first to need.
"""

import random
import re
import resource
import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import board_cells, restore
from hangman.engine.view import Status, View
from hangman.solver.index import Index
from hangman.solver.position import Position
from hangman.solver.solver import Solver

DICTIONARIES = Path("/usr/share/dict")
Player = Callable[[View], str]


class Trial(NamedTuple):
    name: str
    lang: str
    lives: int
    target: float
    held_out: bool = False


TRIALS = (
    Trial("English, 6 lives", "en", 6, 0.936),
    Trial("Spanish, 6 lives", "es", 6, 0.9695),
    Trial("English, 8 lives", "en", 8, 0.9785),
    Trial("English, held out, 6 lives", "en", 6, 0.60, held_out=True),
)


def debian_words(lang: str) -> list[str]:
    """Distinct lower-case words of three or more letters, as keys. Spanish loses its accents."""
    name, word = {"en": ("american-english", "[a-z]{3,}"), "es": ("spanish", r"\w{3,}")}[lang]
    lines = (DICTIONARIES / name).read_text("utf-8").split()
    return sorted({alphabet_of(lang).keys_of(line) for line in lines if re.fullmatch(word, line)})


def commonest_letter(words: list[str], lang: str) -> Player:
    """The baseline: the key in most of the words that fit, or in most words when none does."""
    index = Index(words, alphabet_of(lang))
    overall = Counter(key for word in words for key in set(word))

    def suggest(view: View) -> str:
        fit = index.fit(Position.of(view))
        counts = fit.counts() if fit.members else overall
        return max(view.available, key=counts.__getitem__)

    return suggest


def win_rate(player: Player, answers: list[str], lang: str, lives: int) -> float:
    def won(words: list[str], moves: str) -> int:
        families = defaultdict(list)
        for word in words:
            families[board_cells(word, moves[-1:], alphabet_of(lang))].append(word)
        return sum(play_on(family, moves) for family in families.values())

    def play_on(family: list[str], moves: str) -> int:
        view = restore(family[0], moves, alphabet_of(lang), lives).view
        if view.status is not Status.PLAYING:
            return len(family) if view.status is Status.WON else 0
        key = player(view)
        if key not in view.available:
            raise ValueError(f"{key} was already tried on {view.pattern}")
        return won(family, moves + key)

    return won(answers, "") / len(answers)


def run(trial: Trial) -> str:
    known = answers = debian_words(trial.lang)
    if trial.held_out:
        answers = random.Random(1).sample(known, len(known) // 10)
        known = sorted(set(known) - set(answers))
    solver, times = Solver(known, trial.lang), array("f")

    def timed(view: View) -> str:
        start = time.process_time()
        key = solver.suggest(view)
        times.append((time.process_time() - start) * 1000)
        return key

    rate = win_rate(timed, answers, trial.lang, trial.lives)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    baseline = win_rate(commonest_letter(known, trial.lang), answers, trial.lang, trial.lives)
    return (
        f"{trial.name:27}{len(answers):7,}{baseline:10.2%}{trial.target:8.2%}{rate:8.2%}"
        f"{median(times):8.2f}{quantiles(times, n=100)[-1]:7.1f}{max(times):7.0f}{megabytes:9.0f}"
        f"{'' if rate >= trial.target else '  MISSED'}"
    )


def main() -> None:
    print(f"{'':34}{'Words won':>26}{'suggest, ms':>22}{'Process':>9}")
    print(f"{'':27}  Words  Baseline  Target  Solver  Median    p99  Worst  peak MB")
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        for row in pool.map(run, TRIALS):
            print(row, flush=True)


if __name__ == "__main__":
    main()
