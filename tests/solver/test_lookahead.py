"""The search, checked against trying every strategy."""

import random
from collections import defaultdict
from functools import cache

import pytest

from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import Game, board_cells
from hangman.engine.view import Status
from hangman.solver import lookahead
from hangman.solver.solver import Solver
from hangman.words.packs import lexicon


def wins(solver, words, lives, lang="en"):
    won = 0
    for word in words:
        game = Game.new(word, lang, lives)
        while game.view.status is Status.PLAYING:
            game = game.guess(solver.suggest(game.view))
        won += game.view.status is Status.WON
    return won


def families(words, key):
    found = defaultdict(list)
    for word in words:
        found[board_cells(word, key, alphabet_of("en"))].append(word)
    return [(tuple(family), not any(cells)) for cells, family in found.items()]


@cache
def most_wins(words, lives):
    if not lives or len(words) == 1:
        return min(lives, 1)
    splits = [families(words, key) for key in set("".join(words))]
    return max(
        sum(most_wins(family, lives - missed) for family, missed in split)
        for split in splits
        if len(split) > 1
    )


def commonest_letter_wins(words, lives, tried=""):
    if not lives or len(words) == 1:
        return min(lives, 1)
    untried = sorted(set("".join(words)) - set(tried))
    key = max(untried, key=lambda key: sum(key in word for word in words))
    return sum(
        commonest_letter_wins(family, lives - missed, tried + key)
        for family, missed in families(words, key)
    )


@pytest.mark.parametrize("lives", [1, 2, 3])
@pytest.mark.parametrize("seed", range(15))
def test_on_a_small_list_no_strategy_wins_more(seed, lives):
    rng = random.Random(seed)
    words = tuple(sorted({"".join(rng.choices("ABCDE", k=3)) for _ in range(16)}))
    assert wins(Solver(words), words, lives) == most_wins(words, lives)


def test_it_passes_over_the_commonest_letter_when_that_wins_fewer_words():
    # A is in four words but tells none of them apart; B tells three apart.
    words = ["ACD", "AEF", "AGH", "AIJ", "BKL", "MBN", "OPB"]
    assert Solver(words).suggest(Game.new("ACD", lives=1).view) == "B"


def test_it_counts_on_accents_to_tell_words_apart():
    words = ["acd", "áef", "àgh", "âij", "bkl", "mbn", "opb"]
    assert Solver(words).suggest(Game.new("acd", lives=1).view) == "A"


def test_it_beats_the_commonest_letter_on_real_words():
    words = [w.upper() for w in lexicon("en") if len(w) == 4 and w.isascii() and w.isalpha()][::8]
    assert wins(Solver(words), words, 4) > commonest_letter_wins(words, 4)


def test_with_no_budget_it_tries_the_commonest_letter(monkeypatch):
    monkeypatch.setattr(lookahead, "BUDGET", 0)
    words = ["ACD", "AEF", "AGH", "AIJ", "BKL", "MBN", "OPB"]
    assert Solver(words).suggest(Game.new("ACD", lives=1).view) == "A"
