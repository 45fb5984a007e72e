import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.play.hints import without_answer
from hangman.words.entry import fold


@pytest.mark.parametrize(
    ("answer", "clue", "shown"),
    [
        ("ladder", "Ladders lean; a stepladder stands.", "____s lean; a step____ stands."),
        ("cat", "Two cats scatter. CAT!", "Two ____s scatter. ____!"),
        ("art", "Start an article on art", "Start an article on ____"),
        ("la lámpara", "Enciende una lampara en la sala", "Enciende una ____ en la sala"),
        ("ice cream", "I like ice cream", "I like ____"),
        ("Straße", "Die STRASSE, die Straße", "Die ____, die ____"),
        ("ёлка", "Это Ёлка.", "Это ____."),
        ("c++", "I write C++ (not C)", "I write ____ (not C)"),
        ("dog", "狗 🐕", "狗 🐕"),
    ],
)
def test_the_answer_is_blanked_out(answer, clue, shown):
    assert without_answer(clue, answer) == shown


@given(st.text("abcñéß", min_size=1, max_size=8), st.text(max_size=20), st.text(max_size=20))
def test_no_clue_shows_its_answer_as_a_word(answer, before, after):
    shown = without_answer(f"{before} {answer.upper()} {after}", answer)
    assert fold(answer) not in fold(shown).split()
