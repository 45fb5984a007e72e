import pytest

from hangman.text.board import drawing
from hangman.values import THEMES


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("lives", range(1, 13))
def test_each_miss_changes_the_drawing_and_the_last_completes_it(theme, lives):
    frames = [drawing(theme, lives, left) for left in range(lives, -1, -1)]
    assert len(set(frames)) == lives + 1
    assert frames[-1] == drawing(theme, 6, 0)
    assert all(frame.isascii() and len(frame) == len(frames[0]) for frame in frames)


def test_the_gallows_at_six_lives():
    def figure(left):
        return "/".join(row[1:4] for row in drawing("gallows", 6, left).splitlines()[2:5])

    assert [figure(left) for left in range(6, -1, -1)] == [
        "   /   /   ",
        " O /   /   ",
        " O / | /   ",
        " O //| /   ",
        " O //|\\/   ",
        " O //|\\//  ",
        " O //|\\// \\",
    ]
