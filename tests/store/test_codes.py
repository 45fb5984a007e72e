import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hangman import HangmanError
from hangman.play.modes.friends import make_code, read_code
from hangman.store.codes import decode, encode
from hangman.values import Challenge

lines = st.text(st.characters(codec="utf-8", exclude_characters="\n"), min_size=1, max_size=30)
challenges = st.builds(
    Challenge,
    st.sampled_from(["en", "es"]),
    lines,
    st.none() | lines,
    st.sampled_from(["loose", "strict"]),
)


@given(challenges)
def test_a_code_holds_its_challenge_however_it_is_retyped(challenge):
    code = encode(challenge)
    assert code.isascii()
    assert code.isalnum()
    retyped = f" {code[:5].lower()}-{code[5:].replace('O', '0').replace('I', '1')}\n"
    assert decode(code) == decode(retyped) == challenge


@given(challenges, st.data())
def test_a_cut_or_mistyped_code_is_refused(challenge, data):
    code = encode(challenge)
    place = data.draw(st.integers(0, len(code) - 1))
    slip = data.draw(st.sampled_from("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567Ñ!"))
    assume(slip != code[place])
    for broken in (code[:place], code[:place] + slip + code[place + 1 :], code + slip):
        with pytest.raises(HangmanError, match="mistyped"):
            decode(broken)


@given(st.text())
def test_other_text_is_refused(text):
    with pytest.raises(HangmanError):
        decode("H1" + text)
    with pytest.raises(HangmanError):
        decode("H2" + text)


def test_a_later_version_is_told_apart():
    with pytest.raises(HangmanError, match="newer version"):
        decode("H3" + make_code("otter", None, "en")[2:])


def test_a_code_made_elsewhere_is_checked_like_any_input():
    assert read_code(encode(Challenge("en", "ot\x1bter", "a\x07b")))[1:3] == ("otter", "ab")
    for challenge in (Challenge("xx", "otter", None), Challenge("en", "123", None)):
        with pytest.raises(HangmanError):
            read_code(encode(challenge))


@pytest.mark.parametrize(
    ("accents", "right", "wrong"), [("loose", "H1", "H2"), ("strict", "H2", "H1")]
)
def test_only_a_strict_code_needs_version_2_and_the_digit_is_checked(accents, right, wrong):
    code = make_code("été", None, "fr", accents)
    assert code.startswith(right)
    with pytest.raises(HangmanError, match="mistyped"):
        decode(wrong + code[2:])
