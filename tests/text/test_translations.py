from string import Formatter

import pytest

from hangman.text.translator import Translator
from tools.translations import spanish, strings_in_code

MESSAGES = [message for message in spanish() if message.id]


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_the_catalogue_has_every_string_and_no_other():
    assert {message.id for message in MESSAGES} == set(strings_in_code())


def test_the_compiled_catalogue_is_current_and_keeps_each_value():
    compiled = Translator("es")._catalogue
    for message in MESSAGES:
        if message.pluralizable:
            english, translated = message.id[1], message.string[1]
            forms = [compiled.ngettext(*message.id, n) for n in (1, 0, 1_000_000)]
            assert forms == [message.string[0], translated, translated]
            assert fields(message.string[0]) <= fields(english) | {"n"}
        else:
            english, translated = message.id, message.string
            assert compiled.gettext(english) == translated
        assert fields(translated) == fields(english), english


@pytest.mark.parametrize(("lang", "text"), [("en", "12,345 lives"), ("es", "12\u00a0345 vidas")])
def test_numbers_are_written_each_languages_way(lang, text):
    assert Translator(lang).plural("{n} life", "{n} lives", 12345) == text
