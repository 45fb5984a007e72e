"""Chooses a key when some known words fit."""

from hangman.solver.index import Fit


def best_key(fit: Fit, lives: int) -> str:
    counts = fit.counts()
    return max(counts, key=counts.__getitem__)
