"""Every shipped entry, in the packs and in the daily schedule, and the tool that checks them."""

import pytest

from hangman.text import names
from hangman.words.entry import Entry, Origin
from hangman.words.packs import SPECIALIST_PACKS, languages_with_words, pack, pack_names
from tools.check_words import entry_faults, faults, file_faults, packed, repeats
from tools.grammar import leaks

each_language = pytest.mark.parametrize("lang", languages_with_words())


def test_six_languages_have_words():
    assert languages_with_words() == ("de", "en", "es", "fr", "it", "pt")
    assert pack_names("pl") == ()


@each_language
def test_the_words_keep_every_rule(lang):
    assert faults(lang) == []


@each_language
def test_there_are_enough_words_and_categories(lang):
    words, categories = (1500, 24) if lang in ("en", "es") else (1000, 20)
    assert len(packed(lang)) >= words
    assert len(set(pack_names(lang)) - SPECIALIST_PACKS) >= categories


@each_language
def test_every_category_has_a_name_to_show(lang):
    for name in pack_names(lang):
        assert name in names.CATEGORIES
        assert {(word.category, word.origin) for word in pack(lang, name)} == {(name, Origin.PACK)}


def test_a_word_comes_with_its_picture():
    assert {entry.text: entry.picture for entry in pack("en", "animals")}["dog"] in ("🐕", "🐶")


@pytest.mark.parametrize(
    ("lang", "text", "clue", "fault"),
    [
        ("en", "smørrebrød", "An open sandwich", "no key"),
        ("en", "1984", "A year", "no key"),
        ("en", "cat", "Purr " * 18, "characters"),
        ("en", "cat", "Cats purr", "gives it away"),
        ("en", "dung", "Cow shit", "blocked"),
        ("es", "tomar", "Coger algo", "vulgar in some country"),
    ],
)
def test_a_bad_entry_is_found(lang, text, clue, fault):
    [found] = entry_faults(Entry(text, clue), lang)
    assert fault in found


def test_a_repeat_is_found_whatever_its_case_and_accents():
    entries = [Entry("papa", "Un tubérculo"), Entry("Papá", "El padre"), Entry("té", "el padre")]
    assert len(list(repeats(entries, "es"))) == 4


@pytest.mark.parametrize("row", ["cat\tPurrs", "cat\tPurrs\t4", "cat \tPurrs\t1", "e\u0301\tA\t1"])
def test_a_bad_row_is_found(tmp_path, row):
    path = tmp_path / "pets.tsv"
    path.write_text(f"word\tclue\tfamiliarity\ndog\tBarks\t1\n{row}\n", "utf-8")
    [found] = file_faults(path)
    assert found.startswith("pets.tsv:3:")


@pytest.mark.parametrize(
    ("lang", "text", "clue", "expected"),
    [
        ("en", "cat", "Cats purr", ["cats"]),
        ("en", "ant", "Far smaller than an elephant", ["elephant"]),
        ("en", "teacher", "Teaching is this job", ["teaching"]),
        ("en", "bake", "Baking bread", ["baking"]),
        ("en", "sunflower", "It turns to the sun", ["sun"]),
        ("en", "playground", "Under it lies the underground", ["underground"]),
        ("en", "break the ice", "Melt the ice at a party", ["ice"]),
        ("en", "break the ice", "Start the talk at a party", []),
        ("es", "árbol", "Crece en la ARBOLEDA", ["arboleda"]),
        ("es", "dormir", "Lo hace quien duerme", ["duerme"]),
        ("es", "volar", "Lo que hace un ave en vuelo", ["vuelo"]),
        ("es", "paraguas", "Te protege del agua", ["agua"]),
        ("es", "paraguas", "Lo abres cuando llueve", []),
        ("fr", "laver", "On le fait au lavabo", ["lavabo"]),
        ("fr", "l'eau de mer", "Elle a le goût de l'océan", []),
        ("de", "Fußball", "Man tritt ihn mit dem FUSS", ["fuss"]),
        ("de", "Baum", "Im Wald stehen viele Bäume", ["baume"]),
        ("pt", "voar", "O que faz quem voa", ["voa"]),
        ("it", "suonare", "Fare un sonoro rumore", ["sonoro"]),
    ],
)
def test_the_leak_check_finds_leaks(lang, text, clue, expected):
    assert leaks(text, clue, lang) == expected
