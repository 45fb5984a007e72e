"""What the alphabets and the lexicons tell about a list."""

import subprocess
import sys

import pytest

from hangman.importing.lists import read_list
from hangman.importing.options import ListOptions
from tests.importing.reading import pairs, read, said


@pytest.mark.parametrize(
    ("text", "lang", "first"),
    [
        ("dog - Hund\ncat - Katze\nhorse - Pferd", "de", ("Hund", "dog")),
        ("Front,Back\nhouse,maison\ndog,chien\nbread,pain", "fr", ("maison", "house")),
        ("dog - hond\ncat - kat\nhorse - paard", "nl", ("hond", "dog")),
        ("dog - собака\ntea - чай", "ru", ("собака", "dog")),
        (
            "It has eight long arms\toctopus\nIt is a big sea mammal\twhale\n"
            "It is a fish with teeth\tshark",
            "en",
            ("octopus", "It has eight long arms"),
        ),
    ],
)
def test_the_column_in_the_games_language_is_the_word(text, lang, first):
    assert pairs(text, lang)[0] == first
    assert "Column 2 was taken as the words" in said(read(text, lang))
    assert read(text, lang).doubts == []
    assert pairs(text, lang, word_column=2)[0] == first


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("собака - dog\nчай - tea", "ru"),
        ("hond - dog\nkat - cat\npaard - horse", "nl"),
        ("numpy - library\nkubectl - tool\nnginx - server", "en"),
        ("Paris - France\nLima - Peru\nOslo - Norway", "en"),
        (
            "ballena - a large sea mammal\npulpo - it has eight arms\nmedusa - it may sting you",
            "en",
        ),
        ("hammer - 锤子\nladder - مطرقة\nbucket - דלי", "en"),
    ],
)
def test_other_lists_are_not_flipped(text, lang):
    assert pairs(text, lang) == [tuple(line.split(" - ")) for line in text.split("\n")]


def test_a_word_mostly_in_another_script_is_skipped():
    words = read("dog\nсобакa\n猫\ncafé", "en")
    assert [entry.text for entry in words.entries] == ["dog", "café"]
    assert {str(row.reason) for row in words.skipped} == {
        "It is mostly in another script than the keyboard."
    }


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("perro\nniño\nárbol", "es"),
        ("maison\nchien\nécole", "fr"),
        ("Hund\nKatze\nStraße", "de"),
        ("gato\ncão\nmaçã", "pt"),
        ("cane\ngatto\ncavallo", "it"),
        ("żółw\nkot\nksiążka", "pl"),
        ("собака - dog\nчай - tea", "ru"),
        ("їжак\nкіт\nхліб", "uk"),
        ("σκύλος\nγάτα", "el"),
        ("English,Spanish\ndog,perro", "es"),
        ("你好 - hello\n谢谢 - thanks", "en"),
    ],
)
def test_a_language_is_proposed(text, lang):
    assert read_list(text.encode(), None, ui_lang="en").lang == lang


def test_the_proposal_follows_the_chosen_column_or_else_the_interface():
    data = b"dog,perro\ncat,gato\nhorse,caballo"
    assert read_list(data, None, ListOptions(word_column=2)).lang == "es"
    assert read_list(b"xyzzy\nplugh", None, ui_lang="fr").lang == "fr"


def test_words_in_another_language_raise_a_doubt():
    assert "look like Spanish" in str(read("niño\nárbol\nmesa", "en").doubts[0])


@pytest.mark.parametrize(
    ("text", "clue_lang"),
    [
        ("perro - dog\ngato - cat\nvaca - cow", "en"),
        ("perro - собака\ngato - кошка\nvaca - корова", "ru"),
        ("Español,Japanese\nperro,犬", "ja"),
        ("perro - xyzzy\ngato - plugh\nvaca - frobz", None),
    ],
)
def test_the_clues_language_is_given_where_known(text, clue_lang):
    assert read(text).entries[0].clue_lang == clue_lang


@pytest.mark.parametrize(
    ("text", "lang", "page"),
    [
        ("hammer;молоток\nladder;лестница", "en", "Windows-1251"),
        ("собака;dog\nёлка;fir", "ru", "Windows-1251"),
        ("dog;σκύλος\ncat;γάτα", "en", "Windows-1253"),
        ("żółw;turtle\nłódź;boat", "pl", "Windows-1250"),
        ("fire;tűz\nforest;erdő\ntrees;fák", "en", "Windows-1250"),
        ("ağaç;tree\nkız;girl\nkuş;bird\nışık;light\nbalık;fish", "tr", "Windows-1254"),
        ("собака;dog\nкошка;cat\nлошадь;horse", "ru", "KOI8-R"),
        ("café;a\npiñata;b\nüber;c\nfaçade;d\nsmörgåsbord;e", "en", "Windows-1252"),
        ("Käse;cheese\nStraße;street\nTür;door", "de", "CP850"),
    ],
)
def test_a_code_page_is_told_by_the_letters_it_gives(text, lang, page):
    data = text.encode(page)
    assert pairs(data, lang) == [tuple(line.split(";")) for line in text.split("\n")]
    assert f"read as {page}" in said(read(data, lang))


def test_a_plain_list_opens_only_its_own_lexicon():
    script = (
        "import sys; from hangman.importing.lists import read_list;"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "read_list('niño\\nárbol\\nmesa\\nsilla\\nluz\\nmar'.encode(), 'es'); print('NEXT');"
        "read_list(b'dog,perro\\ncat,gato\\ncow,vaca', 'es')"
    )
    opened = subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], text=True)
    assert [part.count("lexicon.txt") for part in opened.split("NEXT")] == [1, 1]
