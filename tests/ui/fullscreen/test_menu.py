import os
import re

from hangman.play import decks
from hangman.play.modes import friends
from hangman.players import settings
from hangman.values import Packs, Rally
from tests.support import hangman

OTTER = ("otter", "It swims on its back", "River")
PLUM = ("plum", "A purple fruit", "Fruit")


async def test_category_lives_theme_and_languages_change_in_place(play):
    async with play(OTTER, PLUM) as window:
        await window.type("\x1bc\r")
        assert "All categories Fruit River" in window.text
        await window.type("r\r")
        await window.menu("Lives", "5")
        assert (window.view.pattern, window.view.lives) == ("_____", 5)
        await window.menu("Language of the words", "Español")
        assert "Ñ" in window.text
        assert "5 lives" in window.text
        await window.type("o")
        await window.menu("Language and look", "Language of the interface", "Español")
        window.app.state.choose("theme", "snowman")
        await window.type("←")
        assert "5 vidas" in window.text
        assert "(o.o)" in window.text
        assert window.view.pattern == "O____"


async def test_built_in_categories_go_by_their_translated_names(play):
    async with play(kind=Packs, ui="es") as window:
        await window.menu()
        await window.click("Categoría")
        await window.click("Comida")
        await window.menu("Nivel", "Difícil")
        assert (window.session.activity.source.category, window.session.activity.source.level) == (
            "food",
            "hard",
        )
        assert "Normal · Difícil · English" in window.text
        assert "Comida" in window.text


async def test_a_refused_choice_keeps_the_round(play, monkeypatch):
    monkeypatch.setattr(decks, "level_of", lambda text, lang: "easy")
    monkeypatch.setattr(settings, "_QUICK_TO_LEVEL", 0)  # a long list offers every level
    async with play() as window:
        await window.type("t")
        await window.menu("Level", "Hard")
        assert "No word matches that category and level." in window.text
        await window.type("\x1b\x1bi")
        assert (window.view.pattern, window.session.activity.source.level) == ("TI___", None)


async def test_skipping_shows_the_answer_and_then_deals_another_word(play):
    async with play(OTTER, PLUM) as window:
        before = window.view.pattern
        await window.menu("Skip word")
        assert f"Skipped. The word was: {'PLUM' if len(before) == 4 else 'OTTER'}" in window.text
        assert "Look back" not in window.text
        await window.type("\r")
        assert {before, window.view.pattern} == {"_____", "____"}


async def test_the_daily_word_is_played_once_and_copied(play):
    async with play() as window:
        await window.menu("Mode", "Daily word")
        await window.type("\x1b")
        assert "Statistics" in window.text
        assert "Skip word" not in window.text
        assert "Lives" not in window.text
        await window.type("\x1bmzelon1")
        assert window.app.clipboard == "Hangman 2026-12-25 (EN) ❤️❤️❤️❤️❤️🖤\n🟩🟥🟩🟩🟩🟩"
        assert "Come back tomorrow" in window.text
        await window.type("\r")
        assert "▸ Daily word" in window.text


async def test_review_is_empty_then_due_then_waiting(play):
    async with play(mode="review", lives=1) as window:
        assert "Nothing to review yet." in window.text
        await window.type("z\rn\r", "z\x1b\rr\r")
        assert "1 word is due for review." in window.text
        assert "Clue: A big cat with stripes" in window.text
        await window.type("tiger\r")
        assert "Nothing is due. The next word comes back in" in window.text
        assert "Enter Change mode" in window.text


async def test_a_duel_hides_the_word_and_keeps_the_score(play):
    async with play(mode="duel") as window:
        assert "Player 1, choose a word." in window.text
        await window.type("\r\r")
        assert "The word needs at least one letter" in window.text
        await window.type("kiwi 1?\tGreen inside")
        assert "kiwi" not in window.text.lower()
        await window.type("\r")
        assert "Player 2, your turn to guess." in window.text
        assert window.view.pattern == "____ 1?"
        await window.type("kiw\r")
        assert "Player 1: 0 · Player 2: 1" in window.text
        assert "Player 2, choose a word." in window.text


