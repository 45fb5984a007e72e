import pytest

from hangman.engine.alphabet import ACCENTS, alphabet_of, languages
from hangman.text.coaching import rules, tips
from hangman.text.translator import Translator

EN = Translator("en")


@pytest.mark.parametrize(
    ("lang", "accents", "lines"),
    [
        ("en", "strict", ["Accents come with their letter: E also shows É."]),
        ("es", "loose", ["Accents come with their letter: O also shows Ó.", "Ñ has its own key."]),
        ("fr", "strict", ["Accents count: E and É are different keys."]),
        ("ru", "loose", ["Accents come with their letter: Е also shows Ё.", "Й has its own key."]),
        ("bg", "loose", ["Й has its own key."]),
    ],
)
def test_the_rules_tell_how_marked_letters_play(lang, accents, lines):
    assert rules(EN, alphabet_of(lang, accents))[7:] == lines


def test_ss_is_offered_only_where_it_is_taken():
    line = "In a whole word, you may type SS for ß."
    assert [line in rules(EN, alphabet_of("de", rule)) for rule in ACCENTS] == [True, False]


def test_tips_name_a_languages_own_letters():
    assert tips(EN, alphabet_of("en")) == [
        "Start with the common vowels: E, A, O.",
        "Then try the common consonants: R, T, N, L, S.",
        "Look for endings such as -ER, -ING, -TION, -LE, -Y.",
    ]
    for lang in languages():
        alphabet = alphabet_of(lang)
        for line in tips(EN, alphabet)[:2]:
            assert set(line.rstrip(".").partition(": ")[2].split(", ")) <= set(alphabet.keys)
