"""The format of words in a link, and the checks on what comes out of one."""

import json
import tracemalloc
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman.classroom import assignments, sharing
from hangman.classroom.assignments import Assignment
from hangman.classroom.sharing import find, for_pupils, read
from hangman.engine.errors import HangmanError
from hangman.lists import own_lists
from hangman.services import Player
from hangman.store.packing import DamagedLink, OversizedLink
from hangman.values import CHOICES, CLASS_RULES, Rules
from hangman.words import starter
from hangman.words.accepted import prepared
from hangman.words.entry import Entry, clean
from hangman.words.packs import languages_with_words, pack, pack_names
from tests.support import built_link, give

ADDRESS = "https://greenfield-primary.github.io/hangman/list#"
ID = "3f2a9c0d41b7e655"
RULES = b"Week 3\ten\t6\tshown\tsnowman\tloose\t0"
WORDS = (Entry("whale", "Sings at sea"), Entry("crab"))
SEA = for_pupils(Assignment("Sea", "en", WORDS, CLASS_RULES, id=ID))
SAMPLE = (
    "L3006cg4sEpybCBfMQTiDJRpRIMXWCR4uRua6Bsa6BKSfYScZpRomWyQYpJoZJ5qlmpqacWMKzPAMY2ZzJRYlJyAEf"
    "nJmXXqyQWKIATAuQBBlbWwsA5504d1e4"
)
"""As version 3 wrote it. It must open for good."""

texts = st.text(min_size=1, max_size=20).map(clean).filter(lambda t: t and "\ufffd" not in t)
any_entry = st.tuples(st.text("abñé", min_size=1, max_size=8), st.none() | texts).map(
    lambda fields: Entry(*fields)
)
any_assignment = st.builds(
    lambda *fields, **more: Assignment(*fields, **more),  # or every field would be drawn
    texts,
    st.just("es"),
    st.lists(any_entry, min_size=1, max_size=5, unique_by=lambda entry: entry.text).map(tuple),
    st.builds(Rules, **{name: st.sampled_from(values) for name, values in CHOICES.items()}),
    class_name=texts,
    due=st.none() | st.dates().map(str),
    id=st.sampled_from(["", ID]),
    has_link=st.just(True),
)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("text"), inner),
    max_leaves=4,
)


def test_the_sample_of_version_3_opens():
    rules = CLASS_RULES._replace(ask="write", accents="loose")
    assert read(SAMPLE) == Assignment(
        "Sea", "en", WORDS, rules, "5B", "2027-03-05", ID, has_link=True
    )


@given(any_assignment, st.text(max_size=5))
def test_an_assignment_comes_back_whole_whatever_follows_it(linked, after):
    assert read(for_pupils(linked) + after) == linked


@given(any_assignment, st.data())
def test_no_cut_or_change_of_a_link_is_read(linked, data):
    packed = for_pupils(linked)
    place = data.draw(st.integers(0, len(packed) - 1))
    other = data.draw(st.text(max_size=1).filter(lambda char: char != packed[place]))
    with pytest.raises(DamagedLink):
        read(packed[:place])
    with pytest.raises(HangmanError):
        read(packed[:place] + other + packed[place + 1 :])


@given(st.sampled_from(Assignment._fields), any_json, st.binary(max_size=20), st.integers(0, 80))
def test_whatever_a_link_holds_it_is_refused_or_can_be_shared_again(field, value, junk, place):
    fields = {"name": "Sea", "lang": "en", "entries": {"text": ["whale"]}, field: value}
    old = RULES + b"\ntext\twhale\tcrab\nclue\tSings\t\npicture\t\t"
    for packed in (
        built_link(json.dumps(fields).encode(), "L3"),
        built_link(old[:place] + junk + old[place:]),
    ):
        try:
            checked = read(packed)
        except HangmanError:
            continue
        assert read(for_pupils(checked)) == checked
        assert (checked.player, checked.code, checked.teacher_key) == ("", None, None)


