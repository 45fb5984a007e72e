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
    tap,
)

IS_ON_ONE_LINE = """() => {
  const slate = document.querySelector(".slate").getBoundingClientRect();
  const cells = [...document.querySelectorAll(".word .cell")].map((e) => e.getBoundingClientRect());
  const isInside = (cell) => cell.right <= slate.right && cell.bottom <= slate.bottom;
  return cells.every((cell) => cell.top === cells[0].top && cell.height > 16 && isInside(cell));
}"""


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
    click(page, "Share result")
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
    click(page, "Show it, then cover it")
    page.keyboard.type("oter\n")
    expect_word(page, "_____")
    page.keyboard.type("oter")
    expect_text(page, "You found it")
    expect(page.locator("#due")).to_be_hidden()
    go(page, "learn")
    expect_text(page, "The next word comes back in 2 minutes")
    forward(3 * 60)
    expect_text(page, "Show it, then cover it")


def test_a_room_guesses_word_after_word_on_one_projected_page(visit):
    page = visit("more", size=(1366, 768))
    page.get_by_test_id("your-word").click()
    secret = page.get_by_label("Secret word")
    expect(secret).to_be_focused()
    page.keyboard.type("elephant\n")
    expect_word(page, "________")
    page.evaluate("globalThis.isSamePage = true")
    page.keyboard.type("ez")
    expect_lives(page, 5)
    page.keyboard.press("Backspace")
    expect_lives(page, 6)
    click(page, "Snowman")
    expect(page.locator(".chalk-snowman")).to_be_visible()
    assert "elephant" not in page.content().lower() + page.url
    for width, height in [(320, 568), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(IS_ON_ONE_LINE)
    page.keyboard.type("lphant")
    expect(secret).to_be_focused()
    page.keyboard.type("123\n")
    expect(page.get_by_role("alert")).to_contain_text("at least one letter")
    secret.fill("кошка")
    next_word(page)
    tap(page, "к")
    expect_word(page, "К__К_")
    assert page.evaluate("globalThis.isSamePage")


def test_a_duel_hides_the_word_keeps_score_and_asks_before_a_new_match(visit):
    page = visit("duel")
    secret = page.get_by_label("Secret word")
    secret.fill("oter")
    click(page, "Show")
    expect(secret).to_have_attribute("type", "text")
    page.get_by_label("Player 2").fill("<Zoé>")
    click(page, "Play it here")
    click(page, "Menu")
    click(page, "Change the word or the players")
    expect_text(page, "still being guessed")
    expect(secret).to_have_attribute("type", "password")
    secret.fill("otter")
    secret.press("Enter")
    expect_text(page, "<Zoé>, your turn")
    assert "otter" not in page.content().lower()
    page.keyboard.type("oter")
    expect_text(page, "<Zoé> scores!")
    expect_text(page, "<Zoé>, choose a word")
    expect(page.locator(".team .score")).to_have_text(["0", "1"])
    go(page, "your-word")
    expect_text(page, "Player 1: 0 · <Zoé>: 1")
    click(page, "New match")
    warning, yes = page.get_by_text("starts again from 0"), control(page, "Yes, start a new match")
    assert warning.bounding_box()["y"] < yes.bounding_box()["y"]
    yes.click()
    click(page, "Score and history")
    expect(page.get_by_role("listitem")).to_have_text("Player 1: 0 · <Zoé>: 1 (otter)")


def test_a_challenge_link_is_copied_without_the_clipboard_api_and_played(visit):
    """It is answered too, and the answer is replayed."""
    page = visit("challenge")
    page.add_init_script("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.get_by_label("Secret word").fill("sea otter")
    click(page, "Make the link")
    expect_text(page, "works only on this computer")
    click(page, "Copy: Link")
    expect_text(page, "Copied")
    go(page, "code")
    page.locator("[name=code]").focus()
    page.keyboard.press("ControlOrMeta+v")
    page.keyboard.press("Enter")
    expect_word(page, "___ _____")
    expect(control(page, "Skip word")).to_have_count(0)
    page.keyboard.type("zseaotr")
    click(page, "Send one back")
    page.get_by_label("Secret word").fill("lion")
    page.get_by_label("Your name").fill("<Zoé>")
    click(page, "Make the link")
    link = control(page, "Copy: Link").get_attribute("data-copy")
    go(page, link[link.index("?") :])
    expect_text(page, "You sent this word yourself")
    expect(page.get_by_role("heading")).to_have_text("<Zoé> guessed your word.")
    expect(page.locator(".word")).to_have_text("SEA OTTER")
    expect(page.locator(".guesses .miss")).to_contain_text("Z")
    click(page, "Play their word")
    expect_text(page, "You: 0 · <Zoé>: 1")
    page.keyboard.type("lion")
    expect_text(page, "You: 1 · <Zoé>: 1")
    next_word(page)
    expect_word(page, "________")
    go(page, link[link.index("?") : -2])
    expect_text(page, "incomplete or mistyped")
    expect(page.get_by_role("heading")).to_have_text("This challenge cannot be opened")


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
