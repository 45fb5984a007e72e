"""The daily word, review, duels, challenges and “I'll guess your word”, in a browser."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from hangman.words.packs import word_of
from tests.ui.web.harness import (
    ShiftedServer,
    click,
    control,
    expect_lives,
    expect_text,
    expect_word,
    go,
    next_word,
)


@pytest.fixture
def travel(visit, home, word_file):
    """A page, and a function that moves its clock and its server's forward by some seconds."""
    with ShiftedServer(home, "--words", word_file("otter")) as server:
        page = visit("more", at=server)
        page.clock.install()

        def forward(seconds):
            server.forward(seconds)
            page.clock.fast_forward(seconds * 1000)

        yield page, forward


def solve_the_daily_word(page, zone="UTC"):
    today = datetime.now(ZoneInfo(zone)).date()
    expect_text(page, f"Daily word, {today}")
    page.keyboard.type(f"={word_of(today, 'en').text}\n")
    expect_text(page, "You won")
    return today


# These two zones never share a date.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_word_follows_the_browsers_date_and_is_copied(visit, server, zone):
    page = visit("daily", timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    today = solve_the_daily_word(page, zone)
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    click(page, "Copy result")
    expect_text(page, "works only on this computer")
    expect_text(page, "Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Hangman {today} (EN) {'❤️' * 6}\n🟩\n{server.url}daily"
    click(page, "Play another game")
    expect_word(page, "________")


def test_the_daily_result_goes_to_the_share_sheet_where_there_is_one(visit):
    page = visit("more", timezone_id="UTC")
    page.add_init_script("navigator.share = async ({text}) => { globalThis.shared = text; }")
    click(page, "Daily")
    solve_the_daily_word(page)
    click(page, "Share result")
    assert "🟩" in page.evaluate("shared")


def test_an_open_page_offers_the_new_days_word(travel):
    page, forward = travel
    go(page, "daily")
    solve_the_daily_word(page, page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone"))
    expect_text(page, "Come back tomorrow")
    forward(24 * 3600)
    expect(page.get_by_text("Come back tomorrow")).to_have_count(0)
    expect(page.locator("[data-key]:enabled")).to_have_count(26)


def test_an_open_page_shows_a_word_once_it_is_due(travel):
    page, forward = travel
    go(page, "")
    page.keyboard.type("abcdfg")
    expect_text(page, "You lost")
    expect(page.locator("#due")).to_be_hidden()
    go(page, "review")
    page.keyboard.type("oter\n")
    expect_word(page, "_____")
    page.keyboard.type("oter")
    expect_text(page, "You found it")
    expect(page.locator("#due")).to_be_hidden()
    go(page, "learn")
    expect_text(page, "The next word comes back in 2 minutes")
    forward(3 * 60)
    expect_text(page, "I don't know")


def test_a_duel_hides_the_word_keeps_score_and_asks_before_a_new_match(visit):
    page = visit("duel")
    secret = page.get_by_label("Secret word")
    secret.fill("oter")
    click(page, "Show")
    expect(secret).to_have_attribute("type", "text")
    click(page, "Name the players")
    page.get_by_label("Player 2").fill("<Zoé>")
    click(page, "Start")
    click(page, "Take the word back")
    expect(secret).to_be_focused()
    expect(secret).to_have_attribute("type", "password")
    page.keyboard.type("otter\n")
    expect_text(page, "<Zoé>, your turn")
    assert "otter" not in page.content().lower()
    page.keyboard.type("oter")
    expect_text(page, "<Zoé> scores!")
    expect_text(page, "Player 1: 0 · <Zoé>: 1")
    next_word(page)
    expect(secret).to_have_value("")
    expect(page.get_by_role("table")).to_contain_text("otter<Zoé>")
    click(page, "New match")
    warning, yes = page.get_by_text("starts again from 0"), control(page, "Yes, start a new match")
    assert warning.bounding_box()["y"] < yes.bounding_box()["y"]
    yes.click()
    expect(page.get_by_role("definition")).to_have_text(["0", "0"])
    expect(page.get_by_role("listitem")).to_have_text("Player 1: 0 · <Zoé>: 1 (otter)")


def test_a_challenge_link_is_copied_without_the_clipboard_api_and_played(visit):
    page = visit("challenge")
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.get_by_label("Word or phrase").fill("sea otter")
    click(page, "Make the link")
    expect_text(page, "works only on this computer")
    click(page, "Copy: Link")
    expect_text(page, "Copied")
    go(page, "code")
    page.get_by_label("Your class's code").focus()
    page.keyboard.press("ControlOrMeta+v")
    link = page.get_by_label("Your class's code").input_value()
    page.keyboard.press("Enter")
    expect_word(page, "___ _____")
    expect(control(page, "Skip word")).to_have_count(0)
    page.keyboard.type("seaotr")
    next_word(page)
    expect_word(page, "________")
    cut_off = visit(link[link.index("?") : -2])
    expect_text(cut_off, "incomplete or mistyped")
    expect(cut_off.get_by_role("heading")).to_have_text("This challenge cannot be opened")


def test_the_computer_guesses_a_word_across_a_reload(visit):
    page = visit("guess-my-word")
    page.get_by_label("How many letters").fill("many")
    click(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("numbers only")
    page.get_by_label("How many letters").fill("6")
    click(page, "Start")
    question, asked = page.locator(".speech"), "nothing"
    while "I got it" not in asked:
        expect(question).not_to_have_text(asked)
        asked = question.inner_text()
        if key := re.match(r"Does it have the letter (.)", asked):
            places = [n for n, letter in enumerate("PLANET", 1) if letter == key[1]]
            for place in places:
                page.get_by_role("checkbox", name=str(place)).check()
            click(page, "Yes, there" if places else f"No, it has no {key[1]}")
    page.reload()
    expect(question).to_have_text("I got it! Your word is PLANET.")
    click(page, "Undo my last answer")
    expect(question).to_contain_text("Does it have")


def test_the_evil_word_is_played_like_any_other(visit):
    page = visit("evil")
    expect_text(page, "never lies")
    page.keyboard.type("z")
    expect_lives(page, 5)
