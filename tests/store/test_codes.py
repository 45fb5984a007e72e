import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hangman import HangmanError
from hangman.play.modes.friends import make_code, read_code
from hangman.store.codes import decode, encode
from hangman.values import Challenge, Rally, Replay

lines = st.text(st.characters(codec="utf-8", exclude_characters="\n"), min_size=1, max_size=30)
REPLAY = Replay("en", "otter", "loose", 6, ("E", "Z", "+O", "OTTER"), ("clue",), 2)
replays = st.sampled_from([None, REPLAY, REPLAY._replace(word="я ж", hints=())])
counts = st.integers(0, 999)
names = st.tuples(st.just("") | lines, st.just("Zoé"))
rallies = st.builds(Rally, names, st.tuples(counts, counts), replays)
challenges = st.builds(
    Challenge,
    st.sampled_from(["en", "es"]),
    lines,
    st.none() | lines,
    st.sampled_from(["loose", "strict"]),
    st.none() | rallies,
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
    for version in "123":
        with pytest.raises(HangmanError):
            decode(f"H{version}{text}")


def test_a_later_version_is_told_apart():
    with pytest.raises(HangmanError, match="newer version"):
        decode("H4" + make_code("otter", None, "en")[2:])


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


def test_a_kept_code_of_version_3_opens_and_is_written_the_same():
    code = (
        "H3LXCW5LI6UIWQAQUDTD4WAMG64542WEQKZ3DWE7UCVOPNOKAWWPMVHDHZUJTOEWURQ7OT46WSRHBNED"
        "KRJLZEVQ4H322M4HNDOXDW7ZX7EVPBHECQSSTQLS7M7TVA"
    )
    rally = Rally(("Zoé", "Ben"), (2, 1), REPLAY)
    assert read_code(code) == Challenge("es", "ñandú", "Corre", "strict", rally)
    assert make_code("ñandú", "Corre", "es", "strict", rally) == code


@pytest.mark.parametrize(
    "impossible",
    [
        {"moves": ()},
        {"moves": ("E", "Z")},
        {"moves": ("OTTER", "Z")},
        {"moves": ("OT", "OTTER")},
        {"moves": ("Ж", "OTTER")},
        {"hints": ("cheat",)},
        {"lives": 0},
        {"lives": 13},
        {"lang": "xx"},
        {"word": "123"},
        {"alphabet_edition": 0},
    ],
)
def test_a_replay_that_could_not_have_been_played_is_refused(impossible):
    rally = Rally(replay=REPLAY._replace(**impossible))
    with pytest.raises(HangmanError):
        read_code(encode(Challenge("en", "lion", None, rally=rally)))
