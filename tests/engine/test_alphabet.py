"""Every alphabet under both accent rules, and worked cases of the rules for single languages."""

import pickle
import unicodedata
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman import Game, HangmanError, InvalidGuess, RepeatedGuess, Status
from hangman.engine.alphabet import ACCENTS, alphabet_of, languages
from hangman.engine.game import misses_only_accents, read_guess, restore, saved_form
from hangman.engine.view import as_written

ALPHABETS = [alphabet_of(lang, accents) for lang in languages() for accents in ACCENTS]


def played(word, lang, *guesses, accents="loose"):
    game = Game.new(word, lang, accents=accents)
    for guess in guesses:
        game = game.guess(guess)
    return game.view


def test_there_are_forty_languages_in_three_scripts():
    assert len(languages()) >= 40
    named = {"fr", "de", "pt", "it", "nl", "ca", "pl", "cs", "sv", "tr", "ru", "uk", "el"}
    assert set(languages()) >= named
    assert {alphabet.script for alphabet in ALPHABETS} == {"Latin", "Cyrillic", "Greek"}


@pytest.mark.parametrize("alphabet", ALPHABETS, ids=repr)
def test_a_keyboard_has_every_key_once_and_a_key_is_typed_in_either_case(alphabet):
    keys = alphabet.keys
    assert len(set(keys)) == len(keys) <= 44
    assert sorted("".join(alphabet.typing_rows)) == sorted(alphabet.commonest) == sorted(keys)
    assert all(0 < len(row) <= 12 for row in alphabet.typing_rows)
    assert alphabet.script != "Latin" or set(ascii_uppercase) <= set(keys)
    assert "".join(map(alphabet.key_of, keys)) == keys
    assert "".join(alphabet.key_of(alphabet.lower(key)) for key in keys) == keys
    assert not alphabet.is_foreign(keys)
    assert pickle.loads(pickle.dumps(alphabet)) == alphabet


@pytest.mark.parametrize("lang", languages())
@settings(max_examples=8)
@given(data=st.data())
def test_any_text_with_a_letter_is_won_with_a_keyboard_that_tells_nothing(lang, data):
    alphabet = alphabet_of(lang, data.draw(st.sampled_from(ACCENTS)))
    letters = alphabet_of(alphabet.lang, "strict").keys
    chars = st.sampled_from(letters + alphabet.lower(letters) + " '-·ßẞœıİiIςşǰ\u0301\u0307")
    around = st.text(chars | st.characters(), max_size=6)
    text = data.draw(around) + " " + data.draw(st.sampled_from(letters)) + data.draw(around)
    form = data.draw(st.sampled_from(["NFC", "NFD"]))
    case = data.draw(st.sampled_from([alphabet.lower, alphabet.spelling]))

    def typed(text):
        return unicodedata.normalize(form, case(text))

    start = game = Game.new(
        unicodedata.normalize(form, text), alphabet.lang, lives=1, accents=alphabet.accents
    )
    assert game.view.available == alphabet.keys
    for key in dict.fromkeys(alphabet.keys_of(text)):
        game = game.guess(typed(key))
    assert game.view.status is Status.WON
    assert game.view.pattern == alphabet.spelling(text)
    assert start.guess(unicodedata.normalize(form, text)).view.status is Status.WON
    assert start.guess(typed(alphabet.keys_of(text))).view.status is Status.WON
    assert restore(*saved_form(game), alphabet, 1) == game


