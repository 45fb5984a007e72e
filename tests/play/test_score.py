"""The score's rule by itself. test_runs.py plays it."""

from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.engine.game import MOST_LIVES
from hangman.play.runs import Run, RunRound, Word
from hangman.words.packs import LEVELS

WON = Word("easy", 6, 6, is_begun=True, is_won=True)
LOST = Word("easy", 6, 0, is_begun=True)


@st.composite
def words(draw):
    lives = draw(st.integers(1, MOST_LIVES))
    left, hints = draw(st.integers(1, lives)), draw(st.integers(0, 8))
    return Word(draw(st.sampled_from(LEVELS)), lives, left, hints)


@pytest.mark.parametrize(
    ("word", "points"),
    [
        (Word("easy", 6, 6), 100),
        (Word("easy", 6, 1), 50),
        (Word("medium", 6, 4, hints=1), 120),
        (Word("hard", 6, 6), 300),
        (Word("hard", 12, 12), 300),
        (Word("hard", 12, 1), 150),
        (Word("hard", 6, 6, hints=5), 10),
    ],
)
def test_points(word, points):
    assert word.points == points


@given(words())
def test_a_win_always_scores_and_no_miss_or_hint_ever_pays(word):
    assert 10 <= word.points <= word._replace(lives_left=word.lives).points <= 300
    assert 0 <= word.cost_of_hint() <= word.cost_of_hint(takes_life=True) < word.points


def test_a_run_gets_harder_and_a_loss_starts_it_again():
    run, levels = Run(), []
    for word in [*[WON] * 8, LOST, WON]:
        levels.append(run.next_level)
        run = run.after(word)
    assert levels == ["easy"] * 3 + ["medium"] * 4 + ["hard"] * 2 + ["easy"]
    assert run == Run(score=100, words=1, best=800)


def test_a_new_best_is_told_when_it_is_passed_and_at_the_end():
    played = [WON, LOST, WON, WON, WON, LOST, WON, LOST]
    told = [
        RunRound(reduce(Run.after, played[:place], Run()), word, is_over=True).is_new_best
        for place, word in enumerate(played)
    ]
    assert told == [False, False, False, True, False, True, False, False]
