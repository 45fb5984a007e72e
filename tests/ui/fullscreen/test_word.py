from hypothesis import given
from hypothesis import strategies as st

from hangman.engine.game import Game
from hangman.ui.fullscreen.slate import slots_of, wrap


@given(st.lists(st.integers(1, 30), min_size=1, max_size=12), st.integers(1, 40))
def test_wrapping_loses_nothing_and_breaks_only_words_longer_than_a_line(lengths, most):
    shape = " ".join("_" * length for length in lengths)
    lines = [shape[line] for line in wrap(shape, most)]
    assert all(0 < len(line) <= most and line == line.strip() for line in lines)
    assert "".join(lines).count("_") == sum(lengths)
    if max(lengths) <= most:
        assert " ".join(lines) == shape


def test_only_letters_have_positions():
    slots = slots_of(Game.new("R2-D2 ok").guess("d").view)
    assert [slot.position for slot in slots] == [1, None, None, 2, None, None, 3, 4]
    assert [slot.char for slot in slots] == [None, "2", "-", "D", "2", " ", None, None]
