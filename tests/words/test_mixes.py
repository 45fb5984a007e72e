"""Which packs are played when no category is chosen, and what a seed does with them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hangman
from hangman.play import decks
from hangman.values import Packs
from hangman.words.entry import Entry
from hangman.words.packs import SPECIALIST_PACKS, languages_with_words, pack_names

PASTIMES = {"cartoons", "football", "superheroes", "videogames"}

WORDS_AND_DAYS = """
from datetime import timedelta
from hangman.play import decks
from hangman.values import Packs
from hangman.words.packs import FIRST_DAY, word_of
print(*(entry.text for entry in decks.seeded_order(decks.open_deck(None, Packs(seed=7)), 7)))
print(*(word_of(FIRST_DAY + timedelta(n), "en").text for n in range(1500)))
"""


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("lang", languages_with_words())
def test_only_the_specialist_packs_are_left_out(lang, seed):
    mixed = {entry.category for entry in decks.entries_of(Packs(lang, seed=seed))}
    assert PASTIMES < mixed == set(pack_names(lang)) - SPECIALIST_PACKS


def test_a_seed_gives_the_same_words_for_the_same_list():
    deck = decks.Deck("Letters", list(map(Entry, "abcdef")))
    assert "".join(entry.text for entry in decks.seeded_order(deck, 7)) == "eafdbc"
    assert [entry.text for entry in deck.entries()] == list("abcdef")


def test_a_word_that_is_added_to_a_pack_is_played_and_moves_no_daily_word(tmp_path):
    package = shutil.copytree(
        Path(hangman.__file__).parent,
        tmp_path / "hangman",
        ignore=shutil.ignore_patterns("pictures", "locales", "ui", "lexicon.txt"),
    )

    def words_and_days():
        command = [sys.executable, "-c", WORDS_AND_DAYS]
        of_the_copy = os.environ | {"PYTHONPATH": str(tmp_path)}
        output = subprocess.check_output(command, env=of_the_copy, encoding="utf-8")
        return [line.split() for line in output.splitlines()]

    words, days = words_and_days()
    with (package / "data/languages/en/packs/animals.tsv").open("a", encoding="utf-8") as pack:
        pack.write("quokka\tA small marsupial that seems to smile\t3\n")
    more_words, same_days = words_and_days()
    assert (set(more_words) - set(words), same_days) == ({"quokka"}, days)