@pytest.mark.parametrize(
    ("lang", "accents", "keys"),
    [
        ("en", "loose", ascii_uppercase),
        ("en", "strict", ascii_uppercase),
        ("es", "loose", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
        ("es", "strict", "AÁBCDEÉFGHIÍJKLMNÑOÓPQRSTUÚÜVWXYZ"),
        ("de", "loose", "AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ"),
        ("fr", "loose", ascii_uppercase),
        ("fr", "strict", "AÀÂBCÇDEÉÈÊËFGHIÎÏJKLMNOÔPQRSTUÙÛÜVWXYŸZ"),
        ("cs", "loose", "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ"),
        ("pl", "loose", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"),
        ("ru", "loose", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
        ("el", "loose", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
    ],
)
def test_the_keys_of_a_language(lang, accents, keys):
    assert alphabet_of(lang, accents).keys == keys


@pytest.mark.parametrize(
    ("lang", "accents", "word", "keys", "pattern"),
    [
        ("en", "loose", "Straße cœur", "", "____ß_ _Œ__"),
        ("es", "loose", "Straße cœur", "", "____ß_ _Œ__"),
        ("en", "strict", "café", "e", "___É"),
        ("es", "loose", "teléfono", "é", "_E_É____"),
        ("es", "strict", "teléfono", "e", "_E______"),
        ("es", "strict", "teléfono", "é", "___É____"),
        ("de", "loose", "Bärenmaß", "a", "______A_"),
        ("de", "loose", "Straße", "s", "S_____"),
        ("de", "loose", "Straße", "ß", "____ß_"),
        ("de", "loose", "STRAẞE", "ẞ", "____ß_"),
        ("fr", "loose", "cœur", "o", "_O___"),
        ("fr", "strict", "ex æquo", "e", "E_ _E___"),
        ("el", "loose", "σεισμός", "ς", "Σ__Σ__Σ"),
        ("el", "loose", "όνομα", "ο", "Ό_Ο__"),
        ("el", "strict", "όνομα", "ο", "__Ο__"),
        ("el", "strict", "ταΐζω".upper(), "ΐ", "__ΐ__"),
        ("tr", "loose", "ılık iş", "I", "I_I_ __"),
        ("tr", "loose", "ılık iş", "i", "____ İ_"),
        ("tr", "loose", "IŞIK İZ", "ı", "I_I_ __"),
        ("tr", "loose", "İzmir".lower(), "İ", "İ__İ_"),
        ("tr", "loose", "millî", "i", "_İ__Î"),
        ("uk", "loose", "мʼяч", "", "_’__"),
        ("uk", "loose", "м'яч", "", "_'__"),
        ("ru", "loose", "ёжик мой", "еи", "Ё_И_ ___"),
        ("ru", "strict", "ёжей", "е", "__Е_"),
        ("ru", "loose", "соба\u0301ка", "а", "___А_А"),
        ("ca", "loose", "col·legi", "l", "__L·L___"),
        ("ca", "loose", "coŀlegi", "l", "__L·L___"),
        ("ro", "loose", "ştiinţă", "șț", "Ș____Ț_"),
        ("ro", "loose", "știință", "ş", "Ș______"),
        ("nl", "loose", "ĳs", "j", "_J_"),
    ],
)
def test_what_keys_show(lang, accents, word, keys, pattern):
    assert played(word, lang, *keys, accents=accents).pattern == pattern


@pytest.mark.parametrize(
    ("lang", "accents", "word", "guess", "wins", "is_told"),
    [
        ("de", "loose", "Straße", "strasse", True, True),
        ("de", "loose", "Flussmaß", "FLUSSMASS", True, True),
        ("de", "loose", "Straße", "strosse", False, False),
        ("de", "loose", "Bär", "bar", False, True),
        ("de", "strict", "Straße", "STRAẞE", True, False),
        ("fr", "strict", "cœur", "coeur", True, False),
        ("fr", "loose", "coeur", "CŒUR", True, False),
        ("es", "loose", "la lámpara", "la lampara", True, True),
        ("es", "loose", "¡la lámpara!", "lalámpara", True, False),
        ("es", "strict", "lámpara", "lampara", False, True),
        ("es", "strict", "lámpara", "lampará", False, True),
        ("es", "strict", "lámpara", "la\u0301mpara", True, False),
        ("es", "strict", "lámpara", "cámpara", False, False),
        ("pl", "loose", "łódź", "lodz", False, True),
        ("el", "loose", "σεισμός", "ΣΕΙΣΜΟΣ", True, True),
        ("uk", "loose", "м'яч", "мʼяч", True, False),
        ("ca", "loose", "col·legi", "col.legi", True, False),
    ],
)
def test_whole_words(lang, accents, word, guess, wins, is_told):
    game = Game.new(word, lang, accents=accents)
    after = game.guess(guess)
    assert (after.view.status is Status.WON, after.view.lives_left) == (wins, 6 if wins else 5)
    assert misses_only_accents(game, guess) == misses_only_accents(after, guess) == is_told


def test_ss_is_two_letters_when_accents_count():
    with pytest.raises(InvalidGuess, match="7 letters"):
        played("Straße", "de", "strasse", accents="strict")


def test_a_guess_with_ss_is_no_free_look_at_the_answer():
    game = Game.new("Garten", "de")
    assert read_guess(game, "strasse") == "STRAßE"
    assert game.guess("strasse").view.lives_left == 5
    with pytest.raises(RepeatedGuess):
        game.guess("strasse").guess("straße")


def test_an_evil_game_follows_the_accent_rule():
    words = ["papa", "papá"]
    assert Game.evil(words, "es").guess("papa").view.status is Status.WON
    game = Game.evil(words, "es", accents="strict").guess("papa")
    assert game.view.lives_left == 5
    assert game.guess("papá").view.status is Status.WON
    assert not misses_only_accents(Game.evil(["papá", "mamá"], "es", accents="strict"), "papa")


def test_a_whole_word_is_shown_in_the_shape_of_the_board():
    view = played("¡Más vale, niña!", "es", "mas vale maña")
    assert as_written(view, view.misses[0]) == "¡MAS VALE, MAÑA!"
    assert as_written(view, "E") == "E"


@pytest.mark.parametrize(
    ("lang", "capitals", "small"),
    [("tr", "IŞIK İZ", "ışık iz"), ("el", "ΣΕ_Σ___ _Σ", "σε_σ___ _ς"), ("en", "İX_", "ix_")],
)
def test_small_letters(lang, capitals, small):
    assert alphabet_of(lang).lower(capitals) == small


@pytest.mark.parametrize(
    ("lang", "text", "is_foreign"),
    [("en", "собакa", True), ("ru", "собакa", False), ("ru", "dog", True), ("en", "π day", False)],
)
def test_a_word_mostly_in_another_script_is_foreign(lang, text, is_foreign):
    assert alphabet_of(lang).is_foreign(text) == is_foreign


@pytest.mark.parametrize(
    ("lang", "accents", "reason"),
    [
        *[(lang, "loose", "cannot be played") for lang in ("zh", "ar", "he", "ja", "ko", "hi")],
        *[(lang, "loose", "Unknown language") for lang in ("xx", "", "../en", "EN", None)],
        ("es", "exact", "loose"),
    ],
)
def test_what_cannot_be_played_says_why(lang, accents, reason):
    with pytest.raises(HangmanError, match=reason):
        Game.new("word", lang, accents=accents)
