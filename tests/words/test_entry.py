import pytest

from hangman.classroom.participants import checked_name
from hangman.engine.errors import HangmanError
from hangman.words.entry import clean


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        (" sea\u00a0\t otter\n", "sea otter"),
        ("ot\u200dt\u200b\x1b\u202eer", "otter"),
        ("nin\u0303o", "niño"),
        ("❤\ufe0f", "❤\ufe0f"),
        ("Ana\u3164", "Ana"),
        ("한국어 हिन्दी", "한국어 हिन्दी"),
        ("x" + "\u0316\u200b\u0317" * 1000 + "!" * 40, "x" + "\u0316\u0317" * 15 + "!" * 40),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
    ids=range(8),
)
def test_only_what_shows_is_kept(text, cleaned):
    assert clean(text) == cleaned


def test_a_nickname_in_which_nothing_shows_is_refused():
    # Unicode's default ignorable code points, then other blanks and a lone accent.
    ranges = "AD 34F 61C 115F-1160 17B4-17B5 180B-180F 200B-200F 202A-202E 2060-206F 3164 FE00-FE0F"
    ranges += " FEFF FFA0 FFF0-FFF8 1BCA0-1BCA3 1D173-1D17A E0000-E0FFF 2800 3000 FFFC 1D159 301"
    for ends in (part.split("-") for part in ranges.split()):
        for code in range(int(ends[0], 16), int(ends[-1], 16) + 1):
            with pytest.raises(HangmanError, match="Type a nickname"):
                checked_name(f"{chr(code)} {chr(code)}")