async def test_duel_players_have_names_and_a_new_match_asks_and_keeps_the_history(play):
    async with play(mode="duel") as window:
        await window.type("②Ana\r[b]Bo\r")
        assert "Ana, choose a word. [b]Bo, look away!" in window.text
        await window.type("kiwi\r\r", "kiw")
        assert "[b]Bo scores!" in window.text
        await window.menu("Lives", "3")
        await window.menu("New match")
        await window.type("\r\x1b")
        assert "Ana: 0 · [b]Bo: 1" in window.text
        await window.menu("New match", "Yes")
        assert "Ana: 0 · [b]Bo: 0" in window.text
        await window.type("\x1b1")
        assert "Earlier matches Ana: 0 · [b]Bo: 1 kiwi → [b]Bo" in window.text


async def test_evil_dodges_and_has_no_clue(play):
    words = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]
    async with play(*[(word, "A short word", "") for word in words]) as window:
        await window.menu("Mode", "Evil")
        await window.type("eod?")
        assert (window.view.pattern, window.view.misses) == ("_OO_", ("E", "D"))
        assert "That hint is not available" in window.text


async def test_a_challenge_is_made_copied_played_and_left(play):
    async with play() as window:
        await window.menu("Make a challenge")
        await window.type("kiwi\rGreen inside\r1")
        code = window.app.clipboard
        assert f" {code} " in window.text
        assert window.app.state.copied == [code]
        await window.type("\r\x1bp\r\r")
        assert "incomplete or mistyped" in window.text
        await window.paste(f"{code[:9]}\n{code[9:]}\n")
        await window.type("\r", "?")
        assert "A challenge for you" in window.text
        assert "Clue: Green inside" in window.text
        await window.type("\x1b\r\r")
        assert window.view.pattern == "_____"


async def test_a_word_is_sent_back_with_the_score_and_how_the_player_did(play, home):
    code = friends.make_code("kiwi", None, "en", rally=Rally(("Ana", "Bo"), (2, 0)))
    async with play(challenge=code) as window:
        await window.type("zkiw")
        assert "Bo: 1 · Ana: 2" in window.text
        await window.type("1plum\r\r1")
        reply = window.app.clipboard
    shown = hangman("--code", reply, typed=["plum"], env=os.environ | {"HANGMAN_HOME": f"{home}2"})
    before, _, after = shown.stdout.partition("You won")
    assert "Bo guessed your word. Misses: Z\nAna: 2 · Bo: 1" in before
    assert "Ana: 3 · Bo: 1" in after


async def test_statistics_start_empty_and_count_a_round(play):
    async with play() as window:
        await window.menu("Statistics")
        assert "No rounds yet." in window.text
        await window.type("\rtzigre\x1bs\r")
        assert "1 1 (100%) 1 1 Played Won Current streak Best streak" in window.text
        assert re.search(r"1 miss ■+ 1", window.text)


async def test_the_snowman_never_mentions_hanging(play):
    async with play(theme="snowman", mode="daily") as window:
        seen = []
        for keys in ["", "abcdfg", "\x1b", "h\r", "\x1bmm\rkiwi\r\r", "\r\x1bi\r5\r"]:
            await window.type(keys)
            seen += [window.app.title, window.text]
        assert "Does it have" in window.text
        assert not re.search("hang(man|ed|ing)|gallows", " ".join(seen), re.IGNORECASE)


async def test_spanish_footers_take_one_line(play):
    async with play(lang="es", mode="daily") as window:
        for keys, first in [("", "? Pista"), ("melon", "Enter"), ("\x1ba\r5\r\r1", "Espacio")]:
            await window.type(keys)
            assert window.lines[-1].strip().startswith(first)


async def test_quit_is_in_the_menu_too(play):
    async with play() as window:
        await window.menu()
        assert window.app.return_code is None
        await window.type("q\r")
        assert window.app.return_code == 0