@pytest.mark.parametrize(
    ("payload", "said"),
    [
        (RULES, "no words"),
        (RULES + b"\ntext", "no words"),
        (RULES + b"\ntext\twhale\nclue\tone\ttoo many", "damaged"),
        (RULES + b"\ntext\t\xff", "damaged"),
        (RULES + b"\ntext\t1234", "“1234” cannot be played"),
        (RULES + "\ntext\tкит".encode(), "“кит” cannot be played"),
        (RULES + b"\ntext\t" + b"a" * 81, "80 characters"),
        (RULES + b"\ntext\twhale\nclue\t" + b"a" * 301, "300 characters"),
        (RULES.replace(b"\ten", b"\t../en") + b"\ntext\twhale", "../en"),
        (RULES.replace(b"6", b"13") + b"\ntext\twhale", "“lives” cannot be 13"),
        (RULES.replace(b"shown", b"answers") + b"\ntext\twhale", "“hints” cannot be"),
        (RULES.replace(b"loose", b"lax") + b"\ntext\twhale", "“accents” cannot be 'lax'"),
        (RULES + b"\ntext" + b"\twhale" * 201, "up to 200 words"),
    ],
)
def test_words_and_rules_are_checked(payload, said):
    with pytest.raises(HangmanError, match=said):
        read(built_link(payload))


def test_repeats_and_odd_details_are_left_out():
    columns = "\ntext\twh\x1bale\twhale\npicture\t<b>\t\nclue_lang\ten'x\t\nnew\ta\tb"
    assert read(built_link(RULES + columns.encode())).entries == (Entry("whale"),)


def test_a_newer_version_is_told_from_damage():
    with pytest.raises(HangmanError, match="newer version"):
        read("L4" + SEA[2:])


def test_a_small_link_cannot_unpack_to_much():
    packed = built_link(RULES + b"\ntext\twhale\nnew\t" + b"a" * 10_000_000)
    tracemalloc.start()
    with pytest.raises(OversizedLink):
        read(packed)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000


def test_words_that_do_not_fit_a_link_are_refused_whole_but_fit_a_code(player):
    dice = Random(1)
    wordy = [Entry(f"otter {n}", dice.randbytes(150).hex()) for n in range(100)]
    with pytest.raises(OversizedLink):
        give(player, wordy, by="both")
    assert assignments.all_taught(player) == []
    assert len(give(player, wordy).entries) == 100


@pytest.mark.parametrize("lang", languages_with_words())
def test_fifty_words_with_short_clues_fit_in_2000_characters(lang):
    every = [entry for name in pack_names(lang) for entry in pack(lang, name)]
    short = [Entry(entry.text, entry.clue) for entry in every if 25 <= len(entry.clue) <= 45]
    for seed in range(10):
        words = tuple(Random(seed).sample(short, 50))
        linked = Assignment("Year 5 spelling, week 12", lang, words, CLASS_RULES, id=ID)
        assert len(ADDRESS + for_pupils(linked)) <= 2000


def test_a_shared_list_is_no_assignment_and_its_copy_is_kept_once(player):
    food = starter.entries("fr", "en", "food")
    shared = read(sharing.for_colleague("Food", "fr", food))
    with pytest.raises(DamagedLink):
        sharing.start(player, shared, "Ana")
    assert sharing.keep_copy(player, shared) == sharing.keep_copy(player, shared)
    [saved] = own_lists.saved_lists(player)
    assert (saved.name, own_lists.entries(player, saved)) == ("Food", prepared(food, "fr"))


def test_a_teacher_link_needs_the_true_key_of_a_test(player, services):
    test, other = give(player, WORDS, by="link", ask="test"), Player(services, "other")
    link = sharing.for_teacher(test)
    for broken in (link[:-1], f"{for_pupils(test)}&teacher={assignments.new_key()}"):
        with pytest.raises(HangmanError, match="teacher link is incomplete"):
            sharing.teach(other, read(broken))
    assert assignments.all_taught(other) == []
    assert sharing.teach(other, read(find(f"Mine: {ADDRESS}{link}. Keep it"))) == test


@pytest.mark.parametrize(
    "pasted",
    [
        SEA,
        f"{ADDRESS}{SEA}&fbclid=IwAR0_x-1",
        f"https://school.example/list?fbclid=IwAR0#{SEA}",
        f"Homework #3 for Friday: <{ADDRESS}{SEA}>. Thanks!",
        f"_{ADDRESS}{SEA}_",
        f"> {ADDRESS}{SEA[:30]}\n> {SEA[30:]}\n> Mrs",
        f"https://mail.example/?url={quote(ADDRESS + SEA, safe='')}&data=05",
        f"https://filter.example/v3/__{ADDRESS[:-1]}*{SEA}__;Iw!!abc$",
    ],
)
def test_a_link_is_found_in_what_was_pasted(pasted):
    assert read(find(pasted)).name == "Sea"


@pytest.mark.parametrize("pasted", ["L34679", "H16QSDJVHL6HNVPP7QHPWOTZDW", "/?class=L34679", ""])
def test_other_codes_are_not_taken_for_a_list(pasted):
    assert find(pasted) is None
