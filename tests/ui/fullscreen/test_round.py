import threading

import pytest

from hangman.engine.errors import Message
from hangman.play import coach
from hangman.play.session import Session

PHRASE = "Más vale pájaro en mano que ciento volando, dijo el murciélago extraordinario ya"
MARKUP = "[red]x[/red]"


async def test_it_opens_on_a_round_and_says_what_each_key_did(play):
    async with play() as window:
        assert "Wild animals" in window.text
        assert "6 lives" in window.text
        assert "stripes" not in window.text
        await window.type("t")
        assert "Yes, T appears once." in window.text
        await window.type("Q")
        assert "No, Q is not in the word." in window.text
        await window.type("q")
        assert "You already tried Q." in window.text
        await window.type("7\r")
        assert "That is not a guess." in window.text
        assert "5 lives · Misses: Q" in window.text


async def test_every_letter_is_a_guess(play):
    async with play(("¡Qué año, pingüino!", "", ""), lang="es") as window:
        await window.type("qnÑéüá")
        assert window.view.pattern == "¡QUÉ AÑ_, __N_Ü_N_!"
        assert window.view.misses == ()


async def test_the_mouse_plays_and_used_keys_keep_their_letter_beside_a_mark(play):
    async with play() as window:
        for target in ("│ T │", "│ Z │", "? Clue"):
            await window.click(target)
        assert (window.view.pattern, window.view.misses) == ("T____", ("Z",))
        assert "Clue: A big cat with stripes" in window.text
        letters, marks = window.lines[-3:-1]
        assert (marks[letters.index("T")], marks[letters.index("Z")]) == ("✓", "✗")


async def test_a_win_tells_the_category_clue_and_hints_and_can_be_looked_back_at(play):
    async with play() as window:
        await window.type("te1")
        assert "Try I. I is in 100% of the 3 words that still fit." in window.text
        await window.type("2")
        assert "I is revealed for one life." in window.text
        await window.type("grxyz")
        assert (
            "Congratulations! You won. Category: Wild animals Clue: A big cat with stripes "
            "Hints used: coach, reveal a letter"
        ) in window.text
        await window.type("?")
        assert "✓ T was right. That left 3 possible answers." in window.text
        assert "♥ You paid a life to see I." in window.text
        await window.type("\x1b\r")
        assert window.view.pattern == "_____"


async def test_a_loss_names_the_word(play):
    async with play(lives=1) as window:
        await window.type("2")
        assert "this is your last" in window.text
        await window.type("z")
        assert "You lost. The word was: TIGER" in window.text
        assert "T I G E R" in window.text


async def test_a_whole_word_of_the_wrong_length_can_be_mended(play):
    async with play() as window:
        await window.type("3tamer\r")
        assert "No, the word is not TAMER." in window.text
        await window.type("3tige\r")
        assert "You typed 4 letters and the answer has 5." in window.text
        await window.type("r\r")
        assert "You won" in window.text
        assert window.view.lives_left == 5


async def test_quick_typing_reaches_the_page_it_was_meant_for(play):
    async with play() as window:
        await window.type("a3nope\x1bb3xx\b\bmlon←←←e\r1ti")
        assert (window.view.pattern, window.view.misses) == ("TI___", ("A", "B", "MELON"))


@pytest.mark.parametrize(("last_key", "status"), [("g", None), ("ctrl+c", 130)])
async def test_the_screen_lives_and_keys_wait_while_the_solver_thinks(
    play, monkeypatch, last_key, status
):
    go_on, advise = threading.Event(), coach.advise
    monkeypatch.setattr(coach, "advise", lambda view: go_on.wait(20) and advise(view))
    async with play() as window:
        window.burst("1t")
        while "Thinking…" not in window.text:
            await window.pilot.pause()
        await window.pilot.resize_terminal(100, 30)
        assert len(window.lines) == 30
        await window.pilot.press(last_key)
        assert (window.view.pattern, window.app.return_code) == ("_____", status)
        go_on.set()
        if status is None:
            await window.rest()
            assert window.view.pattern == "T_G__"


async def test_the_longest_phrase_and_clue_fit_in_spanish(play):
    clue = ("Una pista que sigue y sigue. " * 11)[:296] + " FIN"
    async with play((PHRASE, clue, "Refranes"), lang="es", lives=12) as window:
        await window.type("?masvlepjronqucitdg1")
        assert f"Pista: {clue}" in window.text
        assert "M U R C I É L A G O" in window.text
        assert "Prueba la" in window.text
        assert "W X Y Z" in window.text
        assert window.lines[-1].split()[:2] == ["?", "Pista"]
        await window.type("bfhkwzñxy")
        assert "¡Felicidades! Ganaste." in window.text
        assert f"Categoría: Refranes Pista: {clue} Ayudas usadas" in window.text


async def test_a_players_text_is_never_markup(play):
    async with play(("[b]ox[/b]", MARKUP, f"{MARKUP}[/]"), lives=1) as window:
        await window.type("?")
        assert f"Clue: {MARKUP}" in window.text
        await window.menu("Category", f"{MARKUP}[/]")
        await window.type("z")
        assert f"In full: [b]ox[/b] Category: {MARKUP}[/]" in window.text
        await window.menu()
        assert f"Category {MARKUP}[/]" in window.text
        await window.type("s\r")
        assert "Words most missed ox" in window.text


async def test_a_notice_is_shown_for_one_round_only(play, player):
    player.db.notices.append(Message("Trouble with {name}", name=MARKUP))
    async with play() as window:
        await window.type("t")
        assert f"Trouble with {MARKUP}" in window.text
        await window.type("iger\r")
        assert "Trouble" not in window.text


async def test_a_round_that_another_window_dropped_gives_way_with_a_word(play):
    async with play() as window:
        await window.type("t")
        Session(window.session.player, window.session.activity, new=True)
        await window.type("i")
        assert "That round is gone" in window.text
        assert window.view.pattern == "_____"


@pytest.mark.parametrize("keys", ["3", "\x1b", "\x1bh\r", "\x1bi\r40 9\r", "z\x1bs\r"])
async def test_every_kind_of_page_survives_resizing(play, keys):
    async with play((PHRASE, "Un refrán", ""), lives=1) as window:
        await window.type(keys)
        before = window.lines
        for size in [(1, 1), (7, 4), (120, 40), (80, 24)]:
            await window.pilot.resize_terminal(*size)
        await window.rest()
        assert window.lines == before


async def test_a_small_screen_keeps_the_word_the_keys_and_the_commands(play):
    async with play(size=(40, 16)) as window:
        await window.type("tz")
        for part in ("5 lives", "No, Z is not", "T✓", "Z✗", "? Clue", "Ctrl+Q Quit"):
            assert part in window.text


async def test_no_key_is_played_on_a_word_that_was_not_on_screen(play):
    async with play(("no go on", "", "")) as window:
        await window.type("no go on\rand on2")
        assert (window.view.pattern, window.view.lives_left) == ("__ __ __", 6)
        await window.type("n")
        assert window.view.pattern == "N_ __ _N"


async def test_the_footer_has_only_the_hints_that_the_round_allows(play):
    async with play() as window:
        await window.menu("Hints", "Only the clue, from the start")
        await window.type("2")
        assert window.lines[-1].split()[:2] == ["3", "Whole"]
        assert "That hint is not available" in window.text
