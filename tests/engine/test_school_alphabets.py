"""Each language against the alphabet that its schools teach. The table is model-written."""

import pickle
from string import ascii_lowercase

import pytest

from hangman import Game
from hangman.engine.alphabet import EDITION, alphabet_of, languages

RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
BEYOND_A_TO_Z = {
    **dict.fromkeys(["af", "ca", "en", "fr", "id", "it", "ms", "nl", "pt", "rm"], ""),
    **dict.fromkeys(["so", "sw", "zu"], ""),
    **dict.fromkeys(["da", "nb", "nn", "no"], "æøå"),
    **dict.fromkeys(["es", "eu", "gl"], "ñ"),
    **dict.fromkeys(["bs", "hr"], "čćđšž"),
    "az": "çəğıöşü",
    "br": "ñù",
    "cs": "áčďéěíňóřšťúůýž",
    "de": "äöüß",
    "eo": "ĉĝĥĵŝŭ",
    "et": "šžõäöü",
    "fi": "åäöšž",
    "fo": "áðíóúýæø",
    "fy": "âêéôûú",
    "ga": "áéíóú",
    "gd": "àèìòù",
    "ha": "ɓɗƙƴ",
    "hu": "áéíóöőúüű",
    "is": "áðéíóúýþæö",
    "la": "āēīōūȳ",
    "lb": "äéë",
    "lt": "ąčęėįšųūž",
    "lv": "āčēģīķļņšūž",
    "mi": "āēīōū",
    "mt": "ċġħż",
    "pl": "ąćęłńóśźż",
    "ro": "ăâîșț",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "sl": "čšž",
    "sq": "çë",
    "sv": "åäö",
    "tr": "çğıöşü",
}
TAUGHT = {
    **{lang: ascii_lowercase + more for lang, more in BEYOND_A_TO_Z.items()},
    "be": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "bg": "абвгдежзийклмнопрстуфхцчшщъьюя",
    "el": "αβγδεζηθικλμνξοπρστυφχψω",
    "kk": RUSSIAN + "әғқңөұүһі",
    "ky": RUSSIAN + "ңөү",
    "mk": "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
    "mn": RUSSIAN + "өү",
    "ru": RUSSIAN,
    "sr": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
}


@pytest.mark.parametrize("lang", languages())
def test_a_taught_letter_is_never_given_away_and_has_its_own_key_when_accents_count(lang):
    letters = TAUGHT[lang]
    assert Game.new(letters, lang).view.pattern == "_" * len(letters)
    assert len(set(alphabet_of(lang, "strict").keys_of(letters))) == len(letters)


def test_only_kyrgyz_has_gained_keys_since_the_first_edition():
    changed = [lang for lang in languages() if alphabet_of(lang).as_of(1) != alphabet_of(lang)]
    assert changed == ["ky"]
    first = alphabet_of("ky").as_of(1)
    assert first.keys == "АБГДЕЁЖЗИЙКЛМНҢОӨПРСТУҮХЧШЪЫЭЮЯ"
    assert pickle.loads(pickle.dumps(first)) == first
    assert first.as_of(EDITION) == alphabet_of("ky")
