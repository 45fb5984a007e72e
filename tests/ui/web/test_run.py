"""A run on the page, its album, and the board on a small screen."""

import re

from playwright.sync_api import expect

from hangman.play.decks import open_deck, seeded_order
from hangman.values import Packs
from tests.ui.web.harness import (
    Client,
    Server,
    accessibility_faults,
    click,
    control,
    expect_lives,
    expect_text,
    next_word,
    tap,
)


def test_a_run_is_scored_ends_on_a_skip_and_keeps_the_keys_in_view(play):
    page = play(size=(320, 568), permissions=["clipboard-read", "clipboard-write"])
    score, worth = page.get_by_test_id("score"), page.locator("[data-part=worth]")
    expect(score).to_have_text("0")
    before = int(worth.inner_text())
    cost = int(control(page, "Clue").locator(".price").inner_text().lstrip("−"))
    page.keyboard.type("?telfon")
    expect(score).to_have_text(str(before - cost))
    next_word(page)
    page.reload()
    tap(page, "z")
    click(page, "End run")
    expect_text(page, f"Your run is over: {before - cost} points from 1 word.")
    expect(page.locator(".squares b")).to_have_text(["TELÉFONO"] * 2)
    outcome, keys = (page.locator(part).bounding_box() for part in (".outcome", ".keys"))
    assert outcome["height"] > 2 * keys["height"]
    expect(page.locator(".chalk")).to_have_attribute("data-status", "skipped")
    expect(page.get_by_role("button", name="Z, not in the word")).to_be_in_viewport(ratio=1)
    click(page, "Share result")
    expect_text(page, "Copied")
    assert "🟩🟥\nhttp" in page.evaluate("navigator.clipboard.readText()")
    assert accessibility_faults(page) == []
    next_word(page)
    expect(score).to_have_text("0")
    expect(page.locator(".best")).to_contain_text(str(before - cost))


def test_a_word_that_is_won_goes_into_its_album(visit, home):
    first = seeded_order(open_deck(None, Packs(category="animals")), 1)[0].text
    with Server(home, "--seed", "1") as server:
        page = visit("albums", at=server)
        page.get_by_role("link", name="Animals").click()
        click(page, "Play these words")
        page.locator(".chooser").click()
        expect(page.get_by_role("radio", name="All levels")).to_be_focused()
        click(page, "Cancel")
        page.keyboard.type(first.replace(" ", ""))
        page.get_by_role("link", name="Album ☆☆☆ 1/").click()
        expect(page.get_by_role("listitem")).to_have_text([first])
        assert accessibility_faults(page) == []


# Presses the key again as soon as the first letter has come.
PRESS_TWICE = """() => new Promise((resolve) => {
  const press = () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "+" }));
  document.addEventListener("scene", () => resolve(press()), { once: true });
  press();
})"""


def test_a_hasty_second_press_buys_no_letter_and_one_that_waits_is_shown(play, home, word_file):
    with Server(home, "--words", word_file("supercalifragilisticexpialidocious")) as server:
        page = play(at=server, size=(320, 568))
        page.clock.install()
        tap(page, "s")
        expect_text(page, "Yes, S")
        page.evaluate(PRESS_TWICE)
        tap(page, "u")
        expect_text(page, "Yes, U")
        expect_lives(page, 5)
        assert page.locator(".cell").first.bounding_box()["height"] >= 16
        server.kill()
        page.clock.fast_forward(450)
        page.locator("[data-hint=reveal]").click()
        expect_text(page, "Waiting: [Letter]")
        menu = page.get_by_role("navigation").bounding_box()
        assert page.locator(".waiting").bounding_box()["y"] >= menu["y"] + menu["height"]


def test_with_lower_case_on_no_message_has_capitals(visit):
    page = visit(settings={"lower_case": True})
    page.keyboard.type("z")
    expect_text(page, re.compile("No, z is not"))
    page.keyboard.type("z")
    expect_text(page, re.compile("already tried z"))
    page.keyboard.type("abcdg")
    expect(page.get_by_test_id("result")).to_have_text("You lost. The word was: teléfono")


def test_accents_are_asked_about_only_where_a_language_has_them(visit):
    page = visit("challenge")
    page.get_by_text("More options").click()
    expect(page.get_by_label("Accents")).to_be_hidden()
    page.get_by_label("Language of the words").select_option("fr")
    expect(page.get_by_label("Accents")).to_be_visible()


def test_the_coachs_advice_and_the_hints_left_survive_a_reload(home):
    with Server(home) as server:
        player = Client(server)
        with player.board() as board:
            advice = board.move("coach")["message"]
        with player.board() as board:
            assert (board.scene["message"], board.scene["allowance"]) == (advice, "Hints left: 2")
            board.guess(advice.removeprefix("Try ")[0])
        with player.board() as board:
            assert (board.scene.get("message"), board.scene["prompt"]) == (None, None)
