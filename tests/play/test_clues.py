import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.play.answers import gives_away, shown_clue
from hangman.words.entry import fold


@pytest.mark.parametrize(
    ("answer", "clue", "shown"),
    [
        ("ladder", "Ladders lean; a stepladder stands.", "____ lean; a stepladder stands."),
        ("cat", "Two cats scatter. CAT!", "Two ____ scatter. ____!"),
        ("art", "Start an article on art", "Start an article on ____"),
        ("la lámpara", "Enciende una lampara en la sala", "Enciende una ____ en la sala"),
        ("ice cream", "I like ice cream", "I like ____"),
        ("Straße", "Die STRASSE, die Straße", "Die ____, die ____"),
        ("ёлка", "Это наша Ёлка.", "Это наша ____."),
        ("c++", "I write C++ (not C)", "I write ____ (not C)"),
        ("dog", "狗 🐕", "狗 🐕"),
        ("The Lion King", "A cub wins back his kingdom", "A cub wins back his kingdom"),
        ("Gone with the Wind", "A war film with much wind", "A war film with much ____"),
        ("die Hand", "hand", "hand"),
        ("hotel", "Hotel", None),
    ],
)
def test_the_answer_is_blanked_out(answer, clue, shown):
    assert shown_clue(clue, answer, "en") == shown


@given(st.text("abcñéß", min_size=1, max_size=8), st.text(max_size=20), st.text(max_size=20))
def test_no_clue_shows_its_answer_as_a_word_or_is_only_blanks(answer, before, after):
    shown = shown_clue(f"{before} {answer.upper()} {after}", answer, "en")
    assert shown is None or shown.strip("_ ")
    assert fold(answer) not in fold(shown or "").split()


def test_a_category_gives_away_an_answer_that_has_its_name():
    assert [gives_away("Fruit", answer, "en") for answer in ("fruit cake", "fig")] == [True, False]
