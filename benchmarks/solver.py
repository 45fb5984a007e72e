"""How often the solver wins, how long it thinks and what it holds: `python -m benchmarks.solver`.

Plain, it plays every word of Debian's wamerican and wspanish, which must be installed. With
`--lexicons` it plays a seeded sample of each shipped lexicon, and of words held out of it. Words
that have shown the same so far share one call of `suggest`. Each row runs in a new process. Times
are CPU time and include building whatever a call was the first to need.
"""

import argparse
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
from hangman.solver.index import Index, Position
from hangman.solver.solver import Solver
from hangman.words.packs import languages_with_words, lexicon

DICTIONARIES = Path("/usr/share/dict")
Player = Callable[[View], str]


class Trial(NamedTuple):
    name: str
    lang: str
    lives: int
    held_out: bool = False
    sample: int | None = None
    """How many of the shipped lexicon's words to play, in place of Debian's whole list."""


TRIALS = (
    Trial("English, 6 lives", "en", 6),
    Trial("Spanish, 6 lives", "es", 6),
    Trial("English, 8 lives", "en", 8),
    Trial("English, held out, 6 lives", "en", 6, held_out=True),
)
LEXICON_TRIALS = [
    trial
    for lang in languages_with_words()
    for trial in (
        Trial(f"{lang}, 6 lives", lang, 6, sample=1000),
        Trial(f"{lang}, held out, 6 lives", lang, 6, held_out=True, sample=300),
    )
]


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


def words_for(trial: Trial) -> tuple[list[str], list[str]]:
    """What the solver knows, and the answers that it plays."""
    if trial.sample:
        words = sorted(map(alphabet_of(trial.lang).spelling, lexicon(trial.lang)))
        single = [word for word in words if word.isalpha() and len(word) >= 3]
        answers = random.Random(1).sample(single, trial.sample)
    else:
        words = debian_words(trial.lang)
        answers = random.Random(1).sample(words, len(words) // 10) if trial.held_out else words
    return sorted(set(words) - set(answers)) if trial.held_out else words, answers


def run(trial: Trial) -> str:
    known, answers = words_for(trial)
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
        f"{trial.name:27}{len(answers):7,}{baseline:10.2%}{rate:8.2%}"
        f"{median(times):8.2f}{quantiles(times, n=100)[-1]:7.1f}{max(times):7.0f}{megabytes:9.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver.")
    parser.add_argument("--lexicons", action="store_true", help="sample each shipped lexicon")
    trials = LEXICON_TRIALS if parser.parse_args().lexicons else TRIALS
    print(f"{'':34}{'Words won':>18}{'suggest, ms':>22}{'Process':>9}")
    print(f"{'':27}  Words  Baseline  Solver  Median    p99  Worst  peak MB")
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        for row in pool.map(run, trials):
            print(row, flush=True)


if __name__ == "__main__":
    main()
