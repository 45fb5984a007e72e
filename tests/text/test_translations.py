import re
from string import Formatter

import pytest

from hangman.play.decks import NoBuiltInWords
from hangman.text.translator import Translator, interface_languages
from tools import translations

RUN_THE_TOOL = "run python -m tools.translations"
each_locale = pytest.mark.parametrize("lang", translations.locales())


@pytest.fixture(scope="module")
def needed():
    return translations.strings_in_source()


def fields(template):
    """The names in braces, and argparse's in the style of %(name)s."""
    names = {name for _, name, _, _ in Formatter().parse(template) if name}
    return names | set(re.findall(r"%\(\w+\)\w|%s\b", template))


def test_the_interface_has_six_languages_and_falls_back_to_english():
    assert set(interface_languages()) == {"en", "es", "fr", "de", "pt", "it"}
    assert (Translator("pl").lang, Translator("pl")("Clue")) == ("en", "Clue")


def test_strings_are_found_in_code_and_in_templates(needed):
    assert ("{n} life", "{n} lives") in needed
    assert {place.rpartition(".")[2] for places in needed.values() for place in places} == {
        "py",
        "html",
    }


def test_no_singular_is_also_a_sentence_of_its_own(needed):
    """A catalogue files a plural under its singular, so one of the two would be lost."""
    singulars = [string[0] if isinstance(string, tuple) else string for string in needed]
    assert len(set(singulars)) == len(singulars)


@each_locale
def test_the_catalogue_has_every_string_and_no_other(lang, needed):
    messages = translations.catalogue(lang)
    assert {message.id for message in messages if message.id} == set(needed), RUN_THE_TOOL
    assert translations.untranslated(messages) == []


@each_locale
def test_the_compiled_catalogue_is_current(lang, needed):
    shipped = (translations.LOCALES / lang / "messages.mo").read_bytes()
    assert shipped == translations.compiled(translations.updated(lang, needed)), RUN_THE_TOOL


@each_locale
def test_a_translation_keeps_each_value(lang):
    for message in translations.catalogue(lang):
        if message.pluralizable:
            english, (one, *others) = fields(message.id[1]), message.string
            assert fields(message.id[0]) - {"n"} <= fields(one) <= english | {"n"}, message.id
            assert all(fields(other) == english for other in others), message.id
        elif message.id:
            assert fields(message.string) == fields(message.id), message.id


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", ["0 lives", "1 life", "1,234 lives", "12,345 lives"]),
        ("es", ["0 vidas", "1 vida", "1234 vidas", "12\u00a0345 vidas"]),
        ("fr", ["0 vie", "1 vie", "1234 vies", "12\u00a0345 vies"]),
        ("de", ["0 Leben", "1 Leben", "1234 Leben", "12\u00a0345 Leben"]),
        ("pt", ["0 vidas", "1 vida", "1234 vidas", "12\u00a0345 vidas"]),
        ("it", ["0 vite", "1 vita", "1234 vite", "12\u00a0345 vite"]),
    ],
)
def test_plurals_and_numbers_are_written_each_languages_way(lang, texts):
    plural = Translator(lang).plural
    assert [plural("{n} life", "{n} lives", n) for n in (0, 1, 1234, 12345)] == texts


def test_a_sentence_names_a_language_in_the_language_of_the_interface():
    message = NoBuiltInWords("ru").message
    said = [Translator(lang).message(message) for lang in ("en", "es", "de")]
    assert [
        name in text for name, text in zip(["Russian", "ruso", "Russisch"], said, strict=True)
    ] == [True] * 3
