"""The check of what was read, and the readings that a person may choose from."""

import pytest

from hangman.importing.lists import choices_for
from hangman.importing.options import ListOptions
from hangman.words import packs, starter
from tests.importing.reading import read

TEN = "because\tfriend\npeople\tenough\nschool\tlaugh\nwater\tagain\nhouse\tcould"


def choices(text, lang):
    data = text if isinstance(text, bytes) else text.encode()
    return choices_for(data, lang, ListOptions(), read(data, lang))


@pytest.mark.parametrize(
    ("text", "lang", "cause"),
    [
        ("cat\ndog\nsun\nhat\nperro|dog\ngato|cat", "en", "Many words hold “|”"),
        ("xeno / plugh\nfrob / quux\nzork / grue", "en", "Many words hold “ / ”"),
        ("cat\n**big** dog\nsun", "en", "markup, as “**big** dog”"),
        ("cat 12\ndog 7\nsun 31", "en", "digits, as “cat 12”"),
        ("cat\ndog\nlearn these ones for the test\nsun\nhat", "en", "“learn these ones"),
        ("sol - sun\nmar - sea\nahora los difíciles\nluz - light", "es", "“ahora los difíciles”"),
        ("kitchen\nwindow\ngarden\nKüche\nFenster\nSpiegel", "en", "do not look like English"),
        ("paard\nkonijn\nschaap\nhorse\nrabbit\nsheep", "nl", "do not look like Dutch"),
        ("caballo\noveja\nconejo\nabeja", "en", "look like Spanish"),
        ("caballo horse\noveja sheep\nconejo rabbit", "es", "run together, as in “caballo horse”"),
        ("собака dog\nкошка cat\nлошадь horse", "ru", "run together"),
        ("cat\t{'id': 1}\ndog\t{'id': 2}", "en", "clues look like code"),
        ("cat\nсобака\nкошка\ndog", "en", "Many rows were left out: 2 of 4. Line 2"),
        ("cat hat mat\npin tin bin", "en", "may be several words"),
        (TEN, "en", "--word-column all"),
    ],
)
def test_each_sign_gives_one_doubt_that_names_the_cause(text, lang, cause):
    [doubt] = read(text, lang).doubts
    assert cause in str(doubt)


def built_in_lists(lang):
    yield from (packs.pack(lang, name) for name in packs.pack_names(lang)[::5])
    clue_lang = "es" if lang == "en" else "en"
    yield from (starter.entries(lang, clue_lang, topic) for topic in starter.topics()[::8])


@pytest.mark.parametrize("lang", packs.languages_with_words())
def test_a_clean_list_gets_no_doubt(lang):
    for entries in built_in_lists(lang):
        for line in ("{0.text}", "{0.text}\t{0.clue}"):
            assert read("\n".join(map(line.format, entries)), lang).doubts == []


def test_a_french_title_is_no_sentence():
    assert read("Astérix\nTintin\nBambi\nShrek\nLa Reine des neiges", "fr").doubts == []


def test_two_columns_of_words_may_be_pairs_or_all_words():
    as_pairs, as_words, swapped = choices(TEN, "en")
    assert (as_pairs.size, as_pairs.first[0]) == (5, ("because", "friend"))
    assert (as_words.size, as_words.first[:2]) == (10, [("because", ""), ("friend", "")])
    assert swapped.first[0] == ("friend", "because")
    for chosen in (as_words, swapped):
        assert read(TEN, "en", **chosen.options._asdict()).doubts == []


@pytest.mark.parametrize(
    ("text", "lang", "wanted"),
    [
        ("caballo horse\noveja sheep\nconejo rabbit", "es", ("caballo", "horse")),
        ("perro-dog\ngato-cat", "es", ("perro", "dog")),
        ("Mascotas\nperro,dog\ngato,cat", "es", ("Mascotas", "")),
        ("tree;ağaç\ngirl;kız\nbird;kuş".encode("cp1254"), "en", ("tree", "ağaç")),
    ],
)
def test_the_other_likely_reading_is_on_offer(text, lang, wanted):
    assert wanted in [choice.first[0] for choice in choices(text, lang)[1:]]


def test_a_clean_list_asks_nothing():
    assert choices("perro,dog\ngato,cat\nvaca,cow", "es") == []


def test_a_column_headed_all_keeps_its_name():
    assert read("Some,All\nuno,dos", word_column="All").entries[0].text == "dos"
