import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hangman import Game, HangmanError, InvalidGuess, RepeatedGuess, Status
from hangman.engine.alphabet import alphabet_of
from hangman.engine.game import restore, reveal_letter, saved_form
from hangman.words.entry import Entry

langs = st.sampled_from(["en", "es"])
entries = st.text(st.sampled_from("abcnñÑéüçßœıǰİ_ -'7\u0301\u0303") | st.characters(), max_size=12)
FAMILY = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]


def play(game, guesses):
    for guess in guesses:
        game = game.guess(guess)
    return game


def test_the_documented_example():
    start = Game.new("teléfono", lang="es", lives=6)
    view = start.guess("e").guess("z").view
    assert (view.pattern, view.lives_left, view.misses) == ("_E_É____", 5, ("Z",))
    assert view.available == "ABCDFGHIJKLMNÑOPQRSTUVWXY"
    assert (view.status, view.answer) == (Status.PLAYING, None)
    assert start.view.pattern == "________"


@pytest.mark.parametrize(
    ("word", "lang", "guesses", "pattern"),
    [
        ("niño", "es", ["n"], "N___"),
        ("niño", "es", ["n\u0303"], "__Ñ_"),
        ("niño", "en", ["n"], "N_Ñ_"),
        ("nin\u0303o", "en", ["ñ"], "N_Ñ_"),
        ("pingüino", "es", [" U "], "____Ü___"),
        ("façade", "en", ["c", "é"], "__Ç__E"),
        ("straße", "en", ["s"], "S___ß_"),
        ("œuf", "en", [], "Œ__"),
        ("  R2-D2 ", "en", [], "_2-_2"),
        ("kırk", "en", [], "_ı__"),
    ],
)
def test_what_the_board_shows(word, lang, guesses, pattern):
    assert play(Game.new(word, lang=lang), guesses).view.pattern == pattern


@pytest.mark.parametrize("text", ["", " ", "7", "?", "ß", "я", "e!", "ca", "cats", "c4at", "+c"])
def test_what_is_not_a_guess(text):
    with pytest.raises(InvalidGuess):
        Game.new("cat").guess(text)


@pytest.mark.parametrize(("first", "again"), [("e", "É"), ("z", "Z"), ("abcd", " ABCD")])
def test_a_repeat_is_refused(first, again):
    with pytest.raises(RepeatedGuess):
        Game.new("café").guess(first).guess(again)


@pytest.mark.parametrize(
    ("word", "guess"),
    [("Sí, señor", "siseñor"), ("ice cream", "ICE CREAM"), ("R2-D2", "r2d2"), ("C++", "c++")],
)
def test_the_whole_word_wins(word, guess):
    view = Game.new(word, lang="es").guess(guess).view
    assert (view.status, view.pattern, view.lives_left) == (Status.WON, word.upper(), 6)


def test_a_wrong_word_costs_one_life_and_shows_nothing():
    view = Game.new("cat").guess("car").view
    assert (view.lives_left, view.misses, view.pattern) == (5, ("CAR",), "___")
    assert view.available == alphabet_of("en").keys


def test_a_loss_shows_the_answer_and_ends_the_game():
    game = play(Game.new("árbol", lang="es", lives=2), "axz")
    assert (game.view.status, game.view.answer) == (Status.LOST, "ÁRBOL")
    with pytest.raises(InvalidGuess):
        game.guess("a")


@pytest.mark.parametrize(
    ("word", "lives"), [("four", 4), ("a-b-c-d", 4), ("fiver", 6), ("seventy", 6), ("eighteen", 8)]
)
def test_auto_lives(word, lives):
    assert Game.new(word, lives="auto").view.lives_left == lives


@pytest.mark.parametrize(
    "arguments",
    [
        ("2024", "en", 6),
        (None, "en", 6),
        ("a", "xx", 6),
        *[("a", "en", n) for n in (0, 13, True, 2.0, "many")],
    ],
)
def test_a_game_that_cannot_be_played_is_refused(arguments):
    with pytest.raises(HangmanError):
        Game.new(*arguments)


def test_a_revealed_letter_costs_a_life_but_never_the_last():
    game = reveal_letter(Game.new("banana", lives=2))
    assert (game.view.pattern, game.view.lives_left, game.view.misses) == ("_A_A_A", 1, ())
    with pytest.raises(RepeatedGuess):
        game.guess("a")
    with pytest.raises(InvalidGuess):
        reveal_letter(game)


@given(entries, langs, st.randoms())
def test_any_entry_is_won_by_its_own_letters_in_any_order(entry, lang, rng):
    keys = sorted(set(alphabet_of(lang).keys_of(entry)))
    assume(keys)
    start = Game.new(entry, lang=lang, lives=1)
    view = play(start, keys).view
    assert (view.status, view.lives_left, view.pattern) == (
        Status.WON,
        1,
        alphabet_of(lang).spelling(entry),
    )
    some = rng.sample(keys, rng.randint(0, len(keys)))
    assert play(start, some).view == play(start, sorted(some)).view


@given(st.text("abcde", min_size=1, max_size=8), st.sets(st.sampled_from("abcxy")))
def test_the_view_is_the_same_whatever_hides_behind_the_blanks(word, guesses):
    assume(set(word) - guesses)
    other = "".join(char if char in guesses else "q" for char in word)
    assert play(Game.new(word), guesses).view == play(Game.new(other), guesses).view


def test_evil_keeps_the_largest_family_and_prefers_a_miss_on_a_tie():
    view = play(Game.evil(FAMILY, lang="en", lives=6), "eod").view
    assert (view.pattern, view.misses) == ("_OO_", ("E", "D"))


def test_evil_takes_the_last_life_if_it_can():
    view = Game.evil(["cat", "car", "dog"], lives=1).guess("a").view
    assert (view.status, view.answer) == (Status.LOST, "DOG")


@given(
    st.lists(st.text("abcáñ", min_size=2, max_size=3), min_size=1, max_size=20),
    st.lists(st.text("abcñxy", min_size=1, max_size=3) | st.none(), max_size=15),
)
def test_evil_never_contradicts_what_it_showed(words, guesses):
    games = [Game.evil(words, lang="es")]
    for guess in guesses:
        try:
            games.append(games[-1].guess(guess) if guess else reveal_letter(games[-1]))
        except (InvalidGuess, RepeatedGuess):
            continue
    word, moves = saved_form(games[-1])
    assert word.lower() in words
    for played, game in enumerate(games):
        assert restore(word, moves[:played], alphabet_of("es"), 6).view == game.view
        assert restore(word, moves[:played], alphabet_of("es"), 6, rivals=words).view == game.view


def test_games_are_values():
    assert {Game.new("Cat").guess("a"), Game.evil([Entry("cat")]).guess("Á")} == {
        Game.new("CAT").guess("A")
    }
    assert Game.new("cat") != Game.new("dog")
