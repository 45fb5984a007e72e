import pytest

from hangman.words.entry import clean


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        (" sea\u00a0\t otter\n", "sea otter"),
        ("ot\u200dt\u200b\x1b\u202eer", "otter"),
        ("nin\u0303o", "niño"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_only_what_shows_is_kept(text, cleaned):
    assert clean(text) == cleaned
